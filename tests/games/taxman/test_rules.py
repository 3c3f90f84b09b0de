"""Taxman's rules, its picture and its mods. The advisor is in test_advisor.py."""

import random
import re

from harness import ROOT, SANITIZED, Case, of_type, said

# The example mod of the API's design.
KEEP_ONE = """return {
  game = "taxman",
  summary = "The taxman leaves the number 1 in the list for as long as he gets something else",
  settings = { size = 20 },
  rules = {
    taxes = function(base, game, n)
      local taken = base(game, n)
      if #taken > 1 and taken[1] == 1 then table.remove(taken, 1) end
      return taken
    end,
  },
}"""


def rule_mod(rules):
    return f'return {{ game = "taxman", rules = {{ {rules} }} }}'


def factors(numbers, n):
    return sorted(d for d in numbers if d != n and n % d == 0)


class Rules(Case):
    def test_the_known_game_is_eleven_to_ten(self):
        self.assertIn("You 11, taxman 10.", self.typein("taxman", input="0\n6\n5\n6\n0\n").stdout)
        events = self.events("taxman", input="0\n6\n5\n6\n")
        asked = [event["id"] for event in of_type(events, "ask")]
        self.assertEqual(asked, ["regulations", "size", "take", "take"])
        end = events[-1]
        self.assertEqual((end["outcome"], end["score"], end["view"]["taxman"]), ("win", 11, 10))

    def test_missing_leaves_out_so_many_numbers_by_the_seed(self):
        def first_list(seed):
            events = self.events("taxman", "size=30", "missing=4", "--seed", seed)
            return tuple(of_type(events, "ask")[0]["view"]["list"])

        lists = [first_list(seed) for seed in (1, 1, 2, 3)]
        self.assertEqual((lists[0], len(set(lists))), (lists[1], 3))
        for numbers in lists:
            self.assertEqual(len(set(numbers) & set(range(1, 31))), 26)
        self.assertIn("missing", self.typein("taxman", "size=4", "missing=4", status=2).stderr)

    def test_the_result_has_the_best_score_only_where_it_is_proved(self):
        self.assertEqual(self.events("taxman", "size=11", "--bot", "greedy")[-1]["best"], 44)
        self.assertNotIn("best", self.events("taxman", "size=1201", "--bot", "greedy")[-1])

    def test_every_rung_of_the_ladder_can_be_won_and_leads_to_the_next(self):
        for level in range(1, 13):
            end = self.events("taxman", "--mod", "ladder", f"level={level}", "--bot", "best")[-1]
            self.assertEqual((end["outcome"], end["score"]), ("win", end["best"]))
            self.assertEqual(end.get("next"), {"level": level + 1} if level < 12 else None)

    def test_the_size_is_twenty_by_default(self):
        events = self.events("taxman", input="\n\n")
        self.assertEqual(events[-1]["view"]["list"], list(range(1, 21)))

    def test_every_turn_agrees_with_a_plain_model(self):
        chance = random.Random(1)
        for _ in range(12):
            left = set(chance.sample(range(1, 90), chance.randint(2, 70)))
            talk = self.talk("taxman", "numbers=" + ",".join(map(str, left)))
            player = taxman = 0
            while legal := sorted(n for n in left if factors(left, n)):
                view = talk.last["view"]
                self.assertEqual(talk.last["choices"], legal)
                self.assertEqual(view["list"], sorted(left))
                self.assertEqual((view["player"], view["taxman"]), (player, taxman))
                n = chance.choice(legal)
                player, taxman = player + n, taxman + sum(factors(left, n))
                left -= {n, *factors(left, n)}
                talk.send(n)
            taxman += sum(left)
            outcome = "win" if player > taxman else "loss" if player < taxman else "draw"
            self.assertEqual((talk.last["outcome"], talk.last["score"]), (outcome, player))
            self.assertEqual(talk.last["view"]["taxman"], taxman)

    def test_each_refusal_has_its_own_reason_and_costs_nothing(self):
        talk = self.talk("taxman", "numbers=1,2,3,4,6,7")
        talk.send(7)
        before = talk.last
        reasons = {7: "gone", 1: "gone", 8: "out of range", 0: "out of range", 3: "no factors"}
        reasons |= {5: "never in the list", "2.5": "whole number", "six": "not an answer"}
        for typed, reason in reasons.items():
            refusal, ask = talk.send(typed)
            self.assertIn(reason, refusal["reason"])
            self.assertEqual(ask, before)

    def test_equal_totals_are_a_draw(self):
        end = self.events("taxman", "size=3", input="3\n")[-1]
        self.assertEqual((end["outcome"], end["reason"], end["score"]), ("draw", "draw", 3))

    def test_a_list_with_no_move_is_lost_at_once(self):
        for setting, total in ("size=1", 1), ("numbers=7", 7), ("numbers=2,3,1000000000", None):
            events = self.events("taxman", setting, input="1000000000\n")
            self.assertEqual(len(of_type(events, "ask")), 0 if total else 1)
            self.assertEqual(events[-1]["outcome"], "loss" if total else "win")
            self.assertEqual(events[-1]["view"]["taxman"], total or 5)

    def test_wrong_settings_are_refused(self):
        for setting in "size=0", "size=100001", "numbers=2,2", "numbers=0,1", "numbers=1000000001":
            self.assertIn(setting.split("=")[0], self.typein("taxman", setting, status=2).stderr)

    def test_a_long_list_is_abridged(self):
        shown = self.typein("taxman", "size=100000", input="83160\n").stdout
        self.assertIn("19 20 ... 99,960 more ... 99981 99982", shown)
        self.assertIn("... 87 more ...", shown)  # of the 127 factors
        self.assertLess(len(shown), 1500)

    def test_random_games_end_without_an_error(self):
        for settings, games in ([], 1000), (["size=1"], 5), (["size=150"], 40):
            report = self.sim("taxman", *settings, "--bot", "random", "--games", games, "--jobs", 1)
            self.assertEqual((report["games"], report["errors"]), (games, 0))

    def test_the_legal_numbers_are_kept_up_to_date(self):
        bot = """return function(question, view, rng)
          local legal, expected = question.legal(), {}
          for n in view.list:each() do
            expected[#expected + 1] = view.list:divisors(n)[1] and n or nil
          end
          assert(table.concat(legal, " ") == table.concat(expected, " "))
          return rng:pick(legal)
        end"""
        words = "taxman", "size=120", "--bot", "./" + self.write("bot.lua", bot), "--games", 10
        self.assertEqual(self.sim(*words, "--jobs", 1)["errors"], 0)

    def test_a_bot_gets_the_legal_numbers_as_an_array(self):
        bot = """return function(question, view, rng)
          if rng:chance(0.5) then -- so that some turns pass without `legal`
            for n in view.list:each() do
              if question.check(n) then return n end
            end
          end
          local legal = question.legal()
          for i = 1, #legal do assert(question.check(legal[i])) end
          return legal[#legal]
        end"""
        words = "taxman", "size=120", "--bot", "./" + self.write("bot.lua", bot), "--games", 10
        self.assertEqual(self.sim(*words, "--jobs", 1)["errors"], 0)

    def test_a_long_game_asks_the_rule_a_few_times_for_each_number(self):
        counter = """local calls = 0
        return { game = "taxman", rules = {
          taxes = function(base, game, n) calls = calls + 1 return base(game, n) end,
          collect = function(base, game) base(game) game.state.player = calls end,
        } }"""
        words = "taxman", "size=10000", "--mod", "./" + self.write("count.lua", counter)
        calls = self.sim(*words, "--bot", "greedy", "--games", 1)["score"]["max"]
        self.assertLess(calls, 4 * 10000)

    def test_the_random_bot_finishes_a_long_game(self):
        size = 2000 if SANITIZED else 10000
        report = self.sim("taxman", f"size={size}", "--bot", "random", "--games", 1)
        self.assertEqual(report["losses"], 1)


