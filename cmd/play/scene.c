#include "display.h"

enum { PANEL_HEIGHT = 10, LEAST_NEWS_WIDTH = 28, GUTTER = 3, LEAST_BRIGADE_LINES = 4 };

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
	return standing.progress.possible < standing.victory                          ? INK_BAD
	       : standing.earned == VICTORY && aim != AIM_PRESERVE && aim != AIM_DENY ? INK_GOOD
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
	if (scale.size.y < least_board && brigade_lines == LEAST_BRIGADE_LINES)
		scale = board_scale(
			board, (Point){display->width - LEAST_NEWS_WIDTH - GUTTER, room - brigade_lines + 1});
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
	more.top = max_int(top, below_board - count_wrapped_lines(buffer_span(&rest), box_width(news)));
	news.bottom = more.top - 1;
	news_column_draw(display, news, scene->news, position);
	display_paragraph(display, &more, INK_BOLD, buffer_span(&rest));
	buffer_free(&rest);
	brigade_lines_draw(display, (Box){0, below_board, right, below_board + brigade_lines - 1},
	                   scene);
	panel_draw(display, foot, &shortened);
}
