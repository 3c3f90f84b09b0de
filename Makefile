# `make` builds build/typein. `make setup play` and `make setup test` also install what is missing.
VERSION := 1.0.0
BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
PYTHON ?= python3

SOURCES := $(sort $(filter-out src/script/tool/%,$(wildcard src/*/*.c src/*/*/*.c)))
SCRIPTS := $(sort $(filter-out scripts/types/%,$(wildcard scripts/*/*.lua scripts/*/*/*.lua)))
OBJECTS := $(SOURCES:%.c=$(BUILD)/obj/%.o)
UNIT_TESTS := $(patsubst tests/unit/%.c,$(BUILD)/tests/%,$(wildcard tests/unit/test_*.c))

# The shell finds the libraries when a recipe runs, since `setup` may only just have installed them.
LIBRARY_CFLAGS = $$(cat $(BUILD)/cflags)
LIBRARY_LIBS = $$(cat $(BUILD)/libs)
LANGUAGE := -std=c11 -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE -Isrc
OWN_CFLAGS := $(LANGUAGE) -Wall -Wextra -Wpedantic -DTYPEIN_VERSION='"$(VERSION)"'
COMPILE = $(CC) $(OWN_CFLAGS) $(LIBRARY_CFLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer

# With `setup` among the goals, everything else waits for it, under -j too.
AFTER_SETUP := $(filter setup,$(MAKECMDGOALS))
NEEDS := $(if $(filter test sanitize coverage bench,$(MAKECMDGOALS)),build test,build)
export CC PKG_CONFIG

.PHONY: all setup play test sanitize transcripts coverage docs lint format clean test-tools
.DELETE_ON_ERROR:

all: $(BUILD)/typein

setup:
	@sh tools/deps.sh install $(NEEDS)

play: $(BUILD)/typein
	@$(BUILD)/typein

$(BUILD)/cflags: tools/deps.sh | $(AFTER_SETUP)
	@sh tools/deps.sh check build
	@mkdir -p $(@D)
	@sh tools/deps.sh libs >$(BUILD)/libs
	@sh tools/deps.sh cflags >$@

$(BUILD)/obj/%.o: %.c Makefile $(BUILD)/cflags
	@mkdir -p $(@D)
	$(COMPILE) -c $< -o $@

$(BUILD)/precompile: $(BUILD)/obj/src/script/tool/precompile.o $(BUILD)/obj/src/script/source.o \
		$(filter $(BUILD)/obj/src/core/%,$(OBJECTS))
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARY_LIBS) $(LDLIBS) -o $@

# It only makes starting quicker. To cross-compile, leave it out with PRECOMPILED=
PRECOMPILED ?= $(BUILD)/precompiled.o
$(BUILD)/precompiled.o: $(BUILD)/precompile $(SCRIPTS)
	@$< $(SCRIPTS) >$(@:.o=.c)
	$(COMPILE) -c $(@:.o=.c) -o $@

$(BUILD)/typein: $(BUILD)/obj/src/main.o $(OBJECTS) $(PRECOMPILED)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARY_LIBS) $(LDLIBS) -o $@

test-tools: | $(AFTER_SETUP)
	@sh tools/deps.sh check test

$(BUILD)/tests/%: tests/unit/%.c $(OBJECTS) | test-tools
	@mkdir -p $(@D)
	$(COMPILE) $$($(PKG_CONFIG) --cflags cmocka) $(LDFLAGS) $< $(OBJECTS) $(LIBRARY_LIBS) \
		$$($(PKG_CONFIG) --libs cmocka) -o $@

test: $(BUILD)/typein $(UNIT_TESTS) | test-tools
	$(PYTHON) tests/run.py $(BUILD) $(ONLY)

sanitize: | $(AFTER_SETUP)
	$(MAKE) test BUILD=build/sanitize CFLAGS='-O1 -g $(SANITIZERS)'

transcripts: $(BUILD)/typein
	$(PYTHON) tests/transcripts/refresh.py $(BUILD) $(ONLY)

# The counters are written at exit, so a worker, which never gets there, adds none.
coverage: | $(AFTER_SETUP)
	rm -rf build/coverage
	$(MAKE) test BUILD=build/coverage CFLAGS='-O1 -g --coverage'
	gcovr build/coverage --filter src/ --fail-under-line 90 --print-summary

docs: $(BUILD)/typein
	$(PYTHON) tools/docs.py $(BUILD)/typein

lint: $(BUILD)/typein
	@BUILD=$(BUILD) TIDY_FLAGS="$(LANGUAGE) -DTYPEIN_VERSION=\"0\" $(LIBRARY_CFLAGS)" sh tools/lint.sh check

format:
	@sh tools/lint.sh format

clean:
	rm -rf build

include $(sort $(wildcard packaging/*.mk tests/*/*.mk))
-include $(OBJECTS:.o=.d) $(BUILD)/obj/src/main.d $(UNIT_TESTS:=.d)
