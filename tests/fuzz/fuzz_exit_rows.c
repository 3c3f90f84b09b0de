// A map as a sheet of caves and exits. It is read soundly, or refused with a reason.
#include "readers.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  return fuzz_reader("exit_rows", data, size);
}
