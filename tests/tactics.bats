#!/usr/bin/env bats
# The ten tactics tables, the choice among them, and the matrix.
# shellcheck disable=SC2154 # play and try set new

load helpers
load positions

abbreviate() {
	sed 's/skirmish/Sk/; s/attack-en-echelon/AE/; s/stand-fast/SF/; s/withdraw/W/
		s/frontal-assault/FA/; s/commit-reserve/CR/; s/turn-flank/TF/; s/refuse-flank/RF/'
}

# table_is NUMBER DIE SOURCE FACES FLAG...
table_is() {
	local count looked_up
	count=$(wc -w <<<"$4")
	looked_up=$(seq "$count" | tactics "${@:5}")
	same "$(columns tactic <<<"$looked_up" | abbreviate | xargs)" "$4"
	same "$(columns table source dice <<<"$looked_up" | sed 's/=.*//' | uniq)" "$1 $3 $2"
}

# face_off FIELD...: this enemy and a regiment of 8 companies, in the woods of C2.
face_off() {
	begin
	woods C2
	post C2 1/1
	enemy C2 "$@"
}

# tables OURS THEIRS: the tables that the position gives.
tables() {
	same "$(tactics <game.log | records tactics | columns table | xargs)" "$*"
}

@test "tables 1 to 3 are the published ones" {
	table_is 1 d8 - 'W W SF SF AE AE Sk Sk' --withdraw
	table_is 2 d6 - 'Sk Sk SF SF AE AE'
	table_is 3 d8 - 'W W Sk Sk AE AE FA FA' --leader --withdraw
}

@test "tables 4 to 6, for a leader unopposed, are marked as reconstructed" {
	table_is 4 d6 reconstructed 'Sk Sk AE AE FA FA' --leader
	table_is 5 d10 reconstructed 'W W Sk Sk AE AE FA FA TF TF' --leader --flank --withdraw
	table_is 6 d8 reconstructed 'Sk Sk AE AE FA FA TF TF' --leader --flank
}

@test "tables 7 to 10, for two leaders, are marked as reconstructed" {
	both=(--leader --enemy-leader)
	table_is 7 d6 reconstructed 'W Sk SF AE FA CR' "${both[@]}" --withdraw
	table_is 8 d10 reconstructed 'Sk Sk SF SF AE AE FA FA CR CR' "${both[@]}"
	table_is 9 d8 reconstructed 'W Sk SF AE FA CR TF RF' "${both[@]}" --flank --withdraw
	table_is 10 d8 reconstructed 'Sk SF AE FA CR TF RF' "${both[@]}" --flank
	contains "$(tactics -q --leader)" reconstructed
}

@test "an 8 on table 10 is rolled again" {
	faces 'roll tactic dice' tactics --leader --enemy-leader --flank \
		<<<'8,8,2 2 stand-fast d8=8,d8=8,d8=2'
}

@test "a thrown 0 on a d10 is 10" {
	faces 'roll tactic' tactics --leader --flank --withdraw <<<'0 10 turn-flank'
	refused 2 'out of range' tactics -d 0
}

@test "without a leader, only withdrawal bears on the choice of table" {
	for flags in --flank --enemy-leader '--flank --enemy-leader'; do
		read -ra flag <<<"$flags"
		faces table tactics "${flag[@]}" --withdraw <<<'1 1'
		faces table tactics "${flag[@]}" <<<'1 2'
	done
}

@test "with --both, each side's leader is the other's opposing leader" {
	same "$(tactics --both --leader | columns side table | xargs)" 'attacker 4 defender 2'
	same "$(tactics --both --enemy-leader | columns side table | xargs)" 'attacker 2 defender 4'
	same "$(tactics --side defender --leader | columns side table)" 'defender 4'
}

