"""How mods of Wumpus meet each other, and caves with names."""

import re

from harness import Case, of_type, said

NAMES = [f"{first} {second}" for first in ("Red", "Öde", "Low", "Far") for second in "ABCDE"]
NAMED = "names=" + ",".join(NAMES)
WATCH = """return { game = "wumpus", rules = { hits = function(base, game, cave)
  game:say("through", cave) return base(game, cave) end } }"""
FIRST = """return { game = "wumpus", rules = { hazards = function(base, game)
  local all = base(game) table.insert(all, 1, { name = "moss" }) return all end } }"""


class Arrows(Case):
    def test_every_mod_sees_the_real_flight_in_either_order(self):
        self.write("watch.lua", WATCH)
        for mod in ("yob", "bsd"):
            for mods in ((mod, "watch.lua"), ("watch.lua", mod)):
                words = ["wumpus", *(f"--mod={each}" for each in mods), "map=dodecahedron"]
                output = self.typein(*words, "start=1", "wumpus_at=20", input="shoot 13\n").stdout
                (flown,) = re.findall(r"through (\d+)", output)
                self.assertIn(flown, ("2", "5", "8"))
                self.assertIn(f"rattles through cave {flown}", output)

    def test_a_goblin_is_shot_only_where_the_arrow_goes(self):
        for mods in (("yob", "deep-caves"), ("deep-caves", "yob")):
            words = ["wumpus", *(f"--mod={each}" for each in mods)]
            far = said(self.events(*words, "--seed=3", input="shoot 1\n"))
            self.assertIn("missed", far)
            words += [
                "map=dodecahedron",
                "caves=20",
                "start=1",
                "wumpus_at=3",
                "pits=0",
                "--seed=1",
            ]
            self.assertIn("goblin_shot", said(self.events(*words, input="shoot 2\n")))

    def test_another_mods_hit_is_not_the_goblins(self):
        wide = 'return { game = "wumpus", rules = { hits = function() return true end } }'
        words = ["wumpus", "--mod", self.write("wide.lua", wide), "--mod=deep-caves", "--seed=1"]
        heard = said(self.events(*words, input="shoot 5\nshoot 5\n"))
        self.assertEqual(
            [each for each in heard if each in ("skinned", "goblin_shot")], ["skinned"]
        )

    def test_hazards_are_found_by_name(self):
        words = ["wumpus", "--mod", self.write("first.lua", FIRST), "--mod=bsd", "map=dodecahedron"]
        events = self.events(
            *words, "start=1", "pits_at=2", "wumpus_at=20", "--seed=1", input="m 2"
        )
        self.assertTrue({"pit", "ledge"} & set(said(events)))
        self.assertNotIn("met", said(events))


class Names(Case):
    def test_the_advisor_plays_just_as_it_does_by_number(self):
        plain, named = (self.sim("wumpus", "--games=40", *more) for more in ([], [NAMED]))
        self.assertEqual(named["score"], plain["score"])

    def test_its_hints_can_be_typed_and_no_number_is_shown(self):
        for seed in range(8):
            talk, heard = self.talk("wumpus", NAMED, f"--seed={seed}"), []
            while talk.last["type"] == "ask":
                (hint,) = of_type(talk.send("/hint"), "hint")
                events = talk.send(hint["data"]["line"].upper().replace("ÖDE", "Öde"))
                self.assertEqual(of_type(events, "refused"), [])
                heard += [hint["why"], *(say["text"] for say in of_type(events, "say"))]
            self.assertNotRegex(" ".join(heard), r"\b\d+\b(?!%| arrow)|[Cc]aves? (Red|Low|Far)")

    def test_pictures_fit_and_the_export_has_the_names(self):
        names = NAMED.replace("Red A", 'The "Long" Gallery \\ & of the Mountain King of Old')
        for start in (1, 2, 20):
            words = ["wumpus", names, "--bot=best", "--pictures=always", f"start={start}"]
            output = self.typein(*words, "--seed=1").stdout
            drawn = [line for line in output.splitlines() if re.search("[─┄→]", line)]
            self.assertTrue(drawn)
            self.assertLessEqual(max(map(len, drawn)), 80)
        dot = self.typein("map", "wumpus", names, "--dot").stdout
        self.assertIn(r'1 [label="The \"Long\" Gallery \\ &amp; of the Mountain King of Old"]', dot)

    def test_a_slip_in_a_named_map_is_named(self):
        mod = 'return { game = "wumpus", settings = { map = { Well = { "Hal" }, Hall = {} } } }'
        error = self.typein("wumpus", "--mod", self.write("m.lua", mod), status=2).stderr
        self.assertIn('m.lua:1: an exit leads to "Hal", and `map` has no such cave', error)

    def test_a_sure_shot_names_the_caves_as_alternatives(self):
        ring = ["map=Den -- Hall\n|      |\nWell - Pool", "pits=0", "bats=0", "start=Den"]
        done = self.typein("wumpus", *ring, "wumpus_at=Hall", input="/hint\n")
        self.assertRegex(done.stdout, r"the wumpus is in one of (Hall, Well|Well, Hall)\.")

    def test_a_list_with_a_gap_or_a_key_is_refused(self):
        for word in (
            "bats_at={1,nil,3}",
            "pits_at={nil,3}",
            "pits_at={x=2}",
            'names={"Well",nil,"Hall"}',
            'map={Well={"Hall",nil,"Den"},Hall={"Well"},Den={"Well"}}',
        ):
            error = self.typein("wumpus", word, status=2).stderr
            self.assertIn(f"{word.partition('=')[0]} needs a plain list of caves", error)
