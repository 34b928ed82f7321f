/* Wherever the game stops: what is known, what the player is asked, and how it goes on. */
#include "screen.h"

void screen_set_advice(Screen *screen, bool wanted)
{
	screen->wants_advice = wanted;
	screen->adviser_is_busy = wanted && screen->waiting;
	if (screen->adviser_is_busy)
		adviser_begin(screen->adviser, game_view(screen->game), &screen->decision);
}

/* A program that commands for the player answers for him too. */
static void find_decision(Screen *screen)
{
	View view = game_view(screen->game);
	Decision open[MOST_DECISIONS];
	bool is_commanded = args_has(screen->game->args, OPT_COMMANDER);
	if (screen->answered_turn != view.judge->position->turn)
		screen->answered_count = 0;
	screen->answered_turn = view.judge->position->turn;
	screen->waiting = screen->chosen = 0;
	for (int i = is_commanded ? 0 : decisions_open(view, open, MOST_DECISIONS); i--;) {
		if (!open[i].is_minor &&
		    !decision_is_among(&open[i], screen->answered, screen->answered_count)) {
			screen->decision = open[i];
			screen->waiting++;
		}
	}
	if (screen->waiting)
		price_choices(view, &screen->decision, screen->prices);
	screen_set_advice(screen, screen->wants_advice);
}

/* Whether the result is all but certain. It runs in each turn of a march, so it must be quick. */
static void foresee(Screen *screen)
{
	enum { RUNS = 60, WORK = RUNS * 1000 };
	View view = game_view(screen->game);
	const Position *position = view.judge->position;
	screen->certain = NO_VERDICT;
	screen->hope = VICTORY;
	if (!umpire_moves(position) || position->verdict || !position->turn)
		return;
	Spare spare = spare_as_things_stand(view, RUNS, WORK);
	if (!spare.victories)
		screen->hope = best_hope(view);
	if (spare.victories == RUNS)
		screen->certain = VICTORY;
	else if (screen->hope != VICTORY && (!spare.draws || spare.draws == spare.runs))
		screen->certain = spare.draws ? DRAW : DEFEAT;
}

void screen_refresh(Screen *screen)
{
	Game *game = screen->game;
	Scene *scene = &screen->scene;
	if (screen->version != game->version) {
		Buffer unshown = {0};
		screen->version = game->version;
		scene_read_news(scene, game_known(game));
		foresee(screen);
		game->offered.length = 0;
		menu_offer(game, &unshown); /* so that a choice can be typed by its name */
		buffer_free(&unshown);
		find_decision(screen);
	}
	scene->prose = &game->session->prose;
	scene->umpire = game_view(game).judge;
	scene->marked = screen->waiting ? screen->decision.square : NOWHERE;
	scene->brigade = screen->waiting ? screen->decision.brigade : 0;
	scene->route = NULL;
}

void screen_ask_afresh(Screen *screen)
{
	screen->answered_count = 0;
	screen->version = screen->game->version - 1;
}

/* ---- The panel ---- */

/* What each choice leaves to spare. */
static void add_margins(Panel *panel, Margins margins, const Spare prices[MAX_CHOICES])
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

static void add_advice(Screen *screen, Panel *panel)
{
	Advice advice = adviser_advice(screen->adviser);
	bool is_final = !screen->adviser_is_busy;
	panel->advised = is_final ? advice.best : NO_ROW;
	buffer_puts(&panel->columns, "  win ");
	for (int i = 0; i < panel->row_count; i++)
		buffer_printf(&panel->rows[i].figures, " %4s%c",
		              is_final ? figure_of_chance(&advice.prospects[i]).text : "...",
		              i == panel->advised ? '*' : ' ');
	if (!is_final)
		return;
	buffer_printf(&panel->reason, "The adviser's choice is %s (*): %s. ",
	              panel->rows[advice.best].key, buffer_string(&panel->rows[advice.best].label));
	advice_reason(screen->scene.prose, game_view(screen->game), &screen->decision, &advice,
	              &panel->reason);
}

