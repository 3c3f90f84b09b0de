"""What a release wrote still opens, whole."""

import json
import shutil
from pathlib import Path

from harness import Case, of_type

HERE = Path(__file__).parent
FIRST, SECOND = HERE / "1", HERE / "2"
EXPECTED = {
    folder / f"{name}.save": expected
    for folder in (FIRST, SECOND)
    for name, expected in json.loads((folder / "expected.json").read_text("utf-8")).items()
}


class Frozen(Case):
    def check_end(self, end, expected):
        for key in ("outcome", "reason", "score"):
            self.assertEqual(end[key], expected[key])
        self.assertEqual({key: end["view"][key] for key in expected["view"]}, expected["view"])

    def test_saves_replay(self):
        self.assertEqual(set(HERE.glob("*/*.save")), set(EXPECTED))
        for path, expected in EXPECTED.items():
            with self.subTest(path):
                events = self.events("replay", path)
                answers = [event["answer"] for event in of_type(events, "answer")]
                typed = [" ".join(map(str, a)) if isinstance(a, list) else str(a) for a in answers]
                self.assertEqual(", ".join(typed), expected["answers"])
                self.check_end(events[-1], expected)

    def test_saves_resume_with_their_own_pictures_and_advisors(self):
        for path, expected in EXPECTED.items():
            with self.subTest(path):
                shutil.copyfile(path, self.home / "a.save")
                events = self.events("resume", "a.save", input="/look\n/hint\n")
                self.check_end(events[-1], expected)
                advised = expected["outcome"] == "quit" and expected.get("advisor", True)
                self.assertEqual(len(of_type(events, "hint")), advised)

    def test_saves_keep_their_language_names_and_programs(self):
        for name, text in (
            ("furtrader-french", "Que faites-vous ?"),
            ("wumpus-named", "A dreadful howl comes from Cellar."),
            ("wumpus-needs", "The air reeks of oil."),
            ("wumpus-declares", "Twang! true"),
            ("wumpus-declares", "A fly buzzes by. The fair is open."),
            ("wumpus-declares-first", "A fly buzzes by. The fair is open."),
            ("wumpus-alias", "La la la."),
            ("classic", "Your guess? 75\nHigher."),
            ("classic-console", "5.0 miles\nReady in 3Ready in 2Ready in 1"),
            ("classic-folder", "KING    Mon Jan  1 00:00:00 1973"),
        ):
            self.assertIn(text, self.typein("replay", FIRST / f"{name}.save").stdout)
        self.assertRegex(self.typein("scores", FIRST / "wumpus-named.save").stdout, "Zoé +137 ")

    def test_saves_keep_their_drawings_sheets_and_files(self):
        for name, typed, text in (
            ("wumpus-drawn", "/look\n", r"Pool.*-+ .?Crypt"),
            ("furtrader-sheet", "3\n", r"You sell 3 bièvre for \$735"),
            ("classic-words", "", "stoat\nweasel"),
        ):
            shutil.copyfile(SECOND / f"{name}.save", self.home / "a.save")
            self.assertRegex(self.typein("resume", "a.save", input=typed).stdout, text)

    def test_a_save_keeps_its_format_until_it_is_reloaded(self):
        for name, first_line in (("wumpus-declares", "typein-save 1"), ("taxman", "typein-save 2")):
            shutil.copyfile(FIRST / f"{name}.save", self.home / "a.save")
            self.typein("resume", "a.save", input="/reload\n")
            self.assertEqual((self.home / "a.save").read_text("utf-8").split("\n")[0], first_line)
            self.typein("replay", "a.save")

    def test_an_unfinished_autosave_is_the_players_own_and_a_friends_is_not(self):
        save = (FIRST / "wumpus-alias.save").read_bytes()
        self.write("friend.save", save)
        for words in (["friend.save"], []):
            self.assertIn("begun elsewhere", self.typein("resume", *words, tty=True).stdout)
        shutil.rmtree(self.state)
        self.write(self.state / "saves/wumpus-0123456789.save", save)
        self.typein("resume", input="move 6\nmove 7\n", tty=True)
        self.assertEqual([row["games"] for row in self.events("scores")], [1])

    def test_scores(self):
        self.write(self.state / "scores", (FIRST / "scores").read_bytes())
        self.typein("taxman", "size=6", input="6\n", tty=True)
        keys = ("game", "setup", "games", "wins", "marked", "best")
        self.assertEqual(
            [tuple(row[key] for key in keys) for row in self.events("scores")],
            [
                ("furtrader", "", 1, 0, 1, 5750),
                ("taxman", "--mod flat-tax size=6", 1, 1, 0, 15),
                ("taxman", "size=6", 5, 3, 1, 15),
                ("wumpus", "start=1 wumpus_at=3", 1, 1, 0, 139),
            ],
        )

    def test_scores_with_the_optional_fields(self):
        self.write(self.state / "scores", (FIRST / "scores-longer").read_bytes())
        table = self.typein("scores").stdout
        for row in ("5,732 .*the game of 2026-12-26", "15 of 15 .*Zoé: win", "139 .*seed Friday"):
            self.assertRegex(table, row)
        self.assertIn("level=2", self.typein(input="", tty=True).stdout)

    def test_the_record_with_its_tries(self):
        self.write(self.state / "scores", (SECOND / "scores").read_bytes())
        rows = [(row["setup"], row["games"], row["best"]) for row in self.events("scores")]
        self.assertEqual(rows, [("--mod ladder", 1, 7), ("size=6", 1, 15)])
        for name, reached in ("Zoé", True), ("Bob", False):
            shown = self.typein("taxman", "ladder", "--name", name, tty=True).stdout
            self.assertEqual("you had reached: 2." in shown, reached)

    def test_config(self):
        self.write(".config/typein/config.lua", (FIRST / "config.lua").read_bytes())
        self.assertEqual(self.events("wumpus")[0]["settings"]["arrows"], 3)
        furs = self.events("furtrader")[0]["settings"]["furs"]
        self.assertEqual(
            (sorted(furs), furs["rabbit"]["high"]), (["coyote", "ocelot", "rabbit"], 20)
        )
