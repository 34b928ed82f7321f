#!/bin/sh
# lint.sh CFLAG... - every static check, with warnings as errors. `make lint` calls it.
set -eu

files() {
	find cmd lib man tests examples .ci -type f "$@" | sort
}

jobs=$(getconf _NPROCESSORS_ONLN)

echo 'lint: clang-format'
files -name '*.[ch]' | xargs clang-format --dry-run --Werror

for compiler in gcc clang; do
	echo "lint: $compiler"
	files -name '*.c' | xargs -n 20 -P "$jobs" "$compiler" "$@" -Werror -fsyntax-only
done

echo 'lint: shellcheck'
files \( -name '*.sh' -o -name '*.bash' -o -name '*.bats' -o -name run \) | xargs shellcheck -x

echo 'lint: options that the BSDs lack'
if files ! -name '*.[ch]' ! -name lint.sh | xargs grep -nE 'head -c|sed -i|stat -c|grep -[A-Za-z]*P'; then
	exit 1
fi

echo 'lint: mandoc'
files -name '*.[567]' | xargs mandoc -Tlint -Wwarning

echo 'lint: layers'
later='text dice table import log scenario world orders rules play draw story sys'
for layer in ${later% *}; do
	later=${later#* }
	if [ -d "lib/$layer" ] && grep -rnE "#include \"($(echo "$later" | tr ' ' '|'))/" "lib/$layer"; then
		echo "lib/$layer may use only the folders before it" >&2
		exit 1
	fi
done

echo 'lint: circles'
sh tests/circles.sh "${BUILD:-build}" lib/*/ cmd/*/

echo 'lint: clang-tidy'
files -name '*.c' | xargs -P "$jobs" -I @ clang-tidy --quiet @ -- "$@"
