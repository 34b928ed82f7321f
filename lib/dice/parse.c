/*
 * Recursive descent, measuring each node as it is made:
 *
 *     sum     = product {("+" | "-") product}
 *     product = factor {("*" | "x" | "/") factor}
 *     factor  = ["+" | "-"] (number | pool | "(" sum ")" [comparison])
 */
#include <stdlib.h>
#include <string.h>

#include "dice/scan.h"
#include "dice/tree.h"

/* These two bound every recursion over a tree. */
enum { MAX_TERMS = 500, MAX_BRACKETS = 50 };

typedef struct {
	Scanner scanner;
	int terms, brackets;
} Parser;

static Node *parse_sum(Parser *parser);

static Node *discard(Node *node)
{
	node_free(node);
	return NULL;
}

static Node *new_node(Parser *parser, Node shape)
{
	Node *node = malloc(sizeof *node);
	if (node) {
		*node = shape;
		return node;
	}
	error_set(parser->scanner.error, BAD_INPUT, "out of memory");
	node_free(shape.left);
	return discard(shape.right);
}

/* Takes over the operands, of which one is missing if it failed to parse. */
static Node *new_operator(Parser *parser, const char *at, Node shape)
{
	if (!shape.left || (shape.kind >= NODE_ADD && !shape.right))
		return discard(shape.left);
	Node *node = new_node(parser, shape);
	if (!node || node_measure(node, parser->scanner.error))
		return node;
	error_locate(parser->scanner.error, parser->scanner.origin, at);
	return discard(node);
}

static Node *parse_pool(Parser *parser, const char *start, int64_t count)
{
	Node *node = new_node(parser, (Node){.kind = NODE_POOL});
	if (!node)
		return NULL;
	node->pool = malloc(sizeof *node->pool);
	if (!node->pool) {
		error_set(parser->scanner.error, BAD_INPUT, "out of memory");
		return discard(node);
	}
	*node->pool = (Pool){.count = count};
	return scan_pool(&parser->scanner, start, node->pool, &node->reach) ? node : discard(node);
}

static Node *parse_bracket(Parser *parser, const char *start)
{
	Scanner *scanner = &parser->scanner;
	if (++parser->brackets > MAX_BRACKETS) {
		(void)scan_fail(scanner, start, "brackets nest over the limit of %d deep", MAX_BRACKETS);
		return NULL;
	}
	Node shape = {.kind = NODE_BRACKET, .left = parse_sum(parser)};
	parser->brackets--;
	if (!shape.left)
		return NULL;
	if (!scan_take(scanner, ")")) {
		scan_expected(scanner, "')' to close the bracket");
		return discard(shape.left);
	}
	if (scan_at_comparison(scanner)) {
		shape.kind = NODE_TEST;
		if (!scan_comparison(scanner, &shape.test))
			return discard(shape.left);
	}
	return new_operator(parser, start, shape);
}

static Node *parse_term(Parser *parser)
{
	Scanner *scanner = &parser->scanner;
	const char *start = scan_blanks(scanner);
	if (++parser->terms > MAX_TERMS) {
		(void)scan_fail(scanner, start, "over the limit of %d terms; join like dice", MAX_TERMS);
		return NULL;
	}
	if (scan_take(scanner, "("))
		return parse_bracket(parser, start);
	int64_t number = 1;
	if (scan_at_digit(scanner)) {
		if (!scan_number(scanner, &number))
			return NULL;
		scan_blanks(scanner);
	} else if (!dice_resembles(scanner->rest) && !span_is(scanner->rest, "d")) {
		scan_expected(scanner, "a number or dice such as 2d6");
		return NULL;
	}
	if (scan_take(scanner, "d"))
		return parse_pool(parser, start, number);
	Reach reach = {.least = number, .most = number, .solid = true};
	return new_node(parser, (Node){.kind = NODE_NUMBER, .reach = reach});
}

static Node *parse_factor(Parser *parser)
{
	const char *at = scan_blanks(&parser->scanner);
	if (scan_take(&parser->scanner, "-"))
		return new_operator(parser, at, (Node){.kind = NODE_NEGATE, .left = parse_term(parser)});
	scan_take(&parser->scanner, "+");
	return parse_term(parser);
}

