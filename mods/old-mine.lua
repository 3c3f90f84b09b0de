-- A map drawn by hand. Every tunnel leads both ways, but for the chute from 4 down to 12.

---@type typein.Mod
return {
  game = "wumpus",
  summary = "A hand-drawn map: a worked-out mine with a one-way chute and a blind alley",
  settings = {
    map = [[
       1 ---- 2 ---- 3 ---- 4
       |      |      |      :
       5 ---- 6      7      :
       |      |      |      v
       8      9 --- 10 --- 12
       |      |      |      |
      13 --- 14     11 --- 15
       |             |
      16 ---------- 17 --- 18
    ]],
  },
  text = { map_drawn = "left by miners who went home in a hurry" },

  tests = {
    {
      name = "the chute leads only down",
      settings = { start = 4, wumpus_at = 1, pits = 0, bats = 0 },
      answers = { "move 12", "move 4" },
      expect = function(game, text)
        assert(game.state.cave == 12 and text:find("No tunnel leads"))
      end,
    },
  },
}
