#!/bin/sh
# plans.sh [PLAYOUT-OPTION...] - compare three plans, at both paces, on the same seeds.
set -eu

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

muster >default
order 2 road <default >two-by-road
order 3 road <two-by-road >all-by-road
for plan in default all-by-road two-by-road; do
	order all cautious <"$plan" >"$plan+care"
done

[ $# -gt 0 ] || set -- --seed 1862
playout --remuster "$@" default all-by-road two-by-road default+care all-by-road+care two-by-road+care
