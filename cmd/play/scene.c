/* The screen of a game in play: the clock and the stakes, the board, the news and the brigades. */
#include "screen.h"

enum { PANEL_HEIGHT = 10, LEAST_NEWS_WIDTH = 28, GUTTER = 3, LEAST_BRIGADE_LINES = 4 };

/* ---- The head ---- */

enum { STAKES_GAP = 3 };

static void write_clock(const Umpire *umpire, Buffer *out)
{
	const Position *position = umpire->position;
	if (position->verdict) {
		caption_add(position, out);
		return;
	}
	if (position->turn) {
		caption_add_clock(position, out);
		buffer_printf(out, " · turn %d · ", position->turn);
	} else {
		buffer_printf(out, "%s · ", clock_label(settings_clock(&umpire->set, 1)).text);
	}
	name_count(position->turns - position->turn, "turn left", "turns left", out);
}

static Span stake_words(const Scene *scene, int index, Length length)
{
	prose_begin(scene->prose, scene->umpire);
	scene->prose->is_fragment = true;
	say_standing(scene->prose, index, length);
	return span_trim(buffer_span(&scene->prose->sentence));
}

static int stakes_width(const Scene *scene)
{
	int width = 0;
	for (int i = 0; i < scene->umpire->position->scenario.objective_count; i++)
		width += (int)utf8_width(stake_words(scene, i, IN_FULL)) + (i ? STAKES_GAP : 0);
	return width;
}

/* Each objective is coloured by the best that can still come of it. */
static Ink ink_of_stake(const Umpire *umpire, int index)
{
	Standing standing = objective_standing(umpire, index);
	Aim aim = umpire->position->scenario.objectives[index].aim;
	return standing.progress.possible < standing.victory                          ? INK_BAD
	       : standing.earned == VICTORY && aim != AIM_PRESERVE && aim != AIM_DENY ? INK_GOOD
	                                                                              : INK_BOLD;
}

/* Too many for one row are shortened, and then go on to the next. Returns the last row used. */
static int draw_stakes(Pane pane, const Scene *scene, Ink bar)
{
	Length length = stakes_width(scene) <= pane_width(pane) ? IN_FULL : IN_BRIEF;
	Pane line = pane;
	for (int i = 0; i < scene->umpire->position->scenario.objective_count; i++) {
		Span words = stake_words(scene, i, length);
		if (i && STAKES_GAP + (int)utf8_width(words) > pane_width(line))
			line = pane = pane_from(pane, 0, 1);
		else if (i)
			line = pane_printf(line, bar ? bar : INK_FAINT, " │ ");
		line = pane_write(line, bar ? bar : ink_of_stake(scene->umpire, i), words);
	}
	return pane.top;
}

/* The stakes share the bar if they can. Returns what is left. */
static Pane draw_head(Pane pane, const Scene *scene)
{
	enum { GAP = 5 };
	Span title = span_trim(scene->umpire->set.title);
	Buffer clock = {0};
	write_clock(scene->umpire, &clock);
	pane_write_title(pane, title, buffer_span(&clock));
	buffer_free(&clock);
	/* Room is judged for the longest clock, so that the board does not jump from turn to turn. */
	Pane in_bar = pane_from(pane, 1 + (int)utf8_width(title) + GAP, 0);
	in_bar.right -= (int)sizeof "00:00 - turn 00 - 00 turns left" + 1;
	bool shares =
		pane_width(pane) >= 3 * LEAST_COLUMNS / 2 && stakes_width(scene) < pane_width(in_bar);
	pane.top = 1 + draw_stakes(shares ? in_bar : pane_from(pane, 1, 1), scene,
	                           shares ? INK_BAR : INK_PLAIN);
	return pane;
}

/* ---- The news ---- */

/* A column with fewer cells than this leaves the ground to the map. */
enum { ROOMY_CELLS = 600, MOST_SHOWN = 200 };

static void add_chapter(void *context, const Chapter *chapter)
{
	Scene *scene = context;
	for (size_t i = 0; i < chapter->count; i++) {
		if (chapter->items[i].weight == ROUTINE || !chapter->items[i].sentence.length)
			continue;
		scene->news =
			array_grow(scene->news, scene->news_count, &scene->news_capacity, sizeof(Headline));
		scene->news[scene->news_count++] =
			(Headline){chapter->position->turn, chapter->position->time, chapter->items[i]};
	}
}

void scene_read_news(Scene *scene, Source log)
{
	scene->news_count = 0;
	chapters_read(log, 0, AS_LOGGED, add_chapter, scene);
	scene->news_seen = scene->news_seen < scene->news_count ? scene->news_seen : scene->news_count;
}

