/*
 * This folder handles text, and knows nothing of dice or the game. A file's bytes become a Source,
 * which is read in Spans; output grows in a Buffer; and what goes wrong is told in an Error.
 */
#ifndef TEXT_TEXT_H
#define TEXT_TEXT_H

#include <inttypes.h>
#include <limits.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

/* A span is a piece of somebody else's text. Case and blanks are ASCII's in every locale. */

typedef struct {
	const char *at;
	size_t length;
} Span;

/* The two arguments that "%.*s" takes. */
#define SPAN_ARG(span) (int)(span).length, ((span).at ? (span).at : "")

/* The same for a word that a message quotes back, which may be too long for it. */
#define SLIP_ARG(span) SPAN_ARG(span_head(span, 60))

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

static inline bool is_blank(char c)
{
	return c == ' ' || c == '\t';
}

static inline bool is_digit(char c)
{
	return c >= '0' && c <= '9';
}

static inline char to_lower(char c)
{
	return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline char to_upper(char c)
{
	return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

static inline bool is_letter(char c)
{
	return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}

static inline bool is_same_letter(char a, char b)
{
	return a == b || to_lower(a) == to_lower(b);
}

static inline Span span_of(const char *string)
{
	return (Span){string, strlen(string)};
}

/* What is inline below is so because every word of a log goes through it. */
static inline Span span_trim(Span span)
{
	while (span.length && is_blank(span.at[0]))
		span.at++, span.length--;
	while (span.length && is_blank(span.at[span.length - 1]))
		span.length--;
	return span;
}

static inline Span span_head(Span span, size_t length)
{
	return (Span){span.at, length < span.length ? length : span.length};
}

static inline Span span_from(Span span, size_t offset)
{
	if (offset > span.length)
		offset = span.length;
	return offset ? (Span){span.at + offset, span.length - offset} : span;
}

static inline Span span_between(const char *start, const char *end)
{
	return (Span){start, (size_t)(end - start)};
}

/* These three ignore letter case. */
bool span_equal(Span a, Span b);

static inline bool span_is(Span span, const char *word)
{
	for (size_t i = 0; i < span.length; i++)
		if (!word[i] || !is_same_letter(span.at[i], word[i]))
			return false;
	return !word[span.length];
}

static inline bool span_starts(Span span, const char *prefix)
{
	for (size_t i = 0; prefix[i]; i++)
		if (i == span.length || !is_same_letter(span.at[i], prefix[i]))
			return false;
	return true;
}

static inline bool span_has(Span span, char c)
{
	return span.length && memchr(span.at, c, span.length);
}

/* Each takes its result off the front of *rest. */
Span span_take_word(Span *rest);
Span span_take_until(Span *rest, char separator);

/* Splits at the first separator. Without one, returns false and *before is the whole. */
static inline bool span_split(Span span, char separator, Span *before, Span *after)
{
	const char *found = span.length ? memchr(span.at, separator, span.length) : NULL;
	size_t length = found ? (size_t)(found - span.at) : span.length;
	*before = span_head(span, length);
	*after = span_from(span, length + 1);
	return found != NULL;
}

/* Memory. A tool can do nothing useful without it, so running out is handled here and only here. */

/* Zeroed room for `count` items, to be given to free(). Never NULL. */
void *allocate(size_t count, size_t size);

/* As realloc, for `count` items. Never NULL. */
void *reallocate(void *items, size_t count, size_t size);

/* The array, moved if need be so that it has room for item number `count`. Never NULL. */
void *array_grow(void *items, size_t count, size_t *capacity, size_t item_size);

/* Memory that is handed out in pieces and freed all at once. A zeroed Arena is empty. */
typedef struct {
	struct ArenaBlock *newest;
	size_t used, size;
} Arena;

void *arena_take(Arena *arena, size_t size);
void *arena_copy(Arena *arena, const void *bytes, size_t size);
void arena_free(Arena *arena);

/* Text that grows. A zeroed Buffer is empty. */

#ifdef __GNUC__
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))
#else
#define PRINTF_LIKE(string, first)
#endif

