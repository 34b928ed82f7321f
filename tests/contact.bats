#!/usr/bin/env bats
# The contact table, and where the enemy appears.
# shellcheck disable=SC2154 # play and try set new

load helpers
load positions

# find_woods SQUARE UNIT: the unit is the first to see a square of woods.
find_woods() {
	put "$2" "$1"
	add "bend at=$1 way=trail heading=east exits=none unit=$2"
}

@test "1-12 is no enemy" {
	same "$(seq 12 | contact | columns enemy infantry cavalry guns range | uniq -c | xargs)" \
		'12 none - - - -'
}

@test "every face from 13 to 20" {
	faces 'enemy infantry cavalry guns range ambush' contact <<-END
		13  - - 1 - 3 -
		14  - - 1 - 3 -
		15  - 3 - - 4 -
		16  - 4 - 1 6 -
		17  - 5 - - 5 -
		18  - 2 - - 0 lead
		19  - 5 - - - column
		20  - 5 - - - column
	END
}

@test "a field adds two companies to a 15, and to nothing else" {
	same "$(seq 12 20 | contact --field | columns infantry | xargs)" '- - - 5 4 5 2 5 5'
}

@test "at a crossing 1-10 is rolled again, and 11 and 12 stand" {
	faces 'roll enemy dice' contact --crossing <<-END
		1,2,3,4,5,17   17 -    d20=1,d20=2,d20=3,d20=4,d20=5,d20=17
		6,7,8,9,10,11  11 none d20=6,d20=7,d20=8,d20=9,d20=10,d20=11
		12             12 none d20=12
		13             13 -    d20=13
	END
}

@test "a look-up gives the range, and says what to roll next" {
	contains "$(contact -q -d 16)" '6"' followup
	lacks "$(contact -q -d 12)" followup
}

@test "a field is near only in the same square" {
	begin
	trail C2 east field=left
	trail D2 east hill=left
	ford_at H1 near=field far=field
	for square in C2 D2 H1; do unscouted "$square"; done
	play contact -d 15,15,15
	expect at=C2 infantry=5
	expect at=D2 infantry=3
	expect at=H1 infantry=5
}

@test "a log shows that a ford or the bridge is a crossing" {
	begin
	add 'ford at=H1 offset=3 width=3' 'bridge at=H2 state=standing offset=3 width=3'
	play contact -d 10,17,1,12
	expect at=H1 roll=17
	expect at=H2 roll=12
}

@test "a square has one roll, when it is first seen" {
	begin
	denied 1 'bend C2' contact C2
	woods C2
	add 'bend at=C2 way=road heading=east exits=east'
	play contact
	added ''
	denied 1 C2 contact C2
}

@test "the defenders of a crossing stand on the far bank, and hold it" {
	begin
	post H1 2/1
	play ford -d 1
	play contact -d 17
	contains "$(sitrep game.log | grep companies | tail -n 1)" H1e 'holds the crossing'
}

@test "on 19-20 the attackers appear at the next unit of that brigade on the board" {
	begin
	woods A2 B2
	enlist 1/1
	post off 1/2
	post B2 1/bty 2/1
	post A2 1/3
	find_woods C2 1/1
	play contact -d 19
	expect contact at=C2 against=1/bty where=B2
	play followup -d 6
	expect followup at=B2
	play tactics
	expect side=attacker at=B2
}

@test "with no next unit on the board they fall on the finder" {
	begin
	woods B2
	post off 1/1 1/2
	post B2 2/1
	find_woods C2 1/1
	play contact -d 20
	expect contact against=1/1 where=C2 ruling=no-next-unit
}

@test "they appear on that unit's bank, and hold no crossing" {
	for place in H3 H3e; do
		begin
		bridge_at H3
		post H4e 1/1
		post "$place" 1/2
		play ford -d 1
		play contact -d 19
		expect contact at=H4 "where=$place"
		add 'followup at=H3'
		play tactics -d 3,3
		expect side=defender table=1
		play fight
		lacks "$new" river:
	done
}

@test "attackers who fall on the finder of a crossing do not hold it either" {
	begin
	post H1 2/1
	play ford -d 1
	play contact -d 19
	expect contact where=H1
	lacks "$(sitrep game.log)" H1e 'holds the crossing'
}

@test "enemy in one square are one force, and newcomers bring their surprise" {
	begin
	woods B2
	enlist 1/1
	post B2 1/2
	enemy B2 infantry=3
	add 'fight at=B2'
	turn 2
	find_woods C2 1/1
	play contact -d 19
	play followup -d 6
	play tactics -d 3,3
	play fight
	expect fight at=B2 theirs=8 modifiers=surprise:-2
}

@test "guards who join a force at a crossing hold it, and do not spoil its surprise" {
	begin
	bridge_at H3
	ford_at H4
	post H3 1/1
	sighted H4 infantry=5 ambush=column where=H3
	sighted H3 infantry=3
	play followup -d 6
	play tactics -d 3,1
	expect side=defender table=4
	play fight
	expect fight theirs=8 modifiers=tactics:+1,river:-2,surprise:-2
}

@test "a thrown die that is rolled again is accounted for" {
	run contact -n 1 --crossing -d 4 -s 1
	face=${output#*roll=}
	contains "$output" "another die after your 4, and ${face%% *} stands."
	lacks "$(contact -n 1 --crossing -d 4,17)" 'rolled again'
}