void headline_add(const Scene *scene, const Headline *item, Buffer *out)
{
	Span rest = item->happening.sentence;
	if (!player_moves(scene->umpire->position) || item->happening.tone == TONE_REMARK) {
		happening_add(&item->happening, NARRATIVE, out);
		buffer_putc(out, ' ');
		return;
	}
	while (rest.length) {
		Voice voice;
		Span words = span_trim(sentence_take(&rest, &voice));
		if (voice == NARRATIVE || !span_starts(words, "roll "))
			buffer_printf(out, "%.*s ", SPAN_ARG(words));
	}
}

typedef struct {
	const Scene *scene;
	Pane pane;
	int room; /* lines not yet taken */
	size_t first;
	bool is_shown[MOST_SHOWN]; /* from the first */
	Buffer text;
} NewsColumn;

static bool is_worth_the_room(const NewsColumn *column, const Happening *item)
{
	if (item->kind == KIND_BRIGADE || item->kind == KIND_OBJECTIVE || item->kind == KIND_CARRIED)
		return false;
	return player_moves(column->scene->umpire->position) ||
	       (item->weight == NEWS && item->kind != KIND_BEND) ||
	       pane_width(column->pane) * pane_height(column->pane) >= ROOMY_CELLS;
}

static bool is_grave(const Happening *item)
{
	return item->tone == TONE_ACTION || item->tone == TONE_WARNING || item->favour < 0;
}

static Label time_of(const Headline *item)
{
	return item->turn ? clock_label(item->time) : (Label){""};
}

static Span words_of(NewsColumn *column, const Headline *item, Label time)
{
	column->text.length = 0;
	buffer_printf(&column->text, "%s ", time.text);
	headline_add(column->scene, item, &column->text);
	return buffer_span(&column->text);
}

/* Picks items from the newest back, until one does not fit. Returns how many are left out. */
static int pick(NewsColumn *column, size_t oldest, bool only_grave)
{
	int left = 0;
	for (size_t i = column->scene->news_count; i-- > oldest && i >= column->first;) {
		const Headline *item = &column->scene->news[i];
		bool *is_shown = &column->is_shown[i - column->first];
		if (*is_shown || !is_worth_the_room(column, &item->happening) ||
		    (only_grave && !is_grave(&item->happening)))
			continue;
		int lines =
			count_wrapped_lines(words_of(column, item, time_of(item)), pane_width(column->pane));
		bool is_first = column->room == pane_height(column->pane);
		*is_shown = !left && (lines <= column->room || is_first);
		left += !*is_shown;
		column->room -= *is_shown ? lines : 0;
	}
	return left;
}

static Ink ink_of(const Headline *item, bool is_new)
{
	if (!is_new)
		return INK_FAINT;
	return is_grave(&item->happening)             ? INK_WARNING
	       : item->happening.tone == TONE_COMMAND ? INK_BOLD
	                                              : INK_PLAIN;
}

/* Items are whole. What is new and grave comes before all else, and any left out is counted. */
static void draw_news(Pane pane, const Scene *scene)
{
	size_t count = scene->news_count, first = count > MOST_SHOWN ? count - MOST_SHOWN : 0;
	NewsColumn column = {scene, pane, pane_height(pane), .first = first};
	if (pick(&column, scene->news_seen, true)) {
		column = (NewsColumn){scene, pane_from(pane, 0, 1), pane_height(pane) - 1, first,
		                      .text = column.text};
		pane_printf(pane, INK_BAD, "%d more before this: press j",
		            pick(&column, scene->news_seen, true));
		pane.top++;
	} else {
		pick(&column, 0, false);
	}
	for (size_t i = first, earlier = count; i < count; i++) {
		const Headline *item = &scene->news[i];
		if (!column.is_shown[i - first])
			continue;
		bool has_time = earlier == count || scene->news[earlier].turn != item->turn;
		Label time = has_time ? time_of(item) : (Label){""};
		Ink ink =
			ink_of(item, i >= scene->news_seen || item->turn == scene->umpire->position->turn);
		Pane rest = pane_write_paragraph(pane, ink, words_of(&column, item, time));
		if (rest.top > pane.top)
			pane_write(pane, ink == INK_FAINT ? ink : INK_KEY, span_of(time.text));
		pane = rest;
		earlier = i;
	}
	buffer_free(&column.text);
}

/* ---- A line for each brigade ---- */

