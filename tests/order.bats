#!/usr/bin/env bats
# Orders: their words, what they do and cost, and when they are refused.
# shellcheck disable=SC2154 # play and try set new

load helpers
load positions

# The whole division waits to come on, and its entries are known.
waiting() {
	begin
	road A2 east
	trail A1 east
	trail A4 east
	post off {1,2,3}/{1,2,bty,3,4}
}

# reads WORDS KEY=VALUE...: the order is recorded with these values.
reads() {
	local words
	read -ra words <<<"$1"
	try order "${words[@]}"
	expect order "${@:2}"
}

@test "an order reads as a player would say it" {
	waiting
	reads '2 bridge' brigade=2 goal=bridge
	reads '1 south ford' goal=south-ford
	reads '3 make for the north ford cautiously' goal=north-ford pace=cautious
	reads '1 c3' goal=C3
	reads '2nd HOLD' brigade=2 hold=yes
	reads '1 march' march=yes
	reads '1 normal' pace=normal
	reads '1 turn flank' tactic=turn-flank
	reads '1 next 1/bty' next=1/bty
	reads '3 next 4' next=3/4
	reads '2 road' entry=A2 goal=bridge
	reads '1 south trail' entry=A4 goal=south-ford
}

@test "a plain ford is the one that the brigade can reach sooner" {
	waiting
	reads '2 ford' goal=north-ford
	reads '3 ford' goal=south-ford
	woods F3
	put 2/1 F3
	reads '2 ford' goal=south-ford
}

@test "a far bank means the crossing there" {
	waiting
	reads '1 H1e' goal=north-ford
	reads '2 H4e' goal=south-ford
	bridge_at H2
	reads '3 H2e' goal=bridge
	denied 1 'no crossing at H3' order 3 H3e
}

@test "an order to all goes to each brigade" {
	waiting
	play order all cautious
	same "$(columns brigade pace <<<"$new" | xargs)" '1 cautious 2 cautious 3 cautious'
}

@test "a brigade stops at a goal that is a square, and does not cross there" {
	begin
	trail G1 east
	ford_at H1
	post G1 2/1
	play order 2 H1
	play marches 4
	moved '2/1>H1 | | |'
}

@test "one step goes across country if no way leads there, and then the goal is resumed" {
	begin
	road B2 east
	trail B3 east
	post B2 1/1
	play order 1 south
	play marches 4
	moved '| | 1/1>B3 | 1/1>C3'
	expect 'move to=B3' by=country
}

@test "a brigade holds, on the board and off it, until it is told to march" {
	waiting
	put 1/1 A2
	play order all hold
	play marches 2
	added 'turn turn'
	play order 1 march
	play march
	moved '1/1>B2 1/2>A2'
}

@test "a new goal ends a halt" {
	waiting
	play order all hold
	play order 2 bridge
	play march
	moved '2/1>A1'
}

@test "an order that changes the course cancels a step, and the time spent is lost" {
	begin
	woods B1
	post B1 2/1
	play marches 2
	play order 2 G1
	play marches 3
	moved '| | 2/1>C1'
}

@test "a halt cancels a step too" {
	begin
	woods B1
	post B1 2/1
	play marches 2
	play order 2 hold
	play order 2 march
	play marches 3
	moved '| | 2/1>C1'
}

@test "a pace, a tactic or the same goal again cancels nothing" {
	begin
	woods B1
	post B1 2/1
	play marches 2
	play order 2 cautious
	play order 2 skirmish
	play order 2 north ford
	play march
	moved '2/1>C1'
}

@test "before the first turn, the order of march and the entries change for nothing" {
	waiting
	play order 1 next 1/4
	play order 2 south trail
	play order 3 north trail
	play march
	moved '1/4>A2 2/1>A4 3/1>A1'
}

@test "calling a unit forward costs one turn, and one more for every two units passed" {
	waiting
	turn 1
	reads '1 next 1/2' delay=1
	reads '1 next 1/bty' delay=2
	reads '1 next 1/3' delay=2
	reads '1 next 1/4' delay=3
	put 1/1 A2
	reads '1 next 1/4' delay=2
}

@test "that entry is closed for so long, and then the unit comes on first" {
	begin
	road A2 east
	post off 1/1 1/2 1/bty
	turn 1
	play order 1 A2 next 1/bty
	play marches 4
	moved '| | 1/bty>A2 | 1/1>A2'
}

@test "the entry is closed to every brigade, and other entries are not" {
	begin
	road A2 east
	woods A4
	post off 1/1 1/2 2/1 3/1
	play order 2 road
	turn 1
	play order 1 next 1/2
	play march
	moved '3/1>A4'
}

@test "sending a brigade to another entry closes that entry, the longer for units passed" {
	waiting
	turn 1
	reads '3 road' entry=A2 delay=1
	reads '2 south trail' entry=A4 delay=3
	play order 3 road
	play march
	moved '2/1>A1'
}

