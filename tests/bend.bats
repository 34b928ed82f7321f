#!/usr/bin/env bats
# The bend table, and the rulings on forks, the road, and ways that meet.

load helpers
load positions

# arrive FROM TO BY [UNIT]: a unit takes a step, and its ground falls due.
arrive() {
	post "$1" "${4:-1/1}"
	add "move unit=${4:-1/1} to=$2 by=$3"
}

# road_bends BOARD: each line is a square, a heading, dice, and then the exits and the ruling.
road_bends() {
	local square heading dice exits ruling
	while read -r square heading dice exits ruling; do
		begin "$1"
		play bend "$square" --road --heading "$heading" -d "$dice"
		expect bend "at=$square" "roll=${dice%%,*}" "exits=$exits" "ruling=$ruling"
	done
}

@test "heading east, either way turns by the table, and dice fall as terrain, turn, scenery" {
	for way in road trail; do
		faces 'way heading roll exits field hill' bend "--$way" <<-END
			1,1    $way east 1 north       left  -
			1,6    $way east 1 north       right -
			2,1,6  $way east 2 north       right -
			2,6,1  $way east 2 south       left  -
			3,1    $way east 3 south       -     left
			3,6    $way east 3 south       -     right
			5      $way east 5 east,centre -     fork
			6,1,6  $way east 6 north       -     right
			6,6,1  $way east 6 south       -     left
		END
	done
}

@test "heading north or south, either way turns east, with no die for the turn" {
	for way in road trail; do
		for heading in north south; do
			faces 'heading exits field hill' bend "--$way" --heading "$heading" <<-END
				1,1  $heading east        left  -
				2,6  $heading east        right -
				3,1  $heading east        -     left
				5    $heading east,centre -     fork
				6,6  $heading east        -     right
			END
		done
	done
}

@test "on a 4 the road runs east between fields, and a trail ends in one" {
	for heading in east north south; do
		faces 'exits field hill' bend --road --heading "$heading" <<<'4 east both -'
		faces 'exits field hill' bend --trail --heading "$heading" <<<'4 none end -'
	done
}

@test "left is 1-3 and right is 4-6, for the turn and for the scenery" {
	faces 'exits field' bend <<-END
		2,1,1 north left
		2,2,2 north left
		2,3,3 north left
		2,4,4 south right
		2,5,5 south right
		2,6,6 south right
	END
}

@test "by hand the way is the road, heading east" {
	faces 'way heading at' bend <<<'4 road east -'
}

@test "a fork branches toward the centre line" {
	road_bends 8x4 <<-END
		C1 east  5 east,south -
		C2 east  5 east,south -
		C3 east  5 east,north -
		C4 east  5 east,north -
		C2 south 5 east,south -
		C3 north 5 east,north -
	END
	road_bends 8x7 <<-END
		C3 east 5 east,south -
		C4 east 5 east,north -
	END
}

@test "a fork has no branch back by the edge that it came in by, but keeps its hill" {
	road_bends 8x4 <<-END
		C2 north 5 east no-fork
		C3 south 5 east no-fork
	END
	expect bend hill=fork
}

@test "at a fork in the road the east branch is road and the other a trail" {
	begin 8x4 tabletop=yes
	play bend A2 -d 5
	play bend B2 -d 4
	expect bend way=road heading=east
	play bend A3 -d 4
	expect bend way=trail heading=south
}

@test "a road that would leave the board goes east instead" {
	road_bends 8x4 <<-END
		C1 east 1   east  road-on-board
		C1 east 2,1 east  road-on-board
		C1 east 2,6 south -
		C4 east 3   east  road-on-board
		C4 east 6,6 east  road-on-board
		C4 east 1   north -
		F2 east 1   north -
	END
}

@test "a trail may run off the board, even in the last column" {
	for square in C1 G1; do
		begin
		play bend "$square" --trail --heading east -d 1
		expect bend exits=north ruling=-
	done
}

