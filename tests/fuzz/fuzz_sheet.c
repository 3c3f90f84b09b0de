// A sheet of prices, of towns or of names. It is read soundly, or refused with a reason.
#include "readers.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  return fuzz_reader("sheet", data, size);
}
