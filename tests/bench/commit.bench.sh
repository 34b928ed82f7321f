# shellcheck shell=sh
# These tools beside those of the commit $AGAINST, by default the first release: time and memory.

root=${here:?}/../..
against=${AGAINST:-2adaac0}
if ! commit=$(git -C "$root" rev-parse -q --verify "$against^{commit}" 2>/dev/null); then
	echo "skipped: there is no commit $against here"
	exit 0
fi

tree=${build:?}/against/$commit
if [ ! -d "$tree" ]; then
	mkdir -p "$tree.new"
	git -C "$root" archive "$commit" | tar -xf - -C "$tree.new"
	mv "$tree.new" "$tree"
fi
(cd "$tree" && ${MAKE:-make} -s BIN=bin BUILD=build all)
old=$tree/bin
new=${bin:?}

# row LABEL TARGET RUNS NEW... -- OLD...: TARGET is the least that the rate should be, or -.
row() {
	label=$1 target=$2
	shift 2
	stopwatch "$@" >figures
	awk -v label="$label" -v target="$target" '
		NR == 1 { time = $1; memory = $2 }
		NR == 2 {
			printf "%-30s %9.2f %9.2f %6.2fx %7d %7d", label, time, $1, $1 / time, memory, $2
			if (target != "-")
				printf " (target %s%s)", target, ($1 / time < target + 0 ? ": MISSED" : "")
			print ""
		}' figures
}

# beside TARGET RUNS TOOL [ARGUMENT...]
beside() {
	target=$1 runs=$2 tool=$3
	shift 3
	row "$tool${*:+ $*}" "$target" "$runs" "$new/$tool" "$@" -- "$old/$tool" "$@"
}

# script_beside LABEL RUNS SCRIPT
script_beside() {
	row "$1" - "$2" env PATH="$new:$PATH" sh -c "$3" -- env PATH="$old:$PATH" sh -c "$3"
}

# Both sides read logs that the older one wrote, but each plays its own contested scenario.
"$old/muster" --seed 1862 >start.log
"$old/muster" --seed 1862 --board 16x8 >wide.log
"$old/playout" --finish start.log >usual.log
awk '/^turn n=19 / { exit } { print }' usual.log >noon.log

printf '%-30s %9s %9s %7s %7s %7s\n' "now, and at $against" 'ms now' 'then' 'rate' 'KB now' 'then'
beside 1 41 playout -n 2000 -s 1 start.log
beside 1 41 playout -n 500 -s 1 wide.log
beside 1 41 playout -n 5000 -s 1 noon.log
if "$old/muster" --seed 1862 --scenario contested >contested.log 2>/dev/null; then
	"$new/muster" --seed 1862 --scenario contested >contested-now.log
	row '1000 contested playouts' 1 101 "$new/playout" -n 1000 -s 1 --remuster contested-now.log -- \
		"$old/playout" -n 1000 -s 1 --remuster contested.log
fi
beside 2 21 odds --tsv 1000d100
beside - 101 odds --tsv 1000d6
beside - 101 odds 100d20kh10
beside - 31 roll -n 10000000 d6
beside - 31 roll -n 10000000 3d6
beside - 31 roll -n 1000000 4d6k3
beside - 31 roll -n 1000000 -t contact
beside - 301 roll 2d6
beside - 301 roll -t contact
beside - 301 muster -s 1
script_beside 'a turn at noon' 101 \
	'march <noon.log | bend | ford | bridge | contact | followup | tactics | fight'
script_beside 'keep, on a usual log' 21 'rm -f kept; exec keep kept <usual.log'

echo 'Each tool, fed the log at noon:'
export STOPWATCH_INPUT=noon.log
for command in bend ford bridge contact followup tactics fight march 'order 1 hold' \
	'roll --log d6' sitrep mapdraw 'mapdraw --svg' report 'playout --finish'; do
	# shellcheck disable=SC2086 # a tool and its arguments
	beside - 101 $command
done
