"""How well `think` plays, and how long a hint takes. GAMES=PERCENT plays more games, or fewer."""

import functools
import itertools
import json
import os
import re
import statistics
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness import ROOT
from measure import OWN, report

GAMES = Path(__file__).parent / "think"
HAMMURABI = ROOT.parent / "shared/cases/hammurabi.lua"
SHARE = int(os.environ.get("GAMES", 100)) / 100
PIG_GOAL, PIG_TURNS = 50, 6


def pig():
    """As the manual has it. `think` makes no use of its bot."""
    script = re.search(
        r"```lua\n(-- mods/pig\.lua.*?)```", (ROOT / "docs/own-game.md").read_text(), re.S
    )
    (OWN.home / "pig.lua").write_text(script[1])
    return "pig.lua"


@functools.cache
def pig_chance(turn, bank, pot, choice):
    """Of a win after that choice, with the best play from then on."""
    if choice == "bank":
        return (
            1
            if bank + pot >= PIG_GOAL
            else turn < PIG_TURNS and pig_chance(turn + 1, bank + pot, 0, "roll")
        )
    goes_on = sum(pig_best(turn, bank, pot + roll) for roll in range(2, 7))
    return (goes_on + pig_chance(turn, bank, 0, "bank")) / 6


def pig_best(turn, bank, pot):
    if bank + pot >= PIG_GOAL:
        return 1
    return max(pig_chance(turn, bank, pot, choice) for choice in ("roll", "bank"))


def pig_without_luck(game, seed):
    """The best chance less what each choice gave away. Its mean is the win rate, with far less
    noise (the advantage sum of Zinkevich and others, 2006)."""
    chance = pig_chance(1, 0, 0, "roll")
    for event in map(
        json.loads, OWN.run(f"{game} --bot think --seed {seed} --json")[1].splitlines()
    ):
        numbers = [int(number) for number in re.findall(r"\d+", event.get("text", ""))]
        if event.get("id") == "turn":
            turn, _, bank, _ = numbers
        elif event.get("id") == "rolled":
            pot = numbers[1]
        elif event["type"] == "answer":
            chance -= pig_best(turn, bank, pot) - pig_chance(turn, bank, pot, event["answer"])
    return chance


def percent(mean, low, high):
    return f"{100 * mean:.1f} ({100 * low:.1f} to {100 * high:.1f})"


def win_rate(game, bot, games):
    result = OWN.sim(f"{game} --bot {bot} --games {games}")[1]
    assert result["errors"] == 0, result
    return percent(**result["win_rate"])


def pig_rate(game, bot, games):
    if bot != "think":
        return win_rate(game, bot, games)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        chances = list(pool.map(functools.partial(pig_without_luck, game), range(1, games + 1)))
    mean, reach = statistics.mean(chances), 1.96 * statistics.stdev(chances) / games**0.5
    return percent(mean, mean - reach, mean + reach)


def share_of_best(game, bot, games):
    """`think` has no luck in Taxman, so one game tells all."""
    mine, best = (
        OWN.sim(f"{game} --bot {who} --games {games}")[1]["score"]["mean"] for who in (bot, "best")
    )
    return f"{100 * mine / best:.1f}"


def mean_score(game, bot, games):
    result = OWN.sim(f"{game} --bot {bot} --games {games}")[1]
    return f"{100 * result['win_rate']['mean']:.0f}, score {result['score']['mean']:.0f}"


def rows():
    """A name, a game, how it is measured, in how many games, and the target."""
    yield "number", GAMES / "number.lua", win_rate, 100, 97
    yield "hurkle", "hurkle", win_rate, 100, 99
    yield "pig", pig(), pig_rate, 100, 63
    yield "nim", GAMES / "nim.lua", win_rate, 50, 100
    yield "taxman", "taxman size=20", share_of_best, 1, 95
    yield "wumpus", "wumpus", win_rate, 100, 90
    yield "mugwump", "mugwump", win_rate, 20, 50
    if HAMMURABI.exists():
        yield "hammurabi", HAMMURABI, win_rate, 12, 30
    else:
        print(f"Hammurabi is skipped, since there is no {HAMMURABI}.")
    for name in "bagels", "cannon", "noughts", "pontoon":
        yield name, GAMES / f"{name}.lua", win_rate, 20, "none"
    yield "furtrader", "furtrader", mean_score, 4, "none"


def slowest_hint(game):
    """In one game, from each answer of the bot's to the next. It thinks as a hint does."""
    command = ["stdbuf", "-oL", *OWN.words(f"{game} --bot think --seed 1 --json")]
    with subprocess.Popen(command, stdout=subprocess.PIPE, **OWN.options) as process:
        times = [time.perf_counter() for _ in process.stdout]
    return max(later - earlier for earlier, later in itertools.pairwise(times))


def think():
    only = os.environ.get("ROWS", "").split()
    report("% won, with its 95% interval", ["think", "random", "target", "slowest hint, s"])
    for name, game, measure, games, target in rows():
        games = max(min(games, 2), round(games * SHARE))
        if name in only or not only:
            figures = measure(game, "think", games), measure(game, "random", 10000)
            report(f"{name}, {games} games", [*figures, target, slowest_hint(game)])
