/*
 * Each node knows the least and the most that it can give. The operands of an operator never share
 * a die, so the bounds follow from theirs, and a roll that stays within them needs no checks of its
 * own.
 */
#include "dice/tree.h"

#include <inttypes.h>
#include <stdlib.h>

#include "dice/reckon.h"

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
	reach->solid = reach->open_below = reach->open_above = false;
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

/* Passes the open ends of one factor on to the product. */
static void open_by(Reach *reach, Reach factor, Reach other)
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
	open_by(reach, a, b);
	open_by(reach, b, a);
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
	Error ignored;
	Odds odds;
	bool safe = odds_of_node(&(Budget){EFFORT, &ignored}, divisor, &odds) && odds.cut == 0;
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
	open_by(reach, dividend, by);
	if (by.least <= 0 && by.most >= 0)
		return widen_across_zero(reach, dividend, divisor);
	widen_by_quotients(reach, dividend, by.least);
	widen_by_quotients(reach, dividend, by.most);
	return true;
}

bool node_measure(Node *node, Error *error)
{
	Reach *reach = &node->reach;
	Reach a = node->left->reach;
	if (!node->right) {
		*reach = node->kind == NODE_NEGATE ? negated(a) : a;
		if (node->kind == NODE_TEST)
			measure_test(reach, node->test);
		return true;
	}
	Reach b = node->kind == NODE_SUBTRACT ? negated(node->right->reach) : node->right->reach;
	*reach = (Reach){.least = INT64_MAX, .most = -INT64_MAX};
	reach->count = a.count + b.count;
	reach->throws = a.throws + b.throws;
	if (reach->throws > MAX_THROWS)
		return fail(error, "one roll would throw over the limit of %d dice; use fewer", MAX_THROWS);
	if (node->kind == NODE_DIVIDE)
		return measure_quotient(reach, a, node->right) ||
		       fail(error, "this can divide by zero; use a divisor that is never 0");
	bool fits =
		node->kind == NODE_MULTIPLY ? measure_product(reach, a, b) : measure_sum(reach, a, b);
	return fits ||
	       fail(error, "the total can overflow the limit of %" PRId64 "; use less", INT64_MAX);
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

int64_t dice_sides(const Dice *dice)
{
	const Pool *pool = dice->root->pool;
	return pool && pool->count == 1 && pool_is_plain(pool) ? pool->die.sides : 0;
}

int dice_digits(const Dice *dice)
{
	const Pool *pool = dice->root->pool;
	bool bare = pool && pool->count == 1 && pool->kept == 1 && !pool->reroll.count &&
	            !pool->explode.count && !pool->counts;
	return bare ? pool->die.digits : 0;
}
