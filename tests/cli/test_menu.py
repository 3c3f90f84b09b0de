"""The menu, its settings picker, and the ways back to it."""

import re

from harness import Case
from terminal.window import Window

FRONT = "classic type-in games"


class Menu(Case):
    def menu(self, typed, *words):
        done = self.typein(*words, input=typed, tty=True)
        return done.stdout + done.stderr

    def number_of(self, pattern):
        return re.search(rf"^ *(\d+)  {pattern}", self.menu(""), re.M)[1]

    def test_a_typo_asks_again_and_a_game_comes_back(self):
        output = self.menu("taxmen\ntaxman lader\ntaxman size=x\ntaxman size=2\n2\nno\n")
        self.assertRegex(output, r'Did you mean "?taxman')
        self.assertIn('Did you mean "ladder"?', output)
        self.assertRegex(output, r"size must be")
        self.assertEqual(output.count(FRONT), 2)

    def test_unfinished_games_are_told_apart_and_go_on(self):
        self.menu("7\n", "taxman", "size=8")
        self.menu("19\n4\n", "taxman", "size=20", "--mod", "flat-tax")
        self.assertIn("taxman --mod flat-tax size=20, 2 turns in", self.menu(""))
        self.assertIn(
            "21 of a possible 21", self.menu(f"{self.number_of('taxman size=8, 1 turn')}\n8\n6\n")
        )

    def test_the_picker_shows_meaning_range_value_and_the_command(self):
        output = self.menu(
            "wumpus settings\npits=99999999\npits 3\nyob\narrows=2\narrows=\n\n/settings\n"
        )
        self.assertRegex(output, r"pits +3 +Bottomless pits.*0.*\n")
        self.assertIn("pits must be", output)
        self.assertRegex(
            output, r"typein wumpus --mod yob pits=3\n[^\n]*\n*Hunt the Wumpus, with yob"
        )
        self.assertRegex(output, r"pits +3 +command line +Bottomless pits")

    def test_a_choice_is_kept_as_a_mod_and_is_then_a_variant(self):
        self.menu("wumpus settings\nyob pits=3 'bats_at=7,9'\nkeep mine\n")
        self.assertRegex(self.menu(""), r"Variants:.*\bmine\b")
        kept = self.events("wumpus", "--mod", "mine")[0]
        typed = self.events("wumpus", "--mod", "yob", "pits=3", "bats_at=7,9")[0]
        self.assertEqual((kept["settings"], len(kept["mods"])), (typed["settings"], 2))
        self.assertIn("is left alone", self.menu("wumpus settings\npits=1\nkeep mine\nkeep ../x\n"))
        self.assertEqual(self.events("wumpus", "--mod", "mine")[0]["settings"]["pits"], 3)
        self.assertEqual([path.name for path in self.home.rglob("*.lua")], ["mine.lua"])

    def test_the_ladder_goes_on_from_the_level_reached(self):
        output = self.menu("taxman ladder\n3 4\nnext\n5 6\n\n/quit\n")
        self.assertEqual(re.findall(r"Rung (\d+)", output), ["1", "2", "3"])
        self.menu("3 4\n", "taxman", "--mod", "ladder")
        self.assertIn("Rung 3", self.menu("taxman ladder\n"))
        self.assertIn("Rung 3", self.menu(f"{self.number_of('taxman --mod ladder level=3')}\n"))

    def test_no_still_means_no_where_there_is_a_next_level(self):
        self.assertNotIn("Rung 2", self.menu("3 4\nn\n", "taxman", "--mod", "ladder"))

    def test_restart_and_menu(self):
        output = self.menu("7\n/restart\n7\n/menu\ntaxman size=2\n2\n", "taxman", "size=8")
        self.assertEqual((output.count("You take 7"), output.count(FRONT)), (2, 1))
        self.assertIn("2 of a possible 2", output)

    def test_help_is_in_sight_at_the_first_question_of_a_small_screen(self):
        window = Window(self, rows=24)
        for game, prompt in (
            ("wumpus", "shoot"),
            ("taxman size=20", "take"),
            ("furtrader", "retire"),
        ):
            window.enter(f"clear; typein {game} --seed 1", until=rf"{prompt}[^\n]*(\n.*)?[?)]$")
            self.assertIn("/help", window.tmux("capture-pane", "-p"))
            window.press("C-d", until=r"\nsh\$$")

    def test_wumpus_is_first_and_translations_are_not_among_the_variants(self):
        front = self.menu("")
        self.assertEqual(
            re.findall(r"^ +[123678]  (\w+)", front, re.M), ["wumpus", "taxman", "furtrader"] * 2
        )
        for page in front, self.menu("wumpus settings\n").split("Hunt the Wumpus")[1]:
            self.assertRegex(page, r"Variants:.*\byob\n")
            self.assertRegex(page, r"Translations:.*\bwumpus-fr\b")
            self.assertNotRegex(page, r"Variants:.*fr\b")

    def test_what_a_page_leaves_out_is_told_when_asked_for(self):
        output = self.menu("wumpus settings\nvariants\nmap\nback\nfurtrader settings\nfurs\n")
        self.assertRegex(output, r"deep-caves +An adventure: .* Wumpus King\n")
        self.assertRegex(output, r"map +dodecahedron +The caves.*torus")
        self.assertRegex(output, r"furs.NAME.high +by entry +Its highest price")

    def test_each_page_fits_80_by_24_and_the_dailies_keep_their_numbers(self):
        dailies = re.findall(r"^ +\d+  \w+ +not played yet", self.menu(""), re.M)
        for mods in ([], ["--mod=factor-monster"], ["--mod=flat-tax"]):
            self.menu("3 4\n", "taxman", "--mod=ladder", *mods)
        for size in range(8, 14):
            self.menu("7\n", "taxman", "--mod=flat-tax", "--mod=factor-monster", f"size={size}")
        window = Window(self, rows=24)
        window.enter("clear; typein", until=r"Which\?.*$")
        shown = window.tmux("capture-pane", "-p")
        self.assertTrue(shown.startswith(f"typein: {FRONT}"), shown)
        self.assertEqual(re.findall(r"^ +\d+  \w+ +not played yet", shown, re.M), dailies)
        self.assertGreaterEqual(shown.count("1 turn in"), 4, shown)
        self.assertGreaterEqual(shown.count("the next level"), 2, shown)
        window.press("C-d", until=r"\nsh\$$")
        for words, title in (
            ("wumpus", "Hunt the Wumpus"),
            ("wumpus deep-caves canary", "The Deep Caves"),
            ("taxman", "Taxman"),
            ("furtrader", "Fur Trader"),
            ("hurkle", "Hurkle"),
            ("mugwump", "Mugwump"),
        ):
            window.enter(f"clear; typein {words} settings", until=r"Change what.*$")
            shown = window.tmux("capture-pane", "-p")
            self.assertRegex(shown, rf"^\n?.*{title}\n")
            game, *mods = words.split()
            for name in self.events(game, *(f"--mod={mod}" for mod in mods))[0]["settings"]:
                self.assertRegex(shown, rf"  {name}\b")
            window.press("C-d", until=r"\nsh\$$")
