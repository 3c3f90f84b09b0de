"""typein sim."""

import contextlib
import csv
import io
import json
import math
import os
import signal
import statistics
import subprocess
import time
from pathlib import Path

from harness import HASTE, TYPEIN, Case, environment, of_type
from samples import ADDER, game

DIE = """local roll = game.rng:int(1, game.settings.sides) + game.settings.plus
return { outcome = roll > 4 and "win" or roll == 4 and "draw" or "loss", reason = "r" .. roll % 2,
         score = roll }"""
DIE_SETTINGS = """settings = { sides = { type = "integer", default = 6, min = 1 },
                               plus = { type = "number", default = 0 } },"""


def has_a_row(pid):
    """Its rows gather in a file with no name, which the first of them opens."""
    with contextlib.suppress(OSError):
        return any(".typein-" in os.readlink(fd) for fd in Path(f"/proc/{pid}/fd").iterdir())
    return False


class Sim(Case):
    def setUp(self):
        super().setUp()
        self.write("die.lua", game(DIE, DIE_SETTINGS))

    def rows(self, *words, **options):
        output = self.typein("sim", *words, "--csv", "-", **options).stdout
        return list(csv.DictReader(io.StringIO(output)))

    def test_each_game_is_the_one_that_its_seed_plays_whatever_the_jobs(self):
        for words in (
            "wumpus --bot random",
            "wumpus --bot best",
            "taxman size=30 --bot random",
            "furtrader --bot random",
            "furtrader turns=20 --bot best",
        ):
            words = [*words.split(), "--seed", 2**64 - 3]
            rows = self.rows(*words, "--games", 7, "--jobs", 1)
            self.assertEqual(self.rows(*words, "--games", 7, "--jobs", 3), rows)
            self.assertEqual([row["seed"] for row in rows[2:5]], [str(2**64 - 1), "0", "1"])
            for row in rows[2:]:
                events = self.events(*words[:-1], row["seed"])
                alone = {
                    **events[-1],
                    "seed": row["seed"],
                    "questions": len(of_type(events, "ask")),
                }
                self.assertEqual(row, {key: str(alone[key]) for key in row})

    def test_the_report_does_not_depend_on_the_jobs(self):
        reports = [self.sim("wumpus", "--bot", "random", "--jobs", jobs) for jobs in (1, 2, 7)]
        self.assertEqual(reports, reports[:1] * 3)
        self.assertEqual(reports[0]["games"], 1000)

    def test_nothing_leaks_between_games(self):
        self.write("adder.lua", ADDER)
        self.write(
            "leak.lua",
            """local calls = 0
          return { game = "adder", rules = { add = function(_, game)
            calls, string.leak = calls + 1, (string.leak or 0) + 1
            game.settings.bonus = game.settings.bonus + 1
            return calls + string.leak + game.settings.bonus
          end } }""",
        )
        score = self.sim("adder.lua", "--mod", "leak.lua", "--games", 50, "--jobs", 2)["score"]
        self.assertEqual((score["min"], score["max"]), (30, 30))

    def test_the_figures_are_those_of_the_rows(self):
        report = self.sim("die.lua", "sides=1000", "--games", 500, "--csv", "out.csv")
        text = (self.home / "out.csv").read_text()
        self.assertTrue(text.startswith("seed,outcome,reason,score,questions\n1,"))
        rows = list(csv.DictReader(io.StringIO(text)))
        scores = [int(row["score"]) for row in rows]
        cuts = statistics.quantiles(scores, n=20, method="inclusive")
        for key, value in {
            "mean": statistics.mean(scores),
            "min": min(scores),
            "max": max(scores),
            "p5": cuts[0],
            "p25": cuts[4],
            "median": cuts[9],
            "p75": cuts[14],
            "p95": cuts[18],
            "mean_log10": statistics.mean(map(math.log10, scores)),
        }.items():
            self.assertAlmostEqual(report["score"][key], value, msg=key)
        for key, outcome in (("wins", "win"), ("draws", "draw"), ("losses", "loss")):
            self.assertEqual(report[key], sum(row["outcome"] == outcome for row in rows))
        self.assertEqual(report["reasons"]["r1"], sum(score % 2 for score in scores))
        self.assertEqual(int(report["seeds"]["best"]), scores.index(max(scores)) + 1)
        self.assertEqual(int(report["seeds"]["worst"]), scores.index(min(scores)) + 1)

    def test_the_interval_is_wilsons(self):
        rate = self.sim("die.lua", "plus=9", "--games", 10)["win_rate"]
        self.assertEqual((rate["mean"], round(rate["low"], 4), rate["high"]), (1, 0.7225, 1))
        rate = self.sim("die.lua")["win_rate"]
        for edge in (rate["low"], rate["high"]):
            self.assertAlmostEqual(
                abs(rate["mean"] - edge) / math.sqrt(edge * (1 - edge) / 1000), 1.96, 3
            )

    def test_the_text_report(self):
        text = self.typein("sim", "die.lua").stdout
        self.assertRegex(text, r"Won +3\d\.\d% \(95% interval: .*\), and drew 1\d")
        self.assertRegex(text, r"from +games\n( +[1-6] +1\d\.\d% +█+\n){6}\n")
        self.assertRegex(
            text, r"best \(6\) and the worst \(1\):\n  typein die.lua --seed \d+ --bot random"
        )
        self.assertNotIn("█", self.typein("sim", "die.lua", "--plain").stdout)

    def test_a_histogram_for_any_scores(self):
        for score, words in {
            "10 ^ game.rng:int(0, 6) // 1": r"logarithmic\)\n +1 .*\n +10 .*\n +100 ",
            "game.rng:float() / 100": r"games\n +0 .*\n +0.001 ",
            "-game.rng:int(1, 3)": r"games\n +-3 .*\n +-2 .*\n +-1 ",
            "7": r"games\n +7 +100.0%",
            "game.rng:int(-1, 1) * 1.7e308": r"games\n",
        }.items():
            self.write("t.lua", game(f'return {{ outcome = "win", score = {score} }}'))
            self.assertRegex(self.typein("sim", "t.lua").stdout, words)
            self.assertEqual(self.sim("t.lua", "--vs", "--bot random")["games"], 1000)

    def test_the_bot_is_best_where_there_is_one(self):
        self.write("adder.lua", ADDER)
        self.write("bot.lua", "return function() return 13 end")
        self.assertEqual(self.sim("adder.lua")["score"]["mean"], 27)
        self.assertEqual(self.sim("die.lua")["bot"], "random")
        report = self.sim("adder.lua", "--bot", "bot.lua", "--vs", "--bot best")
        self.assertEqual((report["wins"], report["vs"]["wins"]), (0, 1000))

    def test_a_bots_reason_is_not_put_into_words(self):
        reason = "setmetatable({}, { __tostring = function() error('spoken') end })"
        self.write("bot.lua", f"return function(q) return q.legal()[1], {reason} end")
        words = "taxman", "size=6", "--bot", "bot.lua"
        self.assertEqual(self.sim(*words, "--games", 2)["errors"], 0)
        self.assertIn("spoken", self.typein(*words, status=1).stderr)

    def test_a_scripts_text_is_no_formula(self):
        self.write("t.lua", game('return { outcome = "win", reason = "=1+1,\\"x\\"", score = -2 }'))
        row = self.rows("t.lua", "--games", 1)[0]
        self.assertEqual((row["reason"], row["score"]), ('\'=1+1,"x"', "-2"))
        self.assertEqual(self.sim("t.lua")["reasons"], {'=1+1,"x"': 1000})

    def test_endless_reasons_are_gathered(self):
        self.write("t.lua", game('return { outcome = "win", reason = tostring(game.rng:float()) }'))
        self.assertEqual(self.sim("t.lua")["reasons"]["(others)"], 900)
        self.assertIn("in other ways", self.typein("sim", "t.lua").stdout)

    def test_vs_pairs_the_games(self):
        report = self.sim("die.lua", "--vs", "'plus=1'")
        self.assertEqual(report["difference"]["score"], {"mean": 1, "low": 1, "high": 1})
        gained = report["difference"]["win_rate"]
        self.assertEqual(gained["mean"], report["draws"] / 1000)
        self.assertEqual(report["vs"]["wins"], report["wins"] + report["draws"])
        reach = 1.96 * math.sqrt(gained["mean"] * (1 - gained["mean"]) / 999)
        self.assertAlmostEqual(gained["high"] - gained["mean"], reach, 5)
        for change, verdict in (
            ("plus=1", "higher"),
            ("plus=-1", "lower"),
            ("plus=0", "no clear difference"),
        ):
            self.assertRegex(
                self.typein("sim", "die.lua", "--vs", change).stdout, f"Won .*: {verdict}\n"
            )

    def test_sweep(self):
        for sweep, values in (
            ("plus=0..2", [0, 1, 2]),
            ("plus=0.1..0.3:0.1", [0.1, 0.2, 0.3]),
            ("plus=5, -1", [5, -1]),
        ):
            runs = self.sim("die.lua", "--sweep", sweep, "--games", 200)["sweep"]
            self.assertEqual([run.pop("setup") for run in runs], [f"plus={n}" for n in values])
            self.assertEqual(runs[-1], self.sim("die.lua", f"plus={values[-1]}", "--games", 200))
        text = self.typein("sim", "die.lua", "--sweep", "plus=3..4").stdout
        self.assertRegex(text, r"plus=3 +8\d.\d% .*█\nplus=4 +100.0% .* █{30}\n")
        self.assertEqual(
            [row["setup"] for row in self.rows("die.lua", "--sweep", "plus=1,2", "--games", 1)],
            ["plus=1", "plus=2"],
        )

    def test_a_sweep_shows_the_values_before_an_impossible_one(self):
        done = self.typein("sim", "wumpus", "--bot", "random", "--sweep", "pits=15..18", status=2)
        self.assertRegex(done.stdout, r"\npits=15 .*\npits=16 .*\n$")
        self.assertRegex(done.stderr, "pits=17: .*too few")

    def test_wrong_arguments_leave_the_csv_alone(self):
        self.write("out.csv", "earlier")
        for words, message in (
            (["die.lua", "--sweep", "plus"], "KEY=LOW..HIGH"),
            (["die.lua", "--sweep", "plus=3..1"], "KEY=LOW..HIGH"),
            (["die.lua", "--sweep", "plus=1..1000"], "limit of 200"),
            (["die.lua", "--sweep", "sides=0..1"], "sides"),
            (["die.lua", "--vs", "--seed 2"], "--vs takes"),
            (["die.lua", "--vs", "'plus"], "never closed"),
            (["die.lua", "--vs", "puls=1"], 'Did you mean "plus"?'),
            (["die.lua", "--vs", "plus=1", "--sweep", "plus=1"], "not both"),
            (["wumpus", "pits=30"], "too few"),
        ):
            self.assertIn(message, self.typein("sim", *words, "--csv", "out.csv", status=2).stderr)
        self.assertEqual((self.home / "out.csv").read_text(), "earlier")
        self.typein("die.lua", "--save", "a.save")
        for path, message in (
            ("die.lua", "left alone"),
            ("a.save", "left alone"),
            ("no/x", "can't write"),
        ):
            self.assertIn(message, self.typein("sim", "die.lua", "--csv", path, status=1).stderr)

    def test_a_failing_game_is_counted_and_the_rest_go_on(self):
        self.write(
            "t.lua",
            game('local n = game.rng:int(0, 9)\n\nreturn { outcome = "win", score = 9 // n }'),
        )
        report = self.sim("t.lua", status=1)
        self.assertEqual(report["wins"] + report["errors"], 1000)
        self.assertAlmostEqual(report["errors"], 100, delta=35)
        self.assertEqual(self.sim("t.lua", "--jobs", 5, status=1), report)
        done = self.typein("sim", "t.lua", status=1)
        self.assertIn("t.lua:5:", done.stderr)
        seed = report["seeds"]["failed"][0]
        self.assertIn(f"typein t.lua --seed {seed} --bot random", done.stdout)
        self.typein("t.lua", "--seed", seed, "--bot", "random", status=1)
        self.assertEqual(self.rows("t.lua", status=1)[int(seed) - 1]["outcome"], "error")

    def test_a_runaway_is_counted_and_the_rest_go_on(self):
        body = "while game.rng:float() == 0.7029218331588505 do while true do end end"
        self.write("t.lua", game(body + ' return { outcome = "win" }'))
        report = self.sim("t.lua", "--games", 20, status=1, env=HASTE)
        self.assertEqual((report["errors"], report["wins"]), (1, 19))

    def test_a_game_just_under_and_just_over_the_limit_of_questions(self):
        body = 'for _ = 1, %d do game:ask { min = 1, max = 2 } end return { outcome = "win" }'
        self.write("t.lua", game(body % 1000000))
        self.assertEqual(self.sim("t.lua", "--games", 1)["questions"], 1000000)
        self.write("t.lua", game(body % 1000001))
        report = self.sim("t.lua", "--games", 1000, status=1)
        self.assertIn("1,000,000 questions", report["error"])
        self.assertEqual(report["errors"], 5)  # it stops early

    def test_quantiles_of_a_long_run_are_said_to_be_approximate(self):
        self.assertFalse(self.sim("die.lua", "--games", 100000)["score"]["approximate"])
        self.assertIn("approximate", self.typein("sim", "die.lua", "--games", 100001).stdout)

    def test_no_worker_outlives_an_interrupt_or_a_kill(self):
        for number in (signal.SIGINT, signal.SIGKILL):
            words = [
                "sim",
                "die.lua",
                "--games",
                str(10**12),
                "--jobs",
                "3",
                "--json",
                "--csv",
                f"{number}.csv",
            ]
            with subprocess.Popen(
                [TYPEIN, *words],
                cwd=self.home,
                env=environment(self.home),
                stdout=subprocess.PIPE,
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            ) as process:
                while not has_a_row(process.pid) and process.poll() is None:
                    time.sleep(0.01)
                os.kill(process.pid, number)
                output = process.communicate(timeout=60)[0]  # each worker holds the pipe open
            if number == signal.SIGINT:
                report = json.loads(output)
                self.assertEqual(report["stopped"], "interrupted")
                self.assertEqual(
                    report["games"] + 1, (self.home / words[-1]).read_text().count("\n")
                )
