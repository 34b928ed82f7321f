#!/usr/bin/env bats
# What keep saves, refuses, shows and takes back. keep-failures.bats has the accidents.
# shellcheck disable=SC2094 # keep reads all of its input before it touches the file
# shellcheck disable=SC2154 # bats sets stderr

load helpers
load saving

mode_of() {
	# shellcheck disable=SC2012 # stat is not portable
	ls -l "$1" | cut -c 1-10
}

@test "a new file is the input byte for byte, and has no backup" {
	keep first.log <new.log
	cmp first.log new.log
	[ ! -e first.log~ ]
	no_drafts
}

@test "an extension is saved, and the version before is the backup" {
	turn <game.log | keep game.log
	cmp game.log new.log
	cmp game.log~ old.log
	no_drafts
}

@test "with nothing new it writes nothing and says nothing" {
	run -0 keep game.log <old.log
	same "$output" ''
	untouched
}

@test "a stale log, another game and an edited past are refused" {
	refused 1 'new.log has more lines than the input' keep new.log <old.log
	muster -s 7 >other.log
	refused 1 'game.log:1: the input differs here' keep game.log <other.log
	sed '3s/musters/Musters/' new.log >edited.log
	refused 1 'game.log:3: the input differs here' keep game.log <edited.log
	untouched
}

@test "only a log that opens is saved" {
	{ cat old.log && echo 'move unit=7/1 to=A2'; } >bad.log
	refused 1 'stdin:20: there is no unit 7/1' keep game.log <bad.log
	{ cat old.log && echo 'rule table contact d20' && echo 'rule 1-12 Nobody.'; } >bad.log
	refused 1 'stdin:2' keep game.log <bad.log
	contains "$stderr" 13
	refused 1 'stdin:2' keep first.log <bad.log
	[ ! -e first.log ]
	untouched
}

@test "a file that is no log is never replaced" {
	echo 'Dear Mother,' >letter
	refused 1 'does not extend' keep letter <new.log
	same "$(cat letter)" 'Dear Mother,'
	mkdir folder
	refused 1 'folder' keep folder <new.log
	mkfifo pipe
	refused 1 'pipe is not a regular file' keep pipe <new.log
	refused 1 'nowhere/game.log: cannot write in its folder' keep nowhere/game.log <new.log
}

@test "bad usage exits 2" {
	refused 2 'name the file to save' keep <new.log
	refused 2 'name the file to save' keep - <new.log
	refused 2 "unexpected 'b'" keep a b <new.log
	refused 2 'no log to read' keep game.log </dev/null
	refused 2 '--to-line goes with --undo' keep --to-line 3 game.log <new.log
	refused 2 'do not go together' keep --undo --all game.log
	refused 2 '--to-line takes' keep --undo --to-line 0 game.log
	untouched
}

@test "the mode is kept, on the backup too, and a new file follows the umask" {
	chmod 640 game.log
	keep game.log <new.log
	same "$(mode_of game.log) $(mode_of game.log~)" '-rw-r----- -rw-r-----'
	(umask 002 && keep first.log <new.log)
	same "$(mode_of first.log)" -rw-rw-r--
}

@test "root saves a player's game as the player's" {
	chown 12345:54321 game.log || skip 'only root can give a file away'
	keep game.log <new.log
	same "$(find game.log game.log~ -user 12345 -group 54321)" $'game.log\ngame.log~'
}

@test "symlinks are followed, and the backup lies beside the real file" {
	mkdir saves links
	mv game.log saves/real.log
	ln -s ../saves/real.log links/relative
	ln -s "$PWD/links/relative" game.log
	keep game.log <new.log
	[ -L game.log ]
	[ -L links/relative ]
	cmp saves/real.log new.log
	cmp saves/real.log~ old.log
	keep --undo game.log
	cmp saves/real.log old.log
}

@test "a link to a file that is yet to be made is followed, and a loop is refused" {
	ln -s later.log link
	keep link <new.log
	[ -L link ]
	cmp later.log new.log
	ln -s loop loop
	refused 1 'loop: cannot open it' keep loop <new.log
}

@test "a backup that is a symlink is replaced, and not written through" {
	echo precious >other
	ln -s other game.log~
	keep game.log <new.log
	same "$(cat other)" precious
	cmp game.log~ old.log
}

@test "a path may hold blanks, quotes and other scripts, or begin with a dash" {
	mkdir 'my games'
	for path in 'my games/first day.log' "Shiloh '62 %s.log" 'переправа.log' -x; do
		keep -- "$path" <old.log
		keep -- "$path" <new.log
		cmp "./$path" new.log
		cmp "./$path~" old.log
	done
}

@test "the news is what was added, under the clock and without the routine" {
	cat - >>old.log <<-EOF
		turn n=1 time=06:00 # Dawn.
		move unit=1/1 from=off to=A2 by=road # The van comes on.
		move unit=1/2 from=off to=A2 by=road # The next follows.
		bend at=A2 way=road heading=east exits=east # The road runs on.
		contact at=A2 enemy=none # Nobody is there.
		turn n=2 time=06:20 # Later.
		move unit=1/3 from=off to=A2 by=road # A third follows.
	EOF
	cp game.log all.log
	same "$(keep game.log <old.log)" '06:00  The van comes on.
       The road runs on.
06:20  Nothing new; 1 unit moves.'
	run -0 keep --all all.log <old.log
	contains "$output" Dawn. 'The next follows.' 'Nobody is there.' 'A third follows.'
	lacks "$output" musters
}

@test "--undo takes back one turn at a time, and the same turn comes again" {
	turn <new.log >game.log
	cp game.log second.log
	same "$(keep --undo game.log)" 'Taken back. The log now ends in turn 1.'
	cmp game.log new.log
	cmp game.log~ second.log
	same "$(keep --undo game.log)" 'Taken back. The log now ends before the first turn.'
	cmp game.log old.log
	refused 1 'no turn to take back' keep --undo game.log
	turn <game.log | keep game.log
	cmp game.log new.log
}

@test "an undo is itself undone by keeping the backup" {
	cp new.log game.log
	keep --undo game.log
	keep game.log <game.log~
	cmp game.log new.log
}

@test "--undo takes back a verdict alone, and a step of a walk" {
	playout --finish game.log >ended.log
	sed '$d' ended.log >dusk.log
	keep --undo ended.log
	cmp ended.log dusk.log

	bend -s 1 </dev/null | contact >step.log
	bend <step.log | contact >walk.log
	same "$(keep --undo walk.log)" 'Taken back. The log now ends in step 1.'
	cmp walk.log step.log
	refused 1 'no turn to take back' keep --undo walk.log
}

@test "--to-line takes back an order, or a spoilt end that --undo cannot read" {
	order 2 bridge <old.log | keep game.log
	keep --undo --to-line 19 game.log
	cmp game.log old.log
	refused 1 'nothing after line 19' keep --undo --to-line 19 game.log

	cat new.log >>game.log
	refused 1 'game.log:20: a second game record' keep --undo game.log
	refused 1 'game.log:20: a second game record' keep --undo --to-line 21 game.log
	keep --undo --to-line 19 game.log
	cmp game.log old.log
}

@test "--to-line will not cut a house table in two" {
	printf 'table contact d2\n1 Nobody.\n2 Nobody at all. {enemy=none}\n' | muster -r - >house.log
	refused 1 'house.log:' keep --undo --to-line 3 house.log
	[ ! -e house.log~ ]
}

@test "--undo needs a file" {
	refused 1 'absent.log: cannot open it' keep --undo absent.log
	[ ! -e absent.log ]
}
