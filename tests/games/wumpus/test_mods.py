"""The mods shipped for Hunt the Wumpus. Cave 1 leads to 2, 5, 8, and 2 to 1, 3, 10."""

import itertools
import re

from games.wumpus.case import EMPTY, GAMES, NASTY_MAPS, WumpusCase, evenly
from harness import ROOT, SANITIZED, of_type, said

MODS = ("yob", "bsd", "old-mine", "canary", "deep-caves")
FAR = ("start=1", "wumpus_at=20", *EMPTY)
FLIGHT = 'table.concat(state.last_flight, " ", 2)'
FEW = 30 if SANITIZED else 100


class Shipped(WumpusCase):
    def check_mod(self, name):
        """`check` also draws the pictures, and has the best bot play."""
        self.assertIn(f"{name}: ok", self.typein("check", name, "--games", 3).stdout)
        self.assertRegex(self.typein("list").stdout, rf"{name} .*\w+ \w+ \w+ \w+")
        self.assertIn("shot", self.assert_clean("--mod", name, games=10, bot="best"))
        self.assert_clean("--mod", name, games=3 * FEW)

    def test_on_nasty_maps(self):
        for name in ("yob", "bsd", "canary"):
            for shape, exits in NASTY_MAPS.items():
                with self.subTest(name, shape=shape):
                    words = ("--mod", name, *self.on_map(exits), "pits=1", "bats=1")
                    self.assert_clean(*words, *["gas=1"] * (name == "canary"), games=FEW)

    def test_they_stack(self):
        for names in ("yob canary old-mine", "canary bsd", "old-mine deep-caves canary"):
            with self.subTest(names):
                words = [word for name in names.split() for word in ("--mod", name)]
                self.assert_clean(*words, games=FEW)

    def test_every_pair_plays_to_the_end_in_either_order(self):
        for first, second in itertools.permutations(MODS, 2):
            words = ("--mod", first, "--mod", second)
            with self.subTest(words=words):
                if {first, second} == {"yob", "bsd"}:
                    self.assertIn("be combined", self.typein("wumpus", *words, status=1).stderr)
                    continue
                self.assert_clean(*words, games=FEW)
                self.assert_clean(*words, games=3 if SANITIZED else 8, bot="best")


for each in MODS:
    setattr(Shipped, f"test_{each.replace('-', '_')}", lambda self, name=each: self.check_mod(name))


class Brevity(WumpusCase):
    """The tutorial's own examples, since they are what a beginner copies."""

    def example(self, name):
        page = (ROOT / "docs/modding.md").read_text("utf-8")
        code = re.search(rf"```lua\n-- mods/{name}.lua\n(.*?)```", page, re.S)[1]
        self.write(f"mods/{name}.lua", code)
        return len(code.splitlines())

    def test_five_lines_change_the_map(self):
        self.assertLessEqual(self.example("cube"), 5)
        exits = self.last_view(self.play("", "--mod", "cube"))["map"]
        self.assertEqual([len(ways) for ways in exits], [3] * 8)

    def test_twenty_five_lines_add_a_hazard_with_its_warning(self):
        self.assertLessEqual(self.example("spiders"), 25)
        words = ("--mod", "spiders", *self.on_map("{ {2}, {1}, {3}, {4} }"), *EMPTY)
        events = self.play("move 2", *words, "start=1", "wumpus_at=3")
        self.assertEqual(of_type(events, "ask")[0]["view"]["warnings"], ["webs"])
        self.assertIn("bitten", said(events))
        self.assertEqual(events[-1]["reason"], "spider")


