#!/usr/bin/env bats
# No accident costs a saved game: it is the old version, or extends it by whole lines.
# shellcheck disable=SC2094 # reading and writing one file is the subject
# shellcheck disable=SC2016,SC2154 # other shells expand the quoted words, and bats sets stderr

load helpers
load saving

STAGES=(march bend ford bridge contact followup tactics fight)
NO_SUCH_STEP=99

# play_with INDEX COMMAND: a turn, with one stage replaced.
play_with() {
	local stages=("${STAGES[@]}") IFS='|'
	stages[$1]=$2
	sh -c "<game.log ${stages[*]} | keep game.log"
}

# A case is a game to extend, to create or to take back. This sets $before and $after.
prepare() {
	rm -f game.log game.log~ .keep-*
	case $1 in
	extend) before=old.log after=new.log ;;
	create) before=absent after=new.log ;;
	undo) before=new.log after=old.log ;;
	esac
	[ "$before" = absent ] || cp "$before" game.log
}

# Sets $version to before or after, and fails if the game or its backup is anything else.
find_version() {
	if cmp -s game.log "$after"; then
		version=after
		[ "$before" = absent ] || cmp game.log~ "$before"
	elif [ "$before" = absent ]; then
		version=before
		[ ! -e game.log ]
	else
		version=before
		cmp game.log "$before" && { [ ! -e game.log~ ] || cmp game.log~ "$before"; }
	fi
}

# upset_each_step UPSET CHECK: upsets each step of each case in turn, and calls CHECK after it.
upset_each_step() {
	local case step undo
	for case in extend create undo; do
		undo=${case/#[ec]*/}
		for ((step = 1; ; step++)); do
			prepare "$case"
			status=0
			upset-keep "$step" "$1" game.log ${undo:+"$undo"} <new.log >out 2>err || status=$?
			[ "$status" != "$NO_SUCH_STEP" ] || break
			echo "$case, step $step: status $status"
			find_version
			"$2"
		done
		[ "$step" -gt 6 ]
	done
}

# The exit status tells the truth.
check_status() {
	if [ "$version" = after ]; then same "$status" 0; else same "$status" 1 && [ -s err ]; fi
}

check_failed() {
	check_status && no_drafts
}

check_stopped() {
	same "$status $version" '143 after' && no_drafts
}

check_killed() {
	same "$status" 137 && keep game.log <new.log >out && cmp game.log new.log
}

need_strace() {
	export ASAN_OPTIONS=detect_leaks=0 # a leak checker cannot run under a tracer
	strace -o trace -e inject=getpid:error=EIO true 2>/dev/null || skip 'strace cannot inject here'
}

# The system calls of a save from its first read of the log on, as strace names them for injection.
# Those that the C library makes on some runs and not on others are left out.
calls_of_save() {
	need_strace
	strace -o trace keep game.log <new.log >out
	calls=$(awk -F '(' '{ seen[$1]++ } /^read\(0/ { begun = 1 }
		begun && /^[a-z]/ && !/^(brk|getrandom|m[a-z]*(map|protect|advise)|exit|umask|.*sig)/ {
			print $1 ":when=" seen[$1] }' trace)
	contains "$calls" fsync
}

# Root may write anywhere, until it gives up the right to.
as_player() {
	if [ "$(id -u)" = 0 ]; then
		setpriv --bounding-set -dac_override --inh-caps -dac_override "$@"
	else
		"$@"
	fi
}

@test "a stage that fails or is killed, anywhere in the pipeline" {
	for stage in "${!STAGES[@]}"; do
		for command in "${STAGES[stage]} --bogus" "sh -c 'kill -KILL \$\$'"; do
			run -1 play_with "$stage" "$command"
			case $command in
			*bogus) same "${#lines[@]}" 1 ;;
			*) contains "$output" 'the input is empty, so an earlier stage has failed' ;;
			esac
			untouched
		done
	done
}

@test "a stage that dies in the middle of its output, anywhere in the pipeline" {
	for stage in "${!STAGES[@]}"; do
		run -1 play_with "$stage" "${STAGES[stage]} | awk 'NR < 22; NR == 22 { printf \$1 }'"
		contains "$output" 'may have been cut short'
		run -1 play_with "$stage" "${STAGES[stage]} | sed 10q"
		untouched
	done
}

