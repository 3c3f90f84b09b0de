#!/bin/sh
# The formatters, the linters and the type checker. `make lint` and `make format` call this.
#   lint.sh check | format | types | web-check | web-format
# It ends on a line "N passed, N failed", which counts tools.
set -u
cd "$(dirname "$0")/../.." || exit 1
BUILD=${BUILD:-build}
passed=0
failed=0

files() {
  find src scripts mods tests -name node_modules -prune -o \
    -type f -name "$1" ! -path 'tests/saves/*/*' -print | sort
}

try() {
  name=$1
  shift
  if "$@"; then
    passed=$((passed + 1))
  else
    echo "FAILED: $name"
    failed=$((failed + 1))
  fi
}

# on PATTERN COMMAND...
on() {
  pattern=$1
  shift
  files "$pattern" | xargs "$@"
}

# The analyser gets a fifth of its usual budget for each function, to keep CI short.
tidy() {
  # shellcheck disable=SC2086 # a list of flags
  files '*.c' | xargs -P "$(getconf _NPROCESSORS_ONLN)" -I FILE \
    clang-tidy --quiet FILE -- $TIDY_FLAGS -Xclang -analyzer-config -Xclang max-nodes=40000 \
    >"$BUILD/tidy.log" 2>&1 && return
  grep -vE 'warnings? generated' "$BUILD/tidy.log"
  return 1
}

types() {
  lua-language-server --check . --checklevel Warning --logpath "$PWD/$BUILD/types" \
    --metapath "$PWD/$BUILD/types/meta" >"$BUILD/types.log" 2>&1 && return
  tr '\r' '\n' <"$BUILD/types.log" | grep -vE '^( *|[>=]+ .*|Initializing.*)$'
  return 1
}

prettier() {
  src/web/node_modules/.bin/prettier --config src/web/package.json --log-level warn "$@" \
    'src/web/**/*.{ts,tsx,js,mjs,css,html}' 'tests/web/*.mjs'
}

if [ "$1" = web-format ]; then
  try Prettier prettier --write
elif [ "$1" = web-check ]; then
  try Prettier prettier --check
  try tsc src/web/node_modules/.bin/tsc -p src/web
  try ESLint src/web/node_modules/.bin/eslint --config src/web/eslint.config.mjs src/web tests/web
elif [ "$1" = types ]; then
  try lua-language-server types
elif [ "$1" = format ]; then
  try clang-format on '*.[ch]' clang-format -i
  try StyLua on '*.lua' stylua
  try ruff on '*.py' ruff format --quiet
else
  try clang-format on '*.[ch]' clang-format --dry-run --Werror
  try StyLua on '*.lua' stylua --check
  try "ruff format" on '*.py' ruff format --check --quiet
  try "ruff check" on '*.py' ruff check --quiet
  try luacheck on '*.lua' luacheck --quiet --no-color
  try shellcheck on '*sh' shellcheck .ci/run
  try layers python3 tests/lint/layers.py "$BUILD"
  try "the names in docs/" python3 tests/lint/docs.py "$BUILD/typein" --check
  try lua-language-server types
  try clang-tidy tidy
fi
echo "$passed passed, $failed failed"
[ "$failed" = 0 ]
