#!/usr/bin/env bats
# Where units go: who leads, the quickest route, following, and finding a crossing.
# shellcheck disable=SC2154 # play and try set new

load helpers
load positions

# heads_for UNIT PLACE: next turn the unit moves there, or sets out for it.
heads_for() {
	try march
	same "$(records "unit=$1" <<<"$new" | columns to)" "$2"
}

@test "a brigade's first unspent regiment leads, and moves first" {
	begin
	road B2 east
	post B2 1/bty 1/1 1/2
	add 'loss unit=1/1 lost=4 spent=yes'
	play march
	moved '1/2>C2'
}

@test "failing that its first regiment leads, and then its battery" {
	begin
	road B2 east
	post B2 1/bty 1/1 1/2
	post off 2/1
	add 'loss unit=1/2 lost=4 spent=yes' 'loss unit=1/1 lost=4 spent=yes'
	heads_for 1/2 C2
	heads_for 1/bty ''
	add 'loss unit=1/1 lost=4' 'loss unit=1/2 lost=4'
	heads_for 1/bty C2
}

@test "a leader bound for the bridge follows the road, though a trail is quicker" {
	begin
	road F2 north,east
	post F2 1/1
	heads_for 1/1 F1
	play order 1 H2
	heads_for 1/1 G2
}

@test "a leader goes round by a trail when that is quicker than across country" {
	begin
	trail F2 south
	post F2 1/1
	play order 1 G3
	heads_for 1/1 F3
}

@test "unknown ground is guessed to have a way that leads on, and none that leads aside" {
	begin
	trail F1 south
	post F1 2/1
	# To H1: east is 3 + 1, and south is 1 + 1 + 1 + 3.
	heads_for 2/1 G1
	# To H2: east is 3 + 1 + 3, and south is 1 + 1 + 1.
	play order 2 H2
	heads_for 2/1 F2
}

@test "guns choose a route by their own times" {
	begin
	trail B2 south
	trail B3 east
	trail C3 north
	woods C2
	post B2 1/1 2/bty
	play order all C2
	# Round is 3 against 3 for a regiment, and 6 against 4 for guns.
	heads_for 1/1 B3
	heads_for 2/bty C2
}

@test "a tie goes to the quicker first step, and then east, south, north, west" {
	begin
	woods B1 B2 B3 C1 C2 C3 D1 D2 D3
	post C2 1/1
	for pair in 'D3 D2' 'D1 D2' 'B3 C3' 'B1 C1'; do
		play order 1 "${pair% *}"
		heads_for 1/1 "${pair#* }"
	done
	play order 1 D3
	# By C3 is 1 + 3, and by D2 is 3 + 1.
	add 'bend at=C2 way=trail heading=east picked-up=yes exits=south'
	add 'bend at=D2 way=trail heading=east picked-up=yes exits=south'
	heads_for 1/1 C3
}

@test "a trail that runs off the board is not followed" {
	begin
	trail C1 north
	post C1 2/1
	heads_for 2/1 D1
}

@test "a bridge not yet found is sought in the nearer unknown bridge square" {
	begin
	ford_at H4
	woods G3
	post G3 1/1
	heads_for 1/1 H3
	begin
	woods G2
	post G2 1/1
	heads_for 1/1 H2
	add 'bridge at=H2 state=absent'
	add 'bend at=G2 way=trail heading=east picked-up=yes exits=south'
	heads_for 1/1 G3
}

@test "a route keeps to the near bank" {
	begin
	ford_at H1
	post H1 3/1
	heads_for 3/1 H2
}

@test "the others make for the square that the leader left, while his own is not yet rolled" {
	begin
	road A2 east
	road B2 east
	post B2 1/1 1/2
	post A2 1/3
	play march
	moved '1/1>C2 1/3>B2'
}

@test "the others take the quickest known route, and enter no unknown square" {
	begin
	trail B2 east,south
	trail B3 east
	woods C3 D3 D2
	post D2 1/1
	post B2 1/2
	play order 1 D2
	heads_for 1/2 B3
}

@test "the others keep to their leader's tracks, though a trail would be quicker" {
	begin
	trail B2 south
	trail B3 east
	trail C3 north
	woods C2
	post B2 1/1 1/2
	add 'move unit=1/1 from=B2 to=C2 by=country'
	house 'set time-country 4'
	play order 1 C2
	heads_for 1/2 C2
}

