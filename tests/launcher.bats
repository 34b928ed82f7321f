#!/usr/bin/env bats
# vedette, and what every tool's command line has in common.

load helpers

tools() {
	sh "$ROOT/cmd/install/tools.sh" | grep -v ^vedette-
}

@test "vedette runs a tool, and passes on its output and its status" {
	same "$(vedette roll 3d1+4)" 7
	refused 2 'unknown option' vedette bend --sideways
	refused 2 'not a tool' vedette ls
	refused 2 'usage' vedette
}

@test "vedette finds the tools through a symlink and from any folder" {
	ln -s "$BIN/vedette" link
	same "$(env PATH=/usr/bin:/bin ./link path)" "$(cd "$BIN" && pwd -P)"
	same "$(env PATH=/usr/bin:/bin ./link roll 2d1)" 2
}

@test "-f runs a filter on a saved game and keeps the result" {
	vedette -f 'a game.log' muster -s 3 --tabletop
	run vedette -f 'a game.log' bend A2 -d 4
	contains "$output" 'fields on both sides'
	vedette -f 'a game.log' roll 2d6
	muster -s 3 --tabletop | bend A2 -d 4 | roll --log 2d6 | cmp - 'a game.log'
	same "$(vedette -f 'a game.log' mapdraw)" "$(mapdraw 'a game.log')"
}

@test "-f leaves the game alone when the tool fails, and gives the tool's one message" {
	muster -s 3 >game.log
	refused 2 'Z9' vedette -f game.log bend Z9
	# shellcheck disable=SC2154 # bats sets it
	same "${#stderr_lines[@]}" 1
	refused 1 'holds a game already' vedette -f game.log muster
	refused 1 'there is no game' vedette -f other.log march
	muster -s 3 | cmp - game.log
}

@test "turn plays one turn, as the pipeline does" {
	muster -s 3 | tee game.log >same.log
	vedette turn game.log
	sh "$ROOT/examples/turn.sh" same.log
	cmp game.log same.log
}

@test "turn finishes a turn that was begun, steps a walk, and refuses a game that is over" {
	muster -s 3 | march >game.log
	vedette turn game.log
	same "$(grep -c '^turn ' game.log) $(grep -c '^contact ' game.log)" '1 3'
	bend -s 3 >walk.log
	vedette turn walk.log
	same "$(grep -c '^bend ' walk.log)" 2
	playout --finish -s 3 >over.log
	refused 1 'is over' vedette turn over.log
}

@test "turn --with runs each filter in order, and a loss that one records tells in that turn" {
	muster -s 3 -d 4 >game.log
	printf '#!/bin/sh\ncat\necho "loss unit=1/1 lost=5"\n' >'my filter'
	chmod +x 'my filter'
	vedette turn game.log --with 'my filter' --with="cat; echo '# second'"
	same "$(grep -E '^(loss|#)' game.log | sed 's/ # .*//')" 'loss unit=1/1 lost=5
loss at=A2 unit=1/1 spent=yes
# second'
}

@test "turn saves nothing if a filter fails, drops lines or adds nonsense" {
	muster -s 3 >game.log
	refused 1 'has failed' vedette turn game.log --with 'cat; exit 1'
	refused 1 'must copy the log' vedette turn game.log --with 'sed 1d'
	refused 1 "turn 1: 'cat; echo nonsense', line 1: unknown record" vedette turn game.log --with 'cat; echo nonsense'
	refused 2 'needs a value' vedette turn game.log --with
	refused 2 'unknown option --width' vedette turn game.log --width
	muster -s 3 | cmp - game.log
}

@test "turn --advised plays as the pipeline with advise does" {
	muster -s 3 --board 4x4 >game.log
	advise <game.log | march | bend | ford | bridge | contact | followup | advise | tactics |
		fight >same.log
	vedette -f game.log turn --advised
	cmp game.log same.log
}

@test "turn passes on what march warns of" {
	muster -s 3 --tabletop | march >game.log
	run -0 --separate-stderr vedette turn game.log
	# shellcheck disable=SC2154 # bats sets it
	contains "$stderr" 'not been rolled'
}

