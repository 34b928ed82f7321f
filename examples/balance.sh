#!/bin/sh
# balance.sh SCENARIO|FILE [GAMES [ADVISED-GAMES [JOBS]]] - measure whether a scenario is a good game.
#
# It should be hard with no orders, have no one answer, and reward a player who thinks. Every
# figure comes from fixed seeds, so the same rules always give the same figures. To see what a
# mechanism is worth, turn it off with a line of rules: ALSO='set fog no' balance.sh command
set -eu

[ $# -ge 1 ] || { echo 'usage: balance.sh SCENARIO|FILE [GAMES [ADVISED-GAMES [JOBS]]]' >&2 && exit 2; }
games=${2:-2000} advised=${3:-200} jobs=${4:-2}
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
if [ -f "$1" ]; then cat -- "$1"; else muster --scenario "$1" --show; fi >"$folder/rules"
cd "$folder"
printf '# More rules.\n%s\n' "${ALSO-}" >also

# victories COUNT [ARGUMENT...]: the percentage of so many games that are won.
victories() {
	count=$1
	shift
	playout -s 1 -n "$count" -j "$jobs" "$@" </dev/null | awk '$1 == "victory" { print $2 + 0 }'
}

# with_policy OPENING PACE STANCE <log
with_policy() {
	if [ "$1" = - ]; then cat; else order opening "$1"; fi | order all "$2" "$3"
}

echo "No orders: $(victories "$games" -r rules -r also)% victories"
if grep -q '^set day-' rules; then
	[ "$advised" -eq 0 ] || echo "Adviser: $(victories "$advised" -r rules -r also --advised)% victories"
	# Of first days that lead to one second day, the fifth that lost least against the fifth that lost most.
	seed=0
	while [ $((seed += 1)) -le 150 ]; do
		muster -s "$seed" -r rules -r also | playout --finish >first.log
		muster -s "$seed" --after first.log >second.log
		echo "$(sed -n 's/^day .* name=\([^ ]*\).*/\1/p' second.log) $(sed -n 's/^end .* lost=\([0-9]*\).*/\1/p' first.log) $(victories 100 second.log)"
	done | sort -k 2n | awk '
		{ n = ++count[$1]; lost[$1, n] = $2; won[$1, n] = $3; if (n > count[usual]) usual = $1 }
		END {
			for (i = 1; i <= count[usual] / 5; i++) {
				light += lost[usual, i]; heavy += lost[usual, count[usual] + 1 - i]
				after_light += won[usual, i]; after_heavy += won[usual, count[usual] + 1 - i]
			}
			i--
			printf "The second day is won in %.0f%% after losing %.0f, and in %.0f%% after losing %.0f\n",
				after_light / i, light / i, after_heavy / i, heavy / i
		}'
	exit 0
fi

muster -s 1 -r rules -r also >start.log
openings=$(sitrep --records start.log | sed -n 's/^choice .* order=opening_\([^ ]*\).*/\1/p')
for opening in ${openings:--}; do
	for pace in normal cautious; do
		for stance in engage storm bombard outflank bypass; do
			with_policy "$opening" $pace $stance <start.log >policy.log
			echo "$(victories "$games" --remuster policy.log) $opening $pace $stance"
		done
	done
done | sort -rn >policies
read -r best opening pace stance <policies
echo "Best fixed policy: $best% ($opening, $pace, $stance)"

[ "$advised" -gt 0 ] || exit 0
echo "Adviser: $(victories "$advised" -r rules -r also --advised --logs .)% victories in $advised games"
echo "By the margins on the screen: $(victories "$advised" -r rules -r also --by-margins)%"

awk 'FNR == 1 { games++; moved = 0 }
	$1 == "general" && $2 ~ /^with=/ && !marching { first[games] = substr($2, 6) }
	$1 == "general" && $2 !~ /^where=/ && marching && !moved++ { changes++ }
	$1 == "game" || $1 == "turn" { marching = $1 == "turn" }
	END {
		for (game in first) { began[first[game]]++; any++ }
		if (any)
			printf "The general begins with brigades 1, 2 and 3 in %.0f%%, %.0f%% and %.0f%%, and changes his place in %.0f%%\n",
				100 * began[1] / games, 100 * began[2] / games, 100 * began[3] / games, 100 * changes / games
	}' run-*.log

# In each turn: its number, the line after which a player decides, and the last line of his orders.
turns() {
	awk '{ is_order = $1 ~ /^(order|courier|general)$/ && !/ (ruling|where|reach)=/ && !($1 == "order" && / courier=/) }
		(is_order || $1 ~ /^(tactics|fire|turn|end)$/) && !asked { asked = NR - 1 }
		is_order { ordered = NR }
		$1 == "turn" || $1 == "end" { print turn + 0, asked, (ordered ? ordered : asked); turn++; asked = ordered = 0 }' "$1"
}

# At each stop, the adviser's orders are tried against carrying on, on seeds that he never saw.
counted=$((advised < 60 ? advised : 60)) game=0
while [ $((game += 1)) -le $counted ]; do
	turns run-$game.log | while read -r turn asked ordered; do
		head -n "$asked" run-$game.log >before.log
		head -n "$ordered" run-$game.log >after.log
		sitrep --records --spare before.log >records
		last_quarter=$(awk '$1 == "clock" { print int(substr($3, 7) * 3 / 4) }' records)
		if [ "$turn" -ge "$last_quarter" ] && [ "${judged-}" != "$game" ]; then
			judged=$game
			playout -s 1 -n 200 after.log | grep -q '^[a-z]* *100\.0%' || echo doubt
		fi
		question=$(sed -n 's/^decision n=1 question=\([^ ]*\).*/\1/p' records)
		[ -z "$question" ] || echo "stop $question $(victories 200 before.log) $(victories 200 after.log)"
	done
done | awk -v games=$counted '
	$1 == "stop" { stops++; stances += $2 == "stance"; matter += $4 - $3 >= 5 }
	$1 == "doubt" { doubts++ }
	END {
		printf "Stops: %.1f a game; %.0f%% are stances, and at %.0f%% the best choice gains 5 points\n",
			stops / games, 100 * stances / stops, 100 * matter / stops
		printf "In doubt as the last quarter begins: %.0f%% of %d games\n", 100 * doubts / games, games
	}'
