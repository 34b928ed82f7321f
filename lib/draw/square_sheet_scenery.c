/*
 * Lays out the fields, hills, buildings and features of a square's sheet. Each field and hill takes
 * the free spot nearest to the usual one for its side, and is made smaller if it must. A field
 * touches a way.
 */
#include <limits.h>
#include <stdlib.h>

#include "draw/sketch.h"

enum { HALFWAY = SHEET_SIZE / 2 };

/* Along one axis, where a patch usually starts. */
static int usual_start(int side, int gap, int size)
{
	return side > 0 ? HALFWAY + gap : side < 0 ? HALFWAY - gap - size : HALFWAY - size / 2;
}

static Patch usual_patch(const Scenery *scenery, int size)
{
	int gap = scenery->symbol == SYM_HILL ? INCH : 0;
	return (Patch){scenery->symbol, usual_start(scenery->side.x, gap, size),
	               usual_start(scenery->side.y, gap, size), size, size};
}

static Box leg_box(const SquareSheet *sheet, const Leg *leg)
{
	Point from = lattice_point(&sheet->lattice, leg->from);
	Point to = lattice_point(&sheet->lattice, leg->to);
	return (Box){min_int(from.x, to.x), min_int(from.y, to.y), max_int(from.x, to.x),
	             max_int(from.y, to.y)};
}

/* Whether two boxes have more than a corner in common. */
static bool touch(Box a, Box b)
{
	int wide = min_int(a.right, b.right) - max_int(a.left, b.left);
	int high = min_int(a.bottom, b.bottom) - max_int(a.top, b.top);
	return wide >= 0 && high >= 0 && wide + high > 0;
}

static bool is_free(const SquareSheet *sheet, Box box)
{
	for (int i = 0; i < sheet->sketch.leg_count; i++)
		if (boxes_overlap(box, leg_box(sheet, &sheet->sketch.legs[i])))
			return false;
	for (int i = 0; i < sheet->patch_count; i++)
		if (boxes_overlap(box, patch_box(sheet->patches[i])))
			return false;
	return true;
}

static bool touches_a_way(const SquareSheet *sheet, Box box)
{
	for (int i = 0; i < sheet->sketch.leg_count; i++)
		if (touch(box, leg_box(sheet, &sheet->sketch.legs[i])))
			return true;
	return false;
}

static bool lies_as_rolled(const SquareSheet *sheet, const Scenery *scenery, Patch patch)
{
	Box box = patch_box(patch);
	if (scenery->hand == AT_END) {
		Point end = lattice_point(&sheet->lattice, scenery->way_end);
		return box.left <= end.x && end.x <= box.right && box.top <= end.y && end.y <= box.bottom;
	}
	Point centre = patch_centre(patch);
	Point side =
		scenery->symbol == SYM_HILL ? scenery->side : point_toward((Point){0, 0}, scenery->away, 1);
	return (!side.x || (centre.x - HALFWAY) * side.x > 0) &&
	       (!side.y || (centre.y - HALFWAY) * side.y > 0) &&
	       (scenery->symbol == SYM_HILL || touches_a_way(sheet, box));
}

/* With no free spot at all, the patch is the smallest and lies in its usual place. */
static Patch find_room(const SquareSheet *sheet, const Scenery *scenery)
{
	enum { LARGEST = SCENERY_INCHES * INCH, SMALLEST = INCH, SHRINK_COST = 3 };
	Patch best = usual_patch(scenery, SMALLEST);
	int least = INT_MAX;
	for (int size = LARGEST; size >= SMALLEST; size -= INCH) {
		Patch usual = usual_patch(scenery, size);
		for (Patch next = {usual.symbol, 0, 0, size, size}; next.y + size <= SHEET_SIZE; next.y++) {
			for (next.x = 0; next.x + size <= SHEET_SIZE; next.x++) {
				int cost =
					abs(next.x - usual.x) + abs(next.y - usual.y) + SHRINK_COST * (LARGEST - size);
				if (cost < least && is_free(sheet, patch_box(next)) &&
				    lies_as_rolled(sheet, scenery, next)) {
					least = cost;
					best = next;
				}
			}
		}
	}
	return best;
}

