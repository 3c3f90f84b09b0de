"""The review after a game of Fur Trader: a best deal gained, and a worst one lost."""

from harness import Case

# Rabbit averages $5.50, and costs each of these prices in turn.
PRICES = """local prices = { %s }
return { game = "furtrader", rules = { prices = function(base, game)
  local all = base(game)
  all.rabbit = table.remove(prices, 1)
  return all
end } }"""
CALM = "post_chance=1", "rob_chance=0", "hunger=50", "rest=50"


class Review(Case):
    def review(self, *prices):
        """After selling 20 rabbit at each price."""
        self.write("m.lua", PRICES % ", ".join(map(str, prices)))
        typed = "search\nrates\ndeal 0 0 0 20 0 0 0 0\n" * len(prices) + "retire\n"
        played = self.typein("furtrader", "--mod=m.lua", *CALM, "--seed=1", input=typed, tty=True)
        return played.stdout

    def test_a_deal_is_the_best_or_the_worst_only_where_it_is(self):
        for prices, best, worst in (
            ((2,), None, None),
            ((9,), None, None),
            ((2, 9), 9, 2),
            ((9, 7), 9, None),
            ((4, 1), None, 1),
        ):
            with self.subTest(prices):
                review = self.review(*prices)
                for word, price, verdict in ("best", best, "better"), ("worst", worst, "worse"):
                    if price:
                        wanted = rf"Your {word} [^:]* at \${price}: in all, \S+ {verdict}"
                        self.assertRegex(review, wanted)
                    else:
                        self.assertNotIn(f"Your {word}", review)

    def test_an_only_deal_is_just_told(self):
        self.assertIn("At command 3 you sold 20 rabbit at $2: in all, $70 worse", self.review(2))
