"""Ordinary programs under --classic: their files, their disk, their clock and their terminal."""

import json
import os
from pathlib import Path

import toy

STOCK = Path(__file__).parent / "stock"  # each NAME.out is what `TZ=UTC lua5.4 NAME.lua` printed
SECRET = 'return "SECRET"'
TRY = 'local function try(f, name) print(name, pcall(f, name) and "read" or "no") end\n'


class Case(toy.Case):
    def files(self, texts):
        for name, text in texts.items():
            self.write(name, text)

    def said(self, program, typed="", *words):
        return self.lines("--classic", program, "--seed=1", *words, input=typed)

    def run_it(self, text, typed="", *words):
        return self.said(self.write("p.lua", text), typed, *words)

    def save(self):
        return (self.home / "a.save").read_text("utf-8")


class AsInLua(Case):
    def test_files_and_dates(self):
        for program in STOCK.glob("*.lua"):
            with self.subTest(program.name):
                expected = program.with_suffix(".out").read_text("utf-8").expandtabs()
                self.assertEqual(self.said(program), expected.splitlines())

    def test_a_line_is_read_as_it_was_typed(self):
        typed = ["  hi ", ", a,\tb", " ", "", "/", "/ 2", " /undo", "help", "\u3000\uff11"]
        program = 'for line in io.lines() do print((("%q"):format(line))) end'
        lines = self.run_it(program, "\r\n".join([*typed, "/undo", "/undoo", ""]), "--save=a.save")
        expected = [f'"{line}"'.replace("\t", "\\9") for line in typed]
        self.assertEqual(lines[: len(typed)], expected)
        self.assertEqual(self.lines("replay", "a.save"), expected[:-1])

    def test_a_line_is_shown_as_it_would_end_up(self):
        cases = {
            "\rReady in 3\rReady in 2\rGo": ["Goady in 2"],
            "\x1bc\x1b(B\x1b]0;title\a\x1b7ab\bc\x1b[?25l": ["ac"],
            "long line\r\x1b[Kok\x1b[3Cx\x1b[1Gn\x1b[2D\b\b!": ["!k   x"],
            "wait\x1b[2J\x1b[H\x1b[1;31mnew\x1b[0m\r": ["wait", "new"],
            "\x1b[2;3Ha\x1b[2;1Hb\x1b[3;2Hc": ["b a", " c"],
            "é漢\tx\r12": ["12      x"],
        }
        for text, expected in cases.items():
            with self.subTest(text):
                self.assertEqual(self.run_it(f"print(string.char{tuple(text.encode())})"), expected)

    def test_a_wide_board_is_not_wrapped(self):
        self.write("p.lua", 'print(("| "):rep(56) .. "|")')
        self.assertIn("| " * 56 + "|", self.typein("--classic", "p.lua", tty=True).stdout)


class OneFile(Case):
    def test_it_brings_the_lua_files_that_it_names(self):
        self.files(
            {
                "src/main.lua": 'local here = debug.getinfo(1, "S").source:match("^@(.*)/")\n'
                'package.path = here .. "/parts/?.lua;" .. package.path\n'
                'local menu = "./menu.lua" -- require("secret")\n'
                'print(require("rooms.hall"), require "lamp", (dofile(menu)), "secret")\n'
                'print((require("src.map")), (require("shout")), io.read())',
                "src/rooms/hall.lua": 'return (require("rooms"))',
                "src/rooms/init.lua": 'return "hall"',
                "src/parts/lamp.lua": 'return "lamp"',
                "src/menu.lua": '\ufeff#!/bin/lua\r\nreturn "menu"\r\n',
                "src/map.lua": 'return "map"',
                "mods/lib/shout.lua": 'return "shout"',
            }
        )
        self.write("src/unnamed.lua", SECRET)
        said = self.said("src/main.lua", "x\n", "--save=a.save")
        self.assertEqual(" ".join(said).split(), "hall lamp menu secret map shout x".split())
        self.assertNotIn("SECRET", self.save())
        (self.home / "src").rename(self.home / "gone")
        self.assertEqual(self.lines("replay", "a.save"), said)

    def test_it_reads_nothing_else(self):
        self.files(dict.fromkeys(["up.lua", "g/.hidden.lua", "g/.git/a.lua", "g/s.txt"], SECRET))
        self.files({"g/secret.lua": SECRET, "other/far.lua": SECRET})
        links = {"out.lua": "../up.lua", "text.lua": "s.txt", "shy.lua": ".hidden.lua"}
        for name, target in {**links, "away": "../other", "lib": "../other"}.items():
            (self.home / "g" / name).symlink_to(target)
        os.mkfifo(self.home / "g/pipe.lua")
        paths = [*links, "../up.lua", "away/../up.lua", f"{self.home}/up.lua", "away/far.lua"]
        paths += [".hidden.lua", ".git/a.lua", "s.txt", "@s.txt", "pipe.lua", "secret"]
        lines = [
            f"try(dofile, {json.dumps(path)}) try(io.lines, {json.dumps(path)})" for path in paths
        ]
        lines += [f'try(require, "{name}")' for name in ("out", "away.far", "far", "../up", "..up")]
        self.write("g/main.lua", TRY + "\n".join(lines) + '\n-- require("secret")\nio.read()')
        said = self.said("g/main.lua", "x\n", "--save=a.save")
        self.assertEqual([line.split()[-1] for line in said], ["no"] * (2 * len(paths) + 5))
        self.assertNotIn("SECRET", self.save())

    def test_what_is_missing_is_explained(self):
        self.files({"words.txt": "otter\n", "bad.lua": "\nx = nil + 1"})
        for program, words in {
            'io.open("words.txt"):read()': 'found no "words.txt".*give typein the folder',
            'require("wo" .. "rds")': "p.lua:1: module 'words' not found.*give typein the folder",
            'require("bad")': "bad.lua:2: attempt to perform",
        }.items():
            self.assertRegex(self.error("--classic", self.write("p.lua", program)), words)
        self.write("p.lua", 'if not io.open("words.txt") then print("No words!") os.exit(1) end')
        self.assertIn('found no "words.txt"', self.error("--classic", "p.lua", status=0))
        self.write("p.lua", 'io.open("best.txt") io.read() error("oops")')
        self.assertNotIn('best.txt".', self.error("--classic", "p.lua", input="x\n"))

    def test_reload_reads_its_neighbours_again(self):
        self.write("word.lua", 'return "old"')
        self.run_it('repeat print((require("word"))) until not io.read()', "\n", "--save=a.save")
        self.write("word.lua", 'return "new"')
        self.assertEqual(self.lines("resume", "a.save", input="/reload\n\n")[-1], "new")


