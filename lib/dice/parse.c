/*
 * A recursive descent parser, with one function for each rule. It finds the reach of each node as
 * it makes it. A function that fails frees the nodes that it was given, and returns NULL.
 *
 *     expression = chain [relation chain]
 *     chain      = sum {"then" sum}
 *     sum        = product {("+" | "-") product}
 *     product    = factor {("*" | "x" | "/") factor}
 *     factor     = ["+" | "-"] term
 *     term       = number | [number] pool | group [target | pool] | extreme ":" sum {"," sum}
 *     group      = "(" expression ")" | extreme "(" expression {"," expression} ")"
 *     extreme    = "min" | "max"
 *
 * A sum after "then" begins with a pool, and all that came before is its number of dice.
 */
#include "dice/internal.h"

/* These two bound every recursion over a tree. */
enum { MAX_TERMS = 500, MAX_BRACKETS = 50 };

typedef struct {
	Scanner scanner;
	bool takes_label;
	bool in_prose; /* where "2d" and "2DR" are not dice */
	bool is_saved; /* what is ambiguous keeps the meaning that it had when it was saved */
	int terms, brackets;
} Parser;

static Node *parse_expression(Parser *parser);
static Node *parse_sum(Parser *parser, Node *first);

static Node *discard(Node *node)
{
	node_free(node);
	return NULL;
}

static Node *new_node(Node shape)
{
	Node *node = allocate(1, sizeof *node);
	*node = shape;
	return node;
}

/* Takes over the operands, of which one is missing if it failed to parse. */
static Node *new_operator(Parser *parser, const char *at, Node shape)
{
	if (!shape.left || (shape.kind >= NODE_ADD && !shape.right))
		return discard(shape.left);
	Node *node = new_node(shape);
	if (node_measure(node, parser->scanner.error))
		return node;
	error_locate(parser->scanner.error, parser->scanner.origin, at);
	return discard(node);
}

/*
 * In "d20>=15-2" the 2 may come off the 15, or off the 1 or 0 that the comparison gives. Takes a
 * comparison that has just been read, and refuses it if arithmetic follows.
 */
static Node *check_unambiguous(Parser *parser, const char *start, Node *node)
{
	Scanner *scanner = &parser->scanner, ahead = *scanner;
	const char *bound = scanner->bound, *end = scanner->rest.at, *sign = scan_blanks(&ahead);
	if (!node || !bound || parser->is_saved ||
	    !(scan_at(&ahead, "+") || scan_at(&ahead, "-") || scan_at(&ahead, "*") ||
	      scan_at(&ahead, "x") || scan_at(&ahead, "/")))
		return node;
	if (!(node = parse_sum(parser, node)))
		return NULL;
	Span before = span_between(scanner->chain, start), left = span_between(start, bound);
	Span number = span_between(bound, end), rest = span_trim(span_between(end, scanner->rest.at));
	(void)scan_fail(
		scanner, sign,
		"this can be read in two ways; write %.*s%.*s(%.*s%.*s) to work out the target "
		"first, or %.*s(%.*s%.*s)%.*s to reckon with the 1 or 0 that the comparison gives",
		SPAN_ARG(before), SPAN_ARG(left), SPAN_ARG(number), SPAN_ARG(rest), SPAN_ARG(before),
		SPAN_ARG(left), SPAN_ARG(number), SPAN_ARG(rest));
	return discard(node);
}

/* Whether a "d" with no sides stands as it does in "2D" and "2Dx10". */
static bool is_plainly_d6(const char *start, Span after)
{
	return after.at[-1] == 'D' && after.at - 1 > start && !is_blank(after.at[-2]) &&
	       (!after.length || !is_letter(after.at[0]) || to_lower(after.at[0]) == 'x');
}

/* Reads from after the "d". The number of dice is `rolled` if that is not NULL, or else `count`. */
static Node *parse_dice(Parser *parser, const char *start, Node *rolled, Reach count)
{
	Scanner *scanner = &parser->scanner;
	if (parser->in_prose && !scan_at_sides(scanner) && !is_plainly_d6(start, scanner->rest))
		return discard(rolled);
	Node *node = new_node((Node){.kind = NODE_POOL, .left = rolled});
	node->pool = allocate(1, sizeof *node->pool);
	if (!parse_pool(scanner, start, &count, node->pool, &node->reach))
		return discard(node);
	/* Several dice give a count of hits, and it is usual to add to that. */
	bool tests_one_die =
		!rolled && node->pool->counts_hits && pool_kept(node->pool, node->pool->count).count == 1;
	return tests_one_die ? check_unambiguous(parser, start, node) : node;
}

