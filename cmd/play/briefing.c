/* The briefing: the mission, the morning and the roster, whose order of march can be changed. */
#include "screen.h"

enum { LABEL_WIDTH = 10, CARDS_ACROSS = 3, WIDE_CARD = 36 };

/* Empties the text for the next section, and returns what is left of the pane. */
static Pane draw_section(Pane pane, const char *label, Ink ink, Buffer *text)
{
	if (text->length && pane_height(pane) > 0) {
		pane_write(pane, INK_KEY, span_of(label));
		pane.top =
			pane_write_paragraph(pane_from(pane, LABEL_WIDTH, 0), ink, buffer_span(text)).top + 1;
	}
	text->length = 0;
	return pane;
}

static void add_news_of_muster(const Scene *scene, Kind kind, Buffer *out)
{
	for (size_t i = 0; i < scene->news_count && !scene->news[i].turn; i++) {
		if (scene->news[i].happening.kind == kind) {
			happening_add(&scene->news[i].happening, INSTRUCTION, out);
			buffer_putc(out, ' ');
		}
	}
}

static Pane draw_mission(Pane pane, const Scene *scene)
{
	const Scenario *scenario = &scene->umpire->position->scenario;
	Prose *prose = scene->prose;
	Buffer text = {0}, today = {0};
	add_news_of_muster(scene, KIND_GAME, &text);
	add_news_of_muster(scene, KIND_DAY, &today);
	add_news_of_muster(scene, KIND_EVENT, &today);
	prose_begin(prose, scene->umpire);
	fill_clock(prose, SLOT_DUSK, scene->umpire->position->turns + 1);
	const char *dusk = buffer_string(&prose->slots[SLOT_DUSK]);
	if (!strstr(buffer_string(&text), dusk) && !strstr(buffer_string(&today), dusk))
		say(prose, "sitrep-dusk");
	prose_take(prose, &text);
	pane = draw_section(pane, "Mission", INK_PLAIN, &text);
	for (int i = 0; i < scenario->objective_count; i++) {
		prose_begin(prose, scene->umpire);
		if (!scenario->objective_is_implied)
			say_aim(prose, &scenario->objectives[i]);
		say_needs(prose, i);
		prose_take(prose, &text);
		buffer_putc(&text, '\n');
	}
	pane = draw_section(pane, "To win", INK_BOLD, &text);
	pane = draw_section(pane, "Today", INK_WARNING, &today);
	buffer_free(&today);
	prose_begin(prose, scene->umpire);
	say(prose, "briefing");
	prose_take(prose, &text);
	if (umpire_moves(scene->umpire->position))
		buffer_puts(
			&text,
			" They march by themselves, and you are asked when there is something to weigh.");
	if (count_wrapped_lines(buffer_span(&text), pane_width(pane) - LABEL_WIDTH) <=
	    pane_height(pane))
		pane = draw_section(pane, "The march", INK_PLAIN, &text);
	buffer_free(&text);
	return pane;
}

static void draw_unit(Pane line, const Position *position, const Unit *unit, bool is_picked)
{
	static const char *const stars[MORALE_SLOTS] = {"", "*", "**", "***"};
	bool is_wide = pane_width(line) >= WIDE_CARD - 1;
	const char *morale = is_wide ? morale_words.word[unit->morale] : stars[unit->morale];
	Ink ink = unit->strength ? INK_PLAIN : INK_FAINT;
	Buffer text = {0};
	buffer_printf(&text, " %2d %-*.*s", unit->strength, is_wide ? 8 : 3, is_wide ? 8 : 3,
	              unit->spent ? "spent" : morale);
	line = pane_write_right(line, INK_PLAIN, buffer_span(&text));
	text.length = 0;
	utf8_add(&text, compact_unit_sign(unit_type_of(position, unit)->symbol, line.display->style));
	line = pane_printf(line, INK_KEY, "%s ", buffer_string(&text));
	text.length = 0;
	name_unit(&position->scenario, unit, &text);
	pane_write(line, is_picked ? INK_CHOSEN : ink, buffer_span(&text));
	buffer_free(&text);
}

/* A brigade's units in their order of march. If they do not all fit, the `picked` one does. */
static void draw_card(Pane pane, const Position *position, int number, int picked)
{
	const Brigade *brigade = position_brigade(position, number);
	Buffer name = {0};
	int room = pane_height(pane) - 1, first = max_int(0, picked + 1 - room);
	if (!brigade)
		return;
	name_command(position, number, &name);
	pane_fill(pane, INK_FAINT, "─");
	pane_printf(pane, INK_BOLD, "%d %s ", number, buffer_string(&name));
	buffer_free(&name);
	for (int i = first; i < min_int(brigade->unit_count, first + room); i++)
		draw_unit(pane_from(pane, 0, 1 + i - first), position, brigade_unit(brigade, i),
		          i == picked);
}

