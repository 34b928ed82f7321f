#!/usr/bin/env bats
# make install, uninstall and dist.

load helpers

# make_in FOLDER ARG...: a make that knows nothing of the one that runs the tests.
make_in() (
	cd "$1" && shift
	unset MAKEFLAGS MAKELEVEL MFLAGS CFLAGS BUILD BIN
	"${MAKE:-make}" -s "$@" >/dev/null
)

# The installer alone, on the tools that are under test.
installer() {
	(cd "$ROOT" && BIN=$BIN DESTDIR=${DESTDIR-} PREFIX=$2 sh cmd/install/install.sh "$1")
}

# plays_a_game PREFIX, with nothing else on the path.
plays_a_game() {
	yes '' | env PATH="$1/bin:/usr/bin:/bin" vedette play played.log -s 9 >/dev/null
	"$1/bin/vedette" playout --finish -s 9 | cmp - played.log
	grep -q '^end verdict=' played.log
	yes '' | env PATH="$1/bin:/usr/bin:/bin" vedette play train.log --scenario train -s 9 >/dev/null
	"$1/bin/vedette" playout --finish --scenario train -s 9 | cmp - train.log
}

@test "install honours DESTDIR, and puts only vedette in bin" {
	DESTDIR=$PWD/stage installer install /opt/v
	cd stage/opt/v
	same "$(ls bin)" vedette
	same "$(bin/vedette path)" "$(pwd -P)/libexec/vedette"
	ls libexec/vedette/bridge share/man/man6/bend.6 share/man/man5/vedette-log.5 share/man/man7/vedette.7 \
		share/doc/vedette/examples/turn.sh share/bash-completion/completions/vedette \
		share/zsh/site-functions/_vedette
	contains "$(bin/vedette help bend)" 'heading'
}

@test "a ~ that the shell has left in PREFIX or DESTDIR is the home folder" {
	# shellcheck disable=SC2088 # as zsh passes it
	HOME=$PWD/home installer install '~/.local'
	HOME=$PWD/home DESTDIR='~' installer install /staged
	ls home/.local/bin/vedette home/staged/bin/vedette
	run installer install '~nobody/x'
	contains "$status $output" '1 cannot tell where ~nobody/x is'
	[ ! -e "$ROOT/~" ]
}

# A tree with our Makefile and a few lines of source.
small_tree() {
	mkdir -p "$1/cmd/play" "$1/lib/data/scenarios" "$1/lib/text" "$1/tests/drivers"
	cp "$ROOT/Makefile" "$1"
	cp -R "$ROOT/cmd/install" "$ROOT/cmd/vedette.sh" "$1/cmd"
	cp "$ROOT/lib/data/embed.sh" "$ROOT/lib/data/builtin.h" "$1/lib/data"
	touch "$1/lib/data/scenarios/one.rules" "$1/lib/data/scenarios/two.rules"
	echo 'int spare;' >"$1/lib/text/spare.c"
	echo 'int main(void) { return 0; }' | tee "$1/tests/drivers/idle.c" >"$1/cmd/idle.c"
	cat >"$1/cmd/play/main.c" <<-'EOF'
		#include <stdio.h>
		#include "data/builtin.h"
		int main(void) {
			int count = 0;
			while (builtin_files[count].text) count++;
			return printf("%s %d\n", VERSION, count) < 0;
		}
	EOF
}

@test "the build follows removed files and a new version, and passes over an editor's leavings" {
	for maker in "${MAKE:-make}" $(command -v bmake); do
		rm -rf tree && small_tree tree
		ln -s nowhere 'tree/cmd/.#idle.c'
		for stray in cmd/._idle.c 'cmd/idle copy.c' lib/text/spare_flymake.c lib/data/scenarios/._one.rules; do
			echo 'not C' >"tree/$stray"
		done
		MAKE=$maker make_in tree
		same "$(tree/bin/vedette-play | cut -d ' ' -f 2)" 2
		sleep 1 # BSD make counts whole seconds
		rm tree/lib/data/scenarios/two.rules tree/lib/text/spare.c tree/cmd/idle.c
		MAKE=$maker make_in tree VERSION=9.9
		same "$(tree/bin/vedette-play) $(tree/bin/vedette --version)" '9.9 1 vedette (Vedette) 9.9'
		same "$(ar t tree/build/libvedette.a | grep '\.o$')" builtin.o
		[ ! -e tree/bin/idle ]
	done
}

@test "install-links skips a name that is already a command, and uninstall leaves that alone" {
	mkdir -p other 'my prefix/bin'
	printf '#!/bin/sh\n' | tee other/march >'my prefix/bin/odds'
	chmod +x other/march
	PATH=$PWD/other:$PATH run installer install-links "$PWD/my prefix"
	contains "$output" 'Skipped march' 'Skipped odds'
	[ ! -e 'my prefix/bin/march' ]
	contains "$('my prefix/bin/followup' -n 1 -d 6)" 'followup roll=6'
	contains "$('my prefix/bin/vedette' odds --tsv d2)" 0.5

	installer uninstall "$PWD/my prefix"
	same "$(find 'my prefix' ! -type d)" 'my prefix/bin/odds'
}

@test "long: installed from the archive, with the source deleted, it plays a game" {
	only_if_long
	[ -z "${VEDETTE_SANITIZED-}" ] || skip 'it makes a build of its own'
	mkdir copy
	(cd "$ROOT" && cp -R Makefile README.md .ci .clang-format .clang-tidy .gitignore cmd examples lib man tests "$OLDPWD/copy")
	make_in copy dist
	name=vedette-$(vedette --version | sed 's/.* //')
	gzip -dc "copy/$name.tar.gz" | tar -xf -
	make_in "$name" -j 4 install CFLAGS=-O0 PREFIX="$PWD/prefix"
	rm -r copy "$name"
	plays_a_game "$PWD/prefix"
}

@test "long: a fresh clone plays the demo, and installed from it with the source deleted, a game" {
	only_if_long
	[ -z "${VEDETTE_SANITIZED-}" ] || skip 'it makes a build of its own'
	[ -e "$ROOT/.git" ] || skip 'this is not a git checkout'
	git clone -q "file://$ROOT" clone
	make_in clone -j 4 CFLAGS=-O0
	contains "$(cd clone && MAKEFLAGS='' "${MAKE:-make}" -s demo)" '06:00' 'scores' 'woods'
	contains "$(cd clone && echo quit | MAKEFLAGS='' "${MAKE:-make}" -s play)" 'The game is saved'
	silent git -C clone status --short
	make_in clone install PREFIX="$PWD/prefix"
	rm -rf clone
	plays_a_game "$PWD/prefix"
}

@test "the tests pass over a bats that is too old, and say what they need" {
	mkdir stubs build
	printf '#!/bin/sh\nexit 1\n' >stubs/npm
	for version in 0.4.0 1.6.1 1.7.0 1.11.0 2.0.0; do
		printf '#!/bin/sh\necho Bats %s\n' "$version" >stubs/bats
		chmod +x stubs/*
		run env PATH="$PWD/stubs:$PATH" BIN="$BIN" BUILD=build sh "$ROOT/tests/run.sh"
		case $version in
		0.* | 1.6.*) contains "$status $output" '1 The tests need bats-core 1.7' ;;
		*) same "$status $output" "0 Bats $version" ;;
		esac
	done
}
