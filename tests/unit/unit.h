// cmocka, the headers that it needs before it, and a check for functions that write to a Buffer.
#ifndef TYPEIN_TESTS_UNIT_H
#define TYPEIN_TESTS_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "core/buffer.h"
#include "core/memory.h"

// A string literal and its length, zero bytes included.
#define BYTES(literal) (literal), (sizeof(literal) - 1)

// `call` writes to a Buffer named `out`.
#define assert_writes(call, expected)                                                              \
  do {                                                                                             \
    Buffer out = {0};                                                                              \
    call;                                                                                          \
    assert_string_equal(buffer_text(&out), expected);                                              \
    buffer_free(&out);                                                                             \
  } while (0)

#endif
