# Exact chances.

load helpers
load chances

@test "every sample distribution" {
	local dice wanted
	while IFS= read -r dice; do
		wanted=$(cases odds.tsv | awk -F '\t' -v dice="$dice" '$1 == dice { print $2 "=" $3 }')
		dice_are "$dice" "$wanted"
	done < <(cases odds.tsv | cut -f 1 | uniq)
}

@test "chances that can be worked out on paper" {
	dice_are 3d10 3=1/1000 4=3/1000 16=75/1000 30=1/1000
	dice_are 2d66 22=1/1296 23=2/1296 132=1/1296
	dice_are d666 111=1/216 666=1/216
	dice_are '2d{0,1000000000}' 0=1/4 1000000000=1/2 2000000000=1/4
	dice_are d6xd6 1=1/36 12=4/36 36=1/36
	dice_are '6/d{-1,2}' -6=1/2 3=1/2
	dice_are '(2d6):7+' 0=15/36 1=21/36
	dice_are '3d6kl1<=1' 0=125/216 1=91/216
	dice_are '2d1000000000000>250000000000' 0=1/16 2=9/16
	dice_are 2d66k 11=1/1296 66=71/1296
	dice_are d6e:5+ 0=2/3 1=10/36
	dice_are 'd6!' 7=1/36 13=1/216
	dice_are 0-d6e -7=1/36
	dice_are 3d6dl3 0=1
}

@test "the rarest totals keep their digits" {
	dice_are 300d10 300=1e-300 301=3e-298
	dice_are 100d20kh10 10=1/1.2676506002282294e130
	same "$(odds --tsv 1000d6 | awk '!/^#/ { n++; sum += $2 } END { printf "%d %.9f", n, sum }')" \
		'5001 1.000000000'
}

@test "long sums are answered, and are right far into their tails" {
	# By inclusion and exclusion, in whole numbers.
	dice_are 1000d100 18949=1.010072882926e-305 27963=1.175070684861e-145 \
		50500=4.369756504832e-4 82051=1.010072882926e-305
	dice_are 10000d20 83652=1.012481758491e-305 89751=8.039200010689e-157 105000=6.91843227299e-4
	dice_are 1000d6dl1 1640=1.269999599898e-305 3499=7.385804208881e-3 5358=1.268924068272e-305
}

@test "a small chance is written just as printf would write it" {
	odds --tsv 300d10 40d2 d100000 | awk -F '\t' '
		!/^#/ { for (i = 2; i <= 4; i++) if (sprintf("%.12g", $i) != $i "") { print; wrong = 1 } }
		END { exit wrong || NR < 100000 }'
}

@test "the chart gives mean, spread, and the chance of at least and at most" {
	local chart
	chart=$(odds 2d6)
	contains "$chart" 'mean 7, standard deviation 2.4152' '8    13.89%    41.67%    72.22%  #'
	contains "$(odds 1000d6)" 'mean 3500,' 'from 1000 to 6000' '--tsv lists them all'
}

@test "the tail cut from an explosion is what is missing" {
	# The chart stops where the tail is under one in a million: eight sixes, or 1 in 6^8.
	contains "$(odds d6e)" 'mean 4.2,' 'cut has a chance of 5.95e-07'
	contains "$(odds --tsv d6e | tail -n 1)" '# The dice can explode further'
}

@test "too much work is refused" {
	refused 1 'limit of 2000000 outcomes' odds d3000000000
	refused 1 'limit of 1000000000 steps' odds 5000d100kh2500
	refused 1 'limit of 1000000000 steps' odds d1000000xd1000000
	refused 1 'limit' odds 2d6 10000000d6
}

@test "a modifier moves a table's chances to its end rows" {
	printf '1-2 A\n3-5 B\n6 C {x=1}\n' >sky.txt
	matches "$(odds --tsv -t sky.txt --mod +2)" A=0 B=1/2 'C {x=1}=1/2'
	matches "$(odds --tsv -t sky.txt --mod -1)" A=1/2 B=1/2
	matches "$(odds --tsv -t "$CASES/tables/d66.txt" -m 6)" Woods=1/6 Field=1/3 Swamp=1/2
}

@test "a table's chart shows keys and effects" {
	printf 'table contact d4\n1,3 A {guns=1}\n2,4 {again}\n' >mine.txt
	contains "$(odds -r mine.txt -t contact)" 'contact: d4' '1,3 ' '50.00%' 'A {guns=1}' '{again}'
}
