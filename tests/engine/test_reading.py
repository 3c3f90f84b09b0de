"""A game's `read`, and game:scan."""

from harness import Case, of_type
from samples import game

PLAY = """game.state.reads = 0
while true do
  local n = game:ask { min = 1, max = 9, default = 9 }
  game:say(n, game.state.reads)
end"""


class Reading(Case):
    def heard(self, body, typed, *more, status=0):
        read = f"read = function(game, line, question, first) {body} end,"
        script = self.write("t.lua", game(PLAY, read))
        events = self.events(script, *more, input=typed, status=status)
        kinds = {"say": "text", "refused": "reason", "info": "command", "error": "message"}
        return [event[kinds[event["type"]]] for event in events if event["type"] in kinds]

    def test_it_has_the_whole_line_first_and_leaves_no_trace(self):
        body = """game.state.reads = game.state.reads + 1
          return line:find("x") and { refusal = "No " .. line } or {}"""
        self.assertEqual(self.heard(body, "1 2 x\n1 2\n"), ["No 1 2 x", "1 0", "2 0"])

    def test_the_rest_is_read_when_the_answers_have_been_given(self):
        body = """if first then return { answers = "1 2", rest = "more" } end
          return { answers = line == "more" and question.max - 1 .. "" or "x" }"""
        self.assertEqual(self.heard(body, "go\n"), ["1 0", "2 0", "8 0"])

    def test_it_is_spared_commands_empty_lines_and_one_plain_value(self):
        heard = self.heard(
            'return { refusal = "No." }', "3\n\n/rules\nhelp me\nquit now please x\n"
        )
        self.assertEqual(heard, ["3 0", "9 0", "rules", "help", "No."])

    def test_a_reading_of_nothing_is_not_the_default(self):
        self.assertEqual(self.heard('return { answers = "" }', "um\n1\n"), ["1 0"])

    def test_it_cannot_run_for_ever(self):
        self.assertIn("not an answer", self.heard("return { rest = line }", "x\n")[0])

    def test_a_mod_wraps_it(self):
        mod = """return { game = "*", read = function(base, game, line)
          return line == "two" and { answers = "2" } or base(game, line) end }"""
        body = 'return { refusal = question.max .. " " .. tostring(first) }'
        heard = self.heard(body, "two\nx\n", "--mod", self.write("m.lua", mod))
        self.assertEqual(heard, ["2 0", "9 true"])

    def test_a_wrong_result_is_named(self):
        for body in ("return line", "return { answers = 1 }", 'return { answer = "1" }'):
            self.write("t.lua", game(PLAY, f"read = function(_, line) {body} end,"))
            error = self.typein("t.lua", input="x\n", status=1).stderr
            self.assertRegex(error, r"t.lua:\d+: `read` must return a table")

    def test_scan_finds_what_each_word_is(self):
        body = """for _, word in ipairs(game:scan('Please T3, 1,000 "old mill" of. ol no zz /x y', {
            commands = { { name = "take" } }, words = { filler = "of" }, names = { "Old Mill" },
            amounts = true })) do
          game:say(word.text, word.number or word.meaning or word.name
            or word.command and word.command.name or word:refusal().refusal)
        end
        return { outcome = "win" }"""
        events = self.events(self.write("t.lua", game(body)))
        self.assertEqual(
            [event["text"] for event in of_type(events, "say")],
            [
                *"Please courtesy|T take|3 3|1,000 1000|old mill whole|of filler".split("|"),
                "ol begun",
                "no negation",
                'zz "zz" is not understood here, so the line is not used. Type only what '
                "is to be done, or ? for help.",
            ],
        )
