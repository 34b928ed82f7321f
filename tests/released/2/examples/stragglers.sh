#!/bin/sh
# stragglers.sh - a filter of your own: on each hour, every green regiment on the march loses a
# company. Use it with: vedette turn game.log --with examples/stragglers.sh
set -eu

# A filter copies the log, and then adds its records.
log=$(cat)
printf '%s\n' "$log"

printf '%s\n' "$log" | sitrep --records | awk '
	{
		split("", field)
		for (i = 2; i <= NF; i++)
			field[substr($i, 1, index($i, "=") - 1)] = substr($i, index($i, "=") + 1)
	}
	$1 == "clock" { on_the_hour = field["turn"] + 0 > 1 && field["time"] ~ /:00$/ }
	$1 == "unit" && field["morale"] == "green" && field["companies"] + 0 > 0 &&
	    field["at"] ~ /^[A-Z][0-9]/ { green[++count] = field["id"] }
	END {
		for (i = 1; on_the_hour && i <= count; i++)
			print "loss unit=" green[i] " lost=1 # Stragglers fall out of " green[i] "."
	}'
