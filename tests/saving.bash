# For the tests of saved games: old.log is a muster, new.log adds a turn, and game.log is old.log.

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	muster -s 1862 >old.log
	turn <old.log >new.log
	cp old.log game.log
}

turn() {
	march | bend | ford | bridge | contact | followup | tactics | fight
}

# Nothing that keep began to write is left in the folder.
no_drafts() {
	same "$(echo .keep-*)" '.keep-*'
}

# The game is the old version, and nothing else has changed.
untouched() {
	cmp game.log old.log && [ ! -e game.log~ ] && no_drafts
}
