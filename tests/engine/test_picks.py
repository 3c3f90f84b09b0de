"""style.pick, everywhere but on the page: it must be as if the text stood alone."""

from harness import Case

GAME = """local style = require("typein.style")
local pick = %s
local door = pick(style.good("door"), "ouvre la porte é")
return {
  name = "tiny",
  view = function() return { door = door } end,
  draw = function()
    return { style.pad(door, -8) .. "|" .. style.width(door), pick("two\\n" .. door, 2) }
  end,
  play = function(game)
    game:say(("a " .. door .. "  "):rep(30), door:upper(), door:find("porte") or "hidden")
    game:show()
    game:ask { prompt = door .. "?", kind = "text" }
    return { outcome = "win", reason = style.plain(door) }
  end,
}"""
FILTER = (
    """return { game = "tiny", filter = function(line) return (line:gsub("a door", "it")) end }"""
)


class Picks(Case):
    def test_a_pick_leaves_only_its_text(self):
        self.write("mods/terse.lua", FILTER)
        for words, tty in [([], False), ([], True), (["--json"], False), (["--mod=terse"], False)]:
            shown = []
            for pick in ["style.pick", "function(text) return text end"]:
                self.write("mods/tiny.lua", GAME % pick)
                run = self.typein("tiny", "--seed=1", *words, input="/look\nx\n", tty=tty)
                shown.append(run.stdout)
            with self.subTest(words=words, tty=tty):
                self.assertIn("|4", shown[0])
                self.assertIn("hidden", shown[0])
                self.assertEqual(*shown)

    def test_a_pick_needs_one_line(self):
        for line in ["nil", "{}", '"a\\nb"']:
            self.write(
                "mods/tiny.lua", GAME % f"function(text) return (style.pick(text, {line})) end"
            )
            refusal = self.typein("tiny", status=None).stderr
            self.assertRegex(refusal, r"tiny.lua:2: style.pick needs one line")
