# `make bench` measures what docs/performance.md states; ONLY=NAME picks parts of it, and
# RELEASE=PATH another build to hold them against.
.PHONY: bench
LAST_RELEASE := 5126f94
RELEASE ?= $(BUILD)/release-$(LAST_RELEASE)/build/typein

$(BUILD)/solver_bench: tests/bench/solver_bench.c $(call objects_in,core/%)
	$(COMPILE) $(LDFLAGS) $(filter %.c %.o,$^) -lm -o $@

# Without the history, as in a source archive, the figures stand alone.
$(BUILD)/release-%/build/typein:
	@mkdir -p $(BUILD)/release-$*
	-git archive $* | tar -x -C $(BUILD)/release-$* && $(MAKE) -C $(BUILD)/release-$* BUILD=build

bench: $(BUILD)/typein $(BUILD)/solver_bench $(RELEASE)
	@TYPEIN_BUILD=$(BUILD) TYPEIN_RELEASE=$(RELEASE) PYTHONPATH=tests $(PYTHON) tests/bench/bench.py $(ONLY)
