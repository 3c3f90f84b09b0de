"""The benchmarks of docs/performance.md: bench.py [NAME]... Each figure is beside the release's."""

import json
import math
import os
import pty
import statistics
import subprocess
import sys
from pathlib import Path

from harness import BUILD
from measure import BOTH, OWN, Conversation, Program, need, race, report, report_times
from think import think

HEAVY = """return { settings = { checked = { type = "boolean" } }, play = function(game)
  local heavy = {}
  for i = 1, 2000000 do heavy[i] = i end
  local check = game.settings.checked and function(n) return heavy[n] end or nil
  while true do game:ask { min = 1, max = 9, check = check } end
end }"""


def class_of_taxman(program):
    (program.home / "class").mkdir(exist_ok=True)
    for n in range(30):
        program.run(f"taxman size=1000 --bot greedy --name P{n} --save class/{n}.save")
    return [program.timed("scores class")]


def heavy_answers(program):
    (program.home / "heavy.lua").write_text(HEAVY)
    return [program.timed(f"heavy.lua checked={on}", "1\n" * 20) for on in ("true", "false")]


def host():
    """What the host costs, in brief."""
    times = race(15, lambda p: [p.timed("sim wumpus --bot random --games 10000 --jobs 1")])
    report_times("10,000 games of random Wumpus on one core, s", (t[0] for t in times))
    times = race(500, lambda p: [p.bare_start(p.words("wumpus"))])
    report_times("start, first question and exit, ms", (t[0] * 1e3 for t in times))
    times = race(5, class_of_taxman)
    report_times("scores on 30 saves of Taxman at 1,000, s", (t[0] for t in times))
    times = race(5, heavy_answers)
    report_times("20 answers with a check, beside 2,000,000 entries, s", (t[0] for t in times))
    report("  against the same with no check", (checked / plain for checked, plain in times))


def questions():
    games = 20000
    bare = [need("lua5.4", "lua5.4"), Path(__file__).with_name("bare_wumpus.lua").resolve(), games]
    line = f"wumpus --bot random --games {games} --jobs"
    asked, bare_asked = OWN.sim(f"{line} 2")[1]["questions"], int(OWN.run(bare)[1])
    times = race(9, lambda p: [p.timed(bare), p.timed(f"sim {line} 1"), p.timed(f"sim {line} 2")])
    report("random Wumpus, games a second on one core", (f"{games / t[1]:,.0f}" for t in times))
    report(
        "  questions a second, against bare Lua",
        (asked / one * plain / bare_asked for plain, one, _ in times),
    )
    report("  two jobs against one", (one / two for _, one, two in times))


def on_a_terminal(program, line):
    """A job that starts a game on a terminal, and leaves it at the first question."""
    keyboard, terminal = pty.openpty()
    job = program.bare_start(program.words(line), os.ttyname(terminal))
    return lambda: os.write(keyboard, b"\x04") and job()


def beside_many_saves(program):
    crowded = Program(program.path)
    crowded.run("wumpus start=1 pits=0 bats=0 wumpus_at=20 --save one.save", "move 2\n")
    folder = crowded.home / ".local/state/typein/saves"
    folder.mkdir(parents=True)
    for n in range(5000):
        (folder / f"wumpus-{n:010x}.save").hardlink_to(crowded.home / "one.save")
    return on_a_terminal(crowded, "wumpus")


def start():
    wump = need("wump", "bsdgames")
    times = race(500, lambda p: [p.bare_start(p.words("wumpus")), p.bare_start([wump])])
    report("start, first question and exit, against BSD wump", (own / wump for own, wump in times))
    times = race(15, lambda p: [on_a_terminal(Program(p.path), "wumpus"), beside_many_saves(p)])
    report("the same on a terminal, beside 5,000 unfinished saves, ms", (t[1] * 1e3 for t in times))
    report("  against none", (many / none for none, many in times))


