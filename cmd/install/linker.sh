#!/bin/sh
# linker.sh CC... - print the flags, of those that this linker has, which leave out of a program the
# code and the libraries that it never calls.
set -eu

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
echo 'int main(void) { return 0; }' >"$work/probe.c"
[ "$(uname)" != Darwin ] || exec echo -Wl,-dead_strip
for flag in -Wl,--gc-sections -Wl,--as-needed; do
	if "$@" "$flag" -o "$work/probe" "$work/probe.c" 2>/dev/null; then echo "$flag"; fi
done
