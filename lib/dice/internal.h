/* What the parser, the roller and the odds share: pools of dice, and the tree that joins them. */
#ifndef DICE_INTERNAL_H
#define DICE_INTERNAL_H

#include "dice/dice.h"

/* False if the product would not fit. */
static inline bool checked_product(int64_t a, int64_t b, int64_t *product)
{
	if (b && max_64(a, -a) > INT64_MAX / max_64(b, -b))
		return false;
	*product = a * b;
	return true;
}

/* Rounds down, where C rounds toward zero. The parser lets no divisor be 0. */
static inline int64_t floor_quotient(int64_t a, int64_t b)
{
	return b ? a / b - (a % b != 0 && (a < 0) != (b < 0)) : 0;
}

/*
 * A pool is a handful of like dice and what is done with them: "4d6r1k3". Each throw is rerolled,
 * then explodes; dice are then kept, and last of all added up or counted.
 */

enum {
	MAX_THROWS = 10 * 1000 * 1000, /* in an average roll of a whole expression */
	MAX_SORTED_DICE = 10 * 1000,   /* in a pool that keeps or drops */
	MAX_TESTS = 8,                 /* for rerolling, and again for exploding */
};

/* Faces are numbered from 0 in rising order. */
typedef struct {
	int64_t sides;
	int digits;      /* of a d66 or d666 */
	int64_t *listed; /* the faces, unless they are 1 to `sides` or digits */
} Die;

/* Passes the values from `low` to `high`. */
typedef struct {
	int64_t low, high;
} Test;

typedef struct {
	Test test[MAX_TESTS];
	int count;
} Tests;

/* How many dice to drop from each end, and the most to keep at each end. */
typedef struct {
	int64_t drop_lowest, drop_highest;
	int64_t keep_lowest, keep_highest;
} Selection;

typedef struct {
	int64_t count; /* of dice; the most that it can be, if it is rolled */
	Die die;
	Tests reroll, explode;
	bool reroll_once;
	Selection selection;
	bool counts_hits; /* the total is the number of dice that pass `hit`, not their sum */
	Test hit;

	/* The parser works these out, for the sake of rolling. */
	int64_t longest_chain; /* of explosions; the odds against a longer one are e^100 to 1 */
	int64_t most_all_kept; /* with more dice than this, some are dropped */
	uint32_t plain_sides;  /* if the pool is plain and its sides fit; otherwise 0 */
} Pool;

/* The dice that are kept, by their places when all are sorted from the lowest up. */
typedef struct {
	int64_t first, count;
} Kept;

/* Which are kept when the pool has this many dice. */
static inline Kept pool_kept(const Pool *pool, int64_t dice)
{
	const Selection *selection = &pool->selection;
	int64_t first = max_64(selection->drop_lowest, dice - selection->keep_highest);
	int64_t end = min_64(dice - selection->drop_highest, selection->keep_lowest);
	return first < end ? (Kept){first, end - first} : (Kept){0, 0};
}

static inline bool pool_drops_dice(const Pool *pool)
{
	return pool_kept(pool, pool->count).count < pool->count;
}

/* die_face, for a d66 or d666. */
int64_t die_digits_face(const Die *die, int64_t index);

static inline int64_t die_face(const Die *die, int64_t index)
{
	return die->listed ? die->listed[index] : die->digits ? die_digits_face(die, index) : index + 1;
}

/* How many faces are less than the value. */
int64_t die_rank(const Die *die, int64_t value);

static inline bool test_passes(Test test, int64_t value)
{
	return value >= test.low && value <= test.high;
}

static inline bool tests_pass(const Tests *tests, int64_t value)
{
	for (int i = 0; i < tests->count; i++)
		if (test_passes(tests->test[i], value))
			return true;
	return false;
}

/* What a face adds to the total. */
static inline int64_t pool_score(const Pool *pool, int64_t face)
{
	return pool->counts_hits ? test_passes(pool->hit, face) : face;
}

/* Whether it is only a sum of plain dice, such as 3d6. */
static inline bool pool_is_plain(const Pool *pool)
{
	return !pool->die.digits && !pool->die.listed && !pool->reroll.count && !pool->explode.count &&
	       !pool_drops_dice(pool) && !pool->counts_hits;
}

/* A run is a stretch of neighbouring faces that every test of the pool treats alike. */
typedef struct {
	int64_t first, count;
	double chance; /* of each, once rerolls are over */
	bool stands;   /* it can be the face that is left after rerolls */
	bool explodes, hits;
} FaceRun;

enum { MAX_RUNS = 4 * MAX_TESTS + 3 };

/* Divides a die, however large, into a few runs, and returns how many. */
int pool_runs(const Pool *pool, FaceRun runs[MAX_RUNS]);

/* An expression as the parser leaves it. */

typedef enum {
	NODE_NUMBER,
	NODE_POOL,    /* its left, if it has one, is rolled for the number of dice */
	NODE_BRACKET, /* this and the next two have only a left */
	NODE_TEST,    /* a total against a number, which gives 1 or 0 */
	NODE_NEGATE,
	NODE_ADD, /* this and the rest have a left and a right */
	NODE_SUBTRACT,
	NODE_MULTIPLY,
	NODE_DIVIDE,
	NODE_MIN,
	NODE_MAX,
	NODE_COMPARE, /* one total against another; its test is of the sign of their difference */
} NodeKind;

typedef struct Node {
	NodeKind kind;
	Reach reach; /* a number's value is its least */
	struct Node *left, *right;
	Pool *pool;
	Test test;
} Node;

struct Dice {
	Node *root;
	uint32_t plain_count, plain_sides; /* the sides are 0 unless it is only NdS */
	const char *title;                 /* within `text`, after its end if there is a label */
	char text[];
};

