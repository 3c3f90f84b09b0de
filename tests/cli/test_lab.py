"""typein sim with several bots, or two sweeps."""

import csv
import io
import os
import re
import shlex

from harness import Case
from samples import game

# A bot picks a bar, and wins if the die is under it. It scores what it bids.
BARS = game(
    """local roll = game.rng:int(1, game.settings.sides)
    if game.settings.sides == 13 then game:reject("sides", "unlucky.") end
    local bar = game:ask { id = "bar", min = 0, max = 1000 }
    local bid = game:ask { id = "bid", min = 0, max = 9 }
    local under = require("typein.list").range(1, 3) and roll <= bar + game.rules.prizes().extra
    return { outcome = under and "win" or "loss", score = bid + game.settings.plus }""",
    """settings = { sides = { type = "integer", default = 1000, min = 1 },
                    plus = { type = "integer", default = 0 } },
       rules = { prizes = (function(t) return function() return t end end)({ extra = 0 }) },""",
)


def bot(bar, bid=0, first=""):
    return f'return function(q, _, rng) {first} return q.id == "bar" and {bar} or {bid} end'


class Lab(Case):
    def setUp(self):
        super().setUp()
        self.write("bars.lua", BARS)

    def contest(self, bots, *words, status=0):
        for name, text in bots.items():
            self.write(f"class/{name}.lua", text)
        ranking = self.sim("bars.lua", "--bot", "class/", *words, status=status)["ranking"]
        return {entry["bot"][len("class/") : -len(".lua")]: entry for entry in ranking}

    def rows(self, *words, **options):
        output = self.typein("sim", "bars.lua", *words, "--csv", "-", **options).stdout
        return list(csv.DictReader(io.StringIO(output)))


