"""Hurkle and Mugwump, the two whole games in mods/."""

import math
import re

from harness import ROOT, SANITIZED, Case, of_type, said


class SmallGame(Case):
    def hiding(self, game, *squares):
        """A mod that hides the beasts on these squares."""
        listed = ", ".join(f"{{ {x}, {y} }}" for x, y in squares)
        mod = f"""local squares = {{ {listed} }}
        return {{ game = "{game}", rules = {{
          hide = function() return table.remove(squares, 1) end }} }}"""
        return game, "--mod", "./" + self.write(f"at{len(list(self.home.iterdir()))}.lua", mod)


class Both(SmallGame):
    GAMES = "hurkle", "mugwump"

    def test_they_pass_the_check(self):
        self.typein("check", *(ROOT / f"mods/{game}.lua" for game in self.GAMES), "--games", 4)

    def test_random_games_end_without_an_error(self):
        for game in self.GAMES:
            report = self.sim(game, "--bot", "random", "--games", 1000, "--jobs", 1)
            self.assertEqual((report["games"], report["errors"]), (1000, 0))

    def test_best_always_wins(self):
        games = 50 if SANITIZED else 300
        for game in self.GAMES:
            report = self.sim(game, "--bot", "best", "--games", games, "--jobs", 1)
            self.assertEqual(report["wins"], games)

    def test_every_square_is_as_likely_a_hiding_place(self):
        corner = self.write("corner.lua", "return function() return { 9, 0 } end")
        for words in ["hurkle"], ["mugwump", "mugwumps=1"]:
            more = "guesses=1", "--bot", f"./{corner}", "--games", 4000, "--jobs", 1
            self.assertAlmostEqual(self.sim(*words, *more)["wins"], 40, delta=20)

    def test_a_wrong_guess_is_refused_whole_and_costs_nothing(self):
        for game in self.GAMES:
            talk = self.talk(game, "--seed", 1)
            before = talk.last
            for typed in "10,3", "3,-1", "3", "a,b":
                refusal, ask = talk.send(typed)
                self.assertEqual((refusal["type"], ask), ("refused", before))

    def test_a_comma_and_a_space_are_the_same(self):
        for game in self.GAMES:
            words = game, "--seed", 1
            events = self.events(*words, input="3,4\n")
            self.assertEqual(events, self.events(*words, input="3 4\n"))
            self.assertEqual(len(events[-1]["view"]["guesses"]), 1)

    def test_nothing_shows_where_the_beasts_are(self):
        for game, *more in ["hurkle"], ["mugwump", "mugwumps=1"]:
            typed = "0,0\n/look\n/hint\n"  # 3,4 and 4,3 are both northeast and 5.0 away
            one, other = (
                self.events(*self.hiding(game, square), *more, "--seed", 1, input=typed)[1:]
                for square in [(3, 4), (4, 3)]
            )
            for events in one, other:
                events[-1].pop("text", None)
                events.remove(*of_type(events, "note"))  # think is given the mod that hides them
            self.assertEqual(one, other)

    def test_the_instructions_follow_the_settings(self):
        for game in self.GAMES:
            text = self.events(game, "size=7", "guesses=3", input="/rules\n")[-3]["text"]
            self.assertRegex(text, "7 by 7.* 0 to 6.* 3 guesses")

    def test_the_picture_has_north_up(self):
        for game in self.GAMES:
            events = self.events(game, "--seed", 1, input="2,9\n/look\n")
            picture = of_type(events, "info")[0]["text"].strip("\n")
            self.assertEqual("Guess 1 at 2,9: A 5.8, B" in picture, game == "mugwump")
            lines = [line.split("   Guess")[0] for line in picture.splitlines()]
            self.assertEqual(lines[0].split(), ["9", "·", "·", "1", *"·······"])
            self.assertLessEqual(max(map(len, lines)), 40)


class Hurkle(SmallGame):
    def test_the_eight_directions(self):
        ways = {"4,0": "north", "0,0": "northeast", "0,6": "east", "3,7": "southeast"}
        ways |= {"4,9": "south", "5,9": "southwest", "9,6": "west", "9,5": "northwest"}
        events = self.events(*self.hiding("hurkle", (4, 6)), "guesses=9", input="\n".join(ways))
        self.assertEqual(said(events)[1:], list(ways.values()))

    def test_there_are_five_guesses(self):
        words = self.hiding("hurkle", (4, 6))
        for misses, outcome, score in (0, "win", 5), (4, "win", 1), (5, "loss", 0):
            end = self.events(*words, input="0,0\n" * misses + "4,6\n")[-1]
            self.assertEqual((end["outcome"], end["score"]), (outcome, score))
            self.assertEqual(end["view"]["hurkle"], [4, 6])


class Mugwump(SmallGame):
    SQUARES = (0, 0), (3, 4), (9, 9), (1, 3)

    def test_distances_are_to_one_decimal_and_only_to_the_hidden(self):
        talk = self.talk(*self.hiding("mugwump", *self.SQUARES))
        hidden = dict(zip("ABCD", self.SQUARES, strict=True))
        for guess in (5, 5), (3, 4), (0, 0), (8, 1), (3, 4):
            heard = " ".join(e["text"] for e in of_type(talk.send(f"{guess[0]},{guess[1]}"), "say"))
            hidden = {name: square for name, square in hidden.items() if square != guess}
            expected = [(name, f"{math.dist(guess, at):.1f}") for name, at in hidden.items()]
            self.assertEqual(re.findall(r"Mugwump (.) is (\S+) away", heard), expected)

    def test_there_are_ten_guesses(self):
        words = self.hiding("mugwump", *self.SQUARES)
        hits = "".join(f"{x},{y}\n" for x, y in self.SQUARES)
        for misses, outcome, score in (0, "win", 7), (6, "win", 1), (7, "loss", 0):
            end = self.events(*words, input="5,5\n" * misses + hits)[-1]
            self.assertEqual((end["outcome"], end["score"]), (outcome, score))

    def test_one_guess_finds_all_that_share_a_square(self):
        events = self.events(*self.hiding("mugwump", *[(2, 2)] * 4), input="2,2\n")
        self.assertEqual((said(events).count("found"), events[-1]["outcome"]), (4, "win"))
