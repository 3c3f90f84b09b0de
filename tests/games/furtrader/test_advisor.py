"""Fur Trader's bot `best` and its hints."""

import itertools
import math

from harness import SANITIZED, Case, of_type

CALM = ("post_chance=1", "rob_chance=0", "bug_chance=0")
NO_FURS = tuple(f"furs.{fur}=false" for fur in ("haggis", "coyote", "ocelot", "rabbit"))

# Mods that the advisor knows nothing of. Each is the inside of a mod's table.
STRANGE = {
    "a refusal": """rules = { commands = function(base, game)
        local commands = base(game)
        commands[1].refusal = function() return game.state.turn % 3 == 0 and "Snow." or nil end
        return commands end }""",
    "no eating or retiring": """rules = { commands = function(base, game)
        local commands = base(game)
        table.remove(commands)
        table.remove(commands, 3)
        return commands end }""",
    "new questions": """rules = { search = function(base, game)
        game:ask { id = "name", kind = "text" }
        game:ask { id = "sure", kind = "yesno" }
        game:ask { id = "pair", count = 2, min = 1, max = 5,
          check = function(pair) return pair[1] > pair[2], "No." end }
        game:ask { id = "sell", min = 3, max = 4 }
        game:ask { id = "command", choices = { "north", "south" } }
        base(game) end }""",
    "lots of ten": """rules = { buy = function(_, game, name)
        game:ask { id = "buy", min = 10, max = 50, data = { fur = name },
          check = function(count) return count % 20 == 0, "By the score." end } end }""",
    "counters out of range": """rules = { eat = function(_, game)
        game.state.hunger, game.state.rest, game.state.food = 50, 9.5, 70 end }""",
    "prices out of range": """rules = { prices = function(base, game)
        local prices = base(game)
        prices.rabbit, prices.haggis = 1000, 1
        return prices end }""",
    "a fog": """view = function(base, game)
        local view = base(game)
        view.prices, view.food = nil, game.state.turn > 4 and view.food or nil
        return view end""",
}


