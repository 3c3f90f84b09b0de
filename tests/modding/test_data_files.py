"""KEY=@FILE: where a file is looked for, what may reach it, and how it travels."""

import shlex

from harness import Case, of_type, said

CAVE = "1 --- 2 --- Well\n|           |\n0 ----------+\n"
OTHER = CAVE.replace("Well", "Pool")
SCENE = "pits=0", "bats=0", "start=2", "wumpus_at=0", "--seed=1"
MOD = 'return { game = "wumpus", settings = { map = "@%s" } }'
CONFIG = ".config/typein/config.lua"


class Files(Case):
    def play(self, *words, **options):
        return self.typein("wumpus", *SCENE, *words, **options)

    def sources(self):
        """For each way to name a file: the words, and that file."""
        self.write("mods/one.lua", MOD % "one.txt")
        self.write("mods/many/init.lua", MOD % "maps/many.txt")
        yield ["map=@my cave.txt"], "my cave.txt"
        yield ["--mod=one"], "mods/one.txt"
        yield ["--mod=many"], "mods/many/maps/many.txt"
        self.write(".config/typein/private.csv", "secret")
        self.write(CONFIG, 'return { wumpus = { map = "@c.txt" }, other = { x = "@private.csv" } }')
        yield [], ".config/typein/c.txt"

    def test_a_game_outlives_its_file_and_reload_reads_it_again(self):
        for i, (words, path) in enumerate(self.sources()):
            with self.subTest(path):
                save = f"{i}.save"
                self.write(path, CAVE)
                self.assertIn("Well", self.play(*words, "--save", save, input="move 1").stdout)
                self.assertNotIn("secret", (self.home / save).read_text())
                (self.home / path).unlink()
                self.assertIn("Well", self.typein("resume", save, input="move 2").stdout)
                self.write(path, OTHER)
                reloaded = self.typein("resume", save, input="/reload\n/look")
                self.assertIn("Those on disk differ", reloaded.stdout + reloaded.stderr)
                self.assertIn("Pool", reloaded.stdout.partition("Reloaded")[2])
                (self.home / path).unlink()
                self.assertIn("Pool", self.typein("resume", save).stdout)

    def test_the_settings_show_the_name_of_the_file(self):
        shown = self.play(f"map=@{self.write('c.txt', CAVE)}", input="/settings").stdout
        self.assertRegex(shown, r"map +@c.txt +command line")

    def test_a_sweep_reads_each_file(self):
        self.write("near.txt", "2 -- 0")
        self.write("far.txt", "2 -- 1\n\n0 -- 3")
        words = *SCENE, "--sweep=map=@near.txt,@far.txt", "--games=3", "--bot=best"
        reports = self.sim("wumpus", *words)["sweep"]
        self.assertEqual([report["wins"] for report in reports], [3, 0])

    def test_reload_keeps_the_copy_of_a_file_that_has_gone(self):
        self.play(f"map=@{self.write('c.txt', CAVE)}", "--save=s", input="move 1")
        (self.home / "c.txt").unlink()
        shown = self.typein("resume", "s", input="/reload").stdout
        self.assertRegex(shown, "c.txt is not there any more.* Reloaded, with 2 of 2")

    def test_the_printed_command_names_the_file_and_plays_the_same_game(self):
        for words, path in self.sources():
            self.write(path, CAVE)
            first = self.events("wumpus", *SCENE, *words, "--bot=random")
            command = first[-1]["command"]
            self.assertLess(len(command.replace(str(self.home), "")), 120, command)
            (self.home / CONFIG).unlink(missing_ok=True)
            again = self.events(*shlex.split(command)[1:], "--bot=random")
            self.assertEqual(of_type(again, "say"), of_type(first, "say"))

    def test_the_scores_tell_two_files_of_one_name_apart(self):
        for text in (CAVE, OTHER):
            self.play(f"map=@{self.write('c.txt', text)}", input="shoot 1 0\nno\n", tty=True)
        rows = [line.split("\t") for line in (self.state / "scores").read_text().splitlines()]
        setups = {tuple(row[3:5]) for row in rows if "win" in row}
        self.assertEqual([setup.count("map=@c.txt") for setup, _ in setups], [1, 1])

    def test_a_class_is_not_fooled_by_an_edited_map(self):
        (self.home / "class").mkdir()
        for name, text, typed in (
            ("ann", CAVE, "shoot 1 0"),
            ("bob", CAVE, "shoot 1 0"),
            ("cat", CAVE.replace("1 --- 2", "2 --- 1"), "shoot 0"),
        ):
            self.play(f"map=@{self.write('c.txt', text)}", f"--save=class/{name}.save", input=typed)
        (self.home / "c.txt").unlink()
        ranks = {e["name"]: e for e in self.events("scores", "class")}
        self.assertEqual([ranks[name].get("rank") for name in ("ann", "bob", "cat")], [1, 1, None])

    def test_a_mod_reaches_only_data_in_its_own_folder(self):
        for name in ["far.txt", "mods/.hidden.txt", "mods/sub/deep.txt", "mods/near.txt"]:
            self.write(name, CAVE)
        self.write("mods/key.pem", CAVE)
        self.write("mods/many/init.lua", "")
        for link, target in [("out", "../far.txt"), ("key", "key.pem"), ("many/up", "../near.txt")]:
            (self.home / f"mods/{link}.txt").symlink_to(target)
        names = ["../far.txt", f"{self.home}/far.txt", "~/far.txt", ".hidden.txt", "sub/deep.txt"]
        tries = [("mods/m.lua", name) for name in [*names, "out.txt", "key.txt"]]
        for path, name in tries + [("mods/many/init.lua", n) for n in ("../near.txt", "up.txt")]:
            self.write(path, MOD % name)
            self.assertIn("out of reach", self.play("--mod", path, status=2).stderr, name)
        self.write("mods/m.lua", MOD % "key.pem")
        self.assertIn("can't be read from key.pem", self.play("--mod=m", status=2).stderr)
        self.write("mods/m.lua", MOD % 'far" .. ".txt')  # which the player has named
        error = self.play("--mod=m", "names=@far.txt", status=2).stderr
        self.assertIn("has not been read", error)

    def test_a_file_that_will_not_do_says_why(self):
        (self.home / "folder.txt").mkdir()
        for name, why in (
            ("none.txt", "No such file"),
            ("folder.txt", "not a plain file"),
            (self.write("old.csv", b"1,2\n2,Caf\xe9"), "not UTF-8 text, at line 2"),
            (self.write("big.csv", "1,2\n" * 70000), "limit of 256 KiB"),
            ("map.xlsx", "It takes a drawing in .txt"),
        ):
            self.assertIn(why, self.play(f"map=@{name}", status=2).stderr)

    def test_a_string_that_starts_with_an_at_sign_stays_one(self):
        words = "map={{2},{1}}", "pits=0", "bats=0", "start=1"
        self.assertIn("in @home", self.typein("wumpus", *words, "names=@home,Work").stdout)

    def test_in_a_save_of_format_1_no_string_is_a_file(self):
        game = (
            'return { settings = { to = { type = { "string", "table" } } }, play = function(game)'
        )
        self.write("g.lua", game + ' game:say(game.settings.to) game:ask { kind = "text" } end }')
        self.typein("g.lua", "to=@ab.cvs", "--save=s")
        lines = [line[7:] for line in (self.home / "s").read_text().splitlines()[1:]]
        for version, status, shown in ((1, 0, "@ab.csv"), (2, 1, "")):
            text, chain = f"typein-save {version}\n", 0xCBF29CE484222325
            for line in (line.replace(".cvs", ".csv") + "\n" for line in lines):
                for byte in line.encode():
                    chain = (chain ^ byte) * 0x100000001B3 % 2**64
                text += f"{(chain ^ chain >> 24 ^ chain >> 48) & 0xFFFFFF:06x} {line}"
            self.assertIn(shown, self.typein("resume", self.write("s", text), status=status).stdout)


