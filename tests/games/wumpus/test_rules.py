"""The rules of Hunt the Wumpus. In the dodecahedron, cave 1 leads to 2, 5, 8 and 2 to 1, 3, 10."""

import csv

from games.wumpus.case import EMPTY, NASTY_MAPS, WumpusCase, evenly
from harness import ROOT, of_type, said

MAPS = ("dodecahedron", "mobius", "beads", "torus", "dendrite", "oneway")
FAR = ("start=1", "wumpus_at=20", *EMPTY)
BAT_NEXT_DOOR = ("start=1", "wumpus_at=1000", "pits=0", "bats_at=2")


class Placement(WumpusCase):
    def test_six_different_caves_and_five_arrows(self):
        everyone = (
            '("%d %d %s %s"):format(state.cave, state.wumpus, keys(state.pits), keys(state.bats))'
        )
        count = f"""(function()
          local seen = {{}}
          for cave in ({everyone}):gmatch("%d+") do seen[cave] = true end
          return select(2, keys(seen):gsub("%d+", ""))
        end)()"""
        seen = self.observe("", count + ' .. " caves, arrows " .. state.arrows', games=1000)
        self.assertEqual(seen, {"6 caves, arrows 5": 1000})

    def test_every_cave_is_as_likely(self):
        for where in ("state.cave", "state.wumpus", "keys(state.pits)", "keys(state.bats)"):
            with self.subTest(where):
                counts = self.observe("", where, "pits=1", "bats=1")
                self.assert_chances(counts, evenly(range(1, 21)))

    def test_fixed_caves_override_counts_and_are_left_free(self):
        where = 'keys(state.pits) .. "/" .. keys(state.bats) .. "/" .. state.wumpus'
        words = ("map=random", "caves=6", "start=1", "pits_at=2,3", "bats_at=4")
        self.assert_chances(self.observe("", where, *words), evenly(["2 3/4/5", "2 3/4/6"]))

    def test_a_full_map_is_playable(self):
        self.assert_clean("pits=9", "bats=9", games=100)

    def test_impossible_set_ups_say_why(self):
        for words, why in {
            "map=random caves=10 pits=5 bats=5": "10 caves are too few",
            "pits=10 bats=9": "21 in all",
            "pits_at=1,2,3 bats=16": "21 in all",
            "start=21": "start names cave 21",
            "bats_at=3,21": "bats_at names cave 21",
            "pits_at=3,3": "twice",
            "start=4 wumpus_at=4": "where you start",
            "start=4 pits_at=3,4": "where you start",
            "map=random caves=8 tunnels=8": "at least 9 caves",
            "caves=30": "map=random",
            "arrows=five": "an integer from 1",
            "map=toros": "torus",
        }.items():
            with self.subTest(words):
                self.assertIn(why, self.typein("wumpus", *words.split(), status=2).stderr)

    def test_a_tunnel_to_nowhere_is_blamed_on_its_mod(self):
        done = self.typein("wumpus", *self.on_map("{ {2}, {1, 9} }"), status=2)
        self.assertRegex(done.stderr, "drawn.lua:1: .*tunnel to nowhere")


class Warnings(WumpusCase):
    def warnings(self, *words):
        events = self.play("", "start=1", *words)
        warnings = self.last_view(events)["warnings"]
        self.assertEqual([n for n in said(events) if n in ("smell", "draft", "wings")], warnings)
        return warnings

    def test_one_for_each_kind(self):
        self.assertEqual(self.warnings("wumpus_at=20", "pits_at=2,5", "bats=0"), ["draft"])
        self.assertEqual(self.warnings("wumpus_at=20", "bats_at=2,8", "pits=0"), ["wings"])
        self.assertEqual(self.warnings("wumpus_at=3", "pits_at=4", "bats_at=7"), [])

    def test_their_order_tells_nothing(self):
        for wumpus, pit, bat in ((2, 5, 8), (8, 2, 5), (5, 8, 2)):
            words = (f"wumpus_at={wumpus}", f"pits_at={pit}", f"bats_at={bat}")
            self.assertEqual(self.warnings(*words), ["smell", "draft", "wings"])

    def test_scent_reaches_further(self):
        self.assertEqual(self.warnings("scent=2", "wumpus_at=3", "pits_at=4", "bats=0"), ["smell"])

    def test_they_follow_the_tunnels_out(self):
        self.assertEqual(
            self.warnings("map=oneway", "wumpus_at=2", "pits_at=4", "bats=0"), ["draft"]
        )


