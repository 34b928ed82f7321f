#!/bin/sh
# circles.sh BUILD FOLDER... - fail if C files of a folder, or of those inside it, use each other in
# a circle. It reads their objects in BUILD, and prints each link of a circle with what makes it.
set -eu

build=$1
shift

# Reads lines of "FILE SYMBOL TYPE".
# shellcheck disable=SC2016 # the dollars are awk's
find_circles='
	function explore(start, file,    next_files, count, i) {
		count = split(uses[file], next_files)
		for (i = 1; i <= count; i++) {
			if (!((start, next_files[i]) in reaches)) {
				reaches[start, next_files[i]] = 1
				explore(start, next_files[i])
			}
		}
	}
	$3 == "U" { user[++wants] = $1; wanted[wants] = $2; files[$1] = 1 }
	$3 ~ /^[BDRST]$/ { home[$2] = $1 }
	END {
		for (i = 1; i <= wants; i++)
			if (wanted[i] in home)
				uses[user[i]] = uses[user[i]] " " home[wanted[i]]
		for (file in files)
			explore(file, file)
		for (i = 1; i <= wants; i++) {
			if ((wanted[i] in home) && (home[wanted[i]], user[i]) in reaches) {
				print "in a circle: " user[i] " uses " wanted[i] " of " home[wanted[i]]
				found = 1
			}
		}
		exit found
	}'

status=0
for folder; do
	symbols=$(find "${folder%/}" -name '*.c' | sort | while read -r source; do
		listed=$(nm -gP "$build/${source%.c}.o") || exit
		printf '%s\n' "$listed" | sed "s|^|$source |"
	done)
	printf '%s\n' "$symbols" | awk "$find_circles" || status=1
done
exit $status
