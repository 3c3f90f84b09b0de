"""Each limit on scripts, just under it and just over, and every way of running away.

Time is judged by the CPU that a run used, which the load on the machine does not change.
"""

import os
import resource
import unittest

import harness
import toy
from terminal.window import Window

MIB = 2**20
CPU = "limit of 2 s of CPU time"
MEMORY = "limit of 256 MiB of memory"
OUTPUT = "limit of 8 MiB of output"
plain_only = unittest.skipIf(harness.SANITIZED, "the sanitizers change time and memory")


def cap(memory=1024 * MIB, seconds=5):
    """The kernel kills a run that passes that CPU time, and refuses it memory past the cap."""
    seconds = 30 if harness.SANITIZED else seconds
    resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
    if not harness.SANITIZED:  # which reserve terabytes
        resource.setrlimit(resource.RLIMIT_AS, (memory, memory))


HURRIED = {"env": harness.HASTE, "preexec_fn": lambda: cap(seconds=3)} if harness.HASTE else {}


def cpu_seconds(pid):
    with open(f"/proc/{pid}/stat") as stat:
        user, system = stat.read().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


class Case(toy.Case):
    def typein(self, *words, **options):
        return super().typein(*words, **{"preexec_fn": cap, **options})

    def stops(self, body, limit, *words, fields="", line=2, **options):
        error = " ".join(self.error(self.game(body, fields), *words, **options).split())
        self.assertIn(limit, error)
        self.assertIn(f"g.lua:{line}: ", error)


class Time(Case):
    def typein(self, *words, **options):
        return super().typein(*words, **{**HURRIED, **options})

    def test_a_loop_under_a_retrying_pcall_an_xpcall_handler_and_a_close(self):
        self.stops(
            "local function spin() while true do end end "
            "local guard <close> = setmetatable({}, { __close = spin }) "
            "while true do pcall(xpcall, spin, spin) end",
            CPU,
            env=None,  # once by the true clock
            preexec_fn=cap,
        )

    def test_a_pattern_that_backtracks_in_find(self):
        self.stops('pcall(string.find, ("a"):rep(99), ("a*"):rep(30) .. "b")', CPU)

    @plain_only
    def test_a_pattern_that_backtracks_in_gsub(self):
        self.stops('pcall(string.gsub, ("a"):rep(99), ("a-"):rep(30) .. "b", "")', CPU)

    @plain_only
    def test_repeating_nothing(self):
        self.stops('pcall(string.rep, "", 1e15)', CPU)

    @plain_only
    def test_moving_nothing(self):
        self.stops("pcall(table.move, {}, 1, 1e15, 2)", CPU)

    @plain_only
    def test_a_loop_at_load_time_leaves_the_list_of_games_working(self):
        self.write("mods/spin.lua", "while true do end")
        shown = " ".join(self.typein("list").stdout.split())
        self.assertIn("spin does not load", shown)
        self.assertIn("A toy", shown)

    @plain_only
    def test_a_loop_in_what_a_question_hands_to_the_host(self):
        spin = "setmetatable({}, { __tostring = function() while true do end end })"
        question = f"game:ask {{ min = 1, legal = function() return {{ {spin} }} end }}"
        self.stops(question, CPU, "--bot", "random")

    @plain_only
    def test_a_question_that_keeps_the_random_bot_guessing(self):
        words = "local t = {} for i = 1, 100000 do t[i] = 'w' .. i end "
        question = "game:ask { choices = t, check = function() return false end }"
        self.stops(words + question, CPU, "--bot", "random")

    @plain_only
    def test_a_loop_of_pictures_over_a_large_heap(self):
        self.stops(
            'local heap = ("x"):rep(5e7) while true do game:show() end',
            CPU,
            "--pictures=always",
            fields="draw = function() return {} end,",
        )

    @plain_only
    @unittest.skipUnless(os.path.exists("/proc/self/stat"), "needs /proc")
    def test_each_question_starts_the_clock_again(self):
        talk = self.talk(
            self.game("while game:ask { kind = 'yesno' } do for _ = 1, 3e7 do end end")
        )
        while cpu_seconds(talk.process.pid) < 2.3:
            self.assertEqual(talk.send("yes")[-1]["type"], "ask")
        self.assertEqual(talk.send("no")[-1]["outcome"], "win")

    def test_endless_recursion_says_so(self):
        for body in [
            "local function f() return 1 + f() end f()",
            "local function f() return (('x'):gsub('.', f)) end f()",
            "local t = setmetatable({}, { __index = function(t, k) return t[k] .. 1 end }) t.x()",
        ]:
            self.stops(body, "Does a function call itself without end?", env=None)


