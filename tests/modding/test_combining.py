"""Mods that need each other, clash, share libraries and test themselves."""

import itertools
import re
import shutil

import toy
from harness import ROOT, of_type

SAYS = 'rules = { name = function(base, game) return base(game) .. " %s" end },'


def adds_command(name, more=""):
    return f"""return {{ game = "wumpus", rules = {{ commands = function(base, game)
      local all = base(game)
      table.insert(all, {{ name = "{name}", run = function() game:say("{name}!") end, {more} }})
      return all end }} }}"""


class Needs(toy.Case):
    def setUp(self):
        super().setUp()
        for name, needs in (("a", ""), ("b", '"a"'), ("c", '"b", "a"')):
            self.mod(name, f"needs = {{ {needs} }}, {SAYS % name}")

    def greeting(self, *mods):
        return self.lines("toy", *(f"--mod={mod}" for mod in mods))[0]

    def test_each_comes_first_and_once_whatever_the_player_names(self):
        for mods in (["c"], ["c", "a"], ["b", "c", "a"], ["a", "b", "c"]):
            self.assertEqual(self.greeting(*mods), "Hello, toy a b c.")
        self.assertEqual(self.sim("toy", "--mod=c", "--games=1", "--vs=--mod a")["errors"], 0)

    def test_a_need_is_found_among_the_named_and_then_beside_the_mod(self):
        self.write("pack/a.lua", f'return {{ game = "toy", {SAYS % "other"} }}')
        shutil.copy(self.home / "mods/b.lua", self.home / "pack")
        self.assertEqual(self.greeting("b", "pack/a.lua"), "Hello, toy other b.")
        self.assertEqual(self.greeting("pack/b.lua"), "Hello, toy other b.")

    def test_a_save_carries_them_and_reload_finds_new_ones(self):
        talk = self.talk("toy", "--mod=b", "--save=a.save")
        self.mod("d", SAYS % "d")
        self.mod("b", f'needs = {{ "d" }}, {SAYS % "b"}')
        talk.send("/reload")
        talk.close()
        shutil.rmtree(self.home / "mods")
        self.assertEqual(self.lines("resume", "a.save"), ["Hello, toy d b."])

    def test_what_is_missing_circular_or_in_conflict_is_named(self):
        for fields, status, words in (
            ('needs = { "z" }', 2, 'the mod a needs the mod "z", which is not installed. Put it'),
            ('needs = { "../toy.lua" }', 1, '"../toy.lua" in `needs` is a path. Give a mod'),
            ('needs = { "yob 1.2" }', 1, 'a.lua:2: "yob 1.2" in `needs` has a version, and'),
            ('needs = { "yob>=2" }', 1, 'bare name, as in "yob".'),
            ('needs = { "1.2" }', 1, '"1.2" in `needs` has a version'),
            ('conflicts = { "c.lua" }', 1, 'is a path. Give a mod\'s bare name, as in "c".'),
            ('conflicts = { "b, c" }', 1, "is several names in one"),
            ('conflicts = { "c " }', 1, "has a space at one end"),
            ('needs = { "c" }', 2, "circle: c needs b needs a needs c. Take one"),
            ('needs = "z"', 1, "`needs` must be a table"),
            ("needs = { 1 }", 1, "`needs` is an array of the names of mods"),
            ('conflicts = { "C" }', 1, "a can't be combined with c: they conflict. Leave one"),
        ):
            self.mod("a", fields)
            self.assertIn(words, self.error("toy", "--mod=c", status=status))


