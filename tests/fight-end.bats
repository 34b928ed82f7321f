#!/usr/bin/env bats
# How a fight ends: breaking, retiring, withdrawing, and results from the table top.

load helpers
load positions

# face_off FIELD...: a regiment of 8 has come from B2 to this enemy in C2.
face_off() {
	begin
	trail B2 east
	woods C2
	post B2 1/1
	put 1/1 C2
	enemy C2 "$@"
}

# round SQUARE OURS THEIRS [DIE]
round() {
	add "tactics at=$1 side=attacker tactic=$2" "tactics at=$1 side=defender tactic=$3"
	play fight ${4:+-d "$4"}
}

# rounds_pass SQUARE COUNT: rounds in which nobody is hurt.
rounds_pass() {
	local n
	for n in $(seq "$2"); do
		add "fight at=$1" "turn n=$n time=06:00"
	done
}

@test "he breaks at half his strength, and not before" {
	face_off infantry=5
	round C2 skirmish skirmish 7
	expect fight enemy-lost=2 enemy=-
	face_off infantry=4
	round C2 skirmish skirmish 7
	expect fight enemy-lost=2 enemy=broke
	denied 1 'no enemy' tactics C2
}

@test "the half is of all that has arrived" {
	for pair in '3 broke' '4 -'; do
		face_off infantry=5
		add 'fight at=C2 enemy-lost=2' 'turn n=2 time=06:20' "followup at=C2 infantry=${pair% *}"
		round C2 skirmish skirmish 7
		expect fight enemy-lost=2 "enemy=${pair#* }"
	done
}

@test "he loses no more than he has" {
	face_off cavalry=1
	round C2 skirmish skirmish 7
	expect fight enemy-lost=1 enemy=destroyed
}

@test "he retires after five rounds" {
	face_off infantry=8
	rounds_pass C2 3
	round C2 skirmish skirmish 2
	expect fight enemy=-
	turn 5
	round C2 skirmish skirmish 2
	expect fight enemy=retired
}

@test "holding a crossing, he retires after eight" {
	begin
	ford_at H1
	post H1 2/1
	enemy H1 infantry=8
	rounds_pass H1 6
	round H1 skirmish skirmish 4
	expect fight enemy=-
	turn 8
	round H1 skirmish skirmish 4
	expect fight enemy=retired
}

@test "turns in which he is left alone are not rounds" {
	face_off infantry=8
	turn 9
	round C2 skirmish skirmish 2
	expect fight enemy=-
}

@test "if he chose to withdraw, he leaves the board after the round" {
	face_off infantry=8
	round C2 attack-en-echelon withdraw 4
	expect fight lost=1 enemy-lost=1 enemy=withdrew
	denied 1 'no enemy' tactics C2
}

@test "if we chose to withdraw, each unit returns to the place that it came from" {
	face_off infantry=8
	woods C1
	post C1 2/1
	put 2/1 C2
	round C2 withdraw attack-en-echelon 3
	expect fight lost=1 withdraws=yes
	moved '1/1>B2 2/1>C1'
}

@test "a withdrawal takes no time, heeds no limit on an edge, and rolls no ground" {
	begin
	woods C1
	trail C2 north
	post C1 1/1 1/2 1/bty
	for unit in 1/1 1/2 1/bty; do put "$unit" C2; done
	enemy C2 infantry=8
	round C2 withdraw skirmish
	moved '1/1>C1 1/2>C1 1/bty>C1'
	play settle_turn
	added ''
}

@test "both sides may withdraw at once" {
	face_off infantry=8
	round C2 withdraw withdraw
	expect fight combat=none enemy=withdrew
	moved '1/1>B2'
}

@test "a unit that has just come on withdraws to wait at its entry, and comes on again" {
	begin
	road A2 east
	enlist 1/1
	add 'move unit=1/1 to=A2 by=road'
	enemy A2 infantry=8
	round A2 withdraw skirmish
	moved '1/1>off'
	play march
	moved '1/1>A2'
}

@test "a unit stays if the place that it came from holds enemy" {
	face_off infantry=8
	enemy B2 infantry=1
	round C2 withdraw skirmish
	added fight
}

@test "a unit stays if that place lies across the river, but may go back up the far road" {
	begin
	bridge_at H3
	ford_at H4
	post H4 3/1
	post H3e 1/1
	put 3/1 H4e
	put 1/1 H4e
	enemy H4 infantry=8
	round H4 withdraw skirmish
	moved '1/1>H3e'
}

@test "a fight won on the table drives him off, with our losses and then his" {
	face_off infantry=8
	play fight C2 won 1 3
	expect fight at=C2 unit=1/1 lost=1 enemy-lost=3 recorded=yes roll=-
	denied 1 'no enemy' tactics C2
	contains "$(sitrep game.log)" '7 of  8'
}

@test "a fight held on the table is that turn's round, and both sides stay" {
	face_off infantry=8
	play fight C2 held 2 1
	play settle_turn
	added ''
	play march
	round C2 skirmish skirmish 5
	expect fight ours=6 theirs=7
}

@test "a fight lost on the table sends us back" {
	face_off infantry=8
	play fight C2 lost 4
	expect fight lost=4 spent=yes enemy=-
	moved '1/1>B2'
}

@test "losses may be given unit by unit" {
	face_off infantry=8
	post C2 1/2 1/bty
	play fight C2 held 1/2=4 1/bty=1 enemy=2
	expect fight unit=1/2 lost=4 spent=yes enemy-lost=2
	expect loss unit=1/bty lost=1
}

@test "a result that cannot be is refused" {
	face_off infantry=5
	post B2 1/2
	denied 1 'cannot lose 9' fight C2 held 9
	denied 1 'cannot lose 6' fight C2 held 0 6
	denied 1 'not in C2' fight C2 held 1/2=1
	denied 1 'no unit 1/3' fight C2 held 1/3=1
	denied 1 'no enemy in B2' fight B2 won
	denied 2 won fight C2 wno
	denied 2 won fight C2 1 3
	denied 2 'one outcome' fight C2 won lost
	denied 2 'not a loss' fight C2 won 1 2 3
}

@test "a result is not taken while the follow-up is still due" {
	begin
	woods C2
	post C2 1/1
	sighted C2 infantry=5
	denied 1 followup fight C2 won
}
