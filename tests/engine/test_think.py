"""The general advisor: that it can't cheat, weighs rightly, and copes with any game."""

from fractions import Fraction

from harness import HASTE, Case, of_type
from samples import ADDER, GUESS, adder_mod, game

WON = 'return { outcome = won and "win" or "loss" }'


class Thinking(Case):
    def hint(self, script, *words, typed="", effort=2, **options):
        """What follows a /hint after those lines."""
        words = self.write("tiny.lua", script), "--effort", effort, *(words or ("--seed", 1))
        events = self.events(*words, input=f"{typed}/hint\n", **options)
        return next(event for event in events if event["type"] in ("hint", "info"))

    def wins(self, script, games, effort):
        words = self.write("tiny.lua", script), "--bot=think", "--games", games, "--effort", effort
        return self.sim(*words)["wins"]


class Honesty(Thinking):
    def test_games_that_have_looked_the_same_get_the_same_hint(self):
        script = GUESS.replace("    for tries", "    game.state.secret = secret\n    for tries")
        self.write("guess.lua", script)
        hints, secrets = {}, {}
        for seed in range(1, 9):
            events = self.events(
                "guess.lua", "--seed", seed, "--effort=1", input="50\n/hint\n/state\n"
            )
            reply = of_type(events, "say")[0]["text"]
            hints.setdefault(reply, set()).add(str(of_type(events, "hint")))
            secrets.setdefault(reply, set()).add(of_type(events, "info")[0]["text"])
        self.assertEqual([len(each) for each in hints.values()], [1, 1])
        self.assertNotEqual(hints["Higher."], hints["Lower."])
        self.assertGreater(min(map(len, secrets.values())), 1)

    def test_a_hint_does_not_depend_on_those_before_it(self):
        self.write("guess.lua", GUESS)
        words = "guess.lua", "top=1000", "--seed=3", "--effort=1"
        once, often = (
            of_type(self.events(*words, input=typed + "500\n250\n/hint\n"), "hint")[-1]
            for typed in ("", "/hint\n900\n/hint\n/undo\n")
        )
        self.assertEqual(once, often)

    def test_where_nothing_can_be_known_it_does_no_better_than_chance(self):
        """The secret is in the state and the view, is printed, and the next draw is to come."""
        script = game(
            f"""game.state.secret = game.rng:int(1, 2)
            print(game.state.secret)
            local guess = game:ask {{ min = 1, max = 2, count = 2 }}
            local won = guess[1] == game.state.secret and guess[2] == game.rng:int(1, 2)
            {WON}""",
            "view = function(game) return game.state end,",
        )
        self.assertLess(abs(self.wins(script, 120, 1) - 30), 15)  # three standard errors

    def test_worlds_are_weighed_as_by_bayes(self):
        """The urns are not equally likely, and use different numbers and ranges of draws."""
        script = game(
            f"""local rng = game.rng
            local urn = ({{ 1, 1, 1, 2, 2, 3 }})[rng:int(1, 6)]
            for _ = 1, 2 do
              local red = urn == 1 and rng:chance(0.3) or urn == 2 and rng:int(1, 2) == 1
                or urn == 3 and rng:int(1, 3) + rng:int(1, 3) < 6
              game:say(red and "Red." or "Blue.")
              game:ask {{ choices = {{ "more" }} }}
            end
            local won = game:ask {{ min = 1, max = 3 }} == urn
            {WON}"""
        )
        priors = Fraction(3, 6), Fraction(2, 6), Fraction(1, 6)
        reds = Fraction(3, 10), Fraction(1, 2), Fraction(8, 9)
        self.write("tiny.lua", script)
        stories = {}
        for seed in range(1, 13):
            events = self.events("tiny.lua", "--seed", seed, input="more more\n")
            stories[[event["text"] for event in of_type(events, "say")].count("Red.")] = seed
        self.assertEqual(sorted(stories), [0, 1, 2])
        for count, seed in stories.items():
            odds = [
                p * r**count * (1 - r) ** (2 - count) for p, r in zip(priors, reds, strict=True)
            ]
            hint = self.hint(script, "--seed", seed, typed="more more\n", effort=250)
            for row in hint["data"]["imagined"]:
                exact = float(odds[int(row["answer"]) - 1] / sum(odds))
                self.assertAlmostEqual(row["wins"] / row["games"], exact, delta=0.04, msg=hint)

    def test_the_host_who_opens_a_door_is_understood(self):
        script = game(
            f"""local car, shut = game.rng:int(1, 3), {{}}
            for door = 2, 3 do shut[#shut + 1] = door ~= car and door or nil end
            game:say("You pick door 1. There is a goat behind", game.rng:pick(shut))
            local won = (game:ask {{ choices = {{ "stay", "switch" }} }} == "stay") == (car == 1)
            {WON}"""
        )
        self.assertEqual(
            self.hint(script, effort=10)["why"],
            'It wins about 7 in 10 of the games that I imagined; "stay" wins 3.',
        )

    def test_a_lucky_guess_is_not_told_as_a_way_to_win(self):
        guess = "game.rng:int(1, 100) == game:ask { min = 1, max = 100 }"
        script = game(f"local won = {guess} {WON}")
        for effort in range(1, 5):
            self.assertNotIn("best game", self.hint(script, effort=effort)["why"])
        self.assertIn("long shot", self.hint(script, effort=30)["why"])

    def test_it_leaves_no_trace(self):
        counting = "count = count + 1 return true"
        script = GUESS.replace(
            "min = 1, max = g", f"check = function() {counting} end, min = 1, max = g"
        )
        self.write("guess.lua", "local count = 0\n" + script.replace("say(", "say(count, "))
        plain, hinted = (
            of_type(self.events("guess.lua", "--seed=2", "--effort=1", input=typed), "say")
            for typed in ("50\n20\n70\n", "/hint\n50\n/hint\n20\n/hint\n70\n")
        )
        self.assertEqual(plain, hinted)