typedef struct {
	char *data;
	size_t length;
	size_t capacity;
} Buffer;

/* Makes room for `extra` more bytes and a terminator. */
void buffer_reserve(Buffer *buffer, size_t extra);
void buffer_free(Buffer *buffer);

void buffer_add(Buffer *buffer, Span text);
void buffer_puts(Buffer *buffer, const char *string);
void buffer_putc(Buffer *buffer, char c);
void buffer_repeat(Buffer *buffer, char c, size_t count);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Adds the text, with `to` in place of each blank and each `joiner`. */
void buffer_add_joined(Buffer *buffer, Span text, char joiner, char to);

/* Both last until the buffer next changes. */
Span buffer_span(const Buffer *buffer);
const char *buffer_string(Buffer *buffer);

/*
 * An error is a value: the library fills one in and returns false, and only sys/ prints it.
 * It keeps a copy of all that it shows, so it outlives the text that it is about.
 */

/* A line of input. With no file, it came from the command line. */
typedef struct {
	const char *file;
	int line;
	Span text;
} Origin;

typedef enum { BAD_INPUT, BAD_USAGE } Blame;

/* What is missing, where each front end has its own way of giving it. */
typedef enum { NO_CURE, NEEDS_HEADING } Cure;

typedef struct {
	Blame blame;
	Cure cure;
	char place[320];   /* "file:line", or empty */
	char message[640]; /* what is wrong, and what would mend it */
	char excerpt[160]; /* the line at fault, or the part of it around the caret; or empty */
	int caret;         /* screen columns into the excerpt, or -1 */
} Error;

void error_set(Error *error, Blame blame, const char *format, ...) PRINTF_LIKE(3, 4);

/* Says where an error that is already set lies. `at` points into origin.text, or is NULL. */
void error_locate(Error *error, Origin origin, const char *at);

/* These are false, so that a function can `return fail(...)`; macros, so that analysers see it. */
#define fail(error, ...) (error_set(error, BAD_INPUT, __VA_ARGS__), error_false())
#define fail_usage(error, ...) (error_set(error, BAD_USAGE, __VA_ARGS__), error_false())
#define fail_here(error, origin, at) (error_locate(error, origin, at), error_false())
#define fail_at(error, origin, at, ...) \
	(error_set(error, BAD_INPUT, __VA_ARGS__), fail_here(error, origin, at))

static inline bool error_false(void)
{
	return false;
}