def scaling():
    for what, line in (
        ("Taxman with greedy", "sim taxman --bot greedy --games 1 size="),
        ("setting up random caves", "wumpus --seed 1 map=random caves="),
    ):
        times = race(9, lambda p, line=line: [p.timed(f"{line}10000"), p.timed(f"{line}100000")])
        report(f"{what}, 100,000 against 10,000", (large / small for small, large in times))


MANY_WORDS = """return { settings = { n = { type = "integer" } }, play = function(game)
  local words = {}
  for i = 1, game.settings.n do words[i] = "w" .. i end
  game:ask { choices = words }
end }"""
MANY_NAMES = """local names = {}
for i = 1, %d do names[i] = "Cave no" .. i .. "x" end
return { game = "wumpus", settings = { map = "random", caves = #names, names = names } }"""


def refusals():
    """Of this build alone, since the release takes minutes."""

    def refuse(line, typed):
        def job():
            with Conversation(OWN, line) as talk:
                return talk.send(typed)

        return job

    (OWN.home / "words.lua").write_text(MANY_WORDS)
    for count in (10000, 100000):
        (OWN.home / f"names{count}.lua").write_text(MANY_NAMES % count)
    for what, line, typed in (
        ("choices", "words.lua n=%d", "zzz"),
        ("named caves", "wumpus --seed 1 --mod names%d.lua", "go to zzz"),
    ):
        runs = [[refuse(line % count, typed)() for count in (10000, 100000)] for _ in range(7)]
        small, large = map(statistics.median, zip(*runs, strict=True))
        report(f"refusing a word among 100,000 {what}, s", [large])
        report("  against 10,000", [large / small])


