#include "display.h"

enum { LABEL_WIDTH = 10, WIDEST = 118, CARDS_ACROSS = 3, WIDE_CARD = 36 };

static void draw_section(Display *display, Box *box, const char *label, Ink ink, Buffer *text)
{
	Strip strip = display_strip(display, *box, 0);
	Box words = {box->left + LABEL_WIDTH, box->top, box->right, box->bottom};
	if (!text->length || box->top > box->bottom)
		return;
	strip_write(&strip, INK_KEY, span_of(label));
	display_paragraph(display, &words, ink, buffer_span(text));
	box->top = words.top + 1;
	text->length = 0;
}

static void add_news_of_muster(const Headlines *news, Kind kind, Buffer *out)
{
	for (size_t i = 0; i < news->count && !news->items[i].turn; i++) {
		if (news->items[i].happening.kind == kind) {
			happening_add(&news->items[i].happening, INSTRUCTION, out);
			buffer_putc(out, ' ');
		}
	}
}

static void draw_mission(Display *display, Box *box, const Scene *scene)
{
	const Scenario *scenario = &scene->umpire->position->scenario;
	Prose *prose = scene->prose;
	Buffer text = {0}, today = {0};
	add_news_of_muster(scene->news, KIND_GAME, &text);
	add_news_of_muster(scene->news, KIND_DAY, &today);
	add_news_of_muster(scene->news, KIND_EVENT, &today);
	prose_begin(prose, scene->umpire);
	fill_clock(prose, SLOT_DUSK, scene->umpire->position->turns + 1);
	const char *dusk = buffer_string(&prose->slots[SLOT_DUSK]);
	if (!strstr(buffer_string(&text), dusk) && !strstr(buffer_string(&today), dusk))
		say(prose, "sitrep-dusk");
	prose_take(prose, &text);
	draw_section(display, box, "Mission", INK_PLAIN, &text);
	for (int i = 0; i < scenario->objective_count; i++) {
		prose_begin(prose, scene->umpire);
		if (!scenario->objective_is_implied)
			say_aim(prose, &scenario->objectives[i]);
		say_needs(prose, i);
		prose_take(prose, &text);
		buffer_putc(&text, '\n');
	}
	draw_section(display, box, "To win", INK_BOLD, &text);
	draw_section(display, box, "Today", INK_WARNING, &today);
	buffer_free(&today);
	prose_begin(prose, scene->umpire);
	say(prose, "briefing");
	prose_take(prose, &text);
	if (umpire_moves(scene->umpire->position))
		buffer_puts(
			&text,
			" They march by themselves, and you are asked when there is something to weigh.");
	if (count_wrapped_lines(buffer_span(&text), box_width(*box) - LABEL_WIDTH) <= box_height(*box))
		draw_section(display, box, "The march", INK_PLAIN, &text);
	buffer_free(&text);
}

static void draw_unit(Strip strip, const Position *position, const Unit *unit, bool is_picked)
{
	static const char *const stars[MORALE_SLOTS] = {"", "*", "**", "***"};
	bool is_wide = strip.right - strip.x >= WIDE_CARD - 2;
	const char *morale = is_wide ? morale_words.word[unit->morale] : stars[unit->morale];
	Buffer text = {0};
	buffer_printf(&text, " %2d %-*.*s", unit->strength, is_wide ? 8 : 3, is_wide ? 8 : 3,
	              unit->spent ? "spent" : morale);
	strip_write_right(&strip, INK_PLAIN, buffer_span(&text));
	text.length = 0;
	utf8_add(&text, compact_unit_sign(unit_type_of(position, unit)->symbol, strip.display->style));
	strip_printf(&strip, INK_KEY, "%.*s ", SPAN_ARG(buffer_span(&text)));
	text.length = 0;
	name_unit(&position->scenario, unit, &text);
	strip_write(&strip,
	            is_picked        ? INK_CHOSEN
	            : unit->strength ? INK_PLAIN
	                             : INK_FAINT,
	            buffer_span(&text));
	buffer_free(&text);
}

/* A brigade's units in their order of march. If they do not all fit, the picked one does. */
static void draw_card(Display *display, Box box, const Position *position, int number,
                      UnitId picked)
{
	const Brigade *brigade = position_brigade(position, number);
	Strip heading = display_strip(display, box, 0);
	Buffer name = {0};
	int first = 0, room = box_height(box) - 1;
	if (!brigade)
		return;
	name_command(position, number, &name);
	strip_fill(&heading, INK_FAINT, sign_text(SIGN_RULE, display->style));
	strip_printf(&heading, INK_BOLD, "%d %.*s ", number, SPAN_ARG(buffer_span(&name)));
	buffer_free(&name);
	for (int i = 0; i < brigade->unit_count; i++)
		if (unit_id_equal(brigade_unit(brigade, i)->id, picked))
			first = max_int(0, i + 1 - room);
	for (int i = first; i < min_int(brigade->unit_count, first + room); i++)
		draw_unit(display_strip(display, box, 1 + i - first), position, brigade_unit(brigade, i),
		          unit_id_equal(brigade_unit(brigade, i)->id, picked));
}

void briefing_draw(Display *display, const Scene *scene, UnitId picked, const Panel *panel)
{
	enum { LEAST_CARD_HEIGHT = 6, FOOT_HEIGHT = 3 };
	const Position *position = scene->umpire->position;
	Box page = {1, 2, min_int(display->width - 2, WIDEST), display->height - 1 - FOOT_HEIGHT};
	Box mission = {page.left, page.top, page.right, page.bottom - LEAST_CARD_HEIGHT};
	title_bar_draw(display, span_trim(scene->umpire->set.title), span_of("Briefing"));
	draw_mission(display, &mission, scene);

	int width = (box_width(page) + 2) / CARDS_ACROSS;
	int first = max_int(1, picked.brigade - CARDS_ACROSS + 1), tallest = 0;
	page.top = min_int(mission.top, mission.bottom + 1);
	for (int i = 0; i < CARDS_ACROSS; i++) {
		int left = page.left + i * width;
		draw_card(display, (Box){left, page.top, left + width - 3, page.bottom}, position,
		          first + i, picked);
	}
	for (int i = 0; i < position->brigade_count; i++)
		tallest = max_int(tallest, position->brigades[i].unit_count);
	page.top += tallest + 2;
	if (box_height(page) > 2 * position->scenario.board.rows)
		board_view_draw(
			display, (Point){page.left, page.top},
			board_scale(&position->scenario.board, (Point){box_width(page), box_height(page)}),
			&(BoardView){.position = position, .titles = titles_of(&scene->umpire->rules->book)});
	panel_draw(display, (Box){0, page.bottom + 1, display->width - 1, display->height - 1}, panel);
}
