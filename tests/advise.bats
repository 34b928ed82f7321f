#!/usr/bin/env bats
# The adviser, and that every way of playing a scenario gives the same game.

load helpers
load positions
load scenarios

scenario_names() {
	muster --list | cut -d ' ' -f 1
}

# A plan in which only the road is quick enough: by the ford, the day ends first.
one_good_plan() {
	scenario 'set turns 12' 'set entry-1 A1' 'set opening-ford By the ford: 1 north trail' \
		'set opening-road By the road: 1 road' 'set opening-stay Stay: 1 hold'
}

# in_turns [advise]: plays game.log to its end, by the filters and by vedette turn alternately.
in_turns() {
	play "${1:-cat}"
	while sitrep --playing game.log; do
		discover <game.log | "${1:-cat}" | tactics | fight >next.log
		mv next.log game.log
		if sitrep --playing game.log; then
			vedette turn ${1:+--advised} game.log >told
		fi
	done
}

@test "the adviser gives the order that wins" {
	one_good_plan
	play advise
	expect order entry=A2 goal=bridge
	finish
	same "$(timeline end verdict)" 12:victory
}

@test "--list gives each choice with its chance, and no order" {
	one_good_plan
	run -0 advise --list game.log
	contains "$(grep 'opening road' <<<"$output")" 100%
	contains "$(grep 'opening ford' <<<"$output")" ' 0%'
	contains "$(grep 'opening stay' <<<"$output")" ' 0%'
	lacks "$output" brigade=
}

@test "a hopeless choice is called worse" {
	one_good_plan
	advise --list game.log | awk '$1 == "opening" { print $2, $3, $NF }' >chances
	contains "$(<chances)" 'road 100% best' 'stay 0% worse'
}

@test "with nothing to decide, or something still due, the adviser only copies" {
	scenario
	play march
	try advise && added ''
	until_turn 2
	try advise && added ''
}

@test "the same log gets the same advice" {
	muster -s 5 --scenario contested --turns 15 >game.log
	same "$(advise game.log)" "$(advise game.log)"
}

# To hold wins half the time, on a die that is yet to be thrown. To march wins one time in six.
@test "the adviser never looks at the game's own dice" {
	write_rules 'set opening-go Go: 1 road' 'set opening-stay Stay: 1 hold' \
		'set when-go entered west-edge' 'table go d6' '1 Won. {verdict=victory}' '2-6 Lost. {verdict=defeat}' \
		'set when-stay turn 2' 'table stay d2' '1 Won. {verdict=victory}' '2 Lost. {verdict=defeat}'
	local tempted=0
	for seed in $(seq 18); do
		muster -s "$seed" -r plain.rules -r my.rules >game.log
		playout --finish game.log | grep -q '^end verdict=victory' || continue
		tempted=$((tempted + 1))
		try advise
		expect order hold=yes
	done
	[ "$tempted" -gt 1 ]
}

@test "every command that sitrep --choices prints is accepted" {
	for name in $(scenario_names); do
		muster -s 2 --scenario "$name" | playout --finish >whole.log
		for turn in 1 $(sed -n 's/^turn n=\([0-9]*\) .*/\1/p' whole.log | awk 'NR % 7 == 0'); do
			awk -v turn="n=$turn" '$1 == "turn" && $2 == turn { if (turn == "n=1") exit; now = 1; print; next }
				now && ($1 == "tactics" || $1 == "turn" || $1 == "fire") { exit } 1' whole.log >game.log
			sitrep --choices game.log | cut -f 1 | sed -n 's/^order //p' >commands
			while read -r words; do
				order "$words" <game.log >ordered.log
				echo "$words"
			done <commands
		done >accepted
		[ -s accepted ]
	done
}

@test "the filters, vedette turn and playout --finish write the same bytes" {
	for name in $(scenario_names); do
		muster -s 3 --scenario "$name" | tee game.log | playout --finish >finished.log
		in_turns
		cmp game.log finished.log
	done
}

@test "they do so with the adviser in command too" {
	for name in $(scenario_names); do
		muster -s 4 --scenario "$name" --turns 8 | tee game.log | playout --finish --advised >finished.log
		in_turns advise
		cmp game.log finished.log
	done
}

@test "an advised study is the same in any number of processes, and can be split" {
	one_good_plan
	house 'table contact d2' '1 Nobody. {enemy=none}' '2 Men. {infantry=4}'
	playout --advised --each -s 1 -n 4 game.log >whole
	same "$(grep -c '^end ' whole)" 4
	playout --advised --each -s 1 -n 4 -j 2 game.log | cmp - whole
	playout --advised --each -s 1 -n 2 --from 3 game.log | cmp - <(tail -n 2 whole)
}

@test "--remuster plays the game that a fresh muster would" {
	for name in $(scenario_names); do
		muster -s 1 --scenario "$name" | playout --remuster --each -s 1 -n 3 >each
		for seed in $(columns seed <each); do
			muster -s "$seed" --scenario "$name" | playout --finish | tail -n 1
		done >fresh
		same "$(columns verdict mustered formed lost contacts <each)" \
			"$(columns verdict mustered formed lost contacts <fresh)"
	done
}

@test "--remuster forgets whatever the muster's events did to the column" {
	scenario 'set column 1 2' 'set when-it muster' 'table it' 'All well.'
	add 'event table=it unit=1/1 lost=4 spent=yes'
	play playout --finish --remuster -s 2
	same "$(timeline 'move from=off' unit) $(state id=1/1 strength)" '1:1/1 2:1/2 8'
}

@test "--summarise of a study's parts is the table of the whole" {
	muster -s 1 --scenario contested >game.log
	for from in 201 1 101; do
		playout --each -s 7 -n 100 --from "$from" game.log
	done >parts
	same "$(playout --summarise parts | sed 1d)" "$(playout -s 7 -n 300 game.log | sed 1d)"
}

@test "advice that has been taken is not given again" {
	for name in contested train; do
		muster -s 3 --scenario "$name" --turns 14 | advise >game.log
		try advise
		added ''
	done
	one_good_plan
	play advise
	expect order advised=yes
	try advise
	added ''
	play order 1 north trail
	try advise
	expect order entry=A2
}
