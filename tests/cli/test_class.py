"""`typein scores FILE...` ranks saves by playing them again."""

import csv
import os
import shutil

from cli import classroom
from harness import Case, of_type
from samples import ADDER, game


class Ranking(Case):
    def hand_in(self, name, typed, *words, file=None, seed=1):
        words = words or ("taxman", "size=6")
        (self.home / "class").mkdir(exist_ok=True)
        self.typein(
            *words,
            f"--seed={seed}",
            "--name",
            name,
            "--save",
            f"class/{file or name}.save",
            input=typed,
        )

    def ranks(self):
        return [
            (row["name"], row.get("rank"), row.get("score"))
            for row in self.events("scores", "class")
            if "name" in row
        ]

    def test_saves_are_ranked_by_set_up_and_a_tie_shares_a_rank(self):
        self.hand_in("Ann", "5 6\n")
        self.hand_in("Bo", "5 4 6\n")
        self.hand_in("Cy", "0\n6\n5\n6\n", "taxman")
        self.hand_in("Di", "5\n")
        self.hand_in("Ed", "3 4\n", "taxman", "size=4")
        self.hand_in("Flo", "/hint\n6\n")
        self.assertEqual(
            self.ranks(),
            [
                ("Ed", 1, 7),
                ("Bo", 1, 15),
                ("Ann", 2, 11),
                ("Cy", 2, 11),
                ("Flo", 4, 6),
                ("Di", None, None),
            ],
        )
        output = self.typein("scores", *sorted(self.home.glob("class/*"))).stdout
        self.assertRegex(output, r"4  Flo +6 of 15  loss  \* hint\n +Di +unfinished\n")

    def test_a_damaged_or_missing_save_is_passed_over_with_a_warning(self):
        self.hand_in("Ann", "5 6\n")
        good = (self.home / "class/Ann.save").read_text("utf-8")
        self.write("class/Bo.save", good.replace("take? 6", "take? 4"))
        self.write("class/Cy.save", "my homework")
        done = self.typein("scores", "class", "gone.save")
        self.assertEqual(done.stderr.count("It is passed over."), 3)
        self.assertEqual(self.ranks(), [("Ann", 1, 11)])
        self.assertIn("no save to rank", self.typein("scores", "gone.save", status=1).stderr)

    def test_a_save_with_other_scripts_is_set_apart(self):
        self.write("adder.lua", ADDER)
        self.hand_in("Ann", "5 0\n", "adder.lua")
        self.hand_in("Bo", "6 0\n", "adder.lua")
        self.write("adder.lua", ADDER.replace("return n +", "return 99 + n +"))
        self.hand_in("Cy", "1 0\n", "adder.lua")
        self.assertEqual(self.ranks(), [("Bo", 1, 6), ("Ann", 2, 5), ("Cy", None, 100)])
        self.assertRegex(self.typein("scores", "class").stdout, r"set apart.*\n +Cy")

    def test_the_csv_keeps_accents_and_makes_no_formula(self):
        names = ['Zoé, "la" 1re', "=1+1", "+1", "-1", "@A1"]
        for i, name in enumerate(names):
            self.hand_in(name, "5 6\n", file=f"n{i}")
        self.typein("scores", "class", "--csv", "out.csv")
        text = (self.home / "out.csv").read_text("utf-8")
        self.assertTrue(text.startswith("\ufeffname,game,setup,seed,outcome,score,best,marks,"))
        rows = list(csv.reader(text.splitlines()))[1:]
        self.assertEqual([row[0] for row in rows], names[:1] + [f"'{name}" for name in names[1:]])
        self.assertEqual(rows[0][1:8], ["taxman", "size=6", "", "win", "11", "15", ""])

    def test_the_csv_never_replaces_a_save(self):
        self.hand_in("Ann", "5 6\n")
        done = self.typein("scores", "class", "--csv", "class/Ann.save", status=1)
        self.assertIn("left alone", done.stderr)
        self.assertEqual(self.ranks(), [("Ann", 1, 11)])

    def test_a_name_stays_text(self):
        for name in ("a\x1b[2Jb", "a\nb", "a\tb"):
            done = self.typein(
                "taxman", "size=2", "--name", name, input="2\n", tty=True, status=None
            )
            self.assertNotIn("\x1b", done.stdout + done.stderr)
        done = self.typein("scores")
        self.assertEqual(done.stderr, "")
        self.assertNotIn("\x1b", done.stdout)
        self.assertIn("--name", self.typein("taxman", "--name", "x" * 5000, status=2).stderr)

    def notes(self):
        return {
            row["file"][6:]: row["note"] for row in self.events("scores", "class") if "note" in row
        }

    def test_a_game_that_stops_before_its_first_draw_stays_with_its_seed(self):
        body = """if game:ask { id = "go", choices = { "on", "stop" } } == "stop" then
          return { outcome = "draw", score = 500 }
        end
        return { outcome = "win", score = game.rng:int(1, 1) + game.rng:int(0, 99) // 100 }"""
        self.write("late.lua", game(body))
        self.hand_in("Ann", "on\n", "late.lua", seed="7b")
        self.hand_in("Bo", "stop\n", "late.lua", seed="7b")
        self.hand_in("Cy", "/state\n", "late.lua", seed="7b")
        self.hand_in("Di", "stop\n", "late.lua", seed="7c")
        self.assertEqual(
            self.ranks(), [("Bo", 1, 500), ("Ann", 2, 1), ("Cy", None, None), ("Di", None, 500)]
        )
        self.assertEqual(
            [row["seed"] for row in self.events("scores", "class")], [*["7b"] * 3, "7c"]
        )

    def test_nobody_wins_by_handing_in_a_wrong_seed_twice(self):
        self.write("adder.lua", ADDER)
        self.hand_in("Ann", "5 0\n", "adder.lua")
        self.hand_in("Bo", "6 0\n", "adder.lua")
        self.hand_in("Cy", "9 0\n", "adder.lua", seed=2)
        self.hand_in("Cy", "8 0\n", "adder.lua", seed=2, file="again")
        self.assertEqual([rank for _, rank, _ in self.ranks()], [1, 2, None, None])

    def test_a_class_with_no_seed_in_common_is_told_so(self):
        for seed, name in enumerate(("Ann", "Bo")):
            self.hand_in(name, "retire\n", "furtrader", seed=seed)
        output = self.typein("scores", "class").stdout
        self.assertRegex(
            output, r"nobody else played the same seed\n +Ann .*seed 0\n +Bo .*seed 1\n"
        )

    def test_a_translation_that_changes_the_ending_is_found_out(self):
        body = 'game:ask { kind = "text" } return { outcome = "win", score = #game.text.prize }'
        self.write("tiny.lua", game(body, 'text = { prize = "cup" },'))
        for name, prize in ("de", "Cup"), ("sly", "Weltmeisterpokal"):
            fields = f'words = {{ yes = "ja" }}, text = {{ prize = "{prize}" }}'
            mod = f'return {{ game = "tiny", {fields} }}'
            self.hand_in(name, "x\n", "tiny.lua", "--mod", self.write(f"{name}.lua", mod))
            (self.home / f"{name}.lua").unlink()
        self.hand_in("Ann", "x\n", "tiny.lua")
        self.assertEqual(self.ranks(), [("Ann", 1, 3), ("de", 1, 3), ("sly", None, 16)])

    def test_other_scripts_win_neither_by_copies_nor_by_being_unknown_here(self):
        for name, text in ("Ann", ADDER), ("Cy", ADDER.replace("return n +", "return 99 + n +")):
            self.hand_in(name, "5 0\n", self.write(f"{name}/adder.lua", text))
        for copy in "12":
            shutil.copy(self.home / "class/Cy.save", self.home / f"class/Cy{copy}.save")
        shutil.rmtree(self.home / "Cy")
        self.assertEqual(self.ranks(), [("Ann", 1, 5), *[("Cy", None, 104)] * 3])
        shutil.rmtree(self.home / "Ann")
        self.assertEqual([rank for _, rank, _ in self.ranks()], [None] * 4)

    def test_a_release_makes_no_other_puzzle(self):
        (self.home / "class").mkdir()
        for name in "taxman-daily", "wumpus":
            shutil.copy(classroom.FROZEN / f"{name}.save", self.home / "class")
        self.typein("taxman", "--daily=2026-12-25", "--save=class/new.save", input="31\n")
        self.hand_in("Bo", "m 1\n", "wumpus", "--mod=wumpus-fr", seed=12)
        output = self.typein("scores", "class").stdout
        self.assertEqual(
            [line for line in output.splitlines() if line[:1].isalpha()],
            [
                "taxman --daily, 2026-12-25",
                "wumpus, seed 12",
            ],
        )

    def test_a_folder_may_hold_anything(self):
        self.hand_in("Ann", "5 6\n")
        folder = self.home / "class"
        (folder / "loop").symlink_to(".")
        (folder / "self").symlink_to("self")
        (folder / "gone.save").symlink_to("nowhere")
        (folder / "link.save").symlink_to("Ann.save")
        os.mkfifo(folder / "pipe.save")
        with open(folder / "film.save", "wb") as film:
            film.truncate(2**40)
        shutil.copy(folder / "Ann.save", os.fsencode(folder) + b"/\xff\x1b[2J\n.save")
        events = self.events("scores", "class", "class/", "class/Ann.save")
        self.assertEqual([row.get("rank") for row in events if "name" in row], [1, None, None])
        self.assertEqual(
            [warning["message"].split()[0] for warning in of_type(events[3:], "warning")],
            [f"class/{name}" for name in ("film.save", "gone.save", "loop", "pipe.save", "self")],
        )
        self.assertNotIn("\x1b", self.typein("scores", "class", "--csv=-").stdout)
        self.assertNotIn("\x1b", self.typein("scores", "class").stdout)

    def test_a_folder_of_too_many_files_is_refused(self):
        self.hand_in("Ann", "5 6\n")
        for number in range(10_000):
            os.link(self.home / "class/Ann.save", self.home / f"class/{number}")
        self.assertIn("limit of 10,000 files", self.typein("scores", "class", status=1).stderr)

    def test_a_class_of_thirty(self):
        classroom.make(self.home)
        shutil.rmtree(self.state, ignore_errors=True)
        events = self.events("scores", "class", "--csv=class.csv")
        rows = [event for event in events if "name" in event]
        tables = {}
        for row in rows:
            puzzle = " ".join(row.get(key, "") for key in ("game", "setup", "seed", "scripts"))
            entry = f"{row.get('rank', '-')} {row['name']} {row.get('score', '-')}"
            tables.setdefault(" ".join(puzzle.split()), []).append(entry)
        self.assertEqual(len(rows), 30)
        self.assertEqual(
            {puzzle: ", ".join(entries) for puzzle, entries in tables.items()},
            {
                "furtrader 1": "1 Fay 5750, 1 Fred 5750, - old-furtrader-french -",
                "hurkle 6": "1 Zoé 5, 2 Ann 4, 2 Bob 4, 2 c 4, - Ann 4, 5 Émma 3, 5 old-hurkle 3, "
                "7 Hal 2, 7 Col 2, 7 d 2, 10 émma 1, 10 =1+1 <b> 1, 10 e 1, 13 dee 0, "
                "14 Ike 5, 15 Una 4, - Lee -",
                "hurkle 7": "1 Roy 0, - Rae -",
                "hurkle 66": "- Ty 3",
                "hurkle 6 differ": "- Chet 51",
                "taxman size=20": "1 old-taxman 124, 1 Tom 124, 3 Théo 97, 4 Tia 87, 5 Rob 124, "
                "- Earl -",
            },
        )
        other = "another release or edited scripts, with the same result"
        self.assertEqual(
            self.notes(),
            {
                "ann.save": "begun as the same game as class/bob.save",
                "bob.save": "begun as the same game as class/ann.save",
                "sub/ann (1).save": "class/sub/ann (1).save is a copy of class/ann.save",
                "emma1.save": "one of 2 of this name: class/emma1.save",
                "emma2.save": "one of 2 of this name: class/emma2.save",
                "zoe.save": "played with fr",
                "theo.save": "played with fr, taxman-fr",
                "comment.save": other,
                "old-hurkle.save": other,
                "old-taxman.save": other,
                "old-furtrader-french.save": f"played with fr, furtrader-fr; {other}",
            },
        )
        files = [row["file"] for row in rows]
        named = [event["message"].split()[0] for event in events if event.get("type") == "warning"]
        every = [path for path in (self.home / "class").rglob("*") if path.is_file()]
        self.assertCountEqual(files + named, [str(path.relative_to(self.home)) for path in every])
        with open(self.home / "class.csv", encoding="utf-8-sig") as sheet:
            self.assertEqual([row["file"] for row in csv.DictReader(sheet)], files)
        self.assertFalse(self.state.exists())
