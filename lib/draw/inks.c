#include "draw/inks.h"

const Inks *inks_of(Colour colour)
{
	static const Inks inks[COLOUR_SLOTS] = {
		[BLUE] = {"#17397f", "#fff", "#17397f"},      [RED] = {"#dc3a26", "#fff", "#a81f14"},
		[GREY] = {"#9aa0a8", "#1c1c1c", "#4c535e"},   [DARK_GREEN] = {"#17703a", "#fff", "#0f5a2c"},
		[KHAKI] = {"#c4ac5e", "#2e261c", "#6b5810"},  [BROWN] = {"#7a4420", "#fff", "#6e3612"},
		[BLACK] = {"#1c1c1c", "#fff", "#111"},        [PURPLE] = {"#7b2d96", "#fff", "#69217f"},
		[ORANGE] = {"#f58a1f", "#2e261c", "#a34a00"},
	};
	return &inks[colour];
}