def long_walk(program, answers):
    """Walks to and fro in empty caves. Returns a job that resumes it, and one that undoes."""
    name = f"{answers}.save"
    game = f"wumpus pits=0 bats=0 start=1 wumpus_at=20 --seed 1 --save {name}"
    program.run(game, "move 2\nmove 1\n" * (answers // 4))

    def undo():
        with Conversation(program, f"resume {name}") as talk:
            talk.send("move 2")
            return talk.send("/undo")

    return [program.timed(f"resume {name}"), undo]


def long_list(program):
    """Returns a job that resumes Taxman at 100,000, and one that plays the same answers once."""
    with Conversation(program, "taxman size=100000 --save long.save") as talk:
        left = set(range(1, 100001))
        for n in range(100000, 50000, -1):
            low = (d for d in range(1, math.isqrt(n) + 1) if n % d == 0)
            taxes = {each for d in low for each in (d, n // d)} & left - {n}
            if taxes:
                left -= taxes
                talk.send(n)

    def undo():
        with Conversation(program, "resume long.save --save copy.save") as talk:
            seconds = talk.send("/undo")
        (program.home / "copy.save").unlink()
        return seconds

    return [program.timed("resume long.save"), undo]


def saves():
    times = race(5, lambda p: long_walk(p, 10000) + long_walk(p, 100000))
    for i, what in enumerate(("resume", "undo")):
        report(f"{what} after 10,000 answers, s", (t[i] for t in times))
        report("  after 100,000, against that", (t[i + 2] / t[i] for t in times))
    times = race(3, long_list)
    report("resume Taxman at 100,000, s", (resume for resume, _ in times))
    report("  against an undo, which plays it once", (resume / undo for resume, undo in times))


def slowest_hint(program, line, games, skip_first=False):
    """Follows the hints through some games. In milliseconds."""
    times = []
    for seed in range(1, games + 1):
        with Conversation(program, f"{line} --seed {seed}") as talk:
            if skip_first:
                talk.send("/hint")
            while b"Again?" not in talk.heard:
                times.append(talk.send("/hint"))
                talk.send(talk.heard.decode().partition("Hint: ")[2].partition("\n")[0])
    return max(times) * 1e3


def won(program, line):
    rate = program.sim(line)[1]["win_rate"]
    return "{:.2f} ({:.2f} to {:.2f})".format(*(100 * rate[key] for key in ("mean", "low", "high")))


def wumpus():
    times = race(7, lambda p: [p.timed("sim wumpus")])
    report("Wumpus with best, 1,000 games on all cores, s", (t[0] for t in times))
    report("  % won of 20,000", (won(p, "wumpus --games 20000") for p in BOTH))
    for mod in ("bsd", "yob"):
        report(
            f"  with {mod}, % won of 5,000",
            (won(p, f"wumpus --mod {mod} --games 5000") for p in BOTH),
        )
    report("  the slowest hint in 100 games, ms", (slowest_hint(p, "wumpus", 100) for p in BOTH))


def caves():
    for size in (2000, 10000):
        runs = [p.sim(f"wumpus map=random caves={size} --games 3 --jobs 1") for p in BOTH]
        report(f"a game of best on {size:,} random caves, s", (seconds / 3 for seconds, _ in runs))
        report(
            "  ms a question", (seconds * 1e3 / max(1, run["questions"]) for seconds, run in runs)
        )


def furtrader():
    line = "furtrader turns=100"
    runs = [p.sim(f"{line} --games 20000") for p in BOTH]
    report("Fur Trader with best, 1,000 games on all cores, s", (run[0] / 20 for run in runs))
    report("  mean log10 of 20,000 scores", (run[1]["score"]["mean_log10"] for run in runs))
    report(
        "  the slowest later hint in 10 games, ms", (slowest_hint(p, line, 10, True) for p in BOTH)
    )


def taxman_hint(program, size):
    seconds, output = program.run(f"taxman size={size} --json", "/hint\n")
    data = next(e for e in map(json.loads, output.splitlines()) if e["type"] == "hint")["data"]
    return seconds, data["reach"] / data["bound"]


def taxman():
    """Through the whole program, start included. `solver` times the solver alone."""
    by_size = [[taxman_hint(p, size) for p in BOTH] for size in range(2, 1001)]
    runs = list(zip(*by_size, strict=True))
    report(
        "Taxman, a hint at each size to 1,000: how many are proved",
        (sum(share == 1 for _, share in run) for run in runs),
    )
    report("  all, s", (sum(seconds for seconds, _ in run) for run in runs))
    report("  the slowest, s", (max(run)[0] for run in runs))
    runs = [taxman_hint(p, 100000) for p in BOTH]
    report("a hint at 100,000, s", (seconds for seconds, _ in runs))
    report("  % of the bound", (100 * share for _, share in runs))
    report("  MiB", (p.peak_mib("sim taxman size=100000 --games 1") for p in BOTH))


def memory():
    for game in ("wumpus", "taxman size=20", "furtrader turns=100"):
        report(f"MiB to play {game}", (p.peak_mib(f"{game} --bot best --seed 1") for p in BOTH))
        report("  for a worker", (p.peak_mib(f"sim {game} --games 500") for p in BOTH))
    line = "sim wumpus --bot random --games "
    report(
        "memory for 1,000,000 games against 100,000",
        (p.peak_mib(f"{line}1000000") / p.peak_mib(f"{line}100000") for p in BOTH),
    )


def solver():
    subprocess.run([BUILD / "solver_bench"], check=True)


def frontier():
    subprocess.run([BUILD / "solver_bench", "1001", "1600"], check=True)


PARTS = [
    host,
    questions,
    start,
    scaling,
    refusals,
    saves,
    memory,
    wumpus,
    caves,
    furtrader,
    taxman,
    solver,
    frontier,
    think,
]

if __name__ == "__main__":
    by_name = {part.__name__: part for part in PARTS}
    if set(sys.argv[1:]) - set(by_name):
        sys.exit(f"The parts are: {', '.join(by_name)}")
    report("", ["this build", "the release"][: len(BOTH)])
    for name in sys.argv[1:] or by_name:
        by_name[name]()