class Advice(Case):
    def hint(self, typed, *words):
        typed = f"{typed};/hint;".replace(";", "\n")
        return of_type(self.events("furtrader", "--seed", 1, *words, input=typed), "hint")[-1]

    def best(self, games, *words):
        report = self.sim("furtrader", "--bot", "best", "--games", games, "--jobs", 1, *words)
        self.assertEqual(report["errors"], 0, words)
        return report

    def mod(self, inside):
        return "--mod", self.write("odd.lua", f'return {{ game = "furtrader", {inside} }}')

    def test_it_grows_a_fortune(self):
        games = 40 if SANITIZED else 200
        score = self.best(games, "turns=100")["score"]
        self.assertGreater(score["mean_log10"], 5.7 - 2 / math.sqrt(games))  # two standard errors

    def test_its_forecast_comes_true(self):
        games, words = 200 if SANITIZED else 800, ("turns=20", "food=1", "bug_chance=0.3")
        forecast, report = self.hint("", *words)["data"], self.best(games, *words)
        growth = report["score"]["mean_log10"] * math.log(10) - math.log(5750)
        error = 3 / math.sqrt(games)
        self.assertAlmostEqual(report["losses"] / games, forecast["risk"], delta=error / 2)
        self.assertAlmostEqual(growth, forecast["growth"] + 0.05 * forecast["risk"], delta=error)

    def test_the_risk_is_exact_where_it_can_be_worked_by_hand(self):
        # Only a night's sleep stands between this trader and selling rabbits bought for $1.
        cheap = self.mod("rules = { prices = function() return { rabbit = 1 } end }")
        words = (*CALM[:2], *NO_FURS[:3], *cheap, "hunger=99", "bug_chance=0.3")
        hint = self.hint("search rates deal 0 all search status status", *words, "turns=8")
        self.assertEqual((hint["answer"], hint["data"]["risk"]), ("rates", 1))  # it pays to die
        hint = self.hint("search rates deal 0 all status status status", *words, "turns=9")
        self.assertEqual((hint["answer"], hint["data"]["risk"]), ("sleep", 0.3))
        self.assertIn("within 3 commands is about 30%", hint["why"])

    def test_it_eats_sleeps_and_retires_in_time(self):
        self.assertEqual(self.hint("4 4 4 4 4 4", "rest=9", "turns=30")["answer"], "eat")
        self.assertEqual(self.hint("4 4 4 4 4 4", "hunger=9", "turns=30")["answer"], "sleep")
        self.assertEqual(self.hint("4 4 4 4 4 4", "turns=30")["answer"], "retire")
        self.assertEqual(self.hint("", "turns=30", "rob_chance=1")["answer"], "retire")

    def test_prices_that_will_change_nothing_are_not_said_to(self):
        penniless = (f"furs.{fur}.start=0" for fur in ("haggis", "coyote", "ocelot", "rabbit"))
        hint = self.hint("search", *CALM, *penniless, "turns=30")
        self.assertRegex(hint["why"], "^There is no deal without the prices; ")

    def test_it_will_not_look_at_prices_that_can_only_be_worse(self):
        dear = self.mod("rules = { prices = function() return { rabbit = 10 } end }")
        words = (*CALM, *NO_FURS[:3], *dear, "turns=5")
        self.assertEqual(self.hint("1 5 6 0 all 1", *words)["answer"], "retire")

    def test_its_holding_is_as_good_as_kellys_by_brute_force(self):
        outcomes = list(itertools.product(range(11, 31), range(1, 11)))

        def growth(shares, prices):
            (a, b), (p, q) = shares, prices
            return sum(math.log(1 + a * (x / p - 1) + b * (y / q - 1)) for x, y in outcomes) / 200

        grid = [(a / 20, b / 20) for a in range(21) for b in range(21 - a)]
        for prices in ((20, 5), (17, 4), (12, 3), (19, 9), (25, 4), (30, 1), (25, 8)):
            table = f"{{ ocelot = {prices[0]}, rabbit = {prices[1]} }}"
            fixed = self.mod(f"rules = {{ prices = function() return {table} end }}")
            words = (*CALM, *NO_FURS[:2], *fixed, "turns=5")
            hints = [self.hint(typed, *words)["data"] for typed in ("1 5 6", "1 5 6 0")]
            best = max(growth(shares, prices) for shares in grid)
            self.assertGreater(growth([hint["share"] for hint in hints], prices), best - 3e-4)

    def test_a_hint_says_why_a_price_is_good(self):
        fixed = self.mod("rules = { prices = function() return { rabbit = 2 } end }")
        hint = self.hint("1 5 6 0", *CALM, *NO_FURS[:3], *fixed, "turns=9")
        self.assertEqual((hint["answer"], hint["data"]["hold"]), (50, 250))
        self.assertIn("At $2, rabbit is below its average of $5.50, so hold 250", hint["why"])
        self.assertNotIn("dying", hint["why"])

    def test_following_the_hints_plays_the_bots_game(self):
        words = ("furtrader", "turns=30", "--seed", 3)
        talk = self.talk(*words)
        while talk.last["type"] == "ask":
            talk.send(talk.send("/hint")[0]["answer"])
        watched = self.events(*words, "--bot", "best")[-1]
        self.assertEqual(
            (talk.last["score"], talk.last["view"]), (watched["score"], watched["view"])
        )

    def test_the_shipped_mods_stack_in_either_order(self):
        for first, second in ("zx81", "hudson-bay"), ("hudson-bay", "zx81"):
            for bot in "random", "best":
                words = ("turns=30", "--mod", first, "--mod", second, "--bot", bot)
                result = self.sim("furtrader", *words, "--games", 10, "--jobs", 1)
                self.assertEqual((result["errors"], result["wins"] + result["losses"]), (0, 10))

    def test_a_hint_owns_up_to_a_changed_rule(self):
        wrap = "rules = {{ {} = function(base, game) return base(game) end }}".format
        hint = self.hint("", "turns=9", *self.mod(wrap("sleep")))
        self.assertEqual(hint["data"]["modded"], ["sleep"])
        self.assertIn("a mod (odd) has changed these: sleep", hint["why"])
        self.assertEqual(
            self.hint("", "turns=9", *self.mod(wrap("will"))), self.hint("", "turns=9")
        )

    def test_a_season_changes_nothing_that_a_hint_assumes(self):
        self.assertEqual(self.hint("", "--mod", "season"), self.hint("", "turns=60", "forfeit=1"))

    def test_it_stays_legal_under_strange_mods(self):
        for name, inside in STRANGE.items():
            with self.subTest(name):
                self.assertGreater(self.best(5, "turns=15", *self.mod(inside))["questions"], 30)

    def test_without_turns_it_plays_for_the_goal(self):
        self.assertEqual(self.best(3, *CALM, "food_chance=1")["reasons"], {"goal": 3})

    def test_it_takes_more_care_when_there_is_more_to_live_for(self):
        season, lifetime = self.hint("", "turns=100")["data"], self.hint("")["data"]
        self.assertEqual(season["within"], lifetime["within"])
        self.assertLess(lifetime["risk"], season["risk"] / 2)

    def test_it_retires_at_once_where_there_is_nothing_to_gain(self):
        broke = ("cash=0", *NO_FURS[:3], "furs.rabbit.start=0")
        for words in (NO_FURS, broke, (*NO_FURS[:3], "furs.rabbit.low=10"), ["post_chance=0"]):
            calm = CALM[1:] if "post_chance=0" in words else CALM
            report = self.best(1, *calm, "turns=20", *words)
            self.assertEqual((report["reasons"], report["questions"]), ({"retired": 1}, 1), words)

    def test_it_copes_with_extreme_settings(self):
        hardy = ("hunger=1000", "rest=1000", "food=1000000000", "turns=1000000000")
        self.assertEqual(self.best(2, *hardy, "bug_chance=0.9")["reasons"], {"goal": 2})
        wild = self.best(2, "turns=30", "furs.rabbit.high=1000000000", "furs.rabbit.start=0")
        self.assertGreater(wild["score"]["max"], 5750)
        self.assertEqual(self.best(2, "hunger=1", "rest=1", "rob_share=1")["wins"], 2)
        many = "local t = {} for i = 1, 300 do t['f' .. i] = { low = 1, high = i } end return t"
        crowd = self.mod(f"settings = {{ furs = (function() {many} end)() }}")
        self.assertGreater(self.best(1, *CALM, "turns=5", *crowd)["score"]["min"], 5750)


class Stakes(Case):
    def test_it_takes_more_care_when_dying_costs_the_fortune(self):
        words = "furtrader", "turns=60", "--games", 200
        careless, careful = (self.sim(*words, f"forfeit={share}")["wins"] for share in (0, 1))
        self.assertGreater(careful, careless + 15)

    def test_the_seasons_ranks_are_what_the_advisor_reaches(self):
        words = "sim", "furtrader", "--mod", "season", "--games", 100 if SANITIZED else 400
        rows = self.typein(*words, "--csv", "-").stdout.split()[1:]
        scores = [float(row.split(",")[3]) for row in rows]
        for fortune, share in ((7500, 0.9), (30000, 0.75), (95000, 0.5), (290000, 0.25)):
            reached = sum(score >= fortune for score in scores) / len(scores)
            self.assertAlmostEqual(reached, share, delta=1.5 / math.sqrt(len(scores)))
        self.assertEqual(self.sim(*words[1:], "--bot", "random")["wins"], 0)