class Picture(Case):
    def look(self, *words, moves=""):
        events = self.events("taxman", *words, input=f"{moves}\n/look\n")
        return of_type(events, "info")[-1]["text"], of_type(events, "ask")[-1]

    def marks(self, picture):
        """The numbers of the grid, by the sign in front of them."""
        found = {"[": [], "": [], "+": [], "-": []}
        for line in picture.partition("[n]")[0].splitlines():
            for sign, n in re.findall(r"([-+\[]?)(\d+)", "" if "..." in line else line):
                found[sign].append(int(n))
        return found

    def test_the_four_fates_differ_without_colour(self):
        picture, _ = self.look("size=10", moves="7 6")
        expected = {"[": [8, 10], "": [4, 5, 9], "+": [6, 7], "-": [1, 2, 3]}
        self.assertEqual(self.marks(picture), expected)

    def test_the_bars_are_to_one_scale(self):
        picture, _ = self.look("size=10", moves="7 6")
        player, taxman = picture.splitlines()[-2:]
        self.assertRegex(player, r"^You +█{24}·{26} 13$")
        self.assertRegex(taxman, r"^Taxman █{11}·{39}  6$")

    def test_it_follows_a_mod_even_one_with_state_of_its_own(self):
        mod = rule_mod("""
          take = function(base, game, n) base(game, n) game.state.floor = n end,
          taxes = function(base, game, n)
            return n > (game.state.floor or 0) and base(game, n) or {}
          end""")
        picture, ask = self.look("size=16", "--mod", "./" + self.write("up.lua", mod), moves="11")
        self.assertEqual(self.marks(picture)["["], [12, 14, 15, 16])
        self.assertEqual(ask["choices"], [12, 14, 15, 16])

    def test_an_abridged_grid_shows_the_largest_move(self):
        numbers = [2, *range(401, 801, 2), 802, *range(803, 1201, 2)]
        picture, ask = self.look("numbers=" + ",".join(map(str, numbers)))
        self.assertEqual(self.marks(picture)["["], ask["choices"])
        self.assertEqual(picture.count("..."), 4)

    def test_it_fits_the_screen(self):
        probe = """return { game = "taxman", draw = function(base, view, _, game)
          local style = require("typein.style")
          for _, width in ipairs { 30, 40, 41, 59, 80, 200 } do
            local lines = base(view, width, game)
            assert(#lines <= 20)
            for _, line in ipairs(lines) do assert(style.width(line) <= width, line) end
          end
          return { "fits" }
        end }"""
        mod = "./" + self.write("probe.lua", probe)
        lists = [f"size={size}" for size in (2, 99, 140, 141, 1000, 10000)]
        for setting in *lists, "numbers=1,2,999999999,1000000000":
            self.assertEqual(self.look(setting, "--mod", mod)[0], "fits")

    def test_there_is_nothing_to_draw_before_the_size_is_known(self):
        events = self.events("taxman", input="/look\n")
        self.assertIn("nothing to draw", of_type(events, "info")[0]["text"])


