# Completion for vedette in bash. Each tool's options are read from its own --help.

_vedette() {
	local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
	local tools='roll odds bend ford bridge contact followup tactics muster order march fight keep
		combats event enemy advise note mapdraw sitrep report playout'
	local first=1 words=''
	case ${COMP_WORDS[1]} in -f | --file) first=3 ;; esac
	local tool=${COMP_WORDS[first]-}

	if ((COMP_CWORD == first)); then
		words="$tools play turn help path --file --help --version"
	elif ((COMP_CWORD > first)); then
		case $tool:$previous:$current in
		help:*) words="$tools play rules log house table dice speed" ;;
		turn:*:-*) words='--advised --with' ;;
		*:*:-*) words=$(_vedette_options "$tool") ;;
		*:--heading:*) words='east north south' ;;
		*:--side:*) words='attacker defender' ;;
		*:--color:*) words='always never auto' ;;
		fight:*) words='won held lost escaped' ;;
		order:*)
			words='all bridge ford north-ford south-ford east north south west hold march cautious
				normal next road skirmish attack-en-echelon stand-fast withdraw frontal-assault
				commit-reserve turn-flank refuse-flank at ahead lost regained rallied seized enemy'
			;;
		esac
	fi
	# shellcheck disable=SC2207 # the words hold no blanks, and bash 3 has no mapfile
	COMPREPLY=($(compgen -W "$words" -- "$current"))
}

_vedette_options() {
	"${COMP_WORDS[0]}" "$1" --help 2>/dev/null | sed -n 's/^ *\(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p'
}

complete -o default -F _vedette vedette
