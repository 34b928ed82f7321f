#!/usr/bin/env bats
# Every tool, when its output has nowhere to go.

load helpers
load saving

COMMANDS=(
	'roll d6' 'roll -n 100000 d6' 'roll -t contact' 'roll --list' 'roll --show contact'
	'roll --log d6 <new.log' 'odds 2d6' 'odds -t contact'
	'bend -n 1' 'ford -n 1' 'bridge -n 1' 'contact -n 9000' 'followup -n 1' 'tactics -n 1'
	'bend <new.log' muster 'order 2 ford <new.log' 'march <new.log' 'fight <new.log'
	'mapdraw new.log' 'mapdraw --svg new.log' 'sitrep new.log' 'report new.log'
	'playout -n 2 new.log' 'playout --each -n 600 -j 2 new.log' 'playout --finish new.log'
	'event <new.log' 'enemy <new.log' 'advise <new.log' 'advise --list new.log' 'muster --list'
	'keep --help' 'keep --version' 'note Rain <new.log'
	'combats --help' 'vedette-play --help' 'vedette-turn --help'
)

# Opens descriptor 8 on a pipe whose reader has gone.
close_a_pipe() {
	mkfifo pipe
	: <pipe 3>&- &
	exec 8>pipe
	wait $!
}

@test "the list of commands has every tool" {
	for tool in $(sh "$ROOT/cmd/install/tools.sh"); do
		contains " ${COMMANDS[*]} " " $tool "
	done
}

@test "a full disk is an error" {
	[ -c /dev/full ] || skip 'there is no /dev/full'
	for command in "${COMMANDS[@]}"; do
		refused 1 'cannot write to standard output: No space' sh -c "$command >/dev/full"
	done
}

@test "a file size limit is an error, and not a death by signal" {
	for command in "${COMMANDS[@]}"; do
		run -1 sh -c "ulimit -f 0 && $command >out"
		contains "$output" 'cannot write to standard output'
	done
}

@test "a closed standard output is an error" {
	for command in "${COMMANDS[@]}"; do
		run -1 sh -c "$command >&-"
		contains "$output" 'cannot write to standard output'
	done
}

@test "a closed pipe ends a tool in silence, whether or not SIGPIPE is ignored" {
	close_a_pipe
	for command in "${COMMANDS[@]}"; do
		for start in '' "trap '' PIPE;"; do
			status=0
			sh -c "$start exec $command" >&8 2>err || status=$?
			same "$command: $(<err)" "$command: "
			contains ' 1 141 ' " $status "
		done
	done
}

@test "keep succeeds once it has saved, and warns if it cannot show the news" {
	run -0 sh -c 'keep game.log <new.log 1</dev/null'
	contains "$output" 'warning: game.log is saved, but the news cannot be shown'
	cmp game.log new.log

	close_a_pipe
	keep --undo game.log >&8 2>err
	[ ! -s err ]
	cmp game.log old.log
}

@test "sitrep --playing needs no output" {
	run -0 sh -c 'sitrep --playing game.log >&-'
	playout --finish game.log >ended.log
	run -3 sh -c 'sitrep --playing ended.log >&-'
	same "$output" ''
}
