"""A beginner's mistakes: each is named in plain words, at the guilty file and line."""

import toy
from harness import of_type


def in_rule(code):
    """Fields for a mod that runs `code` on its line 3."""
    return f"rules = {{ name = function(base, game)\n{code}\nreturn base(game) end }}"


class Blame(toy.Case):
    def test_the_guilty_of_two_mods_with_its_line_and_a_traceback(self):
        good, bad = self.mod("good", in_rule("local x = 1")), self.mod("bad", in_rule("error('x')"))
        play = '  from mods/toy.lua:43: game:tell("hello", { who = game.rules.name(game) })\n'
        for mods in [good + bad, bad + good]:
            self.assertEqual(
                self.error("toy", *mods), "typein: mods/bad.lua:3: x\n    error('x')\n" + play
            )

    def test_files_of_one_name_and_long_paths_are_told_apart(self):
        folder = "a-long-name/" * 9
        self.write("one/m.lua", 'return { game = "toy" }')
        self.write(f"{folder}m.lua", "\nerror('x')")
        error = self.error("toy", "--mod", "one/m.lua", "--mod", f"{folder}m.lua")
        self.assertIn(f"typein: {folder}m.lua:2: x", error)

    def test_a_file_in_a_folder(self):
        self.write("mods/f/init.lua", 'local part = require("part")')
        self.write("mods/f/part.lua", "\nreturn 1 + {}")
        self.assertRegex(
            self.error("toy", "--mod", "f"), r"(?s)f/part.lua:2: .*from mods/f/init.lua:1: local"
        )

    def test_a_bad_value_that_the_game_trips_over_names_the_mod(self):
        good = self.mod("good", in_rule("local x = 1"))
        for code in ["base(game, n)", "return base(game)"]:
            bad = self.mod("bad", f"rules = {{ score = function(base, game, n)\n{code} end }}")
            error = self.error("toy", *bad, *good, input="1\n")
            self.assertIn(f"The last to run was mods/bad.lua:3: {code}", error)
            self.assertIn("Does it call `base`, with all of the rule's arguments", error)

    def test_a_declaration_is_found_past_other_uses_of_its_name(self):
        self.write(
            "m.lua",
            """local function f(state) local n = 1 state.n = 1 end
               return { game = "toy", declare = { settings = {
                 n = { type = "integer", default = "3" } } } }""",
        )
        self.assertIn("m.lua:3: the default of n", self.error("toy", "--mod", "m.lua"))

    def test_only_the_table_at_fault_is_searched_for_a_near_name(self):
        error = self.error("toy", *self.mod("m", in_rule("local x = game.state.bank + 1")))
        self.assertIn("(field 'bank')\n", error)

    def test_a_required_file_without_return(self):
        self.write("mods/f/init.lua", 'local part = require("part") part.run()')
        self.write("mods/f/part.lua", "local part = {}")
        self.assertIn("does its file end with `return`?", self.error("toy", "--mod", "f"))

    def test_a_new_setting_is_sent_to_declare(self):
        error = self.error("toy", *self.mod("m", "settings = { pebbles = 1 }"), status=2)
        self.assertIn("A new one goes under `declare`.", error)

    def test_else_if(self):
        self.write("m.lua", "if true then else if false then end")
        self.assertIn("Write `elseif` as one word", self.error("toy", "--mod", "m.lua"))

    def test_the_true_line_of_a_tail_call_and_of_a_division_by_zero(self):
        for code in [
            'do return game:format("helo") end',
            "local z = 0 z = 1 // z",
            "local z = 1 % 0",
        ]:
            mod = self.mod("m", in_rule(f"local n = #game.text\n\n{code}"))
            self.assertIn("typein: mods/m.lua:5: ", self.error("toy", *mod))
        mod = self.mod("m", "draw = function()\nlocal z = #{}\nz = 1 // z end")
        self.assertIn("typein: mods/m.lua:4: ", self.error("toy", *mod, input="/look\n"))

    def test_a_mistake_after_base_on_the_same_line_leads_with_the_mod(self):
        for code in "return base(game) .. bonus", "return #base(game) // 0":
            mod = self.mod("m", f"rules = {{ name = function(base, game)\n{code} end }}")
            self.assertRegex(self.error("toy", *mod), "^typein: mods/m.lua:3: ")

    def test_a_list_is_not_taken_for_an_array(self):
        for code in "for _ in ipairs(view.list) do end", "return view.list[1]":
            self.write("bot.lua", f"return function(_, view) {code} end")
            self.assertIn(
                "bot.lua:1: a typein.list is not an array, so `ipairs` and [n] don't suit it. Loop",
                self.error("taxman", "size=6", "--bot=bot.lua"),
            )

    def test_a_third_form_of_plural_is_refused_at_load(self):
        for fields in (
            'text = { hello = "{who|a|b|c}" }',
            'declare = { text = { hi = "{who|a|b|c}" } }',
            'host_text = { resumed = "{turns|a|b|c}" }',
        ):
            error = self.error("toy", *self.mod("m", fields))
            self.assertRegex(error, r"m.lua:2: .* more than two forms.* as in \{\w+\|a\|b\}")

    def test_with_json_an_error_is_an_event_too(self):
        events = self.events("toy", *self.mod("m", in_rule("error('x')")), status=1)
        self.assertIn("mods/m.lua:3: x", of_type(events, "error")[0]["message"])

    def test_print_goes_to_standard_error(self):
        mod = self.mod("m", f"summary = print('loading'), {in_rule('print(1, nil, {})')}")
        self.assertEqual(self.lines("toy", *mod), ["Hello, toy."])
        self.assertEqual(self.typein("toy", *mod, "--json").stderr, "loading\n1 nil {}\n")

    def test_print_shows_what_is_in_a_table(self):
        game = self.game(
            """local loop, named = {}, setmetatable({}, { __tostring = function() return "me" end })
               loop.a = loop
               print({ 7, "x", [false] = false, ["a b"] = list.new { 2, 1 }, f = print }, named)
               print(loop, { [{}] = 1 })
               print(list.range(1, 100000))
               game:say({ x = 1 })"""
        )
        done = self.typein(game)
        first, second, third = done.stderr.splitlines()
        self.assertEqual(first, '{ 7, "x", ["a b"] = { 1, 2 }, f = function, [false] = false } me')
        self.assertEqual(second, "{ a = { a = { a = { a = { ... } } } } } { [table] = 1 }")
        self.assertTrue(third.endswith(" 199, 200, ... }"))
        self.assertIn("{ x = 1 }", done.stdout)


