/*
 * All that is known of formats and editions other than today's. Every format is read by the same
 * schema, for each has only added kinds and fields to the one before.
 *
 *   1  The game of the first release.
 *   2  Declarations, events and enemy pieces. A declaration stands twice, as a rule line and as a
 *      record, and a rule line is copied even where one of muster's flags has overruled it.
 *   3  Neither of those lines is copied.
 */
#include "log/log.h"

/* The edition rises when a built-in table or number would mislead an older Vedette's game. */
enum { FORMAT = 3, EDITION = 1 };

Format format_of_today(void)
{
	return (Format){FORMAT, EDITION};
}

bool format_check_readable(Span fields, Origin line, Error *error)
{
	for (Span word; (word = span_take_word(&fields)).length && word.at[0] != '#';) {
		Span key, value;
		uint64_t number;
		span_split(word, '=', &key, &value);
		if (span_is(key, "format") && number_unsigned(value, &number) && number > FORMAT)
			return fail_at(error, line, value.at,
			               "this log is in format %.*s, and this Vedette reads up to format %d; "
			               "install a newer one",
			               SPAN_ARG(value), FORMAT);
	}
	return true;
}

bool format_check_playable(Format format, Error *error)
{
	return format.edition <= EDITION ||
	       fail(error,
	            "this game was begun under edition %d of the rules, and this Vedette has edition "
	            "%d; it can be shown, but to play on, install a newer one",
	            format.edition, EDITION);
}

bool format_copies_overruled_lines(Format format)
{
	return format.number < 3;
}
