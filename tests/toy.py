"""A small game for the tests of the host, so that they don't depend on a shipped game's rules."""

import harness

GAME = """\
return {
  name = "toy",
  summary = "A toy",
  settings = {
    size = { type = "integer", default = 3, min = 1, max = 9, help = "How big" },
    odds = { type = "number", default = 0.5, min = 0, max = 1, help = "How likely" },
    loud = { type = "boolean", default = true, help = "Whether it shouts" },
    mood = { type = "string", default = "calm", choices = { "calm", "wild" }, help = "Its mood" },
    motto = { type = "string", help = "Its motto" },
    spots = { type = "integers", default = { 1, 2, 3 }, min = 1, max = 5000, help = "Where" },
    tree = { type = "table", default = { a = { b = 1, c = 2 }, d = { 1, 2 } }, help = "Anything" },
    furs = {
      type = "table",
      help = "Furs",
      default = { mink = { price = 5 } },
      entries = {
        price = { type = "integer", min = 1, required = true, help = "Its price" },
        soft = { type = "boolean", default = true, help = "Whether it is soft" },
      },
    },
  },
  text = { hello = "Hello, {who}.", bye = "Bye." },
  returns = { name = "string" },
  rules = {
    -- Returns who is greeted.
    name = function(game)
      return "toy"
    end,
    score = function(game, n)
      return n * game.settings.size
    end,
  },
  instructions = function(game)
    return "Pick a number."
  end,
  view = function(game)
    return { size = game.settings.size }
  end,
  draw = function(view, width)
    return { "size " .. view.size }
  end,
  play = function(game)
    game:tell("hello", { who = game.rules.name(game) })
    local n = game:ask { id = "pick", prompt = "Which?", min = 1, max = 9 }
    local score = game.rules.score(game, n) + 0
    game:tell("bye")
    return { outcome = "win", score = score }
  end,
}
"""

# What every script that `Case.lua` runs can call.
PRELUDE = """\
local cave, list = require("typein.cave"), require("typein.list")
local function show(value)
  if type(value) ~= "table" then return tostring(value) end
  local parts = {}
  for i, item in ipairs(value) do parts[i] = show(item) end
  return "{" .. table.concat(parts, ",") .. "}"
end
"""


class Case(harness.Case):
    def setUp(self):
        super().setUp()
        self.write("mods/toy.lua", GAME)

    def mod(self, name, fields):
        """Writes a mod of the toy, whose fields start on line 2, and returns the words for it."""
        self.write(f"mods/{name}.lua", f'return {{ game = "toy",\n{fields}\n}}\n')
        return "--mod", name

    def game(self, body, fields=""):
        """Writes a game whose `play` is `body`, which starts on line 2."""
        head = " ".join(f"{PRELUDE} return {{ {fields} play = function(game)".split("\n"))
        return self.write("g.lua", f'{head}\n{body}\nreturn {{ outcome = "win" }} end }}\n')

    def lines(self, *words, **options):
        """What the game says."""
        return [say["text"] for say in harness.of_type(self.events(*words, **options), "say")]

    def error(self, *words, status=1, **options):
        return self.typein(*words, status=status, **options).stderr

    def lua(self, cases, seed=1, before=""):
        """Checks that each Lua expression gives its text, or an error that has the text after !."""
        body = "".join(
            f"do local ok, value = pcall(function() return {expression} end) "
            'game:say(ok and show(value) or "!" .. tostring(value)) end\n'
            for expression in cases
        )
        results = self.lines(self.game(f"{before}\n{body}"), "--seed", seed)
        for (expression, expected), result in zip(cases.items(), results, strict=True):
            with self.subTest(expression):
                if expected.startswith("!"):
                    self.assertIn(expected[1:], result)
                    self.assertEqual(result[0], "!")
                else:
                    self.assertEqual(result, expected)
