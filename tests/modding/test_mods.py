"""Mods: finding them, stacking them, all that they can change, and the ones that `new` writes."""

import re

import harness
import toy
from harness import of_type


def renaming(mark):
    return f'rules = {{ name = function(base, game) return base(game) .. "{mark}" end }}'


class Stacking(toy.Case):
    def test_each_mod_wraps_those_before_it(self):
        a, b = self.mod("a", renaming("A")), self.mod("b", renaming("B"))
        self.assertEqual(self.lines("toy", *a, *b), ["Hello, toyAB."])
        self.assertEqual(self.lines("toy", *b, "--mod", "mods/a.lua"), ["Hello, toyBA."])

    def test_the_last_text_wins_and_may_use_the_first_placeholders(self):
        a = self.mod("a", 'text = { hello = "Hi." }')
        b = self.mod("b", 'text = { hello = "{who}!" }')
        self.assertEqual(self.lines("toy", *a, *b), ["toy!"])

    def test_view_draw_and_instructions_are_wrapped(self):
        mod = self.mod(
            "m",
            """view = function(base, game) local view = base(game) view.size = 8 return view end,
               draw = function(base, view, width) return { "top", base(view, width)[1] } end,
               instructions = function(base, game) return base(game) .. " Quickly." end""",
        )
        events = self.events("toy", *mod, input="/look\n/rules\n")
        self.assertEqual(of_type(events, "ask")[0]["view"], {"size": 8})
        self.assertEqual(
            [info["text"] for info in of_type(events, "info")],
            ["top\nsize 8", "Pick a number. Quickly."],
        )

    def test_a_mod_can_add_a_picture_to_a_game_without_one(self):
        self.write("m.lua", 'return { game = "g", draw = function(base) return { #base() } end }')
        game = self.game("game:ask { min = 1 }")
        events = self.events(game, "--mod", "m.lua", input="/look\n")
        self.assertEqual(of_type(events, "info")[0]["text"], "0")

    def test_filters_see_each_line_in_order_and_may_drop_it(self):
        a = self.mod("a", 'filter = function(line) return line ~= "Bye." and line .. "a" end')
        b = self.mod("b", "filter = string.upper")
        self.assertEqual(self.lines("toy", *a, *b, input="1\n"), ["HELLO, TOY.A"])
        shown = self.typein("toy", *a, *b, input="/look\n").stdout
        self.assertIn("SIZE 3A", shown)
        self.assertIn("WHICH?", shown)

    def test_a_mod_adds_bots_and_best_gives_hints(self):
        mod = self.mod("m", 'bots = { best = function(q, view) return view.size, "Why not." end }')
        self.assertEqual(self.events("toy", *mod, "--bot", "best")[-1]["score"], 9)
        hint = of_type(self.events("toy", *mod, input="/hint\n"), "hint")[0]
        self.assertEqual((hint["answer"], hint["why"]), (3, "Why not."))
        loud = self.mod("loud", "filter = string.upper")
        self.assertIn("WHY NOT.", self.typein("toy", *mod, *loud, "--bot", "best").stdout)

    def test_declared_names_are_open_to_later_mods_and_the_command_line(self):
        a = self.mod(
            "a",
            """declare = {
                 settings = { pets = { type = "integer", default = 1, help = "Pets" } },
                 text = { pets = "{n} {n|pet|pets}" },
                 rules = { pets = function(game) return game.settings.pets end },
               },
               rules = { name = function(base, game)
                 return game:format("pets", { n = game.rules.pets(game) })
               end }""",
        )
        b = self.mod("b", "rules = { pets = function(base, game) return 2 * base(game) end }")
        self.assertEqual(self.lines("toy", *a), ["Hello, 1 pet."])
        self.assertEqual(self.lines("toy", *a, *b, "pets=3"), ["Hello, 6 pets."])
        self.assertIn("pets(game)", self.typein("help", "toy", *a).stdout)

    def test_a_simulation_starts_each_game_afresh(self):
        self.write(
            "m.lua",
            """local games = 0
               return { game = "toy", rules = { score = function()
                 games, math.games = games + 1, (math.games or 0) + 1
                 return games + math.games
               end } }""",
        )
        score = self.sim("toy", "--mod", "m.lua", "--games", 5, "--jobs", 1)["score"]
        self.assertEqual((score["min"], score["max"]), (2, 2))


