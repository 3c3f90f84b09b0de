"""Makes each allocation and each change to a file go wrong in turn (see shim.c).

Whatever fails, typein says so or does the job all the same; it never crashes, and it never spoils
a file. A seeded sample of the allocations is tried, or all of them with TYPEIN_FAULTS=all.
"""

import json
import os
import platform
import pty
import random
import re
import resource
import shutil
import signal
import subprocess
import termios

from harness import BUILD, SANITIZED, TYPEIN, Case, environment, of_type, run_typed

SHIM = BUILD / "faults.so"
EVERY_POINT = os.environ.get("TYPEIN_FAULTS") == "all"
SAMPLE = 25
WAYS = {"memory": ("once", "ever"), "files": ("once", "ever", "short", "torn", "crash")}
TAXMAN = ("taxman", "size=12", "--seed", "1")
WHOLE_GAME = [11, 9, 10, 8, 12]


def lines(*answers):
    return "".join(f"{answer}\n" for answer in answers)


def crashed_in(stack):
    """The innermost file of the shim's stack, but for its own frame and the C library's."""
    files = re.findall(r"^(\S+)\(.*\)\s*\[0x\w+\]$", stack, re.M)
    return next((file for file in files if not re.search(r"faults\.so|/libc\.so", file)), "")


class Faults:
    """A scenario has `words`, `typed` and `judge`, and may have `prepare`."""

    typed = ""

    def prepare(self):
        pass

    def launch(self, command, **options):
        return subprocess.run(command, input=self.typed.encode(), check=False, **options)

    def attempt(self, calls, at=0, how="", **options):
        """Runs the scenario in a home that is as `prepare` left it."""
        shutil.rmtree(self.home)
        self.home.mkdir()
        for name, content in self.prepared.items():
            self.write(name, content)
        counter = self.home / self.write("count", bytes(8))
        faults = {"FAULT_CALLS": calls, "FAULT_AT": at, "FAULT_HOW": how, "FAULT_COUNT": counter}
        options |= {"cwd": self.home, "capture_output": True, "timeout": 60}
        options["env"] = environment(self.home, LD_PRELOAD=SHIM, **faults)
        done = self.launch([TYPEIN, *self.words], **options)
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        done.calls = memoryview(counter.read_bytes()).cast("Q")[0]
        done.quiet = done.returncode == 0 and not done.stderr
        return done

    def setUp(self):
        super().setUp()
        if SANITIZED:
            self.skipTest("the sanitizers have an allocator of their own")
        if b".gcda" in TYPEIN.read_bytes():
            self.skipTest("the faults would hit the writing of the coverage counts")
        if platform.libc_ver()[0] != "glibc":
            self.skipTest("the shim needs glibc")
        self.prepare()
        files = [path for path in self.home.rglob("*") if path.is_file()]
        self.prepared = {path.relative_to(self.home): path.read_bytes() for path in files}

    def try_each(self, calls):
        clean = self.attempt(calls)
        self.assertTrue(clean.quiet, clean.stderr)
        self.assertGreater(clean.calls, 0)
        self.judge(clean)
        points = [(at, how) for at in range(1, clean.calls + 1) for how in WAYS[calls]]
        if calls == "memory" and not EVERY_POINT:
            points = random.Random(1).sample(points, SAMPLE)
        noticed = 0
        for at, how in points:
            done = self.attempt(calls, at, how)
            noticed += not done.quiet
            with self.subTest(at=at, how=how, said=done.stderr[-500:]):
                self.assert_clean(done, how)
                self.judge(done)
        self.assertGreater(noticed, 0)
        if EVERY_POINT:
            print(f"{self.id()}: {clean.calls} calls, {len(points)} faults, {noticed} reported")

    def assert_clean(self, done, how):
        if how == "crash":
            self.assertIn(done.returncode, (-signal.SIGKILL, 1))  # 1 if a worker died
            return
        self.assertIn(done.returncode, (0, 1))
        self.assertTrue(done.quiet or "typein: " in done.stderr)
        self.assertTrue(done.quiet or how != "short")
        self.assertLessEqual(done.stderr.count("typein: warning: can't save"), 1)
        self.assertEqual(list(self.home.rglob(".typein-*")), [])

    def test_each_allocation_fails(self):
        self.try_each("memory")

    def test_each_change_to_a_file_fails(self):
        self.try_each("files")

    def answers_in(self, save):
        """None if there is no such save. If there is, it must open without a complaint."""
        if not (self.home / save).exists():
            return None
        done = self.typein("replay", save, "--json")
        self.assertEqual(done.stderr, "")
        events = map(json.loads, done.stdout.splitlines())
        return [event["answer"] for event in of_type(events, "answer")]

    def assert_saved_as_far_as_played(self, done, save):
        answers = self.answers_in(save) or []
        self.assertEqual(answers, WHOLE_GAME[: len(answers)])
        if done.quiet:
            self.assertEqual(answers, WHOLE_GAME)
        elif "warning" not in done.stderr:
            self.assertGreaterEqual(len(answers), done.stdout.count('"type":"ask"') - 1)


class NamedSave(Faults, Case):
    words = (*TAXMAN, "--save", "game.save", "--json")
    typed = lines(*WHOLE_GAME)

    def judge(self, done):
        self.assert_saved_as_far_as_played(done, "game.save")


