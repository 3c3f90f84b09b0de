"""Saving, resuming, undoing, reloading and replaying."""

import random
import re
import shlex
import shutil

from harness import SANITIZED, Case, of_type
from samples import ADDER, adder_mod, asker


class SaveCase(Case):
    def setUp(self):
        super().setUp()
        self.write("adder.lua", ADDER)
        self.save = self.home / "a.save"

    def start(self, typed, *words, **options):
        return self.typein(
            "adder.lua", "--seed", 1, "--save", "a.save", *words, input=typed, **options
        )

    def total(self, *words, **options):
        return self.events("resume", "a.save", *words, **options)[-1]["view"]["total"]


class Resume(SaveCase):
    def test_it_shows_where_things_stand_and_keeps_appending(self):
        self.assertIn("typein resume a.save", self.start("1\n2\n3\n/quit\n").stdout)
        output = self.typein("resume", "a.save", input="4\n").stdout
        self.assertEqual(re.findall(r"Total (\d+)", output), ["6", "10"])
        self.assertEqual(self.total(), 10)

    def test_a_save_carries_its_scripts_settings_and_seed(self):
        self.write("m/init.lua", adder_mod('return base(game, n) * require("late.factor")'))
        self.write("m/late/factor.lua", "return 2 -- é\ttab \\ \n\n")
        self.write(".config/typein/config.lua", "return { adder = { bonus = 1 }, secret = {} }")
        words = ["adder.lua", "--mod", "./m", "--seed", 2**64 - 1]
        straight = self.events(*words, input="1\n2\n0\n")
        self.typein(*words, "--save", "a.save")
        shutil.rmtree(self.home / "m")
        self.write("adder.lua", "broken")
        self.write(".config/typein/config.lua", "return { adder = { bonus = 9 } }")
        resumed = self.events("resume", "a.save", input="1\n2\n0\n")
        self.assertEqual([event for event in resumed if event["type"] != "note"], straight)
        self.assertEqual(straight[-1]["score"], 10)
        self.assertNotIn("secret", self.save.read_text("utf-8"))

    def test_text_stays_text(self):
        self.write("asker.lua", asker('kind = "text", id = "a b\\n?"'))
        lines = ["end", "000000 undo 0", "é \\x41 \\", "a,  b"]
        self.typein("asker.lua", "--save", "a.save", input="\n".join(lines))
        answers = of_type(self.events("replay", "a.save"), "answer")
        self.assertEqual([event["answer"] for event in answers], lines)

    def test_a_bare_resume_takes_the_newest_unfinished_game(self):
        self.assertIn("no unfinished game", self.typein("resume", status=1).stderr)
        for typed in ("3\n", "5\n", "7\n0\n", ""):
            self.typein("adder.lua", input=typed, tty=True)
        self.assertIn("score of 5.", self.typein("resume", input="0\n", tty=True).stdout)
        self.assertIn("score of 3.", self.typein("resume", input="0\n", tty=True).stdout)
        self.assertIn("after 0 turns", self.typein("resume").stdout)

    def test_the_menu_offers_unfinished_games_named_ones_too(self):
        self.start("4\n", tty=True)
        number = re.search(r"(\d+) +adder, 1 turn in", self.typein(tty=True).stdout)[1]
        self.assertIn("score of 4.", self.typein(input=f"{number}\n0\n", tty=True).stdout)
        self.assertNotIn("unfinished", self.typein(tty=True).stdout)

    def test_finished_autosaves_are_pruned_and_no_others(self):
        self.typein("adder.lua", input="1\n", tty=True)
        named = self.state / "saves/adder-2026122901.save"
        self.typein("adder.lua", "--save", named, input="0\n", tty=True)
        self.typein("adder.lua", input="0\nyes\n" * 25 + "0\n", tty=True)
        self.assertEqual(len(list(named.parent.iterdir())), 20 + 2 + 2)  # and two best games
        self.assertTrue(named.exists())
        self.assertIn("Total 1,", self.typein("resume").stdout)

    def test_each_game_of_a_sitting_has_its_own_file(self):
        self.start("1\n0\nyes\n2\n")
        self.assertEqual(self.total(), 1)
        self.assertIn("Total 2,", self.typein("resume", "a-2.save").stdout)

    def test_resume_can_go_on_in_another_file(self):
        self.start("1\n")
        self.assertEqual(self.total("--save", "b.save", input="2\n"), 3)
        self.assertEqual(self.total(), 1)
        self.assertIn("Total 3,", self.typein("resume", "b.save").stdout)

    def test_saving_over_later_turns_of_the_same_game_keeps_them(self):
        self.start("1\n/save early.save\n2\n3\n4\n")
        output = self.typein("resume", "early.save", input="/save a.save\n").stdout
        self.assertIn("kept as a.save.bak", output)
        self.assertEqual(self.total(), 1)
        self.assertIn("Total 10,", self.typein("resume", "a.save.bak").stdout)

    def test_a_printed_command_works_whatever_the_name(self):
        for name in ("size=6.save", "-x.save", "--json", "it's mine", "list"):
            for words, typed in (([f"--save={name}"], "7\n"), ([], f"7\n/save {name}\n")):
                output = self.typein("adder.lua", *words, input=typed).stdout
                command = shlex.split(re.search("^typein .*", output, re.M)[0])
                self.assertIn("Total 7,", self.typein(*command[1:]).stdout)
                (self.home / name).unlink()
        self.write("mods/list.lua", ADDER)
        output = self.typein("play", "list", input="7\n0\n").stdout
        command = shlex.split(re.search("^typein .*", output, re.M)[0])
        self.assertIn("Total 0,", self.typein(*command[1:]).stdout)

    def test_a_failing_turn_is_left_out(self):
        for fault in ('error("boom")', "while true do end"):
            self.write("m.lua", adder_mod(f"if n == 7 then {fault} end return n"))
            self.save.unlink(missing_ok=True)
            error = self.start("1\n2 7\n", "--mod", "m.lua", status=1).stderr
            self.assertIn("typein resume a.save", error)
            self.assertEqual(self.total(), 3)

    def test_save_keeps_a_copy_of_this_point(self):
        self.typein("adder.lua", input="/save\n1\n/save 'my game'\n2\n/save ~/a.save\n3\n")
        self.assertIn("Total 1,", self.typein("resume", "my game").stdout)
        self.assertEqual(self.total(), 3)


