# `make fuzz` runs a short, seeded pass of each libFuzzer target under the sanitizers.
# `make fuzz SECONDS_EACH=600` searches afresh for that long; ONLY=saves picks one target.
FUZZ_CC ?= clang
# Tracing comparisons would take half of the time, and the stack's depth differs from run to run.
FUZZ_CFLAGS := -O1 -g1 $(SANITIZERS) -fsanitize=fuzzer-no-link \
	-fno-sanitize-coverage=trace-cmp,stack-depth
FUZZ_NAMES := $(patsubst tests/fuzz/fuzz_%.c,%,$(sort $(wildcard tests/fuzz/fuzz_*.c)))
FUZZERS := $(FUZZ_NAMES:%=$(BUILD)/fuzz_%)

.PHONY: fuzz fuzzers

fuzz:
	$(MAKE) fuzzers BUILD=$(BUILD)/fuzz CC='$(FUZZ_CC)' CFLAGS='$(FUZZ_CFLAGS)'
	$(PYTHON) tests/fuzz/run.py $(BUILD)/fuzz $(or $(SECONDS_EACH),0) $(or $(ONLY),$(FUZZ_NAMES))

fuzzers: $(FUZZERS)

$(FUZZERS): $(BUILD)/%: $(BUILD)/obj/tests/fuzz/%.o $(BUILD)/obj/tests/fuzz/fuzz.o \
		$(filter-out %/main.o,$(call objects_in,cli/% front/% player/% posix/%)) $(LIBTYPEIN)
	$(CC) $(CFLAGS) -fsanitize=fuzzer -Wl,--wrap=lua_newthread $(LDFLAGS) $^ $(LIBRARY_LIBS) -o $@

-include $(wildcard $(BUILD)/obj/tests/fuzz/*.d)
