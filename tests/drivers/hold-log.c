/*
 * hold-log FILE KNOWN append TEXT | cut LENGTH | check - one call on a saved log, by a program
 * that last saw FILE as the file KNOWN is now. Prints what came of it.
 */
#include <stdio.h>
#include <stdlib.h>

#include "sys/sys.h"

int main(int argc, char **argv)
{
	output_begin("hold-log");
	if (argc < 4 || argc != (span_is(span_of(argv[3]), "check") ? 4 : 5))
		die_usage("usage: hold-log FILE KNOWN append TEXT | cut LENGTH | check");
	Input input = input_read(argv[2]);
	Span known = input.source.text;
	if (argc == 4) {
		puts(saved_log_is_current(argv[1], known) ? "current" : "changed");
	} else {
		Error error;
		SaveResult result = span_is(span_of(argv[3]), "cut")
		                        ? saved_log_cut(argv[1], known, strtoul(argv[4], NULL, 10), &error)
		                        : saved_log_append(argv[1], known, span_of(argv[4]), &error);
		if (result == SAVE_DONE)
			puts("done");
		else
			printf("%s: %s\n", result == SAVE_OVERTAKEN ? "overtaken" : "failed", error.message);
	}
	input_free(&input);
	return 0;
}