@test "a brigade that has come on cannot change its entry" {
	waiting
	put 2/1 A1
	denied 1 'come on already' order 2 road
	denied 1 'come on already' order 2 next 2/1
}

@test "an order that cannot be obeyed is refused with the reason" {
	waiting
	denied 1 'no brigade 4' order 4 ford
	denied 1 'no unit 1/7' order 1 next 1/7
	denied 1 'not in brigade 1' order 1 next 2/bty
	denied 1 'next already' order 1 next 1/1
	denied 1 'off the board' order 1 J2
	denied 1 'no way enters the board at A3' order 1 enter A3
	denied 1 'not on the board' order 1 east
	denied 1 'brigades' order 1/2 ford
	denied 1 tabletop order 1/2 at C2
	put 2/1 A1
	denied 1 'off the board' order 2 north
	denied 1 'off the board' order 2 west
}

@test "words that make no order are bad usage" {
	waiting
	denied 2 'whom' order
	denied 2 'what to do' order 1
	denied 2 bridge order 1 brige
	denied 2 'cannot both' order 1 ford bridge
	denied 2 "'ford'" order ford
}

@test "a brigade that is all across takes no goal, and one that has left takes no order" {
	begin
	ford_at H4
	post H4e 3/1
	post off 1/1
	denied 1 'west of the river' order 3 bridge
	put 3/1 formed
	denied 1 'left the board' order 3 hold
}

@test "no order is taken in a walk, or after the verdict" {
	bend -n 1 >game.log
	denied 1 muster order 1 hold
	begin
	add 'end verdict=draw'
	denied 1 ended order 1 hold
}

@test "orders may be said in more words" {
	muster -s 1 >game.log
	contains "$(order send the 3rd brigade by the road <game.log | tail -n 1)" 'brigade=3 entry=A2 goal=bridge'
	contains "$(order third brigade north ford <game.log | tail -n 1)" 'brigade=3 goal=north-ford'
	contains "$(order 2 fall back <game.log | tail -n 1)" 'brigade=2 tactic=withdraw'
	same "$(order everyone cautious <game.log | grep -c '^order .*pace=cautious')" 3
}

# Two fights, in D1 and F2, under rules that have stances.
two_fights() {
	begin
	house 'set stances yes'
	woods D1 F2
	post D1 2/1
	post F2 1/1
	turn 5
	enemy D1 infantry=5
	enemy F2 infantry=5
}

# gives WORDS KEYS VALUES: the orders that are recorded have these values, one after another.
gives() {
	try order "$1"
	same "$(columns "$2" <<<"$new" | xargs)" "$3"
}

@test "a square that is given a stance or a tactic is addressed, and is no goal" {
	two_fights
	for words in 'D1 F2 storm' 'D1 storm F2 storm' 'D1,F2 storm' 'D1 and F2 storm' \
		'D1 storm; F2 storm' D1_storm_F2_storm; do
		gives "$words" 'brigade at stance goal' '2 D1 storm - 1 F2 storm -'
	done
	gives 'D1 withdraw F2 skirmish' 'at tactic goal' 'D1 withdraw - F2 skirmish -'
	gives 'D1 storm F2 withdraw' 'at stance tactic goal' 'D1 storm - - F2 - withdraw -'
	gives '1 D1 storm' 'brigade at stance goal' '1 - storm D1'
	gives '1 bridge D1 storm' 'brigade at stance goal' '1 - - bridge 2 D1 storm -'
	gives 'D1 withdraw to C1' 'at tactic goal' 'D1 withdraw C1'
	gives 'D1 1 storm' 'brigade at stance' '2 D1 storm 1 - storm'
}

@test "words that could be read in two ways are refused, with both spellings" {
	two_fights
	denied 2 "say 'to D1', or put a ';'" order 1 cautious D1 storm
	gives '1 cautious to D1 storm' 'brigade at goal' '1 - D1'
	gives '1 cautious; D1 storm' 'brigade at goal' '1 - - 2 D1 -'
	denied 2 "say 'for 2', or put a ';'" order 1 hold 2 cautious
	gives '1 hold for 2 cautious' 'brigade for pace' '1 2 cautious'
	gives '1 hold 2 hold' 'brigade hold for' '1 yes - 2 yes -'
	gives '1 hold 2 bridge' 'brigade for goal' '1 - - 2 - bridge'
}

@test "a range of brigades takes in those between" {
	waiting
	gives '1-3 hold' brigade '1 2 3'
	denied 2 'numbers that rise' order 3-1 hold
}

@test "an underscore stands for a blank" {
	waiting
	gives 2_hold_3 'brigade for' '2 3'
	gives 1_south_ford_cautious 'goal pace' 'south-ford cautious'
	muster -s 1 --scenario contested >game.log
	same "$(order opening_road-south <game.log)" "$(order opening road-south <game.log)"
}