class Caves(Case):
    def test_a_drawing_is_the_picture_with_the_usual_marks(self):
        scene = "start=6", "wumpus_at=10", "pits_at=5", "bats=0", "--pictures=always"
        shown = self.typein("wumpus", "--mod=old-mine", *scene, input="m 9\nshoot 10").stdout
        self.assertIn("  5 ----(6)d    7      :", shown)
        self.assertIn("  8     [9]s-- 10 --- 12", shown)
        self.assertIn("  8     [9]••• 10 W-- 12", shown)

    def test_a_tight_drawing_is_widened_and_loses_no_tunnel(self):
        self.write("c.txt", "1-2>3\n|   |\n4---5")
        scene = "start=2", "wumpus_at=1", "pits=0", "bats=0"
        shown = self.typein("wumpus", "map=@c.txt", *scene, input="/look").stdout
        self.assertRegex(shown, r" 1 -\[2\]s> 3 .*\n \|        \| .*\n 4 ------ 5 ")

    def test_without_a_chart_the_drawing_is_not_shown(self):
        scene = "start=1", "wumpus_at=18", "pits=0", "bats=0", "chart=false"
        self.assertNotIn(
            "17", self.typein("wumpus", "--mod=old-mine", *scene, input="/look").stdout
        )

    def test_a_cave_goes_by_its_own_number_or_name(self):
        self.write("c.txt", "0 - 1 - 30 - 7 - [Bat Roost] - 2")
        scene = "start=30", "wumpus_at=2", "pits_at=Bat Roost", "bats=0"
        typed = "move 1\nmove 0\n1\ngo to 30\n7\n"
        shown = self.typein("wumpus", "map=@c.txt", *scene, input=typed).stdout
        route = [line.split()[3] for line in shown.splitlines() if line.startswith("You are in")]
        self.assertEqual(route, ["30,", "1,", "0,", "1,", "30,", "7,"])
        self.assertIn("draft", shown)

    def test_a_table_that_is_not_the_map_that_was_meant(self):
        for value, cure in (
            ('{Hall={"Crypt"}}', "list a two-way tunnel at both its ends"),
            ("{{1,2},{0,2},{0,1}}", "count from 1"),
            ("{{1,2},{2,3}}", "looks like a list of tunnels"),
        ):
            error = self.typein("wumpus", f"map={value}", "pits=0", "bats=0", status=2).stderr
            self.assertIn(cure, error)
        for value, warnings in (
            ("{{1,2},{2,3},{3,1}}", {"map_pairs"}),
            ("{{2,3},{1,3},{1,2},{5},{4}}", {"map_split"}),
            ("{{2,3},{1,3},{1,2}}", set()),
        ):
            told = said(self.events("wumpus", f"map={value}", "pits=0", "bats=0"))
            self.assertEqual({name for name in told if name.startswith("map_")}, warnings)
