"""The command line, the menu, pipes, and finding things by name."""

import os
import re
import shlex
import shutil
import subprocess

from harness import ROOT, TYPEIN, Case, environment, of_type
from samples import ADDER, GUESS, game

GAMES = ("wumpus", "taxman", "furtrader")


class CommandLine(Case):
    def test_help_and_version(self):
        self.assertRegex(self.typein("--version").stdout, r"^typein \d+\.\d+\.\d+\n$")
        usage = self.typein("--help").stdout
        self.assertIn("typein sim GAME", usage)
        self.assertLessEqual(max(map(len, usage.splitlines())), 80)
        for words in (["help"], ["-h"], ["help", "sim"], ["sim", "--help"]):
            self.assertEqual(self.typein(*words).stdout, usage)

    def test_each_mistake_is_named_on_standard_error(self):
        for line, words in {
            "wumpsu": 'Did you mean "wumpus"?',
            "resum x": 'Did you mean "resume"?',
            "wumpus --sed 1": 'Did you mean "--seed"?',
            "wumpus -a five": "no option -a",
            "wumpus --seed": "--seed needs",
            "wumpus --seed --json": "--seed needs",
            "wumpus --seed -1": "0 to 18446744073709551615",
            "wumpus --seed 18446744073709551616": "0 to 18446744073709551615",
            "wumpus --color=pink": "auto, always or never",
            "wumpus --plain=1": "takes no value",
            "wumpus --seed 1 --seed=2": "--seed is given twice",
            "wumpus --daily --daily=2026-12-25": "--daily is given twice",
            "wumpus --bot best --bot random": "--bot is given twice",
            "sim wumpus --vs pits=1 --vs pits=3": "--vs is given twice",
            "wumpus pits=3 PITS=4": "pits=3 and PITS=4 can't both count",
            "taxman numbers={2,4} numbers={3,6}": "can't both count",
            "wumpus --games 5": "does not take --games",
            "wumpus pits 3": "KEY=VALUE",
            "wumpus --mod nonesuch": 'no mod "nonesuch"',
            "wumpus --bot nonesuch": 'no bot "nonesuch"',
            "wumpus arrows=five": "an integer from 1",
            "wumpus arows=3": 'Did you mean "arrows"?',
            "wumpus map=random caves=10 pits=5 bats=5": "too few",
            "resume pits=3": "does not take pits=3",
            "replay": "Usage: typein replay FILE",
            "list all": "a word too many",
            "--json": "needs a game",
            "sim wumpus --games 0": "1 or more",
            "sim wumpus --jobs 257": "1 to 256",
            "wumpus --effort 0": "1 to 10000",
            "wumpus --effort 10001": "1 to 10000",
            "wumpus --effort 2.5": "whole number",
            "wumpus --bot random --effort 50": "Use --bot think",
            "sim wumpus --effort 50": "Use --bot think",
            "map --effort 50": "does not take --effort",
            "map taxman": "has no map",
        }.items():
            with self.subTest(line):
                self.assertIn(words, self.typein(*line.split(), status=2).stderr)

    def test_an_error_is_also_an_event_with_json(self):
        for words, status in ((["wumpus", "--bad"], 2), (["wumpus", "pits=x"], 2), (["no.lua"], 1)):
            done = self.typein(*words, "--json", status=status)
            self.assertRegex(done.stdout, r'^\{"type":"error","message":".*"\}\n$')
            self.assertTrue(done.stderr.startswith("typein: "))

    def test_flags_go_anywhere_in_either_form(self):
        expected = self.typein("wumpus", "pits=3", "--seed", "7").stdout
        self.assertEqual(self.typein("--seed=7", "pits=3", "PLAY", "Wumpus").stdout, expected)

    def test_a_seed_keeps_all_its_bits_or_is_a_word(self):
        def seed(given):
            return self.events("taxman", "--seed", given)[0]["seed"]

        self.assertEqual(seed(2**64 - 1), str(2**64 - 1))
        self.assertEqual(seed("Class 4b"), seed("class 4B"))
        self.assertNotEqual(seed("2026-12-25"), seed("2026-12-26"))
        self.assertNotEqual(self.events("taxman")[0]["seed"], self.events("taxman")[0]["seed"])

    def test_a_game_by_its_path(self):
        talk = self.talk(self.write("a=b/my game.lua", GUESS).join(("./", "")), "--seed", 5)
        low, high = 1, 100
        while talk.last["type"] == "ask":
            guess = (low + high) // 2
            higher = talk.send(guess)[0].get("text") == "Higher."
            low, high = (guess + 1, high) if higher else (low, guess - 1)
        self.assertEqual(talk.last["outcome"], "win")

    def test_a_script_error_gives_file_and_line(self):
        self.write("bad.lua", game("local t = nil\nreturn t.x"))
        self.assertIn("bad.lua:4:", self.typein("bad.lua", status=1).stderr)

    def test_the_same_seed_gives_the_same_bytes_in_twenty_runs(self):
        for name in GAMES:
            first = self.events(name, "--seed", 9, "--bot", "random")
            typed = "".join(f"{event['answer']}\n/look\n" for event in of_type(first, "answer"))
            outputs = {self.typein(name, "--seed", 9, input=typed).stdout for _ in range(20)}
            self.assertEqual(len(outputs), 1)
            self.assertIn("with a score of", outputs.pop())

    def test_a_pipe_writes_nothing_in_the_home(self):
        self.typein("taxman", "size=6", input="5\n6\n")
        self.assertEqual(list(self.home.iterdir()), [])

    def test_the_end_of_input_is_quit(self):
        for name in GAMES:
            self.assertEqual(self.events(name)[-1]["outcome"], "quit")
            self.assertEqual(self.events(name, input="/quit\n")[-1]["outcome"], "quit")

    def run_into(self, output, *words):
        return subprocess.run(
            [TYPEIN, *words],
            input=b"1\n" * 100000,
            stdout=output,
            stderr=subprocess.PIPE,
            cwd=self.home,
            env=environment(self.home),
            timeout=60,
            check=False,
        )

    def test_a_closed_output_pipe_ends_cleanly(self):
        self.write("adder.lua", ADDER)
        for line in (
            "adder.lua",
            "adder.lua --json",
            "--help",
            "list",
            "wumpus --bot random",
            "sim wumpus --bot random --games 100000000 --csv -",
        ):
            reading, writing = os.pipe()
            os.close(reading)
            done = self.run_into(writing, *line.split())
            os.close(writing)
            self.assertEqual((done.returncode, done.stderr), (0, b""), line)

    def test_output_that_is_lost_is_an_error(self):
        if not os.path.exists("/dev/full"):
            self.skipTest("there is no /dev/full")
        with open("/dev/full", "wb") as full:
            done = self.run_into(full, "list")
        self.assertEqual(done.returncode, 1)
        self.assertIn(b"No space left", done.stderr)


