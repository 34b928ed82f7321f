/*
 * Colour is never the only signal. Our bars are solid and the enemy's are barred and toothed; our
 * guns point east and his west; our captions are upright and his italic. Only what librsvg and the
 * browsers draw alike is used.
 */
#include "view/svg/svg_style.h"

#define PAPER "#f7f0dc"
#define INK "#2e261c"
#define SEPIA "#7a5630"
#define BLUE "#17397f"
#define RED "#dc3a26"
#define WATER "#3f6f86"
#define OPEN "#f1ecce"

/* clang-format off */
static const char inks[] =
	"<style>\n"
	".paper{fill:" PAPER ";fill-rule:evenodd}\n"
	".wash{fill:#d5dab0}\n"
	".clearing{fill:" OPEN "}\n"
	".cut{stroke:" OPEN ";stroke-width:13;stroke-linecap:round}\n"
	".oak{marker-mid:url(#oak);marker-end:url(#oak)}\n"
	".ash{marker-mid:url(#ash);marker-end:url(#ash)}\n"
	".scrub{marker-mid:url(#scrub);marker-end:url(#scrub)}\n"
	".leaves{fill:#c0cb97;stroke:#66774a;stroke-width:1}\n"
	".shade{stroke:#55683d;stroke-width:1.5;stroke-linecap:round}\n"
	".field{fill:#efe5b8;stroke:#5f4a2a;stroke-width:1.2}\n"
	".posts{stroke:#5f4a2a;stroke-width:4.6;stroke-dasharray:1.6 9}\n"
	".furrows{stroke:#9a7c42;stroke-width:.9}\n"
	".crops{stroke:#77803f;stroke-width:2.4;stroke-dasharray:.1 5;stroke-linecap:round}\n"
	".foot{fill:#d9cf9f;fill-opacity:.85}\n"
	".contour{stroke:" SEPIA ";stroke-width:.7;stroke-opacity:.7}\n"
	".summit{fill:#ece6bd;stroke:" SEPIA ";stroke-width:.7}\n"
	".skirts{stroke:#5f4a2a;stroke-width:12;stroke-dasharray:.6 5 .8 6.2 .5 4.4}\n"
	".slopes{stroke:#5f4a2a;stroke-width:12;stroke-dasharray:1 3 1.3 3.4 .9 2.7}\n"
	".brow{stroke:#5f4a2a;stroke-width:10;stroke-dasharray:1.5 2.3 1.2 2.1}\n"
	".water{fill:#b7d4d9;stroke:#b7d4d9}\n"
	".water-guess{fill:#e7ebde}\n"
	".water-lines{stroke:" WATER ";stroke-width:.8;stroke-opacity:.75}\n"
	".bank{stroke:#2c5266;stroke-width:2.2}\n"
	".bank-guess{stroke:" WATER ";stroke-width:1.6;stroke-dasharray:9 7}\n"
	".verge{stroke:" INK ";stroke-width:16}\n"
	".road{stroke:#f7dc9f;stroke-width:11;stroke-linecap:round}\n"
	".trail{stroke:" INK ";stroke-width:3.6;stroke-dasharray:12 7}\n"
	".verge-guess{stroke:" SEPIA ";stroke-width:15;stroke-dasharray:7 7}\n"
	".road-guess{stroke:" PAPER ";stroke-width:11.5;stroke-linecap:round}\n"
	".trail-guess{stroke:" INK ";stroke-width:3.6;stroke-dasharray:.1 9;stroke-linecap:round}\n"
	".shallows{stroke:#eef0dc;stroke-width:22;stroke-opacity:.85}\n"
	".stones{stroke:" INK ";stroke-width:5.5;stroke-dasharray:.1 9.8;stroke-linecap:round}\n"
	".deck{stroke:#e3c281;stroke-width:20}\n"
	".planks{stroke:" INK ";stroke-width:20;stroke-dasharray:1.1 3.9}\n"
	".rails{stroke:" INK ";stroke-width:3.6;stroke-linecap:round}\n"
	".grid-edging{stroke:" PAPER ";stroke-width:5;stroke-opacity:.45}\n"
	".grid{stroke:#4a3a22;stroke-width:1.7;stroke-opacity:.75}\n"
	".hairline{stroke:" INK ";stroke-width:1.5}\n"
	".rule{stroke:" INK ";stroke-width:5;stroke-linejoin:miter}\n"
	".solid{fill:" INK "}\n"
	".halo{stroke:" PAPER ";stroke-width:7;stroke-linecap:round}\n"
	".ours,.theirs,.place{stroke:" PAPER ";stroke-width:9;paint-order:stroke}\n"
	".ours{fill:" BLUE ";font-weight:bold}\n"
	".theirs{fill:#a81f14;font-weight:bold;font-style:italic}\n"
	".place,.note{fill:" INK ";font-style:italic}\n"
	".crowds{fill:" BLUE "}\n"
	".title{fill:" INK ";font-weight:bold;letter-spacing:3px}\n"
	".index{fill:" INK "}\n"
	"</style>\n";

#define MARKER(id) "<marker id='" id "' markerUnits='userSpaceOnUse' overflow='visible'>"

