/*
 * Colour is never the only signal. Our bars are solid and the enemy's are barred and toothed; our
 * guns point east and his west; our captions are upright and his italic. Only what librsvg and the
 * browsers draw alike is used.
 */
#include "draw/internal.h"

#define PAPER "#f7f0dc"
#define INK "#2e261c"
#define SEPIA "#7a5630"
#define GOLD "#c98a0b"
#define WATER "#3f6f86"
#define OPEN "#f1ecce"

/* clang-format off */
static const char style_sheet[] =
	"<style>\n"
	".paper{fill:" PAPER ";fill-rule:evenodd}\n"
	".wash{fill:#d5dab0}\n"
	".clearing{fill:" OPEN "}\n"
	".cut{stroke:" OPEN ";stroke-width:13;stroke-linecap:round}\n"
	".oak{marker:url(#oak)}\n"
	".ash{marker:url(#ash)}\n"
	".scrub{marker:url(#scrub)}\n"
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
	".blank{fill:#fff}\n"
	".bog{fill:#cfe0d6}\n"
	".meadow{fill:#e6e8bd}\n"
	".mined{fill:#eedbc4}\n"
	".prize{stroke:" GOLD ";stroke-width:10;stroke-linecap:square}\n"
	".prize-guess{stroke:" GOLD ";stroke-width:4;stroke-dasharray:4 12;stroke-linecap:round}\n"
	".step-edging{stroke:" PAPER ";stroke-width:12;stroke-opacity:.8;stroke-linecap:round}\n"
	".step{stroke-width:6}\n"
	".reach{stroke-width:4;stroke-dasharray:16 8}\n"
	".stale{fill:#6b6558}\n"
	".track{stroke-width:6;stroke-dasharray:.1 12;stroke-linecap:round}\n"
	".prize-name{fill:" INK ";font-weight:bold;stroke:#f6d675;stroke-width:11;paint-order:stroke}\n"
	".hint{fill:#8a6a2c;font-style:italic}\n"
	".ours,.stale,.theirs,.place,.hint{stroke:" PAPER ";stroke-width:9;paint-order:stroke}\n"
	".ours{font-weight:bold}\n"
	".theirs{font-weight:bold;font-style:italic}\n"
	".place,.note{fill:" INK ";font-style:italic}\n"
	".title{fill:" INK ";font-weight:bold;letter-spacing:3px}\n"
	".index{fill:" INK "}\n";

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

#define FINE " stroke='" INK "' stroke-width='1.3' "

static const char feature_symbols[] =
	"<g id='house'" FINE "><path fill='#fbf6e6' d='M-11-2h22v11h-22z'/>"
	"<path fill='#b5573a' d='M-13-1l5-9h16l5 9z'/>"
	"<path class='solid' d='M-2 3h4v6h-4zM4-14h2.5v4H4z'/></g>\n"
	"<g id='barn'" FINE "><path fill='#e3cda0' d='M-11-2-5-10l6 8h11V9h-23z'/>"
	"<path fill='#8c6b45' d='M-5-10H7l6 8H1z'/><path d='M1-2V9M-7 9V3h4v6'/></g>\n"
	"<g id='church'" FINE "><path fill='#fbf6e6' d='M-12-10h9v9h15V10h-24z'/>"
	"<path fill='#5d6670' d='M-13-10l5.5-14L-2-10zM-3-8H9l5 8H-3z'/>"
	"<path d='M-7.5-24v-6m-3 2.5h6M-7.5 4v6M2 3v4M7 3v4'/></g>\n"
	"<g id='reeds' stroke-linecap='round'><path stroke='#4c6a3c' stroke-width='1.7' "
	"d='M0 4V-9M-3 4-6-6M3 4 6-6M-6 4l-4-5M6 4l4-5'/>"
	"<path stroke='" WATER "' stroke-width='1.5' d='M-13 5h26M-6 9h13'/></g>\n"
	"<g id='pool'><ellipse rx='13' ry='6' fill='#a9ccd4'/>"
	"<path stroke='" WATER "' stroke-width='1.3' d='M-11-2H4M-4 2h16M-8 6H3'/></g>\n"
	"<g id='bush'><path fill='#8ba561' stroke='#4a6233' stroke-width='1.2' d='M-6 3a3.5 3.5 0 0 1"
	" 0-7 4 4 0 0 1 7-2 3.5 3.5 0 0 1 5 5 4 4 0 0 1-3 7 5 5 0 0 1-9-3z'/></g>\n"
	"<g id='mine'><path stroke='" INK "' stroke-width='1.8' d='M-7-7 7 7M7-7-7 7'/>"
	"<circle class='solid' r='5.5'/></g>\n"
	"<g id='warning'" FINE "><path fill='#c4301f' d='M0-13 13 10h-26z'/>"
	"<path stroke='#fff' stroke-width='3' d='M0-5v8m0 2v3'/></g>\n"
	"<g id='redan'><path stroke='" SEPIA "' stroke-width='13' stroke-dasharray='1.4 2.6' "
	"d='M-13-20v6L1 0l-14 14v6'/><path stroke='" INK "' stroke-width='4.5' "
	"d='M-7-20v5L8 0-7 15v5'/></g>\n"
	"<path id='exit' class='solid' d='M0-16 14 1H5v14H-5V1h-9z'/>\n";

