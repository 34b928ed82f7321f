#!/bin/sh
# tools.sh - print the names of the tools in C: each is cmd/NAME.c, or a folder cmd/NAME of C files.
set -eu

cd "$(dirname "$0")/../.."
# Two are reached through vedette alone: many systems have a play already.
sh cmd/install/sources.sh c cmd | sed 's|^cmd/||; s|[/.].*||; s|^play$|vedette-play|; s|^turn$|vedette-turn|' | sort -u