void error_append(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Puts "warning: " before the message. */
void error_make_warning(Error *error);

/* "tool: file:line: message", then any excerpt and caret, with no control code left in them. */
void error_format(const Error *error, const char *tool, Buffer *out);

/* Numbers in and out of text. A number is the whole of its span, and its range is checked. */

/* The bytes of the hyphen, en dash or minus sign that the text begins with; or 0. */
size_t dash_length(Span text);

/* Takes the digits that the text begins with. */
Span take_digits(Span *text);

bool number_unsigned(Span text, uint64_t *value);
bool number_signed(Span text, int64_t least, int64_t most, int64_t *value);
bool number_int(Span text, int least, int most, int *value);

void number_add(Buffer *out, int64_t value);

static inline int min_int(int a, int b)
{
	return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
	return a > b ? a : b;
}

static inline int clamp_int(int value, int least, int most)
{
	return max_int(least, min_int(value, most));
}

/* Lists of known words, indexed by an enum, and the nearest of them to a slip. */

/* Words are in lower case. One that is NULL, such as an enum's "none", cannot be written. */
typedef struct {
	const char *const *word;
	int count;
} Words;

#define WORDS(array) \
	{ \
		array, (int)COUNT_OF(array) \
	}

/* The index of the word, in any letter case, or -1. */
int words_find(const Words *words, Span word);

/* Appends "; did you mean 'x'?" to the error if a word is near, and otherwise lists them all. */
void words_suggest(const Words *words, Span slip, Error *error);

/* The same for names that stand in no list: start with {slip}, offer each, then suggest. */
typedef struct {
	Span slip;
	Span best;
	int distance;
} Nearest;

void nearest_offer(Nearest *nearest, Span candidate);
bool nearest_suggest(const Nearest *nearest, Error *error);

/* Text in UTF-8, whatever the player's locale. */

enum { WRAP_WIDTH = 79 }; /* at which text for a terminal is wrapped */

#define UTF8_INVALID UINT32_MAX

/* Takes a character off a span that is not empty; or one byte, and returns UTF8_INVALID. */
uint32_t utf8_take(Span *rest);
void utf8_add(Buffer *out, uint32_t c);

/* For arguments and file names, which may hold anything: each control code becomes '?'. */
void utf8_add_printable(Buffer *out, Span text);

/* At most `length` bytes of the text, cut between characters. */
Span utf8_head(Span text, size_t length);

/*
 * Columns on a terminal: none for a combining mark, two for an East Asian character. C libraries
 * differ over rare characters, so nothing that is written to a log may depend on this.
 */
size_t utf8_width(Span text);

/* Adds the text, and blanks up to `width` columns. */
void utf8_pad(Buffer *out, Span text, size_t width);

/* Adds a paragraph broken at blanks. The cursor is at column `indent`, as later lines will be. */
void utf8_wrap(Buffer *out, Span text, size_t indent, size_t width);

static inline bool is_control(uint32_t c)
{
	return c < 0x20 || (c >= 0x7f && c < 0xa0);
}

/*
 * A file as editors save it becomes a Source: UTF-8, with "\n" line ends and no control code but
 * the tab, and plain blanks for no-break ones. Every reader starts from one, so none of them knows
 * about encodings.
 */

enum { MAX_LINE_BYTES = 64 * 1024 };

typedef struct {
	const char *name;
	Span text;
} Source;

bool source_is_utf16(Span bytes);

/*
 * Reads UTF-8, or UTF-16 that opens with its mark, and nothing else. The source points into
 * `bytes` if they need no change, and otherwise into `storage`, which must start empty.
 */
bool source_decode(Source *source, const char *name, Span bytes, Buffer *storage, Error *error);

/* The same, but it lets pass the lines that line_check would not, so that each can fail alone. */
bool source_convert(Source *source, const char *name, Span bytes, Buffer *storage, Error *error);

/* Fails if the line holds a control code, or is too long. */
bool line_check(Origin line, Error *error);

typedef struct {
	Span rest;
	Origin line; /* the one last read, without its newline */
	bool ended;  /* whether it had a newline */
} Lines;

Lines lines_of(Source source);
bool lines_next(Lines *lines);
int count_lines(Span text);

/* Reads both in step. True if `whole` begins with all of `start`; else stops at the fault. */
bool lines_match(Lines *start, Lines *whole);

/* A player's words, made safe for SVG and HTML: in an element or in a quoted attribute. */

void markup_text(Span text, Buffer *out);

/* The same for an element alone, where quotation marks may stand as they are. */
void markup_content(Span text, Buffer *out);

/* Adds the words that were gathered in `words`, and frees it. */
void markup_take(Buffer *words, Buffer *out);

/* Adds markup that was gathered in `part`, and frees it. */
void markup_splice(Buffer *part, Buffer *out);

/* That, or one that prints both at once, so that a large part is never held twice. */
typedef void Splice(Buffer *part, Buffer *out);

/* A file's name as a URL spells it: "the%20ford.jpg". */

/* The result can name only a file, never a scheme or a host, and needs no quoting anywhere. */
void url_encode(Span path, Buffer *out);

/* The result may hold any byte. */
void url_decode(Span url, Buffer *out);

#endif