#define OUTLINED " stroke='" INK "' stroke-width='1.5' "
#define BAR "d='M-25-8h50v16h-50z'"
#define HALOED_BAR "<path class='halo' " BAR "/>"
#define TEETH "d='M-25-8l5-7 5 7 5-7 5 7 5-7 5 7 5-7 5 7 5-7 5 7z'"
#define SASH(paint) "<path class='" paint "' d='M-23-6.5h44l-44 13z'/>"
#define BLADES "d='M-8 6Q5-4 15-18Q12-2-5 9zM8 6Q-5-4-15-18Q-12-2 5 9z'"
#define HILTS "d='M-14 14l8-7M-11 3l8 9M14 14l-8-7M11 3l-8 9'"

/* A field piece from the side, pointing east: its barrel and trail, and then its wheel. */
#define PIECE "d='M-10-9 20-14l1 6L-8 0a4 4 0 0 1-2-9zM-3 0l3 5-20 10-2-4z'"
#define GUN(body, detail) \
	"<path class='halo' " PIECE "/><circle class='halo' cy='4' r='11'/>" \
	"<path class='" body "'" OUTLINED PIECE "/><circle class='" body "'" OUTLINED "cy='4' r='11'/>" \
	"<path class='" detail "' stroke-width='1.6' d='M-8 4H8M-4-3l8 14M4-3l-8 14'/>"

#define TILT "d='M-20-2q-6-15 2-15 17 3 34 0 8 0 2 15z'"
#define BED "d='M-22-3h42l-2 10h-38z'"
#define WHEELS "d='M-19 9a7 7 0 1 0 0-.1zM5 9a7 7 0 1 0 0-.1z'"
#define WAGON(body) \
	"<path class='halo' " TILT "/><path class='halo' " BED "/><path class='halo' " WHEELS "/>" \
	"<path fill='#fff'" OUTLINED TILT "/><path class='" body "'" OUTLINED BED "/>" \
	"<path class='" body "'" OUTLINED WHEELS "/><path" OUTLINED "d='M-9-16v13M7-16v13M19 4l8 3'/>" \
	"<path fill='#fff' d='M-14.5 9a2.5 2.5 0 1 0 0-.1zM9.5 9a2.5 2.5 0 1 0 0-.1z'/>"

#define HULL "d='M-22 3l3-7h7l2-10H5l2 3h19v4H8v3h8l7 7z'"
#define TRACKS "d='M-18 3h36a6 6 0 0 1 0 12h-36a6 6 0 0 1 0-12z'"
#define TANK(body, detail) \
	"<path class='halo' " HULL "/><path class='halo' " TRACKS "/>" \
	"<path class='" body "'" OUTLINED HULL "/><path class='" body "'" OUTLINED TRACKS "/>" \
	"<path class='" detail "' stroke-width='5.5' stroke-linecap='round' " \
	"stroke-dasharray='.1 8.4' d='M-17 9h35'/>"

