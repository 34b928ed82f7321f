#!/bin/sh
# embed.sh FILE... - print C source that holds files of lib/data, as builtin.h declares them.
set -eu

echo '#include "data/builtin.h"'
index=0
for file; do
	echo "static const unsigned char text${index}[] = {"
	od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
	echo '0};'
	index=$((index + 1))
done

echo 'const BuiltinFile builtin_files[] = {'
index=0
for file; do
	echo "{\"${file#lib/data/}\", (const char *)text$index, sizeof text$index - 1},"
	index=$((index + 1))
done
echo '{0}};'