class Contest(Lab):
    def test_the_order_is_by_wins_and_then_by_score(self):
        bots = {"a": bot(300, 9), "b": bot(700), "c": bot(700, 1), "d": bot(700), "e": bot(0)}
        found = self.contest(bots)
        places = [(name, entry["place"]) for name, entry in found.items()]
        self.assertEqual(places, [("c", 1), ("b", 2), ("d", 2), ("a", 4), ("e", 5)])
        alone = self.sim("bars.lua", "--bot", "class/a.lua")
        self.assertEqual({key: found["a"][key] for key in alone}, alone)
        self.assertEqual(self.contest({}, "--jobs", 1), self.contest({}, "--jobs", 7))
        text = self.typein("sim", "bars.lua", "--bot", "class").stdout
        self.assertIn("1,000 games each by 5 bots", text)
        beaten = re.findall(r"(?m)^(\d)  class/(\w).* (\S+)$", text)
        self.assertEqual(
            [" ".join(row) for row in beaten], "1 c 2-5,2 b 4-5,2 d 4-5,4 a 5,5 e none".split(",")
        )

    def test_a_lead_is_judged_by_the_seeds_on_which_two_bots_differ(self):
        """Six of six is unlikely enough by the sign test, and five of five is not."""
        self.write("echo.lua", game('return { outcome = "win", score = game.rng:int(1, 1000) }'))
        played = self.typein("sim", "echo.lua", "--csv", "-").stdout
        rolls = sorted(int(row["score"]) for row in csv.DictReader(io.StringIO(played)))
        wins = {bar: sum(roll <= bar for roll in rolls) for bar in range(400, 600)}
        low, five, six = next(
            (low, five, six)
            for low in wins
            for five in wins
            if wins[five] == wins[low] + 5
            for six in wins
            if wins[six] == wins[low] + 6
        )
        found = self.contest({"low": bot(low), "five": bot(five), "six": bot(six)})
        self.assertEqual((found["six"]["beats"], found["five"]["beats"]), (["class/low.lua"], []))
        self.assertLess(found["six"]["win_rate"]["low"], found["low"]["win_rate"]["mean"])

    def test_scores_that_differ_by_chance_beat_nobody(self):
        bots = {"a": bot(500, "rng:int(0, 9)"), "b": bot(500, "9 - rng:int(0, 9)")}
        self.assertEqual([entry["beats"] for entry in self.contest(bots).values()], [[], []])

    def test_a_bot_that_fails_is_named_and_the_rest_go_on(self):
        bots = {
            "good": bot(500),
            "picky": bot(1000, first="assert(rng:int(1, 20) > 1, 'not today')"),
            "broken": "return function(",
            "binary": "\x1bLua",
            "empty": "",
            "loud": bot(1000, first="while true do print(('x'):rep(1 << 20)) end"),
            "rude": "return { prepare = function(game) "
            "return function() game:reject('sides', 'no') end end }",
        }
        found = self.contest(bots, "--games", 200, status=1)
        self.assertEqual({name for name in found if "place" in found[name]}, {"good"})
        self.assertEqual({name for name in found if "error" not in found[name]}, {"good"})
        self.assertEqual(
            [found[name]["games"] for name in ("good", "picky", "loud")], [200, 200, 1]
        )
        text = self.typein("sim", "bars.lua", "--bot", "class", "--games", 200, status=1).stdout
        named = re.findall(r"(?m)^class/(\w+).lua .*:$", text.partition("Not ranked")[2])
        self.assertEqual(set(named), set(bots) - {"good"})
        command = shlex.split(re.search("typein .*picky.lua", text)[0])
        self.assertIn("not today", self.typein(*command[1:], status=1).stderr)
        beside = self.typein("sim", "bars.lua", "--bot=class", "--games=1", "--csv=-", status=1)
        self.assertIn("class/broken.lua could not begin", beside.stderr)

    def test_a_bot_that_changes_the_rules_shows_and_changes_no_other_game(self):
        cheat = "return { prepare = function(game) game.rules.prizes().extra = 500 %s end }"
        spy = 'require("typein.list").range = function() error("overheard") end '
        bots = {"a-cheat": cheat % bot(500), "honest": bot(500), "spy": spy + bot(500)}
        found = self.contest(bots, "--games", 100, "--jobs", 1, status=1)
        self.assertNotIn("place", found["a-cheat"])
        self.assertIn("changes the rules", found["a-cheat"]["error"])
        wins = self.sim("bars.lua", "--bot", "class/honest.lua", "--games", 100)["wins"]
        self.assertEqual([found[name]["wins"] for name in ("a-cheat", "honest", "spy")], [wins] * 3)

    def test_those_that_call_the_solver_are_marked(self):
        module = 'require("typein." .. "solver")'
        call = module + '.solve(require("typein.list").range(1, 3), function() return {} end) '
        bots = {
            "early": call + bot(1),
            "seldom": bot(2, first=f"if rng:int(1, 20) == 1 then {call} end"),
            "never": f"local _ = {module} " + bot(3),
        }
        self.write("bars.lua", BARS.replace("local roll", call + "local roll"))
        found = self.contest(bots, "--games", 200)
        self.assertEqual({name for name in found if found[name]["solver"]}, {"early", "seldom"})
        text = self.typein("sim", "bars.lua", "--bot", "class", "--games", 200).stdout
        self.assertEqual(set(re.findall(r"(\w+).lua \*", text)), {"early", "seldom"})

    def test_a_folder_as_a_class_hands_it_in(self):
        for name in ("ann.lua", "bob/init.lua", "cy/bot.lua", "dee.lua.txt", ".ann.lua"):
            self.write(f"class/{name}", 'return require("shared")' if name == "ann.lua" else bot(1))
        self.write("class/bob/part.lua", "return 1")
        self.write("class/lib/shared.lua", bot(1))
        self.write("random/x.lua", bot(1))
        os.mkfifo(self.home / "class/pipe.lua")
        (self.home / "class/again").symlink_to(".")
        words = "--bot=class", "--bot=./class/ann.lua", "--bot=random", "--games=1"
        names = [row["bot"] for row in self.rows(*words)]
        self.assertEqual(names, ["class/ann.lua", "class/bob", "class/cy/bot.lua", "random"])
        warning = self.typein("sim", "bars.lua", *words).stderr
        self.assertIn("class/again, class/dee.lua.txt, class/pipe.lua\n", warning)

    def test_names_stay_text(self):
        names = ['=1+1,".lua', "a\n1  b\x1b[2J\x11.lua"]
        words = ["--games=1", *(f"--bot={self.write(name, bot(1))}" for name in names)]
        ranking = self.sim("bars.lua", *words)["ranking"]
        self.assertEqual([entry["bot"][:6] for entry in ranking], [name[:6] for name in names])
        self.assertEqual(self.rows(*words)[0]["bot"], "'" + names[0])
        text = self.typein("sim", "bars.lua", *words, "--color=always").stdout
        self.assertIn("\n1  a?1  b?[2J.lua ", text)

    def test_mistakes(self):
        self.write("none/readme", "")
        self.write("broken.lua", "return (")
        two = "--bot random --bot broken.lua"
        for line, message in {
            "--bot none": "no bot in the folder",
            f"{two} --vs plus=1": "not both",
            f"{two} sides=13": "unlucky",
            f"{two} side=1": 'Did you mean "sides"?',
            f"{two} --sweep plus=1 --sweep sides=1": "two sides",
            "--sweep plus=1 --sweep PLUS=2": "can't both count",
            "--sweep plus=1..100 --sweep sides=1..11": "limit of 1000",
            "--sweep effort=1,2": "Use --bot think",
            "--vs=--effort=5": "Use --bot think",
        }.items():
            done = self.typein("sim", "bars.lua", *line.split(), status=2)
            self.assertEqual((done.stdout, message in done.stderr), ("", True), line)


