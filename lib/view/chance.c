#include "view/chance.h"

void chance_add_percent(Buffer *out, double chance, bool certain)
{
	if (chance > 0 && chance < 0.00005)
		buffer_printf(out, "  %8s", "<0.01%");
	else if (chance >= 0.99995 && !certain)
		buffer_printf(out, "  %8s", ">99.99%");
	else
		buffer_printf(out, "  %7.2f%%", chance * 100);
}

void chance_add_decimal(Buffer *out, double chance)
{
	/* Most columns of a long distribution are one or the other, and printf is slow. */
	if (chance < 1e-305)
		buffer_puts(out, "\t0");
	else if (chance > 1 - 4e-13)
		buffer_puts(out, "\t1");
	else
		buffer_printf(out, "\t%.12g", chance);
}

size_t chance_bar_length(double chance, double greatest, size_t width)
{
	return greatest > 0 ? (size_t)(chance / greatest * (double)width + 0.500001) : 0;
}