class Hazards(WumpusCase):
    def ring(self, size):
        """A one-way ring, in which a bat's way is known."""
        return self.on_map("{" + ",".join(f"{{{n % size + 1}}}" for n in range(1, size + 1)) + "}")

    def test_a_bat_lets_go_one_time_in_four(self):
        counts = self.observe(
            "move 2", "math.min(state.cave - 2, 5)", *self.ring(1000), *BAT_NEXT_DOOR
        )
        chances = {tunnels: 0.75 ** (tunnels - 1) / 4 for tunnels in range(1, 5)}
        self.assert_chances(counts, {**chances, 5: 0.75**4})

    def test_a_bat_takes_any_tunnel_but_to_another_bat(self):
        words = ("start=1", "wumpus_at=20", "pits=0", "drop_chance=1")
        counts = self.observe("move 2", "state.cave", *words, "bats_at=2")
        self.assert_chances(counts, evenly([1, 3, 10]))
        counts = self.observe("move 2", "state.cave", *words, "bats_at=2,3")
        self.assert_chances(counts, evenly([1, 10]))

    def test_a_bat_never_drops_you_where_it_found_you(self):
        words = (*self.on_map("{ {2}, {1}, {3} }"), "start=1", "wumpus_at=3", "pits=0", "bats_at=2")
        seen = self.observe("move 2", 'state.cave .. " " .. keys(state.bats)', *words, games=200)
        self.assertEqual(seen, {"1 1": 200})

    def test_a_bat_roosts_and_acts_only_when_you_come_back(self):
        words = (*self.on_map("{ {2}, {3}, {4}, {3}, {5} }"), "start=1", "wumpus_at=5", "pits=0")
        events = self.play("move 2\nshoot 4\nmove 4\nmove 3", *words, "bats_at=2", "drop_chance=1")
        story = [name for name in said(events) if name in ("carried", "missed", "wings")]
        self.assertEqual(story, ["wings", "carried", "missed", "wings", "carried"])
        self.assertEqual(self.last_view(events)["cave"], 4)

    def test_you_are_told_the_caves_passed(self):
        events = self.play("move 2", *self.ring(1000), *BAT_NEXT_DOOR, "drop_chance=0.1", seed=2)
        passed = range(3, self.last_view(events)["cave"] + 1)
        self.assertGreater(len(passed), 1)
        carried = next(event for event in events if event.get("id") == "carried")
        self.assertIn(", ".join(map(str, passed)), carried["text"])

    def test_a_bat_may_drop_you_on_a_pit_or_the_wumpus(self):
        words = (*self.ring(5), "start=1", "bats_at=2", "drop_chance=1")
        self.assertEqual(self.fate("move 2", *words, "pits_at=3", "wumpus_at=5"), "pit")
        self.assertIn("bump", said(self.play("move 2", *words, "pits=0", "wumpus_at=3")))

    def test_bat_then_pit_then_wumpus(self):
        words = ("start=1", "pits_at=2", "wumpus_at=2", "drop_chance=1")
        self.assertEqual(
            self.observe("move 2", "fate", *words, "bats_at=2", games=99), {"alive": 99}
        )
        events = self.play("move 2", *words, "bats=0")
        self.assertEqual(events[-1]["reason"], "pit")
        self.assertNotIn("bump", said(events))

    def test_a_bat_with_nowhere_to_go_leaves_you_to_the_rest(self):
        words = (*self.on_map("{ {2}, {2, 3}, {1}, {4} }"), "start=1", "wumpus_at=4", "bats_at=2,3")
        events = self.play("move 2", *words, "pits=0")
        self.assertIn("bat_stuck", said(events))
        self.assertEqual(self.last_view(events)["cave"], 2)
        self.assertEqual(self.fate("move 2", *words, "pits_at=2"), "pit")

    def test_a_bumped_wumpus_goes_anywhere_or_eats(self):
        words = ("start=1", "wumpus_at=2", "pits_at=3", "bats_at=10")
        counts = self.observe("move 2", 'fate .. " " .. state.wumpus', *words)
        self.assert_chances(counts, evenly(["eaten 2", "alive 1", "alive 3", "alive 10"]))

    def test_a_miss_startles_it_likewise(self):
        words = ("start=1", "wumpus_at=2", *EMPTY)
        counts = self.observe("shoot 5 stop", 'fate .. " " .. state.wumpus', *words)
        self.assert_chances(counts, evenly(["eaten 1", "alive 2", "alive 3", "alive 10"]))

    def test_staying_is_as_likely_as_each_tunnel(self):
        words = (
            *self.on_map("{ {2}, {3, 3, 4, 5}, {}, {}, {} }"),
            "start=1",
            "wumpus_at=2",
            *EMPTY,
        )
        counts = self.observe("move 2", "state.wumpus", *words)
        self.assert_chances(counts, {2: 0.2, 3: 0.4, 4: 0.2, 5: 0.2})

    def test_the_end_shows_where_everything_was(self):
        events = self.play("move 2", "start=1", "pits_at=2,9", "bats_at=11,12", "wumpus_at=17")
        shown = " ".join(event["text"] for event in events if event.get("id") == "revealed")
        self.assertRegex(shown, r"wumpus\D+17\D+pits\D+2, 9\D+bats\D+11, 12")


