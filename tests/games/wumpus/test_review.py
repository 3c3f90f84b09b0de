"""The review after a game of Wumpus. Its transcripts have each of its sentences."""

import re
import shutil

from harness import ROOT, SANITIZED, Case

GAMES = 20 if SANITIZED else 150

# Plays many games in one run, and prints each one's review after its outcome and its pits.
REVIEWED = """
local definition = require("game")
local play = definition.play

definition.settings.rounds = { type = "integer", default = 1, help = "Games in one run" }

function definition.play(game)
  local result
  for _ = 1, game.settings.rounds do
    game.state, game.tell = {}, function() end
    result = play(game)
    local pits = table.concat(game.state.revealed.hazards.pits, " ")
    print(("%s|%s|%s"):format(result.outcome, pits, definition.review(game)))
  end
  return result
end

local prepare = definition.bots.best.prepare
for name, slips in pairs { sound = 0, sloppy = 0.1 } do
  definition.bots[name] = { prepare = function(game)
    local best = prepare(game)
    return function(question, view, rng)
      return rng:chance(slips) and rng:pick(question.legal()) or (best(question, view, rng, {}))
    end
  end }
end

return definition
"""
SET_UPS = "", "chart=false", "map=oneway", "map=dendrite", "scent=2 chart=false", "pits=5 arrows=1"


class Review(Case):
    def reviews(self, bot, words, games=GAMES):
        if not (self.home / "reviewed").exists():
            shutil.copytree(ROOT / "scripts/wumpus", self.home / "reviewed")
            (self.home / "reviewed/init.lua").rename(self.home / "reviewed/game.lua")
            self.write("reviewed/init.lua", REVIEWED)
        words = [*words.split(), f"rounds={games}", "--bot", bot, "--seed", 1]
        lines = self.typein("./reviewed", *words).stderr.splitlines()
        self.assertEqual(len(lines), games)
        return [line.split("|") for line in lines]

    def review(self, typed, *words):
        return self.typein("wumpus", *words, "--seed", 1, input=typed, tty=True).stdout

    def test_whoever_follows_the_hints_is_never_blamed(self):
        for words in *SET_UPS, "--mod yob", "--mod bsd":
            with self.subTest(words=words):
                for outcome, _, review in self.reviews("sound", words, GAMES // 3):
                    wanted = "Flawless|Well played" if outcome == "win" else "Bad luck"
                    self.assertRegex(review, f"^({wanted})")

    def test_a_fair_game_played_well_is_flawless(self):
        for words in SET_UPS[:5]:
            reviews = self.reviews("sound", f"{words} fair=true", GAMES // 10)
            self.assertEqual({review.split(":")[0] for _, _, review in reviews}, {"Flawless"})

    def test_what_it_calls_safe_is_so_and_a_fair_game_is_never_lost_by_luck(self):
        named = 0
        for words in "", "chart=false", "fair=true":
            for outcome, pits, review in self.reviews("sloppy", words):
                safe = re.search(r"proved cave (\d+) safe", review)
                named += bool(safe)
                self.assertNotIn(safe and safe[1], pits.split(), review)
                if outcome == "loss":
                    wanted = "was a needless risk" + ("" if "fair" in words else "|^Bad luck")
                    self.assertRegex(review, wanted)
        self.assertGreater(named, GAMES // 10)

    def test_an_arrow_that_hit_before_its_path_was_flown_was_no_gamble(self):
        set_up = "start=1", "wumpus_at=3", "pits=0", "bats=0"
        self.assertIn("Flawless", self.review("m 2\nshoot 3 12 11 10\n", *set_up))

    def test_it_is_the_first_needless_risk_that_is_named(self):
        set_up = "start=1", "wumpus_at=20", "pits_at=10,12", "bats=0"
        self.assertIn("Going into cave 3 was", self.review("m 2\nm 3\nm 12\n", *set_up))

    def test_its_work_is_bounded_on_a_huge_map(self):
        ((_, _, review),) = self.reviews("random", "map=random caves=100000 pits=0 bats=0", 1)
        self.assertRegex(review, "needless risk")

    def test_a_mod_that_only_wraps_play_is_reviewed(self):
        set_up = "start=1", "wumpus_at=3", "pits=0", "bats=0", "--mod=m.lua"
        for play, reviewed in ("return base(game)", True), ('return { outcome = "win" }', False):
            self.write(
                "m.lua", f'return {{ game = "wumpus", play = function(base, game) {play} end }}'
            )
            said = self.review("m 2\nshoot 3 12 11 10\n", *set_up)
            self.assertEqual("Flawless" in said, reviewed)
            self.assertNotIn("no review", said)
