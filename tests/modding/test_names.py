"""A name has one meaning, whichever `api` a script states."""

from harness import Case, of_type
from samples import game


class Names(Case):
    def test_declaring_a_name_that_the_game_has_says_what_to_rename(self):
        for api in ("", "api = 1,", "api = 2,"):
            for kind, entry in (
                ("settings", 'fair = { type = "boolean" }'),
                ("rules", "fly = print"),
                ("rules", "aim = print"),
                ("text", 'unfair = "No"'),
            ):
                mod = f'return {{ {api} game = "wumpus", declare = {{ {kind} = {{ {entry} }} }} }}'
                error = self.typein("wumpus", "--mod", self.write("m.lua", mod), status=1).stderr
                self.assertRegex(error, f"m.lua:1: {kind}.{entry.split()[0]} exists .* rename it")

    def test_since_is_passed_over(self):
        since = 'since = { [2] = { text = { "hi" } } }, text = { hi = "Hi" },'
        self.write("g.lua", game('game:tell("hi") return { outcome = "win" }', since))
        self.assertIn("Hi", self.typein("g.lua").stdout)
        self.write("m.lua", 'return { game = "*", declare = { text = { hi = "Ho" } } }')
        self.assertIn("exists already", self.typein("g.lua", "--mod=m.lua", status=1).stderr)

    def test_a_translation_may_have_a_text_that_its_game_has_lost(self):
        mod = 'return { game = "wumpus", text = { number_taken = "{cave}" }, %s }'
        done = self.typein("wumpus", "--mod", self.write("m.lua", mod % 'words = { move = "va" }'))
        self.assertRegex(done.stderr, 'warning: m translates the text "number_taken"')
        self.assertIn("(va, shoot)", done.stdout)
        done = self.typein("wumpus", "--mod", self.write("m.lua", mod % ""), status=1)
        self.assertIn('has no text "number_taken"', done.stderr)

    def test_a_misfit_best_or_next_is_an_error(self):
        for api in ("", "api = 2,"):
            for field, words in (
                ('best = "Zoé"', "`best` must be a finite number"),
                ("best = 1 / 0", "`best` must be a finite number"),
                ("next = 3", "`next` must be a table of settings"),
                ("next = { level = 2 }", '`next` names no setting "level"'),
            ):
                self.write("g.lua", game(f'return {{ outcome = "win", {field} }}', api))
                for command in ("play", "check"):
                    self.assertIn(words, self.typein(command, "g.lua", status=1).stderr)

    def test_a_best_that_the_score_beats_is_not_shown(self):
        self.write("g.lua", game('return { outcome = "win", score = 5, best = 4 }'))
        self.assertNotIn("best", self.events("g.lua")[-1])

    def test_no_command_has_a_claim_on_a_prefix(self):
        events = self.events("taxman", "size=6", input="/re\n/rel\n/se\n")
        refusal = of_type(events, "refused")[0]["reason"]
        self.assertEqual(refusal, "/re could mean more than one thing. Type /reload or /restart.")
        self.assertEqual([e["command"] for e in of_type(events, "info")], ["reload", "settings"])

    def test_the_current_folder_comes_after_the_shipped_scripts_and_before_the_systems(self):
        for name in ("fr", "yob", "mine"):
            self.write(f"{name}.lua", 'return { game = "*", title = "Here" }')
        self.write("system/typein/mods/mine.lua", 'return { game = "*", title = "There" }')
        for name, found in (("fr", False), ("yob", False), ("mine", True), ("./fr.lua", True)):
            self.assertEqual("Here" in self.typein("wumpus", "--mod", name).stdout, found, name)
