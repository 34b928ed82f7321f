#!/usr/bin/env bats
# Maps that are known from the start, and both sides on them.

load helpers
load positions
load scenarios

MAP=('set river D' 'set crossings bridge=2' 'set way-pike road A2,B2,C2,D2,E2,F2,G2,H2' 'set objective-out exit east')

@test "a known road is marched and never rolled, over a river in mid-board" {
	scenario "${MAP[@]}"
	finish
	same "$(timeline 'move unit=1/1' to)" '1:A2 2:B2 3:C2 4:D2 5:D2e 6:E2 7:F2 8:G2 9:H2 10:formed'
	same "$(timeline bend)" ''
}

@test "a column goes round a lake" {
	scenario 'set river no' 'set feature-lake marsh delay=never' 'set place-mere C1:C3 feature=lake known=yes'
	finish
	same "$(records move <game.log | columns to | grep ^C)" C4
	same "$(records end <game.log | columns verdict)" victory
}

@test "whoever moves in attacks, so the river helps those who hold it; and a denied edge counts who reach it" {
	scenario 'set river D' 'set crossings bridge=2' 'set entries H2' 'set way-pike road H2,G2,F2,E2,D2,C2,B2,A2' \
		'set start-1 D2e' 'set objective-line deny east-edge victory=5 draw=9' 'table men' 'Men. {infantry=8}' \
		'set marker-m advance goal=east-edge strength=men' 'set when-it turn 1' 'table it' 'He comes. {marker=m at=A2}'
	cp game.log start.log
	contains "$(sitrep game.log | tr '\n' ' ')" 'enemy through 0 of 5'
	until_turn 3
	play discover
	same "$(state fight at river)" 'D2 2'
	order 1 H4 <start.log | playout --finish >game.log
	same "$(records end <game.log | columns verdict)" draw
}

@test "a mistake in a map has its line, a caret and the cure" {
	mistake 1 pike gap 'set way-pike road A2,B2,D2'
	mistake 1 bridge row 'set crossings bridge=7'
	mistake 3 C2 'cannot be entered' 'set feature-lake marsh delay=never' 'set place-mere C2 feature=lake' 'set start-1 C2'
}

@test "an objective that is met before anyone has moved is a mistake" {
	mistake 3 o already 'set place-mill C2' 'set start-1 C2' 'set objective-o take mill'
}

@test "a remuster keeps the known map" {
	scenario "${MAP[@]}"
	same "$(playout --remuster --finish -s 9 game.log | grep -c '^bend ')" 0
}

@test "a bridge that we hold is never found burning" {
	scenario 'set start-1 H2' 'table bridge d2' '1 Smoke. {state=burning offset=3 width=3}' '2 Whole. {state=standing offset=3 width=3}'
	for seed in 1 2 3 4 5 6 7 8; do
		same "$(muster -s $seed -r plain.rules -r my.rules | grep '^bridge ' | columns state)" standing
	done
}

@test "a bridge with one site is always there" {
	scenario 'set crossings bridge=2' 'table bridge d2' '1 Gone. {state=absent if-known=2}' \
		'2 Whole. {state=standing offset=3 width=3}'
	for seed in 1 2 3 4 5 6 7 8; do
		same "$(muster -s $seed -r plain.rules -r my.rules | playout --finish | grep '^bridge ' | columns state)" standing
	done
}

@test "a start by its column follows a known road round its bends and over its bridge, and no further than it goes" {
	scenario 'set river D' 'set crossings bridge=3' 'set way-pike road A2,B2,B3,C3,D3,E3,E2,F2,G2,H2' \
		'set objective-out exit east' 'set brigades 2' 'set start-1 F' 'set start-2 C'
	same "$(timeline move unit to)" '0:1/1,F2 0:2/1,C3'
	same "$(sitrep game.log 2>&1 >/dev/null)" ''
	mistake 3 F 'as far as C2' 'set river no' 'set way-pike road A2,B2,C2' 'set start-1 F'
	mistake 2 F 'as far as C2' 'set river D' 'set start-1 F' 'set objective-out exit east'
}

@test "a piece that has set out over a bridge does not finish its step once the bridge has burnt" {
	scenario 'set crossings bridge=2 fords=4' 'table men' 'Men. {infantry=8}' 'set marker-m advance pace=3 goal=west-edge strength=men' \
		'set when-it turn 1' 'table it' 'He comes. {marker=m at=G1}'
	until_turn 1
	printf '%s\n' 'bridge at=H2 state=standing offset=3 width=3' 'enemy id=m-1 does=moves from=G1 to=H2e' \
		'enemy id=m-1 does=sets-out where=H2e toward=H2 by=bridge ready=3' 'fire at=H2 state=burnt' >>game.log
	until_turn 6
	same "$(timeline 'does=moves from=H2e' to | cut -d : -f 2)" H3e
}