class Undo(SaveCase):
    def test_it_takes_back_one_typed_line_to_any_depth(self):
        events = self.events("adder.lua", input="1\n2 3\n4\n" + "/undo\n" * 4)
        totals = [event["view"]["total"] for event in of_type(events, "ask")]
        self.assertEqual(totals, [0, 1, 6, 10, 6, 1, 0, 0])
        self.assertIn("nothing to take back", of_type(events, "info")[-1]["text"])

    def test_it_takes_back_a_death_and_is_saved(self):
        self.start("5\n13\n/hint\n/undo\n6\n", tty=True)
        self.assertEqual(self.total(input="/undo\n"), 5)
        self.assertEqual(self.total(), 5)

    def test_detours_and_commands_change_nothing_in_any_game_or_mod(self):
        """Each wrong turn is taken back, so the game must go just as it does straight."""
        shipped = self.shipped()
        self.assertGreaterEqual(len(shipped), 3)
        for entry in shipped:
            words = (
                [entry["game"].replace("*", "taxman"), "--mod", entry["name"]]
                if "game" in entry
                else [entry["name"]]
            )
            for seed in range(1 if SANITIZED else 3):
                with self.subTest(words=words, seed=seed):
                    self.check_detours([*words, "--seed", seed], random.Random(seed))

    def check_detours(self, words, rng):
        def typed(answer):
            return " ".join(map(str, answer)) if isinstance(answer, list) else str(answer)

        straight = self.events(*words, "--bot", "random")
        answers = [typed(event["answer"]) for event in of_type(straight, "answer")][:25]
        expected, talk = self.talk(*words), self.talk(*words, "--save", "a.save")
        commands = ["/help", "/rules", "/look", "/hint", "/settings", "/reload", "/save", "?", "%"]
        for i, answer in enumerate(answers):
            before = talk.last
            talk.send(rng.choice(commands))
            if i < len(answers) - 1 and rng.random() < 0.4:
                ahead = answers[i : min(i + rng.randint(1, 3), len(answers) - 1)]
                for line in ahead + ["/undo"] * len(ahead):
                    talk.send(line)
            self.assertEqual(talk.last, before)
            self.assertEqual(talk.send(answer), expected.send(answer))
        talk.close()
        expected.close()
        resumed = self.events("resume", "a.save")
        self.assertEqual(resumed[-1]["view"], expected.last["view"])
        self.save.unlink()


