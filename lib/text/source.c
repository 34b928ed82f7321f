#include "text/source.h"

#include <iconv.h>
#include <string.h>

#include "text/utf8.h"

/*
 * The kind of UTF-16 that the bytes are in, or NULL. Without a mark, it gives itself away by the
 * zeros in its first two characters.
 */
static const char *utf16_kind(Span bytes)
{
	const unsigned char *b = (const unsigned char *)bytes.at;
	if (bytes.length < 2)
		return NULL;
	if ((b[0] == 0xff && b[1] == 0xfe) || (bytes.length > 3 && b[0] && !b[1] && b[2] && !b[3]))
		return "UTF-16LE";
	if ((b[0] == 0xfe && b[1] == 0xff) || (bytes.length > 3 && !b[0] && b[1] && !b[2] && b[3]))
		return "UTF-16BE";
	return NULL;
}

bool source_is_utf16(Span bytes)
{
	return utf16_kind(bytes) != NULL;
}

/* Converts as much as it can. Returns whether that was all. */
static bool convert(iconv_t converter, Span bytes, Buffer *out)
{
	size_t room = 3 * bytes.length; /* the most that UTF-8 can need */
	buffer_reserve(out, room);
	char *from = (char *)bytes.at, *to = out->data + out->length;
	iconv(converter, &from, &bytes.length, &to, &room);
	out->length = (size_t)(to - out->data);
	return !bytes.length;
}

static Span take_utf8(Span *rest)
{
	Span whole = *rest;
	for (Span next = whole; next.length && utf8_take(&next) != UTF8_INVALID;)
		*rest = next;
	return span_head(whole, whole.length - rest->length);
}

/* A log that an editor saved as Windows-1252 goes on in UTF-8, so one file may hold both. */
static bool convert_all_but_utf8(iconv_t converter, Span bytes, Buffer *out)
{
	for (; bytes.length; bytes = span_from(bytes, 1)) {
		buffer_add(out, take_utf8(&bytes));
		if (!convert(converter, span_head(bytes, 1), out))
			return false;
	}
	return true;
}

/* Returns NULL; or what is wrong, when `out` holds all that came before it. */
static const char *to_utf8(Span bytes, Buffer *out)
{
	const char *utf16 = utf16_kind(bytes);
	if (!utf16)
		buffer_add(out, take_utf8(&bytes));
	if (!bytes.length)
		return NULL;
	iconv_t converter = iconv_open("UTF-8", utf16 ? utf16 : "CP1252");
	if (converter == (iconv_t)-1) /* NOLINT(performance-no-int-to-ptr) */
		return "this system cannot convert the file's encoding";
	bool whole = (utf16 ? convert : convert_all_but_utf8)(converter, bytes, out);
	iconv_close(converter);
	return whole ? NULL : utf16 ? "broken UTF-16" : "this is neither UTF-8 nor Windows-1252";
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

/* Evens out line ends and blanks, and counts the lines in *origin. */
static bool tidy(Span text, Origin *origin, Buffer *out, Error *error)
{
	for (uint32_t previous = 0, c; text.length; previous = c) {
		c = utf8_take(&text);
		if (is_invisible(c) || (c == '\n' && previous == '\r'))
			continue;
		if (c == '\r' || c == '\n') {
			buffer_putc(out, '\n');
			origin->line++;
		} else if (is_control(c) && c != '\t') {
			return refuse_control(c, *origin, error);
		} else {
			utf8_add(out, is_no_break_space(c) ? ' ' : c);
		}
	}
	return true;
}

static bool decode(const char *name, Span bytes, Buffer *out, Error *error)
{
	Origin origin = {.file = name, .line = 1};
	Buffer utf8 = {0};
	const char *fault = to_utf8(bytes, &utf8);
	bool decoded = tidy(buffer_span(&utf8), &origin, out, error);
	if (decoded && fault)
		decoded = fail_at(error, origin, NULL, "%s; save the file again as UTF-8", fault);
	buffer_free(&utf8);
	return decoded;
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
		if (!decode(name, bytes, storage, error))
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
