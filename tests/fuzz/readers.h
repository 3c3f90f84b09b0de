// What the targets for scripts/lib/data/ share. Each stands for one entry of readers.lua.
#ifndef TYPEIN_FUZZ_READERS_H
#define TYPEIN_FUZZ_READERS_H

#include "core/text_file.h"
#include "fuzz.h"

// To load a game for each input would take most of the time, so readers.lua takes the place of the
// library's entries, in one Vm that lasts.
static inline Vm *readers_vm(void) {
  static Setup setup;
  Package driver = {0}, *library = &fuzz_host()->library;
  read_package(&driver, "tests/fuzz/readers.lua");
  package_add(library, "entries.lua", driver.files[0].text);
  package_free(&driver);
  cover_lua(true);
  Vm *vm = vm_new(&setup, fuzz_host(), (VmOptions){0}, (Listener){0});
  if (vm_failure(vm)) FAIL(vm_message(vm));
  return vm;
}

static inline int fuzz_reader(const char *entry, const uint8_t *data, size_t size) {
  static Vm *vm;
  if (!vm) vm = readers_vm();
  Buffer text = {0};
  buffer_add(&text, (const char *)data, size);
  bool is_text = text_file_tidy(&text) == 0;
  vm_start_clock(vm);
  if (is_text && !vm_call(vm, entry, TEXT_VALUE(buffer_text(&text)))) FAIL(vm_message(vm));
  buffer_free(&text);
  return is_text ? 0 : -1;
}

#endif
