#!/usr/bin/env bats
# The general, his couriers and his brigadiers; scouts and detachments.

load helpers
load positions
load scenarios

# Two brigades march abreast, the first by row 2 with the general, and the second by row 4. A rider
# between them has two squares of country to cross, which is two turns.
abreast() {
	scenario 'set brigades 2' 'set entry-2 A4' 'set general 1' 'set stances yes' 'set ask-at-forks no' "$@"
}

temper() {
	printf '%s\n' 'table temper d1'
	roll --show temper | sed -n "s/^[0-9] *\\(.*temper=$1.*\\) once=yes/1 \\1/p"
}

GARRISON=('set when-it turn 1' 'table it' 'Men. {infantry=9 at=D4}')

@test "within reach an order takes effect at once, and beyond it takes as long as the ride" {
	abreast 'set astray 0'
	until_turn 3
	try order 1 hold
	added order
	same "$(state 'brigade n=2' due)" 5
	play order 2 hold
	expect courier brigade=2 due=5 arrives=5
	same "$(state courier to sent due)" '2 3 5'
	until_turn 7
	same "$(timeline 'order hold=yes')" 5
	same "$(state 'unit id=2/1' at)" E4
}

@test "a rider makes three squares a turn by road" {
	scenario 'set brigades 2' 'set entry-2 A2' 'set general 2' 'set astray 6'
	play order 2 hold
	until_turn 7
	play order 1 hold
	# From the entry at A2 to G2 is six squares, and by road nobody goes astray.
	expect courier due=9 arrives=9 astray=-
}

@test "a courier who crosses country may go astray" {
	abreast 'set astray 6' 'set astray-turns 1'
	until_turn 3
	play order 2 hold
	expect courier due=5 arrives=6 astray=1
}

@test "an order that has lost its sense on the way is dropped" {
	abreast 'set astray 0'
	until_turn 3
	play order 2 hold
	add 'loss unit=2/1 lost=8'
	until_turn 6
	same "$(timeline 'courier ruling=too-late')" 5
}

@test "the plan needs no courier, and the general begins where he likes" {
	abreast
	play order general with 2 1 hold
	added 'general order'
	same "$(state general at with)" 'A4 2'
}

@test "the general rides a square a turn across country" {
	abreast
	until_turn 2
	play order general B4
	until_turn 5
	same "$(timeline general where)" '0:- 2:- 3:B3 4:B4'
}

@test "out of reach, a brigadier fights by his temper, and the player is not asked" {
	for case in rash:storm careful:bombard steady:engage able:bombard; do
		abreast "${GARRISON[@]}" "$(temper "${case%:*}")"
		until_turn 3
		play discover
		lacks "$(offered);" D4
		play tactics
		play fight
		same "$(records fight <game.log | columns stance | head -n 1)" "${case#*:}"
	done
}

@test "within reach, the player is asked, whatever the temper" {
	abreast "${GARRISON[@]}" "$(temper rash)"
	play order general with 2
	until_turn 3
	play discover
	contains "$(offered)" 'D4 bombard'
}

@test "a temper can be rolled by hand" {
	contains "$(roll -t temper -d 1)" rash
}

@test "a detachment stands where it is, and can rejoin" {
	scenario 'set column 1 2'
	until_turn 3
	play order 1/2 detach
	same "$(state brigade n parent at)" '1 - C2;2 1 B2'
	until_turn 5
	same "$(state 'unit id=2/2' at)" B2
	play order 1 hold 2 rejoin
	until_turn 9
	same "$(state unit id at)" '1/1 E2;1/2 E2'
}

@test "scouts make two squares a turn, and stop short of a strong enemy without a fight" {
	scenario 'set column 1:horse' 'set scouts-1 yes' 'set brigades 2' 'set column-2 1' \
		'set when-it turn 1' 'table it' 'Men. {infantry=9 at=F2}'
	until_turn 5
	same "$(timeline 'move unit=1/1' to)" '1:A2 1:B2 2:C2 2:D2 3:E2'
	same "$(timeline fight)" ''
	same "$(state objective whole)" 8
}

@test "with miniatures, the umpire says when an order takes effect" {
	write_rules 'set brigades 2' 'set entry-2 A4' 'set general 1' 'set astray 0'
	muster -s 1 --tabletop -r plain.rules -r my.rules | march >game.log
	contains "$(order -q 2 cautious <game.log)" 06:40
}