class Questions(Thinking):
    def test_every_kind_that_has_bounds(self):
        for question, won, answer in [
            ('kind = "yesno"', "not a", "no"),
            ('choices = { "ant", "bee", 7 }, min = 1, max = 3', 'a == "bee"', "bee"),
            ("min = -3, max = 3, count = 2", "a[1] == -2 and a[2] == 3", [-2, 3]),
            ("min = math.mininteger, max = math.maxinteger", "a > 1 << 62", None),
            ("min = 1, max = 1000000, check = function(n) return n % 7 == 3 end", "a > 9e5", None),
            ('kind = "number", min = 0, max = 1', "a > 0.6 and a < 0.7", None),
            ('kind = "text", legal = function() return { "a b", "c d" } end', 'a == "c d"', "c d"),
            ('choices = require("typein.list").range(1, 5000)', "a > 4500", None),
        ]:
            with self.subTest(question):
                script = game(f"local a = game:ask {{ {question} }} local won = {won} {WON}")
                self.assertEqual(self.wins(script, 1, 2), 1)
                if answer is not None:
                    self.assertEqual(self.hint(script)["answer"], answer)

    def test_a_wide_range_is_halved(self):
        self.assertAlmostEqual(
            self.hint(GUESS, "top=1000000", effort=10)["answer"], 5e5, delta=15e4
        )

    def test_one_answer_among_too_many_to_try_is_found(self):
        script = game(
            f"""local a = game:ask {{ min = 1, max = 9, count = 3 }}
            local won = a[1] == 3 and a[2] == 8 and a[3] == 5
            {WON}"""
        )
        self.assertEqual(self.hint(script, effort=30)["answer"], [3, 8, 5])

    def test_a_long_way_that_chance_would_never_find(self):
        script = game(
            f"""local won = true
            for room = 1, 12 do
              game:say("Room", room)
              won = game:ask {{ min = 1, max = 4 }} == room * room % 7 % 4 + 1
              if not won then break end
            end
            {WON}"""
        )
        self.assertEqual(self.wins(script, 1, 5), 1)

    def test_a_habit_that_suits_one_place_does_not_blind_it_in_another(self):
        """Going on is right, but only if it will also go on after a fall, when stopping loses."""
        script = game(
            """local safe, heap = 41, 8
            for round = 1, 2 do
              game:say("Round", round, "with", safe)
              while true do
                if heap > 0 then
                  game:say("The heap has", heap)
                  if game:ask { choices = { "on", "stop" } } == "stop" then break end
                end
                local more = game.rng:int(1, 6)
                heap = more > 1 and heap + more or 0
                if heap == 0 then break end
              end
              safe, heap = safe + heap, 0
              if safe >= 50 then break end
            end
            return { outcome = safe >= 50 and "win" or "loss", score = safe }"""
        )
        hint = self.hint(script, effort=10)
        tried = {each["answer"]: each["wins"] / each["games"] for each in hint["data"]["imagined"]}
        self.assertEqual(hint["answer"], "on")
        self.assertGreater(tried["on"], 0.87)  # of 0.94, against 5 in 6 for stopping

    def test_what_only_the_picture_shows_is_known(self):
        script = game(
            f"""game.state.at = game.rng:int(1, 9)
            game:show()
            local won = game:ask {{ min = 1, max = 9 }} == game.state.at
            {WON}""",
            """view = function(game) return game.state end,
            draw = function(view) return { ("."):rep(view.at) } end,""",
        )
        self.assertEqual(self.wins(script, 8, 1), 8)

    def test_it_says_when_there_are_no_bounds(self):
        for question in "min = 1", 'kind = "text"', 'kind = "number", max = 3':
            self.assertIn("no bounds", self.hint(game(f"game:ask {{ {question} }}"))["text"])

    def test_it_says_when_a_later_question_has_none(self):
        asks = 'game:ask { kind = "yesno" } and game:ask { kind = "text" } == "friend"'
        self.assertIn("only guess at that", self.hint(game(f"local won = {asks} {WON}"))["why"])

    def test_it_says_when_its_answer_takes_a_win_that_would_keep(self):
        script = """if game:ask { kind = "yesno" } then return { outcome = "win", score = 5 } end
        game:ask { kind = "yesno" }
        return { outcome = game.rng:chance(ODDS) and "win" or "loss" }"""
        for odds, told in ("0.98", True), ("0.5", False):
            why = self.hint(game(script.replace("ODDS", odds)))["why"]
            self.assertEqual("But it ends the game" in why, told)

    def test_it_says_when_there_is_no_end(self):
        hint = self.hint(game("while true do game:ask { min = 1, max = 2 } end"))
        self.assertIn("No game that I imagined came to an end", hint["why"])


