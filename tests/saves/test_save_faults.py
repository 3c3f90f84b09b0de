"""Saves that are cut, damaged, edited, contended or unwritable, and processes that are killed."""

import json
import os
import random
import resource
import subprocess
import time
from functools import partial

from harness import SANITIZED, TYPEIN, environment, of_type
from samples import adder_mod, game
from saves.test_saves import SaveCase

KILLS = int(os.environ.get("TYPEIN_KILLS", 15 if SANITIZED else 60))


def fnv(value, text):
    for byte in text:
        value = (value ^ byte) * 0x100000001B3 % 2**64
    return value


def sealed(lines):
    """A save with these lines, given their check values as docs/saves.md describes."""
    chain, text = 0xCBF29CE484222325, b"typein-save 2\n"
    for line in lines:
        chain = fnv(chain, line + b"\n")
        text += b"%06x %s\n" % ((chain ^ chain >> 24 ^ chain >> 48) & 0xFFFFFF, line)
    return text


class Faults(SaveCase):
    def lines(self):
        return [line[7:] for line in self.save.read_bytes().splitlines()[1:]]

    def test_a_closed_descriptor_never_becomes_the_save(self):
        self.write("m.lua", adder_mod('print("debug") return n'))
        for closed, total in ((0, 0), (1, 3), (2, 3)):
            self.save.unlink(missing_ok=True)
            self.start(
                "1\n2\n", "--mod", "m.lua", status=None, preexec_fn=partial(os.close, closed)
            )
            self.assertIn(self.total(), (total, 0) if closed == 1 else (total,))
            self.assertNotRegex(self.save.read_text("utf-8"), r"(?m)^(debug|Total)")

    def test_what_a_killed_write_left_is_cleared_later(self):
        self.write(".typein-aB3xYz", "typein-save 2\n")
        self.write(".typein-partial-aB3xYz", "seed,outcome")
        self.write(".typein-myplan", "not a save")
        self.start("1\n")
        self.assertEqual([path.name for path in self.home.glob(".typein-*")], [".typein-myplan"])

    def test_the_name_has_every_turn_whatever_is_done_to_the_file(self):
        other, backup = self.home / "other", self.home / "a.save.bak"

        def replace(text):
            other.write_bytes(text)
            other.rename(self.save)

        for harm, kept in (
            (self.save.unlink, None),
            (lambda: replace(self.save.read_bytes()), None),
            (lambda: self.save.write_bytes(b""), None),
            (lambda: replace(b"notes"), b"notes"),
            (lambda: self.save.write_bytes(b"notes"), b"notes"),
        ):
            for more, total in (("2", "3"), 6), ((), 1):
                talk = self.talk("adder.lua", "--save", "a.save")
                talk.send(1)
                harm()
                for answer in more:
                    talk.send(answer)
                self.assertIn("The game is saved", of_type(talk.send("/quit"), "note")[-1]["text"])
                talk.close()
                self.assertEqual(self.total(), total)
                self.assertEqual(backup.read_bytes() if backup.exists() else None, kept)
                self.save.unlink()
                backup.unlink(missing_ok=True)

    def test_a_save_is_put_back_without_a_turn_that_fails(self):
        self.write("m.lua", adder_mod("return n < 9 and n or error('no')"))
        talk = self.talk("adder.lua", "--mod=m.lua", "--save=a.save", stderr=subprocess.DEVNULL)
        talk.send(1)
        self.save.unlink()
        self.assertIn("saved up to the turn before", talk.process.communicate("9\n")[0])
        self.assertEqual(self.total(), 1)

    def test_a_save_that_cannot_be_put_back_is_not_said_to_be_there(self):
        talk = self.talk("adder.lua", "--save", "a.save", stderr=subprocess.DEVNULL)
        self.save.unlink()
        self.save.mkdir()
        events = talk.send("/quit")
        self.assertIn("Play goes on unsaved", of_type(events, "warning")[0]["message"])
        self.assertEqual(of_type(events, "note"), [])

    def test_an_autosave_that_is_damaged_at_its_first_answer_is_kept(self):
        self.typein("adder.lua", input="1\n2\n", tty=True)
        (save,) = self.state.glob("saves/*")
        save.write_bytes(save.read_bytes().replace(b"add? 1", b"add? 7"))
        self.typein("adder.lua", input="0\nyes\n" * 25 + "0\n", tty=True)
        self.assertTrue(save.exists())

    def test_a_kill_loses_no_answer_whose_next_question_was_shown(self):
        rng = random.Random(1)
        for _ in range(KILLS):
            self.save.unlink(missing_ok=True)
            words = ["adder.lua", "--save", "a.save"]
            shown = self.kill_during(words, rng.randrange(40), rng.random() / 500)
            if rng.random() < 0.3 and shown:  # while the file is being written afresh
                shown = self.kill_during(["resume", "a.save"], 0, rng.random() / 100) or shown
            if shown or self.save.exists():
                self.assertGreaterEqual(self.total(), max(shown, default=0))

    def kill_during(self, words, questions, pause):
        """Returns the total at each question that was shown."""
        with subprocess.Popen(
            [TYPEIN, *words, "--json"],
            cwd=self.home,
            env=environment(self.home),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
        ) as process:
            process.stdin.write(b"1\n" * 20000)
            heard = b"".join(process.stdout.readline() for _ in range(2 * questions))
            time.sleep(pause)
            process.kill()
            heard += process.stdout.read()
        events = [json.loads(line) for line in heard.split(b"\n")[:-1]]
        return [event["view"]["total"] for event in of_type(events, "ask")]

    def test_a_save_cut_at_any_byte_opens_or_says_why_not(self):
        self.write("t.lua", game("while 1 do game:say(game:ask { min = 1 }) end"))
        self.typein("t.lua", "--save", "a.save", input="1\n22 3\n4\n/undo\n5\n")
        whole = self.save.read_bytes()
        begun = whole.index(b" begin\n") + len(b" begin")
        histories = [[], [1], [1, 22], [1, 22, 3], [1, 22, 3, 4], [1, 22, 3, 5]]
        seen = []
        for size in range(0, len(whole) + 1, 7 if SANITIZED else 1):
            self.save.write_bytes(whole[:size])
            events = self.events("replay", "a.save", status=1 if size < begun else 0)
            if size < begun:
                self.assertRegex(events[-1]["message"], "a.save is (not a|cut short|damaged)")
            else:
                seen.append([event["answer"] for event in of_type(events, "answer")])
        self.assertEqual({*map(tuple, seen)} - {*map(tuple, histories)}, set())
        self.assertIn([1, 22, 3, 4], seen)

    def test_play_goes_on_after_a_torn_line(self):
        self.start("1\n2\n15\n")
        self.save.write_bytes(self.save.read_bytes()[:-2])
        self.assertEqual(self.total(input="4\n"), 7)
        self.assertEqual(self.total(), 7)

    def test_a_save_that_an_editor_has_touched(self):
        self.start("1\n2\n")
        text = self.save.read_text("utf-8")
        for edited in (
            text.replace("\n", "\r\n").encode("utf-8-sig"),
            text.replace("\n", " \n\n").encode(),
            text.rstrip().encode(),
        ):
            self.save.write_bytes(edited)
            self.assertEqual(self.total(input="4\n"), 7)
            self.assertEqual(self.total(), 7)

    def test_a_save_in_another_encoding_is_refused_and_left_alone(self):
        self.start("1\n2\n")
        wide = self.save.read_text("utf-8").encode("utf-16")
        self.save.write_bytes(wide)
        error = self.typein("resume", "a.save", status=1).stderr
        self.assertRegex(error, "a.save .* not UTF-8 text, at line 1: save it as UTF-8")
        self.assertEqual(self.save.read_bytes(), wide)

    def test_damage_is_named_and_what_comes_before_is_offered(self):
        self.start("1\n2\n3\n4\n")
        damaged = self.save.read_bytes().replace(b"add? 3", b"add? 9")
        number = damaged.count(b"\n") - 1
        self.save.write_bytes(damaged)
        error = self.typein("resume", "a.save", status=1).stderr
        self.assertRegex(error, f"damaged at line {number}. 2 answers .* --salvage a.save")
        self.typein("resume", "a.save", input="no\n", tty=True, status=1)
        self.assertEqual(self.save.read_bytes(), damaged)
        self.assertIn("Total 3,", self.typein("resume", "a.save", input="y\n", tty=True).stdout)
        self.assertEqual((self.home / "a.save.bak").read_bytes(), damaged)
        self.save.write_bytes(damaged)
        self.assertEqual(self.total("--salvage"), 3)

    def test_the_check_values_are_as_documented(self):
        self.start("1\n2\n")
        self.assertEqual(sealed(self.lines()), self.save.read_bytes())

    def test_a_replay_that_departs_is_named(self):
        self.start("1\n2\n3\n")
        lines = self.lines()
        bonus = [line.replace(b"n + game", b"n // 2 * 9 + 1 + game") for line in lines]
        self.save.write_bytes(sealed(bonus))
        error = self.typein("resume", "a.save", status=1).stderr
        self.assertIn(f"departs from its record at line {len(lines) + 1}", error)

    def test_a_saves_scripts_are_restricted_like_any_mod(self):
        self.start("1\n")
        lines = [line.replace(b"state.total = 0", b'io.open("x", "w")') for line in self.lines()]
        self.save.write_bytes(sealed(lines))
        self.assertIn("`io` is not available", self.typein("resume", "a.save", status=1).stderr)

    def test_a_newer_format_is_refused_by_its_version(self):
        self.write("a.save", "typein-save 3\nwho knows\n")
        self.assertIn("version 3", self.typein("resume", "a.save", status=1).stderr)

    def test_a_save_just_under_and_just_over_the_limit(self):
        self.start("1\n")
        whole = self.save.read_bytes()
        self.save.write_bytes(whole.ljust(64 * 2**20))
        self.assertIn("Total 1,", self.typein("replay", "a.save").stdout)
        self.save.write_bytes(whole.ljust(64 * 2**20 + 1))
        self.assertIn("64 MiB", self.typein("replay", "a.save", status=1).stderr)

    def test_what_is_not_a_save_is_never_overwritten(self):
        self.write("a.save", "my diary\n")
        self.assertIn("left alone", self.start("yes\n", tty=True, status=1).stderr)
        self.assertIn("left alone", self.typein("adder.lua", input="/save a.save\nyes\n").stdout)
        self.assertIn("not a typein save", self.typein("resume", "a.save", status=1).stderr)
        self.assertEqual(self.save.read_text("utf-8"), "my diary\n")

    def test_another_games_save_is_overwritten_only_when_asked(self):
        self.start("5\n")
        self.assertIn("another game", self.start("yes\n", status=1).stderr)
        self.start("no\n", tty=True, status=1)
        self.typein("adder.lua", input="/save a.save\nno\n", tty=True)
        self.assertEqual(self.total(), 5)
        self.start("yes\n6\n", tty=True)
        self.assertEqual(self.total(), 6)

    def test_two_processes_cannot_append_to_one_save(self):
        talk = self.talk("adder.lua", "--save", "a.save")
        talk.send(2)
        self.assertIn("in use", self.typein("resume", "a.save", status=1).stderr)
        self.assertIn("in use", self.start("yes\n", tty=True, status=1).stderr)
        self.assertIn("Total 2,", self.typein("replay", "a.save").stdout)
        talk.close()
        self.assertEqual(self.total(), 2)

    def test_a_full_disk_gives_one_warning_and_play_goes_on(self):
        self.start("")
        room = self.save.stat().st_size + 100
        self.save.unlink()
        done = self.start(
            "1\n" * 20 + "0\n",
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        )
        self.assertEqual(done.stderr.count("warning"), 1)
        self.assertIn("score of 20.", done.stdout)
        self.assertEqual(self.total(), 4)

    def test_an_unwritable_folder_gives_one_warning(self):
        self.write("file", "")
        env = {"XDG_STATE_HOME": self.home / "file"}
        for words in ([], ["--save", "no/such/a.save"]):
            done = self.typein("adder.lua", *words, input="1\n0\ny\n2\n0\n", tty=True, env=env)
            self.assertEqual(done.stderr.count("warning"), 1)
            self.assertIn("score of 2.", done.stdout)