class Finding(toy.Case):
    def test_a_folder_requires_its_own_files_once(self):
        self.write(
            "mods/f/init.lua",
            """local same = require("deep.name") == require("deep.name")
               return { game = "toy", text = { hello = require("words") .. tostring(same) } }""",
        )
        self.write("mods/f/words/init.lua", 'return require("deep/name")[1]')
        self.write("mods/f/deep/name.lua", 'return { "Deep " }')
        (self.home / "mods/f/a_link").symlink_to("deep")
        (self.home / "mods/f/deep/loop").symlink_to(".")
        for given in ["f", "mods/f", "mods/f/", "mods/f/init.lua"]:
            self.assertEqual(self.lines("toy", "--mod", given), ["Deep true"])

    def test_the_nearest_place_wins(self):
        places = ["mods", "path", ".local/share/typein/mods"]
        for place in places:
            self.write(
                f"{place}/m.lua", f'return {{ game = "toy", text = {{ hello = "{place}" }} }}'
            )
        for place in places:
            env = {"TYPEIN_PATH": f"/nowhere:{self.home}/path"}
            self.assertEqual(self.lines("toy", "--mod", "m", env=env), [place])
            (self.home / place / "m.lua").unlink()

    def test_help_lists_all_that_a_mod_can_change(self):
        shown = " ".join(self.typein("help", "toy").stdout.split())
        for part in [
            "Pick a number.",
            "size How big: an integer from 1 to 9. Default: 3.",
            "motto Its motto: a string. Default: unset.",
            "furs.NAME.price Its price: an integer of at least 1.",
            "name(game) Returns who is greeted.",
            "score(game, n)",
            "hello Hello, {who}.",
            "(--bot NAME): think, random",
            "`filter`",
        ]:
            self.assertIn(part, shown)


def uncommented(mod):
    """Removes the dashes from each line of code, and leaves the prose."""
    code = r"(?m)^( +)-- (?=\w+ = |  |end,$|},$)"
    return re.sub(code, r"\1", mod)


class New(harness.Case):
    def check(self, name):
        self.assertIn(": ok.", self.typein("check", f"mods/{name}.lua", "--games", 2).stdout)

    def mod_works(self, game, *settings):
        self.typein("new", game, "mine")
        self.check("mine")
        mod = (self.home / "mods/mine.lua").read_text()
        self.write("mods/all.lua", uncommented(mod))
        self.assertLessEqual(len(mod.splitlines()), 26)
        self.assertIn(f"typein help {game}", mod)
        self.assertIn("\n    end,", uncommented(mod))
        self.assertRegex(uncommented(mod), r"settings = {\n    \w+ = ")
        self.assertRegex(uncommented(mod), r"text = {\n    \w+ = ")
        self.check("all")
        # As written, every line only repeats what the game does.
        plain = self.lines_of(game, *settings)
        for name in ["mine", "all"]:
            self.assertEqual(self.lines_of(game, *settings, "--mod", name), plain)

    def lines_of(self, game, *words):
        return of_type(self.events(game, *words, "--seed", 3, "--bot", "random"), "say")

    def test_a_wumpus_mod(self):
        self.mod_works("wumpus")

    def test_a_taxman_mod(self):
        self.mod_works("taxman", "size=20")

    def test_a_furtrader_mod(self):
        self.mod_works("furtrader")

    def test_a_whole_game(self):
        self.typein("new", "game", "mine")
        self.check("mine")
        self.assertEqual(self.sim("mine", "--bot", "best", "--games", 50, "--jobs", 1)["wins"], 50)
        self.typein("new", "mine", "more")
        self.write("mods/all.lua", uncommented((self.home / "mods/more.lua").read_text()))
        self.check("all")