class Resume(Faults, Case):
    words = ("resume", "game.save", "--json")
    typed = lines("/undo", 8, "/save copy.save", "/reload", 10)

    def prepare(self):
        self.typein(*TAXMAN, "--save", "game.save", input=lines(11, 9, 10))

    def judge(self, done):
        stages = [[11, 9, 10], [11, 9], [11, 9, 8], [11, 9, 8, 10]]
        self.assertIn(self.answers_in("game.save"), stages[-1:] if done.quiet else stages)
        told = '"text":"Saved.' in done.stdout
        self.assertIn(self.answers_in("copy.save"), [stages[2]] + [None] * (not told))
        self.assertTrue(told or not done.quiet or "Can't save to copy.save" in done.stdout)


class Score(Faults, Case):
    words = (*TAXMAN, "--json")
    typed = lines(*WHOLE_GAME)

    def launch(self, command, **options):
        return run_typed(command, self.typed.encode(), **options)

    def prepare(self):
        self.typein("taxman", "size=2", "--json", input=lines(2), tty=True)
        self.old_saves = set(self.state.glob("saves/*"))
        self.old_scores = (self.state / "scores").read_text()

    def judge(self, done):
        saves = set(self.state.glob("saves/*.save"))
        self.assertLessEqual(self.old_saves, saves)
        self.assert_saved_as_far_as_played(done, min(saves - self.old_saves, default="none"))
        scores = (self.state / "scores").read_text()
        self.assertTrue(scores.startswith(self.old_scores))
        added = scores.removeprefix(self.old_scores)
        if done.quiet:
            self.assertRegex(added, r"\A.*\tbegun\t.*\n.*\twin\t.*\t50\t.*\n\Z")
        if added and not added.endswith("\n"):  # a torn line spoils no later one
            self.typein("taxman", "size=3", "--json", input=lines(3), tty=True)
            self.assertIn("size=3", self.typein("scores", "taxman").stdout)


class Readline(Faults, Case):
    """On a real terminal most allocations are Readline's, which has its own way of giving up."""

    words = (*TAXMAN, "--plain")
    typed = lines(11, "/quit")
    crashes = 0

    def launch(self, command, capture_output, **options):
        keyboard, terminal = pty.openpty()
        modes = termios.tcgetattr(terminal)
        os.write(keyboard, self.typed.encode())
        ends = {"stdin": terminal, "stdout": terminal, "stderr": subprocess.PIPE}
        done = subprocess.run(command, check=False, **ends, **options)
        done.stdout, done.tidy = b"", termios.tcgetattr(terminal) == modes
        os.close(terminal)
        os.close(keyboard)
        return done

    def assert_clean(self, done, how):
        # Readline 8.2 and ncurses 6.4 use a few allocations unchecked, and crash in their own code.
        if done.returncode == -signal.SIGSEGV:
            self.assertRegex(crashed_in(done.stderr), "libreadline|libtinfo", done.stderr)
            self.crashes += 1
            self.assertLessEqual(self.crashes, 20 if EVERY_POINT else 3)
        else:
            super().assert_clean(done, how)

    def judge(self, done):
        self.assertTrue(done.tidy or done.returncode < 0)
        answers = self.answers_in(min(self.state.glob("saves/*.save"), default="none"))
        self.assertIn(answers, [[11]] if done.quiet else [None, [], [11]])


class NewMod(Faults, Case):
    words = ("new", "taxman", "faulty")
    whole = None

    def judge(self, done):
        mod = self.home / "mods/faulty.lua"
        self.whole = self.whole or mod.read_text()  # the first run is the clean one
        if done.returncode == 0:
            self.assertEqual(mod.read_text(), self.whole)
        elif done.returncode == 1 and mod.exists():
            self.assertEqual(mod.read_text(), self.whole)
        for path in self.home.glob("mods/.luarc.json") if done.returncode >= 0 else []:
            json.loads(path.read_text())


class Simulation(Faults, Case):
    words = ("sim", *TAXMAN, "--bot", "random", "--games", "6", "--jobs", "2", "--csv", "out.csv")
    whole = None

    def judge(self, done):
        csv = self.home / "out.csv"
        rows = csv.read_text() if csv.exists() else ""
        self.whole = self.whole or rows
        self.assertEqual(self.whole.count("\n"), 7)
        if done.returncode == 0:
            self.assertEqual(rows, self.whole)

    def test_the_disk_fills_up_under_the_csv(self):
        """Its writes are the C library's own, which the shim can't reach."""
        self.judge(self.attempt(""))
        size = len(self.whole)
        for room in range(size + 1) if EVERY_POINT else (0, size // 2, size - 1, size):
            done = self.attempt(
                "",
                preexec_fn=lambda room=room: resource.setrlimit(resource.RLIMIT_FSIZE, (room,) * 2),
            )
            self.assertEqual(done.returncode, int(room < size), done.stderr)
            self.assertEqual("out.csv" in done.stderr, room < size)


class Locks(Case):
    def resume(self, locks, status):
        if SANITIZED or not SHIM.exists():
            self.skipTest("this needs glibc, and no sanitizer")
        faults = {"FAULT_LOCKS": locks, "FAULT_COUNT": self.write("count", bytes(8))}
        return self.typein("resume", "a.save", env={"LD_PRELOAD": SHIM, **faults}, status=status)

    def test_a_save_in_use_is_refused_under_the_rules_of_nfs(self):
        self.talk(*TAXMAN, "--save", "a.save")
        self.assertIn("in use by another typein", self.resume("nfs", 1).stderr)

    def test_without_locks_there_is_a_warning_and_play_goes_on(self):
        self.typein(*TAXMAN, "--save", "a.save")
        self.assertEqual(self.resume("nfs", 0).stderr, "")
        self.assertIn("can't lock a.save: No locks available", self.resume("none", 0).stderr)
