"""Runs the C unit tests and the tests of the program, on all cores: run.py BUILD [WORD]...

With words, only the tests that have one of them in their name run. Without, all do, but that a
build with the sanitizers leaves out those that PLAIN_ONLY names.
"""

import fnmatch
import importlib
import io
import os
import re
import subprocess
import sys
import unittest
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

TESTS = Path(__file__).resolve().parent
SLOW_SECONDS = float(os.environ.get("TYPEIN_SLOW", 10))  # a test that takes longer is named

# The sanitizers see only C, and make Lua several times slower. The transcripts play every game and
# mod under them, so tests that differ from those only in the Lua that they run are not repeated.
PLAIN_ONLY = [
    "games.*",
    "cli.test_check.*.test_shipped_*",
    "transcripts.*_has_every_text_reached",
    "docs.test_docs.*",
    "docs.test_public_names.*.test_the_shipped_games_and_mods",
    "modding.test_combining.*.test_every_pair_*",
    "modding.test_combining.Tutorial.*",
    "modding.test_every_setting.*",
    "modding.test_excludes.*",
    "modding.test_mods.New.test_a_furtrader_mod",
    "modding.test_mods.New.test_a_wumpus_mod",
    "modding.test_readers.*",
    # Large samples of what other tests do once.
    "cli.test_bots.*.test_random_is_even_over_all_that_is_allowed",
    "cli.test_check.*.test_a_sound_mod_and_its_game",
    "cli.test_cli.*.test_the_same_seed_gives_the_same_bytes_in_twenty_runs",
    "cli.test_lab.*.test_the_order_is_by_wins_and_then_by_score",
    "cli.test_lab_think.*.test_a_slow_best_goes_on_until_it_wins",
    "cli.test_lab_think.*.test_effort_can_be_swept_*",
    "cli.test_sim.*.test_a_game_just_under_and_just_over_the_limit_of_questions",
    "cli.test_sim.*.test_quantiles_of_a_long_run_*",
    "engine.test_think.Honesty.test_where_nothing_can_be_known_*",
    "engine.test_think.Honesty.test_worlds_are_weighed_as_by_bayes",
    "engine.test_widths.*",
    "saves.test_saves.Undo.test_detours_and_commands_change_nothing_in_any_game_or_mod",
    # Tests of shell and Python scripts.
    "docs.test_layers.*",
    "install.test_completion.*",
    "install.test_setup.*",
    "install.test_systems.*",
]
# Those among them that lean on C: the solver, maps, typed lines, and `check` on a whole game.
SANITIZED_TOO = [
    "games.taxman.test_advisor.Hints.*",
    "games.wumpus.test_rules.Maps.*_map*",
    "games.wumpus.test_meeting.Names.*",
    "games.test_typing.Words.*",
    "cli.test_check.*.test_shipped_wumpus",
    "cli.test_check.*.test_shipped_taxman",
    "cli.test_check.*.test_shipped_furtrader",
]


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


def cpu_seconds():
    return sum(os.times()[:4])


def run(name):
    start = cpu_seconds()
    passed, failed, report = run_unit(name) if name.startswith("unit/") else run_python(name)
    seconds = cpu_seconds() - start
    slow = f"{name} took {seconds:.2f} s of CPU\n" * (seconds > SLOW_SECONDS)
    return passed, failed, report + slow


def worth_sanitizing(names):
    def named(patterns):
        return {name for pattern in patterns for name in fnmatch.filter(names, pattern)}

    for pattern in SANITIZED_TOO:  # or a new name would drop a test in silence
        if not named([pattern]):
            sys.exit(f"No test matches {pattern}, which {__file__} names.")
    left_out = named(PLAIN_ONLY) - named(SANITIZED_TOO)
    return [name for name in names if name not in left_out]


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
    if words:
        names = [name for name in names if any(word in name for word in words)]
    elif importlib.import_module("harness").SANITIZED:
        names = worth_sanitizing(names)
    with ProcessPoolExecutor() as pool:
        for good, bad, report in pool.map(run, names):
            passed, failed = passed + good, failed + bad
            print(report, end="", flush=True)
    print(f"{passed} passed, {failed} failed")
    return 1 if failed or not passed else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
