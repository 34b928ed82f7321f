#!/usr/bin/env bats
# Time and traffic: coming on, how long a step takes, and who may pass.
# shellcheck disable=SC2154 # play and try set new

load helpers
load positions

# step_takes TURNS UNIT FROM TO: left to itself, the unit finishes that step in that turn.
step_takes() {
	cp game.log ground.log
	post "$3" "$2"
	play marches "$1"
	local waits='| | | | '
	moved "${waits:0:2*$1-2}$2>$4"
	mv ground.log game.log
}

@test "turns are of 20 minutes from 06:00" {
	begin
	post off 1/1
	play order 1 hold
	play marches 4
	same "$(columns n time <<<"$new" | xargs)" '1 06:00 2 06:20 3 06:40 4 07:00'
	turn 35
	play march
	expect turn n=36 time=17:40
}

@test "the heads of all columns come on first, in the order of the brigades" {
	muster >game.log
	play march
	moved '1/1>A2 2/1>A1 3/1>A4'
}

@test "an entry passes one unit a turn, in order of march, even by road" {
	begin
	road A2 east
	post off 1/1 1/2 1/bty 1/3
	play order 1 A2
	play marches 4
	moved '1/1>A2 | 1/2>A2 | 1/bty>A2 | 1/3>A2'
}

@test "brigades that share an entry come on in number order" {
	begin
	road A2 east
	post off 1/1 1/2 2/1
	play order 2 enter A2
	play order all A2
	play marches 3
	moved '1/1>A2 | 1/2>A2 | 2/1>A2'
}

@test "guns take two turns to come on by a trail, and hold up those behind" {
	begin
	add 'bend at=A1 way=trail heading=east exits=none' 'contact at=A1 enemy=none'
	post off 2/bty 2/1
	play order 2 A1
	play marches 3
	moved '| 2/bty>A1 | 2/1>A1'
}

@test "a step by road takes one turn" {
	begin
	road B2 east
	step_takes 1 1/1 B2 C2
	step_takes 1 1/bty B2 C2
}

@test "a step by trail takes one turn, and two for guns" {
	begin
	trail B1 east
	step_takes 1 2/1 B1 C1
	step_takes 2 2/bty B1 C1
}

@test "a step across country takes three turns, and four for guns" {
	begin
	woods B1
	step_takes 3 2/1 B1 C1
	step_takes 4 2/bty B1 C1
}

@test "the bridge takes one turn, and a ford two" {
	begin
	bridge_at H2
	ford_at H1
	step_takes 1 1/1 H2 H2e
	step_takes 1 1/bty H2 H2e
	step_takes 2 2/1 H1 H1e
	step_takes 2 2/bty H1 H1e
}

@test "a way serves both directions" {
	begin
	trail B1 east
	woods C1
	add 'order brigade=2 goal=B1'
	step_takes 1 2/1 C1 B1
}

@test "an edge of road passes two units a turn" {
	begin
	road B2 east
	road C2 east
	post B2 1/1 1/2 1/bty 1/3 1/4
	play order 1 C2
	play marches 3
	moved '1/1>C2 1/2>C2 | 1/bty>C2 1/3>C2 | 1/4>C2'
}

@test "an edge of trail passes one, whatever the brigade" {
	begin
	trail B2 east
	add 'bend at=C2 way=trail heading=east exits=none' 'contact at=C2 enemy=none'
	post B2 3/1 1/1 1/2
	play order all C2
	play marches 3
	moved '1/1>C2 | 1/2>C2 | 3/1>C2'
}

@test "units that set out together across country finish one a turn" {
	begin
	woods B2 C2
	post B2 1/1 2/1
	play order all C2
	play marches 4
	moved '| | 1/1>C2 | 2/1>C2'
}

@test "each direction of an edge is counted by itself" {
	begin
	trail B2 south
	trail B3 north
	post B2 1/1
	post B3 2/1
	play order 1 B3
	play order 2 B2
	play march
	moved '1/1>B3 2/1>B2'
}

@test "the bridge passes one unit a turn" {
	begin
	bridge_at H3
	ford_at H4
	post H3 1/1 2/1
	play order 2 bridge
	play marches 2
	moved '1/1>H3e | 1/1>H4e 2/1>H3e'
}

@test "a brigade crosses in its order of march, guns and all" {
	begin
	bridge_at H3
	ford_at H4
	post H3 1/1 1/2 1/bty 1/3 1/4
	play marches 5
	same "$(sed -n 's/^move unit=\([^ ]*\) .*by=bridge.*/\1/p' game.log | xargs)" '1/1 1/2 1/bty 1/3 1/4'
}

@test "a ford passes one unit a turn" {
	begin
	ford_at H4
	post H4 2/1 3/1
	play order 2 south ford
	play marches 3
	moved '| 2/1>H4e | 2/1>formed 3/1>H4e'
}

@test "the far road passes two, and its traffic is not the near bank's" {
	begin
	add 'bridge at=H2 state=absent'
	bridge_at H3
	post H2 1/1 1/2
	post H2e 2/1 2/2 2/3
	play march
	moved '1/1>H3 1/2>H3 2/1>H3e 2/2>H3e'
}

@test "once across, units march south, through unknown squares too, and are formed" {
	begin 8x5
	ford_at H1
	add 'bridge at=H2 state=absent'
	bridge_at H3
	post H1e 2/bty
	play marches 4
	moved '2/bty>H2e | 2/bty>H3e | 2/bty>H4e | 2/bty>H5e'
	play ford -d 6
	play march
	moved '2/bty>formed'
}

@test "units that are across come back if they are sent to a square, but not for another crossing" {
	begin
	bridge_at H2
	woods G2
	post H2e 1/1
	post G2 1/2
	play order 1 G2
	try march
	moved '1/1>H2'
	play order 1 north ford
	try march
	moved '1/1>H3e'
}

@test "units may enter a square that holds enemy, but none leaves it" {
	begin
	road B2 east
	road C2 east
	post C2 1/1
	post B2 1/2
	enemy C2 infantry=5
	add 'fight at=C2'
	play march
	moved '1/2>C2'
}

@test "nobody crosses the river, or leaves by the far road, in a square that holds enemy" {
	begin
	bridge_at H2
	post H2 1/1
	post H2e 2/1
	enemy H2 infantry=5
	add 'fight at=H2'
	play march
	added turn
}

@test "enemy in its square cancels a unit's step, and the time spent is lost" {
	begin
	woods B1
	post B1 2/1
	play marches 2
	enemy B1 infantry=5
	play fight B1 won
	play marches 3
	moved '| | 2/1>C1'
}

@test "enemy in the square ahead does not cancel a step" {
	begin
	woods B1 C1
	post B1 2/1
	play order 2 C1
	play marches 2
	enemy C1 infantry=5
	play march
	moved '2/1>C1'
}

@test "the enemy does not move, and left alone he stays" {
	begin
	woods B2 C2
	post B2 1/1
	enemy C2 infantry=5
	play order 1 B2
	play marches 9
	added 'turn turn turn turn turn turn turn turn turn'
	play tactics C2
	expect side=defender at=C2
}

@test "no turn begins while something is due, and the square and tool are named" {
	begin
	post off 1/1
	play march
	denied 1 'A2; run bend' march
	play bend
	denied 1 'A2; run contact' march
	play contact -d 17
	denied 1 'A2; run followup' march
	play followup -d 6
	denied 1 'A2; run tactics' march
	play tactics
	denied 1 'A2; run fight' march
	post H1 2/1
	denied 1 'H1; run ford' march
}
