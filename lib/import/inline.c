/*
 * The markup within a line: emphasis, comments, links, tags, entities and escapes. Each take_
 * function moves past one piece of it and adds its text, or returns false.
 */
#include "import/internal.h"

/* Markup that is not closed within so many bytes is text. This keeps a long line quick to read. */
enum { LONGEST_ADDRESS = 2000, LONGEST_TAG = 300, LONGEST_EMPHASIS = 300, LONGEST_ENTITY = 10 };

typedef struct {
	Span rest;
	Buffer *out;
	const InlineStyle *style;
	char before;                         /* the byte that `rest` follows */
	bool is_bold;                        /* a "**" is open */
	const char *inner_end, *after_inner; /* of an open link or emphasis: its text, and the whole */
} Line;

static bool replace(Line *line, size_t length, const char *plain)
{
	line->rest = span_from(line->rest, length);
	buffer_puts(line->out, plain);
	return true;
}

static bool take_sign(Line *line)
{
	static const struct {
		const char *markup, *plain;
	} signs[] = {
		{"'''", ""},       {"│", "|"},        {"─", "-"},          {"&nbsp;", " "},
		{"&ensp;", " "},   {"&emsp;", " "},   {"&thinsp;", " "},   {"&ndash;", "-"},
		{"&mdash;", "—"},  {"&minus;", "-"},  {"&amp;", "&"},      {"&lt;", "<"},
		{"&gt;", ">"},     {"&le;", "≤"},     {"&ge;", "≥"},       {"&quot;", "\""},
		{"&apos;", "'"},   {"&lsquo;", "‘"},  {"&rsquo;", "’"},    {"&ldquo;", "“"},
		{"&rdquo;", "”"},  {"&times;", "×"},  {"&hellip;", "…"},   {"&frac12;", "½"},
		{"&frac14;", "¼"}, {"&frac34;", "¾"}, {"&deg;", "°"},      {"&dagger;", "†"},
		{"&rarr;", "→"},   {"&pound;", "£"},  {"&plusmn;", "±"},   {"&bull;", "•"},
		{"&szlig;", "ß"},  {"&vert;", "\\|"}, {"\\vert{}", "\\|"}, {"\\vert ", "\\| "},
	};
	for (size_t i = 0; i < COUNT_OF(signs); i++)
		if (line->rest.at[0] == signs[i].markup[0] && span_starts(line->rest, signs[i].markup))
			return replace(line, strlen(signs[i].markup), signs[i].plain);
	return false;
}

/* The character that "eacute" or "Ouml" names, or 0. They are in the order of Latin-1, from À. */
static uint32_t accented_letter(Span name)
{
	static const char *const letters[] = {
		"agrave", "aacute", "acirc",  "atilde", "auml",   "aring",  "aelig", "ccedil",
		"egrave", "eacute", "ecirc",  "euml",   "igrave", "iacute", "icirc", "iuml",
		"eth",    "ntilde", "ograve", "oacute", "ocirc",  "otilde", "ouml",  NULL,
		"oslash", "ugrave", "uacute", "ucirc",  "uuml",   "yacute",
	};
	int index = words_find(&(Words)WORDS(letters), name);
	return index < 0 ? 0 : (uint32_t)((is_capital(name.at[0]) ? 0xc0 : 0xe0) + index);
}

/* The character that "#233" or "#xe9" stands for, or 0. */
static uint32_t numbered_character(Span name)
{
	char digits[LONGEST_ENTITY] = "", *end;
	bool is_hex = span_starts(name, "#x");
	name = span_from(name, 1 + is_hex);
	memcpy(digits, name.at, name.length);
	unsigned long c = strtoul(digits, &end, is_hex ? 16 : 10);
	return *end || c > 0x10ffff || (c >= 0xd800 && c < 0xe000) ? 0 : (uint32_t)c;
}

static bool take_entity(Line *line)
{
	Span name, after;
	if (line->rest.at[0] != '&' ||
	    !span_split(span_head(span_from(line->rest, 1), LONGEST_ENTITY), ';', &name, &after))
		return false;
	uint32_t c = span_starts(name, "#") ? numbered_character(name) : accented_letter(name);
	if (is_control(c))
		return false;
	replace(line, name.length + 2, c == '|' || c == '[' ? "\\" : "");
	utf8_add(line->out, c == 0xa0 ? ' ' : c);
	return true;
}