static void write_places(const Brigade *brigade, Buffer *out)
{
	for (int i = 0; i < brigade->unit_count; i++) {
		const Unit *unit = brigade_unit(brigade, i);
		if (unit->strength)
			buffer_printf(out, "%s %-5s", unit_label(unit->id).text,
			              location_label(unit->location).text);
		if (unit->strength && out->data && out->data[out->length - 1] != ' ')
			buffer_putc(out, ' ');
	}
}

static void write_course(const Position *position, const Brigade *brigade, Buffer *out)
{
	if (!brigade_is_in_play(brigade)) {
		bool survives = false;
		for (int i = 0; i < brigade->unit_count; i++)
			survives |= brigade_unit(brigade, i)->strength > 0;
		if (survives)
			name_noun(&position->scenario, NOUN_FORMED, 1, out);
		else
			buffer_puts(out, "destroyed");
		return;
	}
	buffer_puts(out, brigade->goal.kind == GOAL_ESCORT ? "with " : "to ");
	/* A long goal does without its article, which would cost the last column its end. */
	Buffer goal = {0};
	name_goal(position, brigade->goal, &goal);
	bool is_long = goal.length > strlen("the village") && span_starts(buffer_span(&goal), "the ");
	buffer_add(out, span_from(buffer_span(&goal), is_long ? strlen("the ") : 0));
	buffer_free(&goal);
	if (brigade->detour)
		buffer_printf(out, " by %s", square_label(brigade->detour).text);
}

static void add_remark(Buffer *out, const char *words, const char *more)
{
	buffer_printf(out, "%s%s%s", out->length ? ", " : "", words, more);
}

/* How old our news of it is, when the latest order should reach it, and what holds it up. */
static void draw_state(Pane line, const Scene *scene, int number)
{
	Umpire *umpire = scene->umpire;
	const Position *position = umpire->position;
	const Brigade *brigade = position_brigade(position, number);
	Hindrance hindrance = brigade_hindrance(umpire, number);
	Buffer text = {0};
	int due = 0;
	for (int i = 0; i < position->courier_count; i++)
		if (position->couriers[i].order.brigade == number)
			due = max_int(position->couriers[i].order.due, position->couriers[i].order.arrives);
	if (has_late_news(position) && !is_in_touch(position, brigade))
		add_remark(&text, "as of ",
		           clock_label(settings_clock(&umpire->set, max_int(1, brigade->heard))).text);
	if (due)
		add_remark(&text, "order due ", clock_label(settings_clock(&umpire->set, due)).text);
	if (hindrance.why)
		add_remark(&text, "", "");
	hindrance_write(scene->prose, umpire, hindrance, &text);
	if (brigade->cautious)
		add_remark(&text, "cautious", "");
	if (brigade->stance)
		add_remark(&text, "to ", stance_words.word[brigade->stance]);
	pane_write(line, hindrance.why == HELD_BY_ENEMY ? INK_WARNING : INK_PLAIN, buffer_span(&text));
	buffer_free(&text);
}

void name_command(const Position *position, int number, Buffer *out)
{
	const Officer *officer = officer_of(position, number);
	if (!officer) {
		name_brigade(&position->scenario, position_brigade(position, number)->name, number, out);
		return;
	}
	Span surname = officer->name, before, after;
	while (span_split(surname, '_', &before, &after) && after.length)
		surname = after;
	buffer_printf(out, "%.*s, %.*s", SPAN_ARG(surname), SPAN_ARG(officer->temper));
}

/* The widths of the first two columns of the brigades' lines. */
typedef struct {
	int name, course;
} Tabs;

static Tabs find_tabs(const Position *position)
{
	enum { WIDEST = 24 };
	Tabs tabs = {0};
	Buffer text = {0};
	for (int number = 1; number <= position->brigade_count; number++) {
		const Brigade *brigade = position_brigade(position, number);
		if (!brigade)
			continue;
		text.length = 0;
		name_command(position, number, &text);
		tabs.name = max_int(tabs.name, min_int(WIDEST, (int)utf8_width(buffer_span(&text))));
		text.length = 0;
		write_course(position, brigade, &text);
		tabs.course = max_int(tabs.course, min_int(WIDEST, (int)utf8_width(buffer_span(&text))));
	}
	buffer_free(&text);
	return tabs;
}

/* Writes the text, and empties it for the next column. */
static Pane draw_column(Pane line, Ink ink, Buffer *text, int width)
{
	Pane column = line;
	column.right = min_int(line.right, line.left + width - 1);
	pane_write(column, ink, buffer_span(text));
	text->length = 0;
	return pane_from(line, width + 2, 0);
}

