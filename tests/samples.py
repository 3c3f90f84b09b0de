"""Small games for testing the host, which change with no shipped one."""

GUESS = """return {
  api = 1,
  name = "guess",
  settings = { top = { type = "integer", default = 100, min = 2, help = "The largest number" } },
  play = function(game)
    local secret = game.rng:int(1, game.settings.top)
    for tries = 1, 7 do
      local n = game:ask { id = "guess", prompt = "Your guess?", min = 1, max = game.settings.top }
      if n == secret then
        return { outcome = "win", score = 8 - tries }
      end
      game:say(n < secret and "Higher." or "Lower.")
    end
    return { outcome = "loss", reason = "tries", score = 0 }
  end,
}
"""

# Adds up what it is told until 0, and shows a die at each turn. 13 loses.
ADDER = """return {
  name = "adder",
  settings = { bonus = { type = "integer", default = 0, help = "Added to each number" } },
  text = { total = "Total {total}, die {die}." },
  rules = { add = function(game, n) return n + game.settings.bonus end },
  view = function(game) return { total = game.state.total } end,
  draw = function(view) return { "[" .. view.total .. "]" } end,
  bots = { best = function(_, view) return view.total < 20 and 9 or 0, "Nine is nice." end },
  play = function(game)
    local state = game.state
    state.total = 0
    while true do
      game:tell("total", { total = state.total, die = game.rng:int(1, 1000000) })
      local n = game:ask { id = "add", prompt = "Add?", min = 0, max = 20 }
      if n == 0 or n == 13 then
        return { outcome = n == 0 and "win" or "loss", reason = "stopped", score = state.total }
      end
      state.total = state.total + game.rules.add(game, n)
    end
  end,
}
"""


def asker(*questions):
    """A game that asks these in a ring, and says each answer in brackets."""
    asks = "\n".join(f"show(game:ask {{ {question} }})" for question in questions)
    return f"""return {{ name = "asker", play = function(game)
      local function show(a)
        game:say("[" .. (type(a) == "table" and table.concat(a, "+") or tostring(a)) .. "]")
      end
      while true do {asks} end
    end }}"""


def game(body, more=""):
    return f'return {{ name = "tiny", {more}\nplay = function(game)\n{body}\nend }}'


def adder_mod(rule):
    return f'return {{ game = "adder", rules = {{ add = function(base, game, n)\n{rule}\nend }} }}'
