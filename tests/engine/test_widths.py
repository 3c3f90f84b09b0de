"""The columns of every character, against Python's copy of Unicode's East Asian Width."""

import re
import unicodedata

import toy
from harness import ROOT

# The planes that have characters, but for those of private use.
PLANES = [range(0x20, 0xD800), range(0xE000, 0x40000), range(0xE0000, 0xE1000)]
WIDTHS = """local width, row = require("typein.style").width, {}
for code = %d, %d do row[#row + 1] = width(utf8.char(code)) end
game:say(table.concat(row))"""
# Unicode 16 made these wide: trigrams, hexagrams and the like, and counting rods.
WIDENED = re.compile("[\u2630-\u2637\u268a-\u268f\u4dc0-\u4dff\U0001d300-\U0001d376]")


def major(version):
    return int(version.split(".")[0])


class Widths(toy.Case):
    def test_wide_and_fullwidth_characters_take_two_columns_and_no_others_do(self):
        ours = major(re.search(r"Unicode (\S+)", (ROOT / "src/core/wide.h").read_text())[1])
        theirs = major(unicodedata.unidata_version)
        wrong = []
        for codes in PLANES:
            (row,) = self.lines(self.game(WIDTHS % (codes[0], codes[-1])))
            for character, columns in zip(map(chr, codes), map(int, row), strict=True):
                kind = unicodedata.category(character)
                if kind == "Cn" or (theirs < 16 and WIDENED.match(character)):
                    continue
                if unicodedata.east_asian_width(character) not in ("W", "F"):
                    right = columns < 2
                elif kind == "Mn":  # a mark that sits on the character before it
                    right = columns == 0
                else:
                    right = columns == 2
                # A later Unicode has characters of which the table knows nothing.
                if not right and (
                    theirs <= ours or unicodedata.ucd_3_2_0.category(character) != "Cn"
                ):
                    wrong.append(f"U+{ord(character):04X} takes {columns}")
        self.assertEqual(wrong[:20], [])
