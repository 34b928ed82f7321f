/* The screen of a game in play: the clock and the stakes, and where each other part goes. */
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
	news_draw(write_at_foot(pane, INK_BOLD, buffer_span(&rest)), scene);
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
	brigades_draw(below, scene, brigade_lines);
	panel_draw(foot, panel);
}
