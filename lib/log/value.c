/* The types of value that have several parts. */
#include "log/log.h"

/* ---- Names, goals and comparisons ---- */

bool is_declared_name(Span text)
{
	for (size_t i = 0; i < text.length; i++)
		if (!is_letter(text.at[i]) && !(i && (is_digit(text.at[i]) || text.at[i] == '-')))
			return false;
	return text.length > 0 && text.length <= MAX_DECLARED_NAME;
}

bool is_same_name(Span a, Span b)
{
	for (size_t i = 0; i < a.length && a.length == b.length; i++)
		if (a.at[i] != b.at[i] && !(strchr(" \t_", a.at[i]) && strchr(" \t_", b.at[i])))
			return false;
	return a.length == b.length;
}

/* "bridge" is to cross it; "at-bridge" is to go there and stay, as at any named place. */
bool goal_parse(Span text, Goal *goal)
{
	Span after_hyphen = text, first = span_take_until(&after_hyphen, '-');
	int kind = words_find(&goal_words, text), brigade;
	*goal = (Goal){0};
	if (kind >= 0)
		goal->kind = (GoalKind)kind;
	else if (square_parse(text, &goal->square))
		goal->kind = GOAL_SQUARE;
	else if (span_is(first, "escort") && number_int(after_hyphen, 1, MAX_BRIGADES, &brigade))
		*goal = (Goal){.kind = GOAL_ESCORT, .brigade = brigade};
	else if (span_is(first, "at") && words_find(&goal_words, after_hyphen) >= 0)
		*goal = (Goal){.kind = GOAL_PLACE, .place = after_hyphen};
	else if (is_declared_name(text) && !span_starts(text, "escort-"))
		*goal = (Goal){.kind = GOAL_PLACE, .place = text};
	return goal->kind != NO_GOAL;
}

void goal_write(Goal goal, Buffer *out)
{
	if (goal.kind == GOAL_SQUARE)
		buffer_puts(out, square_label(goal.square).text);
	else if (goal.kind == GOAL_PLACE)
		buffer_printf(out, "%s%.*s", words_find(&goal_words, goal.place) >= 0 ? "at-" : "",
		              SPAN_ARG(goal.place));
	else if (goal.kind == GOAL_ESCORT)
		buffer_printf(out, "escort-%d", goal.brigade);
	else if (goal.kind)
		buffer_puts(out, goal_words.word[goal.kind]);
}

bool goal_equal(Goal a, Goal b)
{
	return a.kind == b.kind && a.square == b.square && a.brigade == b.brigade &&
	       span_equal(a.place, b.place);
}

bool comparison_take(Span *condition, Comparison *comparison)
{
	static const char *const signs[] = {"<=", ">=", "!=", "==", "<", ">", "="};
	Span part = span_take_until(condition, ',');
	size_t length = 0, sign = 0;
	while (length < part.length && !strchr("<>!=", part.at[length]))
		length++;
	while (sign < COUNT_OF(signs) && !span_starts(span_from(part, length), signs[sign]))
		sign++;
	if (sign == COUNT_OF(signs))
		return false;
	const char *text = signs[sign];
	*comparison =
		(Comparison){span_head(part, length), span_from(part, length + strlen(text)),
	                 strpbrk(text, "<!"), *text != '!' && strchr(text, '='), strpbrk(text, ">!")};
	return is_declared_name(comparison->left) &&
	       (is_declared_name(comparison->right) ||
	        number_int(comparison->right, -MAX_COUNTED, MAX_COUNTED, &(int){0}));
}

/* ---- A lax reader and an exact writer for each of the others ---- */

static bool read_exits(const Field *field, Span text, void *member)
{
	(void)field;
	Span first, second;
	bool forks = span_split(text, ',', &first, &second);
	int own = span_is(text, "none") ? NO_COMPASS : words_find(&compass_words, first);
	int branch = forks ? words_find(&exit_words, second) : NO_COMPASS;
	if (own < 0 || branch < 0 || (forks && own == branch))
		return false;
	*(Exits *)member = (Exits){(Compass)own, (Compass)branch};
	return true;
}