/* Two bends may roll the same thing for one quarter, and it is laid once. */
static Patch lay_piece(SquareSheet *sheet, int index)
{
	const Scenery *scenery = &sheet->sketch.scenery[index];
	for (int i = 0; i < index; i++) {
		const Scenery *other = &sheet->sketch.scenery[i];
		if (other->symbol == scenery->symbol && other->side.x == scenery->side.x &&
		    other->side.y == scenery->side.y && scenery->hand != AT_END)
			return sheet->of_scenery[i];
	}
	Patch patch = find_room(sheet, scenery);
	sheet->patches[sheet->patch_count++] = patch;
	return patch;
}

/* In the corner of the field that is furthest from the middle, and first so that it shows. */
static void lay_building(SquareSheet *sheet, Patch field)
{
	Point centre = patch_centre(field);
	int x = centre.x < HALFWAY ? field.x : field.x + field.width - INCH;
	int y = centre.y < HALFWAY ? field.y : field.y + field.height - INCH;
	for (int i = sheet->patch_count++; i > 0; i--)
		sheet->patches[i] = sheet->patches[i - 1];
	sheet->patches[0] = (Patch){SYM_BUILDING, x, y, INCH, INCH};
}

static void lay_all(SquareSheet *sheet, Symbol symbol)
{
	for (int i = 0; i < sheet->sketch.scenery_count; i++)
		if (sheet->sketch.scenery[i].symbol == symbol)
			sheet->of_scenery[i] = lay_piece(sheet, i);
}

/* Fields go first, since they have fewer places to choose from. */
void square_sheet_lay_scenery(SquareSheet *sheet)
{
	lay_all(sheet, SYM_FIELD);
	lay_all(sheet, SYM_HILL);
	for (int i = 0; i < sheet->sketch.scenery_count && sheet->ground->building.length; i++) {
		const Scenery *field = &sheet->sketch.scenery[i];
		if (field->symbol == SYM_FIELD && field->bend == sheet->ground->building_bend) {
			lay_building(sheet, sheet->of_scenery[i]);
			break;
		}
	}
}

static bool covers_a_stub(const SquareSheet *sheet, Box box)
{
	for (Compass edge = EAST; edge <= WEST; edge++) {
		Point at = lattice_point(&sheet->lattice, sheet->sketch.stubs[edge].at);
		if (sheet->sketch.stubs[edge].way &&
		    boxes_overlap(box, (Box){at.x - INCH, at.y - INCH, at.x + INCH, at.y + INCH}))
			return true;
	}
	return false;
}

/* It keeps half an inch from all else, since its border is drawn thick. */
static Patch room_for_feature(const SquareSheet *sheet, Symbol symbol)
{
	for (int size = SCENERY_INCHES * INCH; size >= INCH; size -= INCH) {
		Patch best = {0};
		int least = INT_MAX;
		for (Patch next = {symbol, 0, 0, size, size}; next.y + size <= SHEET_SIZE; next.y++) {
			for (next.x = 0; next.x + size <= SHEET_SIZE; next.x++) {
				Point centre = patch_centre(next);
				int cost = abs(centre.x - HALFWAY) + abs(centre.y - HALFWAY);
				Box box = {next.x - 1, next.y - 1, next.x + size + 1, next.y + size + 1};
				bool is_dry = !sheet->water.symbol || next.x + size <= sheet->water.x;
				if (cost < least && is_dry && is_free(sheet, box) && !covers_a_stub(sheet, box)) {
					least = cost;
					best = next;
				}
			}
		}
		if (best.symbol)
			return best;
	}
	return (Patch){symbol, 0, 0, INCH, INCH};
}

void square_sheet_lay_features(SquareSheet *sheet, const Ground *ground)
{
	for (int i = 0; i < sheet->scenario->feature_count; i++) {
		if (!has_feature(ground, i))
			continue;
		sheet->of_feature[i] =
			room_for_feature(sheet, feature_glyph(sheet->scenario->features[i].symbol));
		sheet->patches[sheet->patch_count++] = sheet->of_feature[i];
	}
}
