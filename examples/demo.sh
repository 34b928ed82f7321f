#!/bin/sh
# demo.sh [SEED] - play a whole game through turn.sh, telling its story, and draw the map.
set -eu

examples=$(dirname "$0")
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
log=$folder/game.log

muster --scenario command --seed "${1:-1862}" | keep "$log"
echo
while sitrep --playing "$log"; do
	sh "$examples/turn.sh" "$log"
done
echo
mapdraw "$log"
