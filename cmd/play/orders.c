/* The two ways to give an order at the screen: typing it, and picking it with the arrow keys. */
#include "screen.h"

static bool is_listed(Span list, Span word)
{
	while (list.length)
		if (span_equal(span_take_word(&list), word))
			return true;
	return false;
}

static void offer_words(Span phrase, Span start, Buffer *out)
{
	for (Span word; (word = span_take_word(&phrase)).length;)
		if (word.length >= 2 && span_equal(span_head(word, start.length), start) &&
		    !is_listed(buffer_span(out), word))
			buffer_printf(out, "%.*s ", SPAN_ARG(word));
}

/* Lists each word that begins so, once, with a blank after it. */
static void complete_word(Game *game, bool is_first_word, Span start, Buffer *out)
{
	const Rules *rules = &game->session->rules;
	const Scenario *scenario = &game_position(game)->scenario;
	out->length = 0;
	for (int i = 0; is_first_word && command_verb(i); i++)
		offer_words(span_of(command_verb(i)), start, out);
	if (is_first_word)
		offer_words(span_of(rules->opening_count ? "all opening" : "all"), start, out);
	if (out->length)
		return;
	/* The later words of a phrase are completed, but not suggested. */
	const char *phrase;
	for (int i = 0; (phrase = order_phrase(i, is_tabletop(game))); i++)
		offer_words(span_head(span_of(phrase), strcspn(phrase, start.length ? "" : " ")), start,
		            out);
	for (int i = 0; i < scenario->place_count; i++)
		offer_words(scenario->places[i].name, start, out);
	for (int i = 0; i < rules->opening_count && !game_position(game)->turn; i++)
		offer_words(rules->openings[i].name, start, out);
}

/* What all the words of such a list begin with. */
static Span common_start(Span words)
{
	Span common = span_take_word(&words);
	for (Span word; (word = span_take_word(&words)).length;)
		while (!span_equal(common, span_head(word, common.length)))
			common.length--;
	return common;
}

static bool is_verb(Span word)
{
	for (int i = 0; command_verb(i); i++)
		if (span_is(word, command_verb(i)))
			return true;
	return false;
}

/*
 * Adds the line with each word in full, and fails on one that could go on in several ways. What
 * follows a command is its own affair: a remark, say, or some dice.
 */
static bool complete_line(Game *game, Span line, Buffer *out, Error *error)
{
	Buffer found = {0};
	bool is_first = true, is_clear = true;
	for (Span word; is_clear && (word = span_take_word(&line)).length; is_first = false) {
		complete_word(game, false, word, &found);
		/* "by" is a word in an order, and not the start of "bypass". */
		bool is_whole =
			word.length < 2 || is_order_filler(word) || is_listed(buffer_span(&found), word);
		complete_word(game, is_first, word, &found);
		if (!is_whole && found.length) {
			Span words = span_trim(buffer_span(&found));
			is_clear = is_listed(words, common_start(words)) ||
			           fail(error, "'%.*s' could be any of: %.*s", SPAN_ARG(word), SPAN_ARG(words));
			word = common_start(words);
		}
		buffer_printf(out, "%s%.*s", is_first ? "" : " ", SPAN_ARG(word));
		if (is_first && is_verb(word) && !span_is(word, "order")) {
			buffer_add(out, line);
			break;
		}
	}
	buffer_free(&found);
	return is_clear;
}

/* Finishes the word as far as it can, and lists the ways in which it could go on. */
static void complete(Screen *screen)
{
	LineEditor *editor = &screen->editor;
	Span before = span_head(buffer_span(&editor->text), editor->cursor);
	size_t start = editor_word_start(editor);
	Buffer found = {0};
	complete_word(screen->game, !span_trim(span_head(before, start)).length,
	              span_from(before, start), &found);
	Span words = buffer_span(&found), common = common_start(words);
	bool is_only_one = words.length == common.length + 1;
	if (words.length)
		editor_replace(editor, start, is_only_one ? words : common);
	if (!is_only_one)
		panel_notify(&screen->panel, INK_WARNING,
		             words.length ? words : span_of("No word begins so."));
	buffer_free(&found);
}

void screen_type(Screen *screen, const char *start)
{
	LineEditor *editor = &screen->editor;
	Panel *panel = &screen->panel;
	Buffer line = {0};
	Error error;
	editor_set(editor, span_of(start));
	for (Keystroke key = KEY_NONE; key != KEY_ENTER;) {
		screen_put_question(screen);
		panel->chosen = NO_ROW;
		panel->prompt = ":";
		panel->typed = buffer_span(&editor->text);
		panel->cursor = editor->cursor;
		panel->keys = "{Tab} complete  {Up} earlier  {Esc} back";
		key = screen_play(screen, WAIT_FOR_EVER);
		if (!screen_goes_on(screen) || key == KEY_ESCAPE ||
		    (key == KEY_BACKSPACE && !editor->text.length))
			return;
		if (key == KEY_TAB)
			complete(screen);
		else
			editor_press(editor, key);
	}
	editor_remember(editor);
	if (!complete_line(screen->game, buffer_span(&editor->text), &line, &error))
		game_complain(screen->game, &error);
	else if (line.length)
		screen_obey(screen, buffer_string(&line));
	buffer_free(&line);
}

/* ---- Picking troops and a square. What is picked is spelt as an order, and obeyed. ---- */

/* The panel's rows for the square come before those of the other orders. */
enum { SQUARE_ROWS = 2 };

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
	buffer_puts(&panel_add_row(panel, "Enter", "go by way of ", "and then on to its goal")->label,
	            to.text);
	buffer_puts(&panel_add_row(panel, "G", "go to ", "and stay there")->label, to.text);
	panel_add_choices(panel, screen->scene.prose, view, &pick->others);
}

static void put_pick(Screen *screen, Pick *pick, Panel *panel)
{
	const Position *position = game_position(screen->game);
	const Unit *unit = picked_unit(position, pick);
	panel_begin(panel, "Pick a square",
	            "{Arrows} move the mark  {Tab 1-9} other troops  {Esc} back");
	if (unit)
		name_the_unit(&position->scenario, unit, &panel->question);
	else
		name_the_brigade(position, pick->brigade, &panel->question);
	name_capitalise(&panel->question, 0);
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
static void spell_order(Screen *screen, const Pick *pick, Keystroke key, Buffer *order)
{
	const Unit *unit = picked_unit(game_position(screen->game), pick);
	int row = panel_row_of(&screen->panel, key);
	if (row >= SQUARE_ROWS)
		choice_spell(&pick->others.choices[row - SQUARE_ROWS], order);
	if (row == NO_ROW || row >= SQUARE_ROWS)
		return;
	if (unit)
		buffer_puts(order, unit_label(unit->id).text);
	else
		number_add(order, pick->brigade);
	const char *verb = is_tabletop(screen->game) ? "at" : key == 'G' ? "to" : "via";
	buffer_printf(order, key == 'g' ? " ahead " : " %s %s", verb, square_label(pick->square).text);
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
		screen_refresh(screen);
		put_pick(screen, &pick, &screen->panel);
		screen->scene.marked = pick.square;
		screen->scene.brigade = pick.brigade;
		screen->scene.route = &pick.route;
		key = screen_play(screen, WAIT_FOR_EVER);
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
		screen_obey(screen, buffer_string(&order));
	buffer_free(&order);
}
