#!/usr/bin/env bats
# A walk: the table tools making a game of their own, with one scout and no muster.

load helpers
load positions

# walk_to_river: seven straight stretches of road, and the step to H2.
walk_to_river() {
	bend -n 1 -s 1 -d 4 | bend -d 4 | bend -d 4 | bend -d 4 | bend -d 4 | bend -d 4 | bend -d 4 |
		bend >game.log
}

@test "the scout starts where the road enters, and each bend is the next step along the way" {
	bend -n 1 -d 3 >game.log
	play bend -d 1
	expect bend at=A3 way=road heading=south exits=east
	play bend -d 1
	expect bend at=B3 heading=east exits=north
	play bend -d 5
	expect bend at=B2 heading=north exits=east ruling=no-fork
}

@test "a log of comments alone begins a walk" {
	echo '# a stroll' >game.log
	play bend
	expect bend at=A2 way=road heading=east
}

@test "where the way gives out, he goes east across country" {
	bend -n 1 --trail -d 4 >game.log
	play bend -d 1
	expect bend at=B2 way=trail heading=east picked-up=yes
	play bend -d 1
	play bend -d 1
	expect bend at=C1 exits=north
	play bend
	expect bend at=D1 picked-up=yes
}

@test "a bend with no square stands where the walk has got to" {
	bend -n 3 -d 4,4,4 >game.log
	play bend
	expect bend at=D2
}

@test "contact rolls once, for the newest ground, and knows its field" {
	bend -n 1 -d 3 | bend -d 4 >game.log
	play contact -d 15
	expect contact at=A3 infantry=5
	play contact
	added ''
}

@test "ford and bridge tell contact that it is a crossing" {
	for tool in ford bridge; do
		same "$("$tool" -n 1 -d 1 | contact -d 5,17 | tail -n 1 | columns roll)" 17
	done
	same "$(ford -n 1 -d 4 | contact -d 15 | tail -n 1 | columns infantry)" 5
	same "$(ford -n 1 -d 6 | contact | columns kind)" ford
	same "$(bridge -n 1 -d 4 | contact | columns kind)" bridge
}

@test "followup and tactics roll only where there is an enemy" {
	same "$(bend -n 1 | contact -d 12 | followup | tactics | columns kind | xargs)" 'bend contact'
	same "$(bend -n 1 | contact -d 17 | followup -d 2 | tactics | columns kind | xargs)" \
		'bend contact followup'
	same "$(bend -n 1 | contact -d 17 | followup -d 6 | tactics | columns kind | xargs)" \
		'bend contact followup tactics tactics'
}

@test "a follow-up knows the contact before it, even with no ground" {
	same "$(contact -n 1 -d 16 | followup -d 5 | tail -n 1 | columns infantry guns)" '4 1'
}

@test "a repeat follow-up is rolled at the next step" {
	bend -n 1 -d 4 | contact -d 17 | followup -d 3 >game.log
	play followup
	added ''
	play bend
	play followup
	expect followup at=A2
}

@test "a step that reaches the river is recorded, and makes the bridge due" {
	walk_to_river
	same "$(tail -n 1 game.log | columns kind at)" 'step H2'
	play bend
	added ''
	play ford
	added ''
	play bridge
	expect bridge at=H2
}

@test "where the bridge is absent, the walk goes on to the other square" {
	walk_to_river
	play bridge -d 5
	sitrep --playing game.log
	play bend
	expect step at=H3 by=road
	play bridge -d 5
	expect bridge at=H3 state=standing offset=6
}

@test "the walk is over once its crossing is settled, and bend then only copies" {
	walk_to_river
	play bridge -d 1
	play contact -d 11
	run -3 sitrep --playing game.log
	play bend
	added ''
}

@test "a trail along the north edge ends at a ford" {
	bend -n 1 --trail -d 1 >game.log
	for _ in A1 B1 C1 D1 E1 F1 G1; do play bend -d 4; done
	play bend
	expect step at=H1 by=country
	play ford
	expect ford at=H1
}

@test "a seed given to the first tool rides on its record, and rules the whole walk" {
	same "$(bend -n 1 -s 9 | columns seed)" 9
	same "$(sh "$ROOT/examples/walk.sh" 9)" "$(sh "$ROOT/examples/walk.sh" 9)"
	bend -n 1 -s 9 >game.log
	denied 2 seed contact -s 10
}

@test "rules given to the first tool ride with the walk" {
	printf 'table contact d4\n1-4 Geese. {cavalry=3}\n' >mine.txt
	same "$(bend -r mine.txt </dev/null | contact | tail -n 1 | columns cavalry)" 3
}

@test "a walk has no turns to march or games to play out" {
	bend -n 1 >game.log
	denied 1 muster march
	denied 1 muster playout
}
