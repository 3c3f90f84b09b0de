"""Nothing given is dropped: a setting takes effect, loses to a stronger source, or is refused."""

import itertools
import re
import shlex

import toy
from harness import Case, of_type

CONFIG = ".config/typein/config.lua"
SOURCES = "config", "first", "second", "typed"

# `tour` and `spots` say the same thing, and `shape` leaves `sides` alone only when it is "drawn".
GAME = """return {
  name = "g",
  settings = {
    spots = { type = "integer", default = 2 },
    tour = { type = "integer", excludes = { spots = "both count the spots." } },
    sides = { type = "integer", default = 4 },
    shape = { type = "string", default = "square", excludes = function(shape)
      return shape ~= "drawn" and { sides = "fixed" } or nil
    end },
  },
  text = { fixed = "only a drawn shape has a choice." },
  play = function(game)
    return { outcome = "win" }
  end,
}"""


class Sources(Case):
    def setUp(self):
        super().setUp()
        self.write("mods/g.lua", GAME)

    def given(self, **by_source):
        """Has each source give its settings, and returns the words of the command."""
        lua = {
            source: ", ".join(f"{key} = {value!r}" for key, value in values.items())
            for source, values in {**dict.fromkeys(SOURCES, {}), **by_source}.items()
        }
        self.write(CONFIG, f"return {{ g = {{ {lua['config']} }} }}")
        for mod in "first", "second":
            self.write(f"mods/{mod}.lua", f'return {{ game = "g", settings = {{ {lua[mod]} }} }}')
        typed = [f"{key}={value}" for key, value in by_source.get("typed", {}).items()]
        return ["g", "--mod=first", "--mod=second", *typed]

    def settings(self, *words):
        return self.events(*words)[0]["settings"]

    def test_the_stronger_of_two_that_say_the_same_wins(self):
        for weak, strong in itertools.combinations(SOURCES, 2):
            with self.subTest(weak=weak, strong=strong):
                won = self.settings(*self.given(**{weak: {"tour": 7}, strong: {"spots": 5}}))
                self.assertEqual((won.get("tour"), won["spots"]), (None, 5))
                won = self.settings(*self.given(**{weak: {"spots": 5}, strong: {"tour": 7}}))
                self.assertEqual((won["tour"], won["spots"]), (7, 2))

    def test_both_from_one_source_are_refused_there(self):
        for source in SOURCES:
            place = "typein" if source == "typed" else f"{source}.lua:1"
            words = self.given(**{source: {"spots": 5, "tour": 7}})
            self.assertIn(
                f"{place}: spots=5 would have no effect with tour=7: both count the spots.",
                self.typein(*words, status=2).stderr,
            )

    def test_a_stronger_source_settles_a_clash_in_a_weaker_one(self):
        words = self.given(config={"spots": 5, "tour": 7}, typed={"spots": 3})
        self.assertNotIn("tour", self.settings(*words))

    def test_one_that_cannot_give_way_has_the_other_refused_unless_that_is_weaker(self):
        for given, shape in (
            ({"typed": {"sides": 8}}, "square"),
            ({"config": {"shape": "round"}, "typed": {"sides": 8}}, "round"),
        ):
            self.assertIn(
                f"sides=8 would have no effect with shape={shape}: only a drawn shape has",
                self.typein(*self.given(**given), status=2).stderr,
            )
        drawn = {"shape": "drawn", "sides": 8}
        self.assertEqual(self.settings(*self.given(first=drawn))["sides"], 8)
        self.assertEqual(self.settings(*self.given(first=drawn, typed={"shape": "x"}))["sides"], 4)

    def test_the_shared_command_gives_the_same_settings_with_the_config_or_without(self):
        choices = [{}, {"spots": 2}, {"spots": 5}, {"tour": 7}]
        cases = [
            {"config": a, "first": b, "typed": c} for a, b, c in itertools.product(*[choices] * 3)
        ]
        drawn, played = {"shape": "drawn", "sides": 8}, 0
        cases += [
            {"first": drawn, "typed": {"shape": "round"}},
            {"first": {"sides": 8}, "typed": {"shape": "drawn"}},
            {"first": drawn, "second": {"shape": "round"}, "typed": {**drawn, "sides": 4}},
        ]
        for given in cases:
            with self.subTest(given):
                events = self.events(*self.given(**given))
                shared = shlex.split(events[-1]["command"])[1:]
                self.assertEqual(self.settings(*shared), events[0]["settings"])
                (self.home / CONFIG).unlink()
                self.assertEqual(self.settings(*shared), events[0]["settings"])
                played += any("=" in word for word in shared)
        self.assertGreater(played, 20)

    def test_a_setting_that_lost_is_no_part_of_the_set_up(self):
        for given in (
            {"typed": {"tour": 7}},
            {"config": {"spots": 5}, "typed": {"tour": 7}},
            {},
            {"config": {"tour": 7}, "typed": {"spots": 2}},
        ):
            self.typein(*self.given(**given), tty=True)
        rows = {row["setup"].partition("second")[2]: row["games"] for row in self.events("scores")}
        self.assertEqual(rows, {" tour=7": 2, "": 2})


