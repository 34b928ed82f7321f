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

@test "installed from the archive, with the source deleted, it plays a game" {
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

@test "a fresh clone plays the demo, and installed from it with the source deleted, a game" {
	[ -z "${VEDETTE_SANITIZED-}" ] || skip 'it makes a build of its own'
	[ -e "$ROOT/.git" ] || skip 'this is not a git checkout'
	git clone -q "file://$ROOT" clone
	make_in clone -j 4 CFLAGS=-O0
	contains "$(cd clone && MAKEFLAGS='' "${MAKE:-make}" -s demo)" '06:00' 'companies are' 'woods'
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