class Reload(SaveCase):
    def edit(self, rule):
        self.write("m.lua", adder_mod("return n"))
        talk = self.talk("adder.lua", "--mod", "m.lua", "--save", "a.save")
        for line in ("1", "7", "2"):
            talk.send(line)
        self.write("m.lua", adder_mod(rule))
        remark = of_type(talk.send("/reload"), "info")[0]["text"]
        total = talk.last["view"]["total"]
        talk.close()
        (self.home / "m.lua").unlink()
        self.assertEqual(self.total(), total)
        return remark, total

    def test_it_moves_onto_the_new_scripts(self):
        self.assertEqual(self.edit("return 10 * n"), ("Reloaded, with 3 of 3 answers kept.", 100))

    def test_it_says_where_answers_stop_fitting_and_keeps_the_old_save(self):
        remark, total = self.edit('if n == 7 then game:ask { kind = "yesno" } end return n')
        self.assertEqual(total, 1)
        self.assertIn('stopped at answer 3, "2"', remark)
        self.assertIn("Total 10,", self.typein("resume", "a.save.bak").stdout)

    def test_broken_scripts_leave_the_game_as_it_was(self):
        for rule in ("return +", 'if n == 2 then error("boom") end return n'):
            self.save.unlink(missing_ok=True)
            remark, total = self.edit(rule)
            self.assertRegex(remark, r"(?s)m\.lua:2:.*goes on with the old scripts")
            self.assertEqual(total, 10)

    def test_resume_says_when_the_scripts_on_disk_differ(self):
        self.write("m.lua", adder_mod("return n"))
        self.start("3\n", "--mod", "m.lua")
        self.assertNotIn("differ", self.typein("resume", "a.save").stdout)
        self.write("m.lua", adder_mod("return 2 * n"))
        self.assertIn("differ: /reload", self.typein("resume", "a.save").stdout)

    def test_a_script_that_is_gone(self):
        self.start("3\n")
        (self.home / "adder.lua").unlink()
        self.assertIn("not there any more", self.typein("resume", "a.save", input="/reload").stdout)


class Replay(SaveCase):
    def test_it_shows_the_game_as_it_was_played_and_leaves_the_file(self):
        played = self.start("1\n2\n0\n").stdout
        before = self.save.read_bytes()
        self.assertEqual(self.typein("replay", "a.save").stdout, played.partition("Again?")[0])
        answers = of_type(self.events("replay", "a.save"), "answer")
        self.assertEqual([event["answer"] for event in answers], [1, 2, 0])
        self.assertEqual(self.save.read_bytes(), before)

    def test_step_by_step_with_a_hand_over(self):
        self.start("1\n2 3\n4\n")
        self.assertIn("unfinished", self.typein("replay", "a.save").stdout)
        output = self.typein("replay", "a.save", "--step", input="\nquit\n").stdout
        self.assertEqual(re.findall(r"Total (\d+)", output), ["0", "1"])
        output = self.typein("replay", "a.save", "--step", input="\n\nplay\n10\n0\n").stdout
        self.assertIn("score of 16.", output)
        self.assertEqual(self.total(), 10)

    def test_take_over_at_a_turn(self):
        self.start("1\n2 3\n4\n13\n")
        words = ["replay", "a.save", "--take-over"]
        self.typein(*words, 3, "--save", "b.save", input="10\n")
        self.assertIn("Total 16,", self.typein("resume", "b.save").stdout)
        self.assertIn("the last is 4", self.typein(*words, 5, status=2).stderr)
        self.assertIn("left alone", self.typein(*words, 1, "--save", "a.save", status=1).stderr)
        self.assertEqual(self.total(), 10)