class Mods(toy.Case):
    def setUp(self):
        super().setUp()
        self.fixed = self.mod("fixed", 'excludes = { size = "it has a size of its own." }')

    def test_a_mod_excludes_with_its_own_strength(self):
        self.write(CONFIG, "return { toy = { size = 9 } }")
        big = self.mod("big", "settings = { size = 8 }")
        self.assertEqual(self.events("toy", *big, *self.fixed)[0]["settings"]["size"], 3)
        for words, place in ((big, "big.lua:2: size=8"), (["size=3"], "typein: size=3")):
            self.assertIn(
                f"{place} would have no effect with --mod fixed: it has a size of its own.",
                self.error("toy", *self.fixed, *words, status=2),
            )

    def test_so_does_the_default_of_a_setting_that_it_declares(self):
        self.write(CONFIG, "return { toy = { size = 9 } }")
        rung = 'rung = { type = "integer", default = 1, excludes = { size = "no." } }'
        mod = self.mod("m", f"declare = {{ settings = {{ {rung} }} }}")
        self.assertEqual(self.events("toy", *mod)[0]["settings"]["size"], 3)
        self.assertIn(
            "size=4 would have no effect with rung=1", self.error("toy", *mod, "size=4", status=2)
        )

    def test_the_settings_command_says_what_has_no_effect(self):
        shown = self.typein("toy", *self.fixed, input="/settings\n").stdout
        self.assertRegex(shown, r"\n  size +- +no effect with --mod fixed +How big")

    def test_a_setting_that_is_excluded_excludes_nothing(self):
        ring = """return { game = "wumpus", excludes = { map = "it is a ring." }, rules = {
          map = function(_, game)
            local exits, size = {}, game.settings.caves
            for cave = 1, size do exits[cave] = { cave % size + 1 } end
            return require("typein.cave").new(exits)
          end } }"""
        events = self.events("wumpus", "--mod", self.write("ring.lua", ring), "caves=9")
        self.assertEqual(of_type(events, "ask")[0]["view"]["caves"], 9)

    def test_a_malformed_excludes_is_named(self):
        for excludes, message in (
            ('{ "size" }', "m.lua:2: `excludes` gives a reason for each setting"),
            ("{ size = true }", "gives a reason for each setting"),
            ('{ sise = "no." }', 'm.lua:2: toy has no setting "sise". Did you mean "size"?'),
        ):
            self.assertIn(message, self.error("toy", *self.mod("m", f"excludes = {excludes}")))


class Shipped(Case):
    def test_a_config_file_loses_to_the_command_line_and_to_a_mod(self):
        self.write(
            CONFIG, "return { wumpus = { pits_at = { 7, 9 } }, taxman = { numbers = { 2, 4 } } }"
        )
        for words, listed in (
            ([], [2, 4]),
            (["size=3"], [1, 2, 3]),
            (["--mod=ladder"], [1, 2, 3, 4]),
        ):
            self.assertEqual(
                of_type(self.events("taxman", *words), "ask")[0]["view"]["list"], listed
            )
        for words, count in (([], 2), (["pits=5"], 5), (["--mod=bsd"], 3)):
            end = self.events("wumpus", *words, "--bot=random", "--seed=1")[-1]
            self.assertEqual(len(end["view"]["revealed"]["hazards"]["pits"]), count)

    def test_what_cannot_take_effect_is_refused_with_the_reason(self):
        for command, message in {
            "taxman --mod ladder size=30": "each rung has a list of its own",
            "taxman size=30 numbers=2,4": "size=30 would have no effect with numbers=2,4",
            "wumpus map=mobius caves=8": "caves=8 would have no effect with map=mobius",
            "wumpus --mod old-mine caves=20": "add map=random",
            "wumpus pits=2 pits_at=7": "pits=2 would have no effect with pits_at=7",
            "wumpus bats_at={7,x=2}": "bats_at needs a plain list",
            "wumpus map={{2,3,x=1},{1,3},{1,2}}": "map needs a plain list",
            "wumpus map={{2},{1},x={1}}": "map needs a plain list",
            "taxman numbers={2,4,x=8}": "A list has no keys and no gaps: take out x.",
            "taxman numbers={2,4,[9]=8}": "take out [9].",
        }.items():
            self.assertIn(message, self.typein(*command.split(), status=2).stderr)

    def test_two_that_agree_are_not_refused(self):
        for command in "pits=2 pits_at=7,9", "bats=1 bats_at=4", "map=mobius caves=20 tunnels=3":
            self.typein("wumpus", *command.split())

    def test_the_next_level_and_a_kept_variant_leave_out_what_lost(self):
        self.write(CONFIG, "return { taxman = { size = 30 }, wumpus = { pits_at = { 7, 9 } } }")
        played = self.typein("taxman", "--mod=ladder", input="3 4\nnext\n", tty=True).stdout
        self.assertIn("Rung 2 of", played)
        self.assertNotIn("size=", played + (self.state / "scores").read_text())
        self.typein(input="wumpus settings\npits=5\nkeep mine\n", tty=True)
        kept = self.events("wumpus", "--mod=mine")[0]["settings"]
        self.assertEqual((kept["pits"], kept.get("pits_at")), (5, None))

    def test_a_level_that_was_recorded_with_what_is_now_excluded_is_still_reached(self):
        self.typein("taxman", "--mod=ladder", input="3 4\n", tty=True)
        scores = self.state / "scores"
        self.assertIn("level=2", scores.read_text())
        scores.write_text(scores.read_text().replace("level=2", "size=30 level=2"))
        self.assertIn("Rung 2 of", self.typein("taxman", "--mod=ladder", tty=True).stdout)

    def test_a_rival_set_up_replaces_a_setting_and_prints_a_command_that_plays(self):
        words = "wumpus", "pits=1", "--bot=random", "--games=3", "--sweep=pits=2..3"
        for each in self.sim(*words)["sweep"]:
            self.assertEqual(each["errors"], 0)
        broken = self.write("m.lua", 'return { game = "wumpus", play = function() error("x") end }')
        report = self.typein("sim", *words[:4], f"--vs=pits=3 --mod {broken}", status=1).stdout
        command = next(line for line in report.splitlines() if "m.lua" in line and "--seed" in line)
        self.assertEqual(re.findall(r"pits=\d", command), ["pits=3"])