@test "in the last column a road outside the bridge rows turns toward them" {
	road_bends 8x4 <<-END
		G1 east 1 south      road-to-bridge
		G1 east 3 south      -
		G1 east 4 south      road-to-bridge
		G1 east 5 south,east road-to-bridge
		G4 east 1 north      -
		G4 east 3 north      road-to-bridge
		G4 east 5 north,east road-to-bridge
	END
	road_bends 5x9 <<-END
		D3 south 1 south road-to-bridge
		D6 north 4 north road-to-bridge
		D4 south 1 east  -
	END
}

@test "in the last column a road that would turn out of the bridge rows goes east" {
	road_bends 8x4 <<-END
		G2 east 1 east       road-to-bridge
		G2 east 3 south      -
		G2 east 5 east,south -
		G3 east 1 north      -
		G3 east 3 east       road-to-bridge
	END
}

@test "a way that reaches unknown ground bends there with its own kind and heading" {
	begin
	trail C2 south
	arrive C2 C3 trail
	play bend -d 1,1
	expect bend at=C3 way=trail heading=south exits=east unit=1/1 picked-up=-
}

@test "troops who come across country, from any side, pick up a trail heading east" {
	for from in B2 C1 C3 D2; do
		begin
		woods "$from"
		arrive "$from" C2 country
		play bend -d 3,1
		expect bend at=C2 way=trail heading=east exits=south picked-up=yes
	done
}

@test "a trail that is picked up starts in mid-square, and is no way back" {
	begin
	woods B2
	arrive B2 C2 country
	play bend -d 4
	play contact -d 1
	play order 1 west
	play march
	expect setout to=B2 by=country
}

@test "entering a known square across country rolls nothing" {
	begin
	woods B2 C2
	arrive B2 C2 country
	play settle_turn
	added ''
}

@test "a trail that enters a known square by a new edge joins it on 1-3" {
	for die in 1 2 3; do
		begin
		trail C1 south
		trail C2 east
		arrive C1 C2 trail
		play bend -d "$die"
		added meet
		expect meet at=C2 heading=south result=joins
	done
}

@test "on 4-6 it runs alongside and rolls its own bend, but no second enemy" {
	for die in 4 5 6; do
		begin
		trail C1 south
		trail C2 east
		arrive C1 C2 trail
		play bend -d "$die,3,1"
		added 'meet bend'
		expect meet result=alongside
		expect bend way=trail heading=south exits=east hill=left
	done
	play contact
	added ''
}

@test "any unit that takes the trail makes the meeting roll, and only the first" {
	begin
	trail C1 south
	trail C2 east
	post C2 1/1
	arrive C1 C2 trail 1/bty
	play bend -d 1
	expect meet unit=1/bty
	arrive C1 C2 trail 1/2
	play bend
	added ''
}

@test "a way bends once in a square" {
	begin
	road B2 east
	arrive B2 C2 road
	play bend -d 4
	arrive B2 C2 road 1/2
	play bend
	added ''
}

@test "the road rolls its own bend, with no meeting, even by an edge that a trail has drawn" {
	begin
	road C1 south
	trail C2 north
	arrive C1 C2 road
	play bend -d 4
	added bend
	expect bend at=C2 way=road heading=south exits=east
}

@test "a trail rolls nothing at an edge that the square beyond has drawn" {
	begin
	woods C1
	trail C2 north
	arrive C1 C2 trail
	play bend
	added ''
}

@test "units that reach a square in one turn are settled in moving order" {
	begin
	trail C1 south
	trail C3 north
	arrive C3 C2 trail 2/1
	arrive C1 C2 trail 3/1
	play bend -d 4,1
	added 'bend meet'
	expect bend unit=2/1 heading=north
	expect meet unit=3/1 heading=south
}

@test "new terrain is added to what a square holds" {
	begin
	trail C1 south
	trail C2 south hill=left
	woods C3
	arrive C1 C2 trail
	play bend -d 4,4
	play order 1 C3 cautious
	play marches 2
	expect seize at=C2
	moved '| 1/1>C3'
}

@test "river squares do not use the bend table" {
	begin
	road G2 east
	arrive G2 H2 road
	play bend
	added ''
	denied 1 bridge bend H2
	denied 1 ford bend H1
}
