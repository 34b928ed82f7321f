/* For invariants.c: a rules file made up by dice, with house numbers and perhaps a scenario. */
#ifndef RANDOM_RULES_H
#define RANDOM_RULES_H

#include "dice/dice.h"
#include "text/text.h"

static int pick(Rng *rng, int least, int most)
{
	return least + (int)rng_below(rng, (uint64_t)most - (uint64_t)least + 1);
}

/* One of the alternatives that have '|' between them. */
static Span one_of(Rng *rng, Span choices)
{
	Span chosen = span_take_until(&choices, '|');
	for (int seen = 2; choices.length; seen++) {
		Span next = span_take_until(&choices, '|');
		chosen = pick(rng, 1, seen) == 1 ? next : chosen;
	}
	return chosen;
}

/*
 * Adds a pattern, in which <a|b> is one of its alternatives, and '@' is a square of the smallest
 * board that the patterns ask for.
 */
static void add_pattern(Rng *rng, Span pattern, Buffer *out)
{
	while (pattern.length) {
		char c = pattern.at[0];
		pattern = span_from(pattern, 1);
		if (c == '<') {
			add_pattern(rng, one_of(rng, span_take_until(&pattern, '>')), out);
		} else if (c == '@') {
			buffer_putc(out, (char)('A' + pick(rng, 0, 3)));
			buffer_putc(out, (char)('1' + pick(rng, 0, 3)));
		} else {
			buffer_putc(out, c);
		}
	}
}

static void add_lines(Rng *rng, const char *const *lines, size_t count, int percent, Buffer *out)
{
	for (size_t i = 0; i < count; i++) {
		if (pick(rng, 1, 100) > percent)
			continue;
		add_pattern(rng, span_of(lines[i]), out);
		buffer_putc(out, '\n');
	}
}

static void add_house_numbers(Rng *rng, Buffer *out)
{
	static const char *const lines[] = {
		"set turns <25|40|90|200>",
		"set stances <yes|yes|no>",
		"set time-road <1|2|5|9>",
		"set time-trail <1|2|5|9>",
		"set time-country <1|2|5|9>",
		"set time-<ford|bridge> <1|3>",
		"set time-unknown <1|2|5|9>",
		"set time-enemy <1|2|9>",
		"set guns-time-<road|trail|country> <1|3|9>",
		"set delay-<road|trail|country|ford> <1|4>",
		"set pass-<road|other> <1|3>",
		"set cautious-range <1|3>",
		"set <regiments-deployed|outflank-units|leader-units|storm-rounds> <1|3>",
		"set <enemy-rounds|crossing-rounds> <1|2|99>",
		"set <spent-at|enemy-breaks-at> <0|1/4|3/4|1>",
		"set <bombard-hits|bombard-risk|bypass-risk> <0|6>",
		"set <fire-loss|first-round-loss> <0|3|20>",
		"set strike-turn <0|1|5>",
		"set ask-at-forks no",
		"set general <1|2>",
		"set fog yes",
		"set <ride-way|ride-country> <1|2|4>",
	};
	add_lines(rng, lines, COUNT_OF(lines), pick(rng, 10, 60), out);
}

static void add_event_table(Rng *rng, int number, Buffer *out)
{
	static const char triggers[] =
		"<turn 1|as-soon-as if=alarm=1|turn 6 sooner=2|every 3 until=30|every 1 times=12|scouted times=6|"
		"scouted zone times=3|entered town times=4|entered zone|found town|reports 1|"
		"breaks times=3|lost|every 2 until=20 if=alarm=1>";
	static const char effects[] =
		"<set=delay-trail:2 for=3|set=time-road:4,pass-other:2|set=time-country:1 for=5|"
		"closes=A2 for=4|day=-2|day=+1|lost=2|lost=20|lost=1 of=guns|delay=3|feature=bog at=@|"
		"feature=wall|infantry=4 at=@|cavalry=2|guns=1 infantry=6 at=east-edge|brings=3|finds=town|"
		"cancels=e1|marker=scout at=@|marker=scout at=east-edge|marker=watch|marker=watch at=@|"
		"marker=watch arrives=3|marker=band at=@|marker=band at=east-edge arrives=2|"
		"marker=host at=A|marker=host at=@|add=alarm:1|lost=d3 of=2|regain=2 of=1|morale=veteran|order=2_hold_3|order=all_ford|order=host_ahead|secret=yes marker=band at=@>";
	buffer_printf(out, "set when-e%d ", number);
	add_pattern(rng, span_of(triggers), out);
	buffer_printf(out, "\ntable e%d d3\n", number);
	for (int row = 1; row <= 3; row++) {
		buffer_printf(out, "%d Something happens. {", row);
		add_pattern(rng, span_of(effects), out);
		if (!pick(rng, 0, 9))
			buffer_puts(out, " then=late");
		buffer_puts(out, "}\n");
	}
}