class Yob(WumpusCase):
    mods = ("yob",)

    def test_wumpus_then_pit_then_bats(self):
        counts = self.observe("move 2", "fate", "start=1", "wumpus_at=2", "pits_at=2", "bats_at=2")
        self.assert_chances(counts, {"eaten": 1 / 4, "pit": 3 / 4})

    def test_one_warning_for_each_hazard(self):
        events = self.play("", "start=1", "wumpus_at=8", "pits_at=2,5", "bats_at=3,4")
        self.assertEqual(said(events)[-3:], ["smell", "draft", "draft"])

    def test_bats_stay_and_drop_you_in_any_cave(self):
        words = ("start=1", "wumpus_at=20", "pits=0", "bats_at=2")
        counts = self.observe(
            "move 2", 'state.notebook[2].path[1] .. "/" .. keys(state.bats)', *words
        )
        self.assert_chances(counts, evenly([f"{cave}/2" for cave in range(1, 21)]))

    def test_all_checks_run_again_after_a_drop(self):
        words = ("start=1", "wumpus_at=20", "pits_at=7,9", "bats_at=2,3")
        counts = self.observe(
            "move 2", 'state.bats[state.cave] and "left with a bat" or fate', *words
        )
        self.assert_chances(counts, {"pit": 2 / 18, "eaten": 1 / 72, "alive": 63 / 72})

    def test_the_path_is_given_in_advance(self):
        events = self.play("shoot\n2\n3\nstop", "start=1", "wumpus_at=2", *EMPTY)
        self.assertEqual([ask["id"] for ask in of_type(events, "ask")].count("arrow"), 3)
        self.assertEqual(events[-1]["reason"], "shot")

    def test_a_wrong_hop_goes_anywhere_and_the_path_goes_on(self):
        counts = self.observe("shoot 17 7 stop", FLIGHT, *FAR)
        astray = dict.fromkeys(["2 1", "2 3", "2 10", "5 1", "5 4", "5 6"], 1 / 9)
        self.assert_chances(counts, {**astray, "8 7": 1 / 3})

    def test_your_arrow_kills_you(self):
        self.assertEqual(self.fate("shoot 2 3 4 5 1", *FAR), "own_arrow")
        self.assertEqual(self.fate("shoot 2 3 4 5 1", "start=1", "wumpus_at=5"), "shot")

    def test_turning_straight_back_is_still_refused(self):
        self.assertIn(
            "straight back", of_type(self.play("shoot 2 3 2", *FAR), "refused")[0]["reason"]
        )

    def test_instructions(self):
        text = self.rules_text("pits=4", "arrows=2")
        for words in ("4 pits", "2 crooked arrows", "it kills you", "any cave at all"):
            self.assertIn(words, text)


class Bsd(WumpusCase):
    mods = ("bsd",)
    KNOWN = ("map=dodecahedron", *FAR)
    MAPPED = ("map=dodecahedron", "start=1")

    def test_twenty_rooms_with_three_tunnels_some_one_way(self):
        shape = """(function()
          local map, all = state.map, {}
          for cave = 1, map:size() do
            all[#map:exits(cave) .. " tunnels reach " .. #map:within(cave, 99)] = true
          end
          for _, problem in ipairs(map:problems()) do
            all[problem:match("one%-way") or problem] = true
          end
          return keys(all)
        end)()"""
        self.assertEqual(self.observe("", shape, games=200), {"3 tunnels reach 19 one-way": 200})

    def test_three_pits_and_three_bats(self):
        counted = '(keys(state.pits) .. "/" .. keys(state.bats)):gsub("%d+", "x")'
        self.assertEqual(self.observe("", counted, games=50), {"x x x/x x x": 50})

    def test_the_wumpus_is_smelt_two_caves_away_and_always_kills(self):
        for cave, warnings in ((2, ["smell"]), (3, ["smell"]), (12, [])):
            events = self.play("", *self.MAPPED, *EMPTY, f"wumpus_at={cave}")
            self.assertEqual(self.last_view(events)["warnings"], warnings)
        words = (*self.MAPPED, "wumpus_at=2", "bats_at=2", "pits=0")
        seen = self.observe("move 2", "fate", *words, games=200)
        self.assertEqual(seen, {"eaten": 200})

    def test_a_pit_is_survived_one_time_in_six(self):
        words = (*self.MAPPED, "wumpus_at=20", "pits_at=2", "bats=0")
        counts = self.observe("move 2", "fate", *words, games=2 * GAMES)
        self.assert_chances(counts, {"alive": 1 / 6, "pit": 5 / 6})

    def test_bats_drop_you_anywhere(self):
        words = (*self.MAPPED, "wumpus_at=20", "bats_at=2", "pits=0")
        counts = self.observe("move 2", "state.notebook[2].path[1]", *words)
        self.assert_chances(counts, evenly(range(1, 21)))

    def test_an_arrow_tires(self):
        counts = self.observe("shoot 2 3 4 14 15", "#state.last_flight - 1", *self.KNOWN)
        self.assert_chances(counts, {3: 0.2, 4: 0.8 * 0.6, 5: 0.8 * 0.4})

    def test_it_hits_only_in_its_last_cave(self):
        self.assertEqual(self.fate("shoot 2 3", *self.MAPPED, *EMPTY, "wumpus_at=3"), "shot")
        self.assertEqual(self.fate("shoot 2 3 4", *self.MAPPED, *EMPTY, "wumpus_at=3"), "alive")

    def test_a_wrong_hop_goes_anywhere_and_ends_the_flight(self):
        counts = self.observe("shoot 2 17 18 stop", FLIGHT, *self.KNOWN)
        self.assert_chances(counts, evenly(["2 1", "2 3", "2 10"]))

    def test_a_first_miss_moves_it_four_times_in_twelve(self):
        counts = self.observe("shoot 2 stop", 'state.wumpus .. "/" .. state.temper', *self.KNOWN)
        moved = {f"{cave}/{temper}": 1 / 27 for cave in (13, 16, 19) for temper in (0, 1, 2)}
        self.assert_chances(counts, {**moved, "20/4": 2 / 3})

    def test_each_miss_adds_two(self):
        counts = self.observe("shoot 2 stop " * 3, "state.temper == 8", *self.KNOWN)
        unmoved = 8 / 12 * 6 / 12 * 4 / 12
        self.assert_chances(counts, {"true": unmoved, "false": 1 - unmoved})

    def test_instructions(self):
        text = self.rules_text()
        for words in ("20 caves", "3 pits", "3 bats", "within 2 tunnels", "1 time in 6"):
            self.assertIn(words, text)


