/*
 * An expression as a whole: how its text begins and ends, its label, and what may be asked of it.
 */
#include <stdio.h>

#include "dice/internal.h"

enum { MAX_LABEL_BYTES = 200 };

/* Takes "dF" or "dAv", which ordinary words may begin with too. */
static bool take_named_die(Scanner *scanner)
{
	return scan_take(scanner, "df") || scan_take(scanner, "davg") || scan_take(scanner, "dav");
}

bool begins_with_die(Span text)
{
	Scanner scanner = {.rest = text};
	if (take_named_die(&scanner))
		return scan_at_end_of_die(&scanner) || scan_operator_word(&scanner);
	return scan_take(&scanner, "d") && scan_at_sides(&scanner);
}

bool dice_resembles(Span text)
{
	enum { MOST_MODIFIER_LETTERS = 3 }; /* with more, it is a word such as "Davenport" */
	Scanner scanner = {.rest = text};
	while (scan_take(&scanner, "(") || scan_take(&scanner, "-"))
		continue;
	while (scan_at_digit(&scanner))
		scanner.rest = span_from(scanner.rest, 1);
	if (!take_named_die(&scanner))
		return begins_with_die(scanner.rest);
	size_t letters = 0;
	while (letters < scanner.rest.length && is_letter(scanner.rest.at[letters]))
		letters++;
	return letters <= MOST_MODIFIER_LETTERS && scan_at_end_of_die(&scanner);
}

bool dice_is_continuation(Span text)
{
	static const char *const signs[] = {"+", "-", "*", "x", "/", ")", ",", "[", "#"};
	Scanner scanner = {.rest = text};
	for (size_t i = 0; i < COUNT_OF(signs); i++)
		if (scan_at(&scanner, signs[i]))
			return true;
	Test relation;
	scan_blanks(&scanner);
	return scan_at(&scanner, ":") || take_relation(&scanner, &relation) ||
	       scan_operator_word(&scanner);
}

/* A label goes into lines of output and of logs, so it may hold nothing that would break them. */
static bool check_label(Scanner *scanner, Span label)
{
	if (label.length > MAX_LABEL_BYTES)
		return scan_fail(scanner, label.at, "this label is over the limit of %d bytes; shorten it",
		                 MAX_LABEL_BYTES);
	for (Span rest = label; rest.length;) {
		const char *at = rest.at;
		uint32_t c = utf8_take(&rest);
		if (is_control(c) || c == UTF8_INVALID)
			return scan_fail(scanner, at, "a label is one line of plain UTF-8 text; remove this");
	}
	return true;
}

bool scan_label(Scanner *scanner, Span *label)
{
	bool bracketed = scan_take(scanner, "[");
	if (!bracketed && !scan_take(scanner, "#"))
		return true;
	const char *close = bracketed ? memchr(scanner->rest.at, ']', scanner->rest.length) : NULL;
	size_t length = close ? (size_t)(close - scanner->rest.at) : scanner->rest.length;
	*label = span_trim(span_head(scanner->rest, length));
	scanner->rest = span_from(scanner->rest, length);
	if (!check_label(scanner, *label))
		return false;
	if (bracketed && !scan_take(scanner, "]"))
		return scan_expected(scanner, "']' to close the label");
	const char *after = scan_blanks(scanner);
	return !scanner->rest.length ||
	       scan_fail(scanner, after, "a label ends the dice; move it to the end");
}

bool scan_end(Scanner *scanner)
{
	Span rest = scanner->rest;
	Test relation;
	if (!rest.length)
		return true;
	if (rest.at[0] == ')')
		return scan_fail(scanner, rest.at, "this bracket was never opened; remove it");
	if (rest.at[0] == '.' && rest.length > 1 && is_digit(rest.at[1]))
		return scan_fail(scanner, rest.at, "numbers are whole; for one and a half, write x3/2");
	if (scan_at(scanner, "min") || scan_at(scanner, "max"))
		return scan_fail(scanner, rest.at,
		                 "min and max come first: max(d6-2,1) is at least 1, and min(2d6,8) is at "
		                 "most 8");
	if (take_relation(&(Scanner){.rest = rest}, &relation))
		return scan_fail(scanner, rest.at, "this is a second comparison; put one in brackets");
	return scan_expected(scanner, "+, -, x, / or the end");
}

