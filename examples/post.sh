#!/bin/sh
# post.sh FILE us|enemy [ORDER...] - take your half of a turn, in a game by post between two players.
#
# Begin with: muster --scenario defence | keep FILE. With no order it shows what your side knows.
# With orders, or the word "done", it gives them, and you send FILE on. We go second in each turn.
# The log is the umpire's book, so to read it is to cheat.
set -eu

[ $# -ge 2 ] || { echo 'usage: post.sh FILE us|enemy [ORDER...]' >&2 && exit 2; }
log=$1 side=$2
shift 2

if [ $# -eq 0 ]; then
	mapdraw --as "$side" -- "$log"
	sitrep --as "$side" -- "$log"
	exec sitrep --choices --as "$side" -- "$log"
fi

# shellcheck disable=SC2094 # keep reads all of its input before it touches the file
for words; do
	[ "$words" = 'done' ] || order --as "$side" "$words" <"$log" | keep --as "$side" -- "$log"
done

# Once we have decided, the turn is fought, and the next is played as far as its decisions.
# shellcheck disable=SC2094
[ "$side" != us ] ||
	tactics <"$log" | fight | march | bend | ford | bridge | event | enemy | contact | followup |
	keep -- "$log"