class OldMine(WumpusCase):
    mods = ("old-mine",)

    def test_only_the_chute_is_one_way(self):
        exits = self.last_view(self.play(""))["map"]
        tunnels = {(cave, way) for cave, ways in enumerate(exits, 1) for way in ways}
        self.assertEqual({(a, b) for a, b in tunnels if (b, a) not in tunnels}, {(4, 12)})
        self.assertIn("18 caves, left by miners", self.rules_text())


class Canary(WumpusCase):
    mods = ("canary",)

    def setUp(self):
        super().setUp()
        exits = "{ {2, 3, 4, 5}, {1}, {1}, {1}, {1} }"  # with one cave left for the gas: 5
        self.star = (
            *self.on_map(exits),
            "start=1",
            "pits_at=2",
            "bats_at=3",
            "wumpus_at=4",
            "gas=1",
        )

    def test_gas_hisses_and_kills(self):
        events = self.play("move 5", *self.star)
        self.assertIn("hiss", said(events))
        self.assertEqual(events[-1]["reason"], "gas")

    def test_the_canary_survives_only_the_pit(self):
        for cave, alive in ((2, True), (3, False), (4, False), (5, False)):
            self.assertIs(self.last_view(self.play(f"canary {cave}", *self.star))["canary"], alive)

    def test_there_is_only_one(self):
        events = self.play("canary 5\ncanary 2", *self.star)
        self.assertIn("cage is empty", of_type(events, "refused")[0]["reason"])
        self.assertEqual(of_type(events, "ask")[-1]["choices"], ["move", "shoot"])
        self.assertEqual(of_type(events, "ask")[-1]["id"], "action")

    def test_instructions(self):
        self.assertRegex(self.rules_text("gas=3", "pits=4"), r"(?s)4 pits.*3 pockets")


