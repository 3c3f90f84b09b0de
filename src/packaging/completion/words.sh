# shellcheck shell=sh
# What can be typed next. The installed completions of bash and zsh each start with a copy of this.
# Names come from mods, which anyone may have written: only plain ones are offered, and nothing
# that typein prints is ever expanded or evaluated.

_typein_flags() {
  playing='--save --json --pictures'
  case $1 in
  '') echo --mod --classic --seed --daily --name --bot --effort --save --pictures --version ;;
  play) echo --mod --classic --seed --daily --name --bot --effort "$playing" ;;
  list) echo --json ;;
  scores) echo --json --csv ;;
  help) echo --mod --classic --json ;;
  resume) echo --salvage --name --effort "$playing" ;;
  replay) echo --salvage --step --take-over "$playing" ;;
  check) echo --mod --classic --seed --games --bot --effort ;;
  sim) echo --mod --classic --seed --bot --effort --json --games --jobs --csv --vs --sweep ;;
  new) echo --translate ;;
  map) echo --mod --classic --seed --dot ;;
  esac
  echo --color --plain --help
}

# _typein_listed TYPE [GAME]
_typein_listed() {
  "$program" list --json 2>/dev/null </dev/null |
    grep -iF -e "${2:+\"game\":\"$2\"}" -e '"game":"*"' |
    sed -n 's/^{"type":"'"$1"'","name":"\([^" ]*\)".*/\1/p'
}

# What the game declares, with the mods typed so far. "$@" holds their --mod words.
_typein_declared() {
  [ -z "$game" ] || "$program" help "$game" "$@" --json 2>/dev/null </dev/null
}

# A line for each setting: NAME|VALUE|TYPE
_typein_settings() {
  _typein_declared "$@" | grep -oE '"name":"[^" |]*","shown":"[^"|]*","type":"[^"]*"' |
    cut -d '"' -f 4,8,12 | tr '"' '|'
}

# furs.NAME.low stands for furs.rabbit.low and the rest; the row for `furs` shows their names.
_typein_keys() {
  _typein_settings "$@" | awk -F '|' '
    { shown[$1] = $2 }
    !(at = index($1, ".NAME.")) { print $1 "="; next }
    {
      count = split(shown[substr($1, 1, at - 1)], names, ", ")
      for (i = 1; i <= count; i++) print substr($1, 1, at) names[i] substr($1, at + 5) "="
    }'
}

_typein_values() {
  _typein_settings "$@" | awk -F '|' -v key="${current%%=*}" '
    $1 != key { next }
    $3 ~ /true or false/ { print key "=true", key "=false" }
    sub(/.*one of /, "", $3) {
      count = split($3, choices, ", ")
      for (i = 1; i <= count; i++) if (choices[i] !~ / /) print key "=" choices[i]
    }'
}

_typein_after_flag() {
  case $flag in
  --mod) _typein_listed mod "${game##*/}" ;;
  --bot) _typein_declared "$@" | sed -n 's/^{"bots":\[\([^]]*\)\].*/\1/p' | tr '",' '  ' ;;
  --color | --pictures) echo auto always never ;;
  --sweep | --vs) _typein_keys "$@" ;;
  esac
  case $flag:$current in --save:* | --csv:* | --mod:*[./]* | --bot:*[./]*) echo /files ;; esac
}

_typein_argument() {
  case $action:$game:$current in
  resume::* | replay::* | check:*) echo /files ;;
  scores:?*:*) echo /files ;;
  resume:* | replay:* | list:* | new:?*:*) ;;
  new::*) echo game && _typein_listed game ;;
  *::*[./]*) echo /files ;;
  ::*) echo "$actions" && _typein_listed game ;;
  *::*) _typein_listed game ;;
  *:*:*=*) _typein_values "$@" ;;
  *) _typein_keys "$@" ;;
  esac
}

_typein_from_home() {
  case $1 in \~/*) printf '%s\n' "$HOME${1#?}" ;; *) printf '%s\n' "$1" ;; esac
}

# _typein_words PROGRAM CURRENT WORD... prints what may stand in place of CURRENT, one a line,
# after the WORDs. The line "/files" stands for the names of files. Call it in a subshell.
_typein_words() {
  actions='play list help resume replay scores new check sim map'
  program=$(_typein_from_home "$1") current=$2 action='' game='' flag=''
  shift 2
  for word in "$@"; do
    shift
    case $flag:$word in
    --mod:*) set -- "$@" --mod "$(_typein_from_home "$word")" && flag= ;;
    :--mod=*) set -- "$@" "$word" ;;
    --*:*) flag= ;;
    :--mod | :--seed | :--save | :--bot | :--color | :--pictures | :--take-over) flag=$word ;;
    :--name | :--effort | :--games | :--jobs | :--csv | :--vs | :--sweep) flag=$word ;;
    :-* | :*=*) ;;
    *)
      case "$action: $actions " in
      :*" $word "*) action=$word ;;
      *) action=${action:-play} game=${game:-$(_typein_from_home "$word")} ;;
      esac
      ;;
    esac
  done
  case $flag:$current in
  :-*) _typein_flags "$action" ;;
  :*) _typein_argument "$@" ;;
  *) _typein_after_flag "$@" ;;
  esac | tr ' ' '\n' | LC_ALL=C grep -E '^(/files|[A-Za-z0-9_.=-]+)$'
}

