"""The benchmarks of docs/performance.md: bench.py [NAME]... A miss is printed, and is no error."""

import json
import subprocess
import sys
import time
from pathlib import Path

from harness import BUILD, TYPEIN
from measure import (
    HOME,
    VARIABLES,
    bare_start,
    need,
    peak_mib,
    race,
    report,
    run,
    sim,
    timed,
    typein,
)


def questions():
    games = 20000
    bare = [need("lua5.4", "lua5.4"), Path(__file__).with_name("bare_wumpus.lua").resolve(), games]
    line = f"wumpus --bot random --games {games} --jobs"
    asked, bare_asked = sim(f"{line} 2")[1]["questions"], int(run(bare)[1])
    both = ["sh", "-c", '"$@" & "$@"; wait', "sh", *bare]
    jobs = [timed(typein(f"sim {line} {count}")) for count in (1, 2)]
    plain, pair, one, two = race(15, timed(bare), timed(both), *jobs)
    rate, bare_rate = asked / one, bare_asked / plain
    report(
        "questions a second against bare Lua",
        rate / bare_rate,
        least=0.25,
        note=f"{rate:,.0f} against {bare_rate:,.0f}",
    )
    machine = f"two bare Luas against one reach {2 * plain / pair:.3g} here"
    report("two jobs against one", one / two, least=1.7, note=machine)


def start():
    own, wump = race(500, bare_start(str(TYPEIN), "wumpus"), bare_start(need("wump", "bsdgames")))
    report(
        "start to exit against BSD wump",
        own / wump,
        most=4,
        note=f"{own * 1e3:.2f} ms against {wump * 1e3:.2f} ms",
    )


def scaling():
    for what, line in (
        ("Taxman with greedy", "sim taxman --bot greedy --games 1 size="),
        ("setting up random caves", "wumpus --seed 1 map=random caves="),
    ):
        small, large = race(9, timed(typein(f"{line}10000")), timed(typein(f"{line}100000")))
        report(
            f"{what}, 100,000 against 10,000",
            large / small,
            most=15,
            note=f"{large * 1e3:.0f} ms against {small * 1e3:.0f} ms",
        )


def long_game(answers):
    """Walks to and fro in empty caves. Returns a job that resumes it, and one that undoes."""
    name = f"{answers}.save"
    game = f"wumpus pits=0 bats=0 start=1 wumpus_at=20 --seed 1 --save {name}"
    run(typein(game), "move 2\nmove 1\n" * (answers // 4))

    def undo():
        with Conversation(f"resume {name}") as talk:
            talk.send("move 2")
            return talk.send("/undo")

    return timed(typein(f"resume {name}")), undo


def saves():
    times = race(7, *long_game(10000), *long_game(100000))
    for what, short, long in zip(("resume", "undo"), times[:2], times[2:], strict=True):
        report(f"seconds to {what} at 10,000 answers", short, most=0.2)
        report(f"{what} at 100,000 answers against 10,000", long / short, most=12)


class Conversation:
    """A game in plain text. Sending a line returns the time to the next prompt."""

    def __init__(self, line, *more):
        self.process = subprocess.Popen(
            [*typein(line), *more],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=HOME,
            env=VARIABLES,
            bufsize=0,
        )
        self.listen()

    def listen(self):
        self.heard = b""
        while not self.heard or self.heard.endswith(b"\n") or not self.heard.endswith(b" "):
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


def hint_times(line, games, skip_first=False):
    """Follows the hints through some games, and returns how long each took."""
    times = []
    for seed in range(1, games + 1):
        with Conversation(f"{line} --seed {seed}") as talk:
            if skip_first:
                talk.send("/hint")
            while b"Again?" not in talk.heard:
                times.append(talk.send("/hint"))
                talk.send(talk.heard.decode().partition("Hint: ")[2].partition("\n")[0])
    return times


def wumpus():
    rate = sim("wumpus --bot best --games 20000")[1]["win_rate"]
    report(
        "Wumpus, % won of 20,000",
        100 * rate["mean"],
        least=97,
        note=f"95% interval {100 * rate['low']:.2f} to {100 * rate['high']:.2f}",
    )
    report(
        "Wumpus, seconds for 3,000 games",
        sim("wumpus --bot best --games 3000 --jobs 2")[0],
        most=30,
    )
    times = hint_times("wumpus", 100)
    report("Wumpus, ms for the slowest hint", max(times) * 1e3, most=50, note=f"of {len(times)}")
    times = hint_times("wumpus map=random caves=1000", 2)
    print(
        f"     Wumpus at 1,000 caves, slowest hint in ms: {max(times) * 1e3:.3g}, of {len(times)}"
    )


def furtrader():
    line = "furtrader turns=100"
    score = sim(f"{line} --bot best --games 20000")[1]["score"]
    report("Fur Trader, mean log10 of 20,000 scores", score["mean_log10"], least=5.7)
    report(
        "Fur Trader, seconds for 3,000 games",
        sim(f"{line} --bot best --games 3000 --jobs 2")[0],
        most=15,
    )
    times = hint_times(line, 10, skip_first=True)
    report(
        "Fur Trader, ms for the slowest later hint",
        max(times) * 1e3,
        most=50,
        note=f"of {len(times)}",
    )


def taxman_hint(size):
    seconds, output = run(typein(f"taxman size={size} --json"), "/hint\n")
    data = next(e for e in map(json.loads, output.splitlines()) if e["type"] == "hint")["data"]
    return seconds, data["reach"] / data["bound"]


def taxman():
    """Through the whole program, start included. `solver` times the solver alone."""
    times, shares = zip(*map(taxman_hint, range(2, 1001)), strict=True)
    report("Taxman, sizes from 2 to 1,000 that are proved", shares.count(1), least=999)
    report("Taxman, seconds for all", sum(times), most=60)
    report("Taxman, seconds for the slowest", max(times), most=5)
    report("Taxman, seconds for the slowest up to 500", max(times[:499]), most=0.1)
    seconds, share = taxman_hint(100000)
    report("Taxman at 100,000, % of the bound", 100 * share, least=99.5)
    report("Taxman at 100,000, seconds", seconds, most=5)
    report("Taxman at 100,000, MiB", peak_mib(typein("sim taxman size=100000 --games 1")), most=256)


def memory():
    for game in ("wumpus", "taxman size=20", "furtrader turns=100"):
        report(f"MiB to play {game}", peak_mib(typein(f"{game} --bot best --seed 1")), most=16)
        report(f"MiB for a worker of {game}", peak_mib(typein(f"sim {game} --games 500")), most=32)
    few, many = (peak_mib(typein(f"sim wumpus --bot random --games {n}")) for n in (10**5, 10**6))
    report(
        "memory for 1,000,000 games against 100,000", many / few, most=1.05, note=f"{many:.1f} MiB"
    )


def solver():
    subprocess.run([BUILD / "solver_bench"], check=True)


def frontier():
    subprocess.run([BUILD / "solver_bench", "1001", "2000"], check=True)


PARTS = [questions, start, scaling, saves, memory, wumpus, furtrader, taxman, solver, frontier]

if __name__ == "__main__":
    by_name = {part.__name__: part for part in PARTS}
    if set(sys.argv[1:]) - set(by_name):
        sys.exit(f"The parts are: {', '.join(by_name)}")
    for name in sys.argv[1:] or by_name:
        by_name[name]()