class DeepCaves(WumpusCase):
    mods = ("deep-caves",)

    def staged(self, lua):
        """Words for a game in the dodecahedron, with the first level as `lua` leaves it."""
        mod = """return { game = "wumpus", rules = { setup = function(base, game)
          base(game)
          local s = game.state
          if s.depth > 1 then return end
          s.cave, s.wumpus, s.pits, s.bats, s.gold, s.goblin, s.stairs = 1, 20, {}, {}, {}, {}, {}
          %s
        end } }"""
        return "map=dodecahedron", "caves=20", "--mod", self.write("stage.lua", mod % lua)

    def pack(self, lines, lua):
        view = self.last_view(self.play(lines, *self.staged(lua)))
        return view["coins"], view["arrows"], view["ropes"]

    def test_care_wins_and_luck_does_not(self):
        games = FEW // 2
        self.assertGreater(self.assert_clean(games=games, bot="best")["shot"], 0.65 * games)
        self.assertLess(self.assert_clean(games=300).get("shot", 0), 10)

    def test_levels_grow_and_start_safely(self):
        described = """(function()
          local all = {}
          for depth = 1, 3 do
            local near = table.concat(game.rules.warnings(game), " ")
            local pits, stairs = select(2, keys(state.pits):gsub("%d+", "")), next(state.stairs)
            all[depth] = near:match("smell") or near:match("draft")
              or ("%d/%d%s"):format(state.map:size(), pits, stairs and "v" or "")
            game.rules.setup(game)
          end
          return table.concat(all, " ")
        end)()"""
        self.assertEqual(self.observe("", described, games=FEW), {"14/2v 18/3v 22/4": FEW})

    def test_a_hoard_is_taken_once(self):
        words = self.staged("s.gold[2] = true")
        counts = self.observe("move 2 move 1 move 2", "state.coins", *words, games=400)
        self.assert_chances(counts, evenly([3, 4, 5, 6]))

    def test_a_coin_finds_a_pit_and_a_rope_saves_once(self):
        words = self.staged("s.pits, s.coins = { [2] = true, [3] = true }, 2")
        events = self.play("toss 2\ntoss 5\ntoss 8\nmove 2\nmove 3", *words)
        story = [
            name for name in said(events) if name not in ("opening", "cave", "draft", "revealed")
        ]
        self.assertEqual(story, ["silence", "clink", "roped", "pit"])
        self.assertIn("no coin", of_type(events, "refused")[0]["reason"])

    def test_only_the_kings_death_wins(self):
        self.assertEqual(self.pack("shoot 2\nshoot 2", "s.wumpus = 2"), (10, 1, 1))
        end = self.play("shoot 2", *self.staged("s.wumpus, s.coins = 2, 7"), "levels=1")[-1]
        self.assertEqual((end["outcome"], end["score"]), ("win", 107))

    def test_that_holds_over_a_mod_that_flies_the_arrow_itself(self):
        for name in "yob", "bsd":
            self.mods = (name, "deep-caves")
            self.assertEqual(self.pack("shoot 2", "s.wumpus = 2"), (10, 2, 1))

    def test_the_goblin_creeps_after_coins(self):
        for coins, chances in ((9, {12: 0.6, 3: 0.4}), (0, {12: 1})):
            words = self.staged(f"s.goblin[12], s.coins = true, {coins}")
            self.assert_chances(
                self.observe("move 2", "keys(state.goblin)", *words, games=500), chances
            )

    def test_the_goblin_takes_half_and_gives_it_up_when_shot(self):
        self.assertEqual(self.pack("move 2", "s.goblin[2], s.coins = true, 9"), (4, 2, 1))
        self.assertEqual(self.pack("shoot 2 3 4", "s.goblin[3], s.loot = true, 8"), (13, 2, 1))

    def test_the_stairs_lead_past_the_pedlar(self):
        words = self.staged("s.stairs[2], s.coins = true, 28")
        events = self.play("down\nmove 2\ndown\nrope\nrope\narrow\nnothing", *words)
        view = self.last_view(events)
        self.assertEqual([view[key] for key in ("depth", "coins", "arrows", "ropes")], [2, 7, 3, 2])
        self.assertEqual((len(view["notebook"]), len(of_type(events, "refused"))), (1, 2))
        self.assertIn("no stairs", of_type(events, "refused")[0]["reason"])

    def test_only_what_can_be_done_is_offered(self):
        events = self.play("move 2\nmove 3", *self.staged("s.gold[2], s.stairs[3] = true, true"))
        offers = [ask["choices"][2:] for ask in of_type(events, "ask") if ask["id"] == "action"]
        self.assertEqual(offers, [[], ["toss"], ["toss", "down"]])

    def test_pacing_over_the_stairs_does_not_fill_the_notebook(self):
        events = self.play("move 2 move 1\n" * 20, *self.staged("s.stairs[2] = true"))
        self.assertEqual(len(self.last_view(events)["notebook"]), 4)

    def test_the_guide_ends_a_game_in_which_it_gets_nowhere(self):
        rules = "enter = function() end"
        self.write("glue.lua", f'return {{ game = "wumpus", rules = {{ {rules} }} }}')
        self.assert_clean("--mod", "glue.lua", games=2, bot="best")

    def test_the_guide_knows_that_a_mods_bat_goes_home(self):
        for seed in 3, 8:
            events = self.events(*self.words("--mod", "yob"), "--seed", seed, "--bot", "best")
            self.assertLess(len(of_type(events, "ask")), 400)

    def test_a_hint_in_the_wrong_command_says_to_go_back(self):
        events = self.play("toss\n/hint\n/undo", *self.staged("s.coins = 1"))
        self.assertEqual(of_type(events, "hint")[0]["data"]["line"], "/undo")
        self.assertEqual(of_type(events, "ask")[-1]["id"], "action")

    def test_instructions(self):
        self.assertRegex(self.rules_text("levels=5", "rope_price=9"), r"(?s)level 5\..*ropes at 9")
