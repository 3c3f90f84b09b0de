"""What the tests share: a home of their own, and ways to run typein in it."""

import json
import os
import pty
import shutil
import subprocess
import tempfile
import termios
import threading
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / os.environ.get("TYPEIN_BUILD", "build")
TYPEIN = BUILD / "typein"
SANITIZED = b"__asan_init" in TYPEIN.read_bytes()
# By the list and not by the folder, where a player's own mods may lie too.
PUBLIC_NAMES = [
    line
    for path in sorted(ROOT.glob("tests/docs/public-names/*.txt"))
    for line in path.read_text("utf-8").splitlines()
]
SHIPPED = [line.split()[1] for line in PUBLIC_NAMES if line.startswith("shipped: ")]
STATUSES = (0, 1, 2)  # any other is a crash
CRASH = 99  # the exit status that a sanitizer is told to use
# For `env`: the 2 s that a script may run then last half a second.
HASTE = (
    {"LD_PRELOAD": BUILD / "haste.so"} if (BUILD / "haste.so").exists() and not SANITIZED else {}
)


def environment(home, **more):
    """Nothing of the user's reaches a test. A value of None unsets that variable."""
    options = f"exitcode={CRASH}:allocator_may_return_null=1"
    variables = {
        "PATH": f"{BUILD}:{os.environ['PATH']}",
        "HOME": str(home),
        "XDG_DATA_DIRS": f"{home}/system",
        "LANG": "C.UTF-8",
        "TERM": "xterm",
        "ASAN_OPTIONS": options,
        "UBSAN_OPTIONS": options,
        **more,
    }
    return {name: str(value) for name, value in variables.items() if value is not None}


def with_little_effort(words, typed):
    """A hint may come from `think`, which takes a second unless it is told otherwise."""
    told = any(word.startswith(("--effort", "--bot")) for word in words)
    told |= not {"replay", "help", "list", "sim", "check"}.isdisjoint(words[1:2])
    return [*words, "--effort=1"] if b"/hint" in typed and not told else words


def run_typed(command, typed, **options):
    """Runs with a terminal for input and pipes for output: as a person plays, less readline."""
    keyboard, terminal = pty.openpty()
    modes = termios.tcgetattr(terminal)
    modes[3] &= ~termios.ECHO
    termios.tcsetattr(terminal, termios.TCSANOW, modes)
    keys = typed + b"\x04\x04"
    threading.Thread(target=os.write, args=(keyboard, keys), daemon=True).start()
    try:
        return subprocess.run(command, stdin=terminal, check=False, **options)
    finally:
        os.close(terminal)
        os.close(keyboard)


class Case(unittest.TestCase):
    """Each test works in an empty folder, which is also its home."""

    maxDiff = None

    def setUp(self):
        self.home = Path(tempfile.mkdtemp(prefix="typein-")).resolve()
        self.state = self.home / ".local/state/typein"
        self.addCleanup(shutil.rmtree, self.home, ignore_errors=True)

    def write(self, name, text):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return name

    def typein(self, *words, input="", status=0, tty=False, env=None, timeout=120, **options):
        """Runs typein and checks its exit status, unless that is None. Output must be UTF-8."""
        typed = input if isinstance(input, bytes) else input.encode()
        command = with_little_effort([str(TYPEIN), *map(str, words)], typed)
        options = {
            "cwd": self.home,
            "env": environment(self.home, **(env or {})),
            "capture_output": True,
            "timeout": timeout,
            **options,
        }
        if tty:
            done = run_typed(command, typed, **options)
        else:
            done = subprocess.run(command, input=typed, check=False, **options)
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        story = f"{command}\n{done.stdout[-2000:]}\n{done.stderr[-4000:]}"
        self.assertIn(done.returncode, STATUSES if status is None else (status,), story)
        return done

    def events(self, *words, **options):
        """The objects that a run with --json prints."""
        lines = self.typein(*words, "--json", **options).stdout.split("\n")[:-1]
        return [json.loads(line) for line in lines]

    def shipped(self):
        """What `typein list` says of the shipped games and mods."""
        entries = self.events("list")
        self.assertEqual([e for e in of_type(entries, "broken") if "/scripts/" in e["path"]], [])
        return [entry for entry in entries if entry["name"] in SHIPPED]

    def sim(self, *words, **options):
        return self.events("sim", *words, **options)[0]

    def talk(self, *words, **options):
        """Starts a game with --json, to be answered line by line."""
        return Talk(self, words, **options)


class Talk:
    """`last` is the latest ask, or the end."""

    def __init__(self, case, words, **options):
        self.process = subprocess.Popen(
            with_little_effort([str(TYPEIN), *map(str, words), "--json"], b"/hint"),
            cwd=case.home,
            env=environment(case.home),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            **options,
        )
        self.last = None
        self.opening = self.listen()
        case.addCleanup(self.close)

    def listen(self):
        heard = []
        while not heard or heard[-1]["type"] not in ("ask", "end"):
            line = self.process.stdout.readline()
            assert line, f"typein stopped after {heard}"
            heard.append(json.loads(line))
        self.last = heard[-1]
        return heard

    def send(self, line):
        """Returns the events up to and with the next ask, or the end."""
        self.process.stdin.write(f"{line}\n")
        self.process.stdin.flush()
        return self.listen()

    def close(self):
        if self.process.returncode is None:
            self.process.communicate(timeout=60)
            assert self.process.returncode in STATUSES, f"typein died: {self.process.returncode}"


def of_type(events, kind):
    return [event for event in events if event["type"] == kind]


def said(events):
    """The names of the texts that were shown."""
    return [event["id"] for event in of_type(events, "say") if "id" in event]
