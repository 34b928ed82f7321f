/* The foot of the screen: one question, its answers, and the keys that work just now. */
#include "screen.h"

void panel_begin(Panel *panel, const char *heading, const char *keys)
{
	panel->heading.length = panel->lead.length = panel->question.length = 0;
	panel->columns.length = panel->reason.length = 0;
	panel->row_count = panel->chosen = 0;
	panel->advised = NO_ROW;
	panel->keys = keys;
	panel->prompt = NULL;
	buffer_puts(&panel->heading, heading);
}

void panel_notify(Panel *panel, Ink ink, Span notice)
{
	panel->notice.length = 0;
	panel->notice_ink = ink;
	buffer_add(&panel->notice, notice);
}

PanelRow *panel_add_row(Panel *panel, const char *key, const char *label, const char *meaning)
{
	PanelRow *row = &panel->rows[panel->row_count++];
	snprintf(row->key, sizeof row->key, "%s", key);
	row->label.length = row->meaning.length = row->figures.length = 0;
	buffer_puts(&row->label, label);
	buffer_puts(&row->meaning, meaning);
	return row;
}

int panel_row_of(const Panel *panel, Keystroke key)
{
	for (int i = 0; i < panel->row_count; i++)
		if (key == panel->rows[i].key[0] && !panel->rows[i].key[1])
			return i;
	return key == KEY_ENTER ? panel->chosen : NO_ROW;
}

int panel_row_after(const Panel *panel, Keystroke key)
{
	return (panel->chosen + panel->row_count + (key == KEY_DOWN) - (key == KEY_UP)) %
	       panel->row_count;
}

/*
 * It goes with what the choice is, and not with its place in a list. These must keep clear of the
 * screen's own keys: the digits, a, i, j, m, q, r, u and F.
 */
static char key_of(const Rules *rules, const Decision *decision, const Order *choice)
{
	/* A game has stances or tactics, and never offers both. */
	static const char stances[STANCE_SLOTS] = {
		[ENGAGE] = 'e', [STORM] = 's', [BOMBARD] = 'b', [OUTFLANK] = 'o', [BYPASS] = 'p'};
	static const char tactics[TACTIC_SLOTS] = {
		[SKIRMISH] = 'k',   [ATTACK_EN_ECHELON] = 'e', [STAND_FAST] = 's',
		[WITHDRAW] = 'w',   [FRONTAL_ASSAULT] = 'f',   [COMMIT_RESERVE] = 'd',
		[TURN_FLANK] = 't', [REFUSE_FLANK] = 'l'};
	static const char goals[] = {
		[GOAL_BRIDGE] = 'B', [GOAL_NORTH_FORD] = 'N', [GOAL_SOUTH_FORD] = 'S', [GOAL_EXIT] = 'X',
		[GOAL_ENEMY] = 'T',  [GOAL_SQUARE] = 'G',     [GOAL_PLACE] = 'P',      [GOAL_ESCORT] = 'W'};
	static const char steps[COMPASS_SLOTS] = {
		[EAST] = '>', [SOUTH] = 'v', [NORTH] = '^', [WEST] = '<'};
	static const char brigades[MAX_BRIGADES + 1] = "xyzJKLMOQ",
											  openings[MAX_OPENINGS + 1] = "ABCDEGHIJ";
	static const char crossings[][sizeof "ADE"] = {"ADE", "IUV", "YZ!"};
	if (choice->opening.length)
		return openings[opening_named(rules, choice->opening) - rules->openings];
	if (choice->with)
		return brigades[choice->with - 1];
	if (goal_is_crossing(choice->goal) && choice->brigade && choice->brigade != decision->brigade)
		return crossings[(size_t)(choice->brigade - 1) % COUNT_OF(crossings)]
						[choice->goal.kind - GOAL_BRIDGE];
	if (choice->goal.kind)
		return goals[choice->goal.kind];
	if (choice->stance)
		return stances[choice->stance];
	if (choice->tactic)
		return tactics[choice->tactic];
	if (choice->step)
		return steps[choice->step];
	if (choice->by_road || choice->via)
		return brigades[choice->brigade - 1];
	if (choice->fire)
		return choice->fire == RUSH_FIRE ? 'R' : 'l';
	if (choice->pace)
		return choice->pace == PACE_CAUTIOUS ? 'c' : 'n';
	return (char)(choice->hold       ? 'h'
	              : choice->march    ? 'g'
	              : choice->seize    ? 'H'
	              : choice->close_up ? 'C'
	                                 : '.');
}

