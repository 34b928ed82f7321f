#!/usr/bin/env bats
# Wagons: who keeps with them, what raiders do to them, and what they cannot do alone.

load helpers
load positions
load scenarios

# train COLUMN LINE...: one brigade on a board with no river, whose wagons take two turns a square.
train() {
	scenario 'set river no' 'set stances yes' "set column $1" 'set type-wagons strength=6' \
		'set wagons-time-road 2' 'set objective-out exit east of=wagons' \
		'table fight d1' '1 Nothing comes of it. {lost=0}' "${@:2}"
}

# raided COLUMN: the train stands in C2, and raiders who burn a wagon a turn fall on it in turn 1.
raided() {
	train "$1" 'set start-1 C' 'set marker-m raid hunts=wagons plunder=1 strength=men' \
		'set when-it muster' 'table it' 'Dust. {marker=m at=D2}' 'table men' 'Men. {infantry=6}'
	play order 1 hold
}

@test "a regiment that leads wagons is never more than a square ahead of them" {
	train '1 2:wagons'
	until_turn 9
	same "$(timeline 'move unit=1/2' to)" '2:A2 4:B2 6:C2 8:D2'
	same "$(timeline 'move unit=1/1' to)" '1:A2 2:B2 4:C2 6:D2 8:E2'
}

@test "raiders burn a wagon in each turn that they stand among them, until they retire" {
	raided '1 2:wagons'
	finish
	same "$(timeline 'loss ruling=plundered' unit lost)" '1:1/2,1 2:1/2,1 3:1/2,1 4:1/2,1'
	same "$(state 'unit id=1/2' strength)" 2
}

@test "raiders who are held by a screen burn nothing" {
	raided '1 2:wagons'
	play order 1 bypass
	finish
	same "$(state 'unit id=1/2' strength)" 6
}

@test "wagons alone can only engage or withdraw" {
	raided '2:wagons'
	play order 1 bombard
	until_turn 1
	same "$(timeline fight stance)" '1:engage'
}

@test "a leader does not turn back for wagons that are marching past the enemy" {
	for seed in 9 10 12; do
		muster --scenario rearguard -s "$seed" | order all bypass cautious | playout --finish >game.log
		same "$(records move <game.log | columns unit from to | sort | uniq -c | awk '$1 > 2')" ''
	done
}