class Again(Case):
    def play(self, typed):
        output = self.typein(self.write("adder.lua", ADDER), "--seed", 1, input=typed).stdout
        return re.findall(r"Total 0, die (\d+)", output), re.findall(r"--seed (\d+)", output)

    def test_yes_follows_from_the_last_seed_and_same_repeats_it(self):
        dice, seeds = self.play("0\nyes\n0\nsame\n0\nno\n0\n")
        self.assertEqual(seeds, ["1", "10451216379200822465", "10451216379200822465"])
        self.assertNotEqual(dice[0], dice[1])
        self.assertEqual(dice[1], dice[2])

    def test_words_meant_for_the_game_start_no_other(self):
        self.assertEqual(len(self.play("0 1\n")[0]), 1)

    def test_same_keeps_the_set_up_answers_and_yes_asks_again(self):
        output = self.typein("taxman", input="n\n2\n2\nsame\n2\nyes\nn\n3\n3\n").stdout
        self.assertEqual(re.findall(r"typein taxman size=(\d)", output), ["2", "2", "3"])
        self.assertEqual(output.count("How many numbers"), 2)

    def test_the_shared_command_plays_the_same_game_without_the_config(self):
        self.write("it's here/adder.lua", ADDER)
        self.write("a $mod.lua", 'return { game = "adder", text = { total = "{total} {die}" } }')
        self.write(".config/typein/config.lua", "return { adder = { bonus = 5 } }")
        first = self.typein("it's here/adder.lua", "--mod", "a $mod.lua", input="1 0\n").stdout
        command = re.search("^typein .*", first, re.M)[0]
        (self.home / ".config/typein/config.lua").unlink()
        self.assertEqual(self.typein(*shlex.split(command)[1:], input="1 0\n").stdout, first)
        self.assertIn("score of 6.", first)