static const char ground_symbols[] =
	"<g id='tree'><path class='leaves' d='M-7 4a4 4 0 0 1-1-7 4.5 4.5 0 0 1 6-4.5 4.5"
	" 4.5 0 0 1 8 2 4 4 0 0 1 2 7 4 4 0 0 1-6 5 5 5 0 0 1-9-2.5z'/>"
	"<path class='shade' d='M8 1.5a4 4 0 0 1-6 5 5 5 0 0 1-6 1M3.5 0q0 2.5-2.5 2.5'/></g>\n"
	MARKER("oak") "<use href='#tree' transform='scale(1.15)'/></marker>\n"
	MARKER("ash") "<use href='#tree' transform='rotate(24) scale(.9)'/></marker>\n"
	MARKER("scrub") "<use href='#tree' transform='rotate(-18) scale(.62)'/></marker>\n"
	"<g id='copse'><use href='#tree' transform='translate(-8 -3) scale(.7)'/>"
	"<use href='#tree' transform='translate(7 -6) scale(.6)'/>"
	"<use href='#tree' transform='translate(3 6) scale(.8)'/></g>\n"
	"<path id='snag' class='rails' d='M-9-11 9 11M9-11-9 11'/>\n"
	"<path id='piles' class='solid' d='M-17-12h6v6h-6zm14 0h6v6h-6zm14 0h6v6h-6zM-17 6h6v6h-6z"
	"m14 0h6v6h-6zm14 0h6v6h-6zM-13 1 8-5l1 3-21 6z'/>\n"
	"<g id='flames' stroke='" INK "' stroke-width='1.5'><path fill='#e2571e' d='M-14 8c-12-10-3-18"
	"-5-28 6 3 8 8 8 12 1-12 10-16 8-30 10 7 13 17 11 27 4-2 6-7 6-12 9 11 9 24 0 31z'/>"
	"<path fill='#fbd96a' d='M-6 8c-6-8 4-12 4-22 8 8 13 15 8 22z'/></g>\n";

#define OUTLINED " stroke='" INK "' stroke-width='1.5' "
#define BAR "d='M-25-8h50v16h-50z'"
#define HALOED_BAR "<path class='halo' " BAR "/>"
#define TEETH "d='M-25-8l5-7 5 7 5-7 5 7 5-7 5 7 5-7 5 7 5-7 5 7z'"
#define SASH "<path fill='#fff' d='M-23-6.5h44l-44 13z'/>"
#define BLADES "d='M-8 6Q5-4 15-18Q12-2-5 9zM8 6Q-5-4-15-18Q-12-2 5 9z'"
#define HILTS "d='M-14 14l8-7M-11 3l8 9M14 14l-8-7M11 3l-8 9'"

/* A field piece from the side, pointing east: its barrel and trail, and then its wheel. */
#define PIECE "d='M-10-9 20-14l1 6L-8 0a4 4 0 0 1-2-9zM-3 0l3 5-20 10-2-4z'"
#define GUN(body, wheel, spokes) \
	"<path class='halo' " PIECE "/><circle class='halo' cy='4' r='11'/>" \
	"<path fill='" body "'" OUTLINED PIECE "/><circle fill='" wheel "'" OUTLINED "cy='4' r='11'/>" \
	"<path stroke='" spokes "' stroke-width='1.6' d='M-8 4H8M-4-3l8 14M4-3l-8 14'/>"

static const char troop_symbols[] =
	"<g id='infantry'>" HALOED_BAR "<path fill='" BLUE "'" OUTLINED BAR "/></g>\n"
	"<g id='spent-infantry'>" HALOED_BAR "<path fill='#fff' stroke='" BLUE "' stroke-width='3' "
	"d='M-24-7h48v14h-48zl48 14m0-14-48 14'/></g>\n"
	"<g id='cavalry'><use href='#infantry'/>" SASH "</g>\n"
	"<g id='massed' fill='" BLUE "'><path class='halo' fill='" PAPER "' d='M-26-11h52v22h-52z'/>"
	"<path d='M-26-11h52v6h-52zm0 8h52v6h-52zm0 8h52v6h-52z'/></g>\n"
	"<g id='guns'>" GUN(BLUE, BLUE, "#fff") "</g>\n"
	"<g id='spent-guns'>" GUN("#fff", "#fff", BLUE) "</g>\n"
	"<g id='enemy'>" HALOED_BAR "<path fill='" RED "'" OUTLINED TEETH "/>"
	"<path fill='" RED "'" OUTLINED BAR "/></g>\n"
	"<g id='enemy-infantry'><use href='#enemy'/><path stroke='#fff' stroke-width='2.2' "
	"d='M-20 6.5l8-13M-9 6.5l8-13M2 6.5l8-13M13 6.5l8-13'/></g>\n"
	"<g id='enemy-cavalry'><use href='#enemy'/>" SASH "</g>\n"
	"<g id='enemy-guns' transform='scale(-1 1)'>" GUN(RED, RED, INK) "</g>\n"
	"<g id='sabres'><path class='halo' " BLADES "/><path class='halo' " HILTS "/>"
	"<path class='solid' " BLADES "/><path stroke='" INK "' stroke-width='2.6' " HILTS "/></g>\n"
	"<g id='flag'><path class='halo' d='M0 20v-40l24 2-7 8 7 8-24 1'/>"
	"<path fill='" BLUE "' d='M0-20l24 2-7 8 7 8-24 1z'/><path class='rails' d='M0 20v-41'/></g>\n"
	"<g id='compass'><circle class='hairline' r='33'/><circle class='hairline' r='28'/>"
	"<path class='hairline' fill='" PAPER "' d='M26-26 9 0l17 26L0 9l-26 17L-9 0l-17-26L0-9z'/>"
	"<path class='hairline' fill='" PAPER "' d='M0-76 9-9 52 0 9 9 0 58-9 9-52 0-9-9z'/>"
	"<path class='solid' d='M0 0v-76L9-9zh52L9 9zv58L-9 9zh-52L-9-9z'/></g>\n";
/* clang-format on */

void style_add(Buffer *out)
{
	buffer_printf(out, "%s<defs>\n%s%s</defs>\n", inks, ground_symbols, troop_symbols);
}
