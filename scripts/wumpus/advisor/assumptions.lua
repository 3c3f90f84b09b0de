-- What the advisor takes the game to be, from the settings that the instructions make public.
local Hunter = require("advisor.hunter")
local naming = require("naming")

local assumptions = {}

-- The rules that the advice takes as written.
local RULES = "aim carry commands describe enter finish fly hazards hits land move setup shoot "
  .. "startle struck targets turn warnings"

---What is different under a mod, for the advisor to know.
---@class wumpus.Facts
---@field deadly table<string, number> by a hazard's name, the chance that entering its cave kills
---@field stir number? the chance that a startled wumpus takes a tunnel
---@field warns_of_each boolean? two pits make two drafts
---@field drops_anywhere boolean? a bat drops the player in any cave, and goes home
---@field hits_last boolean? an arrow hits only in the cave where it stops
---@field own_arrow boolean? an arrow can kill the player
---@field reach number[]? the chance that an arrow gets as far as each cave of its path

-- What the rule `assume` may return.
local FACTS = {
  deadly = "table",
  stir = "number",
  warns_of_each = "boolean",
  drops_anywhere = "boolean",
  hits_last = "boolean",
  own_arrow = "boolean",
  reach = "table",
}

---@class wumpus.Assumptions
---@field lurkers wumpus.Kind[]
---@field smell string? the wumpus's warning
---@field scent integer and its range
---@field apart boolean whether hazards start in different caves
---@field degree integer the usual number of tunnels from a cave
---@field drop_chance number
---@field deadly table<string, number> this and the next three are as in wumpus.Facts
---@field stir number?
---@field warns_of_each boolean?
---@field drops_anywhere boolean?
---@field bow wumpus.Bow
---@field fair { kinds: wumpus.Kind[], reach: integer }? for a hunter, if the layout needs no guess

---@class wumpus.Bow
---@field range integer
---@field own_arrow boolean this and the next two are as in wumpus.Facts
---@field hits_last boolean
---@field reach number[]

---@param value any
---@return boolean
local function is_chance(value)
  return type(value) == "number" and value >= 0 and value <= 1
end

---@param facts any what a mod's `assume` has returned
---@return wumpus.Facts?
---@return string? trouble
function assumptions.vet(facts)
  if type(facts) ~= "table" then
    return nil, "must return a table. Did you forget `return`?"
  end
  for name, value in pairs(facts) do
    if not FACTS[name] then
      local known = {}
      for each in pairs(FACTS) do
        known[#known + 1] = each
      end
      return nil, ("has no field `%s`, only: %s."):format(name, table.concat(known, ", "))
    elseif type(value) ~= FACTS[name] then
      return nil, ("needs a %s for `%s`."):format(FACTS[name], name)
    end
    for _, chance in pairs(type(value) == "table" and value or { tonumber(value) }) do
      if not is_chance(chance) then
        return nil, ("needs a chance from 0 to 1 in `%s`, not %s."):format(name, chance)
      end
    end
  end
  return facts
end

---The last mod to wrap `assume` is taken to have said there what it changes.
---@param game typein.Game
---@param rules string their names
---@return string? # a mod that has changed one of them, and not said how
local function stranger_in(game, rules)
  for rule in rules:gmatch("%a+") do
    if game.modded[rule] and game.modded[rule] ~= game.modded.assume then
      return game.modded[rule]
    end
  end
end

---Of a fixed set-up this uses how many caves are named, and never which. Where a mod has not said
---what it changes, this assumes the worst.
---@param game typein.Game
---@return wumpus.Assumptions
function assumptions.new(game)
  local settings, facts = game.settings, game.rules.assume(game)
  local fixed = { pits = naming.fixed(game, "pits_at"), bats = naming.fixed(game, "bats_at") }
  local may_share = fixed.pits and fixed.bats or settings.wumpus_at and (fixed.pits or fixed.bats)
  local assumed = {
    lurkers = {},
    scent = settings.scent,
    apart = not (may_share or stranger_in(game, "setup")),
    degree = settings.map == "random" and settings.tunnels or 3,
    drop_chance = settings.drop_chance,
    deadly = facts.deadly or {},
    stir = facts.stir,
    warns_of_each = facts.warns_of_each and not stranger_in(game, "warnings"),
    drops_anywhere = facts.drops_anywhere or stranger_in(game, "carry") ~= nil,
    bow = {
      range = settings.range,
      own_arrow = facts.own_arrow or stranger_in(game, "shoot fly aim targets hits land") ~= nil,
      hits_last = facts.hits_last or stranger_in(game, "hits") ~= nil,
      reach = facts.reach or {},
    },
  }
  local listed, hazards = pcall(game.rules.hazards, game) -- a mod's may need a game under way
  hazards = listed and hazards or require("rules").hazards(game)
  local feared = {}
  for _, hazard in ipairs(hazards) do
    local kind = {
      name = hazard.name,
      warning = hazard.warning,
      range = hazard.range or 1,
      count = fixed[hazard.name] and #fixed[hazard.name] or hazard.count or 1,
    }
    if hazard.name == "wumpus" then
      assumed.smell, assumed.scent = kind.warning, kind.range
    else
      table.insert(assumed.lurkers, kind)
    end
    feared[#feared + 1] = Hunter.fears(hazard) and kind or nil
  end
  assumed.fair = settings.fair and { kinds = feared, reach = Hunter.reach_in(game, hazards) } or nil
  return assumed
end

---@param game typein.Game
---@return string[] mods those that have changed what the advice assumes, and not said how
---@return string[] rules
function assumptions.strangers(game)
  local rules, mods, named = {}, {}, {}
  for rule in RULES:gmatch("%a+") do
    local mod = stranger_in(game, rule)
    if mod then
      rules[#rules + 1], mods[#mods + 1] = rule, not named[mod] and mod or nil
      named[mod] = true
    end
  end
  return mods, rules
end

---@param game typein.Game
---@return string # what to add to each reason
function assumptions.caveat(game)
  local mods, rules = assumptions.strangers(game)
  return rules[1] and " " .. game:format("hint_modded", { mods = mods, rules = rules }) or ""
end

return assumptions
