#!/bin/sh
# systems.sh FILE... builds them into a program for other systems, whose headers and C libraries Zig
# carries. Nothing is run. FLAGS are the build's, and Lua's and readline's headers this machine's.
# Those two libraries are only stand-ins, so any other call that a system lacks fails to link.
set -u
borrowed=$BUILD/systems
rm -rf "$borrowed"
mkdir -p "$borrowed"
ln -s "$(pkg-config --variable=includedir readline)/readline" "$borrowed/readline"
echo '#define DEB_HOST_MULTIARCH ""' >"$borrowed/lua5.4-deb-multiarch.h"
export ZIG_GLOBAL_CACHE_DIR="$borrowed/cache" ZIG_LOCAL_CACHE_DIR="$borrowed/cache"

for library in $(sh src/packaging/deps.sh libs); do
  case $library in -llua* | -lreadline)
    nm -DP --defined-only "$(cc -print-file-name="lib${library#-l}.so")"
    ;;
  esac
done | sed -n 's/^\([a-z][A-Za-z0-9_]*\)[^ ]* [TDBR] .*/__attribute__((weak)) void \1(void) {}/p' \
  >"$borrowed/stand-ins.c"

passed=0
failed=0
for system in aarch64-macos x86_64-freebsd x86_64-linux-musl; do
  # The last four flags spare Zig from building its own libraries, and debug information.
  # shellcheck disable=SC2086 # a list of flags
  if zig cc -target "$system" $FLAGS -Werror -isystem "$borrowed" "$@" "$borrowed/stand-ins.c" \
    -lm -o "$borrowed/$system" -O0 -dynamic -rtlib=none -fno-sanitize=undefined -g0; then
    passed=$((passed + 1))
  else
    echo "FAIL: $system"
    failed=$((failed + 1))
  fi
done
echo "$passed passed, $failed failed"
[ "$failed" = 0 ]