static Node *parse_product(Parser *parser)
{
	Scanner *scanner = &parser->scanner;
	Node *node = parse_factor(parser);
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

static Node *parse_sum(Parser *parser)
{
	Scanner *scanner = &parser->scanner;
	Node *node = parse_product(parser);
	while (node) {
		const char *at = scan_blanks(scanner);
		bool plus = scan_take(scanner, "+");
		if (!plus && !scan_take(scanner, "-"))
			break;
		Node shape = {.kind = plus ? NODE_ADD : NODE_SUBTRACT, .left = node};
		shape.right = parse_product(parser);
		node = new_operator(parser, at, shape);
	}
	return node;
}

static bool at_end(Scanner *scanner, Span text)
{
	Span rest = scanner->rest;
	Span before = span_trim(span_head(text, text.length - rest.length));
	if (!rest.length)
		return true;
	if (scan_at_comparison(scanner))
		return scan_fail(scanner, rest.at,
		                 "a comparison follows dice or a bracket; (%.*s)%.*s tests the total",
		                 SPAN_ARG(before), SPAN_ARG(rest));
	if (rest.at[0] == ')')
		return scan_fail(scanner, rest.at, "this bracket was never opened; remove it");
	if (rest.at[0] == '.' && rest.length > 1 && is_digit(rest.at[1]))
		return scan_fail(scanner, rest.at, "numbers are whole; for one and a half, write x3/2");
	return scan_expected(scanner, "+, -, x, / or the end");
}

/* After a face to reroll, explode or count, a sign with no blank before it may mean "or more". */
static bool blank_matters(bool has_faces, char before, char after)
{
	return has_faces && is_digit(before) && (after == '+' || after == '-');
}

/* No sign is longer in ASCII than as it was typeset, so the text is room enough. */
static void spell_plainly(char *out, Span text)
{
	bool has_faces = false, parted = false;
	for (char last = '\0'; text.length;) {
		const char plain[] = {text.at[0], '\0'};
		const char *sign = scan_sign(&text);
		for (sign = sign ? sign : plain; *sign; parted = *sign++ == ' ') {
			if (*sign == ' ')
				continue;
			if (parted && blank_matters(has_faces, last, *sign))
				*out++ = ' ';
			*out++ = last = (char)(*sign == 'D' ? 'd' : *sign);
			has_faces |= strchr("rR!:", last) != NULL;
		}
	}
	*out = '\0';
}

Dice *dice_parse(Span text, Origin origin, Error *error)
{
	Parser parser = {.scanner = {text, origin, error}};
	Node *root = parse_sum(&parser);
	if (!root || !at_end(&parser.scanner, text)) {
		node_free(root);
		return NULL;
	}
	Dice *dice = calloc(1, sizeof *dice + text.length + 1);
	if (!dice) {
		error_set(error, BAD_INPUT, "out of memory");
		node_free(root);
		return NULL;
	}
	dice->root = root;
	if (root->pool && pool_is_plain(root->pool) && root->pool->die.sides <= UINT32_MAX) {
		dice->plain_count = (uint32_t)root->pool->count;
		dice->plain_sides = (uint32_t)root->pool->die.sides;
	}
	spell_plainly(dice->text, text);
	return dice;
}

/* Whether a named die ends here, and not the middle of a word such as "David". */
static bool ends_name(Span rest)
{
	if (!rest.length || !is_letter(rest.at[0]))
		return true;
	size_t letters = 1;
	while (letters < rest.length && is_letter(rest.at[letters]))
		letters++;
	return letters <= 3 && strchr("kdrex", to_lower(rest.at[0]));
}

bool dice_resembles(Span text)
{
	Scanner scanner = {.rest = text};
	while (scan_take(&scanner, "(") || scan_take(&scanner, "-"))
		continue;
	while (scan_at_digit(&scanner))
		scanner.rest = span_from(scanner.rest, 1);
	if (!scan_take(&scanner, "d"))
		return false;
	if (scan_take(&scanner, "f") || scan_take(&scanner, "avg") || scan_take(&scanner, "av"))
		return ends_name(scanner.rest);
	return scan_at_digit(&scanner) || scan_take(&scanner, "%") || scan_take(&scanner, "{");
}
