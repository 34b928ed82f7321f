#include "display.h"

/* On a wide screen, figures at the far right would be hard to tie to their rows. */
enum { WIDEST_TABLE = 118 };
enum { SHORT_LABEL = 18, USUAL_MEANING = 36 };

void panel_free(Panel *panel)
{
	buffer_free(&panel->heading);
	buffer_free(&panel->lead);
	buffer_free(&panel->question);
	buffer_free(&panel->columns);
	for (int i = 0; i < panel->row_count; i++) {
		buffer_free(&panel->rows[i].label);
		buffer_free(&panel->rows[i].meaning);
		buffer_free(&panel->rows[i].figures);
	}
}

void panel_add_row(Panel *panel, const char *key, const char *label, const char *meaning)
{
	if (panel->row_count == MOST_PANEL_ROWS)
		return;
	PanelRow *row = &panel->rows[panel->row_count++];
	snprintf(row->key, sizeof row->key, "%s", key);
	buffer_puts(&row->label, label);
	buffer_puts(&row->meaning, meaning);
}

void panel_add_choices(Panel *panel, Prose *prose, View view, const Decision *decision)
{
	char keys[MAX_CHOICES];
	choice_keys(view.judge->rules, decision, keys);
	for (int i = 0; i < decision->choice_count; i++) {
		panel_add_row(panel, (char[]){keys[i], '\0'}, "", "");
		PanelRow *row = &panel->rows[panel->row_count - 1];
		choice_label(prose, view, decision, &decision->choices[i], &row->label);
		/* An opening's title says what it does, and its orders would not fit beside that. */
		if (!decision->choices[i].opening.length)
			choice_explain(prose, view, &decision->choices[i], &row->meaning);
	}
}

void panel_add_margins(Panel *panel, Margins margins, const Spare prices[MAX_CHOICES])
{
	buffer_printf(&panel->columns, "%s%s", margins.has_time ? " turns" : "",
	              margins.has_men ? "   men" : "");
	for (int i = 0; i < panel->row_count; i++) {
		if (margins.has_time)
			buffer_printf(&panel->rows[i].figures, " %5s",
			              figure_of_time(margins, &prices[i]).text);
		if (margins.has_men)
			buffer_printf(&panel->rows[i].figures, " %5s", figure_of_men(margins, &prices[i]).text);
	}
}

void panel_add_advice(Panel *panel, const Advice *advice, bool is_final)
{
	buffer_puts(&panel->columns, "  win ");
	for (int i = 0; i < panel->row_count; i++) {
		PanelRow *row = &panel->rows[i];
		row->is_advised = is_final && i == advice->best;
		buffer_printf(&row->figures, " %4s%c",
		              is_final ? figure_of_chance(&advice->prospects[i]).text : "...",
		              row->is_advised ? '*' : ' ');
	}
}

/* Where the parts of every row begin. */
typedef struct {
	int label, meaning;
} Tabs;

/* Labels are aligned only so far as that leaves room for their meanings. */
static Tabs find_tabs(const Panel *panel, Box box)
{
	int key_width = 1, short_label = 0, any_label = 0;
	for (int i = 0; i < panel->row_count; i++) {
		int width = (int)utf8_width(buffer_span(&panel->rows[i].label));
		key_width = max_int(key_width, (int)strlen(panel->rows[i].key));
		any_label = max_int(any_label, width);
		short_label = max_int(short_label, width <= SHORT_LABEL ? width : 0);
	}
	int label = box.left + key_width + 3;
	bool all_align = box.right - label - any_label - (int)panel->columns.length >= USUAL_MEANING;
	return (Tabs){label, label + (all_align ? any_label : short_label) + 2};
}

/* Each figure has blanks before it, and the words may have all but one of them. */
static Box meaning_box(const PanelRow *row, Box box, Tabs tabs)
{
	int label_ends = tabs.label + (int)utf8_width(buffer_span(&row->label));
	box.left = max_int(label_ends + 2, tabs.meaning);
	box.right -= (int)row->figures.length;
	for (size_t i = 1; i < row->figures.length && row->figures.data[i] == ' '; i++)
		box.right++;
	return box;
}

/* The lines that it would take to give the row's meaning in full. */
static int full_height(const PanelRow *row, Box box, Tabs tabs)
{
	Span meaning = buffer_span(&row->meaning);
	Box first = meaning_box(row, box, tabs);
	take_line(&meaning, box_width(first));
	return 1 +
	       count_wrapped_lines(meaning, first.right + 1 - max_int(tabs.meaning, tabs.label + 2));
}

/* The box is as tall as the row may be. */
static void draw_row(Display *display, Box box, const PanelRow *row, bool is_chosen, Tabs tabs)
{
	Strip strip = display_strip(display, box, 0);
	Box words = meaning_box(row, box, tabs);
	Span meaning = buffer_span(&row->meaning);
	strip_printf(&strip, INK_KEY, "%s %s",
	             is_chosen ? sign_text(SIGN_POINTER, display->style) : " ", row->key);
	strip_write_right(&strip, row->is_advised ? INK_GOOD : INK_PLAIN, buffer_span(&row->figures));
	strip.x = tabs.label;
	strip_write(&strip, is_chosen ? INK_CHOSEN : INK_BOLD, buffer_span(&row->label));
	strip = display_strip(display, words, 0);
	strip_write(&strip, INK_PLAIN,
	            box_height(box) > 1 ? take_line(&meaning, box_width(words)) : meaning);
	words = (Box){max_int(tabs.meaning, tabs.label + 2), box.top + 1, words.right, box.bottom};
	display_paragraph(display, &words, INK_PLAIN, meaning);
}