class Arrows(WumpusCase):
    def flights(self, events):
        return [note["path"] for note in self.last_view(events)["notebook"] if "path" in note]

    def test_a_whole_shot_on_one_line(self):
        end = self.events("wumpus", "start=1", "wumpus_at=3", input="shoot 2 3\n")[-1]
        self.assertEqual((end["type"], end["outcome"], end["reason"]), ("end", "win", "shot"))

    def test_aliases_commas_and_capitals(self):
        for line in ("s 2,3", "SHOOT\t2, 3\r", "sh 2 3", "m 2 s 3", "2 m 1 s 2 3"):
            self.assertEqual(self.fate(line, "start=1", "wumpus_at=3", *EMPTY), "shot", line)

    def test_it_hits_in_any_cave_that_it_enters(self):
        self.assertEqual(self.fate("shoot 2 3 4 14", "start=1", "wumpus_at=3"), "shot")

    def test_bare_shoot_asks_cave_by_cave_until_stop(self):
        events = self.play("shoot\n2\n3\nstop", *FAR)
        asked = [ask["choices"] for ask in of_type(events, "ask") if ask["id"] == "arrow"]
        self.assertEqual(asked, [[2, 5, 8, "stop"], [3, 10, "stop"], [4, 12, "stop"]])
        self.assertEqual((self.flights(events), self.last_view(events)["arrows"]), ([[2, 3]], 4))

    def test_turning_straight_back_is_refused_and_asked_again(self):
        events = self.play("shoot 2 1\n3 2\n4\nstop", *FAR)
        reasons = [event["reason"] for event in of_type(events, "refused")]
        self.assertEqual(["straight back" in reason for reason in reasons], [True, True])
        self.assertEqual(self.flights(events), [[2, 3, 4]])

    def test_it_passes_through_you(self):
        events = self.play("shoot 2 3 4 5 1", *FAR)
        self.assertEqual(self.flights(events), [[2, 3, 4, 5, 1]])

    def test_range(self):
        words = ("start=1", "wumpus_at=16", *EMPTY)
        self.assertEqual(self.fate("shoot 2 3 4 14 15 16", *words), "alive")
        self.assertEqual(self.fate("shoot 2 3 4 14 15 16", *words, "range=6"), "shot")

    def test_a_cave_too_many_is_not_taken_for_a_command(self):
        alley = self.on_map("{ {2}, {1}, {3} }")
        for words in (("range=1", "wumpus_at=20"), (*alley, "wumpus_at=3")):
            events = self.play("shoot 2 1", "start=1", *EMPTY, *words)
            self.assertEqual(of_type(events, "ask")[-1]["id"], "action")
            self.assertEqual(self.flights(events), [[2]])

    def test_the_last_miss_loses_and_the_last_hit_wins(self):
        self.assertEqual(self.fate("shoot 5\n" * 4, *FAR), "alive")
        self.assertEqual(self.fate("shoot 5\n" * 5, *FAR), "arrows")
        self.assertEqual(self.fate("shoot 5", "start=1", "wumpus_at=5", "arrows=1"), "shot")


