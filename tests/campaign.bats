#!/usr/bin/env bats
# One day after another.

load helpers
load positions
load scenarios

# Two days in the plain world. The second follows only a victory.
# shellcheck disable=SC2120 # the extra rules are optional
first_day() {
	scenario 'set column-1 1 2 3' 'set victory 1/3' 'set draw 1/3' 'set counter-grain 1' \
		'set when-it turn 1' 'table it' 'Grain. {add=grain:2}' \
		'table overnight d1' '1 Half come in. {returns=1/2 seasons=yes}' \
		'set day-one victory=two' 'set day-two' 'set turns 20' "$@"
}

@test "losses, the dead and counters are carried, and the earlier log is untouched" {
	first_day
	add 'loss unit=1/1 lost=2' 'loss unit=1/2 lost=8'
	finish
	cp game.log one.log
	muster --after one.log >two.log
	cmp game.log one.log
	same "$(records unit <two.log | columns id companies | xargs)" '1/1 7 1/3 8'
	same "$(records game <two.log | columns turns)" 20
	contains "$(sitrep --records two.log)" 'counter name=grain value=3'
}

@test "an unfinished day is refused, and after the last day the status is 3" {
	first_day
	refused 1 'not over' muster --after game.log
	finish
	muster --after game.log | playout --finish >two.log
	# Nobody is lost on either day, so each scores 100.
	same "$(records end <two.log | columns score campaign)" '100 victory'
	refused 3 'campaign is over' muster --after two.log
}

@test "troops go into any scenario by id, where the type agrees, and the map may be kept" {
	scenario 'set column-1 1 2' 'set victory 1/2' 'set draw 1/2'
	add 'loss unit=1/1 lost=8' 'loss unit=1/2 lost=0'
	finish
	printf '%s\n' 'set column-1 1:horse 2 3' 'set type-horse strength=3' >next.rules
	muster --after game.log -r plain.rules -r next.rules --same-ground >two.log
	same "$(sitrep --records two.log | records unit | columns id strength | xargs)" '1/1 3 1/2 8 1/3 8'
	same "$(grep -c '^bend ' two.log)" 7
	refused 2 'ground cannot be the same' muster --after game.log --scenario train --same-ground
}

@test "a day that leads nowhere, or back, is refused" {
	mistake 1 three 'no day' 'set day-one next=three' 'set day-two'
	mistake 2 two 'no day leads' 'set day-one' 'set day-two'
}

@test "the built-in campaign plays to its end in the shell as it does in playout, and makes one history" {
	playout --scenario campaign -s 1 -n 1 --logs games >study
	seed=$(records game <games/run-1-day-1.log | columns seed)
	muster --scenario campaign -s "$seed" >next.log
	for ((day = 1; day <= 6; day++)); do
		playout --finish next.log >$day.log
		same "$(tail -n 1 $day.log)" "$(tail -n 1 games/run-1-day-$day.log)"
		muster --after $day.log >next.log 2>why || break
	done
	[ "$day" -ge 3 ] && [ "$day" -le 5 ]
	contains "$(<study)" path 'crossing, '
	name=$(records 'unit id=1/1' <1.log | columns name | tr _ ' ')
	contains "$(report --markdown ./[1-5].log)" "$name" "Day $day"
}
