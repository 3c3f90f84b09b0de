"""The setting `fair`: its layouts need no guess, and a seed keeps its own."""

from games.wumpus.case import EMPTY, NASTY_MAPS, WumpusCase
from harness import SANITIZED

SHARE = 10 if SANITIZED else 1

# Shares nothing with the game's own proof: it lists every pair of caves that fits the warnings.
# It takes the lowest safe cave, however far, and fails where it would have to guess.
HUNTER = """
local function possible(view, warning, count)
  local may = {}
  for a = 1, 20 do
    for b = a + count - 1, count == 1 and a or 20 do
      local fits = true
      for _, note in ipairs(view.notebook) do
        local near = view.map:adjacent(note.cave, a) or view.map:adjacent(note.cave, b)
        local warned = table.concat(note.warnings):find(warning) ~= nil
        fits = near == warned and note.cave ~= a and note.cave ~= b
        if not fits then break end
      end
      if fits then may[a], may[b] = true, true end
    end
  end
  return may
end

local function shoot(map, at, behind, lairs, range)
  if not next(lairs) then return {} end
  for _, cave in ipairs(range > 0 and map:ways(at, behind) or {}) do
    local was = lairs[cave]
    lairs[cave] = nil
    local path = shoot(map, cave, at, lairs, range - 1)
    lairs[cave] = was
    if path then return { cave, table.unpack(path) } end
  end
end

local function plan(view)
  local lairs, visited = possible(view, "smell", 1), {}
  local pits, bats = possible(view, "draft", 2), possible(view, "wings", 2)
  for _, note in ipairs(view.notebook) do visited[note.cave] = true end
  local routes, queue = { [view.cave] = {} }, { view.cave }
  for _, at in ipairs(queue) do
    for _, cave in ipairs(visited[at] and view.map:exits(at) or {}) do
      if not (routes[cave] or lairs[cave] or pits[cave] or bats[cave]) then
        queue[#queue + 1], routes[cave] = cave, { table.unpack(routes[at]) }
        table.insert(routes[cave], "move")
        table.insert(routes[cave], cave)
      end
    end
  end
  for cave, route in pairs(routes) do
    if not visited[cave] then return route end
  end
  for cave, route in pairs(routes) do
    local path = shoot(view.map, cave, nil, lairs, 5)
    if path then
      table.insert(route, "shoot")
      return table.move(path, 1, #path, #route + 1, route)
    end
  end
  error("it would take a guess")
end

return function(_, view, _, memory)
  memory.plan = memory.plan and memory.plan[1] and memory.plan or plan(view)
  return table.remove(memory.plan, 1)
end
"""

# Ends the game at once, with an expression about its layout and its proof for a reason.
LAYOUT = """return { api = 2, game = "wumpus", play = function(_, game)
  game.rules.setup(game)
  local state, proof = game.state, game.rules.prove(game)
  local function caves(set)
    local all = {}
    for cave in pairs(set) do all[#all + 1] = cave end
    return table.concat(all, ",")
  end
  return { outcome = "win", reason = tostring(%s) }
end }"""
LENGTH = 'not proof.shot and "unfair" or #proof.caves < 5 and "short" or "long"'
WHERE = 'table.concat({ state.cave, state.wumpus, caves(state.pits), caves(state.bats) }, " ")'


