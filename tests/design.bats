#!/usr/bin/env bats
# Writing a scenario: the ten steps of vedette-design(7), followed from the page itself, and the
# slips that a designer makes.

load helpers

# The lines that step $1 displays.
shown_in_step() {
	awk -v step="$1." '/^\.S[hs] / { here = $2 == step } /^\.Ed/ { shown = 0 } here && shown
		/^\.Bd/ { shown = 1 }' "$ROOT/man/vedette-design.7"
}

# Adds the lines of step $1 to mill.rules, each setting in place of any earlier one of its name.
take_step() {
	shown_in_step "$1" | sed '/^\$ /d' >added
	touch mill.rules
	awk 'FILENAME == "added" { if ($1 == "set") again[$2]; next } !($1 == "set" && $2 in again)' \
		added mill.rules >kept
	cat kept added >mill.rules
}

victories_in_400() {
	playout --each -n 400 -s 1 -r mill.rules | grep -c verdict=victory
}

@test "after every step the scenario plays to its end, and the step's commands run" {
	for step in $(seq 10); do
		take_step "$step"
		[ -s added ]
		contains "$(playout --finish -s "$step" -r mill.rules | tail -n 1)" 'end verdict='
		shown_in_step "$step" | sed -n 's/^\$ //p' >commands
		bash -e -o pipefail commands >printed 2>complaints
		same "$(cat complaints)" ''
	done
	same "$(grep -c '^\.Ss [0-9]*\. ' "$ROOT/man/vedette-design.7")" 10
}

@test "the scenario is too easy until the last step, which makes it fair" {
	for step in $(seq 9); do
		take_step "$step"
	done
	[ "$(victories_in_400)" -gt 200 ]
	take_step 10
	won=$(victories_in_400)
	[ "$won" -ge 100 ]
	[ "$won" -le 200 ]
}

@test "the finished scenario has all that the steps promise" {
	for step in $(seq 10); do
		take_step "$step"
	done
	for seed in $(seq 8); do
		playout --finish -s "$seed" -r mill.rules
	done >games.log
	for record in 'find place=mill .*found=yes' 'event table=garrison' 'event table=mishap' \
		'enemy id=band-1 does=meets' 'fight .*stance=engage' 'bend .*an olive grove' \
		'unit id=1/1 type=horse .*13th Chasseurs'; do
		grep -q "^$record" games.log
	done
	same "$(grep '^strike ' games.log)" ''
}

@test "an objective's edge or place means the same with its key or without" {
	for pair in 'hold mill:hold place=mill' 'exit north:exit edge=north'; do
		printf 'set river no\nset place-mill C2\nset objective-aim %s\n' "${pair%:*}" >bare.rules
		printf 'set river no\nset place-mill C2\nset objective-aim %s\n' "${pair#*:}" >keyed.rules
		contains "$(muster -s 1 -r bare.rules)" "$(muster -s 1 -r keyed.rules | grep '^objective ')" \
			"aim=${pair#*:}"
	done
}

@test "a word that strength is counted in needs its plural, and no other does" {
	echo 'set word-company man' >man.rules
	refused 1 'a word and its plural' muster -r man.rules
	echo 'set word-woods jungle' >jungle.rules
	contains "$(muster -r jungle.rules)" 'word name=woods one=jungle'
}

@test "a trigger on finding a place that is not hidden is refused" {
	printf 'set place-mill C2\nset when-miller found mill\ntable miller\nHe waves.\n' >open.rules
	refused 1 'open.rules:2: this place is not hidden' muster -r open.rules
}

@test "a garrison is told of before the fight with it" {
	printf '%s\n' 'set place-mill A2 contact=none' 'set when-garrison scouted mill' 'table garrison' \
		'It is barred. {infantry=9}' 'table tactics-2 d6' '1-6 {tactic=skirmish}' >mill.rules
	muster -s 1 -r mill.rules >game.log
	contains "$(vedette turn game.log | tr -s ' \n' '  ')" 'The enemy is in A2, with 9 companies. In A2 '
}
