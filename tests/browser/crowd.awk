# A log in which every unit waits, stands in each of several squares with the enemy, and forms.
function each_unit(format, place,    b, r) {
	for (b = 1; b <= brigades; b++)
		for (r = 1; r <= regiments + 1; r++)
			printf format "\n", b "/" (r > regiments ? "bty" : r), \
				(place ? place : r > regiments ? "guns=6" : "companies=10")
}

function gather(place) {
	printf "turn n=%d time=06:00\n", ++turn
	each_unit("move unit=%s to=%s", place)
}

BEGIN {
	enemy = "infantry=999 cavalry=999 guns=999"
	print "game format=1 rules=1 seed=1 board=3x4 turns=36"
	for (b = 1; b <= brigades; b++)
		print "brigade n=" b " entry=A2 goal=bridge"
	each_unit("unit id=%s %s morale=green")

	gather("A2")
	print "bend at=A2 way=road heading=east exits=east,south hill=fork"
	print "seize at=A2\ncontact at=A2 " enemy
	gather("C2")
	print "bridge at=C2 state=burning offset=2 width=3 clear=3\ncontact at=C2 " enemy
	gather("C1e")
	print "ford at=C1 offset=6 width=3 barred=guns\ncontact at=C1 " enemy
	gather("C4")
	print "ford at=C4 offset=3 width=4\ncontact at=C4 ambush=column " enemy
	gather("formed")
}
