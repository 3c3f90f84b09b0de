"""The idioms of ordinary Lua libraries, and whole ordinary programs under --classic."""

import toy
from harness import of_type

SHOP = """#!/usr/bin/env lua
local math = require("math")
math.randomseed(os.time())
function pause(n) local t = os.clock() while os.clock() - t < n do end end
total = 0
print("NAME", "PRICE")
io.write("WHO ARE YOU? ") name = io.read()
repeat
  io.write("HOW MANY, ", name, "? ")
  local n = io.read("*n")
  if not n then print("A NUMBER, PLEASE") else total = total + n * math.random(100) end
  pause(1)
  print("TOTAL " .. total)
until n == 0
io.write("BYE")
pcall(os.exit)
print("NEVER")
"""


class Idioms(toy.Case):
    def test_a_test_for_another_luas_global_gets_nil_and_a_slip_is_still_caught(self):
        self.lua(
            {
                "(unpack or table.unpack) { 7 }": "7",
                "loadstring or load": "nil",
                "jit and 1 or type(setfenv) == 'nil'": "true",
                "unpack { 7 }": "!Lua 5.4 calls it table.unpack",
                "tabel or table": '!Did you mean "table"?',
                "os.time() or 1": "!`os` is not available",
            }
        )

    def test_weak_tables_stay_strong_and_objects_as_keys_go_by_age(self):
        body = """local weak, all = setmetatable({}, { __mode = "k" }), {}
        for i = 1, 3000 do all[i] = i % 2 == 0 and {} or function() return i end local _ = {} end
        for i = #all, 1, -1 do weak[all[i]] = i end
        all, weak.name = nil, 0
        for _ = 1, 200000 do local _ = {} end
        local order = {}
        for _, i in pairs(weak) do order[#order + 1] = i end
        for _, i in next, weak do order[#order + 1] = i end
        game:say(order)"""
        self.assertEqual(self.lines(self.game(body)), [", ".join(map(str, [*range(3001)] * 2))])

    def test_each_script_has_its_own_string_methods(self):
        fields = """title = (function() function string.shout(s) return "%s" .. s end end)(),
        rules = { name = function(base, game) return base(game):shout() end }"""
        mods = [*self.mod("a", fields % "A"), *self.mod("b", fields % "B")]
        self.assertEqual(self.lines("toy", *mods), ["Hello, BAtoy."])

    def test_require(self):
        self.write("mods/lib/no.lua", "return false")
        self.write("mods/lib/one.lua", "return {}")
        self.write("mods/lib/bad.lua", 'error("boom")')
        self.lua(
            {
                'require("no")': "false",
                'require("one") == require("one.lua")': "true",
                'pcall(require, "bad") or require("bad")': "!boom",
            }
        )

    def test_an_error_object_says_what_it_is(self):
        body = 'error(setmetatable({}, { __tostring = function() return "my error" end }))'
        self.assertIn("g.lua:2: my error", self.error(self.game(body)))

    def test_a_slow_test_for_emptiness_is_named(self):
        body = "local t = {} for i = 1, 1e6 do t[i] = next(t) or 1 end"
        self.assertRegex(self.error(self.game(body)), "mostly in `next`.* keep a count")


class Classic(toy.Case):
    def run_it(self, program, typed="", *words):
        self.write("p.lua", program)
        return self.lines("--classic", "p.lua", "--seed=1", *words, input=typed)

    def test_a_program_plays_unchanged(self):
        output = self.typein("--classic", self.write("p.lua", SHOP), input="Al B\nx\n0 0\n").stdout
        self.assertIn(
            "NAME    PRICE\nWHO ARE YOU? Al B\nHOW MANY, Al B? x\nA NUMBER, PLEASE\nTOTAL 0\n"
            "HOW MANY, Al B? 0 0\nTOTAL 0\nBYE\n\nThe program has ended.",
            output,
        )
        self.assertIn("typein p.lua --classic --seed", output)

    def test_it_has_saves_undo_replay_and_state(self):
        straight = self.run_it(SHOP, "\n1.5\n2\n0\n")
        self.run_it(SHOP, "\n1.5\n9\n/undo\n", "--save=a.save")
        (self.home / "p.lua").unlink()
        events = self.events("resume", "a.save", input="/state\n2\n0\n")
        self.assertRegex(
            of_type(events, "info")[0]["text"], r'\{\n  name = "",\n  pause = function'
        )
        self.assertEqual(self.lines("replay", "a.save"), straight)

    def test_reading_goes_as_in_lua(self):
        program = """print(io.read("n", "n", "l")) print(io.read("L") == "a b\\n", io.read(2))
        print(io.stdin:read())
        for line in io.lines() do io.stdout:write(line, 1):write("\\n") end"""
        lines = self.run_it(program, "1\n0x10 rest\na b\nxyz\nhelp\n")
        self.assertEqual(lines, ["1       16       rest", "true    xy", "z", "help1"])

    def test_it_stays_in_the_sandbox(self):
        program = """print(io.open("mods/toy" .. ".lua"))
        print(os.execute("touch x"), os.getenv("HOME"), io.popen("touch x; echo hi"):read())"""
        lines = self.run_it(program)
        self.assertEqual([line.split()[0] for line in lines], ["nil", "true"])
        self.assertEqual(lines[1].split(), ["true", ".", "nil"])
        self.assertFalse((self.home / "x").exists())
        self.write("p.lua", "coroutine.wrap(print)")
        self.assertIn("p.lua:1: `coroutine` is not", self.error("--classic", "p.lua"))
        self.assertIn(
            "binary chunk",
            self.run_it(r'io.open("b", "w"):write("\27Lua") print(loadfile("b"))')[0],
        )

    def test_an_error_keeps_the_line_that_was_being_written(self):
        self.write("p.lua", 'io.write("Loading, step ", 3) error("boom")')
        self.assertRegex(self.error("--classic", "p.lua"), "boom\n.*written: Loading, step 3\n")
        self.write("p.lua", 'print("Loading") error("boom")')
        self.assertNotIn("written", self.error("--classic", "p.lua"))

    def test_without_the_flag_the_error_suggests_it(self):
        for program in (SHOP, 'print("Hi")', "local n = math.random(3) print(n)"):
            self.assertIn("add --classic", self.error(self.write("p.lua", program)))
        self.assertNotIn("--classic", self.error(self.game("print(", "")))

    def test_bots_can_try_it(self):
        self.typein("check", "--classic", self.write("p.lua", SHOP), "--games=3")
