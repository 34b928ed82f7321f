#include "table/chance.h"

#include <math.h>

#include "text/text.h"

void chance_add_percent(Buffer *out, double chance, bool certain)
{
	if (chance > 0 && chance < 0.00005)
		buffer_printf(out, "  %8s", "<0.01%");
	else if (chance >= 0.99995 && !certain)
		buffer_printf(out, "  %8s", ">99.99%");
	else
		buffer_printf(out, "  %7.2f%%", chance * 100);
}

/*
 * Writes what "%.12g" would for a chance under 0.0001, several times as fast. Scaling it is out by
 * less than a thousandth in the last digit, so this declines if the rounding is as close as that.
 */
static bool add_in_scientific_form(Buffer *out, double chance)
{
	enum { DIGITS = 12 };
	int exponent = (int)floor(log10(chance));
	double scaled = chance * 1e11 * pow(10, -exponent), rounded = floor(scaled + 0.5);
	if (fabs(scaled - rounded) > 0.499 || scaled < 1e11 || rounded >= 1e12)
		return false;
	char text[DIGITS + 1];
	uint64_t digits = (uint64_t)rounded;
	for (size_t i = DIGITS; i > 1; i--, digits /= 10)
		text[i] = (char)('0' + digits % 10);
	text[0] = (char)('0' + digits);
	text[1] = '.';
	size_t length = sizeof text;
	while (text[length - 1] == '0')
		length--;
	buffer_add(out, (Span){text, length == 2 ? 1 : length});
	buffer_puts(out, exponent > -10 ? "e-0" : "e-");
	number_add(out, -exponent);
	return true;
}

void chance_add_decimal(Buffer *out, double chance)
{
	/* A long distribution is nearly all tail, and printf would take longer than working it out. */
	buffer_putc(out, '\t');
	if (chance < 1e-305)
		buffer_putc(out, '0');
	else if (chance > 1 - 4e-13)
		buffer_putc(out, '1');
	else if (chance >= 0.0001 || !add_in_scientific_form(out, chance))
		buffer_printf(out, "%.12g", chance);
}

size_t chance_bar_length(double chance, double greatest, size_t width)
{
	return greatest > 0 ? (size_t)(chance / greatest * (double)width + 0.500001) : 0;
}