static void write_exits(const void *member, Buffer *out)
{
	const Exits *exits = member;
	buffer_puts(out, exits->own ? exit_words.word[exits->own] : "none");
	if (exits->branch)
		buffer_printf(out, ",%s", exit_words.word[exits->branch]);
}

const ValueType exits_type = {read_exits, write_exits,
                              "a point of the compass; two of them, as east,south; or none"};

static bool read_board(const Field *field, Span text, void *member)
{
	(void)field;
	BoardSize *size = member;
	Span columns = take_digits(&text);
	text = span_trim(text);
	size_t times = span_starts(text, "×") ? strlen("×") : span_starts(text, "x");
	return times && number_int(columns, MIN_COLUMNS, MAX_COLUMNS, &size->columns) &&
	       number_int(span_trim(span_from(text, times)), MIN_ROWS, MAX_ROWS, &size->rows);
}

static void write_board(const void *member, Buffer *out)
{
	const BoardSize *size = member;
	buffer_printf(out, "%dx%d", size->columns, size->rows);
}

const ValueType board_type = {read_board, write_board,
                              "a size such as 8x4, of 3 to 24 columns and 4 to 9 rows"};

static bool read_entries(const Field *field, Span text, void *member)
{
	(void)field;
	Entries *entries = member;
	Area listed = {0};
	entries->count = 0;
	do {
		Span item = span_trim(span_take_until(&text, ','));
		int row = 0;
		Square square = number_int(item, 1, MAX_ROWS, &row) ? square_at(1, row) : NOWHERE;
		if ((!square && !square_parse(item, &square)) || area_has(&listed, square) ||
		    entries->count == MAX_ENTRIES)
			return false;
		area_add(&listed, square);
		entries->square[entries->count++] = square;
	} while (text.length);
	return true;
}

static void write_entries(const void *member, Buffer *out)
{
	const Entries *entries = member;
	for (int i = 0; i < entries->count; i++)
		buffer_printf(out, "%s%s", i ? "," : "", square_label(entries->square[i]).text);
}

const ValueType entries_type = {
	read_entries, write_entries,
	"up to 9 different squares on the edge, the road's first, such as A2,A1,A4"};

static bool read_modifiers(const Field *field, Span text, void *member)
{
	(void)field;
	enum { LARGEST = 999 };
	Modifiers *modifiers = member;
	modifiers->given = true;
	if (span_is(text, "none"))
		return true;
	do {
		Span item = span_take_until(&text, ',');
		int which = words_find(&modifier_words, span_take_until(&item, ':'));
		if (which < 0 || !number_int(item, -LARGEST, LARGEST, &modifiers->value[which]))
			return false;
	} while (text.length);
	return true;
}

static void write_modifiers(const void *member, Buffer *out)
{
	const Modifiers *modifiers = member;
	const char *separator = "";
	for (int i = 0; i < MODIFIER_COUNT; i++) {
		if (modifiers->value[i]) {
			buffer_printf(out, "%s%s:%+d", separator, modifier_words.word[i], modifiers->value[i]);
			separator = ",";
		}
	}
	if (modifiers->given && !separator[0])
		buffer_puts(out, "none");
}

const ValueType modifiers_type = {read_modifiers, write_modifiers,
                                  "a list such as odds:+1,river:-2, or none"};

/* Only the form is checked: a die, ':' or '=', and the number that it showed. */
static bool read_dice(const Field *field, Span text, void *member)
{
	(void)field, (void)member;
	size_t mark = text.length;
	while (mark && text.at[mark - 1] != ':' && text.at[mark - 1] != '=')
		mark--;
	int64_t face;
	return mark > 1 && number_signed(span_from(text, mark), -INT64_MAX, INT64_MAX, &face);
}

