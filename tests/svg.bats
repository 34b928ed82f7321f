#!/usr/bin/env bats
# The SVG map. An inch is 20 units and a square 240, so the middle of B2 is at 360, 360.

load helpers

# draw RECORD...: the map of a game, on $BOARD, that has one small brigade and these records.
draw() {
	printf '%s\n' "game format=1 rules=1 seed=1 board=${BOARD:-8x4} turns=36" \
		'brigade n=1 entry=A1 goal=bridge' 'unit id=1/1 companies=8 morale=green' \
		'unit id=1/bty guns=4 morale=green' "$@" >game.log
	mapdraw --svg game.log >map.svg
}

# points CLASS: each point that the board's paths of this class pass through, as "x y".
points() {
	sed -n "s/^<path class='$1' d='\(m[^']*\)'.*/\1/p" map.svg |
		sed 's/[a-z]/ & /g; s/-/ -/g' | awk '{
		x = y = 0
		for (i = 1; i <= NF; i += 2) {
			if ($i ~ /[a-z]/) command = $(i++)
			if (command == "c") i += 4
			print x += $i, y += $(i + 1)
		}
	}'
}

# quarter CLASS: where in B2 those points lie, on average.
quarter() {
	points "$1" | awk '{ x += $1; y += $2 }
		END { print (y / NR < 360 ? "north" : "south") "-" (x / NR < 360 ? "west" : "east") }'
}

# labels CLASS
labels() {
	sed -n "s/.*<text class='$1'[^>]*>\(.*\)<\/text>$/\1/p" map.svg | paste -s -d '|' -
}

# stamped SYMBOL: the x of each on the board or in its wings.
stamped() {
	sed -n "s/.*<use href='#$1' transform='translate(\([-0-9]*\) .*/\1/p" map.svg
}

@test "only ground that has been rolled is drawn" {
	draw
	same "$(points wash)$(points oak)$(points road)$(points water)$(labels place)" ''
	draw 'bend at=B2 way=road heading=east exits=east'
	# A tree may stray over the edge by less than half an inch.
	same "$(points oak | awk '$1 < 230 || $1 > 490 || $2 < 230 || $2 > 490')" ''
	[ "$(points oak | wc -l)" -gt 10 ]
}

@test "fields and hills lie on their side, seen along the new heading" {
	local heading exits hand expected
	while read -r heading exits hand expected; do
		draw "bend at=B2 way=road heading=$heading exits=$exits hill=$hand"
		contains "$(quarter summit)" "$expected"
		[ "$hand" != fork ] || continue
		draw "bend at=B2 way=trail heading=$heading exits=$exits field=$hand"
		contains "$(quarter field)" "$expected"
	done <<-EOF
		east north left west
		east north right east
		east south left east
		east south right west
		north east left north
		north east right south
		east east,south fork south-east
		east east,north fork north-east
	EOF
}

@test "ways meet at the edge of a square, and lead on into the unknown" {
	draw 'bend at=B2 way=road heading=east exits=south' \
		'bend at=B3 way=road heading=south exits=east'
	same "$(points road | awk '$2 == 480' | uniq -c | awk '{ print $1 }')" 2
	contains "$(points road-guess)" "$(points road | awk '$1 == 480')"
}

@test "a trail picked up crosses no edge to begin, nor a dead end to finish" {
	draw 'bend at=B2 way=trail heading=east exits=none field=end picked-up=yes'
	same "$(points trail | awk '$1 > 240 && $1 < 480 { n++ } END { print n, NR }')" '2 2'
}

@test "a trail that joins ends on the road" {
	draw 'bend at=B2 way=road heading=east exits=east' 'meet at=B2 heading=south result=joins'
	contains "$(points road)" "$(points trail | tail -n 1)"
}

@test "ground does not shift when more is found" {
	local first='bend at=B2 way=road heading=east exits=east hill=left field=right' before
	draw "$first"
	before=$(points road && points summit && points field && points oak)
	draw "$first" 'turn n=1 time=06:00' 'bend at=C2 way=road heading=east exits=north hill=right'
	(points road && points summit && points field && points oak) >after
	same "$(grep -vxFf after <<<"$before")" ''
}

@test "the banks lie at the rolled offset and width" {
	draw 'ford at=H1 offset=6 width=2' 'bridge at=H2 state=standing offset=3 width=4'
	# Column H begins at 7 * 240 = 1680.
	points bank | awk '$2 == 120 || $2 == 360 { print ($1 - 1680) / 20 }' >inches
	same "$(paste -s -d ' ' inches)" '6 8 3 7'
}

@test "crossings say what is the matter with them" {
	local afire='bridge at=H2 state=burning offset=2 width=3'
	draw 'ford at=H1 offset=3 width=4 barred=guns' "$afire" 'bridge at=H3 state=absent'
	same "$(labels place)" 'Ford|no guns|Bridge|afire'
	[ -n "$(stamped flames)" ]
	draw "$afire" 'fire at=H2 state=burnt'
	same "$(labels place) $(stamped flames)" 'Bridge|burnt '
	draw "$afire" 'fire at=H2 state=standing'
	same "$(labels place)" Bridge
}

