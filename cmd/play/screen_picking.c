/*
 * Picking troops and a square with the arrow keys. What is picked is spelt as an order, and obeyed.
 */
#include "screen.h"

typedef struct {
	int brigade;
	int unit; /* on a tabletop: 1 + its index in the order of march, or 0 for them all */
	Square square;
	Itinerary route;
	Decision others; /* orders that need no square */
} Pick;

static const Unit *picked_unit(const Position *position, const Pick *pick)
{
	return pick->unit ? brigade_unit(position_brigade(position, pick->brigade), pick->unit - 1)
	                  : NULL;
}

static void add_other(Pick *pick, Order order)
{
	if (pick->others.choice_count < MAX_CHOICES)
		pick->others.choices[pick->others.choice_count++] = order;
}

static void begin_pick(View view, int number, int unit, Pick *pick)
{
	const Position *position = view.judge->position;
	const Brigade *brigade = position_brigade(position, number);
	*pick = (Pick){.brigade = number, .unit = unit};
	const Unit *head = unit ? picked_unit(position, pick) : brigade_leader(brigade);
	pick->square = head && unit_on_board(head) ? head->location.square : brigade->entry;
	if (player_moves(position))
		return;
	Decision goals = decision_of_goals(view, number);
	pick->others.brigade = number;
	for (int i = 1; i < goals.choice_count; i++)
		add_other(pick, goals.choices[i]);
	add_other(pick, (Order){.brigade = number, .hold = !brigade->holds, .march = brigade->holds});
	add_other(pick,
	          (Order){.brigade = number, .pace = brigade->cautious ? PACE_NORMAL : PACE_CAUTIOUS});
	if (position->general.exists && position->general.with != number)
		add_other(pick, (Order){.to_general = true, .with = number});
}

static int next_brigade(const Position *position, int number)
{
	do
		number = number % position->brigade_count + 1;
	while (!position_brigade(position, number));
	return number;
}

/* Tab goes through the brigades, and on a tabletop through the units of each. */
static void pick_next(View view, Pick *pick)
{
	const Position *position = view.judge->position;
	if (player_moves(position) &&
	    pick->unit < position_brigade(position, pick->brigade)->unit_count)
		begin_pick(view, pick->brigade, pick->unit + 1, pick);
	else
		begin_pick(view, next_brigade(position, pick->brigade), 0, pick);
}

static void put_route(Screen *screen, Pick *pick, Panel *panel)
{
	View view = game_view(screen->game);
	Umpire *umpire = view.judge;
	Label to = square_label(pick->square);
	Buffer *question = &panel->question;
	forecast_route(view, pick->brigade, pick->square, &pick->route);
	if (pick->route.turns > 0) {
		buffer_printf(question, " can be in %s in ", to.text);
		name_count(pick->route.turns, "turn", "turns", question);
		buffer_printf(
			question, ", at %s, by what is known.",
			clock_label(settings_clock(&umpire->set, umpire->position->turn + pick->route.turns))
				.text);
	} else {
		buffer_printf(question, pick->route.turns ? " knows no way to %s." : " is in %s. Where to?",
		              to.text);
	}
	int due = order_due(umpire, pick->brigade, NOWHERE);
	if (due)
		buffer_printf(question, " An order should reach it at %s.",
		              clock_label(settings_clock(&umpire->set, due)).text);
	panel_add_row(panel, "Enter", "go by way of ", "and then on to its goal");
	buffer_puts(&panel->rows[0].label, to.text);
	panel_add_row(panel, "G", "go to ", "and stay there");
	buffer_puts(&panel->rows[1].label, to.text);
	panel_add_choices(panel, &screen->game->prose, view, &pick->others);
}

static void put_pick(Screen *screen, Pick *pick, Panel *panel)
{
	const Position *position = game_position(screen->game);
	const Unit *unit = picked_unit(position, pick);
	buffer_puts(&panel->heading, "Pick a square");
	if (unit)
		name_the_unit(&position->scenario, unit, &panel->question);
	else
		name_the_brigade(position, pick->brigade, &panel->question);
	name_capitalise(&panel->question, 0);
	panel->keys = "{Arrows} move the mark  {Tab 1-9} other troops  {Esc} back";
	if (!is_tabletop(screen->game)) {
		put_route(screen, pick, panel);
		return;
	}
	buffer_printf(&panel->question, " (%s): where now?",
	              unit ? unit_label(unit->id).text : "all that are on the table");
	panel_add_row(panel, "Enter", "in ", "new ground is then rolled");
	buffer_puts(&panel->rows[0].label, square_label(pick->square).text);
	panel_add_row(panel, "g", "ahead", "one square along the way");
	panel_add_row(panel, "Tab", "one unit", "pick the next unit alone");
}

/* Leaves `order` empty if the key gives none. */
static void spell_order(const Screen *screen, const Pick *pick, Keystroke key, Buffer *order)
{
	OpenGame *game = screen->game;
	const Unit *unit = picked_unit(game_position(game), pick);
	const char *verb = NULL;
	char keys[MAX_CHOICES];
	choice_keys(&game->rules, &pick->others, keys);
	for (int i = 0; i < pick->others.choice_count; i++)
		if (key == keys[i])
			choice_spell(&pick->others.choices[i], order);
	if (is_tabletop(game))
		verb = key == KEY_ENTER ? "at" : key == 'g' ? "ahead" : NULL;
	else
		verb = key == KEY_ENTER ? "via" : key == 'G' ? "to" : NULL;
	if (verb && unit)
		buffer_puts(order, unit_label(unit->id).text);
	else if (verb)
		buffer_printf(order, "%d", pick->brigade);
	if (verb)
		buffer_printf(order, " %s %s", verb, key == 'g' ? "" : square_label(pick->square).text);
}

static Compass heading_of(Keystroke key)
{
	static const Compass headings[] = {NORTH, SOUTH, EAST, WEST};
	return key >= KEY_UP && key <= KEY_LEFT ? headings[key - KEY_UP] : NO_COMPASS;
}

void screen_pick(Screen *screen, int brigade)
{
	View view = game_view(screen->game);
	const Position *position = view.judge->position;
	Buffer order = {0};
	Pick pick;
	if (!position->brigade_count || (brigade && !position_brigade(position, brigade)))
		return;
	begin_pick(view, brigade ? brigade : next_brigade(position, 0), 0, &pick);
	for (Keystroke key = KEY_NONE;
	     screen_goes_on(screen) && key != KEY_ESCAPE && key != 'q' && !order.length;) {
		Scene scene = screen_scene(screen);
		Panel panel = {0};
		put_pick(screen, &pick, &panel);
		scene.marked = pick.square;
		scene.brigade = pick.brigade;
		scene.route = &pick.route;
		key = screen_play(screen, &scene, &panel, WAIT_FOR_EVER);
		Square next = square_toward(pick.square, heading_of(key));
		if (board_has(&position->scenario.board, next))
			pick.square = next;
		if (key == KEY_TAB)
			pick_next(view, &pick);
		else if (position_brigade(position, key - '0'))
			begin_pick(view, key - '0', 0, &pick);
		else
			spell_order(screen, &pick, key, &order);
	}
	if (order.length)
		screen_obey(screen, buffer_span(&order));
	buffer_free(&order);
}
