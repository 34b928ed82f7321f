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

echo 'const BuiltinTable builtin_tables[] = {'
LC_ALL=C awk '
	function close_table() {
		if (name != "") print name, "{" file "," line "," start "," offset - start "},"
		name = ""
	}
	FNR == 1 { close_table(); file = files++; offset = 0 }
	$1 == "table" || $1 == "set" { close_table() }
	$1 == "table" && FILENAME !~ /scenarios/ { name = $2; line = FNR; start = offset }
	{ offset += length($0) + 1 }
	END { close_table() }' "$@" | LC_ALL=C sort | cut -d ' ' -f 2
echo '{0}};'
echo 'const size_t builtin_table_count = sizeof builtin_tables / sizeof *builtin_tables - 1;'

echo 'const BuiltinSetting builtin_settings[] = {'
LC_ALL=C awk '
	FNR == 1 { file = files++; offset = 0 }
	/^set / && FILENAME !~ /scenarios/ { print "{" file "," offset "," length($0) "," length($2) "}," }
	{ offset += length($0) + 1 }' "$@"
echo '{0}};'