static void put_decision(Screen *screen, Panel *panel)
{
	Prose *prose = screen->scene.prose;
	View view = game_view(screen->game);
	int number = screen->answered_count + 1, all = screen->answered_count + screen->waiting;
	panel_begin(
		panel, "Your decision",
		screen->certain
			? "{Enter} take  {F} play out the rest  {a} adviser  {u} undo  {?} help  {q} quit"
			: "{Enter} take  {a} adviser  {1-9} give orders  {:} type  {u} undo  {?} help  {q} quit");
	if (all > 1)
		buffer_printf(&panel->heading, ", %d of %d", number, all);
	buffer_puts(&panel->heading, " (figures: what is left to spare, with poor luck)");
	hope_write(prose, view, screen->hope, &panel->lead);
	decision_ask(prose, view, &screen->decision, &panel->question);
	panel_add_choices(panel, prose, view, &screen->decision);
	add_margins(panel, margins_of(view.judge->position), screen->prices);
	if (screen->wants_advice)
		add_advice(screen, panel);
}

static void put_pause(Screen *screen, Panel *panel)
{
	static const char *const prospects[VERDICT_SLOTS] = {
		[NO_VERDICT] = "There is nothing that must be decided.",
		[VICTORY] =
			"By what is known, every trial from here is won. There will be no stop while that holds.",
		[DRAW] = "Under the present orders, every trial from here ends in a draw.",
		[DEFEAT] = "Under the present orders, every trial from here ends in defeat.",
	};
	bool has_begun = game_position(screen->game)->turn > 0;
	panel_begin(panel, has_begun ? "Your orders" : "Ready",
	            "{:} type an order  {u} undo  {r} roster  {j} story  {m} map  {?} help  {q} quit");
	buffer_puts(&panel->question,
	            has_begun ? prospects[screen->certain] : "The plan is made, and all is ready.");
	hope_write(screen->scene.prose, game_view(screen->game), screen->hope, &panel->lead);
	panel_add_row(panel, "Enter", "march on", "until there is something to decide");
	panel_add_row(panel, "Space", "one turn", "march for one turn only");
	if (screen->certain)
		panel_add_row(panel, "F", "finish", "play out the rest, and go to the debrief");
	panel_add_row(panel, "1-9", "give orders", "pick troops and a square, and see the route first");
	if (!has_begun)
		panel_add_row(panel, "i", "briefing", "read it again, or change the order of march");
}

/* The latest news says what to put on the table. It stays in the panel until there is more. */
static void add_latest_news(Screen *screen, Panel *panel)
{
	const Scene *scene = &screen->scene;
	if (scene->news_count != screen->told_end)
		screen->told_start =
			screen->told_end < scene->news_count ? screen->told_end : scene->news_count;
	screen->told_end = scene->news_count;
	for (size_t i = screen->told_start; i < screen->told_end; i++)
		if (scene->news[i].turn && scene->news[i].turn == scene->umpire->position->turn)
			headline_add(scene, &scene->news[i], &panel->lead);
}

static void put_tabletop(Screen *screen, Panel *panel)
{
	const Position *position = game_position(screen->game);
	bool is_owed = dice_are_owed(screen->game);
	panel_begin(
		panel, "At the table",
		"{g} all ahead  {1-9} move  {f} fight  {t} tactics  {:} type  {u} undo  {?} help  {q} quit");
	for (int i = 0; i < position->force_count; i++) {
		const Force *force = &position->forces[i];
		if (is_marker(force))
			continue;
		buffer_printf(&panel->question, "In %s the enemy has ",
		              location_label(force->location).text);
		name_troops(&position->scenario, force->troops, &panel->question);
		buffer_puts(&panel->question, ". ");
	}
	bool has_enemy_met = panel->question.length > 0;
	buffer_puts(&panel->question,
	            is_owed ? "Some dice are owed." : "Move your figures, and say where.");
	panel_add_row(panel, "Enter", is_owed ? "roll" : "next turn",
	              is_owed ? "the umpire asks for each die"
	                      : "turn the clock, and hear who comes on");
	add_latest_news(screen, panel);
	if (panel->lead.length)
		return;
	panel_add_row(panel, "g", "all ahead",
	              "each head has gone on a square, and the rest have closed up");
	panel_add_row(panel, "1-9", "move some", "pick troops, and the square where they now stand");
	if (has_enemy_met) {
		panel_add_row(panel, "f", "a fight",
		              "record how it went: won, held or lost, and the losses");
		panel_add_row(panel, "t", "tactics", "roll them for both sides");
	}
	panel->keys = "{:} type  {u} undo  {r} roster  {j} story  {m} map  {?} help  {q} quit";
}

