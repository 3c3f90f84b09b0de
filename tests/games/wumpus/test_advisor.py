"""The Wumpus advisor: its odds against counting and against real games, and its answers."""

import itertools
import math
import re
import shutil
from collections import defaultdict

from harness import ROOT, SANITIZED, Case, of_type

SHARE = 5 if SANITIZED else 1

# The game, with two more bots. Only these are told the truth, to hold the advisor to it.
AUDITED = """
local Knowledge = require("advisor.knowledge")
local Position = require("advisor.position")
local definition = require("game")
local play, view_of, prepare = definition.play, definition.view, definition.bots.best.prepare

definition.settings.rounds = { type = "integer", default = 1, help = "Games in one run" }

function definition.play(game)
  local result
  for round = 1, game.settings.rounds do
    game.state, game.tell = { round = round }, function() end
    result = play(game)
  end
  return result
end

function definition.view(game)
  local view, state = view_of(game), game.state
  view.round = state.round
  view.truth = { pits = state.pits, bats = state.bats, wumpus = { [state.wumpus] = true } }
  return view
end

local function check_certainties(odds, truth)
  for name, chances in pairs(odds) do
    for cave, chance in ipairs(chances) do
      assert(chance >= 0 and chance <= 1, "no chance at all: " .. chance)
      assert(chance ~= (truth[name][cave] and 0 or 1), "wrongly certain about " .. name)
    end
  end
end

-- Mostly follows the advisor. Each answer must be the one that it gives with no memory.
definition.bots.audit = { prepare = function(game)
  local best = prepare(game)
  return function(question, view, rng, memory)
    local truth = view.truth
    view.truth = nil
    local answer, why = best(question, view, rng, memory)
    local fresh, fresh_why, data = best(question, view, rng, {})
    assert(answer == fresh and why == fresh_why, why .. " But with no memory: " .. fresh_why)
    local naming = game.modded.fly and view.flight and view.flight[1] -- caves not yet flown through
    if data and not naming then
      check_certainties(data.odds, truth)
      assert(not why:find("is safe") or not (truth.pits[data.cave] or truth.bats[data.cave]
        or truth.wumpus[data.cave]), why)
      local hit = false
      for _, cave in ipairs(data.path or {}) do hit = hit or truth.wumpus[cave] end
      assert(hit or not why:find("certain to hit"), why)
    end
    return rng:chance(0.15) and rng:pick(question.legal()) or answer
  end
end }

-- Blunders about, and prints the odds of one cave each turn beside what is really there.
definition.bots.census = { prepare = function(game)
  local assumed = require("advisor.assumptions").new(game)
  return function(question, view, rng, memory)
    if question.id ~= "action" then
      return rng:pick(question.legal())
    end
    if memory.round ~= view.round then
      memory.round, memory.knowledge = view.round, Knowledge.new(view, game, assumed)
    end
    memory.knowledge:study(view)
    local odds = Position.new(memory.knowledge, view.cave, view.arrows):odds()
    local cave = rng:chance(0.7) and rng:pick(view.exits) or rng:int(1, view.caves)
    check_certainties(odds, view.truth)
    for name, chances in pairs(odds) do
      print(name, chances[cave], view.truth[name][cave] and 1 or 0)
    end
    return rng:chance(0.25) and "shoot" or "move"
  end
end }

return definition
"""

