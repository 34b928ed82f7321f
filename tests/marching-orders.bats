#!/usr/bin/env bats
# Seize, close up, via, timed halts and escorts; routes round the enemy; and why a column stands.
# shellcheck disable=SC2154 # bats sets stderr

load helpers
load positions
load scenarios

HILLS=('table bend d1' '1 A hill. {turn=east hill=left}')

@test "seize halts the leader for a turn on this hill, and on no other" {
	scenario "${HILLS[@]}"
	denied 1 'no leader on the march' order 1 seize
	until_turn 2
	play order 1 seize
	finish
	same "$(timeline seize at) $(timeline 'move to=C2') $(timeline end)" '3:B2 4 13'
	scenario
	until_turn 2
	denied 1 'no hill to seize' order 1 seize
}

@test "close up holds the head until the tail is within a square" {
	scenario 'set column 1 2 3 4'
	until_turn 4
	play order 1 close up
	same "$(state brigade held)" tail
	finish
	same "$(timeline 'move unit=1/4 to=C2') $(timeline 'move unit=1/1 to=E2')" '6 7'
}

@test "a head does not wait for guns that are waiting for a crossing" {
	scenario 'set column 1 bty' 'set goal-1 north-ford'
	turn 5
	trail D1 east && trail E1 east && trail F1 east && trail G1 east && ford_at H1 barred=guns
	put 1/1 G1 && put 1/bty D1
	play order 1 close up
	play march
	moved '1/1>H1'
}

@test "a regiment does not wait for wagons that are ahead of it" {
	scenario 'set river no' 'set column 1 2:wagons'
	road A2 east && road B2 east && road C2 east
	turn 3
	put 1/1 A2 B2 && put 1/2 A2 B2 C2
	play march
	moved '1/1>C2'
}

@test "via takes a brigade through a square, and then on to its goal" {
	scenario 'set time-country 1'
	play order 1 via C4
	same "$(state brigade goal via)" 'bridge C4'
	finish
	same "$(timeline 'move to=C4') $(timeline end verdict | cut -d : -f 2)" '5 victory'
}

@test "a halt for so many turns ends by itself, and is no question" {
	scenario 'set ask-at-forks no'
	until_turn 2
	play order 1 hold 4
	until_turn 5
	same "$(state brigade held)$(offered)" order
	finish
	same "$(timeline 'move to=C2')" 7
}

@test "a brigade that holds is brought to mind every third turn, unless it has left the board" {
	scenario 'set brigades 2' 'set ask-at-forks no'
	until_turn 1
	play order 1 hold
	until_turn 3
	same "$(offered)" ''
	until_turn 4
	contains "$(offered)" '1 march'
	put 1/1 formed
	same "$(offered)" ''
}

@test "an escort keeps with the wagons, and turns to the objective when they have gone" {
	scenario 'set river no' 'set brigades 2' 'set entry-2 A2' 'set column-1 1 2:wagons' \
		'set wagons-time-road 2' 'set goal-2 escort-1' 'set turns 40'
	until_turn 10
	same "$(state id=2/1 at)" "$(state id=1/2 at)"
	finish
	same "$(timeline 'order brigade=2' goal)" "$(timeline 'move unit=1/2 to=formed'):exit"
	same "$(state id=2/1 at)" formed
}

@test "an escort waits at the entry of a brigade that is still coming on" {
	scenario 'set brigades 2' 'set column-1 1 2 3' 'set column-2 1' 'set start-2 A2' 'set goal-2 escort-1'
	turn 1
	put 1/1 A2 B2
	road B2 east
	play order 1 hold
	try march
	lacks "$new" unit=2/1
}

@test "two brigades that escort each other meet, and do not pass to and fro" {
	scenario 'set brigades 2' 'set start-1 C3' 'set start-2 C4' 'set goal-1 escort-2' 'set time-unknown 3'
	play order 2 escort 1
	denied 1 'cannot escort itself' order 1 escort 1
	finish
	same "$(timeline 'move by=country' unit to | sed 's/0:[^ ]* //g')" 3:2/1,C3
}

# two_ways: from B2 to D2 it is two turns through the enemy in C2, and four round by row 1.
two_ways() {
	scenario "$@" 'set goal-1 D2'
	add 'bend at=B2 way=trail heading=east exits=east,north' 'contact at=B2 enemy=none'
	for way in 'C2 east east' 'D2 east none' 'B1 north east' 'C1 east east' 'D1 east south'; do
		read -r square heading exits <<<"$way"
		add "bend at=$square way=trail heading=$heading exits=$exits" "contact at=$square enemy=none"
	done
	turn 3
	put 1/1 B2
	enemy C2 infantry=5
}

@test "a route counts known enemy as a delay" {
	two_ways 'set time-enemy 1'
	try march
	moved '1/1>C2'
	two_ways 'set time-enemy 3'
	try march
	moved '1/1>B1'
}

@test "a brigade that withdraws goes back in, unless it is sent elsewhere" {
	two_ways 'set time-enemy 0'
	play march && play order 1 withdraw && play tactics && play fight
	try march
	moved '1/1>C2'
	woods E2
	play order 1 E2
	try march
	moved '1/1>B1'
}

@test "its rear goes round him too, through unknown ground if no other way is known" {
	scenario 'set column 1 2' 'set goal-1 D2'
	road A2 east && road B2 east && road C2 east
	turn 3
	put 1/1 A2 B2 C2
	put 1/2 A2 B2
	enemy B2 infantry=5
	play order B2 withdraw && play tactics && play fight
	play order 1 D1
	finish
	same "$(timeline 'fight at=B2')" 3
	contains "$(timeline 'move unit=1/2' to)" :D1
}

@test "a brigade in two fights withdraws from one, and stays in the other" {
	for stances in no yes; do
		scenario "set stances $stances" 'set column 1 2'
		road A2 east && road B2 east && road C2 east && road D2 east
		turn 4
		put 1/1 C2 D2 && put 1/2 A2 B2
		enemy D2 infantry=8 && enemy B2 infantry=8
		contains "$(offered)" 'B2 withdraw' 'D2 withdraw'
		play order B2 withdraw && play tactics && play fight
		moved '1/2>A2'
	done
}

@test "a brigade that is queued behind another says so" {
	scenario 'set brigades 2' 'set column 1 2 3' 'set entry-2 A2'
	until_turn 1
	same "$(state 'brigade n=2' held behind)" 'queue 1'
	contains "$(sitrep game.log)" 'behind the 1st Brigade'
}

@test "it says so too when the other has used the way, and fallen back" {
	scenario 'set brigades 2' 'set pass-road 1' 'set entry-2 A2'
	road B2 east && road C2 east
	put 1/1 B2 && put 2/1 B2
	enemy C2 infantry=8
	play march && play order 1 withdraw && play tactics && play fight
	same "$(state 'brigade n=2' held behind)" 'queue 1'
}

@test "a slow road does not send a brigade round in circles" {
	echo 'set time-road 9' >slow.rules
	muster -s 1 --turns 1500 -r slow.rules | playout --finish -s 760708659421351 >game.log
	[ "$(timeline end)" -lt 1500 ]
}

@test "a refusal gives a cure that can be used here" {
	scenario 'set stances yes'
	denied 2 'from 1 to 9999 turns' order 1 hold 0
	denied 1 'wait until the troops meet some' order C2 storm
	denied 2 'or name the square' contact -d 5
	denied 2 'leave the die out' event -d 5
	lacks "$stderr" square
}