/* Drawn, not lettered, so that it is the same in any font. */
#define QUERY(paint) "<path class='" paint "' stroke-width='4.5' stroke-linecap='round' " \
	"d='M-7-6c0-10 14-10 14-1 0 6-7 5-7 11m0 8v.1'/>"
#define CLOUD "d='M-19 19a10 10 0 0 1-5-19 11 11 0 0 1 9-15 13 13 0 0 1 24-2 11 11 0 0 1 14 15" \
	" 11 11 0 0 1-3 21z'"
#define STAR "d='M0-27l6 12 13-4-4 13 12 6-12 6 4 13-13-4-6 12-6-12-13 4 4-13-12-6 12-6-4-13 13 4z'"

static const char enemy_symbols[] =
	"<g id='enemy'>" HALOED_BAR "<path class='their-body'" OUTLINED TEETH "/>"
	"<path class='their-body'" OUTLINED BAR "/></g>\n"
	"<g id='enemy-infantry'><use href='#enemy'/><path class='their-detail' stroke-width='2.2' "
	"d='M-20 6.5l8-13M-9 6.5l8-13M2 6.5l8-13M13 6.5l8-13'/></g>\n"
	"<g id='enemy-cavalry'><use href='#enemy'/>" SASH("their-sash") "</g>\n"
	"<g id='enemy-guns' transform='scale(-1 1)'>" GUN("their-body", "their-detail") "</g>\n"
	"<g id='enemy-weapons'><use href='#enemy'/><circle class='their-sash' r='5'/></g>\n"
	"<g id='last-seen'><circle class='their-line' fill='" PAPER "' stroke-width='2.5' "
	"stroke-dasharray='5 4' r='21'/>" QUERY("their-line") "</g>\n"
	"<g id='marker'><circle class='halo' r='21'/><circle class='their-body'" OUTLINED "r='21'/>"
	QUERY("their-detail") "</g>\n"
	"<g id='alerted'><path class='halo' " STAR "/><path class='their-body'" OUTLINED STAR "/>"
	"<path class='their-detail' stroke-width='5' stroke-linecap='round' d='M0-12V3m0 9v.1'/></g>\n"
	"<g id='dust'><path class='halo' " CLOUD "/><path class='their-line' fill='#ecdcb4' "
	"stroke-width='2.5' stroke-dasharray='5 3' " CLOUD "/>" QUERY("their-line") "</g>\n"
	"<path id='arrowhead' class='their-body'" OUTLINED "d='M0-20 14 8 0 2-14 8z'/>\n"
	"<circle id='origin' class='their-line' fill='" PAPER "' stroke-width='3' r='7'/>\n";

static const char troop_symbols[] =
	"<g id='infantry'>" HALOED_BAR "<path class='our-body'" OUTLINED BAR "/></g>\n"
	"<g id='spent-infantry'>" HALOED_BAR "<path fill='#fff' class='our-line' stroke-width='3' "
	"d='M-24-7h48v14h-48zl48 14m0-14-48 14'/></g>\n"
	"<g id='cavalry'><use href='#infantry'/>" SASH("our-sash") "</g>\n"
	"<g id='spent-cavalry'>" HALOED_BAR "<path fill='#fff' class='our-line' stroke-width='3' "
	"d='M-24-7h48v14h-48zm48 0-48 14'/></g>\n"
	"<g id='massed'><path class='halo' fill='" PAPER "' d='M-26-11h52v22h-52z'/>"
	"<path class='our-body our-line' d='M-26-11h52v5h-52zm0 8h52v5h-52zm0 8h52v5h-52z'/></g>\n"
	"<g id='guns'>" GUN("our-body", "our-detail") "</g>\n"
	"<g id='spent-guns'>" GUN("blank", "our-line") "</g>\n"
	"<g id='wagons'>" WAGON("our-body") "</g>\n"
	"<g id='spent-wagons'>" WAGON("blank") "</g>\n";