/* Applies an operator, which cannot overflow once its reach is known. Some ignore `right`. */
static inline int64_t node_apply(const Node *node, int64_t left, int64_t right)
{
	switch (node->kind) {
	case NODE_TEST:
		return test_passes(node->test, left);
	case NODE_NEGATE:
		return -left;
	case NODE_ADD:
		return left + right;
	case NODE_SUBTRACT:
		return left - right;
	case NODE_MULTIPLY:
		return left * right;
	case NODE_DIVIDE:
		return floor_quotient(left, right);
	case NODE_MIN:
		return min_64(left, right);
	case NODE_MAX:
		return max_64(left, right);
	case NODE_COMPARE:
		return test_passes(node->test, (left > right) - (left < right));
	default:
		return left;
	}
}

/* scan.c: the tokens of the notation. */

/* Takes a character off the text and spells it in ASCII, if it is a typesetter's sign. */
const char *scan_sign(Span *rest);

/* Whether one of these characters comes next. */
bool scan_at_any(Span rest, const char *characters);

/* Takes a word of the notation, such as "then", unless it only begins some longer word. */
bool scan_word(Span *rest, const char *word);

/* Takes "then" or a comparison such as "gt", and returns it; or returns NULL. */
const char *scan_operator_word(Span *rest);

/* Takes ">" or "gt" and the like, as a test of the sign of a difference. False if there is none. */
bool scan_relation(Span *rest, Test *signs);

/* Takes the "-L" of "4d6-L" and returns 'l', or "-H" and returns 'h'; or returns 0. */
char scan_minus_drop(Span *rest);

/* Whether a die's sides come next, as they do after the "d" of "d6", "d%" and "dF". */
bool scan_at_sides(Span rest);

/* False if a letter comes next that can begin neither a modifier nor the x that multiplies. */
bool scan_at_end_of_die(Span rest);

/* Whether a die comes next that has no number before it, and not "David". */
bool scan_at_bare_die(Span rest);

/*
 * A comparison with a plain number is a target, and belongs to the dice or the bracket just before
 * it: ">=4", or ":4+" for the shell's sake. Any other comparison is between two whole totals.
 */
bool scan_at_target(Span rest);

/*
 * The parser keeps its first error, and then finds that the text has ended. So each rule runs to
 * its end and returns something, and only the outermost asks whether all was well.
 */

typedef struct {
	Span rest;
	Origin origin;
	Error *error;
	bool takes_label;
	bool in_prose; /* where "2d" and "2DR" are not dice */
	bool is_saved; /* what is ambiguous keeps the meaning that it had when it was saved */
	bool failed;
	bool ran_out; /* the error is that the text ended too soon */
	int terms, brackets;
	const char *chain; /* where the sum, or chain of sums, that is being read begins */
	const char *bound; /* where the last target's number begins, if a sign such as ">" set it */
} Parser;

#define TOO_SLOW "one roll would throw over the limit of %d dice; use fewer", MAX_THROWS
#define TOO_LARGE "the total can overflow the limit of %" PRId64 "; use less", INT64_MAX

void parse_fail(Parser *parser, const char *at, const char *format, ...) PRINTF_LIKE(3, 4);

/* Fails with "expected WHAT", and shows what stands there instead. */
void parse_expected(Parser *parser, const char *what);

int64_t parse_number(Parser *parser);
int64_t parse_signed(Parser *parser);
Test parse_target(Parser *parser);

/* A target without its colon, as it stands after "r" or "!": "2", "2-" or "9+". */
Test parse_faces(Parser *parser);

/* Reads from after the "d". The number of dice began at `start`, and has the reach `count`. */
Reach parse_pool(Parser *parser, const char *start, const Reach *count, Pool *pool);

Node *parse_expression(Parser *parser);

/* Sets the reach of an operator from those of its operands, or fails if it cannot be rolled. */
void node_measure(Parser *parser, const char *at, Node *node);

/*
 * The steps that odds are worked out by add and multiply chances but never subtract them, so the
 * rarest total is as precise as the commonest. Each pays for its work from a budget before it
 * begins. Once that is overspent the steps do nothing, and their results are fit only to be freed.
 */

/* Long sums hold each chance times this, since arithmetic on subnormal numbers is very slow. */
#define CHANCE_SCALE 0x1p1000

typedef struct {
	double effort; /* that is left */
	bool has_too_many_outcomes;
} Budget;

static inline bool budget_holds(const Budget *budget)
{
	return budget->effort >= 0 && !budget->has_too_many_outcomes;
}

bool budget_spend(Budget *budget, double steps);

/* Makes room for `count` outcomes, all zero; or for none, if the budget does not hold. */
Odds odds_make(Budget *budget, double count);

/* The odds of a total that is certain. */
Odds odds_of_number(Budget *budget, int64_t total);

/* Sorts the outcomes, and joins those that have the same total. */
void odds_sort(Budget *budget, Odds *odds);

/* Adds the outcomes of another way for things to fall, each with its chance times `weight`. */
void odds_add_case(Budget *budget, Odds *odds, const Odds *other, double weight);

/* How many whole numbers there are from the least total to the most. */
double odds_width(const Odds *odds);

/* Adds `more` to *odds, which may be the same. */
void odds_add(Budget *budget, Odds *odds, const Odds *more);

/* The odds of an operator's result. It may change the operands, which the caller still frees. */
Odds odds_combine(Budget *budget, const Node *operation, Odds *a, Odds *b);

/* The odds of the dice that are kept, one or more, of `count` that each fall as `die` does. */
Odds odds_of_kept(Budget *budget, const Pool *pool, int64_t count, const Odds *die);

Odds odds_of_node(Budget *budget, const Node *node);

#endif
