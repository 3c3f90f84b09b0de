"""The game of the day, and streaks."""

import datetime
import re
import shutil

from harness import Case
from samples import ADDER

NOW = datetime.datetime.now(datetime.timezone.utc)
# Two zones, a day apart and both near noon, so that no test runs over a real midnight.
EARLY, LATE = (
    {"TZ": f"AAA{hours:+d}"} for hours in ((NOW.hour + 12) % 24, (NOW.hour + 12) % 24 - 24)
)
FIRST_DAY = (NOW - datetime.timedelta(hours=(NOW.hour + 12) % 24)).date()


def day(after):
    return str(FIRST_DAY + datetime.timedelta(days=after))


class Daily(Case):
    def setUp(self):
        super().setUp()
        self.write("mods/adder.lua", ADDER.replace("text =", "daily = { bonus = 1 }, text ="))

    def play(self, typed, *words, zone=EARLY):
        """Returns the line to share, or else all that was shown."""
        output = self.typein(
            *(words or ["adder", "--daily"]), input=typed, tty=True, env=zone
        ).stdout
        lines = re.findall(r"^adder \d{4}-\d\d-\d\d: .*", output, re.M)
        return lines[-1] if lines else output

    def as_if_played_on(self, *days):
        self.play("1\n0\n")
        head, _, line = (self.state / "scores").read_text("utf-8").splitlines()
        lines = [
            f"{i:016x}" + line[16:].replace(f"\t{day(0)}\t", f"\t{day(on)}\t")
            for i, on in enumerate(days)
        ]
        self.write(self.state / "scores", "\n".join([head, *lines, ""]))

    def test_it_follows_from_the_game_and_the_date_alone(self):
        def start(game, date):
            event = self.events(game, f"--daily={date}")[0]
            return event["seed"], event["settings"]

        games = ("wumpus", "taxman", "furtrader")
        before = [start(game, "2026-12-25") for game in games]
        self.write(
            ".config/typein/config.lua", "return { wumpus = { pits = 0 }, taxman = { size = 4 } }"
        )
        self.assertEqual([start(game, "2026-12-25") for game in games], before)
        self.assertEqual(len({seed for seed, _ in before} | {start("taxman", "2026-12-26")[0]}), 4)
        self.assertTrue(before[0][1]["fair"] and before[1][1]["missing"] and before[2][1]["turns"])
        seed = 0xCBF29CE484222325
        for byte in b"taxman\0002026-12-25\0":
            seed = (seed ^ byte) * 0x100000001B3 % 2**64
        self.assertEqual(before[1][0], str(seed))

    def test_what_would_make_it_another_game_is_refused(self):
        for words, cause in (
            (["--daily", "--seed=1"], "Leave out --seed"),
            (["--daily", "bonus=2"], "Leave out bonus=2"),
            (["--daily", "2026-12-25"], "--daily=2026-12-25"),
            (["--daily=2026-02-29"], "2026-02-29"),
            (["--daily=25/12/2026"], "25/12/2026"),
        ):
            self.assertIn(cause, self.typein("adder", *words, status=2).stderr)

    def test_the_line_to_share_has_the_score_and_the_marks_and_no_move(self):
        line = self.play("/hint\n17\n/undo\n17\n0\n")
        self.assertRegex(line, rf"^adder {day(0)}: .*18.*undo.*hint")
        self.assertNotIn("17", line.replace(day(0), ""))

    def test_the_first_try_counts(self):
        self.assertNotIn("try", self.play("1\n0\n"))
        self.assertIn("try", self.play("20\n0\n"))
        self.assertRegex(
            self.typein(input="", tty=True, env=EARLY).stdout, r"adder +played: win, 2 "
        )

    def test_leaving_and_starting_again_goes_on_with_the_same_try(self):
        self.play("4\n")
        line = self.play("0\n")
        self.assertRegex(line, r": .*\b5\b")
        self.assertNotIn("try", line)

    def test_restarting_is_a_second_try(self):
        self.assertIn("try", self.play("4\n/restart\n0\n"))

    def test_a_streak_grows_over_midnight_and_a_loss_keeps_it(self):
        self.assertRegex(self.play("0\n"), "streak.* 1")
        self.assertRegex(self.play("13\n", zone=LATE), rf"{day(1)}: .*streak.* 2")

    def test_a_game_that_runs_over_midnight_belongs_to_the_day_it_began(self):
        self.play("4\n")
        self.assertRegex(self.play("0\n", "resume", zone=LATE), rf"{day(0)}: .*streak.* 1")
        self.assertRegex(self.play("0\n", zone=LATE), rf"{day(1)}: .*streak.* 2")

    def test_a_missed_day_ends_a_streak_and_playing_it_late_does_not_mend_that(self):
        self.as_if_played_on(-3, -2, -1)
        self.assertIn("a streak of 3 days", self.typein("scores", env=EARLY).stdout)
        self.assertNotIn("streak", self.typein("scores", env=LATE).stdout)
        self.play("0\n", "adder", f"--daily={day(0)}", zone=LATE)
        self.assertRegex(self.play("0\n", zone=LATE), "streak.* 1")

    def test_flying_back_over_the_date_line_loses_nothing_and_counts_no_day_twice(self):
        self.play("0\n")
        self.play("0\n", zone=LATE)
        self.assertRegex(self.play("0\n"), rf"{day(0)}: .*try.*streak.* 2")

    def menu(self, *words):
        return re.findall(r"adder +((?:not |played|begun).*)", self.play("", "--plain", *words))[0]

    def test_a_peek_or_an_undone_move_begins_the_first_try(self):
        for name, typed, mark in (("a", "/state\n/quit\n", "hint"), ("b", "4\n/undo\n", "undo")):
            words = ("adder", "--daily", "--name", name)
            self.play(typed, *words)
            self.assertEqual(self.menu("--name", name), "begun")
            self.assertRegex(self.play("0\n", *words), rf"{mark}, streak 1$")

    def test_deleting_the_save_does_not_give_the_first_try_back(self):
        self.play("/state\n")
        shutil.rmtree(self.state / "saves")
        self.assertIn("another try", self.play("0\n"))
        self.assertEqual(self.menu(), "begun (a streak of 1 day)")

    def test_watching_a_bot_is_a_try(self):
        self.play("", "adder", "--daily", "--bot", "best")
        self.assertIn("another try", self.play("0\n"))

    def test_a_copy_from_before_the_peek_sheds_no_mark(self):
        self.play("4\n/save copy.save\n/state\n")
        self.assertIn("hint", self.play("0\n", "resume", "copy.save"))

    def test_each_name_has_a_first_try_of_its_own(self):
        self.play("4\n", "adder", "--daily", "--name", "Zoé")
        bob = self.play("7\n0\n", "adder", "--daily", "--name", "Bob")
        self.assertRegex(bob, "score 8, streak 1$")
        self.assertRegex(self.play("0\n", "adder", "--daily", "--name", "ZOÉ "), "score 5, streak")
        self.assertEqual(self.menu(), "not played yet")
        self.assertIn("Bob has a streak of 1 day", self.typein("scores", env=EARLY).stdout)

    def test_a_friends_game_stays_theirs(self):
        elsewhere = {**EARLY, "XDG_STATE_HOME": self.home / "theirs"}
        self.play("4\n", "adder", "--daily", "--save", "f.save", zone=elsewhere)
        self.assertIn("begun elsewhere", self.play("1\n", "resume", "f.save"))
        self.assertNotIn("streak", self.play("0\n", "resume"))
        self.assertEqual((self.menu(), self.events("scores")), ("not played yet", []))
        self.assertRegex(self.play("0\n"), "score 0, with a hint, streak 1$")

    def test_a_friends_game_is_a_hint_only_once_it_has_ended(self):
        self.typein("adder", "--daily", "--save", "f.save", input="4\n", env=EARLY)
        self.play("", "resume", "f.save", "--name", "a")
        self.assertRegex(self.play("0\n", "adder", "--daily", "--name", "a"), "score 0, streak 1$")
        self.typein("resume", "f.save", input="0\n")
        self.play("", "replay", "f.save")
        self.assertIn("with a hint", self.play("0\n"))

    def test_an_unfinished_try_of_version_1_1_is_gone_on_with(self):
        self.play("4\n/hint\n")
        (save,) = (self.state / "saves").iterdir()
        save.write_bytes(save.read_bytes().replace(b"typein-save 2", b"typein-save 1", 1))
        for look in (lambda: None, lambda: self.assertEqual(self.menu(), "begun")):
            (self.state / "scores").unlink()
            look()
            self.assertIn("Resumed after 1 turn", self.play(""))
        self.assertRegex(self.play("0\n"), "score 5, with a hint, streak 1$")

    def test_a_day_under_a_wrong_clock_takes_nothing_from_a_streak(self):
        self.as_if_played_on(-4, -3, -2, 15, -1)
        self.assertRegex(self.play("0\n"), "streak 5$")

    def test_a_finished_game_opens_again_from_the_menu(self):
        line = self.play("4\n0\n")
        number = re.findall(r"(\d+) +adder +played", self.play("", "--plain"))[0]
        for typed in (number, "adder daily"):
            self.assertEqual(self.play(f"{typed}\n", "--plain"), line)

    def test_a_name_can_be_put_in_a_save_at_the_last(self):
        self.play("4\n0\n", "adder", "--daily", "--save", "a.save")
        self.assertIn("the name Zoé", self.typein("resume", "a.save", "--name", "Zoé").stdout)
        self.assertEqual(self.events("scores", "a.save")[0]["name"], "Zoé")
        self.assertRegex(self.menu(), "^played")
