# `make web` builds the page; docs/web.md is the manual. LUA_SOURCE may name Lua 5.4's src folder.
WEB := $(BUILD)/web
LUA_SOURCE ?= $(WEB)/lua
NODE_MODULES := src/web/node_modules/.package-lock.json
NEEDS += $(if $(filter web web-%,$(MAKECMDGOALS)),web) \
	$(if $(filter web-test web-bench,$(MAKECMDGOALS)),browser) \
	$(if $(filter web-test,$(MAKECMDGOALS)),firefox)

WEB_SOURCES := $(filter src/core/% src/lua/% src/game/% src/player/%,$(SOURCES)) \
	$(wildcard src/web/host/*.c) src/front/json.c src/front/study_json.c \
	$(patsubst %,src/posix/%.c,data_read files letters libraries package_read places program_read \
		save_file scores signals strays)
WEB_HEADERS := $(wildcard $(addsuffix *.h,$(sort $(dir $(WEB_SOURCES)))))
# All of Lua but its programs, and the libraries that reach the machine.
LUA_PARTS := $(addprefix l,api auxlib baselib code corolib ctype debug do dump \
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

# Many files go to one call, since emcc takes three times as long to start as to compile one.
$(WEB)/liblua.a: $(LUA_SOURCE)/lua.h | $(WEB)/tools
	@mkdir -p $(WEB)/obj
	from=$$(cd $(LUA_SOURCE) && pwd) && cd $(WEB)/obj && \
		emcc $(WEB_CFLAGS) -DLUA_COMPAT_5_3 -c $(LUA_PARTS:%="$$from"/%.c)
	emar rcs $@ $(LUA_PARTS:%=$(WEB)/obj/%.o)

# Debian's emscripten finds its own JavaScript tools by NODE_PATH.
$(WEB)/typein.js: $(WEB_SOURCES) $(WEB)/liblua.a $(WEB_HEADERS) Makefile
	@echo Compiling $@
	@NODE_PATH=/usr/share/nodejs emcc $(OWN_CFLAGS) -I$(LUA_SOURCE) $(WEB_CFLAGS) $(WEB_LDFLAGS) \
		$(filter %.c %.a,$^) -o $@

$(WEB)/index.html: $(WEB)/typein.js $(NODE_MODULES) $(PAGE_SOURCES) $(WEB_SCRIPTS) LICENSE \
		docs/modding.md
	@echo Bundling $@
	@node src/web/build.mjs $(WEB) $(LUA_SOURCE) $(WEB_SCRIPTS)

web-test: $(WEB)/index.html $(BUILD)/typein
	@sh src/packaging/deps.sh check browser firefox
	@TYPEIN_BUILD=$(BUILD) node tests/web/run.mjs $(ONLY)

web-bench: $(WEB)/index.html
	@sh src/packaging/deps.sh check browser
	@TYPEIN_BUILD=$(BUILD) node tests/web/bench.mjs

web-lint: $(NODE_MODULES)
	@sh tests/lint/lint.sh web-check

web-format: $(NODE_MODULES)
	@sh tests/lint/lint.sh web-format
