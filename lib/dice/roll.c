/*
 * Dice are thrown left to right, one draw a throw, so the quick paths for plain dice, the general
 * walk and the walk that shows its working all give the same totals from one seed.
 */
#include "dice/internal.h"

enum { MOST_DICE_SHOWN = 1000, FEW_DICE = 8 };

uint64_t rng_below(Rng *rng, uint64_t bound)
{
	if (bound <= UINT32_MAX)
		return rng_below_32(rng, (uint32_t)bound);
	uint64_t surplus = (0 - bound) % bound;
	for (;;) {
		uint64_t draw = rng_next(rng);
		if (draw >= surplus)
			return draw % bound;
	}
}

typedef struct {
	Cup *cup;
	Buffer *working; /* or NULL */
	int shown;
	Error *error;
	bool failed;
} Roller;

static void show(Roller *roller, const char *text)
{
	if (roller->working)
		buffer_puts(roller->working, text);
}

/* Shows one throw and what came of it, until there have been more than anyone would read. */
static inline void show_throw(Roller *roller, int64_t face, const char *mark)
{
	if (!roller->working || roller->shown++ >= MOST_DICE_SHOWN)
		return;
	number_add(roller->working, face);
	show(roller, mark);
}

static int64_t take_number(Cup *cup)
{
	cup->thrown_count--;
	return *cup->thrown++;
}

static void refuse_thrown(Roller *roller, int64_t number, int64_t least, int64_t most)
{
	if (!roller->failed)
		error_set(roller->error, BAD_INPUT,
		          "%" PRId64 " cannot be thrown here, where the dice show %" PRId64 " to %" PRId64
		          "; give each die as it fell, as in -d 3,5",
		          number, least, most);
	roller->failed = true;
}

/* The ten of a d10 is printed 0, the hundred of a d100 is 00, and a d66 may come as two dice. */
static int64_t take_thrown(Roller *roller, const Die *die)
{
	Cup *cup = roller->cup;
	int64_t face = take_number(cup);
	if (face == 0 && !die->listed && (die->sides == 10 || die->sides == 100 || die->sides == 1000))
		return die->sides;
	if (face >= 1 && face <= 6)
		for (int i = 1; i < die->digits && cup->thrown_count && (uint64_t)*cup->thrown <= 9; i++)
			face = face * 10 + take_number(cup);
	int64_t nearest = die_face(die, min_64(die_rank(die, face), die->sides - 1));
	if (nearest != face)
		refuse_thrown(roller, face, die_face(die, 0), die_face(die, die->sides - 1));
	return nearest;
}

static int64_t take_sum(Roller *roller, const Die *die, int64_t count)
{
	int64_t sum = take_number(roller->cup), most = count * die->sides;
	show_throw(roller, sum, "");
	if (sum >= count && sum <= most)
		return sum;
	refuse_thrown(roller, sum, count, most);
	return most;
}

static inline int64_t throw_once(Roller *roller, const Die *die)
{
	if (roller->cup->thrown_count)
		return take_thrown(roller, die);
	Rng *rng = roller->cup->rng;
	if (die->sides <= UINT32_MAX)
		return die_face(die, rng_below_32(rng, (uint32_t)die->sides));
	return die_face(die, (int64_t)rng_below(rng, (uint64_t)die->sides));
}

static int64_t throw_with_rerolls(Roller *roller, const Pool *pool)
{
	int64_t face = throw_once(roller, &pool->die);
	while (tests_pass(&pool->reroll, face)) {
		show_throw(roller, face, "r");
		face = throw_once(roller, &pool->die);
		if (pool->reroll_once)
			break;
	}
	return face;
}

