"""Drawings, Graphviz files and sheets: what each is read as, and where one is refused."""

import random
import re
import shutil
import subprocess
from collections import Counter

from harness import Case

# Any map will do for this game, and it says what it was given.
SHOW = """return { settings = { map = { type = "table" } }, play = function(game)
  local names = game.layout.names or {}
  for from, exits in ipairs(game.settings.map) do
    for _, to in ipairs(exits) do game:say((names[from] or from) .. ">" .. (names[to] or to)) end
  end
  return { outcome = "win" }
end }"""
EMPTY = "pits=0", "bats=0"


def tunnels(text):
    """From "a-b, c>d": two-way and one-way."""
    found = Counter()
    for a, way, b in re.findall(r" *([^,>-]+)([>-])([^,]+)", text):
        found.update([(a, b), (b, a)] if way == "-" else [(a, b)])
    return found


class Maps(Case):
    def read(self, name, text):
        events = self.events(self.write("show.lua", SHOW), f"map=@{self.write(name, text)}")
        return Counter(tuple(e["text"].split(">")) for e in events if e["type"] == "say")

    def reads(self, name, samples):
        for text, wanted in samples:
            with self.subTest(text):
                self.assertEqual(self.read(name, text), tunnels(wanted))

    def refuses(self, name, samples):
        for text, place, cause in samples:
            with self.subTest(text[:200]):
                word = f"map=@{self.write(name, text)}"
                error = self.typein(self.write("show.lua", SHOW), word, status=2).stderr
                self.assertIn(f"{name}{place}: ", error)
                self.assertIn(cause, error)


def random_drawing(rng):
    """Caves on a lattice, with straight and slanting tunnels that may cross or be one-way."""
    wide, high, gap = rng.randint(2, 6), rng.randint(2, 5), rng.choice([6, 8])
    spots = [(x * gap, y * gap) for x in range(wide) for y in range(high)]
    pool = [str(n) for n in range(rng.choice([0, 1]), 60)] + ["Oz", "é", "Ab"]
    names = dict(zip(spots, rng.sample(pool, len(spots)), strict=True))
    strokes = {(1, 0): "-─", (0, 1): "|:│", (1, 1): "\\╲", (-1, 1): "/╱"}
    heads = {(1, 0): "><", (0, 1): "v^", (1, 1): "↘↖", (-1, 1): "↙↗"}
    cells, wanted = {}, Counter()
    for x, y in spots:
        for (dx, dy), glyphs in strokes.items():
            far = x + dx * gap, y + dy * gap
            if far not in names or rng.random() < 0.5:
                continue
            glyph, way, at = rng.choice(glyphs), rng.choice([None, None, 0, 1]), rng.choice([2, 4])
            at = at if at * 2 != gap else 5  # the middle is where slanting tunnels cross
            for step in range(1, gap):
                spot = x + dx * step, y + dy * step
                crossing = rng.choice(["+", "╳", glyph]) if spot in cells else glyph
                cells[spot] = heads[dx, dy][way] if way is not None and step == at else crossing
            a, b = names[x, y], names[far]
            wanted.update([(a, b)] * (way != 1) + [(b, a)] * (way != 0))
    used = {name for pair in wanted for name in pair}
    for (x, y), name in names.items():
        for i, letter in enumerate(name if name in used else ""):
            cells[x + i, y] = letter
    rows = [[cells.get((x, y), " ") for x in range(wide * gap)] for y in range(high * gap)]
    return "\n".join(" " * 3 + "".join(row) for row in rows), wanted


