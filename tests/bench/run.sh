#!/bin/sh
# run.sh [FILE.bench.sh...] - time the tools beside their peers. `make bench` calls it, with
# the files in $BENCHES if that is set.
# Each file is read in an empty folder, with the tools on PATH and the functions below to hand.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
bin=${VEDETTE_BIN:-$here/../../bin}
build=${VEDETTE_BUILD:-$here/../../build}
PATH=$bin:$build/tests/drivers:$PATH:/usr/games
LC_ALL=C
export PATH LC_ALL

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT TERM

# have PROGRAM: whether a peer is installed. If it is not, says so.
have() {
	command -v "$1" >/dev/null && return
	echo "skipped: $1 is not installed"
	return 1
}

# compare LABEL faster|within TARGET RUNS OURS... -- THEIRS...
# Best times, and their ratio beside the target, which is - if there is none.
compare() {
	label=$1 sense=$2 target=$3
	shift 3
	stopwatch "$@" >"$scratch/times"
	awk -v label="$label" -v sense="$sense" -v target="$target" '
		NR == 1 { ours = $1 }
		NR == 2 { theirs = $1 }
		END {
			ratio = sense == "faster" ? theirs / ours : ours / theirs
			printf "%-38s %8.2f ms %9.2f ms %7.2fx %s", label, ours, theirs, ratio,
			    (sense == "faster" ? "the rate" : "the time")
			met = sense == "faster" ? ratio >= target + 0 : ratio <= target + 0
			print (target == "-" ? "" : " (target " target (met ? ")" : ": MISSED)"))
		}' "$scratch/times"
}

# measure LABEL RUNS COMMAND...: best time and peak memory.
measure() {
	label=$1
	shift
	stopwatch "$@" >"$scratch/times"
	awk -v label="$label" '{ printf "%-38s %8.2f ms %9d KB\n", label, $1, $2 }' "$scratch/times"
}

[ $# -gt 0 ] || set -- "$here"/*.bench.sh
for file; do
	file=$(cd "$(dirname "$file")" && pwd)/${file##*/}
	echo "== ${file##*/}"
	mkdir "$scratch/work"
	# shellcheck disable=SC1090 # each is checked by itself
	(cd "$scratch/work" && . "$file")
	rm -rf "$scratch/work"
done