class Folder(Case):
    def test_it_gives_its_plain_text_but_nothing_hidden(self):
        self.files(dict.fromkeys(["up.txt", "g/.env", "g/.git/config"], SECRET))
        self.files({"g/data/words": "\ufeffotter\r\nheron", "g/room1.lua": "return 1"})
        self.files({"g/a.png": b"\x89PNG\0SECRET", "g/old.save": "typein-save 2\nSECRET"})
        links = {"out.txt": "../up.txt", "env.txt": ".env", "git": ".git"}
        for name, target in links.items():
            (self.home / "g" / name).symlink_to(target)
        closed = ["out.txt", "env.txt", "git/config", ".env", "../up.txt", "a.png", "old.save"]
        self.write(
            "g/main.lua",
            TRY + 'for word in io.lines("g/data/../data/words") do print(word) end\n'
            'print((require("room" .. io.read())))\n'
            + "\n".join(f'try(io.lines, "{name}")' for name in closed),
        )
        said = self.said("g", "1\n", "--save=a.save")
        self.assertEqual([x.split()[-1] for x in said], ["otter", "heron", "1"] + ["no"] * 7)
        self.assertNotIn("SECRET", self.save())
        self.assertIn("add --classic", self.error("./g"))
        (self.home / "g").rename(self.home / "gone")
        self.assertEqual(self.lines("replay", "a.save"), said)

    def test_what_it_writes_is_undone_and_resumed_with_the_game(self):
        program = """while true do
          print(io.open("log.txt"):read("a"))
          io.open("log.txt", "a"):write(io.read()):close()
        end"""
        self.files({"g/init.lua": program, "g/log.txt": "0"})
        self.assertEqual(self.said("g", "a\nb\n/undo\nc\n", "--save=a.save")[-1], "0ac")
        self.assertEqual(self.lines("resume", "a.save", input="d\n")[-1], "0acd")
        self.assertEqual((self.home / "g/log.txt").read_text(), "0")
        self.assertEqual(self.said("g"), ["0"])

    def test_it_must_fit_in_a_save(self):
        self.files({"g/main.lua": "print(1)", "g/song.ogg": bytes(5 << 20)})
        self.assertEqual(self.said("g"), ["1"])
        self.write("g/big.txt", "x" * (5 << 20))
        self.assertIn("big.txt is over the limit of 4 MiB", self.error("--classic", "g"))
        self.write("g/big.txt", "\n" * (4 << 20))  # each line takes ten bytes there
        self.assertIn("or 32 MiB", self.error("--classic", "g"))

    def test_a_slip_in_naming_it_is_explained(self):
        self.files({"hang/hangman.lua": "print(1)", "hs/main.lua": "io.read()"})
        self.assertIn("dofile(", self.typein("--classic", "hang", status=1).stderr)
        self.assertIn("a word too many", self.typein("--classic", "hs", "easy", status=2).stderr)
        self.assertIn("typein --classic hs --daily", self.typein("help", "--classic", "hs").stdout)
        self.assertNotRegex(
            self.typein("--classic", "hs", input="/help\n").stdout, r"Several|  \? "
        )