class Drawings(Maps):
    def test_random_maps_are_read_back_from_a_drawing_and_from_each_kind_of_file(self):
        rng = random.Random(22)
        for _ in range(40):
            text, wanted = random_drawing(rng)
            if not wanted:
                continue
            with self.subTest(text):
                self.assertEqual(self.read("m.txt", text), wanted)
                dot = self.typein("map", "map=@m.txt", *EMPTY, "--dot").stdout
                self.assertEqual(self.read("m.dot", dot), wanted)
                again = self.typein("map", "map=@m.dot", *EMPTY, "--dot").stdout
                self.assertEqual(again, dot)
                if any((b, a) in wanted for a, b in wanted):
                    caves = sorted({name for pair in wanted for name in pair})
                    rows = [[a] + [b for c, b in wanted if c == a] for a in caves]
                    sheet = "cave,exits\n" + "\n".join(map(",".join, rows))
                    self.assertEqual(self.read("m.csv", sheet), wanted)

    def test_what_each_stroke_means(self):
        named = "1 ---- 2 ---- [Bat Roost]\n|       \\          :\n|        Well      v\n"
        named += "|       /          |\n3 <--- 4 ----------+"
        self.reads(
            "m.txt",
            [
                (named, "1-2, 2-Bat Roost, 1-3, 2-Well, Well-4, 4>3, Bat Roost>4"),
                ("  1\n  |\n2-|-3\n  |\n  4", "1-4, 2-3"),
                ("  1\n  |\n2---3\n  |\n  4", "1-4, 2-3"),
                ("  1\n2 + 3\n  4", "1-4, 2-3"),
                ("╭─1\n│ ↓\n╰─2", "1-2, 1>2"),
                ("1 <--> 2 - - 3 -> 04", "1-2, 2-3, 3>4"),
                ("1\n \\\n  v\n   2", "1>2"),
                ("1-+\n| |\n+-+", "1>1"),
                ("洞窟 -- 2\n        |\n        3", "洞窟-2, 2-3"),
                ("\ufeff# My cave\r\n\t1\u00a0--\u00a02\t\r\n\r\n", "1-2"),
                ("u -- [v] -- w", "u-v, v-w"),
                ("IV -- V", "IV-V"),
            ],
        )

    def test_what_is_unclear_is_refused_at_its_place(self):
        self.refuses(
            "m.txt",
            [
                ("1 --- 2 ---", ", line 1, column 11", "\n    1 --- 2 ---\n              ^"),
                ("1 --- 2\n |\n 3", ", line 2, column 2", "loose end"),
                ("1 -+- 2\n   |\n   3", ", line 1, column 4", "can't fork"),
                ("1 ─┬─ 2\n   3", ", line 1, column 4", "can't fork"),
                ("1 --- 2\n   |\n   3", ", line 2, column 4", "can't fork"),
                ("1--2\n\n+-+\n+-+", ", line 3, column 1", "loose end"),
                ("Hall -- 2 -- hall", ", line 1, column 14", '"Hall" already, on line 1'),
                ("1 -- Bat Roost -- 2", ", line 1, column 6", "[Bat Roost]"),
                ("Mine\n\n1 -- 2", ", line 1, column 1", "start its line with #"),
                ("1 ->-<- 2", ", line 1, column 6", "point at each other"),
                ("1\n|\nV\n2", ", line 3, column 1", "arrowhead or a cave"),
                ("1   2\n \\ /\n  X\n / \\\n3   4", ", line 3, column 3", "crossing or a cave"),
                ("1 -- v", ", line 1, column 4", "[v]"),
                ("1 --\t2", ", line 1, column 5", "Use spaces"),
                ("1 == 2", ", line 1, column 3", '"=" is no part'),
                ("1 -- [2", ", line 1, column 6", "has no ]"),
                ("", "", "no cave"),
                ("1-2\n" + " " * 66000, "", "64 KiB"),
            ],
        )


# Each has no `dir` and no label, so that Graphviz's own list of edges is the map.
GRAPHS = [
    ("graph { a -- b -- c -- a }", "a-b, b-c, c-a"),
    ("DiGraph G { a -> {b c} -> d; d -> a, b }", "a>b, a>c, b>d, c>d, d>a, d>b"),
    ("strict graph { a -- b; b -- a; a -- b }", "a-b"),
    ("graph { a -- b; b -- a; a -- b [key=k]; b -- a [key=k] }", "a-b, a-b, a-b"),
    ("digraph { subgraph s { a { b } } c -> subgraph s { d } }", "c>a, c>b, c>d"),
    ('digraph { "a" + " b":p:n -> "q\\"\\\nr":s [w=1, c=<<i>x</i>>; d="]"][e=-.5] }', 'a b>q"r'),
    ("# 1\n/* a -> z */ digraph { k=v; node [s=b] 1 -> 2 // -> 3\n <x> -> é }", "1>2, x>é"),
]