/* One die with its explosions: the sum of their scores if `scored`, and else of their faces. */
static int64_t roll_die(Roller *roller, const Pool *pool, bool scored)
{
	int64_t total = 0;
	for (int64_t chain = 0;; chain++) {
		int64_t face = throw_with_rerolls(roller, pool);
		bool explodes = tests_pass(&pool->explode, face);
		if (explodes && chain >= pool->longest_chain)
			continue;
		int64_t score = scored ? pool_score(pool, face) : face;
		if (roller->working) {
			bool hit = scored && pool->counts_hits && score;
			show_throw(roller, face, explodes ? (hit ? "*!" : "!") : (hit ? "*" : ""));
		}
		total += score;
		if (!explodes)
			return total;
	}
}

static void show_between_dice(Roller *roller, int64_t index)
{
	if (index && roller->shown < MOST_DICE_SHOWN)
		show(roller, " ");
}

static void swap(int64_t *a, int64_t *b)
{
	int64_t held = *a;
	*a = *b;
	*b = held;
}

/* Moves the `wanted` lowest values to the front. Dice tie often, so it splits three ways. */
static void select_lowest(int64_t *values, int64_t count, int64_t wanted)
{
	while (wanted > 0 && wanted < count) {
		int64_t pivot = values[count / 2], less = 0, more = count;
		for (int64_t i = 0; i < more;) {
			if (values[i] < pivot)
				swap(&values[less++], &values[i++]);
			else if (values[i] > pivot)
				swap(&values[--more], &values[i]);
			else
				i++;
		}
		if (wanted <= less) {
			count = less;
		} else {
			values += more;
			count -= more;
			wanted -= more;
		}
	}
}

static int64_t roll_and_keep(Roller *roller, const Pool *pool, int64_t count)
{
	int64_t values[MAX_SORTED_DICE];
	int64_t total = 0;
	for (int64_t i = 0; i < count; i++) {
		show_between_dice(roller, i);
		values[i] = roll_die(roller, pool, false);
	}
	Kept kept = pool_kept(pool, count);
	select_lowest(values, count, kept.first);
	select_lowest(values + kept.first, count - kept.first, kept.count);
	if (roller->shown < MOST_DICE_SHOWN)
		show(roller, ", drop");
	for (int64_t i = 0; i < count; i++) {
		if (i >= kept.first && i < kept.first + kept.count) {
			total += pool_score(pool, values[i]);
		} else {
			show_between_dice(roller, 1);
			show_throw(roller, values[i], "");
		}
	}
	return total;
}

static inline int64_t roll_plain(Rng *rng, uint32_t count, uint32_t sides)
{
	int64_t total = count;
	while (count--)
		total += rng_below_32(rng, sides);
	return total;
}

/* The same total as roll_and_keep's. A few plain dice are sorted as they fall, with no branch. */
static int64_t roll_and_keep_few(Rng *rng, const Pool *pool, int count)
{
	int64_t values[FEW_DICE], total = 0;
	for (int i = 0; i < count; i++) {
		values[i] = die_face(&pool->die, rng_below_32(rng, (uint32_t)pool->die.sides));
		for (int j = i; j; j--) {
			int64_t lower = min_64(values[j - 1], values[j]);
			values[j] = max_64(values[j - 1], values[j]);
			values[j - 1] = lower;
		}
	}
	Kept kept = pool_kept(pool, count);
	for (int64_t i = kept.first; i < min_64(count, kept.first + kept.count); i++)
		total += pool_score(pool, values[i]);
	return total;
}

static int64_t roll_pool(Roller *roller, const Pool *pool, int64_t count)
{
	bool is_quiet = !roller->working && !roller->cup->thrown_count;
	if (is_quiet && pool->plain_sides)
		return roll_plain(roller->cup->rng, (uint32_t)count, pool->plain_sides);
	if (is_quiet && count <= FEW_DICE && count > pool->most_all_kept && !pool->reroll.count &&
	    !pool->explode.count && pool->die.sides <= UINT32_MAX)
		return roll_and_keep_few(roller->cup->rng, pool, (int)count);
	int64_t total = 0;
	show(roller, "[");
	if (roller->cup->summed && roller->cup->thrown_count && count > 1 && pool_is_plain(pool)) {
		total = take_sum(roller, &pool->die, count);
	} else if (count > pool->most_all_kept) {
		total = roll_and_keep(roller, pool, count);
	} else {
		for (int64_t i = 0; i < count; i++) {
			show_between_dice(roller, i);
			total += roll_die(roller, pool, true);
		}
	}
	show(roller, roller->shown > MOST_DICE_SHOWN ? " ...]" : "]");
	return total;
}