@test "input cut at any byte is saved only if the cut is at the end of a new line" {
	old=$'bend way=road heading=east exits=east\n'
	new=$old$'contact infantry=12 # Zwölf.\n# noted\nx-mine 1\n'
	for ((length = 0; length <= ${#new}; length++)); do
		cut=${new:0:length}
		printf %s "$old" >game.log
		status=0 expected=$old
		printf %s "$cut" | keep game.log >out 2>err || status=$?
		if [[ $cut == "$old"* && $cut == *$'\n' ]]; then
			expected=$cut
			same "$status" 0
		else
			same "$status" 1
		fi
		IFS= read -r -d '' saved <game.log || true
		same "$saved" "$expected"
	done
}

@test "a filter does not pass off a cut record as a whole one" {
	old=$'bend way=road heading=east exits=east\n'
	record='contact infantry=12 range=10'
	for ((length = 1; length <= ${#record}; length++)); do
		printf %s "$old${record:0:length}" | followup 2>err | keep cut.log 2>out || true
		[ ! -e cut.log ]
		contains "$(<err)" 'may have been cut short'
	done
}

@test "keep killed at each step of a save, after which the next save works" {
	upset_each_step 'kill -KILL $PPID' check_killed
}

@test "keep asked to stop at each step finishes the save, and leaves no draft" {
	upset_each_step 'kill -TERM $PPID' check_stopped
}

@test "each step of a save fails" {
	upset_each_step fail check_failed
}

@test "keep killed at each system call" {
	for case in extend create; do
		prepare "$case"
		calls_of_save
		versions=
		for call in $calls; do
			prepare "$case"
			status=0
			strace -o trace -e "inject=$call:signal=KILL" keep game.log <new.log >out || status=$?
			same "$call $status" "$call 137"
			find_version
			versions+=" $version"
		done
		contains "$versions" 'before after'
		lacks "$versions" 'after before'
	done
}

@test "vedette turn, vedette undo and playout --logs killed as they save" {
	need_strace
	cp old.log turned.log
	vedette turn turned.log >out
	playout -s 1 -n 1 --logs whole </dev/null >out
	for call in fsync:when=1 fsync:when=2 /link /rename; do
		killed=(strace -f -o trace -e "inject=$call:signal=KILL")
		prepare extend
		after=turned.log
		run ! "${killed[@]}" vedette turn game.log
		find_version
		rm -f game.log~
		cp turned.log game.log
		before=turned.log after=old.log
		run ! "${killed[@]}" vedette undo game.log
		find_version
		rm -rf logs
		run "${killed[@]}" playout -s 1 -n 1 --logs logs </dev/null
		[ ! -e logs/run-1.log ] || cmp logs/run-1.log whole/run-1.log
	done
}

@test "each system call fails" {
	for case in extend create; do
		prepare "$case"
		calls_of_save
		for call in $calls; do
			prepare "$case"
			status=0
			strace -o trace -e "inject=$call:error=EIO" keep game.log <new.log >out 2>err ||
				status=$?
			echo "$case, $call: status $status"
			find_version
			check_status
		done
	done
}

@test "the draft is synced before it is renamed, and the folder after" {
	calls_of_save
	order=$(grep -oE '^(fsync|rename)' trace | xargs)
	same "$order" 'fsync fsync rename rename fsync'
}

@test "a file size limit" {
	refused 1 'nothing was saved' sh -c 'ulimit -f 2 && exec keep game.log' <new.log
	refused 1 'nothing was saved' sh -c 'ulimit -f 2 && exec keep first.log' <new.log
	[ ! -e first.log ]
	untouched
}

@test "a disk with no room for the draft, or none for the backup" {
	mkdir disk
	unshare -rm mount -t tmpfs none disk 2>/dev/null || skip 'cannot mount a small disk here'
	page=$(getconf PAGESIZE)
	old_pages=$((($(wc -c <old.log) + page - 1) / page))
	new_pages=$((($(wc -c <new.log) + page - 1) / page))
	for pages in "$old_pages" $((old_pages + new_pages)); do
		run -0 unshare -rm sh -c 'mount -t tmpfs -o "size=$1" none disk && cp old.log disk/game.log &&
			! keep disk/game.log <new.log && cmp disk/game.log old.log && ls -A disk' \
			sh $((pages * page))
		same "$output" 'keep: disk/game.log: cannot write it: No space left on device; nothing was saved
game.log'
	done
}

@test "a read-only folder, and a read-only file" {
	as_player true 2>/dev/null || skip 'cannot give up the rights of root'
	mkdir shelf
	cp old.log shelf/game.log
	chmod 555 shelf
	run -1 as_player keep shelf/game.log <new.log
	chmod 755 shelf
	contains "$output" 'cannot write in its folder: Permission denied'
	cmp shelf/game.log old.log

	chmod 444 game.log
	refused 1 'cannot open it to save: Permission denied' as_player keep game.log <new.log
	untouched
}

@test "a backup that cannot be made stops the save" {
	mkdir game.log~
	refused 1 'cannot make its backup' keep game.log <new.log
	cmp game.log old.log
	no_drafts
}

@test "of writers who all start from one version, exactly one succeeds" {
	for path in game.log first.log; do
		rm -f won
		pids=()
		for writer in 1 2 3 4 5 6 7 8; do
			{ cat old.log && echo "# writer $writer"; } >"input$writer"
			{ keep "$path" <"input$writer" >/dev/null 2>&1 && echo "$writer" >>won; } 3>&- &
			pids+=($!)
		done
		wait "${pids[@]}" || true
		cmp "$path" "input$(cat won)"
		no_drafts
	done
}

@test "of writers who try until they succeed, all are in the file" {
	pids=()
	for writer in 1 2 3 4 5 6; do
		for _ in 1 2 3 4 5 6; do
			{ cat game.log && echo "# writer $writer"; } | keep game.log 2>/dev/null && break
		done 3>&- &
		pids+=($!)
	done
	wait "${pids[@]}"
	same "$(sed 1,19d game.log | sort | cut -d ' ' -f 3 | xargs)" '1 2 3 4 5 6'
	sed 19q game.log | cmp - old.log
}

@test "a file that another writer creates in the middle of a save is not replaced" {
	muster -s 7 >other.log
	for step in 1 2 3 4 5; do
		rm game.log
		refused 1 'does not extend' upset-keep "$step" 'cp other.log game.log' game.log <new.log
		cmp game.log other.log
		rm game.log
		upset-keep "$step" 'cp old.log game.log' game.log <new.log
		cmp game.log new.log
		no_drafts
	done
}

@test "a writer who waits for the lock is checked against the version that replaced the file" {
	order 2 bridge <old.log >ordered.log
	mkfifo ended
	upset-keep 1 '{ keep game.log <ordered.log 2>err; echo $? >ended; } & sleep 1' game.log <new.log
	same "$(cat ended)" 1
	contains "$(cat err)" 'does not extend'
	cmp game.log new.log
}

@test "<game.log >>game.log is refused by every tool" {
	for tool in "${STAGES[@]}" 'order 2 ford' 'roll --log d6' sitrep mapdraw report \
		'playout --finish' 'keep game.log'; do
		refused 1 'the same file' sh -c "$tool <game.log >>game.log"
		contains "$stderr" keep
		run -1 sh -c "$tool <game.log >>game.log 2>&1"
		untouched
	done
	refused 1 'the same file' sh -c 'keep --undo new.log >>new.log'
}

@test "a pipeline that ends in >>game.log is refused, and >> is otherwise free" {
	bend -s 1 </dev/null >>notes
	bend -s 2 </dev/null | contact >>notes
	same "$(grep -c '' notes)" 3
	refused 1 "'| keep FILE'" sh -c 'march <game.log | bend >>game.log'
	untouched
}

@test "after >game.log, every message points to the backup, and keep spares it" {
	keep game.log <new.log
	for command in 'march <game.log >game.log' 'march <game.log | bend | keep game.log' \
		'bend <game.log' 'sitrep game.log' 'mapdraw game.log' 'keep --undo game.log' \
		'keep game.log <new.log >game.log'; do
		refused 1 '~ is the backup' sh -c "$command"
	done
	keep game.log <new.log
	cmp game.log~ old.log
}

@test "with standard output or error closed, nothing meant for them lands in the game" {
	muster -s 7 >other.log
	run -1 sh -c 'keep game.log <other.log 2>&-'
	run -1 sh -c 'keep --undo game.log <&- >&- 2>&-'
	untouched
	run -0 sh -c 'keep game.log <new.log >&-'
	contains "$output" 'game.log is saved'
	cmp game.log new.log
}

@test "a file system with no locks, links or syncing still saves, and takes back" {
	for LACKING in locks links full-sync 'full-sync fsync' 'locks links full-sync fsync'; do
		export LACKING
		rm -f first.log first.log~
		run -99 upset-keep 1000 fail first.log <old.log
		run -99 upset-keep 1000 fail first.log <new.log
		cmp first.log new.log
		run -99 upset-keep 1000 fail first.log undo
		cmp first.log old.log
		cmp first.log~ new.log
		no_drafts
	done
}

@test "with no locks or links, a save that fails at any step leaves no empty log" {
	LACKING='locks links full-sync' upset_each_step fail check_failed
}

@test "with no locks, a writer who gets in during a save is not overwritten" {
	order 2 bridge <old.log >ordered.log
	for step in 1 2 3 4 5 6 7 8; do
		cp old.log game.log
		LACKING=locks refused 1 'does not extend' \
			upset-keep "$step" 'keep game.log <ordered.log >news' game.log <new.log
		cmp game.log ordered.log
		no_drafts
	done
}

@test "where there is a full sync, as on macOS, a save fails if that does" {
	LACKING=fsync refused 1 'cannot write it' upset-keep 4 fail game.log <new.log
	untouched
}

@test ">>game.log is refused where /dev/stdout cannot be read, as on the BSDs" {
	need_strace
	bsd='strace -o trace --quiet=path-resolution -P /dev/stdout -e inject=/^open:error=EACCES'
	refused 1 "'| keep FILE'" sh -c "march <game.log | $bsd bend >>game.log"
	grep -q INJECTED trace
	untouched
	echo 'My notes' >notes
	sh -c "march <game.log | $bsd bend -q >>notes"
	contains "$(cat notes)" 'My notes' A2
}