class Graphviz(Maps):
    def test_the_grammar(self):
        self.reads("m.gv", GRAPHS)

    def test_graphviz_finds_the_same_tunnels(self):
        if not shutil.which("gvpr"):
            self.skipTest("gvpr is not installed")
        edges = r'E { printf("%s>%s\n", tail.name, head.name);'
        edges += r' if (!isDirect($G)) printf("%s>%s\n", head.name, tail.name) }'
        for text, wanted in GRAPHS:
            listed = subprocess.check_output(["gvpr", edges], input=text, encoding="utf-8")
            found = Counter(tuple(line.split(">")) for line in listed.splitlines())
            self.assertEqual(found, tunnels(wanted), text)

    def test_labels_and_directions(self):
        self.reads(
            "m.dot",
            [
                ('graph { node [label=x] a [label="A\\n\\N &amp;"] a -- b }', "A a &-b"),
                ("graph { a -- b [label=c]; b [label=<<b>B</b><br/>2>] }", "a-B 2"),
                ("digraph { { edge [dir=both] a -> b } b -> c; d -> c [dir=back] }", "a-b,b>c,c>d"),
            ],
        )

    def test_every_built_in_map_comes_back_from_dot(self):
        names = 'names={"a \\"b\\"", "c\\\\N", "d &amp; e"}'
        maps = ["dodecahedron", "mobius", "beads", "torus", "dendrite", "oneway", "random"]
        for words in [[f"map={name}"] for name in maps] + [["map={{2,2},{3},{3,1}}", names]]:
            dot = self.typein("map", *words, *EMPTY, "--dot").stdout
            again = self.typein("map", f"map=@{self.write('m.dot', dot)}", *EMPTY, "--dot").stdout
            self.assertCountEqual(again.splitlines(), dot.splitlines())

    def test_a_mistake_is_refused_at_its_place(self):
        many = " ".join(f"n{i}" for i in range(400))
        self.refuses(
            "m.dot",
            [
                ("graph {\n é -> b }", ", line 2, column 4", "a graph's --"),
                ("graph { a -- }", ", line 1, column 14", "a node here"),
                ('graph { a -- "b }', ", line 1, column 14", "never closed"),
                ("graph { 1a -- b }", ", line 1, column 9", "in quotes"),
                ("graph { “a” -- b }", ", line 1, column 9", "word processor"),
                ("graph { a -- b } graph { c }", ", line 1, column 18", "one graph"),
                ("graph { a [label=b]\n b }", ", line 2", '"b" already, on line 1'),
                ("graph " + "{" * 99, ", line 1, column 28", "20 deep"),
                (f"graph {{ {{{many}}} -- {{{many}}}\n}}", ", line 2, column 1", "100,000 edges"),
            ],
        )


