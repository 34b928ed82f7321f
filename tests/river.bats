#!/usr/bin/env bats
# The ford and bridge tables, the one bridge, and its fire.
# shellcheck disable=SC2154 # play and try set new

load helpers
load positions

# A regiment finds the bridge at H2 alight.
find_fire() {
	begin
	road G2 east
	turn 1
	enlist 1/1
	put 1/1 G2 H2
	play bridge -d 6
}

@test "every face of the ford table" {
	faces 'offset width clear near far track barred guard' ford <<-END
		1  3 3 3 -     -     -           -    -
		2  3 3 3 -     -     -           -    -
		3  6 3 2 -     -     -           -    -
		4  6 2 - field field to-bridge   -    -
		5  3 3 - open  hill  round-right -    -
		6  3 4 3 -     -     -           guns none
	END
}

@test "every face of the bridge table" {
	faces 'roll state offset width clear near far track guard' bridge <<-END
		1  1 standing 3 3 3 -    -     -      -
		2  2 standing 6 3 2 -    -     -      -
		3  3 standing 3 4 - open ridge splits -
		4  4 absent   - - - -    -     -      none
		5  5 absent   - - - -    -     -      none
		6  6 burning  2 3 3 -    -     -      -
	END
}

@test "with the other square known, a 4 reads as 1 and a 5 as 2" {
	faces 'roll state offset width clear ruling' bridge --other-known <<-END
		1  1 standing 3 3 3 -
		2  2 standing 6 3 2 -
		3  3 standing 3 4 - -
		4  4 standing 3 3 3 other-known
		5  5 standing 6 3 2 other-known
		6  6 burning  2 3 3 -
	END
}

@test "a look-up gives the inches, and says what to roll next" {
	contains "$(ford -q -d 3)" '6"' '3"' '2"' 'contact --crossing'
	contains "$(bridge -q -d 6)" '2"' '3"' '60%' 'contact --crossing'
	contains "$(bridge -q -d 4)" 'bridge --other-known'
	lacks "$(ford -q -d 6)" contact
}

@test "the fords are in the first and last rows, and the bridge in the middle two" {
	while read -r board square tool; do
		begin "$board"
		post "$square" 1/1
		play settle_turn
		same "$(columns kind <<<"$new" | head -n 1)" "$tool"
	done <<-END
		8x4 H1 ford
		8x4 H2 bridge
		8x4 H3 bridge
		8x4 H4 ford
		3x5 C2 bridge
		3x5 C3 bridge
		3x5 C5 ford
		24x9 X4 bridge
		24x9 X5 bridge
		24x9 X9 ford
	END
}

@test "further river rows are plain river, with nothing to roll" {
	begin 6x7
	post F2 1/1
	post F5e 1/2
	play settle_turn
	added ''
	denied 1 'plain river' bridge F6
}

@test "a river square is rolled from whichever bank it is first reached" {
	begin
	bridge_at H3
	post H3e 1/1
	play march
	play ford -d 1
	expect ford at=H4 unit=1/1
}

@test "after a 4 or 5 there is no enemy roll, and a road leads to the other square" {
	for pair in 'H2 H3 4' 'H3 H2 5'; do
		read -r first other die <<<"$pair"
		begin
		post "$first" 1/1
		play bridge -d "$die"
		added bridge
		play contact
		added ''
		play march
		expect move "to=$other" by=road
		play bridge -d 4
		expect bridge "at=$other" state=standing offset=3 ruling=other-known
	done
}

@test "two squares reached in one turn still hold one bridge" {
	begin
	post H2 1/1
	post H3 2/1
	play bridge -d 5,5
	expect at=H2 state=absent
	expect at=H3 state=standing offset=6
}

@test "once the bridge is placed the table is not rolled again" {
	begin
	bridge_at H2
	post H3 1/1
	play settle_turn
	added bridge
	expect bridge at=H3 state=absent roll=- dice=-
	play marches 2
	moved '1/1>H2 | 1/1>H2e'
}

@test "a ford of 6 takes no enemy roll, and the others take one" {
	for die in 1 2 3 4 5 6; do
		begin
		post H1 2/1
		play ford -d "$die"
		play contact
		if [ "$die" -eq 6 ]; then added ''; else added contact; fi
	done
}

@test "ford 4's trail leads toward the centre line" {
	for pair in 'H1 south H2' 'H4 north H3'; do
		read -r ford heading next <<<"$pair"
		begin
		post "$ford" 1/1
		play ford -d 4
		play contact -d 11
		play order 1 "$heading"
		play march
		expect move "to=$next" by=trail
	done
}

@test "ford 4 can still be crossed" {
	begin
	post H1 2/1
	play ford -d 4
	play contact -d 11
	play marches 2
	moved '| 2/1>H1e'
}

@test "with no enemy at a burning bridge, a d10 of 1-6 saves it" {
	find_fire
	play contact -d 11
	denied 1 fight march
	same "$(for die in 1 2 3 4 5 6 7 8 9 10 0; do fight -d "$die" <game.log; done |
		records fire | columns state | uniq -c | xargs)" '6 standing 5 burnt'
}

@test "the fire waits for the enemy roll and the round" {
	find_fire
	play fight
	added ''
	enemy H2 infantry=5
	play fight
	added ''
}

@test "a bridge that is saved keeps its guards, and can be crossed when they are gone" {
	find_fire
	enemy H2 infantry=5
	add 'tactics at=H2 side=attacker tactic=skirmish' 'tactics at=H2 side=defender tactic=skirmish'
	play fight -d 1,6
	added 'fight fire'
	expect fire state=standing
	play march
	moved ''
	play fight H2 won
	play march
	moved '1/1>H2e'
}

@test "when the bridge burns its guards leave, and nobody crosses there" {
	find_fire
	enemy H2 infantry=5
	add 'tactics at=H2 side=attacker tactic=skirmish' 'tactics at=H2 side=defender tactic=skirmish'
	play fight -d 1,7
	expect fire state=burnt
	denied 1 'no enemy' tactics H2
	denied 1 burnt order 1 bridge
	denied 1 burnt order 1 east
}

@test "to withdraw from a burning bridge loses it with no roll" {
	find_fire
	enemy H2 infantry=5
	add 'tactics at=H2 side=attacker tactic=withdraw' 'tactics at=H2 side=defender tactic=skirmish'
	play fight
	expect fire state=burnt roll=- ruling=not-attacked
	moved '1/1>G2'
}

@test "a withdrawal somewhere else does not lose the bridge" {
	find_fire
	play contact -d 11
	woods C1
	post C1 2/1
	enemy C1 infantry=5
	add 'tactics at=C1 side=attacker tactic=withdraw' 'tactics at=C1 side=defender tactic=skirmish'
	play fight -d 1
	expect fire state=standing
}

@test "a river square is rolled once, by its own table" {
	begin
	ford_at H1
	denied 1 already ford H1
	denied 1 bridge ford H2
	denied 1 ford bridge H4
	denied 1 bend ford C2
}
