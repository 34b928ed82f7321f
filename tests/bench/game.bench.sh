# shellcheck shell=sh
# The game: playout beside the shell loop, a turn beside eight cats, and growth with the log.

examples=${here:?}/../../examples
games=10000

muster --seed 1862 >start.log
cat >loop.sh <<SCRIPT
cp start.log game.log
while sitrep --playing game.log; do sh '$examples/turn.sh' game.log; done
SCRIPT
stopwatch 5 playout -n $games -s 1 start.log -- sh loop.sh |
	awk -v games=$games 'NR == 1 { ours = $1 } NR == 2 { loop = $1 } END {
		rate = games * loop / ours
		printf "%-38s %8.2f ms %9.2f ms %7d games (target 3000%s)\n",
		    games " playouts : one shell game", ours, loop, rate, (rate < 3000 ? ": MISSED" : "")
	}'
compare 'playout -j 2 : -j 1' faster 1.8 9 \
	playout -n 30000 -s 1 -j 2 start.log -- playout -n 30000 -s 1 start.log
muster --seed 1862 --scenario contested >contested.log
compare 'contested playouts : classic' within 2 21 \
	playout -n 2000 -s 1 --remuster contested.log -- playout -n 2000 -s 1 --remuster start.log
muster --seed 1862 --scenario command >command.log
compare 'command playouts : contested' within 2 11 \
	playout -n 2000 -s 1 --remuster command.log -- playout -n 2000 -s 1 --remuster contested.log
compare 'advice at the muster : 3000 playouts' within 1 5 \
	advise --list command.log -- playout -n 3000 -s 1 --remuster command.log
cat >player-loop.sh <<SCRIPT
for seed in 1 2 3 4 5; do
	muster -s \$seed --scenario contested >game.log
	while sitrep --playing game.log; do
		sitrep --records game.log | '$examples/player.awk' | while read -r words; do
			order "\$words" <game.log | keep game.log
		done
		sh '$examples/turn.sh' game.log
	done
	rm game.log*
done
SCRIPT
compare 'a study of player.awk : a shell loop' faster 10 3 \
	playout -n 5 -s 1 --scenario contested --commander "$examples/player.awk" -- sh player-loop.sh
measure 'advise, on the plan' 5 advise contested.log
measure 'one advised game' 5 playout --finish --advised contested.log
measure 'playout -n 1000' 3 playout -n 1000 -s 1 start.log
measure 'playout -n 100000' 1 playout -n 100000 -s 1 start.log

playout --finish start.log >usual.log
awk '/^turn n=19 / { exit } { print }' usual.log >noon.log
compare 'a turn at noon : eight cats' within 1.5 301 \
	sh -c 'march <noon.log | bend | ford | bridge | contact | followup | tactics | fight' -- \
	sh -c 'cat <noon.log | cat | cat | cat | cat | cat | cat | cat'

# Turns differ in how many filters have work, so nine are taken from across the day.
playout --finish contested.log >contested-whole.log
for turn in 2 6 10 14 18 22 26 30 34; do
	sed "/^turn n=$turn /,\$d" contested-whole.log >"$turn.turn"
done
# shellcheck disable=SC2016 # the inner shell expands it
compare 'nine contested turns : ten cats each' within 1.5 101 \
	sh -c 'for log in *.turn; do march <"$log" | bend | ford | bridge | event | enemy | contact |
		followup | tactics | fight; done' -- \
	sh -c 'for log in *.turn; do cat <"$log" | cat | cat | cat | cat | cat | cat | cat | cat | cat; done'

# A real game, TIMES as long as the usual one: the division marches to and fro until it is.
long_game() {
	target=$(($(wc -c <usual.log) * $1))
	awk -v target="$target" 'BEGIN {
		split("1/1 1/2 1/bty 1/3 1/4 2/1 2/2 2/bty 2/3 2/4 3/1 3/2 3/bty 3/3 3/4", unit)
		for (turn = 37; size < target; turn++) {
			line = "turn n=" turn " time=12:00 # Noon."
			for (i = 1; i <= 15; i++)
				line = line "\nmove unit=" unit[i] " from=A" (2 - turn % 2) " to=A" (1 + turn % 2) \
				    " by=country # The regiment marches back the way that it came."
			print line
			size += length(line) + 1
		}
	}' >moves
	sed '/^end /d; s/ turns=36 / turns=9999 /' usual.log | cat - moves >"$2"
}

long_game 0 1x.log
long_game 9 10x.log
long_game 99 100x.log
for size in 1x 10x 100x; do
	measure "march, on a log $size the usual" 9 sh -c "exec march <$size.log"
	measure "keep, on a log $size the usual" 5 sh -c "rm -f kept; exec keep kept <$size.log"
	measure "report, on a log $size the usual" 3 report $size.log
done

for tool in bend ford bridge event enemy contact followup tactics fight march 'order 1 hold' 'roll --log d6' \
	sitrep mapdraw 'mapdraw --svg' report 'playout --finish'; do
	measure "$tool, at noon" 3 sh -c "exec $tool <noon.log"
done

playout --finish command.log >command-whole.log
measure 'report, on a whole game of command' 3 report command-whole.log
