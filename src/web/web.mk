# `make web` builds the page; docs/web.md is the manual. LUA_SOURCE may name Lua 5.4's src folder.
WEB := $(BUILD)/web
LUA_SOURCE ?= $(WEB)/lua
NODE_MODULES := src/web/node_modules/.package-lock.json
NEEDS += $(if $(filter web web-%,$(MAKECMDGOALS)),web) \
	$(if $(filter web-test web-bench,$(MAKECMDGOALS)),browser)

WEB_SOURCES := $(filter src/core/% src/lua/% src/game/% src/player/%,$(SOURCES)) \
	$(wildcard src/web/host/*.c) src/front/json.c src/front/study_json.c \
	$(patsubst %,src/posix/%.c,data_read files letters libraries package_read places program_read \
		save_file scores signals strays)
WEB_OBJECTS := $(WEB_SOURCES:%.c=$(WEB)/obj/%.o)
# All of Lua but its programs, and the libraries that reach the machine.
LUA_OBJECTS := $(patsubst %,$(WEB)/obj/l%.o,api auxlib baselib code corolib ctype debug do dump \
	func gc lex mathlib mem object opcodes parser state string strlib table tablib tm undump \
	utf8lib vm zio)
WEB_CFLAGS ?= -Os
# Lua stops at 200 nested C calls, which the 64 KB stack of Emscripten 3.1.27 and later can't hold.
# TOTAL_STACK is the name that every version knows.
WEB_LDFLAGS := -sMODULARIZE -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH \
	-sEXPORTED_FUNCTIONS=_serve -sEXPORTED_RUNTIME_METHODS=FS --no-entry \
	-sINCOMING_MODULE_JS_API=instantiateWasm,print -sTOTAL_STACK=5MB
PAGE_SOURCES := $(wildcard $(addprefix src/web/,*.mjs *.html *.txt */*.ts */*.tsx */*.css */*.svg))
WEB_SCRIPTS := $(SCRIPTS) $(wildcard mods/*.lua mods/*/*.lua mods/*/*/*.lua)

.PHONY: web web-test web-bench web-lint web-format

web: $(WEB)/index.html

$(WEB)/tools: src/packaging/deps.sh | $(AFTER_SETUP)
	@sh src/packaging/deps.sh check web
	@mkdir -p $(@D) && touch $@

$(WEB)/lua/lua.h: | $(WEB)/tools
	sh src/web/fetch-lua.sh $(@D)

$(NODE_MODULES): src/web/package-lock.json | $(WEB)/tools
	cd src/web && npm ci --ignore-scripts --no-audit --no-fund

$(LUA_OBJECTS): $(WEB)/obj/%.o: $(LUA_SOURCE)/lua.h | $(WEB)/tools
	@mkdir -p $(@D)
	emcc $(WEB_CFLAGS) -DLUA_COMPAT_5_3 -c $(LUA_SOURCE)/$*.c -o $@

$(WEB)/obj/%.o: %.c Makefile $(LUA_SOURCE)/lua.h | $(WEB)/tools
	@mkdir -p $(@D)
	emcc $(OWN_CFLAGS) -I$(LUA_SOURCE) $(WEB_CFLAGS) -MMD -MP -c $< -o $@

# Debian's emscripten finds its own JavaScript tools by NODE_PATH.
$(WEB)/typein.js: $(WEB_OBJECTS) $(LUA_OBJECTS)
	@echo Linking $@
	@NODE_PATH=/usr/share/nodejs emcc $(WEB_CFLAGS) $(WEB_LDFLAGS) $^ -o $@

$(WEB)/index.html: $(WEB)/typein.js $(NODE_MODULES) $(PAGE_SOURCES) $(WEB_SCRIPTS) LICENSE
	@echo Bundling $@
	@node src/web/build.mjs $(WEB) $(LUA_SOURCE) $(WEB_SCRIPTS)

web-test: $(WEB)/index.html $(BUILD)/typein
	@sh src/packaging/deps.sh check browser
	@TYPEIN_BUILD=$(BUILD) node tests/web/run.mjs $(ONLY)

web-bench: $(WEB)/index.html
	@sh src/packaging/deps.sh check browser
	@TYPEIN_BUILD=$(BUILD) node tests/web/bench.mjs

web-lint: $(NODE_MODULES)
	@sh tests/lint/lint.sh web-check

web-format: $(NODE_MODULES)
	@sh tests/lint/lint.sh web-format

-include $(WEB_OBJECTS:.o=.d)
