"""The level that a player has reached, and the words that may follow a game."""

import re

from harness import Case


class Levels(Case):
    def rung(self, *words, typed="", tty=True):
        output = self.typein("taxman", *words, input=typed, tty=tty).stdout
        return int(re.findall(r"Rung (\d+)", output)[-1])

    def test_the_ladder_goes_on_from_the_rung_reached_even_after_a_loss(self):
        self.assertEqual(self.rung("ladder", typed="3 4\n"), 1)
        self.assertIn(
            "you had reached: 2.", self.typein("taxman", "--mod", "ladder", tty=True).stdout
        )
        self.assertIn("Lost", self.typein("taxman", "ladder", input="6\n", tty=True).stdout)
        self.assertEqual(self.rung("ladder"), 2)
        self.assertEqual(self.rung("ladder", "taxman-fr"), 2)

    def test_a_setting_a_seed_a_pipe_or_another_name_starts_where_it_says(self):
        self.rung("ladder", typed="3 4\n")
        for words in (["level=1"], ["--seed", 1], ["--name", "Bob"]):
            self.assertEqual(self.rung("ladder", *words), 1, words)
        self.assertEqual(self.rung("ladder", tty=False), 1)

    def test_a_game_takes_the_menus_words(self):
        self.assertEqual(self.events("taxman", "ladder")[0]["mods"], ["ladder"])
        self.assertTrue(self.events("wumpus", "daily")[0]["settings"]["fair"])
        self.assertIn('Did you mean "ladder"?', self.typein("taxman", "lader", status=2).stderr)

    def test_the_menu_too_refuses_a_setting_that_is_given_twice(self):
        self.assertIn("can't both count", self.typein(input="wumpus pits=3 pits=4\n").stdout)
