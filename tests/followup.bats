#!/usr/bin/env bats
# The follow-up table: what else is there, and when it is rolled.

load helpers
load positions

# meet FIELD...: this enemy has just been met in C2.
meet() {
	begin
	woods B2 C2
	post off 1/1
	play order 1 hold
	turn 1
	sighted C2 "$@"
}

@test "every face of the follow-up table" {
	faces 'roll infantry cavalry guns flank withdraws again' followup <<-END
		1,3  1 3  - - left  -   -
		1,4  1 3  - - right -   -
		2    2 -  - - -     yes -
		3    3 10 - - -     -   yes
		4    4 -  2 - -     -   yes
		5    5 -  - - -     -   -
		6    6 -  - - -     -   -
	END
}

@test "it is due in the turn of contact, and only where there is an enemy" {
	meet infantry=5
	denied 1 'followup is still due in C2' march
	denied 1 'no enemy in B2' followup B2
	play followup -d 6
	added followup
	expect followup at=C2
}

@test "a force rolls once a turn at most" {
	meet infantry=5
	play followup -d 3
	play followup
	added ''
	denied 1 'this turn' followup C2
}

@test "only a 3 or a 4 rolls again next turn, even with none of ours there" {
	for die in 1 2 3 4 5 6; do
		meet infantry=5
		play followup -d "$die"
		play march
		play followup
		case $die in
		3 | 4) added followup ;;
		*) added '' ;;
		esac
	done
}

@test "a 5 copies the first contact, guns and cavalry too, and no later arrivals" {
	meet infantry=4 cavalry=1 guns=1
	play followup -d 3
	play march
	play followup -d 5
	expect followup infantry=4 cavalry=1 guns=1
}

@test "a 5 copies him as he was first met, before his losses" {
	meet infantry=5
	play followup -d 4
	add 'fight at=C2 enemy-lost=2'
	play march
	play followup -d 5
	expect followup infantry=5 cavalry=-
}

@test "a 2 removes the whole force, and there is no fight" {
	meet infantry=5
	play followup -d 3
	play march
	put 1/1 C2
	play followup -d 2
	play settle_turn
	added ''
	denied 1 'no enemy' tactics C2
}

@test "a repeat roll lapses when the enemy is gone" {
	meet infantry=5
	play followup -d 4
	add 'fight at=C2 enemy=broke'
	play march
	play followup
	added ''
}

@test "a repeat roll outlasts our withdrawal" {
	meet infantry=5
	put 1/1 B2 C2
	play followup -d 4
	play fight C2 lost
	play march
	play followup
	expect followup at=C2
}

@test "a force that owes a roll and is joined by newcomers still rolls once" {
	meet infantry=5
	play followup -d 4
	play march
	woods D2
	sighted D2 infantry=5 ambush=column where=C2
	play followup -d 5
	added followup
	expect followup at=C2 infantry=5
}
