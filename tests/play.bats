#!/usr/bin/env bats
# The interactive game, typed at through a real terminal.

load helpers

PROMPT=$'\n> '

# play LINE... [-- ARG...]: types each line at a prompt of `vedette play game.log ARG...`.
play() {
	local script=()
	while [ $# -gt 0 ] && [ "$1" != -- ]; do
		script+=("$PROMPT" "$1"$'\n')
		shift
	done
	[ $# -eq 0 ] || shift
	run typist "${script[@]}" -- vedette play game.log "$@"
}

turns() {
	grep -c '^turn ' game.log || :
}

# Straight ways and no enemy: nothing to decide before the river.
quiet_rules() {
	cat <<-'END'
		set strike-turn 0
		table bend d1
		1 Woods. {turn=east}
		table contact d1
		1 Nobody.
		table bridge d1
		1 The bridge. {state=standing offset=3 width=3}
	END
}

@test "a new game shows a briefing, the map, the news and a prompt, and is saved at once" {
	play quit -- -s 1862
	same "$status" 0
	contains "$output" 'no maps' 'Victory needs' 'bridge?' 'will come on by the road' 'vedette play game.log'
	muster -s 1862 | cmp - game.log
}

@test "it marches on by itself to the river, which a straight road reaches in turn 8" {
	quiet_rules >quiet.rules
	play '' quit -- -r quiet.rules
	same "$(turns)" 8
	contains "$output" 'has reached the river at H2' 'make for the north ford'
}

@test "it stops at a fork, and a numbered choice is an order" {
	{ quiet_rules | sed 's/turn=east/turn=fork/' && echo 'set brigades 1'; } >forks.rules
	play '' 2 quit -- -r forks.rules
	same "$(turns)" 1
	contains "$output" 'at a fork in A2' '[1] east to B2' '[2] south to A3'
	contains "$(tail -n 1 game.log)" 'order brigade=1 step=A3'
}

@test "it stops at a dead end" {
	quiet_rules | sed 's/turn=east/turn=east trail=ends/' >ends.rules
	play '' quit -- -r ends.rules
	same "$(turns)" 1
	contains "$output" 'dead end in A1' 'across country'
}

@test "it stops at a contact before the tactics, and offers only those that are legal" {
	{ quiet_rules | sed 's/^1 Nobody./1 Foe. {infantry=3}/' && printf 'set brigades 1\ntable followup d1\n1 No more.\n'; } >foe.rules
	play '' 'stand fast' turn quit -- -r foe.rules
	contains "${output%%> stand fast*}" 'faces 3 companies in A2' 'withdraw'
	lacks "${output%%> stand fast*}" 'frontal assault'
	grep -q '^tactics at=A2 side=attacker .*tactic=stand-fast ordered=yes' game.log
}

@test "it stops before the fight at a burning bridge, even with a tactic ordered" {
	{ quiet_rules | sed 's/state=standing/state=burning/' && echo 'set brigades 1'; } >fire.rules
	muster -s 1 -r fire.rules >game.log
	for _ in 1 2 3 4 5 6 7; do vedette turn game.log; done
	order 1 skirmish <game.log | march | bridge >burning.log
	echo 'contact at=H2 infantry=3 # Guards.' >>burning.log
	followup -d 6 <burning.log >game.log
	play withdraw turn quit
	contains "$output" 'the bridge burns'
	grep -q '^fire at=H2 state=burnt ruling=not-attacked' game.log
}

@test "it asks about a division that has been left standing" {
	play 'all hold' '' quit
	same "$(turns)" 3
	contains "$output" 'standing idle'
}

@test "a slip costs no turn and changes nothing" {
	play '2 frod' hlep 99 '7 hold' '1 east' '* ?' '--help' quit -- -s 5
	contains "$output" "did you mean 'ford'" 'not a command' 'no choice 99' 'no brigade 7'
	muster -s 5 | cmp - game.log
}

@test "undo takes back one command at a time, in this sitting or an earlier one" {
	play '2 road' '' undo quit -- -s 5
	muster -s 5 | order 2 road | cmp - game.log
	play 'all hold' '' quit
	play undo undo undo quit
	contains "$output" 'Taken back, with all that followed: Six in the morning'
	muster -s 5 | order 2 road | order all hold | cmp - game.log
	play undo undo undo undo undo quit
	contains "$output" 'nothing to take back'
	muster -s 5 | cmp - game.log
}

@test "choices keep their numbers until the march goes on, and several can be taken at once" {
	play 1 3 quit -- -s 5
	muster -s 5 | order 2 road | order all cautious | cmp - game.log
	rm game.log
	run typist "$PROMPT" $'2,1\n' "$PROMPT" $'q\n' -- vedette play -s 5 game.log
	muster -s 5 | order 3 road | order 2 road | cmp - game.log
}

@test "an interrupt and the end of input lose nothing" {
	run typist "$PROMPT" $'all cautious\n' "$PROMPT" $'\003' -- vedette play game.log -s 5
	same "$status" 130
	muster -s 5 | order all cautious | cmp - game.log
	run typist "$PROMPT" $'2 road\n' "$PROMPT" $'\004' -- vedette play game.log
	same "$status" 0
	muster -s 5 | order all cautious | order 2 road | cmp - game.log
}

@test "Enter alone plays the very game that standing orders would" {
	yes '' | vedette play game.log -s 11 >screen
	playout --finish -s 11 | cmp - game.log
	grep -q 'The game is over' screen
}

@test "help, map, sitrep, odds and report answer without changing the game" {
	play help map 'map A2' sitrep odds report quit -- -s 5
	contains "$output" 'march on until' 'waits at A2' 'victory' 'Written: game.html'
	grep -q '<svg' game.html
	muster -s 5 | cmp - game.log
}

@test "on a tabletop it offers the rolls, and takes thrown dice and results" {
	play '' 'bend A2 -d 4' 'contact 17' '' 'followup A2 6' 'fight won 1 3' '1/1 at B2' quit \
		-- --tabletop
	contains "$output" 'the road into A2' 'the enemy roll in A2' 'followup is still due in A2'
	same "$(turns)" 1
	contains "$(cat game.log)" 'roll=17 infantry=5' 'unit=1/1 lost=1 enemy-lost=3 enemy=broke' 'to=B2'
}

@test "it will not begin again over a game, or over one that '>' has emptied" {
	muster | keep game.log
	refused 2 'holds a game already' vedette play game.log --tabletop
	vedette turn game.log
	: >game.log
	refused 1 'game.log~' vedette play game.log
}

@test "colour shows on a terminal, unless NO_COLOR is set" {
	muster -s 1 | march | bend >game.log
	TERM=xterm NO_COLOR='' run typist -- mapdraw game.log
	contains "$output" $'\033['
	TERM=xterm NO_COLOR=1 run -0 typist -- mapdraw game.log
	lacks "$output" $'\033'
}

@test "at a terminal a table tool makes one look-up" {
	run typist -- contact -d 17
	same "$status" 0
	contains "$output" 'contact roll=17 infantry=5 range=5'
}
