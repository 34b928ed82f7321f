#include "view/choices.h"

#include "game/due.h"
#include "rules/engagement.h"
#include "text/number.h"
#include "view/names.h"

enum { MOST_DEBTS = 16 };

static void begin_question(const Position *position, int brigade, Buffer *out)
{
	buffer_putc(out, '\t');
	size_t start = out->length;
	name_the_brigade(position, brigade, out);
	if (!out->failed)
		out->data[start] = to_upper(out->data[start]);
}

/* A fight that is going as it was, and going well, is no reason to stop the march. */
static bool fight_is_pressing(const Position *position, Square square)
{
	const Force *force = &position->ground[square].force;
	return !force->rounds || force->is_new || force->followed_up || force->met_orders ||
	       force->drew_blood || burning_bridge(position) == square;
}

static void ask_tactic(const Position *position, const Rules *rules, Square square, Buffer *out)
{
	const Force *force = &position->ground[square].force;
	bool burning = burning_bridge(position) == square;
	if (!fight_due(position, square) || force->tactic[ATTACKER])
		return;
	Engagement engagement = engagement_in(position, &rules->set, square);
	int brigade = engagement.first->id.brigade;
	if (engagement.ordered && !burning)
		return;

	begin_question(position, brigade, out);
	buffer_puts(out, " faces ");
	name_troops(force->troops, out);
	buffer_printf(out, " in %s%s; the odds are %d to %d.%s\n", square_label(square).text,
	              engagement.across_river ? " across the river" : "", engagement.strength[ATTACKER],
	              engagement.strength[DEFENDER], burning ? " Withdraw, and the bridge burns." : "");
	for (Tactic tactic = SKIRMISH; tactic < TACTIC_SLOTS; tactic++) {
		if (!tactic_is_legal(tactic, engagement.leader[ATTACKER], engagement.flank_possible))
			continue;
		buffer_printf(out, "order %d %s\t", brigade, tactic_words.word[tactic]);
		name_tactic(tactic, out);
		buffer_puts(out,
		            tactic == WITHDRAW ? " (and try again, unless ordered otherwise)\n" : "\n");
	}
}

static void offer_steps(const Position *position, int brigade, Square square, bool across_country,
                        Buffer *out)
{
	for (Compass heading = EAST; heading < WEST; heading++) {
		Square next = square_toward(square, heading);
		Way way = position->ground[square].way[heading];
		if (!board_has(&position->scenario.board, next) || (!way && !across_country))
			continue;
		buffer_printf(out, "order %d %s\t%s to %s, %s%s\n", brigade, compass_words.word[heading],
		              compass_words.word[heading], square_label(next).text,
		              way ? "by the " : "across country", way ? way_words.word[way] : "");
	}
}

static void offer_other_goals(const Position *position, int number, Buffer *out)
{
	const Brigade *brigade = position_brigade(position, number);
	for (GoalKind kind = GOAL_BRIDGE; kind <= GOAL_SOUTH_FORD; kind++) {
		bool burnt = kind == GOAL_BRIDGE && position->ground[position->bridge].river.state == BURNT;
		if (kind == brigade->goal.kind || burnt)
			continue;
		buffer_printf(out, "order %d %s\tmake for ", number, goal_words.word[kind]);
		name_goal((Goal){kind, NOWHERE}, out);
		buffer_putc(out, '\n');
	}
}

typedef enum { NO_JUNCTURE, AT_FORK, AT_DEAD_END, AT_RIVER, AT_GOAL, BRIDGE_GONE } Juncture;

static Juncture juncture_of(const Position *position, const Brigade *brigade, const Unit *leader)
{
	Square square = leader->place.square;
	const Ground *ground = &position->ground[square];
	if (brigade->turned_back && brigade->ordered_turn == position->turn)
		return BRIDGE_GONE;
	if (leader->moved_turn != position->turn || brigade->ordered_turn == position->turn)
		return NO_JUNCTURE;
	if (brigade->goal.kind == GOAL_SQUARE && brigade->goal.square == square)
		return AT_GOAL;
	if (board_is_river(&position->scenario.board, square)) {
		bool passes_a_crossing =
			ground->is_crossing && square != goal_square(position, brigade->goal);
		bool is_news = ground->rolled_turn == position->turn || passes_a_crossing;
		return is_news && !brigade->crossing ? AT_RIVER : NO_JUNCTURE;
	}
	if (ground->rolled_turn != position->turn || !ground->bend_count)
		return NO_JUNCTURE;
	Exits exits = ground->bends[ground->bend_count - 1].exits;
	if (!exits.own || !board_has(&position->scenario.board, square_toward(square, exits.own)))
		return AT_DEAD_END;
	return exits.branch ? AT_FORK : NO_JUNCTURE;
}

