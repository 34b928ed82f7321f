#include "dice/tree.h"

#include <stdlib.h>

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
