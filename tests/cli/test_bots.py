"""JSON lines, bots and hints, whatever the game."""

from collections import Counter

from harness import Case, of_type
from samples import ADDER, game


class Protocol(Case):
    def test_a_whole_conversation(self):
        self.write("adder.lua", ADDER)
        self.write("loud.lua", 'return { game = "adder", text = { total = "\\"{total}\\"\\1" } }')
        typed = "x\n/look\n/hint\n4\n0\nyes\n"
        events = self.events("adder.lua", "bonus=1", "--mod", "loud.lua", "--seed", 1, input=typed)
        ask = {"type": "ask", "id": "add", "prompt": "Add?", "min": 0, "max": 20}
        refusal = '"x" is not an answer here. Type a whole number from 0 to 20.'
        first = {**ask, "view": {"total": 0}}
        self.assertEqual(
            events,
            [
                {
                    "type": "start",
                    "protocol": 1,
                    "game": "adder",
                    "seed": "1",
                    "settings": {"bonus": 1},
                    "mods": ["loud"],
                },
                {"type": "say", "id": "total", "text": '"0"\x01'},
                first,
                {"type": "refused", "reason": refusal},
                first,
                {"type": "info", "command": "look", "text": "[0]"},
                first,
                {"type": "hint", "answer": 9, "why": "Nine is nice."},
                first,
                {"type": "say", "id": "total", "text": '"5"\x01'},
                {**ask, "view": {"total": 5}},
                {
                    "type": "end",
                    "outcome": "win",
                    "reason": "stopped",
                    "score": 5,
                    "view": {"total": 5},
                    "command": "typein adder.lua --mod loud.lua bonus=1 --seed 1",
                },
            ],
        )


