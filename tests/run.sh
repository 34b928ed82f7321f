#!/bin/sh
# run.sh [FILE.bats...] - run the tests against the build in $BIN and $BUILD. `make test` calls it.
set -eu

VEDETTE_BIN=$(cd "${BIN:-bin}" && pwd)
VEDETTE_BUILD=$(cd "${BUILD:-build}" && pwd)
export VEDETTE_BIN VEDETTE_BUILD

has_recent_bats() {
	bats --version 2>/dev/null | awk -F '[ .]' '{ ok = $2 * 1000 + $3 >= 1007 } END { exit !ok }'
}

fetched=$VEDETTE_BUILD/npm/node_modules/bats/bin/bats
if has_recent_bats; then
	bats=bats
elif [ -x "$fetched" ] ||
	npm install --silent --no-save --prefix "$VEDETTE_BUILD/npm" bats@1 >/dev/null 2>&1; then
	bats=$fetched
else
	echo 'The tests need bats-core 1.7 or later: install the package bats (or bats-core), or npm.' >&2
	exit 1
fi

# AWK names another awk for the tests and the scripts, such as original-awk, which is the BSDs'.
if [ -n "${AWK-}" ]; then
	awk=$(command -v "$AWK") || { echo "$AWK is not installed" >&2 && exit 1; }
	mkdir -p "$VEDETTE_BUILD/awk"
	ln -sf "$awk" "$VEDETTE_BUILD/awk/awk"
	PATH=$VEDETTE_BUILD/awk:$PATH
fi

[ $# -gt 0 ] || set -- tests
# bats runs files side by side through GNU parallel. Within a file it would poll, which is slower.
jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)}
if [ "$jobs" -gt 1 ] && parallel --version 2>/dev/null | grep -q GNU; then
	set -- --jobs "$jobs" --no-parallelize-within-files "$@"
fi
exec "$bats" "$@"
