/* Lines of a rules file that make sense word by word, but could never take effect. */
#include "rules/internal.h"

/* Whatever the designer has given that the thing's other fields leave with nothing to do. */
static const char *idle_field(const Record *record)
{
	const MarkerKind *marker = &record->marker;
	const Trigger *trigger = &record->trigger;
	if (record->kind == KIND_MARKER && marker->role == PATROL)
		return marker->goals.length      ? "goal"
		       : marker->strength.length ? "strength"
		       : marker->hunts.length    ? "hunts"
		       : marker->leader          ? "leader"
		       : marker->surprise        ? "surprise"
		       : marker->stubborn        ? "stubborn"
		                                 : NULL;
	if (record->kind == KIND_MARKER)
		return marker->home                                                       ? "home"
		       : marker->role == RAID && marker->goals.length                     ? "goal"
		       : marker->role != RAID && marker->hunts.length && !marker->plunder ? "hunts"
		                                                                          : NULL;
	if (record->kind == KIND_TRIGGER && (trigger->when == AT_MUSTER || trigger->when == NEVER))
		return trigger->from        ? "from"
		       : trigger->until     ? "until"
		       : trigger->times > 1 ? "times"
		       : trigger->sooner    ? "sooner"
		                            : NULL;
	if (record->kind == KIND_TRIGGER)
		return trigger->sooner && trigger->when != IN_TURN ? "sooner" : NULL;
	if (record->kind == KIND_FEATURE && record->feature.is_impassable)
		return record->feature.off_road ? "off-road" : record->feature.cover ? "cover" : NULL;
	if (record->kind == KIND_PLACE)
		return record->place.find && record->place.is_known ? "known" : NULL;
	return record->kind == KIND_TYPE && record->type.many.length && !record->type.one.length
	           ? "many"
	           : NULL;
}

static const char *find_key(Span line, const char *key)
{
	for (Span word, name, value; (word = span_take_word(&line)).length;)
		if (span_split(word, '=', &name, &value) && span_is(name, key))
			return word.at;
	return NULL;
}

/* A later file may take away the troops that an earlier one speaks of, and that is no slip. */
static bool is_overlaid(const Book *book, const Setting *setting, const char *name)
{
	const Setting *other = book_setting(book, span_of(name));
	return other && !is_builtin_text(other->value) && other->origin.file != setting->origin.file;
}

static bool check_troops_exist(const Rules *rules, const Setting *setting, Error *error)
{
	Span stem, whose;
	UnitId id = {0};
	span_split(setting->name, '-', &stem, &whose);
	if (is_builtin_text(setting->value) || !setting_is_for_muster(setting->name) ||
	    (!unit_parse(whose, &id) && !number_int(whose, 1, MAX_BRIGADES, &id.brigade)))
		return true;
	char column[] = "column-0";
	column[sizeof column - 2] = (char)('0' + id.brigade);
	if (id.brigade > rules->muster.brigades)
		return is_overlaid(&rules->book, setting, "brigades") ||
		       fail_at(error, setting->origin, whose.at,
		               "there are only %d brigades; add 'set brigades %d', or remove this",
		               rules->muster.brigades, id.brigade);
	return !id.number || column_has(muster_column(&rules->muster, id.brigade), id.number) ||
	       is_overlaid(&rules->book, setting, column) ||
	       is_overlaid(&rules->book, setting, "column") ||
	       fail_at(error, setting->origin, whose.at,
	               "there is no such unit; add it to 'set %s', or remove this", column);
}

static bool check_part_does_something(const Effects *part, Error *error)
{
	return part->reroll != REROLL_AT_CROSSING ||
	       fail_at(
			   error, part->row->origin, find_key(part->row->effects, "reroll"),
			   "an event is never at a crossing; write reroll=always, or give a condition with if=");
}

bool check_nothing_is_idle(const Umpire *umpire, Error *error)
{
	const Rules *rules = umpire->rules;
	for (int i = 0; i < rules->declaration_count; i++) {
		const Declaration *line = &rules->declarations[i];
		const char *key = idle_field(&line->record);
		if (key)
			return fail_at(error, line->origin, find_key(line->origin.text, key),
			               "%s= does nothing for this %s; remove it", key,
			               kind_name(line->record.kind));
	}
	for (size_t i = 0; i < rules->book.setting_count; i++)
		if (!check_troops_exist(rules, &rules->book.settings[i], error))
			return false;
	for (EventCursor at = {0}; next_event_part(rules, &at);)
		if (!check_part_does_something(at.part, error))
			return false;
	return true;
}
