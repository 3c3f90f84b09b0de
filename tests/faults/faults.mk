# The library with which test_faults.py makes calls fail. Without glibc those tests are skipped.
# With the other, a test waits less for the limit on time.
ifneq ($(shell getconf GNU_LIBC_VERSION 2>/dev/null),)
test: $(BUILD)/faults.so $(BUILD)/haste.so
endif

# Not with CFLAGS, which may ask for a sanitizer or for coverage.
$(BUILD)/faults.so: tests/faults/shim.c
$(BUILD)/haste.so: tests/faults/haste.c
$(BUILD)/faults.so $(BUILD)/haste.so: | $(BUILD)/cflags
	$(CC) $(LANGUAGE) -Wall -Wextra -Wpedantic -O1 -fPIC -shared $^ -ldl -o $@