class Finding(Case):
    def test_the_menu_takes_a_number_or_a_name(self):
        number = re.search(r"(\d+) +taxman", self.typein().stdout)[1]
        for choice in (number, "TAX"):
            output = self.typein(input=f"99\n{choice}\n0\n6\n5\n6\n").stdout
            self.assertIn("out of range", output)
            self.assertIn("score of 11", output)

    def test_the_menu_takes_settings_and_refuses_other_words(self):
        output = self.typein(input="taxman 0 6\ntaxman numbers=1,2,9\n9\n").stdout
        self.assertEqual(output.count("Only settings"), 1)
        self.assertIn("score of 9 of", output)

    def test_mods_that_clash_and_a_save_given_as_a_game_are_named(self):
        for mods, words in (("yob bsd", "can't be combined with bsd"), ("yob yob", "given twice")):
            flags = [f"--mod={mod}" for mod in mods.split()]
            self.assertIn(words, self.typein("wumpus", *flags, status=1).stderr)
        self.typein("taxman", "--save", "a.save")
        self.assertIn("typein resume", self.typein("a.save", status=1).stderr)

    def test_list_shows_games_mods_and_what_is_broken(self):
        self.write("mods/adder.lua", ADDER)
        self.write("mods/mine/init.lua", 'return { game = "adder", summary = "Mine\\27[2J" }')
        self.write("mods/bad.lua", "return {")
        found = {entry["name"]: entry for entry in self.events("list")}
        self.assertEqual([found[name]["type"] for name in (*GAMES, "adder")], ["game"] * 4)
        self.assertEqual((found["mine"]["game"], found["mine"]["path"]), ("adder", "mods/mine"))
        self.assertEqual(found["bad"]["type"], "broken")
        self.assertRegex(self.typein("list").stdout, r"In mods:\n(.+\n)* +mine +.*Mine\?\[2J")

    def test_help_on_a_mod_is_help_on_its_game_with_it(self):
        self.assertEqual(
            self.events("help", "canary"), self.events("help", "wumpus", "--mod", "canary")
        )

    def test_the_search_path_in_order(self):
        places = ["mods", "first", "second", "data/typein/mods"]
        env = {"TYPEIN_PATH": "first::second", "XDG_DATA_HOME": self.home / "data"}
        for place in places:
            self.write(f"{place}/taxman.lua", game(f'return {{ outcome="win", reason="{place}" }}'))
        for place in places:
            self.assertEqual(self.events("taxman", env=env)[-1]["reason"], place)
            (self.home / place / "taxman.lua").unlink()
        self.assertEqual(self.events("taxman", env=env)[0]["game"], "taxman")

    def test_an_empty_or_relative_xdg_variable_counts_as_unset(self):
        self.write(".config/typein/config.lua", "return { taxman = { size = 7 } }")
        self.write("here/typein/config.lua", "return { taxman = { size = 8 } }")
        for value, size in ((None, 7), ("", 7), ("here", 7), (self.home / "here", 8)):
            start = self.events("taxman", env={"XDG_CONFIG_HOME": value})[0]
            self.assertEqual(start["settings"]["size"], size)

    def test_no_home_at_all(self):
        done = self.typein("taxman", "size=6", input="5\n6\n", tty=True, env={"HOME": None})
        self.assertIn("score of 11", done.stdout)
        self.assertEqual(done.stderr.count("warning"), 1)
        self.assertIn("No scores", self.typein("scores", env={"HOME": None}).stdout)


class Colour(Case):
    def show(self, *words, **env):
        body = 'game:say(require("typein.style").danger("│é█")) return { outcome = "win" }'
        return self.typein(self.write("tiny.lua", game(body)), *words, env=env).stdout

    def test_a_pipe_has_colour_only_when_asked(self):
        self.assertIn("\n│é█\n", self.show())
        self.assertNotIn("\x1b", self.show())
        self.assertIn("\x1b[1;31m│é█\x1b[0m\n", self.show("--color=always", NO_COLOR="1"))
        self.assertIn('"text":"│é█"', self.show("--color=always", "--json"))

    def test_a_zero_byte_does_not_cut_a_line_short(self):
        self.write("tiny.lua", game('game:say("a\\0b") return { outcome = "win" }'))
        self.assertIn("\na?b\n", self.typein("tiny.lua").stdout)

    def test_drawing_falls_back_to_ascii_outside_utf8(self):
        self.assertIn("\n|é#\n", self.show(LC_ALL="C"))
        self.assertIn("\n│é█\n", self.show(LANG="C", LC_CTYPE="de_DE.utf8"))

    def test_plain_drops_the_pictures(self):
        self.write("adder.lua", ADDER)
        self.assertIn("[0]", self.typein("adder.lua", input="/look\n").stdout)
        self.assertNotIn("[0]", self.typein("adder.lua", "--plain", input="/look\n").stdout)


class Editing(Case):
    def test_an_edit_to_a_shipped_script_needs_no_build(self):
        shutil.copytree(ROOT / "scripts", self.home / "scripts")
        (self.home / "build").mkdir()
        program = shutil.copy(TYPEIN, self.home / "build")
        for name, old, new, shown in (
            ("wumpus/text.lua", "no lamp", "no soap", "no soap"),
            (
                "lib/play/game.lua",
                "text.fill(id, templates[id], values, labels), id)",
                '"HUSH", id)',
                "HUSH",
            ),
        ):
            path = self.home / "scripts" / name
            path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
            output = self.typein("wumpus", executable=program).stdout
            self.assertIn(shown, output)
