#!/usr/bin/env bats
# A program in command of either side, and a player's own filters.
# shellcheck disable=SC2016,SC2154 # other shells expand the quoted words, and bats sets stderr

load helpers
load positions
load scenarios

LAST='awk '\''$1 == "choice" { last[$2] = substr($3, 7) } END { for (n = 1; ("decision=" n) in last; n++) print last["decision=" n] }'\'

@test "a turn, the prompt and playout give the same log for the same commanders" {
	for name in command defence; do
		muster -s 2 --scenario $name --turns 14 2>/dev/null | tee turn.log >play.log
		playout --finish --commander "$LAST" --enemy "$LAST" turn.log >playout.log
		while sitrep --playing turn.log; do
			vedette turn turn.log --commander "$LAST" --enemy "$LAST" >told
		done
		yes '' | vedette play play.log --commander "$LAST" --enemy "$LAST" >told
		cmp turn.log playout.log
		cmp play.log playout.log
		grep -q does=ordered playout.log
	done
}

@test "a commander is asked about the opening, and is shown no secret" {
	playout --finish -s 1 --scenario command --commander 'cat >>seen' >game.log
	contains "$(sed '/^clock turn=[1-9]/,$d' seen)" question=plan order=opening_road-south
	lacks "$(cat seen)" seed= arrives=0
}

@test "a program that fails, floods or gives a bad order stops the game, and nothing is saved" {
	muster -s 5 --scenario contested | tee before.log >game.log
	refused 1 "seed 5, turn 0: 'exit 4' has failed, with status 4" vedette turn game.log --commander 'exit 4'
	refused 1 '64 KB' vedette turn game.log --commander yes
	refused 1 'line 2:' vedette turn game.log --commander 'echo 1 hold; echo 1 fly'
	refused 1 '32 MB' vedette turn game.log --with yes
	cmp game.log before.log
}

@test "two commanders are compared on the same seeds, with any number of jobs, and each log is kept" {
	study=(playout -s 1 -n 4 --scenario contested --commander 'echo all hold' --commander true)
	"${study[@]}" --logs games >one
	"${study[@]}" -j 2 | cmp - one
	same "$(cat games/run-?-a.log | grep -c '^end verdict=defeat')" 4
	same "$(tail -qn 1 games/run-?-b.log | columns verdict lost)" \
		"$(playout -s 1 -n 4 --scenario contested --each | columns verdict lost)"
}

@test "a second player's piece marches by the same rules, and then goes back to its role" {
	scenario 'set marker-m guard goal=post pace=2 strength=men' 'set place-post E4' 'table men' 'Men. {infantry=9}' \
		'set when-it turn 1' 'table it' 'He comes. {marker=m}'
	play order 1 hold
	until_turn 1
	play order --as enemy m-1 C4
	until_turn 2
	play order --as enemy m-1 C4
	until_turn 6
	play order --as enemy m-1 march
	until_turn 12
	same "$(timeline does=moves to)" '3:D4 5:C4 8:D4 10:E4'
	denied 2 'his own pieces' order --as enemy 1 hold
}

@test "a filter can delay a unit, change its condition, modify a fight, and keep records of its own" {
	scenario 'set when-it turn 1' 'table it' 'Men. {infantry=8 at=B2}'
	until_turn 1
	add 'event table=mud unit=1/1 delay=2 # It sticks fast.' 'condition unit=1/1 morale=veteran' \
		'x-supply days=3 # Three days.' 'x-supply days=2 # Two days of bread.'
	until_turn 3
	play discover
	same "$(timeline 'move to=B2')" 4
	add 'event table=smoke at=B2 modifier=-3'
	same "$(state fight modifier)" -2
	same "$(state x-supply days)" 2
	contains "$(sitrep --story game.log) $(report game.log)" 'Two days of bread'
}

@test "the commands of vedette-commander(7) run" {
	sed -n '/^\$ /,/^\.Ed/p' "$ROOT/man/vedette-commander.7" | sed '/^\.Ed/d; s/^\$ //; s/\\e$/\\/' >commands
	contains "$(sh -e commands)" 'sh wary.sh' victories
	grep -q 'stance=\(bombard\|storm\)' games/run-1-b.log
}

@test "a study's logs are written whole or not at all, and never over another" {
	mkdir games
	run -1 sh -c 'ulimit -f 20; playout -n 3 -s 1 --logs games 2>&1 | cat; [ -n "$(ls games)" ]'
	contains "$output" 'nothing was saved'
	echo precious >games/run-2.log
	refused 1 'is there already' playout -n 3 -s 1 --logs games
	same "$(cat games/run-2.log)" precious
}

@test "a turn and an undo on a full disk, or against another writer, lose nothing" {
	muster -s 5 --scenario command | march | tee before.log >game.log
	run -1 sh -c 'ulimit -f 2; vedette turn game.log'
	run -1 sh -c 'ulimit -f 2; vedette undo game.log'
	cmp game.log before.log
	run -1 vedette turn game.log --with "cat; vedette -f game.log note 'First.' >/dev/null"
	same "$(tail -n 1 game.log)" 'note # First.'
}

@test "one seed gives a study the same logs" {
	mkdir one two
	playout -s 1 -n 2 --scenario command --logs one
	playout -s 1 -n 2 --scenario command --logs two
	diff -r one two
}
