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

# tables_for WORD...: the tables that a look-up rolls on.
tables_for() {
	tactics "$@" </dev/null | columns table | xargs
}

@test "letters give each side its own flank and withdrawal" {
	while read -r attacker defender expected; do
		same "$(tables_for "$attacker" "$defender")" "$expected"
	done <<-END
		-    -   2 2
		w    f   1 2
		lw   -   3 2
		l    w   4 1
		WFL  -   5 2
		-    lf  2 6
		lw   l   7 8
		lfw  l   9 8
		l    lf  8 10
	END
	same "$(tables_for lfw)" 5
	same "$(tactics --side defender l | columns side table)" 'defender 4'
}

@test "a table is rolled on as named, and from t3 on has a leader for its opponent to face" {
	for table in 1 2 3 4 5 6 7 8 9 10; do
		same "$(tables_for "t$table" l)" "$table $((table < 3 ? 4 : 8))"
	done
	same "$(tables_for t4)" 4
}

@test "a tactic's name fixes that side's chit, and takes no die" {
	same "$(tactics stand fast - -d 1 | columns tactic ordered roll modifier | xargs)" \
		'stand-fast yes - - skirmish - 1 +1'
	same "$(tactics tf Refuse-Flank | columns modifier | xargs)" '- -2'
	same "$(tables_for l skirmish) $(tables_for l l,skirmish) $(tables_for l assault)" '4 - 8 - 8 -'
}

@test "what cannot be a side, or would be passed over, is refused" {
	for words in lx ll t0 t11 t4,sk; do
		refused 2 'does not describe a side' tactics "$words"
	done
	refused 2 "did you mean 'skirmish'" tactics skirmsh l
	refused 2 'left over' tactics l l l
	refused 2 'not both' tactics l w --flank
	refused 2 'two are described' tactics l w --side defender
	refused 2 'one line' tactics l w --label $'one\ntwo'
}

@test "a label is kept in both records, and the log opens again" {
	tactics l w --label 'Hill # 2' | tactics >look-ups.log
	contains "$(head -n 1 look-ups.log)" '# Hill # 2. The attacker'
	same "$(columns label <look-ups.log | xargs)" 'Hill_#_2 Hill_#_2 -'
}

@test "a log of look-ups takes a second look-up, and a second side gets the modifier" {
	same "$(tactics w | tactics --leader | tactics | tactics l l | columns table | xargs)" '1 4 2 8 8'
	same "$(tactics --side attacker -d 3 | tactics --side defender -d 1 |
		columns tactic modifier | xargs)" 'stand-fast - skirmish +1'
	same "$(tactics --side defender -d 3 | tactics --side attacker -d 1 | columns modifier | xargs)" \
		'- -1'
	same "$(tactics --both | tactics --side attacker | columns modifier | tail -n 1)" -
}

@test "described sides overrule the log, and choose afresh" {
	face_off infantry=10
	play tactics
	play tactics lf -
	same "$(columns at table <<<"$new" | xargs)" 'C2 6 C2 2'
	play tactics C2 w
	same "$(columns table <<<"$new" | xargs)" '1 4'
}

@test "t4 is a square where the board has one" {
	begin 24x4
	woods T4
	post T4 1/1
	enemy T4 infantry=8
	try tactics t4
	same "$(columns table <<<"$new" | xargs)" '2 2'
	try tactics t4 t1
	same "$(columns table <<<"$new" | xargs)" '4 1'
}

@test "with nothing to choose for, options draw a warning and described sides an error" {
	muster -s 1 >game.log
	run -0 --separate-stderr tactics <game.log
	same "$stderr" ''
	run -0 --separate-stderr tactics --leader <game.log
	contains "$stderr" 'no tactic was chosen'
	denied 1 'no tactic was chosen' tactics l w
	play march
	denied 1 'run bend first' tactics l w
	contact -d 1 >game.log
	denied 1 'no tactic was chosen' tactics l w
}

@test "a side that is left blank is refused" {
	refused 2 'write - for a side with nothing' tactics '' l
}