@test "a unit that is ahead of its leader waits to be overtaken" {
	begin
	road B2 east
	road C2 east
	road D2 east
	post B2 1/1 1/2
	put 1/1 C2 D2
	add 'loss unit=1/1 lost=4 spent=yes'
	play march
	moved '1/2>C2'
}

@test "a unit with no known route to its leader explores" {
	begin
	trail B2 east
	woods D2
	post D2 1/1
	post B2 1/2
	play order 1 D2
	heads_for 1/2 C2
}

@test "once a unit has crossed at the goal, the rest make for that crossing by known ground" {
	begin
	trail G1 south
	ford_at H1
	enlist 2/1
	post G1 2/2
	put 2/1 H1 H1e
	heads_for 2/2 H1
}

@test "a battery barred from its ford goes to a bridge that is known, though the way there is not" {
	begin
	ford_at H4 barred=guns
	bridge_at H2
	post H4 3/1 3/bty
	heads_for 3/bty H3
}

@test "of two known crossings, it goes to the one that has no enemy" {
	begin
	ford_at H4 barred=guns
	ford_at H1
	bridge_at H3
	woods G4 G3 G2 G1
	enemy H3 infantry=40
	post H4 3/1
	post G1 3/bty
	add 'bend at=G1 way=road heading=east picked-up=yes exits=south'
	add 'bend at=G2 way=road heading=east picked-up=yes exits=south'
	add 'bend at=G3 way=road heading=east picked-up=yes exits=east'
	# The bridge is three turns off by road, and the north ford four across country.
	heads_for 3/bty H1
}

@test "it does not follow its leader's tracks to a ford that it cannot use" {
	begin
	trail G1 east
	ford_at H1 barred=guns
	bridge_at H2
	trail G2 east
	add 'bend at=G1 way=trail heading=east picked-up=yes exits=south'
	post G1 2/1 2/bty
	post off 1/1 1/2
	play order 2 exit
	add 'move unit=2/1 from=G1 to=H1 by=trail' 'move unit=2/1 from=H1 to=H1e by=ford'
	put 2/1 formed
	heads_for 2/bty G2
}

@test "with none known it waits while another column looks, and otherwise looks for itself" {
	begin
	ford_at H4 barred=guns
	post H4 3/1 3/bty
	post off 1/1
	heads_for 3/bty ''
	play order 1 hold
	heads_for 3/bty H3
}

@test "a burnt bridge and a second rough ford are no use to a barred battery" {
	begin
	ford_at H1 barred=guns
	bridge_at H2 burnt
	add 'bridge at=H3 state=absent'
	ford_at H4 barred=guns
	post H4 3/bty
	play march
	added turn
}

@test "a brigade whose bridge is burnt makes for the ford that it can reach sooner" {
	for pair in 'H2 north-ford' 'H3 south-ford'; do
		begin
		bridge_at "${pair% *}" burnt
		post "${pair% *}" 1/1
		play march
		expect order brigade=1 "goal=${pair#* }" ruling=bridge-burnt
	done
}

@test "a strong guard makes that ford seem further" {
	begin
	bridge_at H2 burnt
	ford_at H1
	enemy H1 infantry=40
	post H2 1/1
	play march
	# The north ford is 3 turns off, and 5 more for its guard. The south ford is 6.
	expect order goal=south-ford
}

@test "on a tie it makes for the south ford" {
	begin 8x5
	bridge_at H3 burnt
	post H3 1/1
	play march
	expect order goal=south-ford
}

@test "a brigade bound for a ford is not turned by a burnt bridge" {
	begin
	bridge_at H3 burnt
	post H3 2/1
	play march
	added 'turn setout'
	expect setout to=H2
}

@test "at a cautious pace a leader spends one turn seizing a hill" {
	begin
	road B2 east hill=left
	post B2 1/1
	heads_for 1/1 C2
	play order 1 cautious
	play marches 2
	expect seize at=B2 unit=1/1
	moved '| 1/1>C2'
}

@test "no turn is spent on flat ground, a hill already seized, or a hill at the river" {
	begin
	road B2 east field=left
	trail B1 east hill=left
	ford_at H4 near=open far=hill
	add 'seize at=B1'
	post B2 1/1
	post B1 2/1
	post H4 3/1
	play order all cautious
	play march
	added 'turn move move setout'
}

@test "a hill is not seized by a follower, nor with the enemy on it" {
	begin
	road B2 east hill=left
	road C2 east hill=left
	post C2 1/1
	post B2 1/2
	enemy C2 infantry=5
	add 'fight at=C2'
	play order 1 cautious
	play march
	added 'turn move'
}
