"""The mod trade-route: towns with prices of their own."""

from harness import Case

CALM = "--mod=trade-route", "rob_chance=0", "hunger=50", "rest=50"
SHEET = "Town,Rabbit,Coyote low,Coyote high\nFort Érie,2,5,6\nQuébec,20 to 20,,\n"

# It buys what is furthest below its average. Only its way from town to town differs.
TRADER = """local ROUTE = { %s }
return function(question, view, rng, memory)
  if question.id == "town" then
    memory.step = (memory.step or 0) + 1
    return ROUTE[math.min(memory.step, #ROUTE - 1 + memory.step %% 2)] or rng:pick(question.legal())
  elseif question.id == "command" then
    return view.rates_seen and "deal" or view.at_post and "rates" or "search"
  end
  local best, gain = nil, 1
  for _, fur in ipairs(view.kinds) do
    local its = (fur.low + fur.high) / 2 / view.prices[fur.name]
    if its > gain then best, gain = fur.name, its end
  end
  return (question.id == "sell" or question.data.fur == best) and question.max or 0
end"""


class TradeRoute(Case):
    def play(self, typed, sheet=SHEET, *words, **options):
        word = f"towns=@{self.write('towns.csv', sheet)}"
        return self.typein("furtrader", *CALM, word, *words, "--seed=1", input=typed, **options)

    def test_each_town_has_its_own_prices_and_they_stay_behind(self):
        shown = self.play("search fort érie\nrates\nsearch\nqué\nrates\n").stdout
        self.assertRegex(
            shown, r"(?s)\(5 to 6\).*rabbit \$2 .*reach Québec.*\(31 to 60\).*rabbit \$20 "
        )

    def test_the_review_judges_a_price_by_all_the_towns(self):
        typed = "search\nqué\nrates\ndeal 0 0 0 100 0 0 0 0\nretire\n"
        shown = " ".join(self.play(typed, tty=True).stdout.split())
        self.assertIn("sold 100 rabbit at $20: in all, $900 better", shown)  # than (2 + 20) / 2

    def test_a_hint_says_that_it_may_not_hold(self):
        self.assertIn("a mod (trade-route) has changed", self.play("/hint\n").stdout)

    def test_a_sheet_or_a_map_that_does_not_fit_is_refused(self):
        roads = f"map=@{self.write('roads.txt', 'Québec -- York')}"
        for sheet, words, cause in (
            (SHEET.replace("Rabbit", "Rabit"), [], '"rabit", which is none of the `furs`'),
            (SHEET.replace("5,6", "6,5"), [], "Fort Érie needs a range for coyote"),
            (SHEET, [roads], "the map must name each of these towns"),
        ):
            self.assertIn(cause, self.play("", sheet, *words, status=2).stderr)

    def test_the_route_matters(self):
        medians = []
        for route in ("2, 5, 6, 5, 6", "", "1, 1"):  # Ottawa and Montreal; at random; Detroit
            bot = self.write("bot.lua", TRADER % route)
            report = self.sim(
                "furtrader", *CALM, "turns=45", "--bot", bot, "--games=60", "--seed=1"
            )
            medians.append(report["score"]["median"])
        self.assertGreater(medians[0], 3 * medians[1], medians)
        self.assertGreater(medians[1], medians[2], medians)
