"""The scores file, and `typein scores`."""

import threading

from samples import adder_mod
from saves.test_saves import SaveCase


class Scores(SaveCase):
    def play(self, typed, *words):
        self.typein(*(words or ["adder.lua"]), input=typed, tty=True)

    def test_bests_and_win_rates_for_each_set_up(self):
        self.write("m.lua", adder_mod("return n"))
        for typed in ("5\n0\n", "9\n13\n", "7\n0\n", "20\n"):
            self.play(typed)
        self.play("1\n0\n", "adder.lua", "bonus=2")
        self.play("1\n0\n", "adder.lua", "--mod", "m.lua")
        self.play("0\n6\n5\n6\n", "taxman")
        self.play("1\n6\n6\n", "taxman")
        self.play("2\n", "taxman", "size=2")
        rows = [
            (r["game"], r["setup"], r["games"], r["wins"], r["best"]) for r in self.events("scores")
        ]
        self.assertEqual(
            rows,
            [
                ("adder", "", 3, 2, 9),
                ("adder", "--mod m", 1, 1, 1),
                ("adder", "bonus=2", 1, 1, 3),
                ("taxman", "size=2", 1, 1, 2),
                ("taxman", "size=6", 2, 1, 11),
            ],
        )
        output = self.typein("scores", "Taxman").stdout
        self.assertRegex(output, r"taxman size=6\n  Won 1 of 2 \(50%\).\n +11 .*\n +6 ")
        self.assertNotIn("adder", output)
        self.assertIn('Did you mean "taxman"?', self.typein("scores", "taxmen").stdout)

    def test_help_of_any_kind_is_marked(self):
        self.play("9\n/undo\n5\n0\n")
        self.play("/hint\n4\n0\n")
        self.play("7\n/restart\n3\n0\n")
        self.play("/reload\n2\n0\n")
        self.play("1\n0\n")
        self.assertEqual(self.events("scores")[0]["marked"], 4)
        self.assertRegex(
            self.typein("scores").stdout,
            r"Won 5 of 5.*1 of 1.\n.*\* undo\n.*\* hint\n.*\* retry\n +1 .*\d\n",
        )

    def test_a_chosen_seed_is_no_mark_and_is_shown_as_it_was_typed(self):
        self.play("3\n0\n", "adder.lua", "--seed", "Friday", "--name", "Zoé")
        self.play("5\n6\n", "taxman", "size=6", "--seed", "1")
        self.assertEqual([row["marked"] for row in self.events("scores")], [0, 0])
        output = self.typein("scores").stdout
        self.assertRegex(output, r" 3  [-\d]+  Zoé: win \(stopped\), seed Friday\n")
        self.assertRegex(output, r" 11 of 15  [-\d]+  win\n")

    def test_an_edited_mod_ranks_apart_by_its_date(self):
        for rule in ("return n", "return n + 1"):
            self.play("1\n0\n", "adder.lua", "--mod", self.write("m.lua", adder_mod(rule)))
        output = self.typein("scores").stdout
        self.assertEqual(output.count("adder --mod m, with the scripts of 20"), 2)
        for row in self.events("scores"):
            self.assertNotIn(row["scripts"], output)

    def test_a_second_ending_is_marked_and_leaves_the_first(self):
        self.play("/save copy\n9\n0\n")
        self.play("20\n13\n", "resume", "copy")
        self.assertRegex(self.typein("scores").stdout, r"Won 1 of 2.*\n +20 .*\* undo\n +9 .*\d\n")
        self.play("13\n/undo\n13\n/undo\n0\n", "adder.lua", "bonus=1")
        row = self.events("scores")[1]
        self.assertEqual((row["games"], row["wins"], row["marked"]), (2, 1, 1))

    def test_a_finished_game_is_not_scored_again(self):
        self.start("1\n0\n", tty=True)
        self.play("", "resume", "a.save")
        self.play("", "replay", "a.save")
        self.play("", "adder.lua", "--bot", "best")
        lines = (self.state / "scores").read_text("utf-8").splitlines()[1:]
        self.assertEqual([line.split("\t")[6] for line in lines].count("win"), 1)

    def test_many_processes_record_at_once(self):
        players = [threading.Thread(target=self.play, args=["0\ny\n" * 5]) for _ in range(8)]
        for player in players:
            player.start()
        for player in players:
            player.join()
        self.assertEqual(self.events("scores")[0]["games"], 40)

    def test_a_damaged_line_costs_only_itself(self):
        self.play("1\n0\n")
        scores = self.state / "scores"
        scores.write_bytes(b"\xef\xbb\xbf" + scores.read_bytes().replace(b"\n", b"\r\n") + b"torn")
        self.play("2\n0\n")
        done = self.typein("scores")
        self.assertIn("Won 2 of 2", done.stdout)
        self.assertIn("damaged at line 4", done.stderr)

    def test_a_file_that_was_emptied_in_an_editor_starts_afresh(self):
        for text in ("\n", "\ufeff", "\r\n" * 70):
            self.write(self.state / "scores", text)
            self.play("1\n0\n")
            self.assertEqual(self.events("scores")[0]["games"], 1)

    def test_a_newer_or_foreign_scores_file_is_left_alone(self):
        for text, words in (("typein-scores 2\n", "version 2"), ("mine\n", "not a scores file")):
            self.write(self.state / "scores", text)
            self.assertIn(words, self.typein("adder.lua", input="0\n", tty=True).stderr)
            self.assertIn(words, self.typein("scores", status=1).stderr)
            self.assertEqual((self.state / "scores").read_text("utf-8"), text)