static void write_dice(const void *member, Buffer *out)
{
	const Throws *dice = *(const Throws *const *)member;
	for (int i = 0; dice && i < dice->count; i++) {
		const struct Throw *throw = &dice->throws[i];
		buffer_puts(out, i ? "," : "");
		if (throw->die)
			buffer_puts(out, throw->die);
		else
			buffer_printf(out, "d%d", throw->sides);
		buffer_putc(out, throw->by_player ? '=' : ':');
		number_add(out, throw->face);
	}
}

const ValueType dice_type = {read_dice, write_dice, "a list such as d6:3,d6=2"};

static bool read_range(const Field *field, Span text, void *member)
{
	(void)field;
	Range *range = member;
	Span rest = text, least = take_digits(&rest);
	Span most = dash_length(rest) ? span_from(rest, dash_length(rest)) : text;
	return number_int(least, 1, MAX_TROOPS, &range->least) &&
	       number_int(most, range->least, MAX_TROOPS, &range->most);
}

static void write_range(const void *member, Buffer *out)
{
	const Range *range = member;
	if (range->least)
		buffer_printf(out, "%d", range->least);
	if (range->most > range->least)
		buffer_printf(out, "-%d", range->most);
}

const ValueType range_type = {read_range, write_range,
                              "a number from 1 to 999, or a range such as 4-6"};

static bool read_amount(const Field *field, Span text, void *member)
{
	(void)field;
	Amount *amount = member;
	Span over, under;
	*amount = (Amount){.given = true};
	if (span_is(text, "all")) {
		over = under = span_of("1");
	} else if (text.length && text.at[text.length - 1] == '%') {
		over = span_head(text, text.length - 1);
		under = span_of("100");
	} else if (!span_split(text, '/', &over, &under)) {
		return number_int(text, 0, MAX_TURNS, &amount->over);
	}
	return number_int(under, 1, MAX_TROOPS, &amount->under) &&
	       number_int(over, 0, amount->under, &amount->over);
}

static void write_amount(const void *member, Buffer *out)
{
	const Amount *amount = member;
	if (amount->given)
		buffer_printf(out, "%d", amount->over);
	if (amount->under)
		buffer_printf(out, "/%d", amount->under);
}

const ValueType amount_type = {read_amount, write_amount,
                               "a share such as 3/4, 75% or all, or a plain count"};

static bool read_wander(const Field *field, Span text, void *member)
{
	(void)field;
	Wander *wander = member;
	wander->sides = 0;
	do {
		int heading = words_find(&compass_words, span_take_until(&text, ','));
		if (heading < 0 || wander->sides == MAX_WANDER)
			return false;
		wander->heading[wander->sides++] = (unsigned char)heading;
	} while (text.length);
	return true;
}

static void write_wander(const void *member, Buffer *out)
{
	const Wander *wander = member;
	for (int i = 0; i < wander->sides; i++)
		buffer_printf(out, "%s%s", i ? "," : "", compass_words.word[wander->heading[i]]);
}

const ValueType wander_type = {
	read_wander, write_wander,
	"a heading for each face of a die of up to 20, such as west,west,north,south"};

static bool read_piece(const Field *field, Span text, void *member)
{
	(void)field;
	PieceId *id = member;
	size_t digits = text.length;
	while (digits && is_digit(text.at[digits - 1]))
		digits--;
	if (!digits || text.at[digits - 1] != '-')
		return false;
	id->kind = span_head(text, digits - 1);
	return is_declared_name(id->kind) &&
	       number_int(span_from(text, digits), 1, MAX_PIECE_NUMBER, &id->number);
}

static void write_piece(const void *member, Buffer *out)
{
	const PieceId *id = member;
	if (id->number)
		buffer_printf(out, "%.*s-%d", SPAN_ARG(id->kind), id->number);
}

const ValueType piece_type = {read_piece, write_piece, "a piece such as patrol-1 or force-2"};

