#!/usr/bin/env bats
# Umpiring by bare commands, and the slips that a shell invites.
# shellcheck disable=SC2154,SC2030,SC2031 # bats sets stderr, and runs each test in a subshell

load helpers
load positions

@test "VEDETTE_LOG names the game, a bare number is the die, and undo takes back one command" {
	export VEDETTE_LOG=table.log
	vedette muster --tabletop -s 1
	vedette march -q
	vedette bend A2 4
	cp table.log before.log
	vedette contact A2 17
	same "$(records contact <table.log | columns infantry)" 5
	vedette undo
	cmp table.log before.log
}

@test "a note may speak of an option" {
	vedette -f game.log muster
	vedette -f game.log note 'I pressed -h by mistake'
	same "$(tail -n 1 game.log)" 'note # I pressed -h by mistake'
}

@test "-q at the end of a step tells all of the step" {
	contains "$(bend -s 1 4 | contact 17 | followup -q 6)" 'with fields on both sides' '5 companies'
}

@test "one failed stage gives one message" {
	run -1 --separate-stderr sh -c 'echo nonsense | march | bend | ford | bridge | contact | keep game.log'
	same "$(grep -c '^[a-z]*: ' <<<"$stderr")" 1
}

@test "an undo keeps the notes of its turn" {
	muster -s 1 | march | note 'Rain.' | keep game.log
	keep --undo game.log
	same "$(tail -n 1 game.log)" 'note # Rain.'
	same "$(grep -c '^turn ' game.log)" 0
}

@test "advising twice is as advising once" {
	muster -s 1 --scenario contested --turns 30 | advise >once.log
	advise <once.log >twice.log
	cmp once.log twice.log
}

@test "an end that an edit has made untrue is not reported as fact" {
	muster -s 1 | playout --finish | sed '/^move .* to=formed /d' >game.log
	run --separate-stderr sitrep game.log
	contains "$stderr" warning end
	lacks "${lines[0]}" 'after 36 turns'
}

@test "a log that was re-wrapped or merged is refused for that" {
	muster -s 1 >game.log
	fold -s -w 72 game.log >wrapped.log
	refused 1 re-wrapped sitrep wrapped.log
	printf '%s\n' '<<<<<<< HEAD' 'note # A' ======= 'note # B' '>>>>>>> other' >>game.log
	refused 1 'conflict marker' sitrep game.log
}

@test "on a tabletop, a step along the road is logged as by road" {
	muster -s 1 --tabletop | march | bend A2 4 | contact A2 1 | order 1/1 ahead >game.log
	same "$(tail -n 1 game.log | columns to by)" 'B2 road'
}

@test "completion knows scenarios, openings and help topics" {
	contains "$(vedette --complete muster --scenario '')" defence
	contains "$(vedette --complete order opening '')" road-south
	[ "$BIN" != "$ROOT/bin" ] || contains "$(vedette --complete help '')" commander upgrading
}

@test "a whole day of three columns is umpired, with the player's own dice, in under 60 keys a turn" {
	export VEDETTE_LOG=table.log
	typed() {
		echo "vedette $*" >>keys
		vedette "$@" >/dev/null
	}
	typed muster --tabletop -s 1862
	: >stuck
	for turn in $(roll -n 36 d1 | awk '{ print NR }'); do
		typed march
		[ "$turn" -eq 1 ] || typed g 2>stuck
		while read -r _ _ _ brigade _; do typed order "$brigade" east </dev/null; done <stuck
		while tool=$(sitrep table.log | grep -v 'next turn' | sed -n 's/.*: run \([a-z]*\).*/\1/p' | head -n 1 | grep .); do
			die=$(roll -s $(($(wc -l <keys))) "d$([ "$tool" = contact ] && echo 20 || echo 6)")
			if [ "$tool" = fight ]; then typed fight -d "$die"; else typed "$tool" "$die"; fi
		done
		for square in $(sitrep --records table.log | records enemy | columns at); do typed fight "$square" won 1 1; done
	done
	contains "$(cat table.log)" 'bridge at=' 'recorded=yes' to=formed
	echo "# $(($(wc -c <keys) / 36)) keys a turn" >&3
	[ "$(wc -c <keys)" -lt $((36 * 60)) ]
}
