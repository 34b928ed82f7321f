#!/bin/sh
# study.sh [GAMES] - split a study four ways with xargs, join it, and replay its worst game.
set -eu

share=$((${1:-2000} / 4))
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

# Any part could as well run on another machine. The joined parts equal one long run.
# shellcheck disable=SC2016 # the inner shell expands these
printf '%s\n' 0 1 2 3 |
	xargs -P 4 -n 1 sh -c 'playout --each -s 1 -n "$0" --from $(($0 * $1 + 1)) </dev/null >"part$1"' "$share"
cat part0 part1 part2 part3 >ends

cut -d ' ' -f 2 ends | sort | uniq -c
worst=$(sed 's/.* formed=\([0-9]*\) .* seed=\([0-9]*\) .*/\1 \2/' ends | sort -n | sed -n '1s/.* //p')
echo "The fewest companies were formed with seed $worst:"
playout --finish -s "$worst" </dev/null | mapdraw
