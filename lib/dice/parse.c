/*
 * A recursive descent parser, with one function for each rule. It finds the reach of each node as
 * it makes it.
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

static Node *parse_sum(Parser *parser, Node *first);

static Node *new_node(Node shape)
{
	Node *node = allocate(1, sizeof *node);
	*node = shape;
	return node;
}

static Node *new_operator(Parser *parser, const char *at, Node shape)
{
	Node *node = new_node(shape);
	if (!parser->failed)
		node_measure(parser, at, node);
	return node;
}

/*
 * In "d20>=15-2" the 2 may come off the 15, or off the 1 or 0 that the comparison gives. Takes a
 * comparison that has just been read, and refuses it if arithmetic follows.
 */
static Node *check_unambiguous(Parser *parser, const char *start, Node *node)
{
	Span ahead = parser->rest;
	const char *bound = parser->bound, *end = ahead.at, *sign = scan_blanks(&ahead);
	if (!bound || parser->is_saved || !scan_at_any(ahead, "+-*x/"))
		return node;
	node = parse_sum(parser, node);
	Span before = span_between(parser->chain, start), left = span_between(start, bound);
	Span number = span_between(bound, end), rest = span_trim(span_between(end, parser->rest.at));
	parse_fail(parser, sign,
	           "this can be read in two ways; write %.*s%.*s(%.*s%.*s) to work out the target "
	           "first, or %.*s(%.*s%.*s)%.*s to reckon with the 1 or 0 that the comparison gives",
	           SPAN_ARG(before), SPAN_ARG(left), SPAN_ARG(number), SPAN_ARG(rest), SPAN_ARG(before),
	           SPAN_ARG(left), SPAN_ARG(number), SPAN_ARG(rest));
	return node;
}

/* Whether a "d" with no sides stands as it does in "2D" and "2Dx10". */
static bool is_plainly_d6(const char *start, Span after)
{
	return after.at[-1] == 'D' && after.at - 1 > start && !is_blank(after.at[-2]) &&
	       (!scan_at_letter(after) || scan_at(after, "x"));
}

/* Reads from after the "d". The number of dice is `rolled` if that is not NULL, or else `count`. */
static Node *parse_dice(Parser *parser, const char *start, Node *rolled, Reach count)
{
	if (parser->in_prose && !scan_at_sides(parser->rest) && !is_plainly_d6(start, parser->rest))
		parse_expected(parser, "the die's sides");
	Pool *pool = allocate(1, sizeof *pool);
	Node *node = new_node((Node){NODE_POOL, .left = rolled, .pool = pool});
	node->reach = parse_pool(parser, start, &count, pool);
	/* Several dice give a count of hits, and it is usual to add to that. */
	bool tests_one_die = !rolled && pool->counts_hits && pool_kept(pool, pool->count).count == 1;
	return tests_one_die ? check_unambiguous(parser, start, node) : node;
}

/* The operands of min or max, which in brackets may be any expression. */
static Node *parse_operands(Parser *parser, const char *start, NodeKind kind, bool bracketed)
{
	Node *node = bracketed ? parse_expression(parser) : parse_sum(parser, NULL);
	if (!scan_at(parser->rest, ","))
		parse_expected(parser, kind == NODE_MIN
		                           ? "',' and a second value (the lowest die of 3d6 is 3d6kl1)"
		                           : "',' and a second value (the highest die of 3d6 is 3d6k1)");
	while (scan_take(&parser->rest, ",")) {
		Node *right = bracketed ? parse_expression(parser) : parse_sum(parser, NULL);
		node = new_operator(parser, start, (Node){kind, .left = node, .right = right});
	}
	return node;
}

/* After its closing bracket, a group may be tested, or may be a number of dice. */
static Node *close_group(Parser *parser, const char *start, NodeKind kind, Node *node)
{
	if (!scan_take(&parser->rest, ")"))
		parse_expected(parser, "')' to close the bracket");
	if (scan_at_target(parser->rest)) {
		Node shape = {NODE_TEST, .left = node, .test = parse_target(parser)};
		return check_unambiguous(parser, start, new_operator(parser, start, shape));
	}
	if (kind == NODE_BRACKET)
		node = new_operator(parser, start, (Node){kind, .left = node});
	scan_blanks(&parser->rest);
	return scan_take(&parser->rest, "d") ? parse_dice(parser, start, node, node->reach) : node;
}