# Each is the `rules` of a mod that breaks something which the advisor counts on.
UNRULY = {
    "wandering": "turn = function(base, game) base(game) game.rules.startle(game) end",
    "lying": """warnings = function(_, game)
        local warnings = {}
        for _, name in ipairs { "smell", "draft", "wings", "pit" } do
          warnings[#warnings + 1] = game.rng:chance(0.4) and name or nil
        end
        return warnings
      end""",
    "silent": "warnings = function() return {} end",
    "forgetful": "describe = function(base, game) base(game) game.state.notebook = {} end",
    "scribbling": """describe = function(base, game)
        table.insert(game.state.notebook, { event = "missed", cave = 1, path = { 0, 99 } })
        table.insert(game.state.notebook, { event = "sneezed" })
        base(game)
      end""",
    "unarmed": "commands = function(base, game) return { base(game)[1] } end",
    "rooted": "commands = function(base, game) return { base(game)[2] } end",
    "shifting": """turn = function(base, game)
        game.state.map = require("typein.cave").random(game.rng, 20, 3)
        base(game)
      end""",
    "stateful": """hazards = function(base, game)
        assert(game.state.map)
        return base(game)
      end""",
    "nosy": """setup = function(base, game)
        base(game)
        game:ask { id = "name", kind = "text" }
        game:ask { id = "to", min = 1000 }
        game:ask { id = "arrow", count = 2, min = 0, max = 9, check = function(pair)
          return pair[1] == 7 and pair[2] == 3, "No."
        end }
        repeat until game:ask { id = "ready", kind = "yesno", default = false }
      end""",
}


