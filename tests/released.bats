#!/usr/bin/env bats
# Files that each release saved or shipped, under released/. They are never edited: every later
# release must open them. Beside a log is what a release's `sitrep --records` said of it: at its
# end (.position), and before turn 12 (.midway). What the rules work out afresh, such as why a unit
# is held up, is left out.

load helpers

RELEASED=$ROOT/tests/released
SAVED=$RELEASED/1

# A log only grows, so its first lines are what the release had saved by then.
midway() {
	sed '/^turn n=12 /,$d' "$1"
}

# folds_to POSITION <log: each of its records is among today's, which may have more fields.
folds_to() {
	sitrep --records >today
	awk 'FILENAME == "today" { today[NR] = $0 " "; next }
		{
			for (line in today) {
				found = index(today[line], $1 " ") == 1
				for (i = 2; found && i <= NF; i++)
					found = index(today[line], " " $i " ")
				if (found)
					next
			}
			print FILENAME ": not found: " $0
			failed = 1
		}
		END { exit failed }' today "$1"
}

@test "every saved log folds to the position that its release gave" {
	for position in "$RELEASED"/*/*.position; do
		folds_to "$position" <"${position%.*}.log"
	done
	for position in "$RELEASED"/*/*.midway; do
		midway "${position%.*}.log" | folds_to "$position"
	done
}

@test "a position that differs is noticed" {
	sed 's/ at=formed / at=A2 /' "$SAVED/crossing.position" >changed
	run -1 folds_to changed <"$SAVED/crossing.log"
}

@test "every saved log opens whole in every view, with no complaint" {
	for log in "$RELEASED"/*/*.log; do
		rm -f kept.log
		{
			sitrep "$log" >view
			mapdraw "$log" >view
			contains "$(mapdraw --svg "$log")" '</svg>'
			contains "$(report "$log")" '</html>'
			ford <"$log" | keep kept.log >view
		} 2>complaints
		same "$log: $(cat complaints)" "$log: "
		cmp "$log" kept.log
	done
}

@test "every game plays on from midway to a verdict, by playout and by the filters" {
	for position in "$RELEASED"/*/*.midway; do
		midway "${position%.*}.log" >saved.log
		playout --finish saved.log >finished.log
		head -n "$(grep -c '' saved.log)" finished.log | cmp - saved.log
		contains "$(tail -n 1 finished.log)" 'end verdict='
		sh "$RELEASED/2/examples/turn.sh" saved.log >story
		grep -q '^turn n=12 ' saved.log
	done
}

@test "a board game goes on to its next combat" {
	cp "$RELEASED/2/board-game.log" .
	echo 'l w' | combats board-game.log
	same "$(grep -c '^tactics n=4 ' board-game.log)" 2
}

@test "a scenario on a tabletop goes on to its next turn" {
	contains "$(event <"$RELEASED/2/tabletop.log" | contact -d 1,1 | enemy | march)" $'\nturn n=3 '
}

@test "the rules files of each release still play" {
	for rules in "$RELEASED"/*/examples/*.rules; do
		contains "$(playout --finish -s 1 -r "$rules" | tail -n 1)" 'end verdict='
	done
	for scenario in contested crossroads rearguard train; do
		sed -n 's/^rule \{0,1\}//p' "$RELEASED/2/$scenario.log" >mine.rules
		contains "$(playout --finish -s 1 -r mine.rules | tail -n 1)" 'end verdict='
	done
}

@test "the scripts of each release still run" {
	for examples in "$RELEASED"/*/examples; do
		contains "$(sh "$examples/game.sh" 2 --board 3x4 | tail -n 1)" 'end verdict='
		contains "$(sh "$examples/tabletop.sh")" 'Place 5 companies' 'Square A2'
	done
	sh "$examples/demo.sh" >story
	sh "$examples/walk.sh" 1 >story
	contains "$(sh "$examples/plans.sh" -s 1 -n 20)" two-by-road+care
	contains "$(sh "$examples/study.sh" 20)" 'The fewest companies'
	printf '%s\n' 'set stances yes' 'set turns 3' >short.rules
	contains "$(sh "$examples/balance.sh" short.rules 5 1 1 2>warnings)" 'No orders: 0% victories'
	sed '/^turn n=13 /q; s/morale=[a-z]*/morale=green/' "$SAVED/crossing.log" |
		sh "$examples/stragglers.sh" | sitrep --story --all >story
	grep -q 'Stragglers fall out' story
}

@test "a walk plays on to its crossing" {
	cp "$SAVED/walk.log" .
	contains "$(sitrep walk.log)" 'in B3, after 3 steps' '7 companies and 1 gun'
	while sitrep --playing walk.log; do vedette turn walk.log; done
	contains "$(grep '^bend' walk.log | sed -n 4p)" 'at=B2 way=road heading=north'
	grep -Eq '^bridge .*state=(standing|burning)' walk.log
}

@test "a tabletop game owes what it owed, and plays on" {
	cp "$SAVED/tabletop.log" .
	contains "$(sitrep tabletop.log)" '2 companies and 2 troops of cavalry' 'and 2 lost' \
		'the enemy roll' 'the follow-up' 'the bridge fire'
	contact -d 11 <"$SAVED/tabletop.log" | followup -d 6 | fight -d 1 | march | keep tabletop.log
	contains "$(sitrep tabletop.log)" 'turn 3 of 36' 'the bridge, standing'
}

@test "a game with house rules plays on under them, with no file" {
	playout --finish "$SAVED/house-rules.log" >game.log
	head -n "$(wc -l <"$SAVED/house-rules.log" | tr -d ' ')" game.log | cmp - "$SAVED/house-rules.log"
	grep -q '^turn n=13 time=11:00 ' game.log
	contains "$(tail -n 1 game.log)" 'end verdict=' 'mustered=35'
}

@test "a finished game keeps its verdict, and can be taken back and played on" {
	cp "$SAVED/crossing.log" finished.log
	run sitrep --playing finished.log
	same "$status" 3
	contains "$(sitrep finished.log)" 'a victory' 'Of 97 companies, 84 are formed'
	keep --undo finished.log
	contains "$(march <finished.log | tail -n 1)" 'end verdict=victory mustered=97 formed=84'
}

@test "a saved table is still read" {
	contains "$(contact -n 1 -d 16 -r "$SAVED/examples/contact.rules")" 'infantry=4 guns=1 range=6'
}