@test "help opens each tool's page, and the other pages by their short names" {
	[ "$BIN" = "$ROOT/bin" ] || skip 'this build does not lie beside the pages'
	command -v mandoc >/dev/null || skip 'mandoc is not installed'
	for tool in $(tools); do
		contains "$(vedette help "$tool")" "$tool - " SYNOPSIS
	done
	contains "$(vedette help rules)" 'Rich Barbuto'
	contains "$(vedette help log)" 'vedette-log - '
	contains "$(vedette help)" 'A game with miniatures'
	refused 2 'no page' vedette help nonsense
}

@test "every tool has --help with examples, within 80 columns, and --version" {
	for tool in $(tools) vedette; do
		help=$("$tool" --help)
		contains "$help" "usage: $tool" 'examples:'
		same "$(awk 'length > 80' <<<"$help")" ''
		[[ $("$tool" --version) == "$tool (Vedette) "[0-9]*.[0-9]*.[0-9]* ]]
	done
}

@test "every option in a tool's --help is on its page, and the launcher knows every tool" {
	for tool in $(tools); do
		for option in $("$tool" --help | sed -n 's/^ *\(-., \)\{0,1\}--\([a-z-]*\) .*/\2/p'); do
			case $option in help | version) continue ;; esac
			contains "$(sed 's/\\-/-/g' "$ROOT/man/$tool.6")" "-$option"
		done
		contains "$(vedette "$tool" --version)" "$tool"
	done
}

@test "options come in any order with operands, long or short, joined or apart" {
	muster -s 3 --tabletop >game.log
	expected=$(bend -q -d 4 A2 <game.log)
	same "$(bend A2 --dice=4 --quiet <game.log)" "$expected"
	same "$(bend -qd4 -- A2 <game.log)" "$expected"
	refused 2 'did you mean --crossing' contact --crosing
	refused 2 'needs a value' bend --heading
}

# shellcheck disable=SC2034 # the completion function reads these
complete_words() {
	COMP_WORDS=("$@")
	COMP_CWORD=$(($# - 1))
	_vedette
	echo "${COMPREPLY[*]}"
}

@test "bash completes tools, their options and orders" {
	# shellcheck source=cmd/completion/vedette.bash
	. "$ROOT/cmd/completion/vedette.bash"
	for tool in $(tools); do
		contains "$(complete_words vedette '')" "$tool"
	done
	same "$(complete_words vedette contact --cr)" --crossing
	same "$(complete_words vedette -f game.log order 1 cau)" cautious
}

@test "zsh completes tools and their options" {
	command -v zsh >/dev/null || skip 'zsh is not installed'
	echo "PS1='ready% '; fpath=('$ROOT/cmd/completion' \$fpath); autoload compinit; compinit -u -D" >.zshrc
	# zsh sends a pipeline SIGCONT, which can make a sanitized tool's leak check wait for ever.
	ASAN_OPTIONS=detect_leaks=0 ZDOTDIR=$PWD run typist 'ready' $'vedette conta\t--cro\t-d 17\n' 'infantry' $'exit\n' -- zsh -d -i
	contains "$output" 'crossing=yes'
}

@test "turn takes a name that begins with a hyphen after --" {
	muster -s 1 >./-x.log
	vedette turn -- -x.log
	same "$(grep -c '^turn ' ./-x.log)" 1
}

@test "turn plays a log that was saved as UTF-16" {
	muster -s 1 | tee plain.log | iconv -f UTF-8 -t UTF-16 >wide.log || skip 'no iconv'
	vedette turn plain.log
	vedette turn wide.log
	cmp plain.log wide.log
}

@test "a player's filter may drop the log's last newline" {
	muster -s 1 | tee plain.log >game.log
	vedette turn plain.log
	# shellcheck disable=SC2016 # the filter's shell expands it
	vedette turn game.log --with 'printf %s "$(cat)"'
	same "$(cat game.log)" "$(cat plain.log)"
	# shellcheck disable=SC2016
	refused 1 'must copy the log' vedette turn game.log --with 'printf %s "$(cat)"; echo "# Glued."'
}