void panel_add_choices(Panel *panel, Prose *prose, View view, const Decision *decision)
{
	const char *spare = "@#$%&*=+-/~;"; /* for a second place to make for, say */
	for (int i = 0; i < decision->choice_count; i++) {
		const Order *choice = &decision->choices[i];
		char key[] = {key_of(view.judge->rules, decision, choice), '\0'};
		if (panel_row_of(panel, key[0]) != NO_ROW)
			key[0] = *spare++;
		PanelRow *row = panel_add_row(panel, key, "", "");
		choice_label(prose, view, decision, choice, &row->label);
		/* An opening's title says what it does, and its orders would not fit beside that. */
		if (!choice->opening.length)
			choice_explain(prose, view, choice, &row->meaning);
	}
}

/* ---- Drawing ---- */

/* Where the parts of every row begin. */
typedef struct {
	int label, meaning;
} Tabs;

/* Labels are aligned only so far as that leaves room for their meanings. */
static Tabs find_tabs(const Panel *panel, Pane pane)
{
	enum { SHORT_LABEL = 18, USUAL_MEANING = 36 };
	int key_width = 1, short_label = 0, any_label = 0;
	for (int i = 0; i < panel->row_count; i++) {
		int width = (int)utf8_width(buffer_span(&panel->rows[i].label));
		key_width = max_int(key_width, (int)strlen(panel->rows[i].key));
		any_label = max_int(any_label, width);
		short_label = max_int(short_label, width <= SHORT_LABEL ? width : 0);
	}
	int label = pane.left + key_width + 3;
	bool all_align = pane.right - label - any_label - (int)panel->columns.length >= USUAL_MEANING;
	return (Tabs){label, label + (all_align ? any_label : short_label) + 2};
}

/* Each figure has blanks before it, and the words may have all but one of them. */
static Pane meaning_pane(const PanelRow *row, Pane pane, Tabs tabs)
{
	pane.left = max_int(tabs.label + (int)utf8_width(buffer_span(&row->label)) + 2, tabs.meaning);
	pane.right -= (int)row->figures.length;
	for (size_t i = 1; i < row->figures.length && row->figures.data[i] == ' '; i++)
		pane.right++;
	return pane;
}

/* The lines after its first that it would take to give the row's meaning in full. */
static int lines_wanted(const PanelRow *row, Pane pane, Tabs tabs)
{
	Span meaning = buffer_span(&row->meaning);
	Pane first = meaning_pane(row, pane, tabs);
	take_line(&meaning, pane_width(first));
	return count_wrapped_lines(meaning, first.right + 1 - tabs.meaning);
}

/* The pane is as tall as the row may be. */
static void draw_row(Pane pane, const Panel *panel, int index, Tabs tabs)
{
	const PanelRow *row = &panel->rows[index];
	bool is_chosen = index == panel->chosen;
	Span meaning = buffer_span(&row->meaning);
	Pane words = meaning_pane(row, pane, tabs);
	pane = pane_printf(pane, INK_KEY, "%s %s", is_chosen ? "►" : " ", row->key);
	pane = pane_write_right(pane, index == panel->advised ? INK_GOOD : INK_PLAIN,
	                        buffer_span(&row->figures));
	pane.left = tabs.label;
	pane_write(pane, is_chosen ? INK_CHOSEN : INK_BOLD, buffer_span(&row->label));
	pane_write(words, INK_PLAIN,
	           pane_height(pane) > 1 ? take_line(&meaning, pane_width(words)) : meaning);
	words.left = tabs.meaning;
	pane_write_paragraph(pane_from(words, 0, 1), INK_PLAIN, meaning);
}

/*
 * Spare lines go to meanings that need more than one: all of them, or else the chosen row's. If
 * there are too many rows, those round the chosen one are shown, and arrows stand for the rest.
 * The adviser's choice, if it comes later, takes the last line.
 */
static void draw_rows(Pane pane, const Panel *panel)
{
	Tabs tabs = find_tabs(panel, pane);
	int shown = min_int(panel->row_count, pane_height(pane)), spare = pane_height(pane) - shown;
	int first = max_int(0, min_int(panel->chosen - shown + 2, panel->row_count - shown));
	int wanted = 0;
	for (int i = 0; i < panel->row_count; i++)
		wanted += lines_wanted(&panel->rows[i], pane, tabs);
	for (int i = first; i < first + shown; i++, pane.top = pane.bottom + 1) {
		bool is_chosen = i == panel->chosen, is_last = !is_chosen && i == first + shown - 1;
		pane.bottom = pane.top;
		if (wanted <= spare || is_chosen)
			pane.bottom += min_int(spare, lines_wanted(&panel->rows[i], pane, tabs));
		draw_row(pane, panel, is_last ? max_int(i, panel->advised) : i, tabs);
		if (!is_chosen && i == first && first)
			pane_printf(pane, INK_KEY, "↑");
		if (is_last && i + 1 < panel->row_count)
			pane_printf(pane, INK_KEY, "↓");
	}
}