static bool take_escape(Line *line)
{
	Span rest = line->rest;
	if (!line->style->has_escapes || rest.length < 2 || rest.at[0] != '\\' ||
	    !strchr("\\`*_{}[]()<>#+-.!|~=&$%\"'", rest.at[1]))
		return false;
	/* Without its backslash, a '#' that opens a line would make it a heading. */
	bool is_needed = strchr("[|", rest.at[1]) || (rest.at[1] == '#' && !line->before);
	buffer_add(line->out, span_from(span_head(rest, 2), !is_needed));
	return replace(line, 2, "");
}

/* A "**" opens bold only if another closes it, and not between digits, as in 2**3. */
static bool take_bold(Line *line)
{
	Span after = span_from(line->rest, 2);
	bool may_open = strchr(" \t|([*_\"-", line->before) || scan_at_letter(after);
	if (!span_starts(line->rest, "**") ||
	    !(line->is_bold || (may_open && text_from(after, "**").length)))
		return false;
	line->is_bold = !line->is_bold;
	return replace(line, 2, "");
}

static bool take_tag(Line *line)
{
	Span tag, after;
	if (line->rest.at[0] != '<' ||
	    !span_split(span_head(line->rest, LONGEST_TAG), '>', &tag, &after))
		return false;
	Span attributes = span_from(tag, starts_any(tag, "</", "<")),
		 name = span_take_word(&attributes);
	if (span_trim(attributes).length > 1 && !span_has(attributes, '='))
		return false; /* "<a few>" */
	name.length -= last_of(name) == '/';
	return is_any(name, "br", "b", "i", "u", "em", "strong", "span", "a", "p", "code", "small",
	              "sup", "sub", "center") &&
	       replace(line, tag.length + 1, span_is(name, "br") ? " " : "");
}

/* What stands between the '[' that opens the text and the next ']', if no '[' does. */
static bool split_brackets(Span text, Span *inside, Span *after)
{
	size_t end = 1;
	while (end < text.length && !strchr("[]", text.at[end]))
		end++;
	*inside = span_from(span_head(text, end), 1);
	*after = span_from(text, end + 1);
	return span_starts(text, "[") && end < text.length && text.at[end] == ']';
}

/* Moves past the "(address)" or "[label]" that makes brackets a link. */
static bool skip_address(Span *text, const InlineStyle *style)
{
	Span label, after;
	if (split_brackets(*text, &label, &after)) {
		size_t i = 0;
		while (i < style->label_count && !span_equal(style->labels[i], label))
			i++;
		*text = after;
		return i < style->label_count;
	}
	if (!span_starts(*text, "("))
		return false;
	for (size_t i = 0, depth = 0; i < span_head(*text, LONGEST_ADDRESS).length; i++) {
		depth += text->at[i] == '(';
		if (text->at[i] == ')' && !--depth) {
			*text = span_from(*text, i + 1);
			return true;
		}
	}
	return false;
}

static bool open_inner(Line *line, Span text, Span after)
{
	line->rest = span_from(line->rest, (size_t)(text.at - line->rest.at));
	line->inner_end = text.at + text.length;
	line->after_inner = after.at;
	return true;
}

/* "[2d6](at most 8)" is no link, for an address has no blanks. */
static bool is_roll_with_aside(Span text, Span after)
{
	after = span_head(after, LONGEST_ADDRESS);
	Span aside = span_take_until(&after, ')');
	return span_starts(aside, "(") && dice_resembles(text) && span_has(aside, ' ');
}

/*
 * Markdown's [text](address), ![text](image) and [^footnote]; Org's [[address][text]]; and a wiki's
 * [[page|text]]. A bare [[page]] stays, since it may name a table.
 */
static bool take_link(Line *line)
{
	Span rest = span_from(line->rest, span_starts(line->rest, "![")), text, after, page;
	if (line->inner_end || rest.at[0] != '[')
		return false;
	if (split_brackets(rest, &text, &after)) {
		if (starts_any(text, "^", "fn:"))
			return open_inner(line, span_head(text, 0), after);
		return !is_roll_with_aside(text, after) && skip_address(&after, line->style) &&
		       open_inner(line, text, after);
	}
	if (!split_brackets(span_from(rest, 1), &page, &after))
		return false;
	bool has_text = span_starts(after, "[") ? split_brackets(after, &text, &after)
	                                        : span_split(page, '|', &page, &text);
	return has_text && span_starts(after, "]") && open_inner(line, text, span_from(after, 1));
}

