/* An expression as the parser leaves it. Only this folder looks inside. */
#ifndef DICE_TREE_H
#define DICE_TREE_H

#include "dice/pool.h"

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

void node_free(Node *node);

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

#endif