class Mistakes(WumpusCase):
    def test_they_cost_no_turn_arrow_or_draw(self):
        """A mod scores the next random number, which any stray draw would change."""
        score = "game.rng:int(1, 1e9) * 100 + game.state.turns * 10 + game.state.arrows"
        rule = f"function(_, game) return {score} end"
        self.write("next.lua", f'return {{ game = "wumpus", rules = {{ score = {rule} }} }}')
        words = ("start=1", "wumpus_at=3", *EMPTY, "--mod", "next.lua")
        clean = self.play("shoot 2 3", *words)[-1]
        for lines in (
            "show map", "shot", "3", "0", "2.5", "-1", "xyzzy 2", "/nonsense", "s 1,2,3\nstop",
            "shoot five", "shoot 99999999999999999999", "shoot 20\nstop",
        ):  # fmt: skip
            with self.subTest(lines):
                events = self.play(lines + "\nshoot 2 3", *words)
                self.assertEqual((len(of_type(events, "refused")), events[-1]), (1, clean))
        for lines in ("save", "help", "?", "look", "rules", "", "shoot stop", "shoot\nstop"):
            with self.subTest(lines):
                self.assertEqual(self.play(lines + "\nshoot 2 3", *words)[-1], clean)

    def test_a_wrong_move_is_asked_again(self):
        events = self.play("move 3\n1\n2", *FAR)
        self.assertEqual((len(of_type(events, "refused")), self.last_view(events)["cave"]), (2, 2))

    def test_a_surprise_drops_the_rest_of_the_line(self):
        events = self.play("move 2 shoot 3", "start=1", "bats_at=2", "pits=0", "wumpus_at=20")
        self.assertIn("carried", said(events))
        self.assertEqual([ask["id"] for ask in of_type(events, "ask")][-1], "action")
        self.assertEqual((of_type(events, "refused"), self.last_view(events)["arrows"]), ([], 5))


