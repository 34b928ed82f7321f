#!/usr/bin/env bats
# Frozen games: a recipe gives the records that it gave when its scenario was released.
# To see where a game differs, compare `catalogue/replay.sh BIN records NAME` for two builds.

load helpers

CATALOGUE=$ROOT/tests/catalogue

# replays FILE: every game in it has its digest.
replays() {
	grep -qv '^#' "$1"
	sh "$CATALOGUE/replay.sh" "$BIN" digests "$1" >replayed
	diff "$1" replayed
}

# Every Nth game that is played to its end.
one_in() {
	grep -h '| finish$' "$CATALOGUE"/*.games | awk -v n="$1" 'NR % n == 0'
}

@test "every game has a name of its own" {
	grep -hv '^#' "$CATALOGUE"/*.games | cut -d ' ' -f 1 | sort >names
	silent uniq -d names
}

@test "every game replays to its end" {
	cat "$CATALOGUE"/*.games >all
	replays all
}

@test "a game that is resumed between turns ends the same" {
	one_in 7 >some
	FINISH='before turn 4 | before turn 17 | playout --finish' replays some
}

@test "a game that is resumed within a turn ends the same" {
	one_in 8 >some
	FINISH='before contact 3 | before tactics 9 | before fight 14 | playout --finish' replays some
}

@test "the eight filters of the first release play the same classic games" {
	one_in 27 | grep -v -e --scenario >some
	FINISH=by_filters replays some
}

@test "the eight filters take over from playout in mid-game" {
	one_in 41 | grep -v -e --scenario >some
	FINISH='before tactics 18 | by_filters' replays some
}
