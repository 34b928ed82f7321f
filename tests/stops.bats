#!/usr/bin/env bats
# When the game stops for a decision, what it offers, and the figures beside the choices.

load helpers
load positions
load scenarios

# to_decisions N: plays up to the moment in turn N at which the player decides.
to_decisions() {
	until_turn $(($1 - 1))
	play discover
}

# priced ORDER: the turns and men that a choice leaves to spare.
priced() {
	sitrep --records --spare game.log | records "choice order=$1" | columns spare-turns spare-men
}

RUMOUR=('table rumour' 'A rumour. {of=1 order=1_other-crossing}')

@test "a choice is priced by the worse of two trials" {
	# The march takes 12 turns of the 16. The day grows by 1, or in one game of four by 11.
	scenario 'set turns 16' 'set opening-road By the road: 1 road' 'set opening-stay Stay: 1 hold' \
		'set when-sky turn 2' 'table sky d4' '1 Clear. {day=+11}' '2-4 Dull. {day=+1}'
	# That leaves 7.5 on average. The worse of two leaves 5 + 10/16, give or take 1.
	priced opening_road | awk '{ print; exit !($1 >= 5 && $1 < 6.7) }'
}

@test "a day that is lost for want of men has no time to spare" {
	# The 4 companies that are left are formed with 8 turns in hand, but 7 are needed.
	scenario 'set turns 20' 'set opening-road By the road: 1 road' 'set opening-stay Stay: 1 hold' \
		'set when-fever turn 2' 'table fever' 'Fever. {lost=4}'
	same "$(priced opening_road)" '+0.0 -3.0'
}

@test "the game stops when a brigade turns aside without orders, and offers to recall it" {
	scenario 'set ask-at-forks no' 'set when-rumour turn 3' "${RUMOUR[@]}"
	to_decisions 3
	same "$(state decision question)" own-course
	contains "$(offered)" '1 bridge'
}

@test "no rumour turns a brigade that has begun to cross" {
	scenario 'set column 1 2 3 4' 'set when-rumour turn 10' "${RUMOUR[@]}"
	until_turn 11
	same "$(timeline 'event table=rumour')" 10
	same "$(timeline 'order ruling=event')" ''
}

@test "the game stops when time is running out, but only if some order would save the day" {
	local hills=('table bend d1' '1 On. {turn=east hill=left}' 'set ask-at-forks no' 'set ask-every 2')
	scenario "${hills[@]}" 'set turns 15'
	play order 1 cautious
	to_decisions 2
	contains "$(sitrep --records --spare game.log)" question=short-of-time
	# The march takes 12 turns at best.
	scenario "${hills[@]}" 'set turns 11'
	play order 1 cautious
	to_decisions 2
	lacks "$(sitrep --records --spare game.log)" question=
}

@test "a retreat from a crossing may be toward any other, but not back to that one" {
	scenario 'set stances yes' 'set when-it turn 1' 'table it' 'Guards. {marker=guard at=H2}' \
		'set marker-guard guard goal=bridge stubborn=yes strength=guards' 'table guards' 'Many. {infantry=30}'
	to_decisions 8
	add 'order brigade=1 goal=north-ford'
	same "$(offered | tr ';' '\n' | grep withdraw | grep -o 'bridge\|[a-z]*-ford' | paste -s -d ' ' -)" \
		'north-ford south-ford'
}

@test "under fog, a brigade turns from a burnt bridge only when word of it could have come" {
	scenario 'set brigades 2' 'set entry-2 A2' 'set general 2' 'set fog yes' 'set stances yes' \
		'table bridge d1' '1 Smoke. {state=burning offset=3 width=3}' 'set scouts-1 yes'
	play order 2 hold 7
	until_turn 14
	# It burns in turn 8. Two turns later the brigade is in B2, six squares off at three a turn.
	same "$(timeline 'order brigade=2 ruling=bridge-burnt')" 10
}

# The 2nd Brigade fights in C4 from turn 3, two squares from where the general has halted.
guns_to_the_south() {
	scenario 'set fog yes' 'set brigades 2' 'set column-1 1 2 3' 'set entry-2 A4' 'set general 1' \
		'set ask-at-forks no' 'set enemy-rounds 9' 'table fight d1' '1 No ground is gained. {lost=0}' \
		'set when-it turn 1' 'table it' 'Men. {infantry=9 at=C4}'
	play order 1 C1
}

@test "the general who hears guns for a second turn is offered the ride toward them" {
	guns_to_the_south
	to_decisions 5
	same "$(state decision question)" guns-heard
	contains "$(offered)" 'general with 2'
}

@test "he is asked the same when a detachment has rejoined, and its number is free" {
	guns_to_the_south
	play order 1/2 detach 1/3 detach
	play order 3 rejoin
	to_decisions 5
	same "$(state brigade n)" '1;2;4'
	same "$(state decision question)" guns-heard
}

@test "an order to all comes before those to single brigades, so that a full menu keeps it" {
	scenario 'set brigades 3' 'set entry-2 A2' 'set entry-3 A2' 'set scouts-1 yes' 'set column-1 1:horse' \
		'set ask-at-forks no'
	for turn in 2 3 4 5 6 7 8; do
		to_decisions "$turn"
		[ "$(state decision question)" != crossing-found ] || break
	done
	same "$(offered)" 'all north-ford;all south-ford;2 north-ford;2 south-ford;3 north-ford;3 south-ford'
}

@test "an order to all shows when it should reach the last of them" {
	scenario 'set brigades 3' 'set entry-2 A2' 'set entry-3 A4' 'set scouts-1 yes' 'set column-1 1:horse' \
		'set general 2' 'set ask-at-forks no'
	for turn in 2 3 4 5 6 7 8; do
		to_decisions "$turn"
		[ "$(state decision question)" != crossing-found ] || break
	done
	due=$(state 'brigade n=3' due)
	[ "$due" -gt "$turn" ]
	same "$(state 'choice order=all_north-ford' due)" "$due"
}