class Trouble(Thinking):
    def test_an_imagined_error_is_told_and_the_real_game_goes_on(self):
        for trouble, told in {
            'error("ouch")': "ouch",
            "while true do end": "an error",
            'won = ("x"):rep(100 << 20)': "memory",
        }.items():
            script = game(
                f"local won = game:ask {{ min = 1, max = 2 }} == 1 if not won then {trouble} end "
                + WON
            )
            words = self.write("tiny.lua", script), "--effort=1"
            events = self.events(*words, input="/hint\n1\n", env=HASTE)
            self.assertIn(told, of_type(events, "hint")[0]["why"])
            self.assertEqual(events[-1]["outcome"], "win")

    def test_an_error_that_can_no_longer_happen_is_not_told(self):
        asks = "game:ask { min = 1, max = 2 }"
        script = game(f"{asks} assert(game.rng:chance(0.8)) local won = {asks} == 1 {WON}")
        self.assertNotIn("error", self.hint(script, typed="1\n")["why"])


class SecondOpinion(Thinking):
    def notes(self, *words):
        events = self.events(*words, "--seed=1", "--effort=2", input="/hint\n")
        self.assertEqual(len(of_type(events, "hint")), 1)
        return [note["text"] for note in of_type(events, "note") if "opinion" in note["text"]]

    def test_it_comes_when_a_mod_has_changed_a_rule(self):
        self.write("mods/adder.lua", ADDER)
        self.write("mods/odd.lua", adder_mod("return -n"))
        self.write("mods/kind.lua", 'return { game = "adder", text = { total = "{total}." } }')
        self.assertEqual(self.notes("adder"), [])
        self.assertEqual(self.notes("adder", "--mod=kind"), [])
        self.assertRegex(self.notes("adder", "--mod=odd")[0], r"^A second opinion: \d+\. \w")

    def test_an_advisor_can_say_for_itself_whether_it_is_in_doubt(self):
        self.write("mods/odd.lua", adder_mod("return -n"))
        for doubtful, words, count in ("true", [], 1), ("false", ["--mod=odd"], 0):
            data = f'"Nine is nice.", {{ doubtful = {doubtful} }}'
            self.write("mods/adder.lua", ADDER.replace('"Nine is nice."', data))
            self.assertEqual(len(self.notes("adder", *words)), count)
