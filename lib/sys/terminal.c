#include "sys/terminal.h"

#include <stdlib.h>
#include <unistd.h>

typedef enum { COLOUR_AUTO, COLOUR_ALWAYS, COLOUR_NEVER } When;

static const char *const when_list[] = {"auto", "always", "never"};
static const Words when_words = WORDS(when_list);

static Span variable(const char *name)
{
	const char *value = getenv(name);
	return span_of(value ? value : "");
}

/* The name decides, not setlocale(): a terminal can show a locale that the system lacks. */
static bool locale_is_utf8(void)
{
	static const char *const by_precedence[] = {"LC_ALL", "LC_CTYPE", "LANG"};
	Span locale = {0};
	for (size_t i = 0; i < COUNT_OF(by_precedence) && !locale.length; i++)
		locale = variable(by_precedence[i]);

	Span language, codeset;
	if (!span_split(locale, '.', &language, &codeset))
		codeset = locale; /* macOS sets a bare LC_CTYPE=UTF-8 */
	return span_starts(codeset, "utf-8") || span_starts(codeset, "utf8");
}

static bool colour_is_welcome(void)
{
	return isatty(STDOUT_FILENO) && !variable("NO_COLOR").length &&
	       !span_is(variable("TERM"), "dumb");
}

TextStyle terminal_style(const Args *args)
{
	When when = (When)args_word(args, OPT_COLOR, &when_words, COLOUR_AUTO);
	return (TextStyle){
		.unicode = !args_has(args, OPT_ASCII) && locale_is_utf8(),
		.colour = when == COLOUR_AUTO ? colour_is_welcome() : when == COLOUR_ALWAYS,
	};
}
