/* An expression as the parser leaves it. Only this folder looks inside. */
#ifndef DICE_TREE_H
#define DICE_TREE_H

#include "dice/arithmetic.h"
#include "dice/pool.h"

typedef enum {
	NODE_NUMBER,
	NODE_POOL,
	NODE_BRACKET, /* these three have only a left */
	NODE_TEST,
	NODE_NEGATE,
	NODE_ADD,
	NODE_SUBTRACT,
	NODE_MULTIPLY,
	NODE_DIVIDE,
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
	uint32_t plain_count, plain_sides; /* for a mere NdS; otherwise 0 */
	char text[];
};

void node_free(Node *node);

/* Sets the reach of an operator from those of its operands, or says why it cannot be rolled. */
bool node_measure(Node *node, Error *error);

/* Applies an operator that has been measured. `right` is ignored if it takes one operand. */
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
	default:
		return left;
	}
}

#endif
