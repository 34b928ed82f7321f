/*
 * The least and the most that each operator can give, and the refusal of what could overflow. Its
 * operands never share a die, so its bounds follow from theirs.
 */
#include "dice/internal.h"

static Reach negated(Reach reach)
{
	Reach result = reach;
	result.least = -reach.most;
	result.most = -reach.least;
	result.open_below = reach.open_above;
	result.open_above = reach.open_below;
	return result;
}

static void measure_test(Reach *reach, Test test)
{
	bool always = test_passes(test, reach->least) && test_passes(test, reach->most);
	reach->most = test.low <= reach->most && test.high >= reach->least;
	reach->least = always;
	reach->size = 1;
	reach->solid = reach->open_below = reach->open_above = false;
}

static void measure_comparison(Reach *reach, Reach a, Reach b, Test test)
{
	reach->least = (a.least > b.most) - (a.least < b.most);
	reach->most = (a.most > b.least) - (a.most < b.least);
	measure_test(reach, test);
}

static void measure_max(Reach *reach, Reach a, Reach b)
{
	reach->least = max_64(a.least, b.least);
	reach->most = max_64(a.most, b.most);
	reach->solid = a.solid && b.solid;
	reach->open_below = a.open_below && b.open_below;
	reach->open_above = a.open_above || b.open_above;
}

static bool measure_sum(Reach *reach, Reach a, Reach b)
{
	reach->solid = a.solid && b.solid;
	reach->open_below = a.open_below || b.open_below;
	reach->open_above = a.open_above || b.open_above;
	return checked_sum(a.least, b.least, &reach->least) &&
	       checked_sum(a.most, b.most, &reach->most);
}

static void widen(Reach *reach, int64_t value)
{
	reach->least = min_64(reach->least, value);
	reach->most = max_64(reach->most, value);
}

/* A factor's open end is the product's too: the same end, or the other if `other` is negative. */
static void pass_on_open_ends(Reach *reach, Reach factor, Reach other)
{
	if (other.most > 0) {
		reach->open_below |= factor.open_below;
		reach->open_above |= factor.open_above;
	}
	if (other.least < 0) {
		reach->open_below |= factor.open_above;
		reach->open_above |= factor.open_below;
	}
}

static bool measure_product(Reach *reach, Reach a, Reach b)
{
	for (int corner = 0; corner < 4; corner++) {
		int64_t product;
		if (!checked_product(corner & 1 ? a.most : a.least, corner & 2 ? b.most : b.least,
		                     &product))
			return false;
		widen(reach, product);
	}
	pass_on_open_ends(reach, a, b);
	pass_on_open_ends(reach, b, a);
	return true;
}

static void widen_by_quotients(Reach *reach, Reach dividend, int64_t divisor)
{
	widen(reach, floor_quotient(dividend.least, divisor));
	widen(reach, floor_quotient(dividend.most, divisor));
}

/* A divisor such as d{-1,1} may step over zero, which only its odds can show. */
static bool widen_across_zero(Reach *reach, Reach dividend, const Node *divisor)
{
	enum { EFFORT = 20 * 1000 }; /* little, for a file may hold many divisors */
	Budget budget = {.effort = EFFORT};
	Odds odds = odds_of_node(&budget, divisor);
	bool safe = budget_holds(&budget) && odds.cut == 0;
	for (size_t i = 0; safe && i < odds.count; i++) {
		safe = odds.outcomes[i].total != 0;
		if (safe)
			widen_by_quotients(reach, dividend, odds.outcomes[i].total);
	}
	odds_free(&odds);
	return safe;
}

static bool measure_quotient(Reach *reach, Reach dividend, const Node *divisor)
{
	Reach by = divisor->reach;
	pass_on_open_ends(reach, dividend, by);
	if (by.least <= 0 && by.most >= 0)
		return widen_across_zero(reach, dividend, divisor);
	widen_by_quotients(reach, dividend, by.least);
	widen_by_quotients(reach, dividend, by.most);
	return true;
}

void node_measure(Parser *parser, const char *at, Node *node)
{
	Reach *reach = &node->reach;
	Reach a = node->left->reach;
	if (!node->right) {
		*reach = node->kind == NODE_NEGATE ? negated(a) : a;
		if (node->kind == NODE_TEST)
			measure_test(reach, node->test);
		return;
	}
	Reach b = node->right->reach;
	*reach = (Reach){.least = INT64_MAX, .most = -INT64_MAX};
	reach->count = a.count + b.count;
	reach->throws = a.throws + b.throws;
	reach->size = node->kind == NODE_MULTIPLY ? a.size * b.size : a.size + b.size;
	if (reach->throws > MAX_THROWS)
		parse_fail(parser, at, TOO_SLOW);
	bool fits = true;
	switch (node->kind) {
	case NODE_COMPARE:
		measure_comparison(reach, a, b, node->test);
		break;
	case NODE_MAX:
		measure_max(reach, a, b);
		break;
	case NODE_MIN:
		measure_max(reach, negated(a), negated(b));
		*reach = negated(*reach);
		break;
	case NODE_DIVIDE:
		if (!measure_quotient(reach, a, node->right))
			parse_fail(parser, at, "this can divide by zero; use a divisor that is never 0");
		break;
	case NODE_MULTIPLY:
		fits = measure_product(reach, a, b);
		break;
	default:
		fits = measure_sum(reach, a, node->kind == NODE_SUBTRACT ? negated(b) : b);
	}
	if (!fits)
		parse_fail(parser, at, TOO_LARGE);
}
