#!/bin/sh
# walk.sh [SEED] - walk from the west edge to the bridge with the eight classic tools alone.
set -eu

log=$(bend -n 1 ${1:+--seed "$1"} | contact | followup | tactics)
until printf '%s\n' "$log" | grep -Eq '^bridge .*state=(standing|burning)'; do
	log=$(printf '%s\n' "$log" | bend | ford | bridge | contact | followup | tactics)
done

# The attack on a burning bridge is one more roll, kept in the log with the rest.
case $log in
*state=burning*) log=$(printf '%s\n' "$log" | roll --log --table fire) ;;
esac

printf '%s\n' "$log" | sed -n 's/^[a-z][^#]* # //p' | fold -s -w 79
echo
printf '%s\n' "$log" | mapdraw
