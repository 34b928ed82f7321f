#!/bin/sh
# dist.sh NAME - write NAME.tar.gz: the source, in a folder of that name. It does not need git.
set -eu

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

mkdir "$stage/$1"
cp -R Makefile README.md .ci .clang-format .clang-tidy .gitignore cmd examples lib man tests "$stage/$1"
find "$stage" \( -name '*~' -o -name '.#*' -o -name '#*#' -o -name '._*' -o -name '.*.sw?' \) -exec rm {} +
(cd "$stage" && tar -cf source.tar "$1")
gzip -9 <"$stage/source.tar" >"$1.tar.gz"
echo "Written: $1.tar.gz"