static void show_test(Roller *roller, Test test)
{
	bool at_most = test.low == -INT64_MAX;
	show(roller, at_most ? " <= " : test.low == test.high ? " = " : " >= ");
	if (roller->working)
		number_add(roller->working, at_most ? test.high : test.low);
}

static const char *relation_sign(Test signs)
{
	if (signs.low < 0)
		return signs.high < 0 ? " < " : " <= ";
	return signs.low > 0 ? " > " : signs.high > 0 ? " >= " : " = ";
}

/* Shows what stands before an operator's left operand, or after it. */
static void show_operator(Roller *roller, const Node *node, bool after)
{
	static const char *const around_left[][2] = {
		[NODE_POOL] = {"", " then "},  [NODE_BRACKET] = {"(", ")"}, [NODE_TEST] = {"(", ")"},
		[NODE_NEGATE] = {"-", ""},     [NODE_ADD] = {"", " + "},    [NODE_SUBTRACT] = {"", " - "},
		[NODE_MULTIPLY] = {"", " x "}, [NODE_DIVIDE] = {"", " / "}, [NODE_MIN] = {"min(", ", "},
		[NODE_MAX] = {"max(", ", "},   [NODE_COMPARE] = {"", ""},
	};
	if (node->kind == NODE_POOL && node->left->kind == NODE_BRACKET)
		return;
	show(roller, around_left[node->kind][after]);
	if (after && node->kind == NODE_TEST)
		show_test(roller, node->test);
	if (after && node->kind == NODE_COMPARE)
		show(roller, relation_sign(node->test));
}

static int64_t roll_node(Roller *roller, const Node *node)
{
	if (node->kind == NODE_NUMBER) {
		if (roller->working)
			number_add(roller->working, node->reach.least);
		return node->reach.least;
	}
	if (!node->left)
		return roll_pool(roller, node->pool, node->pool->count);
	if (roller->working)
		show_operator(roller, node, false);
	int64_t left = roll_node(roller, node->left);
	if (roller->working)
		show_operator(roller, node, true);
	if (node->kind == NODE_POOL)
		return roll_pool(roller, node->pool, max_64(left, 0));
	int64_t right = node->right ? roll_node(roller, node->right) : 0;
	if (node->kind == NODE_MIN || node->kind == NODE_MAX)
		show(roller, ")");
	return node_apply(node, left, right);
}

bool dice_throw(const Dice *dice, Cup *cup, Buffer *working, int64_t *total, Error *error)
{
	Roller roller = {.cup = cup, .working = working, .error = error};
	*total = roll_node(&roller, dice->root);
	return !roller.failed;
}

int64_t dice_roll(const Dice *dice, Rng *rng)
{
	if (dice->plain_sides)
		return roll_plain(rng, dice->plain_count, dice->plain_sides);
	return roll_node(&(Roller){.cup = &(Cup){.rng = rng}}, dice->root);
}

void dice_roll_many(const Dice *dice, Rng *rng, int64_t *totals, size_t count)
{
	/* Copies, which the compiler may keep in registers while it stores the totals. */
	Rng local = *rng;
	uint32_t dice_count = dice->plain_count, sides = dice->plain_sides;
	if (!sides) {
		for (size_t i = 0; i < count; i++)
			totals[i] = dice_roll(dice, rng);
		return;
	}
	if (dice_count == 1)
		for (size_t i = 0; i < count; i++)
			totals[i] = roll_plain(&local, 1, sides);
	else
		for (size_t i = 0; i < count; i++)
			totals[i] = roll_plain(&local, dice_count, sides);
	*rng = local;
}