void screen_put_question(Screen *screen)
{
	screen_refresh(screen);
	if (screen->waiting)
		put_decision(screen, &screen->panel);
	else if (is_tabletop(screen->game))
		put_tabletop(screen, &screen->panel);
	else
		put_pause(screen, &screen->panel);
	screen->panel.chosen = screen->chosen;
}

/* A face needs no Enter after it, unless another digit could follow. */
bool screen_ask_for_die(void *interface, DieQuestion question, Buffer *answer)
{
	Screen *screen = interface;
	Panel *panel = &screen->panel;
	Keystroke key = KEY_NONE;
	int face = 0;
	while (screen_goes_on(screen) && key != KEY_ENTER && key != KEY_ESCAPE) {
		screen_refresh(screen);
		screen->scene.marked = screen->game->session->umpire.subject.at;
		panel_begin(panel, "At the table", "{Enter} the umpire rolls  {Esc} later");
		panel->prompt = "Your die: ";
		panel->typed = buffer_span(answer);
		panel->cursor = answer->length;
		add_latest_news(screen, panel);
		buffer_add(&panel->question, question.words);
		key = screen_play(screen, WAIT_FOR_EVER);
		bool is_side = question.is_side && (key == 'l' || key == 'r') && !answer->length;
		if (key == '?') {
			panel->notice_ink = INK_WARNING;
			buffer_printf(
				&panel->notice,
				"Throw the die and type its face%s. Enter lets the umpire roll it; Esc puts off this whole roll.",
				question.is_side ? ", or l or r" : "");
		}
		if (key == KEY_BACKSPACE && answer->length)
			answer->length--;
		if (is_side || (key >= '0' && key <= '9'))
			buffer_putc(answer, (char)key);
		if (is_side ||
		    (number_int(buffer_span(answer), 0, MAX_TURNS, &face) && 10 * face > question.most))
			key = KEY_ENTER;
	}
	return key == KEY_ENTER;
}

static const char figures_help[] =
	"  'turns' and 'men' are what the whole division has to spare after each choice,\n"
	"  against what victory needs: averages of trial games. Below 0, it falls short.\n"
	"  'win' is the adviser's chance of victory, if standing orders do the rest.\n"
	"  For a choice that he dropped early it is 'less', or '-' if he is not sure.\n"
	"  * marks the choice that he would take. He never sees the real dice.\n";

void screen_help(Screen *screen)
{
	enum { ONE_LINE_BYTES = LEAST_COLUMNS - sizeof "  Enter  : " };
	Game *game = screen->game;
	const Panel *panel = &screen->panel;
	Buffer text = {0};
	screen->told_start = screen->told_end; /* or the news would crowd out the choices */
	screen_put_question(screen);
	buffer_puts(&text, "Just now\n");
	for (const PanelRow *row = panel->rows; row < panel->rows + panel->row_count; row++)
		buffer_printf(&text, "  %-6s %.*s%s%.*s\n", row->key, SPAN_ARG(buffer_span(&row->label)),
		              !row->meaning.length                                       ? ""
		              : row->label.length + row->meaning.length > ONE_LINE_BYTES ? ":\n           "
		                                                                         : ": ",
		              SPAN_ARG(buffer_span(&row->meaning)));
	if (screen->waiting)
		buffer_puts(&text, figures_help);
	buffer_puts(&text, "\nAt any stop\n"
	                   "  Up Down, Enter   take the marked choice   a   the adviser's chances\n"
	                   "  Left Right, 1-9  pick troops to order     u   undo\n"
	                   "  Space            one turn only            r   the roster\n"
	                   "  :                type an order            j   the story so far\n"
	                   "  i                the briefing             m   the large map\n"
	                   "  q                quit; every step is saved\n"
	                   "\nOn the small board\n");
	legend_write(game_view(game).judge, game->style, &text);
	buffer_puts(&text, "\nAfter the colon; Tab completes a word, and its first letters will do\n");
	command_help(game, &text);
	screen_page(screen, "Help", buffer_span(&text), false);
	buffer_free(&text);
}

