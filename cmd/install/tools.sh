#!/bin/sh
# tools.sh - print the names of the tools in C: each is cmd/NAME.c, or a folder cmd/NAME of C files.
set -eu

cd "$(dirname "$0")/.."
find . -name '*.c' | sed 's|^\./||; s|[/.].*||' | sort -u