class Mods(Case):
    def test_they_pass_the_check(self):
        mods = ROOT / "mods/flat-tax.lua", ROOT / "mods/factor-monster.lua"
        self.typein("check", *mods, self.write("keep-one.lua", KEEP_ONE), "--games", 4)

    def test_a_short_mod_changes_the_length_of_the_list(self):
        self.write("mods/short.lua", 'return {\n  game = "taxman",\n  settings = { size = 7 },\n}')
        ask = of_type(self.events("taxman", "--mod", "short"), "ask")[0]
        self.assertEqual(ask["view"]["list"], [1, 2, 3, 4, 5, 6, 7])

    def test_flat_tax_takes_only_the_largest_factor(self):
        view = self.events("taxman", "size=12", "--mod", "flat-tax", input="12\n")[-1]["view"]
        self.assertEqual((view["taxed"], view["taxman"]), ([6], 6))
        events = self.events("taxman", "size=12", "--mod", "flat-tax", input="11\n7\n")
        self.assertIn("no factors", of_type(events, "refused")[0]["reason"])

    def test_keep_one_spares_the_one_until_nothing_else_is_due(self):
        talk = self.talk("taxman", "--mod", "./" + self.write("keep-one.lua", KEEP_ONE))
        self.assertEqual(talk.send(20)[-1]["view"]["taxed"], [2, 4, 5, 10])
        self.assertEqual(talk.send(19)[-1]["view"]["taxed"], [1, 2, 4, 5, 10])

    def test_factor_monster_changes_every_word_about_tax_and_no_rule(self):
        for text in self.events("help", "taxman", "--mod", "factor-monster")[0]["text"]:
            words = re.sub(r"\{.*?\}", "", text["template"])
            self.assertNotRegex(words, r"(?i)tax|paid|pay|audit|regulation|collect", text["name"])
        words = "taxman", "size=30", "--seed", 1, "--bot", "random"
        plain, modded = self.events(*words), self.events(*words, "--mod", "factor-monster")
        self.assertEqual(said(plain), said(modded))
        self.assertEqual(plain[-1]["view"], modded[-1]["view"])
        self.assertIn("Factor Monster", self.typein(*words, "--mod", "factor-monster").stdout)

    def test_a_mod_may_choose_the_winner(self):
        mod = self.write("generous.lua", rule_mod('winner = function() return "player" end'))
        self.assertEqual(self.events("taxman", "size=1", "--mod", f"./{mod}")[-1]["outcome"], "win")

    def test_a_mod_may_put_numbers_in_the_list(self):
        mod = rule_mod("""take = function(base, game, n)
          base(game, n)
          if n == 3 then game.state.list:add(50) end
        end""")
        words = "taxman", "size=3", "--mod", "./" + self.write("more.lua", mod)
        self.assertEqual(self.events(*words, input="3\n50\n")[-1]["score"], 53)