typedef struct {
	int brigade;
	int index; /* in its order of march */
} Cursor;

static void draw_briefing(Pane whole, const Scene *scene, Cursor cursor, const Panel *panel)
{
	enum { LEAST_CARD_HEIGHT = 6, FOOT_HEIGHT = 3 };
	const Position *position = scene->umpire->position;
	const Board *board = &position->scenario.board;
	Pane page = {whole.display, 1, 2, min_int(whole.right - 1, WIDEST_TEXT),
	             whole.bottom - FOOT_HEIGHT};
	Pane mission = page;
	mission.bottom -= LEAST_CARD_HEIGHT;
	pane_write_title(whole, span_trim(scene->umpire->set.title), span_of("Briefing"));
	page.top = min_int(draw_mission(mission, scene).top, mission.bottom + 1);

	int width = (pane_width(page) + 2) / CARDS_ACROSS;
	int first = max_int(1, cursor.brigade - CARDS_ACROSS + 1), tallest = 0;
	for (int i = 0; i < CARDS_ACROSS; i++) {
		Pane card = pane_from(page, i * width, 0);
		card.right = card.left + width - 3;
		draw_card(card, position, first + i, first + i == cursor.brigade ? cursor.index : NO_ROW);
	}
	for (int i = 0; i < position->brigade_count; i++)
		tallest = max_int(tallest, position->brigades[i].unit_count);
	page.top += tallest + 2;
	if (pane_height(page) > 2 * board->rows)
		board_draw(page, board_scale(board, (Point){pane_width(page), pane_height(page)}),
		           &(Scene){.umpire = scene->umpire});
	panel_draw(pane_from(whole, 0, page.bottom + 1), panel);
}

static int step_brigade(const Position *position, int number, int step)
{
	for (int next = number + step; next >= 1 && next <= position->brigade_count; next += step)
		if (position_brigade(position, next))
			return next;
	return number;
}

static const Unit *unit_at(const Position *position, Cursor *cursor)
{
	const Brigade *brigade = position_brigade(position, cursor->brigade);
	if (!brigade || !brigade->unit_count)
		return NULL;
	cursor->index = max_int(0, min_int(cursor->index, brigade->unit_count - 1));
	return brigade_unit(brigade, cursor->index);
}

static void call_to_front(Screen *screen, UnitId id, Cursor *cursor)
{
	Buffer order = {0};
	buffer_printf(&order, "%d next %s", id.brigade, unit_label(id).text);
	screen_obey(screen, buffer_string(&order));
	buffer_free(&order);
	const Brigade *brigade = position_brigade(game_position(screen->game), id.brigade);
	for (int i = 0; brigade && i < brigade->unit_count; i++)
		if (unit_id_equal(brigade_unit(brigade, i)->id, id))
			cursor->index = i;
}

void screen_briefing(Screen *screen)
{
	Cursor cursor = {step_brigade(game_position(screen->game), 0, 1), 0};
	for (Keystroke key = KEY_NONE;
	     screen_goes_on(screen) && key != KEY_ENTER && key != KEY_ESCAPE;) {
		screen_refresh(screen);
		const Position *position = game_position(screen->game);
		const Unit *unit = unit_at(position, &cursor);
		panel_begin(
			&screen->panel, "",
			unit && unit->location.presence == OFF_BOARD
				? "{Enter} to the map  {Arrows} pick a unit  {f} to the front  {?} help  {q} quit"
				: "{Enter} to the map  {Arrows} pick a unit  {?} help  {q} quit");
		buffer_puts(&screen->panel.lead,
		            "In order of march, with strength and morale (* green, *** veteran).");
		draw_briefing(screen_clear(screen), &screen->scene, cursor, &screen->panel);
		key = screen_wait(screen, WAIT_FOR_EVER);
		cursor.index += (key == KEY_DOWN) - (key == KEY_UP);
		if (key == KEY_LEFT || key == KEY_RIGHT)
			cursor.brigade = step_brigade(position, cursor.brigade, key == KEY_LEFT ? -1 : 1);
		else if (key == 'f' && unit)
			call_to_front(screen, unit->id, &cursor);
		else if (key == '?')
			screen_help(screen);
		else if (key == 'q')
			screen->is_leaving = true;
	}
}
