#!/bin/sh
# game.sh [SEED [MUSTER-OPTION...]] - play a whole game under standing orders, and print its log.
set -eu

examples=$(dirname "$0")
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
log=$folder/game.log

muster ${1:+--seed} "$@" >"$log"
while sitrep --playing "$log"; do
	sh "$examples/turn.sh" "$log" >/dev/null
done
cat "$log"