static bool take_comment(Line *line)
{
	bool is_html = span_starts(line->rest, "<!--");
	if (!is_html && !(span_starts(line->rest, "%%") && (!line->before || is_blank(line->before))))
		return false;
	const char *closer = is_html ? "-->" : "%%";
	Span end = text_from(span_head(span_from(line->rest, 2), LONGEST_ADDRESS), closer);
	if (!end.length)
		return false;
	replace(line, (size_t)(end.at - line->rest.at) + strlen(closer), "");
	if (!line->before || is_blank(line->before))
		line->rest = span_from(line->rest, span_starts(line->rest, " "));
	return true;
}

/* Obsidian's ![[map.png]] shows a file, and ![[page]] is as good as a link. */
static bool take_embedding(Line *line)
{
	Span name, after;
	if (!span_starts(line->rest, "![[") ||
	    !split_brackets(span_from(line->rest, 2), &name, &after) || !span_starts(after, "]"))
		return false;
	if (!span_has(name, '.'))
		return replace(line, 1, "");
	line->rest = span_from(after, span_starts(after, "] ") ? 2 : 1);
	return true;
}

/* Markdown's *a*, _a_, __a__ and ~~a~~; Org's /a/, =a= and ~a~; and Obsidian's ==a==. */
static bool take_emphasis(Line *line)
{
	Span rest = span_head(line->rest, LONGEST_EMPHASIS);
	bool is_double = starts_any(rest, "__", "~~") ||
	                 (line->style->has_escapes && line->before && span_starts(rest, "=="));
	if (!is_double && !strchr(line->style->is_org ? "*/_=~" : "*_", rest.at[0]))
		return false;
	size_t width = is_double ? 2 : 1;
	if (line->inner_end || !strchr(line->is_bold ? " \t|(\"*" : " \t|(\"", line->before) ||
	    rest.length <= width || is_blank(rest.at[width]) || rest.at[width] == rest.at[0])
		return false;
	for (size_t end = width + 1; end < rest.length && rest.at[end] != '|'; end++) {
		Span after = span_from(line->rest, end + width);
		if (span_equal(span_head(span_from(rest, end), width), span_head(rest, width)) &&
		    !is_blank(rest.at[end - 1]) &&
		    (!after.length || strchr(" \t|.,;:!?)\"-*", after.at[0])))
			return open_inner(line, span_from(span_head(rest, end), width), after);
	}
	return false;
}

/* Org's "term :: description". */
static bool take_description(Line *line)
{
	if (!line->style->is_org || line->before != ' ' || !span_starts(line->rest, ":: "))
		return false;
	line->out->length -= last_of(buffer_span(line->out)) == ' ';
	return replace(line, 2, ":");
}

static bool may_open_markup(char c)
{
	return !is_word_character(c) && c != ' ' && strchr("*'&<![%=/_~:\\\xe2", c);
}

void inline_add_plain(Buffer *out, Span text, const InlineStyle *style)
{
	for (Line line = {text, out, style, 0, false, NULL, NULL}; line.rest.length;) {
		if (line.inner_end && line.rest.at >= line.inner_end) {
			if (line.rest.at < line.after_inner)
				line.rest = span_from(line.rest, (size_t)(line.after_inner - line.rest.at));
			line.inner_end = NULL;
			continue;
		}
		bool is_markup =
			may_open_markup(line.rest.at[0]) &&
			(take_sign(&line) || take_entity(&line) || take_escape(&line) || take_bold(&line) ||
		     take_tag(&line) || take_comment(&line) || take_embedding(&line) || take_link(&line) ||
		     take_emphasis(&line) || take_description(&line));
		if (!is_markup) {
			size_t length = 1;
			while (!line.inner_end && length < line.rest.length &&
			       !may_open_markup(line.rest.at[length]))
				length++;
			buffer_add(out, span_head(line.rest, length));
			line.rest = span_from(line.rest, length);
		}
		line.before = line.rest.at[-1];
	}
}
