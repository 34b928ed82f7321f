/*
 * What stands below the board: the list of units that share a counter, and the legend, which has a
 * sample of each sign over its name in as few rows as the width allows.
 */
#include <stdio.h>

#include "text/number.h"
#include "view/svg/svg_frame.h"
#include "view/svg/svg_label.h"

enum { CELL_WIDTH = 224, CELL_HEIGHT = 92, SAMPLE_Y = 26, NAME_Y = 66 };

#define CROWDS_HEADING "Several units \xe2\x80\x94 "

typedef enum { NEITHER, OURS, THEIRS } Owner;
typedef enum { ALWAYS, IN_A_GAME, IN_A_WALK } Shown;

typedef struct {
	const char *name;
	Owner owner;
	Shown shown;
	const char *sample; /* markup, centred on the origin */
} Entry;

/* clang-format off */
#define USE(symbol) "<use href='#" symbol "'/>"
#define PATH(style, shape) "<path class='" style "' d='" shape "'/>"
#define RING(style, x, y) "<ellipse class='" style "' rx='" #x "' ry='" #y "'/>"
#define PATCH "M-40-18h80v36h-80z"
#define WAY "M-42 5c28-22 56 12 84-10"
#define WATER PATH("water", "M-24-20h48v40h-48z") PATH("bank", "M-24-20v40M24-20v40")

static const Entry entries[] = {
	{"Woods", NEITHER, ALWAYS,
	 PATH("wash", PATCH) PATH("oak", "M0 0-26-5 4 6 27-4")
	 PATH("scrub", "M0 0-14 9-6-9 12-10 24 11")},
	{"Field", NEITHER, ALWAYS,
	 PATH("field", PATCH) PATH("posts", PATCH)
	 PATH("furrows", "M-35-12h70m-70 6h70m-70 6h70m-70 6h70m-70 6h70")},
	{"Hill", NEITHER, ALWAYS,
	 RING("foot", 42, 24) RING("skirts", 36, 19) RING("contour", 30, 15)
	 RING("brow", 24, 11) RING("summit", 18, 6)},
	{"Road", NEITHER, ALWAYS, PATH("verge", WAY) PATH("road", WAY)},
	{"Trail", NEITHER, ALWAYS, PATH("trail", WAY)},
	{"Ford", NEITHER, ALWAYS,
	 WATER PATH("shallows", "M-24 0h48") PATH("stones", "M-29 0h60")},
	{"Bridge", NEITHER, ALWAYS,
	 WATER PATH("deck", "M-28 0h56") PATH("planks", "M-28 0h56")
	 PATH("rails", "M-36-18l8 8h56l8-8M-36 18l8-8h56l8 8")},
	{"Not scouted", NEITHER, ALWAYS, PATH("grid", PATCH) PATH("trail-guess", "M-40 2 0-3")},
	{"Hill seized", NEITHER, IN_A_GAME, USE("flag")},
	{"Scene of a fight", NEITHER, IN_A_GAME, USE("sabres")},
	{"scout", OURS, IN_A_WALK, USE("cavalry")},
	{"regiment", OURS, IN_A_GAME, USE("infantry")},
	{"battery", OURS, IN_A_GAME, USE("guns")},
	{"Spent", NEITHER, IN_A_GAME, USE("spent-infantry")},
	{"Several units", NEITHER, IN_A_GAME, USE("massed")},
	{"infantry", THEIRS, ALWAYS, USE("enemy-infantry")},
	{"cavalry", THEIRS, ALWAYS, USE("enemy-cavalry")},
	{"guns", THEIRS, ALWAYS, USE("enemy-guns")},
};
/* clang-format on */

static bool is_shown(const Entry *entry, const Position *position)
{
	return entry->shown != (is_game(position) ? IN_A_WALK : IN_A_GAME);
}

typedef struct {
	int entries, rows, columns;
} Layout;