class Advisor(Case):
    def hints(self, *words, typed="/hint\n"):
        return of_type(self.events("wumpus", *words, "--seed", 1, input=typed), "hint")

    def audited(self):
        shutil.copytree(ROOT / "scripts/wumpus", self.home / "audited")
        (self.home / "audited/init.lua").rename(self.home / "audited/game.lua")
        self.write("audited/init.lua", AUDITED)
        return "./audited"

    def play(self, game, *words, games, bot="best"):
        result = self.sim(game, *words, "--bot", bot, "--games", games, "--jobs", 1)
        self.assertEqual((result["games"], result["errors"]), (games, 0))
        return result

    def test_it_wins_nearly_always(self):
        """97% is too fine to see in so few games: this is three standard errors below it."""
        games = 500 // SHARE
        least = 0.97 * games - 3 * math.sqrt(games * 0.97 * 0.03)
        self.assertGreater(self.play("wumpus", games=games)["wins"], least)

    def test_a_safe_cave_is_named_with_its_witness(self):
        set_up = ["start=8", "wumpus_at=20", "pits_at=3,4", "bats_at=13,14"]
        action, to = self.hints(*set_up, typed="/hint\nmove\n/hint\n")
        self.assertEqual((action["answer"], action["data"]["cave"]), ("move", to["answer"]))
        self.assertEqual(to["why"], f"Cave {to['answer']} is safe: no draft, wings or smell in 8.")

    def test_one_arrow_covers_both_caves_where_the_wumpus_may_be(self):
        set_up = ["start=1", "wumpus_at=10", "pits=0", "bats=0"]
        (hint,) = self.hints(*set_up, typed="m 2\n/hint\n")
        path = hint["data"]["path"]
        self.assertEqual((hint["answer"], {path[0], path[-1]}), ("shoot", {3, 10}))
        self.assertAlmostEqual(hint["data"]["hit"], 1)
        typed = "m 2\nshoot\n" + "".join(f"/hint\n{cave}\n" for cave in path)
        hints = self.hints("start=1", f"wumpus_at={path[-1]}", "pits=0", "bats=0", typed=typed)
        self.assertEqual([hint["answer"] for hint in hints], path)

    def test_typing_each_hints_line_plays_the_bots_game(self):
        """Also from the middle of a command: every other game begins each with its bare answer."""
        for words in [], ["range=1"], ["chart=false"], ["--mod", "yob"], ["--mod", "deep-caves"]:
            for seed in range(1, 3 if SANITIZED else 5):
                with self.subTest(words=words, seed=seed):
                    game = ["wumpus", *words, "--seed", seed]
                    talk = self.talk(*game)
                    while talk.last["type"] == "ask":
                        (hint,) = of_type(talk.send("/hint"), "hint")
                        bare = seed % 2 and talk.last["id"] == "action"
                        line = (hint.get("data") or {}).get("line", hint["answer"])
                        heard = talk.send(hint["answer"] if bare else line)
                        self.assertEqual(of_type(heard, "refused"), [])
                        if " " in str(line) and not bare:
                            self.assertNotIn(talk.last.get("id"), ("to", "arrow", "toss"))
                    end = self.events(*game, "--bot", "best")[-1]
                    self.assertEqual(talk.last["view"], end["view"])

    def test_a_hints_line_is_the_whole_turn(self):
        set_up = ["start=1", "wumpus_at=10", "pits=0", "bats=0"]
        move, shot = self.hints(*set_up, typed="/hint\nm 2\n/hint\n")
        self.assertEqual(move["data"]["line"], f"move {move['data']['cave']}")
        self.assertEqual(shot["data"]["line"].split(), ["shoot", *map(str, shot["data"]["path"])])

    def test_beside_a_pit_it_shoots_until_its_last_arrow(self):
        set_up = ["start=1", "pits_at=2,13", "bats=0"]
        (hint,) = self.hints(*set_up)
        self.assertEqual(hint["answer"], "shoot")
        self.assertIn("is a gamble (25% to hit)", hint["why"])
        (hint,) = self.hints(*set_up, "arrows=1")
        self.assertEqual(hint["answer"], "move")
        self.assertIn("is a gamble (pit 35%)", hint["why"])

    def test_a_hint_calls_no_certainty_a_gamble_and_no_long_way_one_step(self):
        whys = {
            event["why"]
            for seed in range(40)
            for event in of_type(
                self.events("wumpus", "bats=5", "--bot=best", "--seed", seed), "answer"
            )
        }
        self.assertEqual([why for why in whys if re.search(r"\(\w+ 100%\)|Go through", why)], [])
        for said in "You are sure to meet the bat", "on the way to":
            self.assertTrue(any(said in why for why in whys), said)

    def test_a_cave_that_one_hazard_is_proved_to_hold_has_no_other(self):
        """A bat must be in 12, so the pits are in 2 and 20, and so no bat is in 20."""
        walk = "".join(f"m {cave}\n" for cave in (5, 1, 5, 4, 3, 4, 14, 13))
        events = self.events("wumpus", "--seed=27", input=walk + "/hint\n")
        odds = of_type(events, "hint")[0]["data"]["odds"]
        self.assertEqual((odds["bats"][11], odds["pits"][19], odds["bats"][19]), (1, 1, 0))

    def test_the_odds_are_those_of_counting_every_set_up(self):
        words = ["wumpus", "start=1", "pits_at=10,7", "bats=0", "--seed", 1]
        events = self.events(*words, input="m 2\nm 1\nm 8\n/hint\n")
        view, odds = of_type(events, "ask")[-1]["view"], of_type(events, "hint")[0]["data"]["odds"]
        counts = {"pits": [0] * 20, "wumpus": [0] * 20}
        for wumpus, *pits in itertools.permutations(range(2, 21), 3):
            if all(
                note["cave"] not in (wumpus, *pits)
                and ("smell" in note["warnings"]) == (wumpus in note["exits"])
                and ("draft" in note["warnings"]) == bool(set(pits) & set(note["exits"]))
                for note in view["notebook"]
            ):
                for name, cave in ("wumpus", wumpus), ("pits", pits[0]), ("pits", pits[1]):
                    counts[name][cave - 1] += 1
        for name, each in counts.items():
            for count, chance in zip(each, odds[name], strict=True):
                self.assertAlmostEqual(chance, count / sum(counts["wumpus"]), delta=0.005)
                self.assertEqual(chance == 0, count == 0)

    def test_the_odds_match_frequencies_in_real_games(self):
        game = self.audited()
        for words in [], ["--mod", "yob"]:
            with self.subTest(words=words):
                self.assert_calibrated(game, *words, f"rounds={1000 // SHARE}")

    def assert_calibrated(self, *words):
        done = self.typein(*words, "--bot", "census", "--seed", 1)
        bins = defaultdict(list)
        for name, chance, there in map(str.split, done.stderr.splitlines()):
            bins[name, math.ceil(float(chance) * 5)].append((float(chance), int(there)))
        self.assertGreaterEqual(len(bins), 16)
        for key, samples in bins.items():
            expected, seen = (sum(column) for column in zip(*samples, strict=True))
            spread = math.sqrt(sum(chance * (1 - chance) for chance, _ in samples))
            with self.subTest(bin=key):  # the turns of one game are not independent, hence 4.5
                self.assertAlmostEqual(seen, expected, delta=4.5 * spread)

    def test_what_it_calls_certain_is_so_and_needs_no_memory(self):
        game = self.audited()
        for words in (
            [],
            ["map=dendrite"],
            ["map=oneway"],
            ["chart=false"],
            ["chart=false", "map=oneway", "scent=2"],
            ["pits=1", "bats=7", "range=2"],
            ["map=random", "caves=40", "tunnels=4", "pits=12"],
            ["wumpus_at=7", "pits_at=7,9", "bats_at=9"],
            ["--mod", "yob", "pits=5"],
            ["--mod", "bsd"],
            ["--mod", "bsd", "chart=false"],
        ):
            with self.subTest(words=words):
                self.play(game, *words, games=max(6 // SHARE, 2), bot="audit")

    def test_it_wins_on_every_map(self):
        for words in (
            "mobius",
            "beads",
            "torus",
            "dendrite",
            "oneway",
            "random",
            "random chart=false",
        ):
            with self.subTest(map=words):
                wins = self.play("wumpus", *f"map={words}".split(), games=15)["wins"]
                self.assertGreaterEqual(wins, 12)

    def test_it_copes_with_large_maps(self):
        caves = 1000 // SHARE
        large = self.play("wumpus", "map=random", f"caves={10 * caves}", games=2)
        self.assertEqual(large["wins"], 2)
        (hint,) = self.hints("map=random", f"caves={20 * caves}", f"pits={caves}")
        self.assertAlmostEqual(sum(hint["data"]["odds"]["pits"]), caves, delta=0.01)

    def test_a_fixed_set_up_gives_nothing_away(self):
        set_ups = ("wumpus_at=3", "pits_at=4,6"), ("wumpus_at=20", "pits_at=9,11")
        first, second = (self.hints("start=1", "bats=0", *set_up) for set_up in set_ups)
        self.assertEqual(first, second)
        self.assertAlmostEqual(first[0]["data"]["odds"]["wumpus"][2], 1 / 16)

    def test_it_is_legal_and_ends_games_under_unruly_mods(self):
        for name, rules in UNRULY.items():
            self.write(f"{name}.lua", f'return {{ game = "wumpus", rules = {{ {rules} }} }}')
            for chart in "true", "false":
                with self.subTest(mod=name, chart=chart):
                    self.play("wumpus", "--mod", f"{name}.lua", f"chart={chart}", games=3)

    def test_it_is_legal_and_ends_games_on_unruly_maps(self):
        for exits in "{ {1}, {2} }", "{ {2}, {1}, {1} }", "{ {2,2,1}, {3}, {4,1}, {}, {1}, {5} }":
            self.write("m.lua", f'return {{ game = "wumpus", settings = {{ map = {exits} }} }}')
            bats = f"bats={min(exits.count('{') - 3, 2)}"
            for chart in "true", "false":
                with self.subTest(map=exits, chart=chart):
                    self.play(
                        "wumpus", "--mod", "m.lua", "pits=0", bats, f"chart={chart}", games=20
                    )

    def test_it_never_shoots_itself_under_the_1973_rules(self):
        self.assertNotIn("own_arrow", self.play("wumpus", "--mod", "yob", games=50)["reasons"])

    def test_a_hint_owns_up_to_a_changed_rule_and_only_to_that(self):
        for rule, owns_up in ("startle", True), ("score", False):
            rules = f"{rule} = function(base, game) return base(game) end"
            self.write("sly.lua", f'return {{ game = "wumpus", rules = {{ {rules} }} }}')
            (hint,) = self.hints("--mod", "sly.lua")
            self.assertEqual(f"sly changes the rule {rule}" in hint["why"], owns_up, hint["why"])