class Commands(toy.Case):
    def play(self, first, second, **options):
        mods = ["--mod", self.write("a.lua", first), "--mod", self.write("b.lua", second)]
        return self.typein("wumpus", *mods, **options)

    def test_each_gets_a_place_in_the_prompt_and_a_number_stays_a_cave(self):
        dig = adds_command("dig", 'aliases = { 99, "x" }')
        done = self.play(adds_command("hop"), dig, input="x\nh\n99\n")
        self.assertRegex(done.stdout, r"(?s)Move, shoot, hop or dig\? x\ndig!.*\? h\nhop!")
        self.assertIn("No tunnel leads from here to cave 99", done.stdout)

    def test_a_clash_of_names_names_both_mods(self):
        error = self.play(adds_command("dig"), adds_command("dig"), status=1).stderr
        self.assertRegex(error, r"b\.lua:1: .*`dig` is there twice: the mod a has it already")

    def test_a_clash_of_aliases_is_an_error(self):
        clash = '"x" stands for both `hop`, from the mod a, and `dig`, from the mod b'
        hop, dig = (adds_command(name, 'aliases = { "x" }') for name in ("hop", "dig"))
        self.assertIn(clash, self.play(hop, dig, status=1).stderr)
        done = self.typein("check", "b.lua", "--mod=a.lua", "--games=1", status=1)
        self.assertIn(clash, done.stderr)


class Libraries(toy.Case):
    def test_they_are_found_carried_and_kept_apart(self):
        self.write("mods/lib/count.lua", "local n = 0 return function() n = n + 1 return n end")
        self.write("far/lib/kit/init.lua", 'return require("part") .. require "kit.more"')
        self.write("far/lib/kit/part.lua", "return require('count')()")
        self.write("far/lib/kit/more.lua", 'return "!"')
        self.write("mods/lib/unused.lua", "return 'never carried'")
        late = 'rules = { name = function(base, game) return base(game) .. require("kit") end }'
        words = ["toy", *self.mod("a", late), *self.mod("b", late), "--save=a.save"]
        self.assertEqual(self.lines(*words, env={"TYPEIN_PATH": "far"}), ["Hello, toy1!1!."])
        self.assertNotIn("never carried", (self.home / "a.save").read_text())
        shutil.rmtree(self.home / "far")
        shutil.rmtree(self.home / "mods")
        self.assertEqual(self.lines("resume", "a.save"), ["Hello, toy1!1!."])

    def test_only_code_that_requires_one_puts_it_in_a_save(self):
        self.write("mods/lib/secret.lua", "return 'never carried'")
        self.write("mods/lib/used.lua", "return 'a title'")
        mod = self.mod(
            "a",
            """-- require "secret"
            --[==[ ]]
            require("secret") ]==]
            summary = 'It\\'s no use to require "secret" --', author = [[require 'secret']],
            declare = { settings = { a = { type = "string", required = true, help = "secret" } } },
            version = "--", title = require("used"), -- not require("secret")""",
        )
        self.assertIn("a title", self.typein("toy", *mod, "--save=a.save").stdout)
        self.assertNotIn("never carried", (self.home / "a.save").read_text())

    def test_an_error_names_the_librarys_own_file(self):
        self.write("mods/lib/bad.lua", "\nreturn nil + 1")
        self.assertIn(
            "mods/lib/bad.lua:2:", self.error("toy", *self.mod("a", 'title = require("bad")'))
        )

    def test_a_players_library_does_not_displace_a_shipped_one(self):
        self.write("mods/lib/grid.lua", "return {}")
        self.typein("hurkle", "--bot=best")