static int width_of_last_line(Span text, int width)
{
	Span line = {0};
	while (text.length)
		line = take_line(&text, width);
	return (int)utf8_width(line);
}

/* Of the whole panel, once its rule, question, rows and keys have theirs. */
static int spare_lines(Pane pane, const Panel *panel)
{
	return pane_height(pane) - 2 - panel->row_count -
	       count_wrapped_lines(buffer_span(&panel->question),
	                           min_int(pane_width(pane), WIDEST_TEXT));
}

Span panel_shorten(Pane pane, Panel *panel)
{
	Span whole = buffer_span(&panel->question);
	for (size_t end = whole.length; end > 1 && spare_lines(pane, panel) < 0; end--)
		if (span_starts(span_from(whole, end - 2), ". "))
			panel->question.length = end - 1;
	/* A closing question is no loss, since the choices ask it. */
	Span rest = span_trim(span_from(whole, panel->question.length));
	bool is_only_a_question = span_has(rest, '?') && !span_has(rest, '.');
	return is_only_a_question ? (Span){0} : rest;
}

/* The columns' names go after the question, under it, or on the rule. */
static void draw_question(Pane pane, const Panel *panel)
{
	Span lead = buffer_span(&panel->lead), question = buffer_span(&panel->question);
	Span columns = buffer_span(&panel->columns);
	int width = min_int(pane_width(pane), WIDEST_TEXT), spare = spare_lines(pane, panel);
	bool follow_question = width_of_last_line(question, width) + (int)columns.length <= width;
	Pane table = {pane.display, pane.left, pane.top, pane.left + width - 1, pane.bottom - 1};
	if (pane_height(table) > 1) {
		pane_fill(pane, INK_FAINT, "─");
		if (panel->heading.length)
			pane_printf(pane_from(pane, 2, 0), INK_KEY, " %.*s ",
			            SPAN_ARG(buffer_span(&panel->heading)));
		table.top++;
	}
	while (lead.length && count_wrapped_lines(lead, width) > spare)
		take_line(&lead, width);
	table = pane_write_paragraph(table, INK_PLAIN, lead);
	table = pane_write_paragraph(table, INK_BOLD, question);
	table.top += !follow_question && spare > 0;
	Pane names = table;
	names.top = follow_question || spare > 0 ? table.top - 1 : pane.top;
	pane_write_right(names, INK_FAINT, columns);
	draw_rows(table, panel);
}

/* A long line loses its start, so that the cursor stays in view. */
static void draw_typed(Pane line, const Panel *panel)
{
	Span before = span_head(panel->typed, panel->cursor);
	line = pane_write(line, INK_KEY, span_of(panel->prompt));
	while (before.length && line.left + (int)utf8_width(before) >= line.right)
		utf8_take(&before);
	line = pane_write(line, INK_PLAIN, before);
	line.display->shows_cursor = true;
	line.display->cursor = (Point){line.left, line.top};
	line = pane_write(line, INK_PLAIN, span_from(panel->typed, panel->cursor));
	line.left += max_int(2, pane_width(line) - (int)strlen(panel->keys));
	pane_write_keys(line, panel->keys);
}

/* Where room is short, a notice covers the line of keys before it covers a choice. */
void panel_draw(Pane pane, const Panel *panel)
{
	Pane last_line = pane_from(pane, 0, pane_height(pane) - 1);
	int notice_lines = count_wrapped_lines(buffer_span(&panel->notice), pane_width(pane));
	draw_question(pane, panel);
	if (panel->prompt)
		draw_typed(last_line, panel);
	else
		pane_write_keys(last_line, panel->keys);
	bool is_short = panel->row_count && spare_lines(pane, panel) < notice_lines;
	pane.bottom -= panel->prompt || !is_short;
	pane.top = max_int(pane.top, pane.bottom + 1 - notice_lines);
	for (int row = 0; row < pane_height(pane); row++)
		pane_fill(pane_from(pane, 0, row), INK_PLAIN, " ");
	pane_write_paragraph(pane, panel->notice_ink, buffer_span(&panel->notice));
}