static bool read_river(const Field *field, Span text, void *member)
{
	(void)field;
	int *column = member;
	if (text.length == 1 && is_letter(text.at[0])) {
		*column = to_upper(text.at[0]) - 'A' + 1;
		return *column > 1 && *column <= MAX_COLUMNS;
	}
	*column = span_is(text, "yes") ? LAST_COLUMN_RIVER : NO_RIVER;
	return span_is(text, "yes") || span_is(text, "no") || span_is(text, "none");
}

static void write_river(const void *member, Buffer *out)
{
	int column = *(const int *)member;
	if (column == NO_RIVER)
		buffer_puts(out, "none");
	else if (column != LAST_COLUMN_RIVER)
		buffer_putc(out, (char)('A' + column - 1));
}

const ValueType river_type = {read_river, write_river,
                              "yes, no, or any column but the first, such as D"};

static bool read_rows(const Field *field, Span text, void *member)
{
	RowList *rows = member;
	bool listed[MAX_ROWS + 1] = {false};
	*rows = (RowList){.given = true};
	if (span_is(text, "none"))
		return true;
	do {
		int row;
		if (!number_int(span_take_until(&text, ','), 1, MAX_ROWS, &row) || listed[row])
			return false;
		listed[row] = true;
	} while (text.length);
	for (int row = 1; row <= MAX_ROWS; row++)
		if (listed[row])
			rows->row[rows->count++] = (unsigned char)row;
	return rows->count <= 2 || field->type == &ford_rows_type;
}

static void write_rows(const void *member, Buffer *out)
{
	const RowList *rows = member;
	for (int i = 0; i < rows->count; i++)
		buffer_printf(out, "%s%d", i ? "," : "", rows->row[i]);
	if (rows->given && !rows->count)
		buffer_puts(out, "none");
}

const ValueType bridge_rows_type = {
	read_rows, write_rows, "a row's number, two of which one has the bridge, as 2,3, or none"};
const ValueType ford_rows_type = {read_rows, write_rows,
                                  "the numbers of different rows, such as 1,4, or none"};

/* A2:D2 is every square from one to the other, along a row or a column. */
static bool read_path(const Field *field, Span text, void *member)
{
	(void)field;
	WayPath *path = member;
	path->count = 0;
	do {
		Span first, last;
		Square square, end;
		if (!span_split(span_take_until(&text, ','), ':', &first, &last))
			last = first;
		if (!square_parse(first, &square) || !square_parse(last, &end) ||
		    (square_row(square) != square_row(end) && square_column(square) != square_column(end)))
			return false;
		int length = square_distance(square, end), stride = length ? (end - square) / length : 0;
		/* Two runs may share the square at which the way turns. */
		int shared = length && path->count && path->square[path->count - 1] == square;
		for (int i = shared; i <= length; i++) {
			if (path->count == MAX_PATH_SQUARES)
				return false;
			path->square[path->count++] = (uint16_t)(square + i * stride);
		}
	} while (text.length);
	return true;
}

static void write_path(const void *member, Buffer *out)
{
	const WayPath *path = member;
	for (int i = 0; i < path->count; i++)
		buffer_printf(out, "%s%s", i ? "," : "", square_label(path->square[i]).text);
}

const ValueType path_type = {
	read_path, write_path,
	"up to 48 squares in order, such as A2,B2,B3, or straight runs, such as A2:D2,D3"};

static bool read_delay(const Field *field, Span text, void *member)
{
	(void)field;
	Feature *feature = member;
	feature->is_impassable = span_is(text, "never");
	return feature->is_impassable || number_int(text, 0, MAX_STEP_TURNS, &feature->delay);
}

static void write_delay(const void *member, Buffer *out)
{
	const Feature *feature = member;
	if (feature->is_impassable)
		buffer_puts(out, "never");
	else if (feature->delay)
		number_add(out, feature->delay);
}

const ValueType delay_type = {read_delay, write_delay,
                              "a whole number from 0 to 99, or never for ground that bars the way"};
