"""A mod on its way to somebody else: its files, its needs and its translation."""

from harness import Case

CAVE = "1 --- 2 --- 3"
MOD = 'return { game = "wumpus", settings = { map = "@%s" } }'


class HandingOver(Case):
    def test_check_lists_what_a_friend_needs(self):
        self.write("mods/a.txt", CAVE)
        self.write("mods/lib/dice.lua", "return {}")
        self.write("mods/b.lua", 'return { game = "wumpus", settings = { pits = 0, bats = 0 } }')
        self.write(
            "mods/a.lua", 'require("dice")\n' + MOD.replace("{ g", '{ needs = {"b"}, g') % "a.txt"
        )
        listed = self.typein("check", "a", "--games=1").stdout.partition("will need:")[2].split()
        wanted = ["mods/a.lua", "mods/lib/dice.lua", "mods/a.txt", "mods/b.lua"]
        self.assertEqual([path.removeprefix("./") for path in listed], wanted)

    def test_all_that_is_missing_is_named_at_once(self):
        self.write("a.lua", 'return { game = "wumpus", needs = { "x", "yob", "y" } }')
        error = self.typein("wumpus", "--mod=a.lua", status=2).stderr
        self.assertRegex(error, r'(?s)needs the mod "x", which.*needs the mod "y", which')
        self.write("b.lua", 'require("p")\nrequire("grid")\nrequire "q"\nrequire("typein.cave")')
        error = self.typein("wumpus", "--mod=b.lua", status=1).stderr
        self.assertRegex(error, r'no module "p".* missing too: "q"\.')

    def test_a_translation_starts_with_every_original(self):
        self.typein("new", "taxman", "de", "--translate")
        draft = (self.home / "mods/de.lua").read_text()
        texts = self.events("help", "taxman")[0]["text"]
        self.assertGreater(draft.count("\n    --: "), len(texts) + 50)
        self.write("mods/all.lua", draft.replace("\n    -- ", "\n    "))
        lacking = self.typein("check", "all", "--games=1").stderr
        self.assertIn("words:", lacking)
        self.assertNotIn("text:", lacking)

    def test_the_menu_keeps_a_file_with_the_mod(self):
        self.write("p.csv", "name,low,high\nmink,1,2")
        for name, more in (("plain", ""), ("changed", "furs.mink.high=5")):
            self.typein(input=f"furtrader ?\nfurs=@p.csv {more}\nkeep {name}\n", tty=True)
        (self.home / "p.csv").unlink()
        for name, high in (("plain", 2), ("changed", 5)):
            furs = self.events("furtrader", "--mod", name)[0]["settings"]["furs"]
            self.assertEqual({fur: furs[fur]["high"] for fur in furs}, {"mink": high})