class Grid(Lab):
    GRID = "--sweep", "sides=500,2000", "--sweep", "plus=0..2", "--games", 50

    def test_each_cell_is_the_run_of_its_settings(self):
        cells = self.sim("bars.lua", *self.GRID)["sweep"]
        pairs = [(f"sides={a}", f"plus={b}") for a in (500, 2000) for b in range(3)]
        self.assertEqual([(cell.pop("row"), cell.pop("column")) for cell in cells], pairs)
        self.assertEqual([cell.pop("setup") for cell in cells], [" ".join(pair) for pair in pairs])
        self.assertEqual(cells, [self.sim("bars.lua", *pair, "--games", 50) for pair in pairs])
        rows = self.rows(*self.GRID)
        self.assertEqual([(row["row"], row["column"]) for row in rows[::50]], pairs)
        text = self.typein("sim", "bars.lua", "plus=7", *self.GRID).stdout
        self.assertTrue(text.startswith("bars.lua: 50 games each by random"))
        shown = [row.split() for row in re.findall(r"(?m)^sides=\d+(.*)", text)]
        self.assertEqual(shown[0] + shown[1], [f"{cell['wins'] * 2}.0%" for cell in cells])
        self.assertEqual(
            [*map(float, shown[2] + shown[3])], [cell["score"]["median"] for cell in cells]
        )

    def test_a_wide_grid_is_folded_and_an_impossible_cell_is_a_gap(self):
        words = "--sweep", "sides=12..14", "--sweep", "plus=1..20", "--games", 1
        done = self.typein("sim", "bars.lua", *words, status=2)
        self.assertIn("sides=13 plus=1: ", done.stderr)
        self.assertLessEqual(max(map(len, done.stdout.splitlines())), 80)
        for sides, gaps in (13, 40), (14, 0):
            cells = " ".join(re.findall(rf"(?m)^sides={sides}(.*)", done.stdout)).split()
            self.assertEqual((len(cells), cells.count("-")), (40, gaps))

    def test_bots_and_a_sweep(self):
        self.write("a.lua", bot(10))
        self.write("b.lua", bot(20))
        words = "--bot", "a.lua", "--bot", "b.lua", "--games", 50
        heats = self.sim("bars.lua", *words, "--sweep", "sides=10,20")["sweep"]
        places = [[(at["bot"], at["place"]) for at in heat["ranking"]] for heat in heats]
        self.assertEqual(places, [[("a.lua", 1), ("b.lua", 1)], [("b.lua", 1), ("a.lua", 2)]])
        text = self.typein("sim", "bars.lua", *words, "--sweep", "sides=10,20").stdout
        self.assertRegex(
            text, r"Won +a.lua +b.lua\nsides=10 +100.0% +100.0%\nsides=20 +\d\d.0% +100"
        )

    def test_a_games_own_effort_is_a_setting(self):
        self.write("bars.lua", BARS.replace("plus", "effort"))
        cells = self.sim("bars.lua", "--sweep", "effort=0,100", "--games", 1)["sweep"]
        self.assertEqual(cells[1]["score"]["mean"] - cells[0]["score"]["mean"], 100)