class Bots(Case):
    def setUp(self):
        super().setUp()
        self.write("adder.lua", ADDER)

    def test_a_bot_plays_with_its_reasons_and_reads_no_input(self):
        output = self.typein("adder.lua", "--bot", "best", input="13\n").stdout
        self.assertEqual(output.count("Add? (0 to 20) 9\n"), 3)
        self.assertEqual(output.count("9\n  Nine is nice.\n"), 1)  # a reason is not repeated
        self.assertIn("Won (stopped), with a score of 27.", output)

    def test_a_bot_in_a_file_has_memory(self):
        self.write("bot.lua", "return function(_, _, _, m) m.n = (m.n or 4) - 1 return m.n end")
        answers = of_type(self.events("adder.lua", "--bot", "bot.lua"), "answer")
        self.assertEqual([event["answer"] for event in answers], [3, 2, 1, 0])

    def test_only_a_games_own_bot_can_borrow_the_view(self):
        bot = """{ borrows = %s, prepare = function() return function(_, view, _, memory)
          memory.first = memory.first or view.log
          return memory.first == view.log and 1 or 2
        end end }"""
        play = "game.state.log = {} game:ask { min = 1 } game:ask { min = 1 } "
        play += "return { outcome = 'win' }"
        view = "view = function(game) return { log = game.state.log } end"
        bots = f"bots = {{ plain = {bot % 'false'}, borrower = {bot % 'true'} }}"
        self.write("t.lua", game(play, f"{view}, {bots},"))
        self.write("bot.lua", "return " + bot % "true")
        for name, second in ("plain", 2), ("borrower", 1), ("bot.lua", 2):
            answers = of_type(self.events("t.lua", "--bot", name), "answer")
            self.assertEqual([event["answer"] for event in answers], [1, second], name)

    def test_a_refused_answer_is_the_bots_error(self):
        self.write("bot.lua", "\nreturn function() return 21 end")
        error = self.typein("adder.lua", "--bot", "bot.lua", status=1).stderr
        self.assertRegex(error, r"bot.lua:2: the bot's answer 21 .* refused: 21 is out of range")

    def test_a_bot_does_not_disturb_the_games_draws(self):
        watched = self.events("adder.lua", "--bot", "random", "--seed", 4)
        typed = "".join(f"{event['answer']}\n" for event in of_type(watched, "answer"))
        played = self.events("adder.lua", "--seed", 4, input=typed)
        self.assertEqual(played, [event for event in watched if event["type"] != "answer"])

    def random_answers(self, question, times=1200, status=0):
        body = f'for _ = 1, {times} do game:ask {{ {question} }} end return {{ outcome = "win" }}'
        self.write("tiny.lua", game(body))
        self.heard = self.events("tiny.lua", "--bot", "random", "--seed", 1, status=status)
        return Counter(str(event["answer"]) for event in of_type(self.heard, "answer"))

    def test_random_is_even_over_all_that_is_allowed(self):
        for question, answers in {
            'min = -1, max = 1, choices = { "all" }': ["-1", "0", "1", "all"],
            "min = 1, max = 9, check = function(n) return n % 4 == 0 end": ["4", "8"],
            "min = 1, max = 9, legal = function() return { 2, 3, 7 } end": ["2", "3", "7"],
            "min = 1, max = 2, count = 2": ["[1, 1]", "[1, 2]", "[2, 1]", "[2, 2]"],
            "min = 1, count = 2, legal = function() return { {1, 2}, {5, 6} } end": [
                "[1, 2]",
                "[5, 6]",
            ],
            'kind = "yesno"': ["no", "yes"],
            "min = 1, max = 9, setup = true, default = 4": ["4"],
        }.items():
            counts = self.random_answers(question)
            self.assertEqual(sorted(counts), answers)
            for count in counts.values():
                self.assertAlmostEqual(count, 1200 / len(answers), delta=65)

    def test_random_copes_with_open_and_vast_ranges_and_text(self):
        for question in (
            "min = 5",
            "max = -5",
            'kind = "text"',
            "min = math.maxinteger",
            'min = math.mininteger, max = math.maxinteger, choices = { "a" }',
            'kind = "text", default = "x", check = function(t) return t == "x" end',
        ):
            self.assertEqual(self.random_answers(question, 20).total(), 20)

    def test_random_says_when_nothing_will_do(self):
        refusing = 'min = 1, max = 9, check = function() return false, "Never." end'
        for question in (refusing, refusing + ", legal = function() return { 1 } end"):
            self.random_answers(question, status=1)
            self.assertRegex(self.heard[-1]["message"], "`legal`.*Never.")

    def test_a_hint_is_a_legal_answer_or_says_why_not(self):
        self.write(
            "bad.lua", 'return { game = "adder", bots = { best = function() return 99 end } }'
        )
        self.write("tiny.lua", game("game:ask { min = 1 }"))
        for words, reply in (
            (["adder.lua", "--mod", "bad.lua"], "does not fit"),
            (["tiny.lua"], "no bounds"),
        ):
            self.assertIn(reply, of_type(self.events(*words, input="/hint\n"), "info")[0]["text"])

    def test_a_hint_can_show_a_whole_line(self):
        bot = 'function() return 1, "Why not?", { line = "1 2" } end'
        self.write("m.lua", f'return {{ game = "adder", bots = {{ best = {bot} }} }}')
        output = self.typein("adder.lua", "--mod", "m.lua", input="/hint").stdout
        self.assertIn("Hint: 1 2\n  Why not?\n", output)

    def test_a_hint_starts_afresh_each_time(self):
        bot = "function(_, _, rng, m) calls = calls + 1 m.n = (m.n or 0) + 1 "
        bot += "return calls + m.n, tostring(rng:float()) end"
        self.write(
            "m.lua", f'local calls = 0 return {{ game = "adder", bots = {{ best = {bot} }} }}'
        )
        hints = of_type(self.events("adder.lua", "--mod", "m.lua", input="/hint\n/hint\n"), "hint")
        self.assertEqual((hints[0]["answer"], hints[0]), (2, hints[1]))
