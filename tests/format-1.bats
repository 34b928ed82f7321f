#!/usr/bin/env bats
# Files that the first release saved. They are never edited: every later release must open them.

load helpers

SAVED=$ROOT/tests/format-1

@test "every saved log opens in every view, and passes through a filter whole" {
	for log in "$SAVED"/*.log; do
		sitrep "$log" >/dev/null
		mapdraw "$log" >/dev/null
		contains "$(mapdraw --svg "$log")" '</svg>'
		contains "$(report "$log")" '</html>'
		ford <"$log" >copy
		cmp "$log" copy
	done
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
	cp "$SAVED/finished.log" .
	run sitrep --playing finished.log
	same "$status" 3
	contains "$(sitrep finished.log)" 'a victory' 'Of 97 companies, 84 are formed'
	keep --undo finished.log
	contains "$(march <finished.log | tail -n 1)" 'end verdict=victory mustered=97 formed=84'
}

@test "a seed still rolls the dice that it rolled" {
	dice() { grep -o ' dice=[^ ]*'; }
	same "$(muster -s 235 | march | bend | contact | dice)" \
		"$(sed '/^followup /,$d; /^turn n=2 /,$d' "$SAVED/finished.log" | dice)"
}

@test "a saved table is still read" {
	contains "$(contact -n 1 -d 16 -r "$SAVED/contact.rules")" 'infantry=4 guns=1 range=6'
}
