-- Noughts and crosses, against an opponent who wins or blocks if he can, and else plays anywhere.
local LINES = { "123", "456", "789", "147", "258", "369", "159", "357" }

local function completes(board, square, mark)
  for _, line in ipairs(LINES) do
    local others, found = line:gsub(square, "")
    local first, second = tonumber(others:sub(1, 1)), tonumber(others:sub(2, 2))
    if found == 1 and board[first] == mark and board[second] == mark then
      return true
    end
  end
  return false
end

local function free_squares(board)
  local free = {}
  for square = 1, 9 do
    free[#free + 1] = not board[square] and square or nil
  end
  return free
end

local function reply(game, board)
  for _, mark in ipairs { "O", "X" } do
    for _, square in ipairs(free_squares(board)) do
      if completes(board, square, mark) then
        return square
      end
    end
  end
  return game.rng:pick(free_squares(board))
end

return {
  play = function(game)
    local board = {}
    for turn = 1, 5 do
      local mine = game:ask { prompt = "Which square?", choices = free_squares(board) }
      board[mine] = "X"
      if completes(board, mine, "X") then
        return { outcome = "win" }
      elseif turn == 5 then
        return { outcome = "draw" }
      end
      local his = reply(game, board)
      board[his] = "O"
      game:say("I take", his)
      if completes(board, his, "O") then
        return { outcome = "loss" }
      end
    end
  end,
}
