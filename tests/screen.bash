# For tests of the one-screen game: each has a tmux server of its own, and polls its screen.

PATIENCE=${PATIENCE:-120} # seconds; reached only by a test that fails

setup() {
	command -v tmux >/dev/null || skip 'tmux is not installed'
	cd "$BATS_TEST_TMPDIR" || return
	export VEDETTE_PAUSE=0
	unset NO_COLOR
}

# A game that is left running is killed outright: hung up on, a sanitized one can spin for ever in
# its leak check.
teardown() {
	[ -S tmux.socket ] || return 0
	for shell in $(pane list-panes -a -F '#{pane_pid}' 2>/dev/null); do
		pkill -KILL -s "$shell" || :
	done
	pane kill-server 2>/dev/null || :
}

# The socket's path is relative, since a whole one may be too long for the system.
pane() {
	tmux -u -S tmux.socket -f /dev/null "$@" 3>&-
}

shown() {
	pane capture-pane -p
}

# open_shell COLUMNS ROWS: a shell with job control, whose prompt gives the last exit status.
open_shell() {
	pane start-server \; set -g status off \; new-session -d -x "$1" -y "$2" \
		"exec env PATH='$PATH' HISTFILE= PS1='status \$? ready' bash --noprofile --norc -i"
	resize "$1" "$2"
	expect 'status 0 ready'
}

resize() {
	pane resize-window -x "$1" -y "$2"
}

type_line() {
	pane send-keys -l -- "$1"
	press Enter
}

press() {
	pane send-keys "$@"
}

# start ARG...: `vedette play ARG...` at 80x24.
start() {
	open_shell 80 24
	type_line "clear; vedette play $*"
}

# eventually COMMAND...: polls until it succeeds.
eventually() {
	local deadline=$((SECONDS + PATIENCE))
	until "$@"; do
		if [ "$SECONDS" -gt "$deadline" ]; then
			printf 'gave up on: %s\n%s\n' "$*" "$(shown)"
			return 1
		fi
		sleep 0.05
	done
}

shows() {
	SCREEN=$(shown) && contains "$SCREEN" "$@" >/dev/null
}

# expect TEXT...: waits until all of them are on the screen at once, and leaves that in $SCREEN.
expect() {
	eventually shows "$@"
}

# answer KEY TEXT...: presses the key, and waits for them.
answer() {
	press "$1"
	shift
	expect "$@"
}

turns() {
	grep -c '^turn ' game.log || :
}
