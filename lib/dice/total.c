#include "dice/total.h"

void total_add(Buffer *out, int64_t total)
{
	char digits[sizeof "-9223372036854775808"];
	size_t start = sizeof digits;
	uint64_t size = total < 0 ? 0 - (uint64_t)total : (uint64_t)total;
	do
		digits[--start] = (char)('0' + size % 10);
	while (size /= 10);
	if (total < 0)
		digits[--start] = '-';
	buffer_add(out, (Span){digits + start, sizeof digits - start});
}