static void add_scenario(Rng *rng, Buffer *out)
{
	static const char *const always[] = {
		"set brigades <3|3|4>\nset start-3 later\nset when-late turn <2|9>",
		"table late d20\n1-19 They come. {brings=3}\n20 It is over. {verdict=draw}",
		"set type-own <foot|horse|guns|wagons> strength=<1|2-9> <worth=0|worth=3|road=3|country=1>",
		"set counter-alarm 0",
		"set feature-bog marsh <delay=2|off-road=3>\nset feature-wall works cover=<2|-1>",
		"set place-town <@|C:D find=3|B1:D4 find=99|@,@> <feature=wall|contact=higher>",
		"set place-zone <B:C|@:@> <contact=lower|contact=none|feature=bog>",
		"set marker-scout patrol <pace=2|sight=2|home=west|wander=west,north,south,east|pace=1>",
		"set marker-band raid strength=men <pace=2|sight=2|hunts=wagons> <wander=west|surprise=yes>",
		"set marker-host advance strength=men goal=<east-edge|town|south-edge,zone> pace=<1|3>",
		"table men d4\n1 None. {enemy=none}\n2 Few. {cavalry=2}\n3-4 Many. {infantry=9 guns=1}",
	};
	static const char *const sometimes[] = {
		"set column-1 <1:horse 2|bty 1 2|1 2:wagons 3:own bty|1:own 2:own 3>",
		"set column-2 <1:wagons 2:wagons|1|bty|1:own 2:horse>",
		"set start-1 <@|B|D>",
		"set start-2 <@|C>",
		"set when-dawn muster\ntable dawn\nDawn. {<day=-2|lost=2|marker=scout at=@|feature=bog at=@|add=alarm:1>}",
		"set goal-2 <town|zone|enemy|escort-1|@>",
		"set objective-a <hold|take> place=<town|zone> <by=15|draw=0|of=foot,horse>",
		"set objective-b destroy victory=<12|1/2> <by=20|draw=0>",
		"set objective-c preserve <of=1/1|victory=1/2 draw=1/4|victory=1/3 by=18>",
		"set objective-d exit edge=<east|east|south|north|west> <by=24|victory=1/2|draw=1/4>",
		"set objective-e deny <east-edge|town|south-edge> victory=<0|10> draw=20",
	};
	static const char *const boards[] = {
		"set board <5x4|6x5|8x4|9x7|12x9>\nset river no\nset marker-watch guard strength=men goal=<town|town,zone> <sight=2|pace=2>",
		"set board <5x4|6x5|8x4|9x7|12x9>\n"
		"set marker-watch guard strength=men goal=bridge<|,north-ford|,town> <stubborn=yes|wander=west>",
		"set board <7x4|9x5>\nset river E\nset crossings <auto|bridge=2 fords=4|bridge=1,3>\n"
		"set marker-watch guard strength=men goal=bridge<|,town>",
		"set board 7x4\nset river E\nset entries <A2,G4|G2,A2|A2,C1>\nset crossings bridge=2 fords=4\n"
		"set way-pike road A2,B2,B3,C3,D3,D2,E2,F2,G2\nset feature-lake marsh delay=never\n"
		"set place-pond F<1|3> feature=lake known=yes\nset marker-watch guard strength=men goal=bridge",
	};
	add_lines(rng, &boards[pick(rng, 0, COUNT_OF(boards) - 1)], 1, 100, out);
	add_lines(rng, always, COUNT_OF(always), 100, out);
	add_lines(rng, sometimes, COUNT_OF(sometimes), 40, out);
	for (int number = pick(rng, 1, 7); number; number--)
		add_event_table(rng, number, out);
}

static void random_rules(uint64_t seed, Buffer *out)
{
	Rng rng = rng_seeded(rng_scramble(seed));
	add_house_numbers(&rng, out);
	if (pick(&rng, 0, 3))
		add_scenario(&rng, out);
	else
		add_pattern(&rng, span_of("set board <5x4|6x5|8x4|9x7|12x9>\n"), out);
}

#endif