static Layout layout_of(const Position *position, int width)
{
	Layout layout = {0};
	for (size_t i = 0; i < COUNT_OF(entries); i++)
		layout.entries += is_shown(&entries[i], position);
	int most = max_int(width / CELL_WIDTH, 1);
	layout.rows = max_int((layout.entries + most - 1) / most, 1);
	layout.columns = max_int((layout.entries + layout.rows - 1) / layout.rows, 1);
	return layout;
}

int legend_height(const Position *position, int width)
{
	return layout_of(position, width).rows * CELL_HEIGHT;
}

static void draw_entry(const Entry *entry, const Titles *titles, Point top, int width, Buffer *out)
{
	char noun[sizeof " Scene of a fight"];
	Span side = entry->owner == OURS ? titles->our_side
	            : entry->owner       ? titles->enemy_side
	                                 : span_of("");
	snprintf(noun, sizeof noun, "%s%s", side.length ? " " : "", entry->name);
	buffer_printf(out, "<g transform='translate(%d %d)'>%s</g>\n", top.x, top.y + SAMPLE_Y,
	              entry->sample);
	label_fit_ending("note", point_toward(top, SOUTH, NAME_Y), side, noun, LABEL_SIZE, width, out);
}

void legend_draw(const Position *position, const Titles *titles, Box box, Buffer *out)
{
	Layout layout = layout_of(position, box.right - box.left);
	int index = 0;
	for (const Entry *entry = entries; entry < entries + COUNT_OF(entries); entry++) {
		if (!is_shown(entry, position))
			continue;
		int row = index / layout.columns;
		int in_row = min_int(layout.columns, layout.entries - row * layout.columns);
		int width = (box.right - box.left) / max_int(in_row, layout.columns - 1);
		int first = (box.left + box.right - (in_row - 1) * width) / 2;
		Point top = {first + index % layout.columns * width, box.top + row * CELL_HEIGHT};
		draw_entry(entry, titles, top, width, out);
		index++;
	}
}

/*
 * The paper is the same size in every turn, so there is room for the longest list that these units
 * could make: all of them in pairs. A line may end short by as much as one word.
 */
int crowds_height(const Position *position, int width)
{
	if (position->unit_count < 2)
		return 0;
	int word = label_width(span_of("waiting: "), LABEL_SIZE);
	int length = label_width(span_of(CROWDS_HEADING), LABEL_SIZE) +
	             position->unit_count * label_width(span_of("9/9, "), LABEL_SIZE) +
	             position->unit_count / 2 * label_width(span_of("X9e: "), LABEL_SIZE) +
	             position->brigade_count * label_width(span_of("bty"), LABEL_SIZE);
	return (length / (width - word) + 1) * LABEL_HEIGHT + INCH / 2;
}

/* As many whole words as fit the width. */
static Span take_line(Span *rest, int width)
{
	Span line = {rest->at, 0};
	for (Span ahead = *rest; ahead.length; *rest = span_trim(ahead)) {
		Span word = span_take_word(&ahead);
		Span longer = {line.at, (size_t)(word.at - line.at) + word.length};
		if (line.length && label_width(longer, LABEL_SIZE) > width)
			break;
		line = longer;
	}
	return line;
}

void crowds_draw(Buffer *crowds, Box box, Buffer *out)
{
	Buffer text = {0};
	if (crowds->length)
		buffer_printf(&text, CROWDS_HEADING "%.*s.", (int)(crowds->length - strlen("; ")),
		              crowds->data);
	int width = box.right - box.left;
	Point centre = {box.left + width / 2, box.top + LABEL_HEIGHT / 2};
	for (Span rest = buffer_span(&text); rest.length; centre.y += LABEL_HEIGHT)
		label_fit("crowds", centre, take_line(&rest, width), LABEL_SIZE, width, out);
	out->failed |= crowds->failed || text.failed;
	buffer_free(crowds);
	buffer_free(&text);
}
