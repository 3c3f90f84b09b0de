#!/bin/sh
# install.sh install PROGRAM | uninstall
# `make` calls this from the top of the source tree, with TYPEIN_PREFIX and TYPEIN_DESTDIR set.
# No path is built into the program: it looks for ../share/typein from wherever it is.
set -eu
umask 022
action=$1
program=${2:-}

# Not every shell expands the ~ of PREFIX=~/.local.
from_home() {
  case $1 in \~ | \~/*) printf '%s\n' "$HOME${1#?}" ;; *) printf '%s\n' "$1" ;; esac
}
root=$(from_home "${TYPEIN_DESTDIR:-}")$(from_home "$TYPEIN_PREFIX")

# each_file COMMAND runs COMMAND MODE PLACE SOURCE... for every file of an install.
each_file() {
  "$1" 755 bin/typein "$program"
  "$1" 644 share/man/man6/typein.6 src/packaging/typein.6
  "$1" 644 share/bash-completion/completions/typein \
    src/packaging/completion/words.sh src/packaging/completion/typein.bash
  "$1" 644 share/zsh/site-functions/_typein \
    src/packaging/completion/compdef src/packaging/completion/words.sh src/packaging/completion/zsh-body
  find scripts mods docs -type f ! -name '.*' ! -name '*~' |
    while read -r file; do
      case $file in
      docs/*) "$1" 644 "share/doc/typein/$file" "$file" ;;
      *) "$1" 644 "share/typein/$file" "$file" ;;
      esac
    done
  for file in README.md CHANGELOG.md LICENSE; do
    if [ -f $file ]; then "$1" 644 share/doc/typein/$file $file; fi
  done
}

# Written beside its place and renamed, so that a game in progress is not disturbed.
put() {
  mode=$1 place=$root/$2
  shift 2
  [ -d "${place%/*}" ] || mkdir -p "${place%/*}"
  cat "$@" >"$place.new"
  [ "$mode" = 644 ] || chmod "$mode" "$place.new"
  mv -f "$place.new" "$place"
}

# Typein's own folders go once they are empty. Those that others share, such as bin/, stay.
remove() {
  rm -f "$root/$2"
  folder=${2%/*}
  while case $folder in share/typein* | share/doc/typein*) ;; *) false ;; esac do
    rmdir "$root/$folder" 2>/dev/null || break
    folder=${folder%/*}
  done
}

if [ "$action" = uninstall ]; then
  if [ ! -e "$root/bin/typein" ] && [ ! -d "$root/share/typein" ]; then
    printf '%s\n' "typein is not installed in $root. Was it installed with another PREFIX?"
    exit
  fi
  each_file remove
  printf '%s\n' "Removed typein from $root."
elif mkdir -p "$root/bin" "$root/share/typein" &&
  [ -w "$root/bin" ] && [ -w "$root/share/typein" ]; then
  each_file put
  printf '%s\n' "Installed $root/bin/typein."
else
  printf '%s\n' "Can't write to $root." \
    'Use "sudo make install", or "make install PREFIX=~/.local".' >&2
  exit 1
fi
