#!/usr/bin/env bats
# A die depends on the seed and on its record alone, so a log can be annotated, cut and split.

load helpers
load positions

whole_game() {
	playout --finish -s "$@" </dev/null
}

outcomes() {
	sed '/^rule /d; s/ # .*//'
}

@test "the same seed gives the same bytes, and another seed another game" {
	whole_game 1862 >first.log
	whole_game 1862 | cmp - first.log
	[ "$(whole_game 1863 | sed 1d)" != "$(sed 1d first.log)" ]
}

@test "comments, blank lines and the player's own records change no die" {
	whole_game 2 >whole.log
	sed '/^turn n=9 /,$d' whole.log |
		awk '{ sub(/ # /, " x-seen=yes # "); print $0 "\n# aside\n\nx-note n=" NR }' |
		playout --finish | sed '/^#/d; /^$/d; /^x-/d; s/ x-seen=yes//' | cmp - whole.log
}

@test "the position is folded from outcomes, not from dice or sentences" {
	whole_game 3 >whole.log
	sed '/^turn n=9 /,$d' whole.log | sed 's/ # .*//; s/ dice=[^ ]*//; s/ roll=[^ ]*//' |
		playout --finish >bare.log
	same "$(sed -n '/^turn n=9 /,$p' bare.log)" "$(sed -n '/^turn n=9 /,$p' whole.log)"
}

@test "a look-up noted in a game changes no die" {
	muster -s 4 >game.log
	for tool in bend ford bridge contact followup tactics; do "$tool" -n 2 >>game.log; done
	same "$(playout --finish game.log | sed -n '/^turn/,$p')" \
		"$(whole_game 4 | sed -n '/^turn/,$p')"
}

@test "cutting lines off the end is undo: the same game follows" {
	whole_game 5 >whole.log
	# One process writes a turn's moves, or a round and its withdrawal; anywhere else will do.
	awk '$1 ~ /^(turn|bend|meet|ford|bridge|contact|followup|tactics|fight|fire|end)$/ {
		if (++seen % 4 == 0) print NR - 1 }' whole.log >cuts
	[ "$(wc -l <cuts)" -gt 20 ]
	while read -r lines; do
		head -n "$lines" whole.log | playout --finish | cmp - whole.log
	done <cuts
}

@test "settling one square to a process gives the same bytes as all in one" {
	for seed in 1 2 3; do
		muster -s "$seed" | march >game.log
		bend <game.log | contact >together.log
		bend A2 <game.log | bend A1 | bend A4 | contact A2 | contact A1 | contact A4 |
			cmp - together.log
	done
}

@test "each side's tactic may be chosen in a process of its own" {
	begin
	woods C2
	post C2 1/1
	enemy C2 infantry=5
	tactics <game.log >together.log
	tactics --side attacker <game.log | tactics --side defender | cmp - together.log
	tactics --side defender <game.log | tactics >reversed.log
	same "$(records tactics <reversed.log | columns side roll | sort)" \
		"$(records tactics <together.log | columns side roll | sort)"
}

@test "tools run twice or out of turn only copy" {
	muster -s 6 >game.log
	for _ in 1 2 3 4; do
		march <game.log | fight | tactics | followup | contact | bend | bend | ford | bridge |
			contact | contact | fight | followup | followup | tactics | tactics | fight |
			fight >next.log
		mv next.log game.log
	done
	whole_game 6 | sed '/^turn n=5 /,$d' >whole.log
	same "$(outcomes <game.log | sort)" "$(outcomes <whole.log | sort)"
}

@test "a square's dice do not depend on the order in which squares are rolled" {
	muster -s 7 | march >game.log
	same "$(bend A4 <game.log | bend A1 | bend A2 | contact | outcomes | sort)" \
		"$(bend <game.log | contact | outcomes | sort)"
}

@test "two plans on one seed meet the same first die in each square" {
	first_dice() {
		records bend | columns at roll | awk '!seen[$1]++' | sort
	}
	whole_game 8 | first_dice >default
	muster -s 8 | order 2 road | order 3 road | playout --finish | first_dice >by-road
	[ "$(join default by-road | wc -l)" -ge 7 ]
	same "$(join default by-road | awk '$2 != $3')" ''
}

@test "a thrown die leaves the others as they would have fallen" {
	muster -s 9 | march >game.log
	same "$(bend -d 4 <game.log | tail -n 2 | outcomes)" "$(bend <game.log | tail -n 2 | outcomes)"
}

@test "squares, sides and repeated rounds each have dice of their own" {
	whole_game 10 >whole.log
	[ "$(records contact <whole.log | columns roll | sort -u | wc -l)" -gt 5 ]
	[ -n "$(grep '^fight.* roll=' whole.log | columns at roll | sort -u | cut -c 1-2 | uniq -d)" ]
	[ "$(tactics --both -s 1 -n 30 | columns roll | xargs -n 2 | awk '$1 != $2' | wc -l)" -gt 15 ]
}

@test "prose changes no outcome, however many dice it rolls" {
	cat >prose.txt <<-'END'
		table crop
		of [3d6] acres
		table timber
		home to [d100] crows and [2d4] owls
		table say-turn
		It is $clock, and [d20] men fall out.
		Now $clock.
	END
	whole_game 11 -r prose.txt >wordy.log
	grep -q acres wordy.log
	same "$(outcomes <wordy.log)" "$(whole_game 11 | outcomes)"
}
