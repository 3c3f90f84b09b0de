"""Prints src/core/wide.h, for the version of Unicode that this Python has."""

import sys
import unicodedata


def wide_ranges():
    ranges, within = [], False
    for code in range(sys.maxunicode + 1):
        if unicodedata.east_asian_width(chr(code)) in ("W", "F"):
            if not within:
                ranges.append([code, code])
            ranges[-1][1], within = code, True
        elif unicodedata.category(chr(code)) != "Cn":
            within = False
    return ranges


if __name__ == "__main__":
    pairs = [f"{{0x{first:05x}, 0x{last:05x}}}," for first, last in wide_ranges()]
    rows = "\n".join("    " + " ".join(pairs[at : at + 4]) for at in range(0, len(pairs), 4))
    print(f"""\
// The characters that are Wide or Fullwidth in Unicode {unicodedata.unidata_version} \
(UAX #11, East Asian Width).
// Ranges that only unassigned codes would part are joined. Written by tests/lint/wide.py.
#ifndef TYPEIN_CORE_WIDE_H
#define TYPEIN_CORE_WIDE_H

#include <stdint.h>

static const uint32_t WIDE[][2] = {{
{rows}
}};

#endif""")