class Mistakes(toy.Case):
    def expect(self, line, cases, *words, write, **options):
        for code, message in cases.items():
            with self.subTest(code):
                error = self.error(*write(code), *words, **options)
                self.assertRegex(error, rf"^typein: (mods/m|g)\.lua:{line}: ")
                self.assertIn(message, error.split("\n")[0])
                self.assertNotIn("[typein]", error)

    def with_fields(self, fields):
        return "toy", *self.mod("m", fields)

    def test_misspelt_and_misplaced_names(self):
        cases = {
            "setings = {}": 'a mod has no field "setings". Did you mean "settings"?',
            "size = 4": "`size` belongs under `settings`",
            "settings = 4": "`settings` must be a table, not a number.",
            "rules = { scroe = print }": 'toy has no rule "scroe". Did you mean "score"?',
            "rules = { score = 4 }": "rules.score must be a function, not a number.",
            "rules = { print }": "each entry of `rules` needs a name",
            'text = { helo = "" }': 'toy has no text "helo". Did you mean "hello"?',
            'text = { hello = "{woh}" }': 'no placeholder "woh". Did you mean "who"?',
            'declare = { text = { bye = "" } }': "text.bye exists already",
            "declare = { rule = {} }": 'Did you mean "rules"?',
            "declare = { settings = { n = 3 } }": 'n = { type = "integer"',
            'declare = { settings = { n = { type = "intger" } } }': 'Did you mean "integer"?',
            'declare = { settings = { n = { type = "integer", defalt = 1 } } }': '"default"?',
            'declare = { settings = { n = { type = "integer", default = "" } } }': "default of n",
            'declare = { settings = { n = { type = "number", min = 2, max = 1 } } }': "above its",
            "declare = { settings = { n = { type = {} } } }": "a plain name and a type",
            "summary = game.name": "only in a function that is given it",
            "rules = { view = print }": "`view` goes beside `rules`",
            "rules = { name = function(game) base(game) end }": "takes `base` first",
            "api = 4": "written for API 4, and this typein has API 3",
            'api = "1"': "`api` must be a number",
            "summary = hello": '"hello" is not declared.',
            "filter = function(line) end": "`filter` must return the line",
            "rules = { name = function(base, game) base(game) end }": "Did you forget `return`?",
            "rules = { name = function(base) return base() .. 1 end }": "`base` needs the game",
            "rules = { name = function(game) return game.state end }": "takes `base` first",
        }
        self.expect(2, cases, write=self.with_fields)

    def test_mistakes_in_a_rule(self):
        cases = {
            "local total = 1 totl = 2": '"totl" is not declared. Did you mean "total"?',
            "pritn(1)": 'Did you mean "print"?',
            "local x = maths.pi": 'Did you mean "math"?',
            "local x = True": 'Did you mean "true"?',
            "local x = game.setings": 'the game has no field "setings". Did you mean "settings"?',
            "game.gold = 1": "Keep your own values in game.state.",
            "local x = game.settings.sise": 'Did you mean "size"?',
            "game.rules.scor(game)": 'Did you mean "score"?',
            "game.state.gold = 1 local x = game.state.glod + 1": 'Did you mean "gold"?',
            "local pet = { legs = 4 } local x = pet.lges + 1": 'Did you mean "legs"?',
            "local state = { pits = {} } local x = state.pit[1]": 'Did you mean "pits"?',
            "function marks() end": "Write: local function marks(...)",
            "local t = {} t.append(1)": "table.insert(array, value)",
            "local function run(game) return game.state end run()": "leave out the ()",
            "math.flor(1)": 'Did you mean "floor"?',
            "local x = ('a'):uper()": 'Did you mean "upper"?',
            "game.say('x')": "with a colon, as in game:say(...)",
            "game.tell('bye')": "with a colon",
            "game.rng.int(1, 2)": "with a colon",
            "game:tell('helo')": 'Did you mean "hello"?',
            "game:tell('Good day')": "game:say takes a sentence",
            "game:tell('hello', { woh = 1 })": 'no value for {who}. It was given "woh"',
            "game:tell('hello', 'you')": 'as in: game:tell("hello", { who = 3 })',
            "for k in game.state do end": "in pairs(t)",
            "for i, n in ipairs(require('typein.list').new()) do end": "list:each()",
            "require('typein.lsit')": 'Did you mean "typein.list"?',
            "local x = 'a' + 'b'": "Join text with two dots",
            "io.read()": "Use game:say and game:ask.",
            "error({})": "error() was given a table",
            "math.randomseed(1)": "use --seed",
        }
        self.expect(3, cases, write=lambda code: self.with_fields(in_rule(code)))

    def test_the_habits_of_other_languages(self):
        cases = {
            "if 1 != 2 then end": "Lua writes != as ~=",
            "if 1 && 2 then end": "`and`",
            "local x x += 1": "x = x + 1",
            "// a note": "two dashes",
            "if x = 1 then end": "Compare with ==",
            "local t = [1, 2]": "in braces",
            "local t = { size: 3 }": "name = value",
            "local t = { a = 1 b = 2 }": "Is a comma missing",
            "local gr\u00f6\u00dfe": "only plain ASCII",
            "game:say(\u201chi\u201d)": "curly quotes",
            'game:say("hi\u201d)': "curly quotes",
            "game:say(\u00a0'it\u2019s')": "non-breaking space",
            "local\u200b x": "invisible character",
            "local x = 2 \u2013 1": "long dash",
        }
        self.expect(3, cases, write=lambda code: self.with_fields(in_rule(code)))

    def test_the_shape_of_the_file(self):
        cases = {
            '{ game = "toy" }': "Did you forget `return` before the table?",
            'local mod = { game = "toy" }': "returns nothing. Did you forget `return`?",
            "": "returns nothing",
            'return "toy"': "returns a string",
            "return {}": 'a mod must name its game, as in: game = "toy"',
            'return { game = "wumpus" }': 'this mod is for the game "wumpus"',
            "return { play = print }": "this is a whole game, not a mod",
        }
        self.expect(1, cases, write=lambda text: ("toy", "--mod", self.write("mods/m.lua", text)))
        cases = {
            'return { game = "toy" }': "this is a mod, not a game",
            'return { name = "g" }': "a game needs a function `play`",
            "return { paly = print }": 'Did you mean "play"?',
        }
        self.expect(1, cases, write=lambda text: [self.write("g.lua", text)])

    def test_the_result_of_a_game(self):
        cases = {
            "do return end": "play must end with a result",
            'do return { outcome = "won" } end': 'Did you mean "win"?',
            'do return { outcom = "win" } end': 'Did you mean "outcome"?',
            'do return { outcome = "win", reason = 1 } end': "`reason` must be a string",
            'do return { outcome = "win", score = 0/0 } end': "`score` must be a finite number",
        }
        self.expect(1, cases, write=lambda body: [self.game(body)])

    def test_a_field_that_is_given_twice(self):
        once = """settings = { size = 4 }, -- settings = {},
                  declare = { settings = {} },
                  view = function(base) local a, text = 1, {} return text end,"""
        self.assertEqual(self.typein("toy", *self.mod("m", once)).stderr, "")
        warning = self.typein("toy", *self.mod("m", once + "settings = {}")).stderr
        self.assertIn("The mod m has `settings` twice", warning)

    def test_a_map_that_is_no_cave(self):
        game = self.game("", "map = function() return { { 2 }, { 1 } } end,")
        self.assertIn("g.lua:1: `map` must return a typein.cave.", self.error("map", game))

    def test_views_pictures_and_bots(self):
        cases = {
            "view = function() end": "`view` must return a table",
            "view = function() return { print } end": "not plain data",
            "view = function() local t = {} t.t = t return t end": "contain itself",
            "view = function() return { [0.5] = 1 } end": "neither a name nor a whole number",
            "draw = function() return { {} } end": "an array of lines",
            "bots = { best = function() end }": 'the bot gave no answer to "pick"',
            "draw = function(view) return { view.size } end": "`draw` takes `base` first",
            "draw = function(_, _, _, game) return game.state.n + 1 end": "its game.state is empty",
            "bots = { best = {} }": "a bot must be a function",
        }
        self.expect(2, cases, write=self.with_fields, input="/look\n/hint\n")
        cases = {"bots = { b = function() return 99 end }": 'answer 99 to "pick" was refused'}
        self.expect(2, cases, "--bot", "b", write=self.with_fields)


