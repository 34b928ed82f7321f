#!/bin/sh
# install.sh install|install-links|uninstall - the Makefile's targets of those names.
#
# Only vedette goes into bin, because names such as bridge belong to other programs.
set -eu

# zsh and sh leave the ~ of PREFIX=~/.local as it is.
# shellcheck disable=SC2088 # it is the character that is looked for
expand_home() {
	case $1 in
	'~' | '~/'*) printf '%s\n' "${HOME:?}${1#?}" ;;
	'~'*) echo "cannot tell where $1 is; give the whole path" >&2 && return 1 ;;
	*) printf '%s\n' "$1" ;;
	esac
}

stage=$(expand_home "$DESTDIR")
root=$stage$(expand_home "$PREFIX")
libexec=$root/libexec/vedette
examples=$root/share/doc/vedette/examples
bash_completion=$root/share/bash-completion/completions/vedette
zsh_completion=$root/share/zsh/site-functions/_vedette
tools=$(sh cmd/install/tools.sh)

# put MODE FILE DESTINATION. A running tool cannot be written over, but it can be unlinked.
put() {
	mkdir -p "$(dirname "$3")"
	rm -f "$3"
	cp "$2" "$3"
	chmod "$1" "$3"
}

page_path() {
	echo "$root/share/man/man${1##*.}/${1##*/}"
}

is_our_link() {
	[ -h "$root/bin/$1" ] && [ "$(readlink "$root/bin/$1")" = "../libexec/vedette/$1" ]
}

install_all() {
	put 755 "$BIN/vedette" "$root/bin/vedette"
	put 755 "$BIN/vedette" "$libexec/vedette"
	for tool in $tools; do
		put 755 "$BIN/$tool" "$libexec/$tool"
		"${STRIP:-:}" "$libexec/$tool" || echo "$tool is installed with its symbols"
	done
	for page in man/*.[567]; do
		put 644 "$page" "$(page_path "$page")"
	done
	for example in $(sh cmd/install/sources.sh '[a-z]+' examples); do
		case $example in *.sh) mode=755 ;; *) mode=644 ;; esac
		put "$mode" "$example" "$examples/${example#examples/}"
	done
	put 644 cmd/completion/vedette.bash "$bash_completion"
	put 644 cmd/completion/_vedette "$zsh_completion"
	echo "Installed under $root. Try: vedette play"
}

# Whether a program that is not ours has the name. The sbin folders are often on root's PATH alone.
is_taken() (
	[ ! -e "$root/bin/$1" ] && [ ! -h "$root/bin/$1" ] || return 0
	IFS=:
	set -f
	for folder in $PATH /sbin /usr/sbin /usr/local/sbin; do
		[ ! -x "$folder/$1" ] || [ -e "$folder/vedette-play" ] || return 0
	done
	return 1
)

install_links() {
	for tool in $tools; do
		if [ "$tool" != "${tool#vedette-}" ] || is_our_link "$tool"; then
			continue
		elif is_taken "$tool"; then
			echo "Skipped $tool, which is already a command; say: vedette $tool"
		else
			ln -s "../libexec/vedette/$tool" "$root/bin/$tool"
		fi
	done
}

uninstall_all() {
	for tool in $tools; do
		! is_our_link "$tool" || rm "$root/bin/$tool"
	done
	for page in man/*.[567]; do
		rm -f "$(page_path "$page")"
	done
	rm -f "$root/bin/vedette" "$bash_completion" "$zsh_completion"
	rm -rf "$libexec" "$root/share/doc/vedette"
}

umask 022
case $1 in
install) install_all ;;
install-links)
	install_all
	install_links
	;;
uninstall) uninstall_all ;;
esac
