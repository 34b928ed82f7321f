# Completion for vedette in bash. The launcher says what may come next.

_vedette() {
	local IFS=$'\n'
	# shellcheck disable=SC2207 # bash 3 has no mapfile
	COMPREPLY=($(compgen -W "$("${COMP_WORDS[0]}" --complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)" \
		-- "${COMP_WORDS[COMP_CWORD]}"))
}

complete -o default -F _vedette vedette
