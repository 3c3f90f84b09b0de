"""Readline, colour and the control keys, on a real pseudo-terminal."""

import os
import signal

from harness import Case
from samples import ADDER, GUESS, adder_mod, asker, game
from terminal.window import SHELL_PROMPT, Window

ASKED = r"Add\? \(0 to 20\)$"
# Bash mends the terminal after a killed job, so a plain sh looks at it first.
WATCHER = """trap : INT
before=$(stty -g)
sh -c 'echo $$ >pid; exec typein "$@"' typein "$@"
status=$?
[ "$(stty -g)" = "$before" ] && echo "restored, status $status" || echo "left raw"
"""


class Terminal(Case):
    def setUp(self):
        super().setUp()
        self.write("adder.lua", ADDER)
        self.write("watch", WATCHER)
        self.window = Window(self)
        self.enter, self.press = self.window.enter, self.window.press

    def test_tab_completes_answers_then_exits_then_commands_and_no_files(self):
        self.write("moveable", "")
        self.enter("typein wumpus start=1 --seed 1 --plain", until=r"shoot\?$")
        self.press("M", "Tab", until=r"shoot\? move$")
        self.press("Tab", "Tab", until=r"\n2 +5 +8\n.*\? move$")
        self.press("C-u", "/hi", "Tab", until=r"\? /hint$")
        self.press("C-u", "/", "Tab", "Tab", until=r"/help .*\n.*/settings .*\n.*\? /$")
        self.press("C-u", "add", "Tab", "Tab", "!", until=r"\? add!$")
        self.press("C-u", "/save add", "Tab", until=r"\? /save adder.lua$")

    def test_tab_completes_names_with_spaces(self):
        names = "'names=Well,Bat Roost,Bat Cave' 'map={{2,3},{1,3},{1,2}}' pits=0 bats=0"
        self.enter(f"typein wumpus {names} start=1 --plain", until=r"shoot\?$")
        self.press("m b", "Tab", "r", "Tab", until=r"\? m Bat Roost$")
        self.press("C-u", "m", "Enter", until=r"Cave\)$")
        self.press("bat c", "Tab", until=r"\) bat Cave$")

    def test_tab_offers_only_what_is_legal_now(self):
        self.enter("typein taxman size=10 --plain", until=r"take\?$")
        self.enter("7", until=r"You take 7[\s\S]*take\?$")
        self.press("Tab", "Tab", until=r"\n4 +6 +8 +9 +10\n")

    def test_tab_lists_a_short_range_and_leaves_an_open_question_alone(self):
        odd = "min = 8, max = 12, check = function(n) return n % 2 == 1 end"
        self.enter("typein " + self.write("a.lua", asker(odd, "min = 1")), until=r"12\)$")
        self.press("Tab", "Tab", until=r"\n9 +11\n")
        self.enter("9", until=r"more\)$")
        self.press("Tab", "5", until=r"more\) 5$")

    def test_history_is_kept_between_runs_and_inputrc_is_honoured(self):
        self.write(".inputrc", '$if typein\n"\\C-o": "17"\n$endif\n')
        self.enter("typein adder.lua", until=ASKED)
        self.press("C-o", "Enter", until="Total 17,.*\n" + ASKED)
        self.press("C-d", until=SHELL_PROMPT)
        self.enter("clear; typein adder.lua", until="Total 0,.*\n" + ASKED)
        self.press("Up", until=r"20\) 17$")

    def test_inputrc_sets_the_size_of_the_history(self):
        for size, kept in ((None, 500), (700, 700), (3, 3), (-1, 900), (0, 0)):
            self.write(".inputrc", "" if size is None else f"set history-size {size}\n")
            self.write(self.state / "history", "".join(f"{n}\n" for n in range(900)))
            self.enter("clear; typein adder.lua", until=ASKED)
            self.assertEqual(len((self.state / "history").read_text().splitlines()), kept)
            self.press("C-d", until=SHELL_PROMPT)

    def test_pasted_lines_are_answers_in_turn(self):
        self.enter("typein adder.lua", until=ASKED)
        self.window.paste("1\n2\n3\n", "-p")
        self.press("Enter", until=r"Total 1,.*\nAdd.* 2\nTotal 3,.*\nAdd.* 3\nTotal 6,.*\n" + ASKED)
        self.window.paste("4\n5\n")
        self.window.expect("Total 15,")

    def test_ctrl_c_clears_a_line_and_then_leaves(self):
        self.enter("sh watch adder.lua", until=ASKED)
        self.press("12", until="12$")
        self.press("C-c", until=r"12\^C\n" + ASKED)
        self.press("C-r", "zz", until="search")
        self.press("C-g", "3", "Enter", until="Total 3,.*\n" + ASKED)
        self.press(
            "C-c", until=r"To go on:\ntypein resume [\s\S]*restored, status 0\n" + SHELL_PROMPT
        )
        self.enter("typein resume", until="Resumed after 1 turn.\nTotal 3,")

    def test_ctrl_d_leaves_on_an_empty_line_only(self):
        self.enter("sh watch adder.lua", until=ASKED)
        self.press("12", "C-a", "C-d", "Enter", until="Total 2,.*\n" + ASKED)
        self.press("C-d", until=r"20\)\nThe game is saved[\s\S]*restored, status 0")

    def test_ctrl_z_suspends_and_the_line_comes_back(self):
        self.enter("typein adder.lua", until=ASKED)
        self.press("1", until=" 1$")
        self.press("C-z", until=r"Stopped.*\n" + SHELL_PROMPT)
        self.enter("fg", until=r"adder.lua\nAdd.* 1$")
        self.press("Left", "1", "Enter", until="Total 11,")

    def test_the_terminal_is_restored_on_every_way_out(self):
        for number in (signal.SIGTERM, signal.SIGHUP):
            self.enter("clear; sh watch adder.lua", until=ASKED)
            self.enter("5", until="Total 5,.*\n" + ASKED)
            self.press("6", until=" 6$")
            os.kill(int((self.home / "pid").read_text()), number)
            self.window.expect(f"restored, status {128 + number}\n" + SHELL_PROMPT)
            self.assertIn("Total 5,", self.typein("resume").stdout)
        for fault in ('error("boom")', "while true do end"):
            self.write("m.lua", adder_mod(fault))
            self.enter("clear; sh watch adder.lua --mod m.lua", until=ASKED)
            self.enter("1", until=r"typein resume[\s\S]*restored, status 1\n" + SHELL_PROMPT)

    def test_a_closed_terminal_loses_nothing(self):
        self.enter("typein adder.lua", until=ASKED)
        self.enter("5", until="Total 5,.*\n" + ASKED)
        self.press("6", until=" 6$")
        self.window.tmux("respawn-pane", "-k")
        self.assertIn("Total 5,", self.typein("replay", *self.state.glob("saves/*")).stdout)

    def test_ctrl_c_stops_a_hint_or_a_bot(self):
        self.write(
            "m.lua",
            'return { game = "adder", bots = { best = function() while true do end end } }',
        )
        self.enter("typein adder.lua --mod m.lua", until=ASKED)
        self.enter("/hint", until="/hint")
        self.window.await_line_taken()
        self.press("C-c", until=r"(Stopped\.|limit[\s\S]*)\n" + ASKED)
        self.press("C-d", until=SHELL_PROMPT)
        self.write("asker.lua", asker("min = 1, max = 1"))
        self.enter("sh watch asker.lua --bot random", until=r"\[1\]")
        self.press("C-c", until="restored, status 0")

    def test_think_shows_its_progress_and_stops_at_ctrl_c(self):
        self.write("guess.lua", GUESS)
        self.enter("typein guess.lua --seed 1 --effort 10000", until=r"guess\? .*$")
        self.enter("/hint", until="Thinking")
        self.press("C-c", until=r"Stopped\.\nYour guess\? .*$")
        self.enter("1", until="Higher")

    def test_a_very_long_prompt_is_shown_and_answered(self):
        body = 'game:say(game:ask { prompt = ("word "):rep(120000) .. "end?", min = 1 } * 2)'
        self.write("t.lua", game(body + ' return { outcome = "win" }'))
        self.enter("typein t.lua", until=r"end\? \(1\s+or\s+more\)$")
        self.enter("21", until=r"\n42\n")

    def test_text_wraps_to_the_width_and_follows_a_resize(self):
        body = 'while true do game:say(("語語 "):rep(20)) game:ask { prompt = "Go?", min = 1 } end'
        self.enter(
            "typein " + self.write("t.lua", game(body)),
            until=r"\n(語語 ){15}語語\n(語語 ){3}語語\n",
        )
        self.window.resize(40)
        self.enter("1", until=r" 1\n((語語 ){7}語語\n){2}(語語 ){3}語語\nGo.*$")

    def test_colour_and_what_turns_it_off(self):
        self.write(
            "t.lua", game('game:say(require("typein.style").good("é█")) return { outcome = "win" }')
        )
        for number, (line, shown) in enumerate(
            {
                "typein t.lua": "\x1b\\[32mé█",
                "NO_COLOR=1 typein t.lua": "\né█\n",
                "NO_COLOR= typein t.lua": "\x1b\\[32mé█",
                "TERM=dumb typein t.lua": "\né█\n",
                "TERM=xterm-256color typein t.lua": "\x1b\\[38;5;34mé█",
                "typein t.lua --color never": "\né█\n",
                "NO_COLOR=1 typein t.lua --color always": "\x1b\\[32mé█",
                "LANG=C typein t.lua --color never": "\n\\?#\n",
            }.items()
        ):
            self.enter(f"clear; {line} </dev/null; echo end {number}", until=f"\nend {number}\n")
            self.assertRegex(self.window.colours(), shown)

    def test_a_long_line_is_edited_after_a_coloured_prompt(self):
        self.write(
            "a.lua", asker('prompt = require("typein.style").danger("Say é?"), kind = "text"')
        )
        self.enter("typein a.lua", until=r"Say é\?$")
        self.assertIn("\x1b[31mSay", self.window.colours())
        self.press("x" * 100, "C-a", "A", "C-e", "Z", until=r"\nSay é\? Ax{72}\nx{28}Z$")
        self.press("Enter", until=r"\[Ax{78}\nx{22}Z\]")

    def test_pictures_come_by_themselves_unless_switched_off(self):
        self.write(
            "t.lua",
            game(
                'game:show("words") game:ask { min = 1 }',
                'text = { words = "WORDS" }, draw = function(_, w) return { "W" .. w } end,',
            ),
        )
        for flags, shown in (("", "W80"), ("--pictures never", "WORDS"), ("--plain", "WORDS")):
            self.enter(f"typein t.lua {flags}", until=f"\n{shown}\n.*more\\)$")
            self.press("C-d", until=SHELL_PROMPT)

    def test_a_simulation_shows_progress_and_ctrl_c_gives_the_results_so_far(self):
        self.enter("sh watch sim adder.lua --games 1000000000000", until=r"Playing \[\.+\] 0%")
        self.press(
            "C-c", until=r"Won +100.0%[\s\S]*Stopped early: interrupted.\nrestored, status 0"
        )
        self.assertNotIn("Playing", self.window.screen())

    def test_the_menu_completes_names(self):
        self.enter("typein", until=r"wumpus[\s\S]*name\)$")
        self.press("tax", "Tab", "Enter", until="regulations")
