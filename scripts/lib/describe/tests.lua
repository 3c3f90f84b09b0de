-- The `tests` of the script that is being checked: the last mod, or else the game.
local host = require("lib.host")
local packages = require("lib.load.packages")
local style = require("lib.text.style")

local tests = {}

local FIELDS = {
  name = "string",
  seed = "number or string",
  settings = "table",
  answers = "table",
  expect = "function",
}

local FORM = '`tests` is an array, and each needs an `expect`: tests = { { name = "...", '
  .. "answers = { ... }, expect = function(game, text, result) ... end } }"

---@param definition lib.Definition
---@return lib.Mod|lib.Definition
local function subject(definition)
  return definition.mods[#definition.mods] or definition
end

---@param definition lib.Definition
---@return { name: string, seed: string, answers: string[] }[]
function tests.list(definition)
  local package, all = subject(definition).package, {}
  for position, test in pairs(subject(definition).script.tests) do
    if position ~= #all + 1 or type(test) ~= "table" then
      packages.fail(package, FORM, "tests")
    end
    packages.check_fields(package, test, FIELDS, "a test", "tests")
    if not test.expect then
      packages.fail(package, FORM, "tests")
    end
    local answers = {}
    for i, answer in ipairs(test.answers or {}) do
      answers[i] = type(answer) == "table" and table.concat(answer, " ") or tostring(answer)
    end
    all[position] = {
      name = test.name or ("number " .. position),
      seed = tostring(test.seed or 1),
      answers = answers,
    }
  end
  return all
end

---@param definition lib.Definition
---@return lib.Layer
function tests.settings(definition)
  local of = subject(definition)
  local values = of.script.tests[host.setup.test].settings or {}
  return { origin = "test", values = values, package = of.package, key = "tests" }
end

---@param definition lib.Definition
---@param game typein.Game
---@param said string
---@param result typein.Result?
function tests.expect(definition, game, said, result)
  local expect = subject(definition).script.tests[host.setup.test].expect
  local returned = table.pack(expect(game, style.plain(said), result --[[@as typein.Result]]))
  if returned.n > 0 and not returned[1] then -- a `find` that fails returns nil
    host.fail(("`expect` returned %s."):format(returned[1]), host.where(expect))
  end
end

return tests
