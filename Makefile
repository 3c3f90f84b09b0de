# `make` builds build/typein. `make setup play` and `make setup test` also install what is missing.
VERSION := 2.0.0
BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
PYTHON ?= python3

SOURCES := $(sort $(filter-out src/lua/tool/% src/web/%,$(wildcard src/*/*.c src/*/*/*.c)))
SCRIPTS := $(sort $(filter-out scripts/types/%,$(wildcard scripts/*/*.lua scripts/*/*/*.lua)))
OBJECTS := $(SOURCES:%.c=$(BUILD)/obj/%.o)
objects_in = $(filter $(addprefix $(BUILD)/obj/src/,$(1)),$(OBJECTS))
LIBTYPEIN := $(BUILD)/libtypein.a
UNIT_TESTS := $(patsubst tests/unit/%.c,$(BUILD)/tests/%,$(wildcard tests/unit/test_*.c))

# The shell finds the libraries when a recipe runs, since `setup` may only just have installed them.
LIBRARY_CFLAGS = $$(cat $(BUILD)/cflags)
LIBRARY_LIBS = $$(cat $(BUILD)/libs)
# The BSDs and macOS declare all that they have unless a standard is named; Linux must be asked.
LANGUAGE := -std=c11 -D_GNU_SOURCE -Isrc
OWN_CFLAGS := $(LANGUAGE) -Wall -Wextra -Wpedantic -DTYPEIN_VERSION='"$(VERSION)"'
COMPILE = $(CC) $(OWN_CFLAGS) $(LIBRARY_CFLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer

# With `setup` among the goals, everything else waits for it, under -j too.
AFTER_SETUP := $(filter setup,$(MAKECMDGOALS))
NEEDS := $(if $(filter test sanitize coverage bench,$(MAKECMDGOALS)),build test,build)
export CC PKG_CONFIG

.PHONY: all setup play test sanitize transcripts coverage docs lint systems format clean test-tools
.DELETE_ON_ERROR:

all: $(BUILD)/typein

setup:
	@sh src/packaging/deps.sh install $(NEEDS)

play: $(BUILD)/typein
	@$(BUILD)/typein

$(BUILD)/cflags: src/packaging/deps.sh | $(AFTER_SETUP)
	@sh src/packaging/deps.sh check build
	@mkdir -p $(@D)
	@sh src/packaging/deps.sh libs >$(BUILD)/libs
	@sh src/packaging/deps.sh cflags >$@

$(BUILD)/obj/%.o: %.c Makefile $(BUILD)/cflags
	@mkdir -p $(@D)
	$(COMPILE) -c $< -o $@

$(LIBTYPEIN): $(call objects_in,core/% lua/% game/%)
	@rm -f $@
	$(AR) rcs $@ $^

$(BUILD)/precompile: $(BUILD)/obj/src/lua/tool/precompile.o $(call objects_in,core/%)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARY_LIBS) $(LDLIBS) -o $@

# It only makes starting quicker. To cross-compile, leave it out with PRECOMPILED=
PRECOMPILED ?= $(BUILD)/precompiled.o
$(BUILD)/precompiled.o: $(BUILD)/precompile $(SCRIPTS)
	@$< $(SCRIPTS) >$(@:.o=.c)
	$(COMPILE) -c $(@:.o=.c) -o $@

$(BUILD)/typein: $(call objects_in,cli/% front/% player/% posix/%) $(PRECOMPILED) $(LIBTYPEIN)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARY_LIBS) $(LDLIBS) -o $@

test-tools: | $(AFTER_SETUP)
	@sh src/packaging/deps.sh check test

# Each is linked with the library alone, but for these.
$(BUILD)/tests/test_source: $(call objects_in,posix/%)
$(BUILD)/tests/test_record: $(call objects_in,player/% posix/%)
$(BUILD)/tests/%: tests/unit/%.c $(LIBTYPEIN) | test-tools
	@mkdir -p $(@D)
	$(COMPILE) $$($(PKG_CONFIG) --cflags cmocka) $(LDFLAGS) $< $(filter %.o,$^) $(LIBTYPEIN) $(LIBRARY_LIBS) \
		$$($(PKG_CONFIG) --libs cmocka) -o $@

test: $(BUILD)/typein $(UNIT_TESTS) | test-tools
	$(PYTHON) tests/run.py $(BUILD) $(ONLY)

sanitize: | $(AFTER_SETUP)
	$(MAKE) test BUILD=build/sanitize CFLAGS='-O1 -g1 $(SANITIZERS)'

transcripts: $(BUILD)/typein
	$(PYTHON) tests/transcripts/refresh.py $(BUILD) $(ONLY)

# The counters are written at exit, so a worker, which never gets there, adds none.
coverage: | $(AFTER_SETUP)
	rm -rf build/coverage
	$(MAKE) test BUILD=build/coverage CFLAGS='-O1 -g --coverage'
	gcovr build/coverage --filter src/ --fail-under-line 90 --print-summary

docs: $(BUILD)/typein
	$(PYTHON) tests/lint/docs.py $(BUILD)/typein

lint: $(BUILD)/typein
	@BUILD=$(BUILD) TIDY_FLAGS="$(LANGUAGE) -DTYPEIN_VERSION=\"0\" $(LIBRARY_CFLAGS)" sh tests/lint/lint.sh check

systems: $(BUILD)/cflags
	@BUILD=$(BUILD) FLAGS="$(LANGUAGE) -Wall -Wextra -Wpedantic -DTYPEIN_VERSION=\"0\" $(LIBRARY_CFLAGS)" \
		sh tests/lint/systems.sh $(SOURCES)

format:
	@sh tests/lint/lint.sh format

clean:
	rm -rf build

include $(sort $(wildcard src/*/*.mk tests/*/*.mk))
-include $(OBJECTS:.o=.d) $(UNIT_TESTS:=.d) $(BUILD)/obj/src/lua/tool/precompile.d
