"""Timing whole programs, side by side with the release."""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from harness import TYPEIN, environment

SCRATCH = tempfile.TemporaryDirectory(prefix="typein-bench-")


def need(program, package):
    path = shutil.which(program, path=f"{os.environ['PATH']}:/usr/games")
    return path or sys.exit(f"This needs {program}, from Debian's package {package}.")


class Program:
    """A build of typein, with a home of its own."""

    def __init__(self, path):
        self.path = str(path)
        self.home = Path(tempfile.mkdtemp(dir=SCRATCH.name))
        self.options = {"cwd": self.home, "env": environment(self.home)}

    def words(self, line):
        return [self.path, *line.split()]

    def run(self, command, typed="", check=True):
        """Takes typein's words in a string, or any command. Returns the seconds and the output."""
        command = self.words(command) if isinstance(command, str) else list(map(str, command))
        start = time.perf_counter()
        done = subprocess.run(
            command, input=typed.encode(), stdout=subprocess.PIPE, check=check, **self.options
        )
        return time.perf_counter() - start, done.stdout

    def timed(self, command, typed=""):
        return lambda: self.run(command, typed)[0]

    def sim(self, line):
        seconds, output = self.run(f"sim {line} --json", check=False)
        return seconds, json.loads(output)

    def bare_start(self, command, keyboard=os.devnull):
        """A job for programs so quick that Python's own ways of starting them would count."""
        files = [
            (os.POSIX_SPAWN_OPEN, fd, path, os.O_RDWR, 0)
            for fd, path in enumerate([keyboard, os.devnull])
        ]

        def job():
            start = time.perf_counter()
            os.waitpid(
                os.posix_spawn(command[0], command, self.options["env"], file_actions=files), 0
            )
            return time.perf_counter() - start

        return job

    def peak_mib(self, line):
        """The most memory that the command, or any one of its children, held."""
        self.run([need("time", "time"), "-f", "%M", "-o", "peak", *self.words(line)])
        return int((self.home / "peak").read_text()) / 1024


RELEASE = Path(os.environ.get("TYPEIN_RELEASE", "")).resolve()
OWN = Program(TYPEIN)
BOTH = [OWN, Program(RELEASE)] if RELEASE.is_file() else [OWN]


class Conversation:
    """A game in plain text. Sending a line returns the time to the next prompt."""

    def __init__(self, program, line):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
        self.process = subprocess.Popen(program.words(line), **pipes, **program.options)
        self.listen()

    def listen(self):
        self.heard = b""
        while not self.heard.endswith(b" "):
            more = self.process.stdout.read(1 << 20)
            assert more, self.heard
            self.heard += more

    def send(self, line):
        began = time.perf_counter()
        self.process.stdin.write(f"{line}\n".encode())
        self.listen()
        return time.perf_counter() - began

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.communicate()


def race(rounds, jobs_of):
    """Runs each program's jobs in turn, so that all meet the same weather.

    Returns, for each program, the median time of each of its jobs.
    """
    jobs = [jobs_of(program) for program in BOTH]
    times = [[[job() for job in own] for own in jobs] for _ in range(rounds)]
    by_program = zip(*times, strict=True)
    return [
        [statistics.median(column) for column in zip(*rows, strict=True)] for rows in by_program
    ]


def report(what, figures):
    cells = [figure if isinstance(figure, str) else f"{figure:.4g}" for figure in figures]
    print(f"{what:<60}", *(f"{cell:>22}" for cell in cells), flush=True)


def report_times(what, times):
    """With how many times as fast as the release this build is."""
    times = list(times)
    report(what, times + [f"{old / times[0]:.2f} times as fast" for old in times[1:]])