@test "all 64 cells of the matrix" {
	# The faces of table 9 that give Sk, AE, SF, W, FA, CR, TF and RF.
	printf '%s\n' {2,4,3,1,5,6,7,8},{2,4,3,1,5,6,7,8} |
		tactics --both --leader --enemy-leader --flank --withdraw >both.log
	same "$(records side=defender <both.log | columns modifier combat |
		sed 's/^- none$/NC/; s/ -$//; s/^+0$/0/' | xargs -n 8)" "$(xargs -n 8 <<-END
			 0 +1 -1 NC -2 +1 +1  0
			-1  0 +1 +1  0  0 -1 +1
			+1 -1  0 NC +1 +1 -2  0
			NC -1 NC NC -2  0  0 NC
			+2  0 -1 +2  0 -1 -1  0
			-1  0 -1  0 +1  0 +1 +1
			-1 +1 +2  0 +1 -1  0 -2
			 0 -1  0 NC  0 -1 +2  0
		END
	)"
}

@test "we have a leader with two units of one brigade, and not one each of two" {
	face_off infantry=9 cavalry=10
	tables 1 2
	post C2 2/1
	tables 2 2
	post C2 1/bty
	tables 4 2
}

@test "he has a leader with 10 companies, which cavalry and guns do not make up" {
	face_off infantry=9 cavalry=1 guns=1
	tables 2 2
	face_off infantry=10
	tables 2 4
}

@test "holding a crossing, he has a leader, and stays though outnumbered" {
	begin
	ford_at H1
	post H1 2/1 2/2
	enemy H1 infantry=2
	tables 8 8
}

@test "a flank is possible with a field, or a flanking force" {
	face_off infantry=20
	post C2 1/2
	tables 8 8
	add 'followup at=C2 flank=left'
	tables 10 10
	face_off infantry=20
	post C2 1/2
	add 'bend at=C2 way=trail heading=south exits=east field=left'
	tables 10 10
}

@test "no flank is possible across the river, until one of ours is on his bank" {
	begin
	ford_at H4 near=field far=field
	post H4 3/1 3/2
	enemy H4 infantry=5
	tables 8 8
	post H4e 1/1
	tables 10 10
}

@test "he may withdraw when outnumbered, and not when equal" {
	face_off infantry=7
	tables 2 1
	face_off infantry=6 guns=1
	tables 2 2
}

@test "he may withdraw when all cavalry, however strong, even from a crossing" {
	face_off cavalry=9
	tables 2 1
	face_off cavalry=8 infantry=1
	tables 2 2
	begin
	ford_at H1
	post H1 2/1
	enemy H1 cavalry=1
	tables 2 3
}

@test "we may withdraw when outnumbered two to one" {
	face_off infantry=9 guns=3
	tables 2 2
	face_off infantry=8 guns=4
	tables 1 2
}

@test "an ordered tactic takes the place of the roll, for one round" {
	face_off infantry=9
	play order 1 stand fast
	play tactics -d 1
	expect side=attacker tactic=stand-fast ordered=yes roll=-
	expect side=defender tactic=skirmish modifier=+1
	play fight -d 1
	play march
	play tactics -d 1,1
	expect side=attacker tactic=skirmish ordered=-
}

@test "an assault or the reserve needs a leader, and a flank tactic a flank as well" {
	while read -r leader flank expected; do
		face_off infantry=9
		[ "$leader" = - ] || post C2 1/2
		[ "$flank" = - ] || add 'followup at=C2 flank=left'
		same "$(for tactic in withdraw frontal-assault commit-reserve turn-flank refuse-flank; do
			order 1 "$tactic" <game.log | tactics
		done | records side=attacker | columns ordered ruling |
			sed 's/^yes -$/obeyed/; s/^- order-not-legal$/rolled/' | xargs)" "$expected"
	done <<-END
		-      -     obeyed rolled rolled rolled rolled
		-      flank obeyed rolled rolled rolled rolled
		leader -     obeyed obeyed obeyed rolled rolled
		leader flank obeyed obeyed obeyed obeyed obeyed
	END
}

@test "a tactic ordered to one brigade is not another's" {
	face_off infantry=9
	post off 2/1
	play order 2 withdraw
	play tactics -d 1,1
	expect side=attacker tactic=skirmish ordered=-
}

@test "tactics are chosen once a round, and only where both sides stand" {
	face_off infantry=9
	woods D2
	enemy D2 infantry=5
	play tactics
	same "$(columns at side <<<"$new" | xargs)" 'C2 attacker C2 defender'
	play tactics
	added ''
}