/* The operands of min or max, which in brackets may be any expression. */
static Node *parse_operands(Parser *parser, const char *start, NodeKind kind, bool bracketed)
{
	Scanner *scanner = &parser->scanner;
	Node *node = bracketed ? parse_expression(parser) : parse_sum(parser, NULL);
	if (node && !scan_at(scanner, ",")) {
		scan_expected(scanner, kind == NODE_MIN
		                           ? "',' and a second value (the lowest die of 3d6 is 3d6kl1)"
		                           : "',' and a second value (the highest die of 3d6 is 3d6k1)");
		return discard(node);
	}
	while (node && scan_take(scanner, ",")) {
		Node shape = {.kind = kind, .left = node};
		shape.right = bracketed ? parse_expression(parser) : parse_sum(parser, NULL);
		node = new_operator(parser, start, shape);
	}
	return node;
}

/* After its closing bracket, a group may be tested, or may be a number of dice. */
static Node *close_group(Parser *parser, const char *start, NodeKind kind, Node *node)
{
	Scanner *scanner = &parser->scanner;
	if (!scan_take(scanner, ")")) {
		scan_expected(scanner, "')' to close the bracket");
		return discard(node);
	}
	if (scan_at_target(scanner)) {
		Node shape = {.kind = NODE_TEST, .left = node};
		if (!scan_target(scanner, &shape.test))
			return discard(node);
		return check_unambiguous(parser, start, new_operator(parser, start, shape));
	}
	if (kind == NODE_BRACKET)
		node = new_operator(parser, start, (Node){.kind = kind, .left = node});
	scan_blanks(scanner);
	return node && scan_take(scanner, "d") ? parse_dice(parser, start, node, node->reach) : node;
}

/* Reads from after "(", "min" or "max". */
static Node *parse_group(Parser *parser, const char *start, NodeKind kind)
{
	Scanner *scanner = &parser->scanner;
	scan_blanks(scanner);
	bool bracketed = kind == NODE_BRACKET || scan_take(scanner, "(");
	if (!bracketed && !scan_take(scanner, ":")) {
		scan_expected(scanner, "'(' or ':', as in max(d4,d6) or max:d4,d6");
		return NULL;
	}
	if (++parser->brackets > MAX_BRACKETS) {
		(void)scan_fail(scanner, start, "brackets nest over the limit of %d deep", MAX_BRACKETS);
		return NULL;
	}
	Node *node = kind == NODE_BRACKET ? parse_expression(parser)
	                                  : parse_operands(parser, start, kind, bracketed);
	parser->brackets--;
	return node && bracketed ? close_group(parser, start, kind, node) : node;
}

static bool count_term(Parser *parser, const char *at)
{
	return ++parser->terms <= MAX_TERMS ||
	       scan_fail(&parser->scanner, at, "over the limit of %d terms; join like dice", MAX_TERMS);
}

static Node *parse_term(Parser *parser)
{
	Scanner *scanner = &parser->scanner;
	const char *start = scan_blanks(scanner);
	if (!count_term(parser, start))
		return NULL;
	if (scan_take(scanner, "("))
		return parse_group(parser, start, NODE_BRACKET);
	if (scan_word(scanner, "min"))
		return parse_group(parser, start, NODE_MIN);
	if (scan_word(scanner, "max"))
		return parse_group(parser, start, NODE_MAX);
	int64_t number = 1;
	if (scan_at_digit(scanner)) {
		if (!scan_number(scanner, &number))
			return NULL;
		scan_blanks(scanner);
	} else if (!begins_with_die(scanner->rest)) {
		scan_expected(scanner, "a number or dice such as 2d6");
		return NULL;
	}
	Reach reach = {.least = number, .most = number, .size = (double)number, .solid = true};
	if (scan_take(scanner, "d"))
		return parse_dice(parser, start, NULL, reach);
	return new_node((Node){.kind = NODE_NUMBER, .reach = reach});
}

static Node *parse_factor(Parser *parser)
{
	const char *at = scan_blanks(&parser->scanner);
	if (scan_take(&parser->scanner, "-"))
		return new_operator(parser, at, (Node){.kind = NODE_NEGATE, .left = parse_term(parser)});
	scan_take(&parser->scanner, "+");
	return parse_term(parser);
}

/* Here and in parse_sum, `first` is the first factor if that has been read, or else NULL. */
static Node *parse_product(Parser *parser, Node *first)
{
	Scanner *scanner = &parser->scanner;
	Node *node = first ? first : parse_factor(parser);
	while (node) {
		const char *at = scan_blanks(scanner);
		bool times = scan_take(scanner, "*") || scan_take(scanner, "x");
		if (!times && !scan_take(scanner, "/"))
			break;
		Node shape = {.kind = times ? NODE_MULTIPLY : NODE_DIVIDE, .left = node};
		shape.right = parse_factor(parser);
		node = new_operator(parser, at, shape);
	}
	return node;
}

