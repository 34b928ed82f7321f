#!/usr/bin/env bats
# A program that holds a log open saves it just as a pipeline and keep would.

load helpers
load saving

crlf() { awk '{ printf "%s\r\n", $0 }'; }

# What new.log adds to old.log, in $added.
read_turn() {
	added=$(sed 1,19d new.log)$'\n'
}

@test "lines are appended and cut off, and each time the version before is the backup" {
	read_turn
	same "$(hold-log game.log old.log append "$added")" 'done'
	cmp game.log new.log
	cmp game.log~ old.log
	same "$(hold-log game.log new.log cut "$(wc -c <old.log)")" 'done'
	cmp game.log old.log
	cmp game.log~ new.log
	no_drafts
}

@test "a log is made, but not over one that has appeared meanwhile" {
	same "$(hold-log first.log /dev/null append "$(cat old.log)"$'\n')" 'done'
	cmp first.log old.log
	contains "$(hold-log game.log /dev/null append $'# mine\n')" overtaken:
	untouched
}

@test "with nothing to change, nothing is written" {
	same "$(hold-log game.log old.log append '')" 'done'
	same "$(hold-log game.log old.log cut "$(wc -c <old.log)")" 'done'
	untouched
}

@test "a file that is longer, shorter, edited, emptied or gone is noticed and left alone" {
	sed 's/musters/Musters/' old.log >edited.log
	sed '$d' old.log >short.log
	: >empty.log
	same "$(hold-log game.log old.log check)" current
	for other in new.log short.log edited.log empty.log; do
		cp "$other" game.log
		same "$(hold-log game.log old.log check)" changed
		contains "$(hold-log game.log old.log append $'# mine\n')" 'overtaken: game.log was changed'
		contains "$(hold-log game.log old.log cut 0)" overtaken:
		cmp game.log "$other"
	done
	rm game.log
	same "$(hold-log game.log old.log check)" changed
	contains "$(hold-log game.log old.log append $'# mine\n')" overtaken:
	same "$(echo game.log*)" 'game.log*'
}

@test "an editor's line ends are no change, and are kept" {
	read_turn
	crlf <old.log >windows.log
	cp windows.log game.log
	same "$(hold-log game.log old.log append "$added")" 'done'
	turn <windows.log | cmp - game.log
	same "$(hold-log game.log new.log cut "$(wc -c <old.log)")" 'done'
	cmp game.log windows.log

	printf %s "$(cat old.log)" >game.log
	same "$(hold-log game.log old.log append "$added")" 'done'
	cmp game.log new.log
}

@test "a save that fails comes back as an error" {
	mkdir game.log~
	contains "$(hold-log game.log old.log append $'# mine\n')" 'failed: game.log: cannot make its backup'
	contains "$(hold-log game.log~ old.log cut 0)" 'failed: game.log~: cannot open it'
	cmp game.log old.log
	no_drafts
}
