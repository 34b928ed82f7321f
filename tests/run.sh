#!/bin/sh
# run.sh [FILE.bats...] - run the tests against the build in $BIN and $BUILD. `make test` calls it.
set -eu

VEDETTE_BIN=$(cd "${BIN:-bin}" && pwd)
VEDETTE_BUILD=$(cd "${BUILD:-build}" && pwd)
export VEDETTE_BIN VEDETTE_BUILD

fetched=$VEDETTE_BUILD/npm/node_modules/bats/bin/bats
if command -v bats >/dev/null; then
	bats=bats
elif [ -x "$fetched" ] ||
	npm install --silent --no-save --prefix "$VEDETTE_BUILD/npm" bats@1 >/dev/null 2>&1; then
	bats=$fetched
else
	echo 'The tests need bats-core: install the package bats (or bats-core), or npm.' >&2
	exit 1
fi

[ $# -gt 0 ] || set -- tests
exec "$bats" "$@" </dev/null
