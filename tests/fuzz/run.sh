#!/bin/sh
# run.sh [dice|tables|logs...] - fuzz each target for $FUZZ_SECONDS, under ASan and UBSan.
#
# `make fuzz` calls it, from the top of the source. It needs clang with libFuzzer. Each target keeps
# its corpus in $BUILD/fuzz from run to run. A finding stops the run, and is saved there as
# TARGET-crash-...; give that file to $BUILD/fuzz/TARGET to see it again.
set -eu

build=${BUILD:-build}
bin=${BIN:-bin}
seconds=${FUZZ_SECONDS:-600}
clang=${CLANG:-clang}
out=$build/fuzz
flags='-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all'
# Tracing comparisons is slow, and the dictionaries do its work.
untraced=-fno-sanitize-coverage=trace-cmp

[ $# -gt 0 ] || set -- dice tables logs
for target; do
	if [ ! -f "tests/fuzz/target_$target.c" ]; then
		echo "run.sh: there is no target '$target'; use dice, tables or logs" >&2
		exit 2
	fi
done

"${MAKE:-make}" -s BUILD="$build" BIN="$bin"
"${MAKE:-make}" -s CC="$clang" BUILD="$out/lib" "$out/lib/libvedette.a" \
	CFLAGS="$flags -fsanitize=fuzzer-no-link $untraced"
PATH=$(cd "$bin" && pwd):$PATH

for target; do
	# shellcheck disable=SC2086 # the flags are several words
	"$clang" -std=c11 -Ilib $flags -fsanitize=fuzzer $untraced -o "$out/$target" \
		"tests/fuzz/target_$target.c" tests/fuzz/fuzz.c tests/fuzz/game.c tests/fuzz/views.c \
		"$out/lib/libvedette.a" -lm

	rm -rf "$out/$target-seeds"
	mkdir -p "$out/$target-seeds" "$out/$target-corpus"
	sh tests/fuzz/seed.sh "$target" "$out/$target-seeds" >"$out/$target.dict"
	case $target in
	dice) longest=200 ;;
	tables) longest=12000 ;;
	logs) longest=24000 ;;
	esac

	echo "fuzz: $target, for $seconds seconds; see $out/$target.out"
	if ! "$out/$target" -max_total_time="$seconds" -max_len="$longest" -timeout=25 \
		-dict="$out/$target.dict" -artifact_prefix="$out/$target-" \
		"$out/$target-corpus" "$out/$target-seeds" >"$out/$target.out" 2>&1; then
		grep -v '^#[0-9]' "$out/$target.out" | tail -n 80 >&2
		exit 1
	fi
	tail -n 1 "$out/$target.out"
done
