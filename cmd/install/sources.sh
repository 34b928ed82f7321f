#!/bin/sh
# sources.sh 'SUFFIX|...' FOLDER... - print the files that end so, in order. What editors, merges
# and file managers leave beside a file (.#bend.c, ._bend.c, "bend copy.c") is no source.
set -eu
export LC_ALL=C

suffixes=$1
shift
find "$@" ! -type d | grep -E "^[[:alnum:]_/-]+\.($suffixes)\$" |
	grep -Ev 'flycheck_|_flymake|_(BACKUP|BASE|LOCAL|REMOTE)_' | sort