class Encodings(toy.Case):
    TEXT = (
        'return { game = "toy",\n  text = { hello = [[\u201cCaf\u00e9\u2026\u201d\n\u20ac]] } }\n'
    )

    def forms(self, text):
        crlf = text.replace("\n", "\r\n")
        return [
            crlf.encode(),
            text.replace("\n", "\r").encode(),
            crlf.encode("utf-8-sig"),
        ]

    def test_every_form_loads_as_a_clean_one(self):
        for form in self.forms(self.TEXT) + self.forms("#!/usr/bin/env lua\n" + self.TEXT):
            lines = self.lines("toy", "--mod", self.write("m.lua", form))
            self.assertEqual(lines, ["\u201cCaf\u00e9\u2026\u201d\n\u20ac"], form)

    def test_every_form_keeps_its_line_numbers(self):
        for form in self.forms("#!lua\n\nerror('\u00e9')\n"):
            error = self.error("toy", "--mod", self.write("m.lua", form))
            self.assertEqual(error, "typein: m.lua:3: \u00e9\n    error('\u00e9')\n", form)

    def test_any_other_encoding_is_refused_at_its_line(self):
        text = 'return { game = "toy",\r\n  title = "Привет" }'
        for encoding, line in (("cp1251", 2), ("utf-16", 1), ("utf-16-be", 1)):
            error = self.error("toy", "--mod", self.write("m.lua", text.encode(encoding)))
            self.assertIn(f"m.lua is not UTF-8 text, at line {line}: save it as UTF-8.", error)

    def test_a_word_processor_file_is_named_as_no_text(self):
        mod = self.write("m.lua", b"PK\3\4\x14\0\0\0")
        self.assertIn("m.lua is not UTF-8 text", self.error("toy", "--mod", mod))