class Tests(toy.Case):
    def check(self, tests, *words, status=0):
        self.mod("m", f"tests = {{\n{tests}\n}}")
        return self.typein("check", "m", "--games=1", *words, status=status)

    def test_they_get_their_seed_settings_text_and_result(self):
        self.write(".config/typein/config.lua", "return { toy = { size = 9 } }")
        done = self.check(
            """{ settings = { size = 2 }, answers = { "x", 4 },
              expect = function(game, text, result)
              assert(result.score == 8 and text:find("not an answer") and text:find("Bye")) end },
            { seed = "word", expect = function(game, text, result)
              return not result and game.settings.size == 3 and text == "Hello, toy.\\n" end }""",
            "size=5",
        )
        self.assertIn("ok. 2 tests passed", done.stdout)

    def test_a_failure_shows_its_line_and_the_transcript(self):
        test = '{ name = "sums", answers = { 4 },\nexpect = function() assert(1 + 1 == 3) end }'
        error = self.check(test, status=1).stderr
        self.assertIn('the test "sums" failed: mods/m.lua:4: assertion failed!', error)
        self.assertIn("Hello, toy.\nWhich? (1 to 9) 4\nBye.", error)

    def test_other_ways_to_fail(self):
        for test, words in (
            ("{ expect = function() return false end }", "m.lua:3: `expect` returned false"),
            ("{ expect = function(_, text) return text:find('?!') end }", "`expect` returned nil"),
            ("{ answers = { 1, 2 }, expect = print }", 'over before answer 2, "2"'),
            ("{ answer = {}, expect = print }", 'Did you mean "answers"?'),
            ("{ settings = { sise = 1 }, expect = print }", 'Did you mean "size"?'),
            ("{ seed = -1.5 }", "each needs an `expect`"),
            ("expect = print", "`tests` is an array"),
        ):
            self.assertIn(words, self.check(test, status=1).stderr)

    def test_check_tries_both_orders(self):
        self.mod("a", 'declare = { text = { extra = "" } }')
        self.mod("b", 'text = { extra = "!" }')
        error = self.error("check", "b", "--mod=a", "--games=1")
        self.assertIn("only when b comes before the other mods", error)

    def test_new_writes_one(self):
        self.typein("new", "taxman", "mine")
        self.typein("new", "game", "whole")
        for name in ("mine", "whole"):
            self.assertRegex(self.typein("check", name, "--games=1").stdout, r"\d tests? passed")

    def test_every_pair_of_shipped_mods_passes_or_is_a_stated_conflict(self):
        mods = of_type(self.shipped(), "mod")
        for a, b in itertools.combinations(mods, 2):
            if a["game"] == b["game"] or "*" in (a["game"], b["game"]):
                a, b = (b, a) if a["game"] == "*" else (a, b)
                words = [a["name"], "--mod", b["name"], "--games", 1, "--effort", 1]
                words += ["turns=30"] * (a["game"] == "furtrader")  # as long as its daily
                done = self.typein("check", *words, status=None)
                with self.subTest(words):
                    self.assertRegex(done.stdout + done.stderr, "in both orders|they conflict")


class Tutorial(toy.Case):
    def example(self, name):
        page = "".join(path.read_text("utf-8") for path in ROOT.glob("docs/*.md"))
        code = re.search(rf"```lua\n-- mods/{name}.lua\n(.*?)```", page, re.S)[1]
        self.assertLessEqual(len(code.splitlines()), 30)
        self.write(f"mods/{name}.lua", code)
        return "--mod", name

    def test_each_is_short_and_its_hints_admit_their_doubt(self):
        self.example("lander")
        for game, name in (("wumpus", "mate"), ("wumpus", "lantern"), ("wumpus", "oil-well")):
            hint = of_type(self.events(game, *self.example(name), input="/hint\n"), "hint")[0]
            self.assertIn("may be wrong", hint["why"])
        hint = of_type(self.events("furtrader", *self.example("shark"), input="/hint\n"), "hint")
        self.assertIn("a mod (shark) has changed", hint[0]["why"])

    def test_both_wumpuses_must_be_shot(self):
        words = ["wumpus", *self.example("mate"), "map={{2,3},{1},{1}}", "pits=0", "bats=0"]
        for typed in ("s 2\ns 3\n", "s 3\ns 2\n"):
            end = self.events(*words, "start=1", input=typed)[-1]
            self.assertEqual((end["outcome"], end["view"]["arrows"]), ("win", 3))
        end = self.events(*words, "start=1", "arrows=1", input="s 2\n")[-1]
        self.assertEqual(end["reason"], "arrows")

    def test_the_advisor_plays_each_level_perfectly(self):
        end = self.events("taxman", *self.example("levels"), "--bot=best")[-1]
        self.assertEqual(end["score"], 15 + 50 + 124)

    def test_any_game_can_be_played_twice_over(self):
        twice = "play = function(base, game) base(game) game:say('AGAIN') return base(game) end"
        for game, *more in (("wumpus", "--mod=canary"), ("furtrader",), ("hurkle",), ("mugwump",)):
            mod = self.write("twice.lua", f'return {{ game = "{game}", {twice} }}')
            events = self.events(game, *more, "--mod", mod, "--bot=random", "--seed=1")
            second = events[events.index({"type": "say", "text": "AGAIN"}) :]
            self.assertTrue(of_type(second, "ask"))