class Fair(WumpusCase):
    def layouts(self, expression, *words, games):
        self.write("layout.lua", LAYOUT % expression)
        return self.assert_clean(*words, "--mod", "layout.lua", games=games)

    def test_a_hunter_that_never_guesses_wins_them_all(self):
        self.write("hunter.lua", HUNTER)
        games = 1000 // SHARE
        reasons = self.assert_clean("fair=true", games=games, bot="hunter.lua")
        self.assertEqual(reasons, {"shot": games})
        unfair = self.sim("wumpus", "--bot", "hunter.lua", "--games", 20, status=1)
        self.assertIn("it would take a guess", unfair["error"])

    def test_the_advisor_wins_them_all_with_one_arrow(self):
        games = 1000 // SHARE
        self.assertEqual(self.observe_best("fair=true", games=games), {"shot 4": games})

    def observe_best(self, *words, games):
        rule = "finish = function(base, game, outcome, why) "
        rule += 'base(game, outcome, why .. " " .. game.state.arrows) end'
        self.write("tally.lua", f'return {{ game = "wumpus", rules = {{ {rule} }} }}')
        return self.assert_clean(*words, "--mod", "tally.lua", games=games, bot="best")

    def test_and_on_other_maps_and_under_mods(self):
        for words in (
            *(f"map={name}" for name in ("mobius", "beads", "torus", "dendrite", "oneway")),
            "chart=false",
            "chart=false scent=2",
            "range=1",
            "pits=6",
            "start=1 pits_at=13,14",
            "map=random caves=300 pits=20",
            *(f"--mod {name}" for name in ("yob", "bsd", "canary", "old-mine", "wumpus-fr")),
        ):
            with self.subTest(words=words):
                games = 20 // SHARE
                ends = self.observe_best("fair=true", *words.split(), games=games)
                self.assertEqual(ends, {"shot 4": games})

    def test_about_a_third_of_layouts_are_fair_and_a_fifth_long(self):
        counts = self.layouts(LENGTH, games=2000 // SHARE)
        self.assert_chances(counts, {"unfair": 0.64, "short": 0.13, "long": 0.23})

    def test_a_fair_layout_takes_five_caves_where_any_does(self):
        self.assertEqual(self.layouts(LENGTH, "fair=true", games=200), {"long": 200})
        ring = "map={{2,4},{1,3},{2,4},{3,1}}"
        self.assertEqual(self.layouts(LENGTH, "fair=true", ring, *EMPTY, games=5), {"short": 5})

    def test_a_seed_keeps_its_layout(self):
        self.write("layout.lua", LAYOUT % WHERE)
        for words, layouts in {
            "": ["2 17 6,8 7,18", "8 14 13,15 6,11", "1 15 4,7 11,18"],
            "chart=false scent=2": ["2 17 6,8 7,18", "8 14 13,15 6,11", "13 10 7,18 9,16"],
            "map=oneway": ["8 17 13,18 6,16", "11 6 18,19 1,17", "5 19 3,14 7,10"],
            "map=random caves=20000": [
                "2253 3014 1167,9768 10652,11590",
                "15414 19016 14970,17845 6854,11266",
                "16067 3556 2420,8950 9418,17932",
            ],
            "--mod bsd": ["7 3 9,10,18 5,6,16", "19 1 4,6,12 3,10,11", "19 12 6,7,14 1,16,20"],
        }.items():
            words = ["fair=true", *words.split(), "--mod", "layout.lua"]
            found = [self.play("", *words, seed=seed)[-1]["reason"] for seed in (1, 2, 3)]
            self.assertEqual(found, layouts, words)

    def test_what_is_fixed_stays_and_the_rest_is_drawn(self):
        fixed = self.layouts(WHERE, "fair=true", "start=1", "pits_at=13,14", games=30)
        self.assertGreater(len(fixed), 10)
        self.assertEqual({tuple(each.split()[::2]) for each in fixed}, {("1", "13,14")})

    def test_a_set_up_with_no_fair_layout_is_refused(self):
        for words, reason in (
            ("pits=16", "none of the layouts"),
            ("start=1 wumpus_at=2", "none of the layouts"),
            ("start=1 wumpus_at=2 pits=0 bats=0", "this layout can't"),
        ):
            done = self.typein("wumpus", "fair=true", *words.split(), status=2)
            self.assertIn(reason, done.stderr)

    def test_any_map_is_won_or_refused(self):
        for name, exits in NASTY_MAPS.items():
            for chart in "true", "false":
                with self.subTest(map=name, chart=chart):
                    words = [*self.on_map(exits), "pits=1", "bats=0", f"chart={chart}", "fair=true"]
                    done = self.typein("wumpus", *words, "--bot", "best", "--seed", 1, status=None)
                    self.assertRegex(done.stdout + done.stderr, "shot the wumpus|without a guess")

    def test_a_huge_map_has_a_fair_layout(self):
        words = ["fair=true", "map=random", f"caves={100000 // SHARE}"]
        self.assertEqual(self.layouts(LENGTH, *words, games=1), {"long": 1})

    def test_in_the_deep_caves_the_stairs_are_on_the_way(self):
        on_the_way = (
            '("," .. table.concat(proof.caves, ",") .. ","):find("," .. caves(state.stairs) .. ",")'
        )
        words = ["fair=true", "--mod", "deep-caves"]
        self.assertEqual(self.layouts(f"{on_the_way} ~= nil", *words, games=20), {"true": 20})

    def test_and_its_guide_needs_no_guess(self):
        # These need the counts of the hazards, or a walk back to a wumpus that has been placed.
        for seed in 47, 83, 91:
            words = "fair=true", "arrows=1", "--mod=deep-caves", f"--seed={seed}"
            self.assertEqual(self.assert_clean(*words, games=5, bot="best"), {"shot": 5})
        words = "fair=true", "--mod=deep-caves", "scent=2"
        self.assertEqual(self.assert_clean(*words, games=5, bot="best"), {"shot": 5})
