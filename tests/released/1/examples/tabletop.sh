#!/bin/sh
# tabletop.sh - the start of a game with miniatures: you move and fight, and the tools remember.
set -eu

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

umpire() {
	echo "\$ vedette -f table.log $*"
	vedette -f table.log "$@"
}

vedette -f table.log muster --tabletop --seed 1862 >/dev/null
umpire march
umpire bend A2 -d 4     # -d gives a die that you threw
umpire contact A2 -d 17
umpire followup A2 -d 6
umpire fight A2 won 1 3 # we lost one company, and he lost three
umpire march
umpire bend B2
umpire order 1/1 at B2
umpire sitrep
umpire mapdraw --square A2