/* ---- Going on ---- */

/* Shows the turn for a moment. False if a key has stopped the march. */
static bool show_turn(Screen *screen)
{
	const Scene *scene = &screen->scene;
	panel_begin(&screen->panel, "On the march", "{Any key} stops the march");
	for (size_t i = 0; i < scene->news_count; i++) {
		if (scene->news[i].turn == scene->umpire->position->turn) {
			headline_add(scene, &scene->news[i], &screen->panel.lead);
			buffer_putc(&screen->panel.lead, '\n');
		}
	}
	return screen_play(screen, screen->pause) == KEY_NONE && screen_goes_on(screen);
}

void screen_march(Screen *screen, Stopping stop)
{
	Game *game = screen->game;
	Verdict foreseen = screen->certain, hope = screen->hope;
	screen->scene.news_seen = screen->scene.news_count;
	if (is_tabletop(game)) {
		if (dice_are_owed(game) || ask_and_march(game))
			ask_and_roll_owed(game);
		return;
	}
	do {
		if (!game_play_on(game, stop == STOP_AT_END ? stop : STOP_EACH_TURN))
			return;
		screen_refresh(screen);
	} while (stop == STOP_TO_DECIDE && !game_position(game)->verdict && !screen->waiting &&
	         (foreseen || !screen->certain) && hope == screen->hope && show_turn(screen));
}

/* The first choice is what happens anyway, and so adds nothing to the log. */
void screen_take_choice(Screen *screen, int choice)
{
	Game *game = screen->game;
	Error error;
	if (!game_begin_command(game))
		return;
	Umpire *umpire = &game->session->umpire;
	if (choice &&
	    !game_end_step(game, decision_take(umpire, &screen->decision, choice, &error), &error))
		return;
	if (screen->answered_count < MOST_DECISIONS)
		screen->answered[screen->answered_count++] = screen->decision;
	if (!choice)
		find_decision(screen);
	screen_refresh(screen);
	if (!screen->waiting && game_position(game)->turn)
		screen_march(screen, STOP_TO_DECIDE);
}

/* It says little, for the question that is open again needs the room. */
static void undo(Screen *screen)
{
	Game *game = screen->game;
	int turns = game_position(game)->turn;
	screen_ask_afresh(screen);
	if (!game_undo(game, &game->said))
		return;
	turns -= game_position(game)->turn;
	game->said.length = 0;
	buffer_puts(&game->said, turns ? "Taken back: " : "Taken back");
	if (turns)
		name_count(turns, "turn", "turns", &game->said);
	buffer_putc(&game->said, '.');
}

void screen_obey(Screen *screen, const char *line)
{
	Game *game = screen->game;
	size_t length = game->log.length;
	const char *title = span_is(span_of(line), "sitrep") ? "The roster, and the situation" : line;
	Wish wish = OBEYED;
	if (command_is_quit(span_of(line)) || game_begin_command(game))
		wish = command_obey(game, span_of(line));
	if (wish == WANTS_QUIT)
		screen->is_leaving = true;
	else if (wish == WANTS_MAP)
		show_map(game);
	else if (wish == WANTS_UNDO)
		undo(screen);
	else if (wish == WANTS_NEXT_DAY)
		game_open_next_day(game);
	else if (wish == WANTS_HELP)
		screen_help(screen);
	else if (wish == WANTS_MARCH || wish == WANTS_TURN)
		screen_march(screen, wish == WANTS_TURN ? STOP_EACH_TURN : STOP_TO_DECIDE);
	/* What has been added to the game shows in the news. */
	if (game->log.length > length)
		game->said.length = 0;
	screen_show_reply(screen, line[1] ? title : "The map");
}