static Node *parse_sum(Parser *parser, Node *first)
{
	Scanner *scanner = &parser->scanner;
	Node *node = parse_product(parser, first);
	while (node) {
		const char *at = scan_blanks(scanner);
		bool plus = scan_take(scanner, "+");
		if (!plus && !scan_take(scanner, "-"))
			break;
		Node shape = {.kind = plus ? NODE_ADD : NODE_SUBTRACT, .left = node};
		shape.right = parse_product(parser, NULL);
		node = new_operator(parser, at, shape);
	}
	return node;
}

static Node *parse_chain(Parser *parser)
{
	Scanner *scanner = &parser->scanner;
	Node *node = parse_sum(parser, NULL);
	while (node && scan_word(scanner, "then")) {
		const char *start = scan_blanks(scanner);
		if (!count_term(parser, start))
			return discard(node);
		if (!scan_take(scanner, "d")) {
			scan_expected(scanner, "a die with no number before it, as in d3 then d6");
			return discard(node);
		}
		node = parse_dice(parser, start, node, node->reach);
		node = node ? parse_sum(parser, node) : NULL;
	}
	return node;
}

/* A chain, whose start is noted so that an error can say where a bracket should open. */
static Node *parse_side(Parser *parser)
{
	Scanner *scanner = &parser->scanner;
	const char *outer = scanner->chain;
	scanner->chain = scan_blanks(scanner);
	Node *node = parse_chain(parser);
	scanner->chain = outer;
	return node;
}

static Node *parse_expression(Parser *parser)
{
	Scanner *scanner = &parser->scanner;
	const char *start = scan_blanks(scanner);
	Node shape = {.kind = NODE_COMPARE, .left = parse_side(parser)};
	Span after = scanner->rest;
	if (!shape.left || !after.length)
		return shape.left;
	bool has_target = scan_at_target(scanner);
	bool has_relation = take_relation(scanner, &shape.test);
	if (!has_relation && !has_target)
		return shape.left;
	if (has_relation && !(shape.right = parse_side(parser)))
		return discard(shape.left);
	if (!has_target || (shape.right && shape.right->reach.count))
		return new_operator(parser, after.at, shape);
	/* "5+d20>=15" is 5 and a count of hits, so to accept "d20+5>=15" would lay a trap. */
	Span before = span_trim((Span){start, (size_t)(after.at - start)});
	if (shape.right)
		after.length = (size_t)(scanner->rest.at - after.at);
	(void)scan_fail(scanner, after.at,
	                "a comparison follows dice or a bracket; (%.*s)%.*s tests the total",
	                SPAN_ARG(before), SPAN_ARG(after));
	node_free(shape.right);
	return discard(shape.left);
}

static Dice *parse_whole(Parser *parser)
{
	Scanner *scanner = &parser->scanner;
	Span text = scanner->rest, label = {0};
	Node *root = parse_expression(parser);
	text.length -= scanner->rest.length;
	if (!root || (parser->takes_label && !scan_label(scanner, &label)) || !scan_end(scanner)) {
		node_free(root);
		return NULL;
	}
	Dice *dice = dice_new(text, label);
	dice->root = root;
	if (root->pool && !root->left) {
		dice->plain_count = (uint32_t)root->pool->count;
		dice->plain_sides = root->pool->plain_sides;
	}
	return dice;
}

Dice *dice_parse(Span text, Origin origin, Error *error)
{
	return parse_whole(&(Parser){.scanner = {.rest = text, .origin = origin, .error = error}});
}

Dice *dice_parse_labelled(Span text, Origin origin, Error *error)
{
	Scanner scanner = {.rest = text, .origin = origin, .error = error};
	return parse_whole(&(Parser){.scanner = scanner, .takes_label = true});
}

Dice *dice_parse_saved(Span text, Origin origin, Error *error)
{
	Scanner scanner = {.rest = text, .origin = origin, .error = error};
	return parse_whole(&(Parser){.scanner = scanner, .takes_label = true, .is_saved = true});
}

Dice *dice_parse_if_dice(Span text)
{
	Error ignored;
	Parser parser = {.scanner = {.rest = text, .error = &ignored}, .in_prose = true};
	/* Most text is words, and is turned away here without the cost of wording an error. */
	if (text.length && is_letter(text.at[0]) && !scan_at(&parser.scanner, "m") &&
	    !begins_with_die(text))
		return NULL;
	/* A bare "2D" is as likely to be a square, or a counter. */
	if (text.length && text.at[text.length - 1] == 'D' &&
	    number_unsigned(span_head(text, text.length - 1), &(uint64_t){0}))
		return NULL;
	Dice *dice = parse_whole(&parser);
	if (dice && dice->root->reach.count)
		return dice;
	dice_free(dice);
	return NULL;
}

bool dice_is_unfinished(Span text)
{
	Error ignored;
	Parser parser = {.scanner = {.rest = text, .error = &ignored}, .takes_label = true};
	dice_free(parse_whole(&parser));
	return parser.scanner.ran_out;
}