static void ask_course(const Position *position, int number, Buffer *out)
{
	static const char *const situations[] = {
		[AT_FORK] = "is at a fork in",
		[AT_DEAD_END] = "has come to a dead end in",
		[AT_RIVER] = "has reached the river at",
		[AT_GOAL] = "has reached its goal,",
		[BRIDGE_GONE] = "has no bridge to cross by, and is in",
	};
	const Brigade *brigade = position_brigade(position, number);
	const Unit *leader = brigade ? brigade_leader(brigade) : NULL;
	Juncture juncture =
		leader && unit_on_board(leader) ? juncture_of(position, brigade, leader) : NO_JUNCTURE;
	if (!juncture)
		return;

	Square square = leader->place.square;
	begin_question(position, number, out);
	buffer_printf(out, " %s %s", situations[juncture], square_label(square).text);
	if (juncture != AT_GOAL) {
		buffer_puts(out, ", bound for ");
		name_goal(brigade->goal, out);
	}
	buffer_puts(out, ".\n");
	if (juncture == AT_FORK || juncture == AT_DEAD_END) {
		offer_steps(position, number, square, juncture == AT_DEAD_END, out);
		return;
	}
	offer_other_goals(position, number, out);
	if (juncture == AT_RIVER)
		buffer_printf(out, "order %d hold\thalt\n", number);
}

/* A brigade that stands idle is mentioned once an hour or so, lest the day run out unnoticed. */
static void ask_idle(const Position *position, int number, Buffer *out)
{
	enum { TURNS_BETWEEN_REMINDERS = 3 };
	const Brigade *brigade = position_brigade(position, number);
	const Unit *leader = brigade ? brigade_leader(brigade) : NULL;
	bool at_goal = leader && brigade->goal.kind == GOAL_SQUARE && !brigade->detour &&
	               leader->place.square == brigade->goal.square;
	if (!brigade || !(brigade->holds || at_goal))
		return;
	int idle = position->turn - max_int(brigade->ordered_turn, at_goal ? leader->moved_turn : 0);
	if (idle <= 0 || idle % TURNS_BETWEEN_REMINDERS)
		return;
	begin_question(position, number, out);
	buffer_puts(out, " is standing idle.\n");
	if (brigade->holds)
		buffer_printf(out, "order %d march\tmarch on\n", number);
	if (leader)
		offer_other_goals(position, number, out);
}

static void ask_plan(const Position *position, Buffer *out)
{
	const Board *board = &position->scenario.board;
	buffer_puts(out, "\tUntil the first turn, the plan can be changed at no cost.\n");
	for (int number = 1; number <= position->brigade_count; number++) {
		const Brigade *brigade = position_brigade(position, number);
		if (!brigade || board_entry_way(board, brigade->entry) == ROAD)
			continue;
		buffer_printf(out, "order %d road\tsend ", number);
		name_the_brigade(position, number, out);
		buffer_puts(out, " by the road to the bridge\n");
	}
	buffer_puts(out, "order all cautious\tgo cautiously, seizing the hills\n");
}

static void offer_ground(const Position *position, Buffer *out)
{
	const char *question = "\tWays lead on into ground that has not been rolled.\n";
	for (Square square = 0; square < SQUARE_SLOTS; square++) {
		Arrival ways[COMPASS_SLOTS];
		int count =
			board_has(&position->scenario.board, square) ? ways_into(position, square, ways) : 0;
		for (int i = 0; i < count; i++) {
			Kind need = arrival_need(position, &ways[i]);
			bool ambiguous = count > 1 && !board_is_river(&position->scenario.board, square);
			buffer_printf(out, "%s%s %s%s%s\tthe %s into %s\n", question, due_tool(need),
			              square_label(square).text, ambiguous ? " --heading " : "",
			              ambiguous ? compass_words.word[ways[i].heading] : "",
			              way_words.word[ways[i].way], square_label(square).text);
			question = "";
		}
	}
}

static void ask_tabletop(const Position *position, Buffer *out)
{
	Due debts[MOST_DEBTS];
	int count = due_list(position, debts, MOST_DEBTS);
	if (count)
		buffer_puts(out, "\tSome rolls are owed.\n");
	for (int i = 0; i < count; i++)
		buffer_printf(out, "%s %s\t%s in %s\n", due_tool(debts[i].kind),
		              debts[i].kind == KIND_FIRE ? "" : square_label(debts[i].square).text,
		              name_debt(debts[i].kind), square_label(debts[i].square).text);
	for (int i = 0; i < position->force_count; i++) {
		Label label = square_label(position->force_squares[i]);
		buffer_printf(out, "\tIn %s the enemy has ", label.text);
		name_troops(position->ground[position->force_squares[i]].force.troops, out);
		buffer_printf(out, ". Record a fight, our losses and his, as in: fight %s held 1 2\n",
		              label.text);
		buffer_printf(out, "tactics %s\troll both sides' tactics\n", label.text);
		buffer_printf(out, "fight %s won\the is driven off, with no loss\n", label.text);
	}
	offer_ground(position, out);
}

void choices_write(const Position *position, const Rules *rules, Buffer *out)
{
	if (!is_game(position) || position->verdict)
		return;
	if (position->mode == MODE_TABLETOP) {
		ask_tabletop(position, out);
		return;
	}
	if (!position->turn) {
		ask_plan(position, out);
		return;
	}
	size_t start = out->length;
	for (int i = 0; i < position->force_count; i++)
		if (fight_is_pressing(position, position->force_squares[i]))
			ask_tactic(position, rules, position->force_squares[i], out);
	for (int number = 1; number <= position->brigade_count; number++) {
		ask_course(position, number, out);
		ask_idle(position, number, out);
	}
	for (int i = 0; i < position->force_count && out->length > start; i++)
		if (!fight_is_pressing(position, position->force_squares[i]))
			ask_tactic(position, rules, position->force_squares[i], out);
}
