#!/bin/sh
# What typein needs from the system, and where to get it.
#   deps.sh check GROUP...     name what is missing, and fail
#   deps.sh install GROUP...   install what is missing
#   deps.sh cflags | libs      print the compiler's flags for Lua and readline
# A GROUP is "build", "test", "deb", "web", "browser" or "firefox".
set -eu
PKG_CONFIG=${PKG_CONFIG:-pkg-config}

has() { command -v "$1" >/dev/null 2>&1; }
has_library() { "$PKG_CONFIG" --exists "$@" 2>/dev/null; }

# Homebrew keeps these two out of pkg-config's usual path.
if has brew; then
  for keg in readline lua@5.4; do
    PKG_CONFIG_PATH="${PKG_CONFIG_PATH:+$PKG_CONFIG_PATH:}$(brew --prefix)/opt/$keg/lib/pkgconfig"
  done
  export PKG_CONFIG_PATH
fi

# The N of 5.4.N, from the lua.h of that library, since Fedora's lua.pc says 5.4.0 for every one.
lua_release() {
  for folder in $("$PKG_CONFIG" --cflags-only-I "$1") \
    "$("$PKG_CONFIG" --variable=includedir "$1")" /usr/include; do
    header=${folder#-I}/lua.h
    if [ -f "$header" ]; then
      sed -n 's/^#define LUA_VERSION_RELEASE[[:space:]]*"\([0-9]*\)".*/\1/p' "$header"
      return
    fi
  done
}

# Debian says lua5.4, Arch lua54 or lua, Fedora and Homebrew lua, the BSDs lua-5.4.
# Before 5.4.2, a Lua function that calls another uses the C stack, and soon overflows it.
lua_name() {
  for name in lua5.4 lua54 lua-5.4 lua; do
    has_library "$name >= 5.4" "$name < 5.5" || continue
    release=$(lua_release "$name")
    if [ "${release:-0}" -ge 2 ]; then
      echo "$name"
      return
    fi
  done
  return 1
}

is_there() {
  case $1 in
  cc) compiler=${CC:-cc} && has "${compiler%% *}" ;;
  pkg-config) has "$PKG_CONFIG" ;;
  lua) lua_name >/dev/null ;;
  readline | cmocka) has_library "$1" ;;
  dpkg-dev) has dpkg-shlibdeps ;;
  chromium) has chromium-headless-shell || has chromium ;;
  firefox) has firefox-esr || has firefox ;;
  *) has "$1" ;;
  esac
}

# Each row: the group, the need, then its package for apt-get, dnf, pacman and brew.
table() {
  cat <<'END'
build cc         gcc,libc6-dev   gcc                gcc      gcc
build pkg-config pkg-config      pkgconf-pkg-config pkgconf  pkgconf
build lua        liblua5.4-dev   lua-devel          lua54    lua@5.4
build readline   libreadline-dev readline-devel     readline readline
test  cmocka     libcmocka-dev   libcmocka-devel    cmocka   cmocka
test  python3    python3         python3            python   python
test  tmux       tmux            tmux               tmux     tmux
deb   dpkg-dev   dpkg-dev        dpkg-dev           dpkg     dpkg
web   emcc       emscripten      emscripten         emscripten emscripten
web   npm        npm             nodejs-npm         npm      node
web   dpkg-dev   dpkg-dev        dpkg-dev           dpkg     dpkg
browser chromium chromium-headless-shell chromium chromium chromium
firefox firefox  firefox-esr     firefox            firefox  firefox
END
}

manager=
for candidate in apt-get dnf pacman brew; do
  if has $candidate; then
    manager=$candidate
    break
  fi
done

missing() {
  table | while read -r group need apt dnf pacman brew; do
    case " $* " in *" $group "*) ;; *) continue ;; esac
    is_there "$need" && continue
    case $manager in
    apt-get) echo "$apt" ;;
    dnf) echo "$dnf" ;;
    pacman) echo "$pacman" ;;
    brew) echo "$brew" ;;
    *) echo "$need" ;;
    esac
  done | tr ',\n' '  ' | sed 's/ $//'
}

as_root() {
  if [ "$(id -u)" != 0 ]; then
    if ! has sudo; then
      echo "There is no sudo here. As root, run: $*" >&2
      exit 1
    fi
    set -- sudo "$@"
  fi
  echo "+ $*"
  "$@"
}

install_packages() {
  case $manager in
  apt-get)
    if [ "$(id -u)" = 0 ] || has sudo; then
      as_root apt-get update || echo "Going on with the package lists that are there."
    fi
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"
    ;;
  dnf) as_root dnf install -y "$@" ;;
  pacman) as_root pacman -S --needed --noconfirm "$@" ;;
  brew) brew install "$@" ;;
  *)
    echo "No package manager that I know is here. Please install: $*" >&2
    exit 1
    ;;
  esac
}

action=$1
shift
case $action in
cflags)
  # Readline's own flags would lower the POSIX level that the Makefile asks for.
  "$PKG_CONFIG" --cflags-only-I "$(lua_name)" readline
  ;;
libs) echo "$("$PKG_CONFIG" --libs "$(lua_name)" readline) -lm" ;;
check)
  packages=$(missing "$@")
  if [ -n "$packages" ]; then
    echo "Missing: $packages" >&2
    case $packages in *lua*) echo "Lua must be 5.4.2 or a later 5.4." >&2 ;; esac
    echo "Install them, or let make do it: put \"setup\" first, as in \"make setup play\"." >&2
    exit 1
  fi
  ;;
install)
  # Without pkg-config no library can be seen, so it comes first and the rest is judged afresh.
  if ! is_there pkg-config; then
    echo "Installing pkg-config, to see what else is missing."
    install_packages "$(table | while read -r _ need apt dnf pacman _; do
      [ "$need" = pkg-config ] || continue
      case $manager in apt-get) echo "$apt" ;; dnf) echo "$dnf" ;; *) echo "$pacman" ;; esac
    done)"
  fi
  packages=$(missing "$@")
  if [ -z "$packages" ]; then
    echo "Everything that typein needs is installed."
  else
    echo "Installing what is missing: $packages"
    # shellcheck disable=SC2086 # a list of names
    install_packages $packages
  fi
  ;;
esac
