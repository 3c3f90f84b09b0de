"""Timing whole programs, side by side."""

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
HOME = Path(SCRATCH.name)
VARIABLES = environment(HOME)


def need(program, package):
    path = shutil.which(program, path=f"{os.environ['PATH']}:/usr/games")
    return path or sys.exit(f"This needs {program}, from Debian's package {package}.")


def run(command, typed=""):
    """Returns the seconds that it took, and its output."""
    start = time.perf_counter()
    done = subprocess.run(
        list(map(str, command)),
        input=typed.encode(),
        stdout=subprocess.PIPE,
        cwd=HOME,
        env=VARIABLES,
        check=True,
    )
    return time.perf_counter() - start, done.stdout


def typein(line):
    return [TYPEIN, *line.split()]


def sim(line):
    seconds, output = run(typein(f"sim {line} --json"))
    return seconds, json.loads(output)


def race(rounds, *jobs):
    """Runs the jobs in turn, so that they meet the same weather. Returns each one's median time."""
    times = [[job() for job in jobs] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*times, strict=True)]


def timed(command, typed=""):
    return lambda: run(command, typed)[0]


def bare_start(program, *words):
    """A job for programs so quick that Python's own ways of starting them would count."""
    files = [(os.POSIX_SPAWN_OPEN, fd, os.devnull, os.O_RDWR, 0) for fd in (0, 1)]

    def job():
        start = time.perf_counter()
        os.waitpid(os.posix_spawn(program, [program, *words], VARIABLES, file_actions=files), 0)
        return time.perf_counter() - start

    return job


def peak_mib(command):
    """The most memory that the command, or any one of its children, held."""
    gnu_time = need("time", "time")
    run([gnu_time, "-f", "%M", "-o", "peak", *command])
    return int((HOME / "peak").read_text()) / 1024


def report(what, figure, least=None, most=None, note=""):
    met = (least is None or figure >= least) and (most is None or figure <= most)
    target = f"at least {least}" if least is not None else f"at most {most}"
    verdict = "met " if met else "MISS"
    print(f"{verdict} {what}: {figure:.4g} ({target}){'; ' + note if note else ''}", flush=True)