/*
 * Spare lines go to meanings that need more than one: all of them, or else the chosen row's. If
 * there are too many rows, those round the chosen one are shown, and arrows stand for the rest.
 */
static void draw_rows(Display *display, Box box, const Panel *panel)
{
	Tabs tabs = find_tabs(panel, box);
	int shown = min_int(panel->row_count, box_height(box)), spare = box_height(box) - shown;
	int first = max_int(0, min_int(panel->chosen - shown + 2, panel->row_count - shown));
	int wanted = 0;
	for (int i = 0; i < panel->row_count; i++)
		wanted += full_height(&panel->rows[i], box, tabs) - 1;
	for (int i = first; i < first + shown; i++) {
		const PanelRow *row = &panel->rows[i];
		bool is_chosen = i == panel->chosen;
		int more =
			wanted <= spare || is_chosen ? min_int(spare, full_height(row, box, tabs) - 1) : 0;
		Strip margin = display_strip(display, box, 0);
		draw_row(display, (Box){box.left, box.top, box.right, box.top + more}, row, is_chosen,
		         tabs);
		box.top += 1 + more;
		if (!is_chosen && i == first && first)
			strip_sign(&margin, INK_KEY, SIGN_UP);
		if (!is_chosen && i == first + shown - 1 && i + 1 < panel->row_count)
			strip_sign(&margin, INK_KEY, SIGN_DOWN);
	}
}

static void draw_heading(Strip strip, const Panel *panel)
{
	strip_fill(&strip, INK_FAINT, sign_text(SIGN_RULE, strip.display->style));
	strip.x += 2;
	if (panel->heading.length)
		strip_printf(&strip, INK_KEY, " %.*s ", SPAN_ARG(buffer_span(&panel->heading)));
}

static int width_of_last_line(Span text, int width)
{
	Span line = {0};
	while (text.length)
		line = take_line(&text, width);
	return (int)utf8_width(line);
}

static Box table_box(Box box)
{
	box.right = min_int(box.right, box.left + WIDEST_TABLE - 1);
	return box;
}

/* Of the whole panel, once its rule, question, rows and keys have theirs. */
static int spare_lines(Box box, const Panel *panel, Span question)
{
	return box_height(box) - 2 - panel->row_count -
	       count_wrapped_lines(question, box_width(table_box(box)));
}

Span panel_overflow(Box box, const Panel *panel)
{
	Span question = buffer_span(&panel->question), kept = question;
	for (size_t end = question.length; end > 1 && spare_lines(box, panel, kept) < 0; end--)
		if (span_starts(span_from(question, end - 2), ". "))
			kept.length = end - 1;
	return span_from(question, kept.length);
}

/* The columns' names go after the question, under it, or on the rule. */
static void draw_question(Display *display, Box box, const Panel *panel)
{
	Span lead = buffer_span(&panel->lead), question = buffer_span(&panel->question);
	Span columns = buffer_span(&panel->columns);
	question.length -= panel->told_elsewhere;
	Box table = table_box(box);
	int width = box_width(table), spare = spare_lines(box, panel, question);
	bool follow_question = width_of_last_line(question, width) + (int)columns.length <= width;
	table.bottom--;
	if (table.top < table.bottom)
		draw_heading(display_strip(display, box, 0), panel);
	table.top += table.top < table.bottom;
	while (lead.length && count_wrapped_lines(lead, width) > spare)
		take_line(&lead, width);
	display_paragraph(display, &table, INK_PLAIN, lead);
	display_paragraph(display, &table, INK_BOLD, question);
	table.top += !follow_question && spare > 0;
	Strip names = {display, table.left, follow_question || spare > 0 ? table.top - 1 : box.top,
	               table.right};
	strip_write_right(&names, INK_FAINT, columns);
	draw_rows(display, table, panel);
}

static void draw_notice(Display *display, Box box, const Panel *panel)
{
	box.top = max_int(box.top, box.bottom + 1 - count_wrapped_lines(panel->notice, box_width(box)));
	for (int row = 0; row < box_height(box); row++) {
		Strip strip = display_strip(display, box, row);
		strip_fill(&strip, INK_PLAIN, " ");
	}
	display_paragraph(display, &box, panel->is_complaint ? INK_BAD : INK_WARNING, panel->notice);
}

/* A long line loses its start, so that the cursor stays in view. */
static void draw_typed(Strip strip, const Panel *panel)
{
	Span before = span_head(panel->typed, panel->cursor);
	strip_write(&strip, INK_KEY, span_of(panel->prompt));
	while (before.length && strip.x + (int)utf8_width(before) >= strip.right)
		utf8_take(&before);
	strip_write(&strip, INK_PLAIN, before);
	strip.display->shows_cursor = true;
	strip.display->cursor = (Point){strip.x, strip.y};
	strip_write(&strip, INK_PLAIN, span_from(panel->typed, panel->cursor));
	strip.x = max_int(strip.x + 2, strip.right + 1 - (int)strlen(panel->keys));
	strip_write_keys(&strip, panel->keys);
}

/* Where room is short, a notice covers the line of keys before it covers a choice. */
void panel_draw(Display *display, Box box, const Panel *panel)
{
	Strip keys = {display, box.left, box.bottom, box.right};
	draw_question(display, box, panel);
	if (panel->prompt)
		draw_typed(keys, panel);
	else
		strip_write_keys(&keys, panel->keys);
	bool is_short = panel->row_count && spare_lines(box, panel, buffer_span(&panel->question)) <
	                                        count_wrapped_lines(panel->notice, box_width(box));
	box.bottom -= panel->prompt || !is_short;
	draw_notice(display, box, panel);
}