class Memory(Case):
    HOLD = 'local t, piece = {}, ("x"):rep(1 << 20) for i = 1, %d do t[i] = piece .. i end'

    def test_just_under(self):
        self.typein(self.game(self.HOLD % 252))

    def test_just_over_whatever_pcall_does(self):
        self.stops(f"while true do pcall(function() {self.HOLD % 256} end) end", MEMORY)

    @plain_only
    def test_many_small_pieces(self):
        self.stops(
            'local t, x = {}, ("x"):rep(10000) while true do t[#t + 1] = x .. #t end', MEMORY
        )

    def test_one_huge_request(self):
        self.stops('pcall(string.rep, "x", 1e9)', MEMORY)

    def test_the_terminal_is_left_as_it_was(self):
        game = self.game('game:ask { min = 1, check = function() return ("x"):rep(1e9) end }')
        self.write("run", f'was=$(stty -g); typein {game}; [ "$(stty -g)" = "$was" ]; echo =$?')
        window = Window(self)
        window.enter("sh run", until=r"\? .*$")
        self.assertEqual(window.enter("1", until=MEMORY + r"[\s\S]*\n=(\d)")[1], "0")

    def test_garbage_does_not_count(self):
        self.typein(
            self.game('local s = ("x"):rep(1 << 20) for i = 1, 600 do local t = s .. i end')
        )

    @plain_only
    def test_a_machine_with_less_memory_than_the_limit(self):
        error = self.error(self.game(self.HOLD % 200), preexec_fn=lambda: cap(64 * MIB))
        self.assertIn("out of memory", error)

    def test_a_small_table_that_unfolds_into_a_huge_one(self):
        body = "local t = {} for _ = 1, 30 do t = { t, t, ('x'):rep(999) } end"
        error = self.error(self.game(body + " game:ask { min = 1, data = t }"), "--json")
        self.assertIn("limit of 128 MiB", error)

    @plain_only
    def test_a_game_with_no_mod_stays_under_16_mib(self):
        for game in ["wumpus", "taxman", "furtrader"]:
            words = game, "--seed", 1, "--bot", "random"
            self.typein(*words, preexec_fn=lambda: cap(16 * MIB))


class Output(Case):
    SAY = 'local line = ("x"):rep(1023) for _ = 1, 8192 do game:say(line) end '

    def test_exactly_the_limit_between_each_two_questions(self):
        game = self.game(f"{self.SAY} game:ask {{ min = 1 }} {self.SAY}")
        self.assertGreater(len(self.typein(game, input="1\n").stdout), 16 * MIB)

    def test_one_byte_more_whatever_pcall_does(self):
        self.stops(self.SAY + 'pcall(game.say, game, "")', OUTPUT)

    def test_print_and_pictures_count(self):
        self.stops(self.SAY + "pcall(print)", OUTPUT)
        draw = 'draw = function() return { ("x"):rep(1 << 20) } end,'
        self.stops("for _ = 1, 9 do game:show() end", OUTPUT, "--pictures=always", fields=draw)


class Sizes(Case):
    def test_a_script_file(self):
        text = 'return { game = "toy" } --'.ljust(4 * MIB, "x")
        self.typein("toy", "--mod", self.write("m.lua", text))
        error = self.error("toy", "--mod", self.write("m.lua", text + "x"))
        self.assertIn("limit of 4 MiB for one script file", error)

    def test_the_files_of_a_folder(self):
        self.write("mods/f/init.lua", 'return { game = "toy" }')
        for i in range(999):
            self.write(f"mods/f/{i}.lua", "")
        self.typein("toy", "--mod", "f")
        self.write("mods/f/more.lua", "")
        self.assertIn("limit of 1000 files", self.error("toy", "--mod", "f"))

    def test_caves(self):
        star = """local hub, star = {}, {}
            for c = 2, 100000 do hub[c - 1], star[c] = c, { 1 } end
            star[1] = hub"""
        self.lua(
            {
                "cave.random(game.rng, 100000, 3):problems()": "{}",
                "cave.random(game.rng, 100001, 3)": "!over the limit of 100,000",
                "cave.new(star):problems()": "{}",
                "table.insert(star, {}) or cave.new(star)": "!over the limit of 100,000",
                "#cave.random(game.rng, 99, 20):exits(1)": "20",
                "cave.random(game.rng, 99, 21)": "!2 to 20 tunnels",
            },
            before=star,
        )

    def test_the_exits_of_a_map(self):
        before = """local many, map = {}, {}
            for i = 1, 20000 do many[i] = 1 end
            for c = 1, 100 do map[c] = many end"""
        self.lua(
            {
                "cave.new(map):size()": "100",
                "table.insert(map, { 1 }) or cave.new(map)": "!limit of 2,000,000 exits",
            },
            before=before,
        )

    @plain_only
    def test_the_densest_random_map(self):
        self.lua({"#cave.random(game.rng, 100000, 20):within(1, 99)": "99999"})

    def test_lists_and_their_numbers(self):
        sparse = """local sparse = list.new()
            for i = 100000, 1, -1 do sparse:add(i * 10000) end
            local function drain(l) for n in l:each() do l:remove(n) end return l:count() end"""
        self.lua(
            {
                "list.range(1, 100000):sum()": "5000050000",
                "list.range(0, 100000)": "!over the limit of 100,000 numbers",
                "sparse:add(10000)": "false",
                "sparse:add(1)": "!over the limit of 100,000 numbers",
                "#sparse:multiples(1)": "100000",
                "sparse:before()": "1000000000",
                "drain(sparse)": "0",
                "list.new():add(1000000001)": "!outside the limit",
                "list.new { 1000000001 }": "!limit of 1,000,000,000",
            },
            before=sparse,
        )

    def test_the_choices_of_a_question(self):
        body = "local t = {} for i = 1, %d do t[i] = 'w' .. i end game:ask { choices = t }"
        self.typein(self.game(body % 100000), input="w100000\n")
        self.stops(body % 100001, "limit of 100,000 values")
