#!/usr/bin/env bats
# An evening of board-game combats at a prompt, and its log.
# shellcheck disable=SC2016,SC2154 # other shells expand the quoted words, and bats sets stderr

load helpers
load positions

# at_prompt LINE...
at_prompt() {
	printf '%s\n' "$@" | combats game.log
}

logged() {
	records tactics <game.log | columns "$@" | xargs
}

# The log holds combats 1 to N, each whole and in order.
holds_combats() {
	same "$(logged n side)" "$(seq "$1" | sed 's/.*/& attacker & defender/' | xargs)"
}

@test "each combat is numbered, shown and logged, and a later run counts on" {
	run -0 at_prompt 'lfw l' 'l - Chew House -d 1,3'
	contains "$output" $'\n2. Skirmish* against stand fast: modifier -1  (Chew House)'
	same "${#lines[@]}" 2
	at_prompt 't4 sk -d 5 1214'
	holds_combats 3
	same "$(logged table label)" '9 - 8 - 4 Chew_House 2 Chew_House 4 1214 - 1214'
}

@test "an evening of twenty takes no more than six keys a combat" {
	printf '%s\n' 'lfw l' 'l -' 'w l' '- -' 'lf lw' 'l l' 'lw w' 'f -' 'l lfw' 't4 w' \
		'- l' 'lf l' 'w w' 'lw l' 'sk lw' 'l w' 'lfw lfw' 'l lf' '- w' 'lf -' q >keys
	vedette combats game.log <keys
	holds_combats 20
	[ "$(wc -c <keys)" -le $((20 * 6)) ]
}

@test "an empty line asks the flowchart's questions, and skips a flank that cannot matter" {
	run -0 at_prompt '' y y '' n maybe y
	contains "$output" 'Has the attacker a leader?' 'Can the attacker turn a flank?' \
		'Is withdrawal plausible for the defender?' 'Answer y or n' 'In short: lf w'
	lacks "$output" 'Can the defender'
	same "$(logged table)" '6 1'
	at_prompt '' y q
	at_prompt '' y
	holds_combats 1
}

@test "a line that is refused changes nothing, and the evening goes on" {
	run -1 --separate-stderr at_prompt 'l lz' 'l' 'l w -d 9' 'l w -d' "l w $(printf %0300d 0)" \
		"$(printf %02000d 0)" 'l w'
	contains "$stderr" "'lz' does not describe" '      ^' 'the defender too' '9 is out of range' \
		'-d takes' 'limit of 200' 'limit of 1024'
	holds_combats 1
}

@test "undo takes back one remark or combat at a time" {
	at_prompt 'l w' 'l l' '# It rains.' u undo '- -'
	same "$(logged n table)" '1 4 1 1 2 2 2 2'
	lacks "$(cat game.log)" rains
	run -1 at_prompt u u u
	contains "$output" 'nothing to take back'
	at_prompt 'l w'
	holds_combats 1
}

@test "lines from another system's editor give the same log" {
	printf 'l w Freeman\342\200\231s Farm\r\n' | combats -s 1 game.log
	printf 'l w Freeman\342\200\231s Farm\n' | combats -s 1 plain.log
	cmp game.log plain.log
}

@test "the log carries its rules and its seed" {
	printf 'table tactics-2 d6\n1-6 Dig in. {tactic=stand-fast}\n' >mine.rules
	echo '- -' | combats -r mine.rules -s 7 game.log
	at_prompt '- -' 'l l'
	printf '%s\n' '- -' '- -' 'l l' | combats -r mine.rules -s 7 once.log
	cmp game.log once.log
	same "$(grep -c 'Dig in\. (Table 2' game.log)" 4
}

@test "a game's log is left alone, and with no name the log is combats.log" {
	muster -s 1 >game.log
	refused 1 'holds a game' at_prompt 'l w'
	muster -s 1 | cmp - game.log
	echo 'l w' | combats
	same "$(wc -l <combats.log | xargs)" 2
}

@test "at a terminal the prompt is the combat's number" {
	run -0 typist '1> ' $'l w\n' '2> ' $'nonsense\n' 'describe' $'q\n' -- vedette -f game.log combats
	holds_combats 1
}

@test "a combat that cannot be saved is not shown, and costs nothing" {
	at_prompt 'l w' 'l w' 'l w' 'l w'
	cp game.log before.log
	refused 1 'nothing was saved' sh -c 'ulimit -f 1 && echo l w | combats game.log'
	cmp game.log before.log
	same "$(echo .keep-*)" '.keep-*'
}

@test "racing writers lose no combat, and give no number twice" {
	for _ in 1 2 3 4; do
		yes 'l w' | head -n 10 | combats game.log >/dev/null &
	done
	wait
	holds_combats 40
}

@test "killed or out of space at any call of a save, it leaves whole combats and all that it showed" {
	export ASAN_OPTIONS=detect_leaks=0 # a leak checker cannot run under a tracer
	strace -o trace -e inject=getpid:error=EIO true 2>/dev/null || skip 'strace cannot inject here'
	at_prompt 'l w'
	cp game.log before.log
	echo 'l w' | strace -o trace combats game.log
	calls=$(awk -F '(' '{ seen[$1]++ } /^read\(0/ { begun = 1 }
		begun && /^(write|fsync|rename|link|fcntl)/ { print $1 ":when=" seen[$1] }' trace)
	contains "$calls" fsync rename
	for call in $calls; do
		for upset in signal=KILL error=ENOSPC; do
			rm -f .keep-* && cp before.log game.log
			echo 'l w' | strace -o trace -e "inject=$call:$upset" combats game.log >shown 2>&1 || true
			if grep -q 'Combat 2' shown || ! cmp -s game.log before.log; then holds_combats 2; fi
		done
	done
}

@test "letters that are left over are no label, and the log is reported as combats" {
	printf '%s\n' 'l f w' 'lf w' | combats c.log 2>err || true
	contains "$(cat err)" 'three sides'
	same "$(grep -c '^tactics' c.log)" 2
	contains "$(report --markdown c.log)" '# A board game' '1 combat'
}

@test "thrown dice may be given in either spelling, anywhere after the sides" {
	at_prompt 'l l --dice 3,4' 'l l old --dice=1,2 mill' 'l l 3rd -d 5,6 wave'
	same "$(logged roll)" '3 4 1 2 5 6'
	lacks "$(cat game.log)" '--dice' '-d_'
	contains "$(cat game.log)" 'old mill' '3rd wave'
}

@test "lines may end in CR, or CR and LF" {
	printf 'l l\rl f\r\nf f\n' | combats game.log
	holds_combats 3
}

@test "a log that has been emptied is not begun again over its backup" {
	at_prompt 'l l' 'l f' 'f f'
	cp game.log~ backup
	: >game.log
	refused 1 'game.log~ is a backup' at_prompt 'l l' 'l l'
	cmp backup game.log~
}
