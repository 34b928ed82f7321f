#!/usr/bin/env bats
# The muster: the board, the day, and the division.
# shellcheck disable=SC2154 # play and try set new

load helpers
load positions

@test "three brigades of four regiments, with the battery behind the second" {
	same "$(muster | records unit | columns id | xargs)" \
		"$(echo {1,2,3}/{1,2,bty,3,4})"
}

@test "the first brigade takes the road to the bridge, and the others the trails to the fords" {
	same "$(muster | records brigade | columns n entry goal | xargs)" \
		'1 A2 bridge 2 A1 north-ford 3 A4 south-ford'
}

@test "a regiment has d4+6 companies, a battery 4 or 6 guns, and morale is a d6" {
	muster -d 1,1,2,2,1,3,3,4,4,5,1,6,1,6,3,6,1,6,1,6,1,1,1,1,4,1 >game.log
	same "$(records unit <game.log | columns companies guns morale | head -n 6)" \
		"$(printf '%s\n' '7 - green' '8 - green' '- 4 seasoned' '9 - seasoned' '10 - seasoned' \
			'7 - veteran')"
	same "$(records id=2/bty <game.log | columns guns)" 4
	same "$(records id=3/bty <game.log | columns guns)" 6
	same "$(for die in 2 5 6; do muster -d "1,1,1,1,$die"; done | records id=1/bty |
		columns guns | xargs)" '4 6 6'
}

@test "the standard game is 36 turns on a board of 8 by 4" {
	same "$(muster -s 1862 | records game | columns format seed board turns entries)" \
		'3 1862 8x4 36 A2,A1,A4'
}

@test "elsewhere the day is 12 turns and 3 a column, and the road takes the upper middle row" {
	same "$(for board in 3x4 6x5 10x6 24x9; do muster --board "$board"; done | records game |
		columns turns entries | xargs)" '21 A2,A1,A4 30 A2,A1,A5 42 A3,A1,A6 84 A4,A1,A9'
}

@test "a board has 3 to 24 columns and 4 to 9 rows" {
	for board in 2x4 25x4 8x3 8x10 8 wide; do
		refused 2 board muster --board "$board"
	done
}

@test "the road enters by the first of the entries, and a trail makes for the nearer ford" {
	muster --entries A4,A3,A2 >game.log
	same "$(records brigade <game.log | columns entry goal | xargs)" \
		'A4 bridge A3 south-ford A2 north-ford'
	play march
	same "$(records move <<<"$new" | columns to by | xargs)" 'A4 road A3 trail A2 trail'
}

@test "with one entry, all three brigades take the road" {
	same "$(muster --entries A3 | records brigade | columns entry goal | uniq -c | xargs)" \
		'3 A3 bridge'
}

@test "entries are squares of the board's edge, each given once" {
	refused 2 edge muster --entries B2
	refused 2 entries muster --entries A2,A2
	refused 2 A5 muster --entries A2,A5
}

@test "the length of the day can be set" {
	same "$(muster --turns 20 | records game | columns turns)" 20
	refused 2 turns muster --turns 0
}

@test "no ground and no enemy exist until someone looks" {
	muster >game.log
	same "$(columns kind <game.log | sort -u | xargs)" 'brigade game unit'
	play settle_turn
	added ''
}
