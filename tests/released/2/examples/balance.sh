#!/bin/sh
# balance.sh SCENARIO|FILE [GAMES [ADVISED-GAMES [JOBS]]] - measure whether a scenario is a good game.
#
# It should be hard with no orders, have no one answer, and reward a player who thinks. Every
# figure comes from fixed seeds, so the same rules always give the same figures.
set -eu

[ $# -ge 1 ] || { echo 'usage: balance.sh SCENARIO|FILE [GAMES [ADVISED-GAMES [JOBS]]]' >&2 && exit 2; }
games=${2:-2000} advised=${3:-200} jobs=${4:-2}
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
if [ -f "$1" ]; then cat -- "$1"; else muster --scenario "$1" --show; fi >"$folder/rules"
cd "$folder"

# victories LOG [OPTION...]: the percentage that are won.
victories() {
	playout -s 1 -n "$games" -j "$jobs" "$@" | awk '$1 == "victory" { print $2 + 0 }'
}

# with_policy OPENING PACE STANCE <log
with_policy() {
	if [ "$1" = - ]; then cat; else order opening "$1"; fi | order all "$2" "$3"
}

muster -s 1 -r rules >start.log
openings=$(sitrep --choices start.log | awk '$2 == "opening" { print $3 }')
echo "No orders: $(victories --remuster start.log)% victories"

for opening in ${openings:--}; do
	for pace in normal cautious; do
		for stance in engage storm bombard outflank bypass; do
			with_policy "$opening" $pace $stance <start.log >policy.log
			echo "$(victories --remuster policy.log) $opening $pace $stance"
		done
	done
done | sort -rn >policies
read -r best opening pace stance <policies
echo "Best fixed policy: $best% ($opening, $pace, $stance)"

# One log for each result of the muster's events. The openings are compared at the best pace and stance.
seed=0
while [ $((seed += 1)) -le 60 ]; do
	muster -s $seed -r rules >morning.log
	morning=$(sed -n 's/^event table=\([^ ]*\) .*roll=\([0-9]*\).*/\1-\2/p' morning.log | head -n 1)
	[ -z "$morning" ] || [ -e "$morning.first" ] || mv morning.log "$morning.first"
done
for log in *.first; do
	[ -e "$log" ] || continue
	for opening in ${openings:--}; do
		with_policy "$opening" "$pace" "$stance" <"$log" >policy.log
		echo "$(victories policy.log) $opening"
	done | sort -rn | awk -v name="${log%.first}" '
		NR <= 2 { line = line (NR > 1 ? ", then " : "") $2 " " $1 "%" }
		END { print "Best opening, " name ": " line }'
done

[ "$advised" -gt 0 ] || exit 0
# shellcheck disable=SC2016 # the inner shell expands it
awk -v n="$advised" 'BEGIN { while (n) print n-- }' |
	xargs -P "$jobs" -n 1 sh -c 'playout --finish --advised -r rules -s "$0" </dev/null >"$0.game"'

# The lines after which a player would have been asked: before each turn's first order or fight.
stops() {
	awk '$1 == "order" && /ruling=/ { next }
		$1 ~ /^(order|tactics|fire|turn|end)$/ && !asked { print NR - 1; asked = 1 }
		$1 == "turn" { asked = 0 }' "$1"
}
counted=$((advised < 40 ? advised : 40)) game=0
while [ $((game += 1)) -le $counted ]; do
	for line in $(stops $game.game); do
		head -n "$line" $game.game | sitrep --choices | grep -c '^	' || true
	done
done | awk -v games=$counted '
	{ decisions += $1; stops += $1 > 0 }
	END { printf "Decisions: %.1f a game, at %.1f stops\n", decisions / games, stops / games }'

awk 'function value(key) { return match($0, " " key "=[^ ]*") ? substr($0, RSTART + length(key) + 2, RLENGTH - length(key) - 2) : "" }
	$1 == "game" { games++; split(value("board"), size, "x"); river = / river=none/ ? "" : sprintf("%c", 64 + size[1]); met = 0 }
	$1 == "order" && value("stance") != "" { chosen[value("stance")]++; choices++ }
	$1 == "fight" && substr(value("at"), 1, 1) == river && !met++ { at_river++ }
	$1 == "end" { won += value("verdict") == "victory" }
	END {
		printf "Adviser: %.0f%% victories in %d games\nIts stances:", 100 * won / games, games
		split("engage storm bombard outflank bypass", stances, " ")
		for (i = 1; i <= 5; i++)
			printf " %s %.0f%%", stances[i], 100 * chosen[stances[i]] / (choices ? choices : 1)
		print ""
		if (river != "")
			printf "Games with a fight at the river: %.0f%%\n", 100 * at_river / games
	}' ./*.game
