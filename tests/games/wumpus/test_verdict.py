"""Whether a win was proved or lucky, and the game of the day, which turns on that."""

import shutil

from games.wumpus.case import WumpusCase
from games.wumpus.test_fair import HUNTER
from harness import ROOT, SANITIZED, of_type, said

GAMES = 10 if SANITIZED else 100

# The game itself, with its verdict for a reason. A mod that wrapped `play` would get none.
JUDGED = """
local definition = require("game")
local play = definition.play
function definition.play(game)
  local result = play(game)
  return { outcome = result.outcome, reason = result.verdict or result.outcome }
end
return definition
"""

# Cave 1 leads to 2, 5 and 8. Cave 3 is next to 2, 4 and 12.
CAVE = "start=1", "wumpus_at=3", "pits_at=16,17", "bats_at=18,19"


class Verdict(WumpusCase):
    def verdicts(self, bot, words, games=GAMES):
        if not (self.home / "judged").exists():
            shutil.copytree(ROOT / "scripts/wumpus", self.home / "judged")
            (self.home / "judged/init.lua").rename(self.home / "judged/game.lua")
            self.write("judged/init.lua", JUDGED)
        words = ["./judged", *words.split(), "--bot", bot, "--games", games, "--jobs", 1]
        return self.sim(*words)["reasons"]

    def verdict(self, lines, *words):
        end = self.play(lines, *words)[-1]
        self.assertEqual(end["outcome"], "win")
        return end.get("verdict")

    def test_a_hunter_that_never_guesses_has_proved_every_win(self):
        self.write("hunter.lua", HUNTER)
        self.assertEqual(self.verdicts("hunter.lua", "fair=true arrows=1"), {"proved": GAMES})

    def test_so_has_the_advisor_in_any_fair_cave(self):
        for words in (
            *(f"map={name}" for name in ("mobius", "beads", "torus", "dendrite", "oneway")),
            "chart=false",
            "chart=false scent=2",
            "range=1",
            "pits=6",
            "map=random caves=300 pits=20",
            *(f"--mod {name}" for name in ("yob", "bsd", "old-mine", "wumpus-fr")),
        ):
            with self.subTest(words=words):
                games = GAMES // 10
                self.assertEqual(
                    self.verdicts("best", f"fair=true {words}", games), {"proved": games}
                )

    def test_a_win_by_blind_shots_is_lucky(self):
        blind = """return function(question, _, rng)
          return question.id == "action" and "shoot" or question.legal()[rng:int(1, 2)]
        end"""
        self.write("blind.lua", blind)
        for words in "", "fair=true arrows=1", "--mod yob":
            self.assertEqual(set(self.verdicts("blind.lua", words)), {"lucky", "loss"})

    def test_one_guess_is_enough_for_luck(self):
        proof = "m 2\nm 1\nm 8\nm 9\nm 10\nm 2\n"  # no smell in 10 or 9, so it is in 3
        self.assertEqual(self.verdict(proof + "s 3", *CAVE), "proved")
        self.assertEqual(self.verdict("s 2 3", *CAVE), "lucky")
        self.assertEqual(
            self.verdict("m 2\nm 10\nm 2\ns 3", *CAVE), "lucky"
        )  # 10 might have held it
        self.assertEqual(self.verdict(proof + "s 1 5 4 3", *CAVE), "proved")

    def test_nothing_is_said_of_a_loss_or_under_rules_that_are_not_known(self):
        self.assertNotIn("verdict", self.play("s 5 stop", *CAVE, "arrows=1")[-1])
        self.assertIsNone(self.verdict("s 2 3", *CAVE, "--mod=canary"))

    def test_the_daily_has_one_arrow_and_says_how_it_was_won(self):
        daily = "wumpus", "--daily=2026-12-25"
        events = self.events(*daily, "--bot=best")
        self.assertEqual(said(events)[:3], ["opening", "rules_fair", "rules_one_arrow"])
        self.assertEqual((events[0]["settings"]["arrows"], events[-1]["verdict"]), (1, "proved"))
        typed = "".join(f"{event['answer']}\n" for event in of_type(events, "answer"))
        self.assertRegex(
            self.typein(*daily, input=typed, tty=True).stdout,
            r"(?s)Won \(shot, proved\).*2026-12-25: Won \(proved\), score",
        )
        self.assertIn("win (shot), proved", self.typein("scores", "wumpus").stdout)
        french = self.typein(*daily, "--mod=wumpus-fr", "--save=fr.save", input=typed).stdout
        self.assertIn("Gagné (par déduction), score", french)
        self.assertEqual(self.events("scores", "fr.save")[0]["verdict"], "proved")
