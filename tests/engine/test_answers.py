"""Typed lines, and every field of a question."""

import re

from harness import Case, of_type, said
from samples import ADDER, asker, game

VERBS = 'choices = { "move", "shoot", "show", "Look" }, aliases = { s = "shoot", ["1"] = "move" }'


class Answers(Case):
    def answer(self, typed, *questions):
        """What was accepted, with "!" for each refusal."""
        self.heard = self.events(self.write("asker.lua", asker(*questions)), input=typed)
        shown = [e for e in self.heard if e["type"] in ("say", "refused")]
        return [e["text"][1:-1] if e["type"] == "say" else "!" for e in shown]

    def reasons(self):
        return [event["reason"] for event in of_type(self.heard, "refused")]

    def test_a_choice_is_its_name_then_an_alias_then_a_unique_prefix(self):
        self.assertEqual(
            self.answer("MOVE\ns\n1\nm\nshoo\nlook\nsh\nmoves\n", VERBS),
            ["move", "shoot", "move", "move", "shoot", "Look", "!", "!"],
        )
        self.assertIn("more than one thing", self.reasons()[0])
        self.assertIn("Type move, shoot, show or Look.", self.reasons()[0])
        self.assertIn('Did you mean "move"?', self.reasons()[1])

    def test_an_exact_choice_takes_no_prefix(self):
        question = 'choices = { "rates", "retire" }, exact = { "retire" }'
        self.assertEqual(self.answer("r\nret\nRETIRE\n", question), ["rates", "!", "retire"])

    def test_quantities_as_people_write_them(self):
        typed = "$100\n1,000\n+7\n007\nall\n2.7\n-1\n5001\n99999999999999999999\n1e3\nfive\n"
        self.assertEqual(
            self.answer(typed, 'min = 0, max = 5000, choices = { "all" }'),
            ["100", "1000", "7", "7", "all"] + ["!"] * 6,
        )
        self.assertIn("not a whole number", self.reasons()[0])
        for reason in self.reasons():
            self.assertIn("from 0 to 5,000, or all", reason)

    def test_a_comma_splits_unless_it_marks_thousands_in_a_quantity(self):
        self.assertEqual(self.answer("1,20,3\n", "min = 0, max = 5000"), ["1", "20", "3"])
        self.assertEqual(self.answer("1,200\n", "choices = { 1, 200 }"), ["1", "200"])
        self.assertEqual(self.answer("1,200\n", "min = 0, max = 5000, count = 2"), ["1+200"])

    def test_a_refusal_drops_the_rest_of_the_line_and_keeps_what_came_before(self):
        self.assertEqual(self.answer("1 2 x 3\n4\n", "min = 1, max = 9"), ["1", "2", "!", "4"])

    def test_several_values_are_accepted_or_refused_whole(self):
        typed = "3,4\n3 4\n3\n3 10\n5 6 7 8\n"
        self.assertEqual(
            self.answer(typed, "min = 0, max = 9, count = 2"),
            ["3+4", "3+4", "!", "!", "5+6", "7+8"],
        )

    def test_a_prompt_adds_what_it_does_not_say_itself(self):
        for question, shown in {
            'prompt = "Dials?", min = 1, max = 4, count = 3': "Dials? (3 values, each 1 to 4)",
            'min = 0, choices = { "all" }, default = 0': "? (0 or more, all) [0]",
            'prompt = "Roll or bank?", choices = { "roll", "bank" }': "Roll or bank?",
        }.items():
            output = self.typein(self.write("asker.lua", asker(question))).stdout
            self.assertEqual(output.splitlines()[-1].rstrip(), shown)

    def test_yes_and_no(self):
        self.assertEqual(
            self.answer("y\nNO\n1\n0\nmaybe\n", 'kind = "yesno"'),
            ["true", "false", "true", "false", "!"],
        )

    def test_text_is_the_rest_of_the_line(self):
        typed = "2  Zoë,  the =1+1 \x1b[2J\n"
        self.assertEqual(
            self.answer(typed, "min = 1, max = 2", 'kind = "text"'), ["2", "Zoë,  the =1+1 ?[2J"]
        )

    def test_an_empty_line_takes_the_default_or_asks_again(self):
        typed = "\n \n4\n"
        self.assertEqual(self.answer(typed, "min = 1, max = 9, default = 5"), ["5", "5", "4"])
        self.assertEqual(self.answer(typed, "min = 1, max = 9"), ["4"])

    def test_check_refuses_in_its_own_words_and_legal_gives_the_choices(self):
        question = """min = 1, max = 6, check = function(n) return n % 2 == 0, "Odd." end,
                      legal = function() return { 2, 4, 6 } end, data = { fur = "mink" }"""
        self.assertEqual(self.answer("3\n4\n", question), ["!", "4"])
        self.assertEqual(self.reasons(), ["Odd."])
        first, again = of_type(self.heard, "ask")[:2]
        self.assertEqual((first["choices"], first["data"]), ([2, 4, 6], {"fur": "mink"}))
        self.assertEqual(first, again)

    def test_a_list_as_choices(self):
        question = 'choices = require("typein.list").new { 3, 70, 900 }'
        self.assertEqual(self.answer("70\n4\n", question), ["70", "!"])
        self.assertEqual(of_type(self.heard, "ask")[0]["choices"], [3, 70, 900])

    def test_at_line_end_answers_only_after_a_line_of_several_words(self):
        question = 'choices = { 1, 2, "stop" }, at_line_end = "stop"'
        self.assertEqual(self.answer("1\n2\n1 2\n", question), ["1", "2", "1", "2", "stop"])

    def test_lines_as_editors_save_them(self):
        clean = "1\n2 3\n\n4"
        for name, typed in {
            "no last newline": clean.encode(),
            "CRLF": clean.replace("\n", "\r\n").encode(),
            "CR": clean.replace("\n", "\r").encode(),
            "a byte-order mark": clean.encode("utf-8-sig"),
            "tabs and odd spaces": "\t1 \n2\u00a0\t3\n \n 4 ".encode(),
        }.items():
            with self.subTest(name):
                self.assertEqual(self.answer(typed, "min = 1, max = 9, default = 9"), [*"12394"])

    def test_a_line_that_is_not_utf8_is_refused_and_named(self):
        typed = "é 🦇\n".encode() + "Привет\n".encode("cp1251") + b"x\n"
        self.assertEqual(self.answer(typed, 'kind = "text"'), ["é 🦇", "!", "x"])
        self.assertIn("not UTF-8", self.reasons()[0])
        for wrong, line in ((b"0\n\xe9\n\xe9\n", 2), ("0\n6\n".encode("utf-16"), 1)):
            error = self.typein("taxman", input=wrong).stderr
            self.assertEqual(error.count(f"not UTF-8 text, at line {line}: save it as UTF-8"), 1)

    def test_a_line_just_under_and_just_over_the_limit(self):
        typed = "1".ljust(4096) + "\n" + "2".ljust(4097) + "\n" + "3 " * 500000 + "\n4\n"
        self.assertEqual(self.answer(typed, "min = 1, max = 9"), ["1", "!", "!", "4"])
        self.assertIn("4,096 bytes", self.reasons()[0])

    def test_full_width_forms_are_plain_but_in_free_text(self):
        typed = "６、ａｌｌ\n大厅（上）\n"
        question = 'min = 1, max = 9, choices = { "all" }, labels = { [7] = "大厅（上）" }'
        self.assertEqual(self.answer(typed, question), ["6", "all", "7"])
        typed = "２　你好，Ｚ。\n"
        self.assertEqual(
            self.answer(typed, "min = 1, max = 2", 'kind = "text"'), ["2", "你好，Ｚ。"]
        )

    def test_a_refusal_among_very_many_choices_suggests_one_that_is_on_offer(self):
        question = """(function()
          local choices, labels = {}, { gone = "wurd0xx" }
          for i = 1, 99999 do choices[i], labels["w" .. i] = "w" .. i, "word" .. i .. "x" end
          return { choices = choices, labels = labels, exact = choices }
        end)()"""
        script = game(f"while true do game:say('[' .. game:ask({question}) .. ']') end")
        done = self.typein(self.write("many.lua", script), input="word\nword0xx\nWORD77X\n")
        self.assertRegex(done.stdout, r'"word" is not an .*(.|\n)*mean "word\d+x"(.|\n)*\[w77\]')

    def test_a_tip_is_shown_once_and_only_to_a_person(self):
        script = self.write("a.lua", asker('min = 1, tip = function() return "Psst." end'))
        for tty in (True, False):
            self.assertEqual(self.typein(script, input="x\n", tty=tty).stdout.count("Psst."), tty)

    def test_a_command_needs_its_slash_only_where_it_is_an_answer(self):
        self.assertEqual(
            self.answer("show\nlook\n/look\nrules\n?\nmove help\n", VERBS),
            ["show", "Look", "move", "!"],
        )
        commands = [event["command"] for event in of_type(self.heard, "info")]
        self.assertEqual(commands, ["look", "rules", "help"])

    def test_an_unknown_command_names_the_nearest(self):
        self.assertEqual(self.answer("/hnit\n", VERBS), ["!"])
        self.assertIn('Did you mean "/hint"?', self.reasons()[0])

    def test_a_question_mark_explains_with_an_example_that_works(self):
        for question in (
            VERBS,
            "min = 3, max = 9, count = 2",
            'kind = "yesno"',
            "max = -4",
            "min = 1, max = 9, check = function(n) return n == 8 end, "
            "legal = function() return { 8 } end",
        ):
            self.answer("?\n", question)
            example = re.search("For example: (.*)", of_type(self.heard, "info")[0]["text"])[1]
            self.assertNotIn("!", self.answer(example, question))

    def test_refusals_and_commands_spend_no_draw(self):
        adder = self.write("adder.lua", ADDER)
        noise = "x\n21\n2.5\n/help\n/rules\n/look\n/hint\n/settings\n?\n\n/nonsense\n"
        plain = self.events(adder, "--seed", 3, input="1\n2\n0\n")
        noisy = self.events(adder, "--seed", 3, input=f"{noise}1\n{noise}2\n{noise}0\n")
        self.assertEqual(said(plain), ["total"] * 3)
        self.assertEqual(of_type(noisy, "say"), of_type(plain, "say"))
        self.assertEqual(noisy[-1], plain[-1])
