#include "scene.h"

#include "board_view.h"
#include "rules/rules.h"
#include "story/story.h"
#include "text/text.h"
#include "world/world.h"

enum { PANEL_HEIGHT = 10, LEAST_NEWS_WIDTH = 28, GUTTER = 3, LEAST_BRIGADE_LINES = 3 };

void title_bar_draw(Display *display, Span left, Span right)
{
	Strip strip = {display, 0, 0, display->width - 1};
	strip_fill(&strip, INK_BAR, " ");
	strip.x++, strip.right--;
	strip_write_right(&strip, INK_BAR, right);
	strip.right -= 2;
	strip_write(&strip, INK_BAR, left);
}
enum { STAKES_GAP = 3 };

static void write_clock(const Umpire *umpire, TextStyle style, Buffer *out)
{
	const Position *position = umpire->position;
	const char *dot = sign_text(SIGN_DOT, style);
	if (position->verdict) {
		caption_add(position, out);
		return;
	}
	if (position->turn) {
		caption_add_clock(position, out);
		buffer_printf(out, " %s turn %d %s ", dot, position->turn, dot);
	} else {
		buffer_printf(out, "%s %s ", clock_label(settings_clock(&umpire->set, 1)).text, dot);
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

static int stakes_width(const Scene *scene, Length length)
{
	int width = 0;
	for (int i = 0; i < scene->umpire->position->scenario.objective_count; i++)
		width += (int)utf8_width(stake_words(scene, i, length)) + (i ? STAKES_GAP : 0);
	return width;
}

/* Each objective is coloured by the best that can still come of it. */
static Ink ink_of_stake(const Umpire *umpire, int index)
{
	Standing standing = objective_standing(umpire, index);
	Aim aim = umpire->position->scenario.objectives[index].aim;
	return standing.progress.possible < standing.victory       ? INK_BAD
	       : standing.earned == VICTORY && aim != AIM_PRESERVE ? INK_GOOD
	                                                           : INK_BOLD;
}

/* Too many for one row are shortened, and then go on to the next. Returns the last row used. */
static int draw_stakes(Strip strip, const Scene *scene, Ink bar)
{
	int left = strip.x;
	Length length = left + stakes_width(scene, IN_FULL) <= strip.right + 1 ? IN_FULL : IN_BRIEF;
	for (int i = 0; i < scene->umpire->position->scenario.objective_count; i++) {
		Span words = stake_words(scene, i, length);
		bool fits = strip.x + STAKES_GAP + (int)utf8_width(words) <= strip.right + 1;
		if (i && !fits)
			strip = (Strip){strip.display, left, strip.y + 1, strip.right};
		else if (i)
			strip_printf(&strip, bar ? bar : INK_FAINT, " %s ",
			             sign_text(SIGN_COLUMN, strip.display->style));
		strip_write(&strip, bar ? bar : ink_of_stake(scene->umpire, i), words);
	}
	return strip.y;
}

/* The stakes share the bar if they can. Returns the rows used. */
static int draw_head(Display *display, const Scene *scene)
{
	enum { GAP = 5 };
	Span title = span_trim(scene->umpire->set.title);
	Buffer clock = {0};
	write_clock(scene->umpire, display->style, &clock);
	title_bar_draw(display, title, buffer_span(&clock));
	buffer_free(&clock);
	/* Room is judged for the longest clock, so that the board does not jump from turn to turn. */
	Strip in_bar = {display, 1 + (int)utf8_width(title) + GAP, 0,
	                display->width - (int)sizeof "00:00 - turn 00 - 00 turns left" - 2};
	bool shares = display->width >= 3 * LEAST_COLUMNS / 2 &&
	              in_bar.x + stakes_width(scene, IN_FULL) <= in_bar.right;
	return 1 + draw_stakes(shares ? in_bar : (Strip){display, 1, 1, display->width - 1}, scene,
	                       shares ? INK_BAR : INK_PLAIN);
}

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

/* When its tail should arrive, and what holds it up. */
static void draw_prospects(Strip strip, const Scene *scene, int number)
{
	Umpire *umpire = scene->umpire;
	const Brigade *brigade = position_brigade(umpire->position, number);
	Hindrance hindrance = brigade_hindrance(umpire, number);
	int turn = scene->outlook->tail_turn[number - 1],
		after_time = strip.x + (int)sizeof "00:00 if lucky";
	Buffer text = {0};
	int day = settings_day(&umpire->set, turn);
	Label clock = clock_label(settings_clock(&umpire->set, max_int(turn, 1)));
	if (scene->outlook->needs_luck[number - 1])
		strip_printf(&strip, INK_WARNING, "%s if lucky", clock.text);
	else if (turn > umpire->position->turn && day > umpire->position->midnights + 1)
		strip_printf(&strip, INK_PLAIN, "day %d, %s", day, clock.text);
	else if (turn > umpire->position->turn)
		strip_printf(&strip, INK_PLAIN, "tail by %s", clock.text);
	else if (turn == TOO_LATE)
		strip_write(&strip, INK_BAD, span_of("tail too late"));
	else
		strip_write(&strip, INK_GOOD, span_of(turn == NOT_NEEDED ? "not needed" : "arrived"));
	strip.x = after_time;
	hindrance_write(scene->prose, umpire, hindrance, &text);
	strip_write(&strip, hindrance.why == HELD_BY_ENEMY ? INK_WARNING : INK_PLAIN,
	            buffer_span(&text));
	if (brigade->cautious)
		strip_printf(&strip, INK_FAINT, "%scautious", text.length ? ", " : "");
	if (brigade->stance)
		strip_printf(&strip, INK_FAINT, "%sto %s", text.length || brigade->cautious ? ", " : "",
		             stance_words.word[brigade->stance]);
	buffer_free(&text);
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
		name_brigade(&position->scenario, brigade->name, number, &text);
		tabs.name = max_int(tabs.name, min_int(WIDEST, (int)utf8_width(buffer_span(&text))));
		text.length = 0;
		write_course(position, brigade, &text);
		tabs.course = max_int(tabs.course, min_int(WIDEST, (int)utf8_width(buffer_span(&text))));
	}
	buffer_free(&text);
	return tabs;
}

static void draw_column(Strip *strip, Ink ink, Buffer *text, int width)
{
	Strip column = {strip->display, strip->x, strip->y,
	                min_int(strip->right, strip->x + width - 1)};
	strip_write(&column, ink, buffer_span(text));
	strip->x += width + 2;
	text->length = 0;
}

static void draw_brigade(Strip strip, const Scene *scene, int number, Tabs tabs)
{
	const Position *position = scene->umpire->position;
	const Brigade *brigade = position_brigade(position, number);
	Buffer text = {0};
	if (!brigade)
		return;
	strip_printf(&strip, number == scene->brigade ? INK_MARK : INK_KEY, " %d ", number);
	strip.x++;
	name_brigade(&position->scenario, brigade->name, number, &text);
	draw_column(&strip, INK_BOLD, &text, tabs.name);
	if (position->mode == MODE_TABLETOP) {
		write_places(brigade, &text);
		strip_write(&strip, INK_PLAIN, span_trim(buffer_span(&text)));
	} else {
		write_course(position, brigade, &text);
		draw_column(&strip, INK_PLAIN, &text, tabs.course);
		if (brigade_is_in_play(brigade) && !position->verdict)
			draw_prospects(strip, scene, number);
	}
	buffer_free(&text);
}

static void draw_brigades(Display *display, Box box, const Scene *scene)
{
	const Position *position = scene->umpire->position;
	int shown = box_height(box), first = max_int(1, scene->brigade - shown + 1);
	Tabs tabs = find_tabs(position);
	for (int i = 0; i < shown; i++) {
		Strip strip = display_strip(display, box, i);
		if (i == shown - 1 && shown < position->brigade_count) {
			strip.right -= (int)sizeof "(1-3 of 9)";
			strip_printf(&(Strip){display, strip.right + 2, strip.y, box.right}, INK_FAINT,
			             "(%d-%d of %d)", first, first + shown - 1, position->brigade_count);
		}
		draw_brigade(strip, scene, first + i, tabs);
	}
}

void scene_draw(Display *display, const Scene *scene, const Panel *panel)
{
	const Position *position = scene->umpire->position;
	const Board *board = &position->scenario.board;
	int top = draw_head(display, scene), right = display->width - 1;
	int room = display->height - top - PANEL_HEIGHT, least_board = 1 + 2 * board->rows;
	int brigade_lines =
		min_int(position->brigade_count, max_int(LEAST_BRIGADE_LINES, room - least_board));
	/* The text map is worth one line of the panel, which a wide screen can spare. */
	BoardScale scale = board_scale(board, (Point){display->width - LEAST_NEWS_WIDTH - GUTTER,
	                                              room - brigade_lines + (display->height > 32)});
	int below_board = top + max_int(scale.size.y, room - brigade_lines - 3);
	BoardView view = {position, titles_of(&scene->umpire->rules->book), scene->marked,
	                  scene->route};
	board_view_draw(display, (Point){0, top}, scale, &view);

	for (int y = top; y < below_board; y++)
		strip_sign(&(Strip){display, scale.size.x + 1, y, right}, INK_FAINT, SIGN_COLUMN);
	Box news = {scale.size.x + GUTTER, top, right, below_board - 1}, more = news;
	Box foot = {0, below_board + brigade_lines, right, display->height - 1};
	Span overflow = panel_overflow(foot, panel);
	Panel shortened = *panel;
	shortened.told_elsewhere = overflow.length;
	/* The news may end with another fight, so the rest of the question says which it is about. */
	Buffer rest = {0};
	if (overflow.length && scene->marked)
		buffer_printf(&rest, "(%s) ", square_label(scene->marked).text);
	buffer_add(&rest, span_trim(overflow));
	more.top = max_int(top, below_board - count_lines(buffer_span(&rest), box_width(news)));
	news.bottom = more.top - 1;
	news_column_draw(display, news, scene->news, position);
	display_paragraph(display, &more, INK_BOLD, buffer_span(&rest));
	buffer_free(&rest);
	draw_brigades(display, (Box){0, below_board, right, below_board + brigade_lines - 1}, scene);
	panel_draw(display, foot, &shortened);
}
