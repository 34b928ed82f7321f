#include "text/source.h"

#include <string.h>

#include "text/utf8.h"

typedef enum { UTF8, UTF16_LITTLE, UTF16_BIG } Encoding;

/* Without a mark, UTF-16 gives itself away by the zeros in its first two characters. */
static Encoding encoding_of(Span bytes)
{
	const unsigned char *b = (const unsigned char *)bytes.at;
	if (bytes.length < 2)
		return UTF8;
	if ((b[0] == 0xff && b[1] == 0xfe) || (bytes.length > 3 && b[0] && !b[1] && b[2] && !b[3]))
		return UTF16_LITTLE;
	if ((b[0] == 0xfe && b[1] == 0xff) || (bytes.length > 3 && !b[0] && b[1] && !b[2] && b[3]))
		return UTF16_BIG;
	return UTF8;
}

bool source_is_utf16(Span bytes)
{
	return encoding_of(bytes) != UTF8;
}

static uint32_t take_utf16_unit(Span *rest, Encoding encoding)
{
	const unsigned char *b = (const unsigned char *)rest->at;
	if (rest->length < 2)
		return UTF8_INVALID;
	*rest = span_from(*rest, 2);
	return encoding == UTF16_BIG ? (uint32_t)b[0] << 8 | b[1] : (uint32_t)b[1] << 8 | b[0];
}

static uint32_t take_utf16(Span *rest, Encoding encoding)
{
	uint32_t high = take_utf16_unit(rest, encoding);
	if (high < 0xd800 || high > 0xdfff)
		return high;
	uint32_t low = take_utf16_unit(rest, encoding);
	if (high > 0xdbff || low < 0xdc00 || low > 0xdfff)
		return UTF8_INVALID;
	return 0x10000 + ((high - 0xd800) << 10 | (low - 0xdc00));
}

static uint32_t take_utf8_or_1252(Span *rest)
{
	static const uint16_t windows_1252[32] = {
		0x20ac, 0x81,   0x201a, 0x192,  0x201e, 0x2026, 0x2020, 0x2021, 0x2c6,  0x2030, 0x160,
		0x2039, 0x152,  0x8d,   0x17d,  0x8f,   0x90,   0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
		0x2013, 0x2014, 0x2dc,  0x2122, 0x161,  0x203a, 0x153,  0x9d,   0x17e,  0x178,
	};
	unsigned char byte = (unsigned char)rest->at[0];
	uint32_t c = utf8_take(rest);
	if (c != UTF8_INVALID)
		return c;
	return byte < 0xa0 ? windows_1252[byte - 0x80] : byte;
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

static bool refuse_control(uint32_t c, Origin origin, Error *error)
{
	const char *mend = "remove it, or save the file as plain text in UTF-8";
	if (c == '\033')
		mend = "it begins a terminal's colour code, so copy the text again without colour";
	return fail_at(error, origin, NULL, "control character 0x%02x; %s", (unsigned)c, mend);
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

static bool transcode(const char *name, Span bytes, Buffer *out, Error *error)
{
	Encoding encoding = encoding_of(bytes);
	Origin origin = {.file = name, .line = 1};
	for (uint32_t previous = 0, c; bytes.length; previous = c) {
		c = encoding == UTF8 ? take_utf8_or_1252(&bytes) : take_utf16(&bytes, encoding);
		if (c == UTF8_INVALID)
			return fail_at(error, origin, NULL, "broken UTF-16; save the file again as UTF-8");
		if (is_invisible(c) || (c == '\n' && previous == '\r'))
			continue;
		if (c == '\r' || c == '\n') {
			buffer_putc(out, '\n');
			origin.line++;
		} else if (is_control(c) && c != '\t') {
			return refuse_control(c, origin, error);
		} else {
			utf8_add(out, is_no_break_space(c) ? ' ' : c);
		}
	}
	return !out->failed || fail(error, "out of memory");
}

static bool check_line_lengths(Source source, Error *error)
{
	if (source.text.length <= MAX_LINE_BYTES)
		return true;
	for (Lines lines = lines_of(source); lines_next(&lines);)
		if (lines.line.text.length > MAX_LINE_BYTES)
			return fail_at(error, lines.line, NULL,
			               "the line is over the limit of %d bytes; shorten or split it",
			               MAX_LINE_BYTES);
	return true;
}

bool source_decode(Source *source, const char *name, Span bytes, Buffer *storage, Error *error)
{
	*source = (Source){name, bytes};
	if (!check_not_document(name, bytes, error))
		return false;
	if (!is_plain(bytes)) {
		if (!transcode(name, bytes, storage, error))
			return false;
		source->text = buffer_span(storage);
	}
	return check_line_lengths(*source, error);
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
