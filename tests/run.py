"""Runs the C unit tests and the tests of the program, on all cores: run.py BUILD [WORD]...

With words, only the tests that have one of them in their name run.
"""

import io
import os
import re
import subprocess
import sys
import time
import unittest
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

TESTS = Path(__file__).resolve().parent
SLOW_SECONDS = float(os.environ.get("TYPEIN_SLOW", 10))  # a test that takes longer is named


def python_tests(suite):
    for item in suite:
        yield from python_tests(item) if isinstance(item, unittest.TestSuite) else [item.id()]


def run_unit(name):
    program = TESTS.parent / os.environ["TYPEIN_BUILD"] / "tests" / name.removeprefix("unit/")
    done = subprocess.run(
        [program], cwd=TESTS.parent, capture_output=True, text=True, errors="replace", check=False
    )
    output = done.stdout + done.stderr
    passed = len(re.findall(r"^\[ +OK \]", output, re.M))
    if done.returncode != 0:
        return passed, max(len(set(re.findall(r"\[ +FAILED +\] (\w+)$", output, re.M))), 1), output
    return passed, 0, "".join(re.findall(r"^.*skip.*\n", output, re.M | re.I))


def run_python(name):
    report = io.StringIO()
    result = unittest.TextTestRunner(report).run(unittest.defaultTestLoader.loadTestsFromName(name))
    if not result.wasSuccessful():
        return 0, 1, report.getvalue()
    return (0, 0, f"skipped {name}: {result.skipped[0][1]}\n") if result.skipped else (1, 0, "")


def run(name):
    start = time.monotonic()
    passed, failed, report = run_unit(name) if name.startswith("unit/") else run_python(name)
    seconds = time.monotonic() - start
    return passed, failed, report + (f"{name} took {seconds:.1f} s\n" * (seconds > SLOW_SECONDS))


def main(build, *words):
    os.environ["TYPEIN_BUILD"] = build
    sys.path.insert(0, str(TESTS))
    names = [f"unit/{path.stem}" for path in sorted(TESTS.glob("unit/test_*.c"))]
    passed = failed = 0
    for path in sorted(TESTS.rglob("test_*.py")):
        module = ".".join(path.relative_to(TESTS).with_suffix("").parts)
        loader = unittest.TestLoader()
        found = list(python_tests(loader.loadTestsFromName(module)))
        names += [module] if loader.errors else found  # to fail there, with its traceback
    names = [name for name in names if not words or any(word in name for word in words)]
    with ProcessPoolExecutor() as pool:
        for good, bad, report in pool.map(run, names):
            passed, failed = passed + good, failed + bad
            print(report, end="", flush=True)
    print(f"{passed} passed, {failed} failed")
    return 1 if failed or not passed else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
