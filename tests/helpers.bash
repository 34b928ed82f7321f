# Loaded by every test file. Each test runs in an empty folder, with the tools on PATH.
# shellcheck disable=SC2154 # bats sets status, output and stderr

bats_require_minimum_version 1.7.0

ROOT=$(cd "$BATS_TEST_DIRNAME/.." && pwd)
BIN=${VEDETTE_BIN:-$ROOT/bin}
DRIVERS=${VEDETTE_BUILD:-$ROOT/build}/tests/drivers
PATH=$BIN:$DRIVERS:$PATH
export LC_ALL=C

# GNU parallel hands on an empty pipe, which a tool would take for a stage that has failed.
exec </dev/null

setup() {
	cd "$BATS_TEST_TMPDIR" || return
}

# same ACTUAL EXPECTED
same() {
	[ "$1" = "$2" ] && return
	printf 'expected: %s\n  actual: %s\n' "$2" "$1"
	return 1
}

# contains TEXT PART...
contains() {
	local text=$1 part
	shift
	for part; do
		[[ $text == *"$part"* ]] && continue
		printf 'missing: %s\n     in: %s\n' "$part" "$text"
		return 1
	done
}

# lacks TEXT PART...: a command that fails lacks everything, so that fails too, as does no TEXT at
# all. After `lacks "$(command)"`, $? is still the command's status.
lacks() {
	local exited=$? text=$1 part
	shift
	if [ "$exited" -ne 0 ] || [ -z "$text" ]; then
		printf 'a command exited with %s, and printed: %s\n' "$exited" "${text:-nothing}"
		return 1
	fi
	for part; do
		[[ $text != *"$part"* ]] && continue
		printf 'unwanted: %s\n      in: %s\n' "$part" "$text"
		return 1
	done
}

# silent COMMAND...: it succeeds, and prints nothing.
silent() {
	local printed
	printed=$("$@") && same "$printed" ''
}

# refused STATUS PART COMMAND...: it exits with STATUS, names PART, and prints nothing.
refused() {
	local expected=$1 part=$2
	shift 2
	run --separate-stderr "$@"
	contains "$stderr" "$part" && same "$status" "$expected" && same "$output" ''
}

# For a sweep that `make test` leaves to `make test-long`. Its title begins "long: ".
only_if_long() {
	[ -n "${VEDETTE_LONG-}" ] || skip 'make test-long runs this'
}