static const char other_symbols[] =
	"<g id='tank'>" TANK("our-body", "our-detail") "</g>\n"
	"<g id='spent-tank'>" TANK("blank", "our-line") "</g>\n"
	"<g id='general'><circle class='halo' r='21'/><circle class='our-body'" OUTLINED "r='21'/>"
	"<path class='our-sash' d='M0-16l4 11h11l-9 7 4 11-10-7-10 7 4-11-9-7h11z'/></g>\n"
	"<path id='courier' class='our-line' fill='#fff' stroke-width='3' "
	"d='M-17-11h34v22h-34zl17 13 17-13'/>\n"
	"<use id='scout' href='#cavalry'/>\n"
	"<g id='sabres'><path class='halo' " BLADES "/><path class='halo' " HILTS "/>"
	"<path class='solid' " BLADES "/><path stroke='" INK "' stroke-width='2.6' " HILTS "/></g>\n"
	"<g id='flag'><path class='halo' d='M0 20v-40l24 2-7 8 7 8-24 1'/>"
	"<path class='our-body our-line' d='M0-20l24 2-7 8 7 8-24 1z'/><path class='rails' d='M0 20v-41'/></g>\n"
	"<g id='compass'><circle class='hairline' r='33'/><circle class='hairline' r='28'/>"
	"<path class='hairline' fill='" PAPER "' d='M26-26 9 0l17 26L0 9l-26 17L-9 0l-17-26L0-9z'/>"
	"<path class='hairline' fill='" PAPER "' d='M0-76 9-9 52 0 9 9 0 58-9 9-52 0-9-9z'/>"
	"<path class='solid' d='M0 0v-76L9-9zh52L9 9zv58L-9 9zh-52L-9-9z'/></g>\n";
/* clang-format on */

const Inks inks[COLOUR_SLOTS] = {
	[BLUE] = {"#17397f", "#fff", "#17397f"},      [RED] = {"#dc3a26", "#fff", "#a81f14"},
	[GREY] = {"#9aa0a8", "#1c1c1c", "#4c535e"},   [DARK_GREEN] = {"#17703a", "#fff", "#0f5a2c"},
	[KHAKI] = {"#c4ac5e", "#2e261c", "#6b5810"},  [BROWN] = {"#7a4420", "#fff", "#6e3612"},
	[BLACK] = {"#1c1c1c", "#fff", "#111"},        [PURPLE] = {"#7b2d96", "#fff", "#69217f"},
	[ORANGE] = {"#f58a1f", "#2e261c", "#a34a00"},
};

/* `side` begins the names of its classes; `lettered` and `lined` are others that take its ink. */
static void add_side(const char *side, const char *lettered, const char *lined, Colour colour,
                     Buffer *out)
{
	const Inks *paint = &inks[colour];
	buffer_printf(out, ".%s-body{fill:%s}\n", side, paint->body);
	buffer_printf(out, ".%s-sash{fill:%s}\n", side, paint->marking);
	buffer_printf(out, ".%s-detail{stroke:%s}\n", side, paint->marking);
	buffer_printf(out, "%s{fill:%s}\n%s{stroke:%s}\n", lettered, paint->lettering, lined,
	              paint->lettering);
}

void style_add(const Titles *titles, Buffer *out)
{
	buffer_puts(out, style_sheet);
	add_side("our", ".ours,.crowds", ".our-line,.reach", titles->our_colour, out);
	add_side("their", ".theirs", ".their-line,.step,.track", titles->enemy_colour, out);
	buffer_printf(out, "</style>\n<defs>\n%s%s%s%s%s</defs>\n", ground_symbols, feature_symbols,
	              troop_symbols, enemy_symbols, other_symbols);
}