/* After a face to reroll, explode or count, a sign with no blank before it may mean "or more". */
static bool blank_matters(bool has_faces, char before, char after)
{
	return has_faces && is_digit(before) && (after == '+' || after == '-');
}

/*
 * Writes the notation in ASCII, without needless blanks, and with "2D" in full as "2d6". That at
 * most doubles its length. Returns the end.
 */
static char *spell_plainly(char *out, Span text)
{
	Scanner scanner = {.rest = text};
	bool has_faces = false, parted = false;
	for (char last = '\0'; scanner.rest.length;) {
		const char *word = parted ? scan_operator_word(&scanner) : NULL;
		if (word) {
			*out++ = ' ';
			out = stpcpy(out, word);
			*out++ = last = ' ';
			continue;
		}
		char c = (char)(scanner.rest.at[0] == 'D' ? 'd' : scanner.rest.at[0]);
		const char *sign = scan_sign(&scanner.rest);
		c = (char)(sign ? sign[0] : c);
		if (parted && blank_matters(has_faces, last, c))
			*out++ = ' ';
		parted = c == ' ';
		if (parted)
			continue;
		*out++ = last = c;
		if (sign && sign[1])
			*out++ = sign[1];
		has_faces |= to_lower(c) == 'r' || c == '!' || c == ':';
		if (c == 'd' && !scan_at_sides(&scanner) && !scan_at(&scanner, "l") &&
		    !scan_at(&scanner, "h"))
			*out++ = '6';
	}
	return out;
}

Dice *dice_new(Span notation, Span label)
{
	size_t text_size = 2 * notation.length + 1;
	size_t title_size = label.length ? text_size + label.length + strlen(" []") : 0;
	Dice *dice = allocate(1, sizeof *dice + text_size + title_size);
	*dice = (Dice){.title = dice->text};
	*spell_plainly(dice->text, notation) = '\0';
	if (label.length) {
		char *title = dice->text + text_size, *end = spell_plainly(title, notation);
		snprintf(end, title_size - (size_t)(end - title), " [%.*s]", SPAN_ARG(label));
		dice->title = title;
	}
	return dice;
}

void node_free(Node *node)
{
	if (!node)
		return;
	node_free(node->left);
	node_free(node->right);
	if (node->pool)
		free(node->pool->die.listed);
	free(node->pool);
	free(node);
}

void dice_free(Dice *dice)
{
	if (dice)
		node_free(dice->root);
	free(dice);
}

const char *dice_text(const Dice *dice)
{
	return dice->text;
}

const char *dice_title(const Dice *dice)
{
	return dice->title;
}

const Reach *dice_reach(const Dice *dice)
{
	return &dice->root->reach;
}

int64_t dice_least(const Dice *dice)
{
	return dice->root->reach.least;
}

int64_t dice_most(const Dice *dice)
{
	return dice->root->reach.most;
}

/* The expression's pool if it is one die and nothing else; otherwise NULL. */
static const Pool *lone_die(const Dice *dice)
{
	const Pool *pool = dice->root->pool;
	bool alone = pool && !dice->root->left && pool->count == 1 && !pool_drops_dice(pool) &&
	             !pool->reroll.count && !pool->explode.count && !pool->counts_hits;
	return alone ? pool : NULL;
}

int64_t dice_sides(const Dice *dice)
{
	const Pool *pool = lone_die(dice);
	return pool && pool_is_plain(pool) ? pool->die.sides : 0;
}

int dice_digits(const Dice *dice)
{
	const Pool *pool = lone_die(dice);
	return pool ? pool->die.digits : 0;
}
