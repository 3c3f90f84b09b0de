-- A map drawn by hand. Every tunnel leads both ways, but for the chute from 4 down to 12.
--
--     1 ---- 2 ---- 3 ---- 4
--     |      |      |      :
--     5 ---- 6      7      :
--     |      |      |      v
--     8      9 --- 10 --- 12
--     |      |      |      |
--    13 --- 14     11 --- 15
--     |             |
--    16 ---------- 17 --- 18

---@type typein.Mod
return {
  game = "wumpus",
  summary = "A hand-drawn map: a worked-out mine with a one-way chute and a blind alley",
  settings = {
    -- For each cave in turn, where its tunnels lead.
    map = {
      { 2, 5 }, -- 1
      { 1, 3, 6 }, -- 2
      { 2, 4, 7 }, -- 3
      { 3, 12 }, -- 4
      { 1, 6, 8 }, -- 5
      { 2, 5, 9 }, -- 6
      { 3, 10 }, -- 7
      { 5, 13 }, -- 8
      { 6, 10, 14 }, -- 9
      { 7, 9, 11, 12 }, -- 10
      { 10, 15, 17 }, -- 11
      { 10, 15 }, -- 12
      { 8, 14, 16 }, -- 13
      { 9, 13 }, -- 14
      { 11, 12 }, -- 15
      { 13, 17 }, -- 16
      { 11, 16, 18 }, -- 17
      { 17 }, -- 18
    },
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
