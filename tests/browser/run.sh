#!/bin/sh
# run.sh - drive reports in headless Chromium. Needs node, chromium and the tools in $VEDETTE_BIN.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
PATH=$(cd "${VEDETTE_BIN:-$here/../../bin}" && pwd):$PATH
chromium=$(command -v chromium || command -v chromium-browser || command -v google-chrome) || {
	echo 'The browser check needs Chromium: install the package chromium.' >&2
	exit 1
}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM
cd "$work"

# play NAME OPTION...: a whole game, mustered with those options.
play() {
	name=$1
	shift
	muster "$@" >"$name.start"
	playout --finish "$name.start" >"$name.log"
}

# crowd NAME BRIGADES REGIMENTS: the whole division and an enemy in one square after another.
crowd() {
	awk -v brigades="$2" -v regiments="$3" -f "$here/crowd.awk" >"$1.log"
}

for seed in 1 2 3 4 5 6; do
	play "seed-$seed" --seed "$seed"
done
play wide --seed 3 --board 24x9
play narrow --seed 7 --board 3x4
crowd fifteen 3 4
crowd ninety 9 9
{
	cat seed-1.start
	echo 'rule set title </title><script>document.title="run"</script> WWWW MMMM WWWW MMMM'
	echo 'rule set enemy-side <img src=x> The Grand Army of Somewhere Far Away'
	echo 'turn n=1 time=06:00 # <img src=x onerror="document.title=1">'
	echo '# </blockquote><img src=x>'
} >words.log

for log in *.log; do
	report "$log" >"${log%.log}.html"
done
for turn in 0 9 20; do
	mapdraw --svg --turn "$turn" seed-1.log >"turn-$turn.svg"
done

node "$here/check.js" "$chromium" "$work"
