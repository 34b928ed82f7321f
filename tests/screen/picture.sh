#!/bin/sh
# picture.sh >examples/screen.svg - play a game in tmux, and print its screen as a picture.
#
# It takes the adviser's choice at each decision, and stops at the first decision from turn $TURN on.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
PATH=${VEDETTE_BIN:-$here/../../bin}:$PATH
columns=120 rows=40
work=$(mktemp -d)
cd "$work"

pane() {
	LC_ALL=C.UTF-8 tmux -u -S tmux.socket -f /dev/null "$@"
}

wait_for() {
	tries=0
	until pane capture-pane -p | grep -q "$1"; do
		[ $((tries += 1)) -lt 60 ] || { echo "picture.sh: the screen never showed $1" >&2 && exit 1; }
		sleep 1
	done
}

trap 'pane kill-server 2>/dev/null; sleep 1; rm -r "$work"' EXIT
muster --scenario command --seed "${SEED:-3}" >game.log
until [ "$(grep -c '^turn ' game.log)" -ge "${TURN:-8}" ] && sitrep --choices game.log | grep -q .; do
	advise <game.log >next.log
	mv next.log game.log
	vedette turn game.log >/dev/null
done

pane start-server \; set -g status off \; new-session -d -x "$columns" -y "$rows" \
	'NO_COLOR= vedette play game.log'
wait_for 'q quit'
pane send-keys a
wait_for '%\*'
pane capture-pane -e -N -p |
	LC_ALL=C awk -v columns="$columns" -v rows="$rows" -f "$here/picture.awk"