static void draw_brigade(Pane line, const Scene *scene, const Brigade *brigade, int number,
                         Tabs tabs)
{
	const Position *position = scene->umpire->position;
	bool has_general = position->general.has_joined && position->general.with == number;
	Buffer text = {0};
	line = pane_printf(line, number == scene->brigade ? INK_MARK : INK_KEY, " %d ", number);
	line = pane_write(line, INK_KEY, span_of(has_general ? "@" : " "));
	line.left += position->general.exists;
	name_command(position, number, &text);
	line = draw_column(line, INK_BOLD, &text, tabs.name);
	if (player_moves(position)) {
		write_places(brigade, &text);
		pane_write(line, INK_PLAIN, span_trim(buffer_span(&text)));
	} else {
		write_course(position, brigade, &text);
		line = draw_column(line, INK_PLAIN, &text, tabs.course);
		if (brigade_is_in_play(brigade) && !position->verdict)
			draw_state(line, scene, number);
	}
	buffer_free(&text);
}

static void draw_brigades(Pane pane, const Scene *scene, int shown)
{
	const Position *position = scene->umpire->position;
	int first = max_int(1, scene->brigade - shown + 1), last = first + shown - 1;
	Tabs tabs = find_tabs(position);
	for (int number = first; number <= last; number++, pane.top++) {
		const Brigade *brigade = position_brigade(position, number);
		if (number == last && shown < position->brigade_count) {
			pane_printf(pane_from(pane, pane_width(pane) - (int)strlen("(1-3 of 9)"), 0), INK_FAINT,
			            "(%d-%d of %d)", first, last, position->brigade_count);
			pane.right -= (int)sizeof "(1-3 of 9)";
		}
		if (brigade)
			draw_brigade(pane, scene, brigade, number, tabs);
	}
}

/* ---- The whole ---- */

/* Writes at the foot of the pane, and returns what is left above. */
static Pane write_at_foot(Pane pane, Ink ink, Span text)
{
	int lines = min_int(pane_height(pane), count_wrapped_lines(text, pane_width(pane)));
	pane_write_paragraph(pane_from(pane, 0, pane_height(pane) - lines), ink, text);
	pane.bottom -= lines;
	return pane;
}

/* What the panel has no room for comes before the news: the adviser's reason first of all. */
static void draw_beside_board(Pane pane, const Scene *scene, Span reason, Span rest_of_question)
{
	Buffer rest = {0};
	/* The news may end with another fight, so the rest of the question says which it is about. */
	if (rest_of_question.length && scene->marked)
		buffer_printf(&rest, "(%s) ", square_label(scene->marked).text);
	buffer_add(&rest, rest_of_question);
	for (int row = 0; row < pane_height(pane); row++)
		pane_printf(pane_from(pane, 1 - GUTTER, row), INK_FAINT, "│");
	pane = write_at_foot(pane, INK_GOOD, reason);
	draw_news(write_at_foot(pane, INK_BOLD, buffer_span(&rest)), scene);
	buffer_free(&rest);
}

void scene_draw(Pane whole, const Scene *scene, Panel *panel)
{
	/* What the board leaves goes to the panel, up to this many rows, and then to the news. */
	enum { MOST_GAINED = 3, TALL_SCREEN = 33 };
	const Position *position = scene->umpire->position;
	const Board *board = &position->scenario.board;
	Pane pane = draw_head(whole, scene);
	int rows = pane_height(pane) - PANEL_HEIGHT, least_board = 1 + 2 * board->rows;
	int brigade_lines =
		min_int(position->brigade_count, max_int(LEAST_BRIGADE_LINES, rows - least_board));
	Point room = {pane_width(pane) - LEAST_NEWS_WIDTH - GUTTER, rows - brigade_lines};
	/* The text map is worth one line of the panel, which a tall screen can spare. */
	BoardScale scale =
		board_scale(board, (Point){room.x, room.y + (pane_height(whole) >= TALL_SCREEN)});
	if (scale.size.y < least_board && brigade_lines == LEAST_BRIGADE_LINES)
		scale = board_scale(board, (Point){room.x, room.y + 1});
	Pane below = pane_from(pane, 0, max_int(scale.size.y, room.y - MOST_GAINED));
	Pane foot = pane_from(below, 0, brigade_lines);
	pane.bottom = below.top - 1;
	board_draw(pane, scale, scene);
	draw_beside_board(pane_from(pane, scale.size.x + GUTTER, 0), scene, buffer_span(&panel->reason),
	                  panel_shorten(foot, panel));
	draw_brigades(below, scene, brigade_lines);
	panel_draw(foot, panel);
}
