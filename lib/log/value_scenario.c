/* The types of value that name or describe the parts of a scenario. */
#include "log/log.h"

bool is_declared_name(Span text)
{
	for (size_t i = 0; i < text.length; i++)
		if (!is_letter(text.at[i]) && !(i && (is_digit(text.at[i]) || text.at[i] == '-')))
			return false;
	return text.length > 0 && text.length <= MAX_DECLARED_NAME;
}

static bool read_name(const Field *field, Span text, void *member)
{
	return is_declared_name(text) && text_type.read(field, text, member);
}

static void write_span(const Field *field, const void *member, Buffer *out)
{
	(void)field;
	buffer_add(out, *(const Span *)member);
}

const ValueType name_type = {read_name, write_span,
                             "a name of up to 32 letters, digits and hyphens"};

static bool read_names(const Field *field, Span text, void *member)
{
	UnitId unit;
	for (Span rest = text; rest.length && !unit_parse(text, &unit);)
		if (!is_declared_name(span_take_until(&rest, ',')))
			return false;
	return text_type.read(field, text, member);
}

const ValueType names_type = {read_names, write_span, "names with commas between them"};

/* Only the form is checked here: the fold knows nothing of settings. */
static bool read_changes(const Field *field, Span text, void *member)
{
	for (Span rest = text, name, value; rest.length;)
		if (!span_split(span_take_until(&rest, ','), ':', &name, &value) ||
		    !is_declared_name(name) || !value.length)
			return false;
	return text_type.read(field, text, member);
}

const ValueType changes_type = {read_changes, write_span,
                                "settings and their values, such as delay-trail:1,time-ford:3"};

/* "bridge" is to cross it; "at-bridge" is to go there and stay, as at any named place. */
bool goal_parse(Span text, Goal *goal)
{
	int kind = words_find(&goal_words, text);
	*goal = (Goal){0};
	if (kind >= 0) {
		goal->kind = (GoalKind)kind;
	} else if (square_parse(text, &goal->square)) {
		goal->kind = GOAL_SQUARE;
	} else if (span_starts(text, "escort-")) {
		if (number_int(span_from(text, strlen("escort-")), 1, MAX_BRIGADES, &goal->brigade))
			goal->kind = GOAL_ESCORT;
	} else if (span_starts(text, "at-") &&
	           words_find(&goal_words, span_from(text, strlen("at-"))) >= 0) {
		*goal = (Goal){.kind = GOAL_PLACE, .place = span_from(text, strlen("at-"))};
	} else if (is_declared_name(text)) {
		*goal = (Goal){.kind = GOAL_PLACE, .place = text};
	}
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

static bool read_goal(const Field *field, Span text, void *member)
{
	(void)field;
	return goal_parse(text, member);
}

static void write_goal(const Field *field, const void *member, Buffer *out)
{
	(void)field;
	goal_write(*(const Goal *)member, out);
}

const ValueType goal_type = {
	read_goal, write_goal,
	"bridge, north-ford, south-ford, exit, enemy, a square, a named place, or escort-2"};

static bool read_area(const Field *field, Span text, void *member)
{
	(void)field;
	return area_parse(text, member);
}

static void write_area(const Field *field, const void *member, Buffer *out)
{
	(void)field;
	area_write(member, out);
}

const ValueType area_type = {read_area, write_area,
                             "squares such as C2, a block such as E1:G4, or columns such as A:C"};

static bool read_range(const Field *field, Span text, void *member)
{
	(void)field;
	Range *range = member;
	Span rest = text, least = take_digits(&rest);
	Span most = dash_length(rest) ? span_from(rest, dash_length(rest)) : text;
	return number_int(least, 1, MAX_TROOPS, &range->least) &&
	       number_int(most, range->least, MAX_TROOPS, &range->most);
}

static void write_range(const Field *field, const void *member, Buffer *out)
{
	(void)field;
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

static void write_amount(const Field *field, const void *member, Buffer *out)
{
	(void)field;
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

static void write_wander(const Field *field, const void *member, Buffer *out)
{
	(void)field;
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

static void write_piece(const Field *field, const void *member, Buffer *out)
{
	(void)field;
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

static void write_river(const Field *field, const void *member, Buffer *out)
{
	(void)field;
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

static void write_rows(const Field *field, const void *member, Buffer *out)
{
	(void)field;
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

static void write_path(const Field *field, const void *member, Buffer *out)
{
	(void)field;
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

static void write_delay(const Field *field, const void *member, Buffer *out)
{
	(void)field;
	const Feature *feature = member;
	if (feature->is_impassable)
		buffer_puts(out, "never");
	else if (feature->delay)
		number_add(out, feature->delay);
}

const ValueType delay_type = {read_delay, write_delay,
                              "a whole number from 0 to 99, or never for ground that bars the way"};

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

static bool read_condition(const Field *field, Span text, void *member)
{
	for (Span rest = text; rest.length;)
		if (!comparison_take(&rest, &(Comparison){0}))
			return false;
	return text_type.read(field, text, member);
}

const ValueType condition_type = {
	read_condition, write_span, "comparisons with no blanks, such as alarm>=3 or alarm=0,turn<10"};
