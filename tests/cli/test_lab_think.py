"""`think` in typein sim and typein check, and check on a bot's file."""

import json
import re
import shlex

from harness import BUILD, SANITIZED, Case
from samples import ADDER, game

# It tells the code, which no random bot will happen on three times.
LOCK = game(
    """for _ = 1, 3 do
      local code = game.rng:int(1, 30)
      game:say("The code is", code)
      if game:ask { min = 1, max = 30 } ~= code + game.settings.jam then
        return { outcome = "loss" }
      end
      game.state.open = (game.state.open or 0) + 1
    end
    return { outcome = "win" }""".replace('"loss"', '"loss", score = game.state.open'),
    'settings = { jam = { type = "integer", default = 0 } },',
)


class Pasting(Case):
    def paste(self, text):
        return self.events(*shlex.split(re.search(r"(?m)^ *typein (.*)", text)[1]))[-1]


class Sim(Pasting):
    def setUp(self):
        super().setUp()
        self.write("lock.lua", LOCK)

    def test_effort_can_be_swept_and_its_games_can_be_watched(self):
        words = "lock.lua", "--bot", "think", "--games", 4
        cells = self.sim(*words, "--sweep", "effort=1,4", "--jobs", 3)["sweep"]
        self.assertEqual([cell.pop("setup") for cell in cells], ["effort=1", "effort=4"])
        self.assertEqual(cells, [self.sim(*words, "--effort", n, "--jobs", 1) for n in (1, 4)])
        text = self.typein("sim", *words, "--effort", 4).stdout
        self.assertIn("--bot think --effort 4\n", text)
        self.assertEqual(self.paste(text)["score"], cells[1]["score"]["max"])
        for more, message in (["effort=0..1"], "1 to 10000"), (["effort=1", "--effort=2"], "both"):
            self.assertIn(message, self.typein("sim", *words, "--sweep", *more, status=2).stderr)

    def test_it_says_when_it_could_only_guess(self):
        self.write("open.lua", game('game:ask { min = 1 } return { outcome = "win" }'))
        for name, bot, guessed in ("open", "think", 1), ("open", "random", 0), ("lock", "think", 0):
            words = f"{name}.lua", "--bot", bot, "--games", 2, *["--effort=1"] * (bot == "think")
            self.assertEqual(self.typein("sim", *words).stdout.count("only guess"), guessed)
            self.assertEqual(self.sim(*words).get("guessed", False), guessed)

    def test_it_stops_when_the_time_is_up_and_says_how_to_repeat_that(self):
        if SANITIZED or not (BUILD / "faults.so").exists():
            self.skipTest("this needs glibc, and no sanitizer")
        racing = {"LD_PRELOAD": BUILD / "faults.so", "FAULT_CLOCK": "racing"}
        racing["FAULT_COUNT"] = self.write("count", bytes(8))
        words = "sim", "lock.lua", "--bot=think", "--bot=random", "--effort=1", "--sweep=jam=0,1"
        report, _, remark = self.typein(*words, env=racing).stdout.rpartition("\n\n")
        self.assertIn("To repeat this run, add --games 1.", remark)
        self.assertEqual(self.typein(*words, "--games=1").stdout, report + "\n")
        told = self.typein(*words, "--games=3", "--json", env=racing).stdout
        self.assertEqual(json.loads(told)["sweep"][1]["ranking"][0]["games"], 3)
        self.assertEqual(self.sim("lock.lua", env=racing)["games"], 1000)


class WayToWin(Pasting):
    def test_the_quickest_bot_that_wins_is_shown(self):
        self.write("adder.lua", ADDER)
        self.write("my lock.lua", LOCK)
        self.write("m.lua", 'return { game = "adder" }')
        self.write("shy.lua", ADDER.replace("n == 0 and", "state.total == 27 and n == 0 and"))
        for words, bot in {
            ("m.lua", "bonus=2"): "random",
            ("shy.lua",): "best",
            ("my lock.lua",): "think",
        }.items():
            text = self.typein("check", *words, "--games", 5).stdout
            self.assertIn(f"It can be won. To watch the bot {bot} ", text)
            self.assertEqual(self.paste(text)["outcome"], "win")

    def test_a_slow_best_goes_on_until_it_wins(self):
        body = """for _ = 1, 400 do game:ask { min = 1, max = 9 } end
        local lucky = game.rng:int(1, 8) == 3
        return { outcome = game:ask { min = 1, max = 1000 } == 7 and lucky and "win" or "loss" }"""
        self.write("t.lua", game(body, "bots = { best = function() return 7 end },"))
        text = self.typein("check", "t.lua", "--games", 12).stdout
        self.assertGreater(int(re.search(r"--seed (\d+) --bot best", text)[1]), 3)
        self.assertEqual(self.paste(text)["outcome"], "win")

    def test_a_game_that_cannot_be_won_passes_with_a_word(self):
        words = self.write("lock.lua", LOCK), "jam=99", "--games=2", "--effort=1"
        text = self.typein("check", *words).stdout
        self.assertRegex(text, "ok.*\nNo bot found a way to win, not even think in 2 games")


class BotFile(Pasting):
    def setUp(self):
        super().setUp()
        self.write("adder.lua", ADDER)

    def test_it_plays_the_game_that_is_named_with_it(self):
        self.write(
            "bots/stop.lua", "return { prepare = function() return function() return 0 end end }"
        )
        for words in ["bots/stop.lua", "adder.lua"], ["adder.lua", "--bot", "bots"]:
            text = self.typein("check", *words, "--games", 3).stdout
            self.assertIn(
                "bots/stop.lua: ok. No error in 3 games of adder.lua, and it won 3.", text
            )

    def test_a_rare_failure_comes_with_its_command(self):
        self.write("b.lua", "return function(_, _, rng) return rng:chance(0.1) and 99 or 0 end")
        done = self.typein("check", "b.lua", "adder.lua", "--games", 99, status=1)
        self.assertIn("b.lua: failed", done.stdout)
        command = shlex.split(re.search("(?m)^typein .*", done.stderr)[0])
        self.assertIn("answer 99", self.typein(*command[1:], status=1).stderr)

    def test_with_no_game_it_plays_those_that_it_can_finish(self):
        self.write("mods/adder.lua", ADDER)
        self.write("b.lua", 'return function(q) return q.id == "add" and 0 or {} end')
        done = self.typein("check", "b.lua", "--games", 2)
        self.assertEqual(done.stdout, "b.lua: ok. No error in 2 games of adder, and it won 2.\n")
        self.assertRegex(done.stderr, "not get to the end of: .*taxman")
        self.write("b.lua", "return function() end")
        self.assertIn("typein check b.lua GAME", self.typein("check", "b.lua", status=1).stderr)
        self.typein("check", "b.lua", "--effort", 5, status=2)
