-- Adds a hazard, gas, and a command, `canary`, to deal with it.

---@param game typein.Game
local function breathe_gas(game)
  game:tell("gassed")
  game.rules.finish(game, "loss", "gas")
end

---@param game typein.Game
---@return string?
local function refuse_canary(game)
  return not game.state.canary and game.text.no_canary or nil
end

---@param game typein.Game
local function send_canary(game)
  local state = game.state
  local exits = state.map:exits(state.cave)
  local cave = game:ask {
    id = "canary",
    prompt = game.text.ask_canary,
    choices = exits,
    labels = game.labels.cave,
  }
  state.turns = state.turns + 1
  state.canary = not (state.gas[cave] or state.bats[cave] or state.wumpus == cave)
  game:tell(state.canary and "canary_back" or "canary_gone", { cave = cave })
end

---@type typein.Mod
return {
  api = 3,
  game = "wumpus",
  summary = "A new hazard and a new command: pockets of gas, and a canary to send ahead",

  declare = {
    settings = {
      gas = { type = "integer", default = 2, min = 0, max = 100000, help = "Pockets of gas" },
    },
    text = {
      hiss = "You hear a faint hiss.",
      gassed = "The air is sweet here. You lie down for a moment, and for good.",
      ask_canary = "Send it into which cave?",
      canary_back = "The canary comes back from cave {cave}, singing.",
      canary_gone = "You wait, but the canary does not come back from cave {cave}.",
      no_canary = "The cage is empty, and you feel bad enough already.",
      canary_rules = "A hiss means that deadly gas is one tunnel away. The caves have {gas} "
        .. "{gas|pocket|pockets} of it. Your one canary will try a cave for you (canary 5). It "
        .. "never comes back from gas, a bat or the wumpus, and it flies over pits.",
    },
  },

  rules = {
    setup = function(base, game)
      base(game)
      game.state.canary = true
    end,

    -- The game places the gas, warns of it, and keeps its caves in game.state.gas.
    hazards = function(base, game)
      local hazards = base(game)
      table.insert(hazards, {
        name = "gas",
        warning = "hiss",
        count = game.settings.gas,
        enter = breathe_gas,
        help = game:format("canary_rules", { gas = game.settings.gas }),
      })
      return hazards
    end,

    commands = function(base, game)
      local commands = base(game)
      table.insert(commands, {
        name = "canary",
        run = send_canary,
        refusal = refuse_canary,
        tunnels = true,
        asks = 1,
      })
      return commands
    end,
  },

  view = function(base, game)
    local view = base(game)
    view.canary = game.state.canary
    return view
  end,

  tests = {
    {
      name = "the canary is lost to the wumpus, and then refused",
      settings = { start = 1, wumpus_at = 2 },
      answers = { "canary 2", "canary" },
      expect = function(game, text)
        assert(not game.state.canary and text:find("The cage is empty"))
      end,
    },
  },
}
