#!/bin/sh
# Replays the frozen games of this folder with the tools in BIN.
#
#   replay.sh BIN digests FILE    print FILE with the digests that these tools give
#   replay.sh BIN records NAME    print one game's records, to compare with those of another BIN
#   replay.sh BIN log NAME        print its whole log
#
# A line of a .games file is a name, a digest and a recipe. The recipe is a shell pipeline of the
# tools and of the functions below, run in this folder. The digest is the cksum of the records that
# it prints, less their sentences. To add a game, give it the digest 0 and run `digests`.
#
# FINISH, if it is set, is a pipeline to use in place of `finish`. It must give the same game.
set -eu

# Plays to the end under standing orders.
finish() {
	eval "${FINISH:-playout --finish}"
}

# before KIND TURN: plays on, and stops short of the first record of KIND in that turn or later.
before() {
	log=$(cat)
	given=$(printf '%s\n' "$log" | wc -l)
	printf '%s\n' "$log" | playout --finish | awk -v given="$given" -v kind="$1" -v from="$2" '
		$1 == "turn" { turn = substr($2, 3) + 0 }
		NR > given + 0 && $1 == kind && turn >= from + 0 { stopped = 1 }
		!stopped'
}

# The filters of the first release that follow march.
settle() {
	bend | ford | bridge | contact | followup | tactics | fight
}

# Plays to the end as a script for the first release does.
by_filters() {
	log=$(settle)
	while printf '%s\n' "$log" | sitrep --playing; do
		log=$(printf '%s\n' "$log" | march | settle)
	done
	printf '%s\n' "$log"
}

# Takes a walk on to the bridge.
walk() {
	log=$(contact | followup | tactics)
	while printf '%s\n' "$log" | sitrep --playing; do
		log=$(printf '%s\n' "$log" | bend | ford | bridge | contact | followup | tactics)
	done
	printf '%s\n' "$log"
}

log_of() {
	(eval "$1") </dev/null || echo "failed with status $?"
}

records_of() {
	log_of "$1" | sed 's/ # .*//'
}

recipe_named() {
	sed -n "s/^$1 [0-9]* //p" ./*.games | grep . || { echo "no game is named $1" >&2 && exit 1; }
}

digests() {
	while read -r name digest recipe; do
		case $name in
		'' | '#') echo "$name${digest:+ $digest}${recipe:+ $recipe}" ;;
		*)
			sum=$(records_of "$recipe" | cksum)
			printf '%s %s %s\n' "$name" "${sum%%[!0-9]*}" "$recipe"
			;;
		esac
	done
}

case $#:${2-} in
3:digests) exec <"$3" ;;
3:records | 3:log) ;;
*) sed -n 's/^#   //p' "$0" >&2 && exit 2 ;;
esac
PATH=$(cd "$1" && pwd):$PATH
export LC_ALL=C
cd "$(dirname "$0")"

if [ "$2" = digests ]; then
	digests
else
	recipe=$(recipe_named "$3")
	"$2_of" "$recipe"
fi