class Maps(WumpusCase):
    def exits(self, *words, seed=1):
        return self.last_view(self.play("", *words, seed=seed))["map"]

    def test_the_six_are_yobs(self):
        path = ROOT.parent / "shared/data/caves.tsv"
        if not path.exists():
            self.skipTest("the reference table of maps is not here")
        lines = [line for line in path.read_text().splitlines() if not line.startswith("#")]
        rows = list(csv.DictReader(lines, delimiter="\t"))
        for name in MAPS:
            wanted = [[int(cave) for cave in row[name].split()] for row in rows]
            self.assertEqual(self.exits(f"map={name}"), wanted, name)

    def test_a_random_map_is_connected_and_plain(self):
        for seed, (caves, tunnels) in enumerate([(20, 3), (6, 5), (7, 2), (31, 4), (500, 3)] * 2):
            exits = self.exits("map=random", f"caves={caves}", f"tunnels={tunnels}", seed=seed)
            self.assertEqual(len(exits), caves)
            for cave, ways in enumerate(exits, 1):
                self.assertEqual((len(ways), len(set(ways) - {cave})), (tunnels, tunnels))
                self.assertTrue(all(cave in exits[way - 1] for way in ways))
            reached = [1]
            for cave in reached:
                reached += [way for way in exits[cave - 1] if way not in reached]
            self.assertEqual(len(reached), caves)

    def test_random_maps_differ_by_seed(self):
        self.assertNotEqual(self.exits("map=random"), self.exits("map=random", seed=2))

    def test_without_a_chart_the_view_has_no_map(self):
        self.assertNotIn("map", self.last_view(self.play("", "chart=false")))

    def test_nasty_maps_end_cleanly(self):
        for name, exits in NASTY_MAPS.items():
            for hazards in (("pits=1", "bats=1"), ("pits=0", "bats=3")):
                with self.subTest(name, hazards=hazards):
                    self.assert_clean(*self.on_map(exits), *hazards, games=150)

    def test_a_cave_with_no_way_out_ends_the_game(self):
        words = (*self.on_map("{ {2}, {}, {1} }"), "start=1", "wumpus_at=3", *EMPTY)
        self.assertEqual(self.fate("move 2", *words), "trapped")

    def test_a_thousand_random_games_on_each(self):
        for name in (*MAPS, "random"):
            with self.subTest(name):
                reasons = self.assert_clean(f"map={name}", games=1000)
                self.assertEqual(set(reasons), {"shot", "pit", "eaten", "arrows"})


class Instructions(WumpusCase):
    def test_they_state_the_settings_in_force(self):
        text = self.rules_text("pits=4", "bats=1", "arrows=7", "range=3", "drop_chance=0.4")
        for words in ("20 caves", "4 pits", "1 bat.", "7 crooked arrows", "3 caves", "40%"):
            self.assertIn(words, text)
        text = self.rules_text("map=random", "caves=1200", "pits_at=1,2,3", "scent=2")
        for words in ("1,200 caves", "3 pits", "2 tunnels"):
            self.assertIn(words, text)


class Additions(WumpusCase):
    def add(self, rule, entry, status=0):
        wrapper = f"function(base, g) local all = base(g) all[#all + 1] = {entry} return all end"
        self.write("add.lua", f'return {{ game = "wumpus", rules = {{ {rule} = {wrapper} }} }}')
        return self.typein("wumpus", "--mod", "add.lua", status=status)

    def test_a_hazard_without_a_count_gets_one_cave(self):
        self.add("hazards", '{ name = "ooze", warning = "draft", range = 1, enter = print }')
        counts = self.observe("", "keys(state.ooze)", "--mod", "add.lua", *FAR, games=500)
        self.assert_chances(counts, evenly(range(2, 20)))

    def test_slips_are_named(self):
        for rule, entry, why in (
            (
                "hazards",
                '{ name = "ooze", entre = print }',
                'no field "entre". Did you mean "enter"?',
            ),
            (
                "hazards",
                '{ name = "ooze", count = 1.5 }',
                "`count`, where the type must be integer",
            ),
            ("hazards", '{ name = "ooze", warning = "It drips." }', "declare.text"),
            ("hazards", '{ name = "arrows" }', "game.state.arrows is in use"),
            ("hazards", '{ name = "pits" }', "twice"),
            ("hazards", "{ count = 1 }", "needs the string `name`"),
            ("commands", '{ name = "wait" }', "`wait` needs the function `run`"),
            ("commands", '"wait"', "must be a table"),
        ):
            with self.subTest(entry):
                self.assertIn(why, self.add(rule, entry, status=1).stderr)

    def test_a_malformed_command_is_the_mods_fault_in_fur_trader_too(self):
        rule = '\ncommands = function(base, g) return { { name = "x", action = print } } end'
        for game in ("wumpus", "furtrader"):
            self.write("m.lua", f'return {{ game = "{game}", rules = {{ {rule} }} }}')
            error = self.typein(game, "--mod", "m.lua", status=1).stderr
            self.assertRegex(error, '^typein: m.lua:2: .*`x` has no field "action"')
