/* From a file's bytes to lines of clean text. No encoding is ever guessed. */
#include <iconv.h>

#include "text/text.h"

bool source_is_utf16(Span bytes)
{
	return span_starts(bytes, "\xff\xfe") || span_starts(bytes, "\xfe\xff");
}

/* If it fails, `out` holds all that came before the fault. */
static bool convert_utf16(Span bytes, Buffer *out)
{
	size_t room = 2 * bytes.length; /* more than UTF-8 can need */
	buffer_reserve(out, room);
	char *from = (char *)bytes.at, *to = out->data;
	iconv_t converter = iconv_open("UTF-8", "UTF-16");
	if (converter == (iconv_t)-1) /* NOLINT(performance-no-int-to-ptr) */
		return false;
	iconv(converter, &from, &bytes.length, &to, &room);
	iconv_close(converter);
	out->length = (size_t)(to - out->data);
	return !bytes.length;
}

/* Whether some line has letters beyond ASCII in sound UTF-8, which iconv would garble. */
static bool has_line_in_utf8(Span text)
{
	while (text.length) {
		uint32_t greatest = 0;
		for (Span line = span_take_until(&text, '\n'); line.length;) {
			uint32_t c = utf8_take(&line);
			greatest = c > greatest ? c : greatest;
		}
		if (greatest >= 0x80 && greatest != UTF8_INVALID)
			return true;
	}
	return false;
}

static bool refuse_encoding(Span text, Origin origin, Error *error)
{
	if (has_line_in_utf8(text))
		return fail_at(
			error, origin, NULL,
			"this line is not UTF-8, though others are; retype it, or give only such "
			"lines to 'iconv -f WINDOWS-1252 -t UTF-8', as 'vedette help upgrading' shows");
	return fail_at(error, origin, NULL,
	               "this is not UTF-8; convert it with 'iconv -f WINDOWS-1252 -t UTF-8 FILE >NEW', "
	               "naming the encoding that it was saved in: WINDOWS-1250 is Central European, "
	               "and WINDOWS-1251 Cyrillic");
}

/* Nearly every file is printable ASCII. The inner loop has no exit, so compilers vectorise it. */
static bool is_plain(Span bytes)
{
	enum { BLOCK = 512 };
	char last[BLOCK];
	unsigned char odd = 0;
	for (; bytes.length && !odd; bytes = span_from(bytes, BLOCK)) {
		const char *block = bytes.at;
		if (bytes.length < BLOCK)
			block = memcpy(memset(last, ' ', BLOCK), bytes.at, bytes.length);
		for (size_t i = 0; i < BLOCK; i++)
			odd |= ((unsigned char)(block[i] - ' ') > '~' - ' ') & (block[i] != '\n');
	}
	return !odd;
}

/* A byte-order mark may stand anywhere in files that have been joined. */
static bool is_invisible(uint32_t c)
{
	return c == 0xfeff || c == 0x200b;
}

/* Web pages and word processors put these where a blank was typed. */
static bool is_no_break_space(uint32_t c)
{
	return c == 0xa0 || c == 0x2007 || c == 0x202f;
}

/* Some editors save these unless they are told not to. */
static bool check_not_document(const char *name, Span bytes, Error *error)
{
	static const struct {
		const char *signature, *kind;
	} documents[] = {
		{"{\\rtf", "rich text"},
		{"%PDF-", "a PDF"},
		{"PK\003\004", "an office document or a zip archive"},
		{"\320\317\021\340", "an office document"},
	};
	for (size_t i = 0; i < COUNT_OF(documents); i++)
		if (span_starts(bytes, documents[i].signature))
			return fail_at(error, (Origin){.file = name}, NULL, "this is %s; save it as plain text",
			               documents[i].kind);
	return true;
}

/* Evens out line ends and blanks, and counts the lines in *origin. Stops at what is not UTF-8. */
static bool tidy(Span text, Origin *origin, Buffer *out)
{
	for (uint32_t previous = 0, c; text.length; previous = c) {
		c = utf8_take(&text);
		if (c == UTF8_INVALID)
			return false;
		if (is_invisible(c) || (c == '\n' && previous == '\r'))
			continue;
		origin->line += c == '\r' || c == '\n';
		utf8_add(out, c == '\r' ? '\n' : is_no_break_space(c) ? ' ' : c);
	}
	return true;
}

bool source_convert(Source *source, const char *name, Span bytes, Buffer *storage, Error *error)
{
	*source = (Source){name, bytes};
	if (!check_not_document(name, bytes, error))
		return false;
	if (is_plain(bytes))
		return true;
	Origin origin = {.file = name, .line = 1};
	Buffer converted = {0};
	bool is_utf16 = source_is_utf16(bytes), whole = !is_utf16 || convert_utf16(bytes, &converted);
	bool is_utf8 = tidy(is_utf16 ? buffer_span(&converted) : bytes, &origin, storage);
	buffer_free(&converted);
	source->text = buffer_span(storage);
	if (!whole)
		return fail_at(error, origin, NULL, "broken UTF-16; save the file again as UTF-8");
	return is_utf8 || refuse_encoding(bytes, origin, error);
}

static const char *cure_for_control(uint32_t c)
{
	if (c == '\033')
		return "it begins a terminal's colour code, so copy the text again without colour";
	if (c == '\0')
		return "remove it, or if this is UTF-16 with no mark, convert it with "
			   "'iconv -f UTF-16LE -t UTF-8 FILE >NEW'";
	return "remove it, or save the file as plain text in UTF-8";
}

bool line_check(Origin line, Error *error)
{
	if (line.text.length > MAX_LINE_BYTES)
		return fail_at(error, line, NULL,
		               "the line is over the limit of %d bytes; shorten or split it",
		               MAX_LINE_BYTES);
	for (Span rest = line.text; rest.length;) {
		uint32_t c = utf8_take(&rest);
		if (is_control(c) && c != '\t')
			return fail_at(error, ((Origin){line.file, line.line, {0}}), NULL,
			               "control character 0x%02x; %s", (unsigned)c, cure_for_control(c));
	}
	return true;
}

bool source_decode(Source *source, const char *name, Span bytes, Buffer *storage, Error *error)
{
	if (!source_convert(source, name, bytes, storage, error))
		return false;
	bool was_plain = source->text.at == bytes.at;
	if (was_plain && bytes.length <= MAX_LINE_BYTES)
		return true;
	for (Lines lines = lines_of(*source); lines_next(&lines);)
		if ((!was_plain || lines.line.text.length > MAX_LINE_BYTES) &&
		    !line_check(lines.line, error))
			return false;
	return true;
}

Lines lines_of(Source source)
{
	return (Lines){.rest = source.text, .line.file = source.name};
}

bool lines_next(Lines *lines)
{
	if (!lines->rest.length)
		return false;
	lines->ended = span_split(lines->rest, '\n', &lines->line.text, &lines->rest);
	lines->line.line++;
	return true;
}

bool lines_match(Lines *start, Lines *whole)
{
	while (lines_next(start)) {
		Span line = start->line.text;
		if (!lines_next(whole) || whole->line.text.length != line.length ||
		    memcmp(whole->line.text.at, line.at, line.length) != 0)
			return false;
	}
	return true;
}

int count_lines(Span text)
{
	Lines lines = lines_of((Source){.text = text});
	while (lines_next(&lines))
		continue;
	return lines.line.line;
}
