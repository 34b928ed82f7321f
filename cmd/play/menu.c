#include "play.h"

enum { INDENT = sizeof "  [1] " - 1 };

void menu_free(Menu *menu)
{
	buffer_free(&menu->offered);
	buffer_free(&menu->open);
}

/* Counts from 1. A command that is not in the list would come next. */
static int number_in(const Buffer *list, Span command, bool *found)
{
	int number = 1;
	*found = false;
	for (Span rest = buffer_span(list); rest.length; number++)
		if ((*found = span_equal(span_take_until(&rest, '\n'), command)))
			break;
	return number;
}

static void add_question(Span question, Buffer *out)
{
	buffer_putc(out, '\n');
	utf8_wrap(out, question, 0, WRAP_WIDTH);
}

static void add_choice(Menu *menu, Span command, Span words, Buffer *out)
{
	bool found;
	int number = number_in(&menu->offered, command, &found);
	if (!found)
		buffer_printf(&menu->offered, "%.*s\n", SPAN_ARG(command));
	buffer_printf(&menu->open, "%.*s\n", SPAN_ARG(command));
	buffer_printf(out, "%*s[%d] ", number < 10 ? 2 : 1, "", number);
	utf8_wrap(out, words, INDENT, WRAP_WIDTH);
}

static void offer_decision(Menu *menu, OpenGame *game, const Decision *decision, Buffer *out)
{
	Prose *prose = &game->prose;
	View view = game_view(game);
	Buffer command = {0}, words = {0};
	decision_ask(prose, view, decision, &words);
	add_question(buffer_span(&words), out);
	for (int i = 0; i < decision->choice_count; i++) {
		const Order *choice = &decision->choices[i];
		if (choice_is_empty(choice))
			continue;
		command.length = words.length = 0;
		buffer_puts(&command, "order ");
		choice_spell(choice, &command);
		choice_label(prose, view, decision, choice, &words);
		buffer_puts(&words, i ? " - " : " (as things stand) - ");
		choice_explain(prose, view, choice, &words);
		add_choice(menu, buffer_span(&command), buffer_span(&words), out);
	}
	buffer_free(&command);
	buffer_free(&words);
}

static void offer_tasks(Menu *menu, OpenGame *game, Buffer *out)
{
	Buffer tasks = {0};
	choices_write(&game->prose, game_view(game), &tasks);
	for (Span rest = buffer_span(&tasks); rest.length;) {
		Span words = span_take_until(&rest, '\n'), command = span_take_until(&words, '\t');
		if (command.length)
			add_choice(menu, span_trim(command), words, out);
		else
			add_question(words, out);
	}
	buffer_free(&tasks);
}

void menu_offer(Menu *menu, OpenGame *game, Buffer *out)
{
	Decision decisions[MOST_DECISIONS];
	int count = decisions_open(game_view(game), decisions, MOST_DECISIONS);
	menu->open.length = 0;
	for (int i = 0; i < count; i++)
		offer_decision(menu, game, &decisions[i], out);
	if (is_tabletop(game))
		offer_tasks(menu, game, out);
}

Span menu_command(const Menu *menu, int number)
{
	Span rest = buffer_span(&menu->offered), command = {0};
	for (int i = 0; i < number && (!i || command.length); i++)
		command = span_take_until(&rest, '\n');
	return command;
}

bool menu_is_open(const Menu *menu, Span command)
{
	bool found;
	number_in(&menu->open, command, &found);
	return found;
}

int menu_find_order(const Menu *menu, Span name, Span *command)
{
	Buffer hyphened = {0};
	int count = 0;
	for (Span word; (word = span_take_word(&name)).length;)
		buffer_printf(&hyphened, "%s%.*s", hyphened.length ? "-" : "", SPAN_ARG(word));
	for (Span rest = buffer_span(&menu->open); rest.length;) {
		Span line = span_take_until(&rest, '\n'), words = line;
		bool is_order = span_is(span_take_word(&words), "order");
		span_take_word(&words); /* to whom it is given */
		if (is_order && span_equal(span_take_word(&words), buffer_span(&hyphened))) {
			*command = line;
			count++;
		}
	}
	buffer_free(&hyphened);
	return count;
}