class ExitRows(Maps):
    def test_edge_lists_and_exit_lists(self):
        self.reads(
            "m.csv",
            [
                ("1,2\n2,3", "1-2, 2-3"),
                ("Élan,1\néLAN,２\n1E+00,2", "Élan-1, Élan-2, 1-2"),
                ("0,1,2\n1,0\n2", "0-1, 0>2"),
                (
                    "My cave,,\n\n,Source,Target,Weight\n,Hall,Well,3\n,hall,Pit,1",
                    "Hall-Well,Hall-Pit",
                ),
                ("to;from\na;b\nb;a\nc;a\n;c", "a-b, a>c"),
                ('salle\tsorties\n1\t"2, 3"\n2.0\t1\n3\t01', "1-2, 1-3"),
                ('Hall,"Well, Pit"\nWell,Hall\nPit,Hall', "Hall-Well, Hall-Pit"),
            ],
        )

    def test_what_might_be_another_map_is_refused(self):
        self.refuses(
            "m.csv",
            [
                ("de,vers\na,b\nb,c", ", row 1", "If this is a header"),
                ("from,to,oneway\n1,2,1", ", row 1", '"oneway"'),
                ("Hall,Well\nWell,Hall,Kitchn\nKitchen,Well", ", row 2", '"Kitchn" has no row'),
                ("0,1,1\n1,0,1\n1,1,0", ", row 1", "0s and 1s"),
                ("1,2\n2,#REF!", ", row 2", "no name for a cave"),
                ("Café,Hall\nHall,Cafe\u0301", ", row 2", "accents stored otherwise"),
                ("1 2\n2 3", ", row 1", "put commas"),
                ('1,2\n2,"3', ", row 2", "must end with one"),
                ("from,to", "", "no cave"),
            ],
        )


class Prices(Case):
    def furs(self, text, *words):
        word = f"furs=@{self.write('p.csv', text)}"
        return self.events("furtrader", *words, word)[0]["settings"]["furs"]

    def test_a_sheet_as_spreadsheets_save_it(self):
        wanted = {
            "Renard argenté": {"low": 90, "high": 1500, "start": 0, "order": 1},
            "rabbit": {"low": 1, "high": 1000, "start": 7, "order": 2},
        }
        for text in (
            'name,low,high,start\nRenard argenté,90,"$1,500",\nRABBIT,1,1000,7',
            "\ufeffPrices, 1750;;;\r\n;;;\r\nFur;LOW ($);High;Start\r\n"
            "Renard argenté;90,00 €;1.500;\r\n;;;\r\nRabbit;1;1\u00a0000;7\r\n",
            "\t\tstart\thigh\tlow\tNotes\n\t Renard argenté \t\t1,500\t90.0\ta, b\n"
            "\trabbit\t7\t1e3\t1",
            'sep=;\nlow;high;fur;start\n90;1500;"Renard argenté"\n# hare\n1;1.000;rabbit;7',
        ):
            self.assertEqual(self.furs(text), wanted, text)

    def test_a_word_changes_the_sheet_wherever_it_stands(self):
        furs = self.furs("name,low,high\nmink,1,2", "furs.mink.high=9")
        self.assertEqual(furs, {"mink": {"low": 1, "high": 9, "start": 0, "order": 1}})

    def test_a_slip_is_named_with_its_row(self):
        for text, said in (
            (
                "T\n\nname,low,hihg\na,1,2",
                'row 3: no field fits the column "hihg". Did you mean "high"',
            ),
            ("name,low\na,1", 'row 1: there is no column "high"'),
            ("name,low,high\na,1,2\nb,1,lots", "row 3: high must be an integer from 1 to"),
            ("name,low,high\na,1.5,2", "row 2: low must be an integer"),
            ('name,low,high\na,1,"1,50"', "row 2: high must be an integer"),
            ("name;low;high\na;1;2,000", 'row 2: "2,000" may mean 2000 or 2'),
            ("name,low,high\na,1,$1,500", 'row 2: "500" is under no heading'),
            ("name,low,high\na,1,2\nA,1,2", 'row 3: "A" has a row already'),
            ("name,low,high\na,1,", 'row 2: "a" has no high'),
            ("name,low,high\na,1,2\nTotal,1,2", "row 3: this row is a sum"),
        ):
            word = f"furs=@{self.write('p.csv', text)}"
            self.assertIn(f"p.csv, {said}", self.typein("furtrader", word, status=2).stderr)

    def test_a_list_is_every_cell_in_turn(self):
        word = f"numbers=@{self.write('n.csv', '2,4' + chr(10) + '8')}"
        self.assertEqual(self.events("taxman", word)[0]["settings"]["numbers"], [2, 4, 8])
