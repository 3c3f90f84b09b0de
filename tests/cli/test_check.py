"""typein check, and typein new."""

import json
import re
import shlex
from pathlib import Path

from harness import ROOT, SANITIZED, SHIPPED, Case
from samples import ADDER, adder_mod, game


class Check(Case):
    def setUp(self):
        super().setUp()
        self.write("adder.lua", ADDER)

    def check_fails(self, mod, pattern):
        """The failure is reported, and the command that comes with it fails in the same way."""
        error = self.typein("check", self.write("my mod.lua", mod), status=1).stderr
        self.assertRegex(error, pattern)
        command = shlex.split(re.search("^typein .*", error, re.M)[0])
        self.assertRegex(self.typein(*command[1:], status=1).stderr, pattern)

    def test_a_sound_mod_and_its_game(self):
        self.write("sub/adder.lua", ADDER)
        self.write("sub/m.lua", adder_mod("return n"))
        (self.home / "adder.lua").unlink()
        output = self.typein("check", "sub/m.lua", "sub/adder.lua").stdout
        self.assertRegex(
            output,
            r"sub/m.lua: ok. No error in 300 games by the bot random, which won 1\d\d, "
            r"nor in 30 by best, which won \d+. Played twice over, 8 seeds gave the same game each "
            r"time.\nIt can be won. .*\n.*\n"
            r"A friend will need:\n  sub/m.lua\n  sub/adder.lua\nsub/adder.lua: ok",
        )
        self.assertIn("ok", self.typein("check", "sub/m.lua").stdout)

    def test_a_rare_failure_comes_with_its_command(self):
        self.check_fails(
            adder_mod("if game.rng:chance(0.005) then return nil + 1 end return n"), "my mod.lua:2:"
        )

    def test_a_failure_that_only_looking_would_show(self):
        for hook in ("view", "draw", "instructions", "review"):
            self.check_fails(
                f'return {{ game = "adder", {hook} = function() error("boom") end }}',
                "mod.lua:1: boom",
            )

    def test_a_failure_of_the_advisor(self):
        self.check_fails(
            'return { game = "adder", bots = { best = function() return 99 end } }', "refused"
        )

    def test_maps(self):
        def mod(exits):
            settings = f"pits = 0, bats = 0, map = {{ {exits} }}"
            return f'return {{ game = "wumpus", settings = {{ {settings} }} }}'

        self.check_fails(mod("{2}, {1}, {4}, {3}"), "reach")
        self.assertIn(
            "9", self.typein("check", self.write("m.lua", mod("{2}, {9}, {1}")), status=1).stderr
        )
        done = self.typein("check", self.write("m.lua", mod("{2}, {3}, {1}")))
        self.assertRegex(done.stderr, "warning: m.lua: .*one.way")

    def test_every_file_is_checked_whatever_the_others_do(self):
        self.write("bad.lua", 'return { game = "adder", settings = { bonsu = 1 } }')
        self.write("worse.lua", "return {")
        done = self.typein("check", "bad.lua", "worse.lua", "gone.lua", "adder.lua", status=1)
        self.assertEqual(re.findall(r": (ok|failed)", done.stdout), ["failed"] * 3 + ["ok"])
        self.assertIn('Did you mean "bonus"?', done.stderr)

    def test_a_second_process_catches_what_is_not_repeatable(self):
        """Where a table's holes fall depends on each process's hash seed."""
        self.write(
            "t.lua",
            game("""for round = 1, 300 do
            local t = {}
            for i = 1, 40 do
              t["k" .. round .. "." .. i], t["k" .. round .. "." .. i - game.rng:int(1, 3)] = 1, nil
              t[game.rng:int(1, 12)], t[game.rng:int(1, 12)] = 1, nil
              game:say(#t)
            end
          end
          return { outcome = "win" }"""),
        )
        self.assertIn(
            "not repeatable", self.typein("check", "t.lua", "--games", 8, status=1).stderr
        )

    def check_shipped(self, name):
        translation = name.endswith("-fr") or name == "fr"  # whose games are the original's
        games = ["--games", 1] if SANITIZED else ["--games", 10] * translation
        done = self.typein("check", name, *games)
        self.assertIn(f"{name}: ok", done.stdout)
        if not (ROOT / "scripts" / name).exists():
            self.assertRegex(done.stdout, r"\d tests? passed")
        if translation:  # nothing is untranslated
            self.assertEqual(done.stderr, "")


for shipped in SHIPPED:
    setattr(Check, f"test_shipped_{shipped}", lambda self, name=shipped: self.check_shipped(name))


class New(Case):
    def test_it_says_how_to_play_what_it_wrote_and_sets_up_the_editor(self):
        for words in (["taxman", "mine.lua"], ["game", "own"]):
            command = self.typein("new", *words).stdout.split("play it with:\n")[1].split("\n")[0]
            self.assertEqual(
                self.events(*command.split()[1:], "--bot", "random")[-1]["type"], "end"
            )
        library = json.loads((self.home / "mods/.luarc.json").read_text())["workspace.library"]
        self.assertTrue(Path(library[0], "typein.lua").exists())

    def test_it_never_overwrites(self):
        files = ["mods/a.lua", "mods/b/init.lua", "mods/.luarc.json"]
        for name in files:
            self.write(name, "mine")
        for name in ("a", "b", "wumpus"):
            self.assertIn("exists already", self.typein("new", "taxman", name, status=1).stderr)
        self.typein("new", "taxman", "c")
        self.assertEqual([(self.home / name).read_text() for name in files], ["mine"] * 3)

    def test_a_mod_that_hides_another_says_so(self):
        self.assertRegex(self.typein("new", "wumpus", "yob").stderr, "hides .*/mods/yob.lua")

    def test_no_variant_takes_a_word_of_the_menu(self):
        words = "daily", "Settings", "variants", "back"
        typed = "wumpus settings\npits=3\n" + "".join(f"keep {word}\n" for word in words)
        self.assertEqual(self.typein(input=typed, tty=True).stderr.count("a word of the menu"), 4)
        self.assertIn("a word of the menu", self.typein("new", "taxman", "daily", status=2).stderr)
        self.assertEqual(list(self.home.rglob("*.lua")), [])

    def test_a_bad_name_or_game_writes_nothing(self):
        for words in (["taxman", "../up"], ["game", "a b"], ["game", "list"], ["taxmen", "a"]):
            self.typein("new", *words, status=2)
        self.assertEqual(list(self.home.iterdir()), [])
