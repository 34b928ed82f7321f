#!/bin/sh
# tools.sh - print the names of the tools in C: each is cmd/NAME.c, or a folder cmd/NAME of C files.
set -eu

cd "$(dirname "$0")/../.."
# These two are reached through vedette alone, and there is a play on many systems already.
sh cmd/install/sources.sh c cmd | sed 's|^cmd/||; s|[/.].*||; s|^play$|vedette-play|' | sort -u
