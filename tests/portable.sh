#!/bin/sh
# portable.sh - build with other compilers, libraries and makes, with warnings as errors, and check
# that each gives the same bytes as the build in $BIN, as must other shells and locales.
# `make test-portable` calls it. What is not installed is skipped, and says so.
set -eu

root=$PWD
usual_path=$PATH
reference=$(cd "${BIN:-bin}" && pwd)
work=$root/${BUILD:-build}/portable
jobs=$(getconf _NPROCESSORS_ONLN)
mkdir -p "$work"
unset MAKEFLAGS MAKELEVEL MFLAGS

# sample TOOLS SHELL [PATH]: all that a seed should fix.
sample() (
	PATH=$1:${3:-$usual_path}
	cd "$(mktemp -d "$work/sample.XXXXXX")"
	exec </dev/null
	for seed in 1 1862 18446744073709551615; do
		playout --finish -s $seed >game.log
		cat game.log
		mapdraw --ascii --turn 12 game.log
		mapdraw --svg game.log
		mapdraw --ascii --square A2 game.log
		report game.log
		sitrep game.log
		muster -s $seed --board 11x7 -r "$root/examples/revolution.rules" | playout --finish
		roll -s $seed -n 50 d6 3d6 4d6k3 d6e d66 d3000000000 1000d30000x30000
		roll -s $seed -n 20 -t bend
		playout -s $seed -n 300
	done
	printf 'set name-1/1 L\303\251gion \342\200\223 \346\270\241\346\262\263 e\314\201\n' | muster -s 1 -r - >names.log
	cat names.log
	sitrep names.log
	odds 4d6k3
	odds --tsv 2d6
	"$2" "$root/examples/game.sh" 7
	"$2" "$root/examples/walk.sh" 7 | sed '/^$/q'
	"$2" "$1/vedette" -f play.log muster -s 7
	"$2" "$1/vedette" turn play.log
	printf '%s\n' '' '2 bridge' '' undo turn quit | "$2" "$1/vedette" play play.log >/dev/null
	cat play.log
	rm -r "$PWD"
)

# agree NAME TOOLS SHELL [PATH]
agree() {
	sample "$2" "$3" "${4-}" >"$work/$1.txt"
	cmp "$work/reference.txt" "$work/$1.txt"
	echo "ok: $1 gives the same bytes"
}

# variant NAME MAKE CC FLAGS
variant() {
	# shellcheck disable=SC2086 # no flags is no word
	if ! command -v "$2" >/dev/null ||
		! echo 'int main(void) { return 0; }' | "$3" $4 -x c -o "$work/probe" - 2>/dev/null; then
		echo "skipped: $1 is not installed"
		return
	fi
	"$2" -s -j "$jobs" CC="$3" CFLAGS="-O2 -Werror $4" BUILD="$work/$1" BIN="$work/$1/bin" >"$work/$1.out" 2>&1 ||
		{ cat "$work/$1.out" && exit 1; }
	agree "$1" "$work/$1/bin" sh
}

export LC_ALL=C
sample "$reference" sh >"$work/reference.txt"

variant clang-by-bsd-make bmake clang ''
variant musl "${MAKE:-make}" musl-gcc ''
variant 32-bit "${MAKE:-make}" gcc -m32

if command -v dash >/dev/null; then agree dash "$reference" dash; else echo 'skipped: dash'; fi
if awk=$(command -v original-awk); then
	mkdir -p "$work/bsd-awk"
	ln -sf "$awk" "$work/bsd-awk/awk"
	agree bsd-awk "$reference" sh "$work/bsd-awk:$usual_path"
else
	echo 'skipped: original-awk'
fi
if command -v busybox >/dev/null; then
	# Its own awk, sed and the rest as well as its shell.
	mkdir -p "$work/busybox"
	busybox --install -s "$work/busybox"
	agree busybox "$reference" sh "$work/busybox"
else
	echo 'skipped: busybox'
fi

# Turkish has a decimal comma, and an I whose lower case is not i.
if localedef -i tr_TR -f UTF-8 "$work/tr_TR.UTF-8" 2>/dev/null; then
	(export LOCPATH="$work" LC_ALL=tr_TR.UTF-8 && agree turkish "$reference" sh)
else
	echo 'skipped: a Turkish locale'
fi
