/* An expression as a whole: how it ends, its label, its spelling, and what may be asked of it. */
#include "dice/internal.h"

enum { MAX_LABEL_BYTES = 200 };

bool dice_is_continuation(Span text)
{
	if (scan_at_any(text, "+-*x/),[#"))
		return true;
	scan_blanks(&text);
	return scan_at(text, ":") || scan_relation(&text, &(Test){0}) || scan_operator_word(&text);
}

/* A label goes into lines of output and of logs, so it may hold nothing that would break them. */
static void check_label(Parser *parser, Span label)
{
	if (label.length > MAX_LABEL_BYTES)
		parse_fail(parser, label.at, "this label is over the limit of %d bytes; shorten it",
		           MAX_LABEL_BYTES);
	while (label.length) {
		const char *at = label.at;
		uint32_t c = utf8_take(&label);
		if (is_control(c) || c == UTF8_INVALID)
			parse_fail(parser, at, "a label is one line of plain UTF-8 text; remove this");
	}
}

/* Takes "[sabre]" or "# morale" if either comes next. */
static Span parse_label(Parser *parser)
{
	Span *rest = &parser->rest;
	bool bracketed = scan_take(rest, "[");
	if (!bracketed && !scan_take(rest, "#"))
		return (Span){0};
	Span ahead = *rest, label = bracketed ? span_take_until(&ahead, ']') : ahead;
	*rest = span_from(*rest, label.length);
	check_label(parser, span_trim(label));
	if (bracketed && !scan_take(rest, "]"))
		parse_expected(parser, "']' to close the label");
	scan_blanks(rest);
	if (rest->length)
		parse_fail(parser, rest->at, "a label ends the dice; move it to the end");
	return span_trim(label);
}

/* Guesses what the text that is left over was meant to be. */
static void refuse_rest(Parser *parser)
{
	Span rest = parser->rest;
	if (rest.at[0] == ')')
		parse_fail(parser, rest.at, "this bracket was never opened; remove it");
	else if (rest.at[0] == '.' && scan_at_digit(span_from(rest, 1)))
		parse_fail(parser, rest.at, "numbers are whole; for one and a half, write x3/2");
	else if (scan_at(rest, "min") || scan_at(rest, "max"))
		parse_fail(
			parser, rest.at,
			"min and max come first: max(d6-2,1) is at least 1, and min(2d6,8) is at most 8");
	else if (scan_relation(&rest, &(Test){0}))
		parse_fail(parser, parser->rest.at, "this is a second comparison; put one in brackets");
	else
		parse_expected(parser, "+, -, x, / or the end");
}

/*
 * Writes the notation in ASCII, without needless blanks, and with "2D" in full as "2d6". That at
 * most doubles its length. Returns the end.
 */
static char *spell_plainly(char *out, Span rest)
{
	bool has_faces = false, parted = false;
	for (char last = '\0'; rest.length;) {
		const char *word = parted ? scan_operator_word(&rest) : NULL;
		if (word) {
			*out++ = ' ';
			out = stpcpy(out, word);
			*out++ = last = ' ';
			continue;
		}
		char c = (char)(rest.at[0] == 'D' ? 'd' : rest.at[0]);
		const char *sign = scan_sign(&rest);
		c = (char)(sign ? sign[0] : c);
		/* After a face to reroll, explode or count, a sign with no blank may mean "or more". */
		if (parted && has_faces && is_digit(last) && (c == '+' || c == '-'))
			*out++ = ' ';
		parted = c == ' ';
		if (parted)
			continue;
		*out++ = last = c;
		if (sign && sign[1])
			*out++ = sign[1];
		has_faces |= to_lower(c) == 'r' || c == '!' || c == ':';
		if (c == 'd' && !scan_at_sides(rest) && !scan_at_any(rest, "lh"))
			*out++ = '6';
	}
	return out;
}

static Dice *dice_new(Node *root, Span notation, Span label)
{
	size_t text_size = 2 * notation.length + 1;
	size_t title_size = label.length ? text_size + label.length + strlen(" []") : 0;
	Dice *dice = allocate(1, sizeof *dice + text_size + title_size);
	dice->root = root;
	dice->title = dice->text + (label.length ? text_size : 0);
	spell_plainly(dice->text, notation);
	if (label.length) {
		char *end = stpcpy(spell_plainly(dice->text + text_size, notation), " [");
		memcpy(end, label.at, label.length);
		end[label.length] = ']';
	}
	if (root->pool && !root->left) {
		dice->plain_count = (uint32_t)root->pool->count;
		dice->plain_sides = root->pool->plain_sides;
	}
	return dice;
}

static void node_free(Node *node)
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

static Dice *parse_whole(Parser *parser)
{
	Span text = parser->rest;
	Node *root = parse_expression(parser);
	text.length -= parser->rest.length;
	Span label = parser->takes_label ? parse_label(parser) : (Span){0};
	if (parser->rest.length)
		refuse_rest(parser);
	if (!parser->failed)
		return dice_new(root, text, label);
	node_free(root);
	return NULL;
}

Dice *dice_parse(Span text, Origin origin, Error *error)
{
	return parse_whole(&(Parser){text, origin, error, .takes_label = false});
}

Dice *dice_parse_labelled(Span text, Origin origin, Error *error)
{
	return parse_whole(&(Parser){text, origin, error, .takes_label = true});
}

Dice *dice_parse_saved(Span text, Origin origin, Error *error)
{
	return parse_whole(&(Parser){text, origin, error, .takes_label = true, .is_saved = true});
}

Dice *dice_parse_if_dice(Span text)
{
	Error ignored;
	Span after_number = text;
	/* Most text is words, and is turned away here without the cost of wording an error. */
	if (scan_at_letter(text) && !scan_at(text, "m") && !scan_at_bare_die(text))
		return NULL;
	/* A bare "2D" is as likely to be a square, or a counter. */
	if (take_digits(&after_number).length && span_is(after_number, "d"))
		return NULL;
	Dice *dice = parse_whole(&(Parser){text, .error = &ignored, .in_prose = true});
	if (dice && dice->root->reach.count)
		return dice;
	dice_free(dice);
	return NULL;
}

bool dice_is_unfinished(Span text)
{
	Error ignored;
	Parser parser = {text, .error = &ignored, .takes_label = true};
	dice_free(parse_whole(&parser));
	return parser.ran_out;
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

int64_t dice_step(const Dice *dice, int64_t face, int32_t steps)
{
	const Die *die = &dice->root->pool->die;
	int64_t index = die_rank(die, face) + steps, nearest = min_64(max_64(index, 0), die->sides - 1);
	return die_face(die, nearest) + index - nearest;
}