@test "troops stand on their own bank, and each arm has its sign" {
	draw 'move unit=1/1 to=H2' 'move unit=1/bty to=H2e' 'loss unit=1/1 lost=4 spent=yes' \
		'bridge at=H2 state=standing offset=3 width=3' 'contact at=H2 infantry=5 cavalry=2 guns=1'
	same "$(labels ours) $(labels theirs)" '1/1|1/bty 5 cos.|1 gun|2 cav.'
	[ "$(stamped spent-infantry)" -lt $((1680 + 3 * 20)) ]
	for symbol in guns enemy-infantry enemy-cavalry enemy-guns; do
		[ "$(stamped "$symbol")" -gt $((1680 + 6 * 20)) ]
	done
}

@test "units wait west of the board and form east of it" {
	draw 'move unit=1/1 to=formed'
	[ "$(stamped guns)" -lt 0 ]
	[ "$(stamped infantry)" -gt $((8 * 240)) ]
	contains "$(labels note)" Waiting Formed
}

@test "a crowd is summed up, and nobody is left out" {
	for size in '3 4' '9 9'; do
		awk -v brigades="${size% *}" -v regiments="${size#* }" \
			-f "$ROOT/tests/browser/crowd.awk" >game.log
		for turn in 0 1 2 3 4 5; do
			mapdraw --svg --turn "$turn" game.log >map.svg
			same "$(tr ';' '\n' <map.svg | grep -cE '(Regiment|Battery) ')" \
				$((${size% *} * (${size#* } + 1)))
		done
		same "$(stamped enemy-cavalry | wc -l | tr -d ' ')" 4
	done
}

@test "units that share a counter are listed under the board" {
	draw 'move unit=1/1 to=B2'
	same "$(labels crowds)" ''
	awk -v brigades=2 -v regiments=3 -f "$ROOT/tests/browser/crowd.awk" >game.log
	mapdraw --svg --turn 1 game.log >map.svg
	contains "$(labels crowds | tr '|' ' ')" 'A2: 1/1, 1/2, 1/3, 1/bty, 2/1, 2/2, 2/3, 2/bty.'
}

@test "a long name for a side is cut, and the noun is not" {
	draw 'rule set enemy-side The Grand Army of Somewhere Far Away' \
		'contact at=B2 infantry=1 cavalry=1 guns=1'
	contains "$(labels note)" '… infantry|' '… cavalry|' '… guns|'
}

@test "fields make room for each other and for a later road" {
	draw 'bend at=B2 way=trail heading=east exits=none field=end' \
		'bend at=B2 way=road heading=north exits=east field=both'
	# Each fence is five points. Print the road's points and the other fences' that lie within one.
	same "$({ points field && points road; } | awk '
		{ x[NR] = $1; y[NR] = $2 }
		END {
			for (f = 1; f <= 15; f += 5)
				for (i = 1; i <= NR; i++)
					if ((i < f || i > f + 4) && x[i] > x[f + 1] && x[i] < x[f + 3] &&
					    y[i] > y[f + 1] && y[i] < y[f + 3]) print x[i], y[i]
			print NR
		}')" 18
}

@test "counters keep to a bank that is only two inches wide" {
	draw 'move unit=1/1 to=H2' 'move unit=1/bty to=H2' 'bridge at=H2 state=standing offset=2 width=3'
	# The water begins at 1680 + 2 * 20. An upright bar reaches 8 to each side, and a gun 21.
	[ "$(stamped infantry)" -le $((1720 - 8)) ]
	contains "$(grep "href='#infantry' transform" map.svg)" rotate
	[ "$(stamped guns)" -le $((1720 - 21)) ]
}

@test "a walk shows its scout" {
	echo 'bend way=road heading=east exits=east' | mapdraw --svg >map.svg
	same "$(labels ours)" Scout
	contains "$(labels note)" 'A walk to A2, in 1 step'
}

@test "a player's words stay text" {
	draw 'rule set title <b>&"x"' 'rule set our-side <i>' \
		'unit id=1/2 companies=1 morale=green name=<u>'
	contains "$(cat map.svg)" '<title>&lt;b&gt;&amp;&quot;x&quot;</title>' \
		'&lt;i&gt; regiment' '&lt;u&gt;'
	lacks "$(cat map.svg)" '<b>' '<B>' '<i>' '<u>'
}

@test "impossible measures leave the river in its column" {
	for measures in 'offset=99 width=99' 'offset=0 width=0'; do
		BOARD=3x9 draw "ford at=C1 $measures clear=99 near=ridge far=field track=splits"
		[ -n "$(points bank)" ]
		same "$(points bank | awk '$1 < 480 || $1 > 720')" ''
	done
}

@test "librsvg reads the map, whatever is in its title" {
	command -v rsvg-convert >/dev/null || skip 'no rsvg-convert'
	BOARD=24x9 draw "rule set title $(printf ']]> \357\277\277')" 'ford at=X1 offset=3 width=3'
	rsvg-convert --width 200 map.svg >map.png
	[ -s map.png ]
}