/* Reads from after "(", "min" or "max". */
static Node *parse_group(Parser *parser, const char *start, NodeKind kind)
{
	scan_blanks(&parser->rest);
	bool bracketed = kind == NODE_BRACKET || scan_take(&parser->rest, "(");
	if (!bracketed && !scan_take(&parser->rest, ":"))
		parse_expected(parser, "'(' or ':', as in max(d4,d6) or max:d4,d6");
	if (++parser->brackets > MAX_BRACKETS)
		parse_fail(parser, start, "brackets nest over the limit of %d deep", MAX_BRACKETS);
	Node *node = kind == NODE_BRACKET ? parse_expression(parser)
	                                  : parse_operands(parser, start, kind, bracketed);
	parser->brackets--;
	return bracketed ? close_group(parser, start, kind, node) : node;
}

/* Counts a term, and returns where it begins. */
static const char *begin_term(Parser *parser)
{
	const char *start = scan_blanks(&parser->rest);
	if (++parser->terms > MAX_TERMS)
		parse_fail(parser, start, "over the limit of %d terms; join like dice", MAX_TERMS);
	return start;
}

static Node *parse_term(Parser *parser)
{
	const char *start = begin_term(parser);
	if (scan_take(&parser->rest, "("))
		return parse_group(parser, start, NODE_BRACKET);
	if (scan_word(&parser->rest, "min"))
		return parse_group(parser, start, NODE_MIN);
	if (scan_word(&parser->rest, "max"))
		return parse_group(parser, start, NODE_MAX);
	int64_t number = 1;
	if (scan_at_digit(parser->rest))
		number = parse_number(parser);
	else if (!scan_at_bare_die(parser->rest))
		parse_expected(parser, "a number or dice such as 2d6");
	scan_blanks(&parser->rest);
	Reach reach = {.least = number, .most = number, .size = (double)number, .solid = true};
	if (scan_take(&parser->rest, "d"))
		return parse_dice(parser, start, NULL, reach);
	return new_node((Node){NODE_NUMBER, .reach = reach});
}

static Node *parse_factor(Parser *parser)
{
	const char *at = scan_blanks(&parser->rest);
	if (scan_minus(&parser->rest))
		return new_operator(parser, at, (Node){NODE_NEGATE, .left = parse_term(parser)});
	return parse_term(parser);
}

/* Here and in parse_sum, `first` is the first factor if that has been read, or else NULL. */
static Node *parse_product(Parser *parser, Node *first)
{
	for (Node *node = first ? first : parse_factor(parser);;) {
		const char *at = scan_blanks(&parser->rest);
		bool times = scan_take(&parser->rest, "*") || scan_take(&parser->rest, "x");
		if (!times && !scan_take(&parser->rest, "/"))
			return node;
		NodeKind kind = times ? NODE_MULTIPLY : NODE_DIVIDE;
		node = new_operator(parser, at, (Node){kind, .left = node, .right = parse_factor(parser)});
	}
}

static Node *parse_sum(Parser *parser, Node *first)
{
	for (Node *node = parse_product(parser, first);;) {
		const char *at = scan_blanks(&parser->rest);
		bool plus = scan_take(&parser->rest, "+");
		if (!plus && !scan_take(&parser->rest, "-"))
			return node;
		Node shape = {plus ? NODE_ADD : NODE_SUBTRACT, .left = node};
		shape.right = parse_product(parser, NULL);
		node = new_operator(parser, at, shape);
	}
}

/* Its start is noted, so that an error can say where a bracket should open. */
static Node *parse_chain(Parser *parser)
{
	const char *outer = parser->chain;
	parser->chain = scan_blanks(&parser->rest);
	Node *node = parse_sum(parser, NULL);
	while (scan_word(&parser->rest, "then")) {
		const char *start = begin_term(parser);
		if (scan_take(&parser->rest, "d"))
			node = parse_sum(parser, parse_dice(parser, start, node, node->reach));
		else
			parse_expected(parser, "a die with no number before it, as in d3 then d6");
	}
	parser->chain = outer;
	return node;
}

Node *parse_expression(Parser *parser)
{
	const char *start = scan_blanks(&parser->rest);
	Node shape = {NODE_COMPARE, .left = parse_chain(parser)};
	Span after = parser->rest;
	if (after.length && scan_relation(&parser->rest, &shape.test)) {
		shape.right = parse_chain(parser);
		after.length -= parser->rest.length;
	}
	/* "5+d20>=15" is 5 and a count of hits, so to accept "d20+5>=15" would lay a trap. */
	if (scan_at_target(after) && !(shape.right && shape.right->reach.count))
		parse_fail(parser, after.at,
		           "a comparison follows dice or a bracket; (%.*s)%.*s tests the total",
		           SPAN_ARG(span_trim(span_between(start, after.at))), SPAN_ARG(after));
	return shape.right ? new_operator(parser, after.at, shape) : shape.left;
}
