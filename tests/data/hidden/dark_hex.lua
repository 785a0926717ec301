-- Abrupt dark hex. A player tries a cell, and loses the turn if the rival holds it. Only that player
-- learns the result. The first player joins top and bottom, and the second left and right.
local rows, columns = option("rows", 2), option("columns", 2)
local neighbours = { { 0, 1 }, { 0, -1 }, { 1, 0 }, { -1, 0 }, { -1, 1 }, { 1, -1 } }

local function bit(row, column) return 1 << (row - 1) * columns + column end

local function has_won(stones, player)
  local function walk(row, column)
    if row < 1 or row > rows or column < 1 or column > columns or stones & bit(row, column) == 0 then return false end
    if player == 1 and row == rows or player == 2 and column == columns then return true end
    stones = stones ~ bit(row, column)
    for _, step in ipairs(neighbours) do
      if walk(row + step[1], column + step[2]) then return true end
    end
    return false
  end
  for start = 1, player == 1 and columns or rows do
    if walk(player == 1 and 1 or start, player == 1 and start or 1) then return true end
  end
  return false
end

return {
  start = { stones1 = 0, stones2 = 0, tried1 = 0, tried2 = 0, mover = 1 },
  actions = function(state, player)
    if player ~= state.mover then return { "wait" } end
    local open = {}
    for cell = 1, rows * columns do
      if state["tried" .. player] & 1 << cell == 0 then open[#open + 1] = cell end
    end
    return open
  end,
  step = function(state, first, second)
    local mover = state.mover
    local cell = 1 << (mover == 1 and first or second)
    state["tried" .. mover] = state["tried" .. mover] | cell
    state["stones" .. mover] = state["stones" .. mover] | cell & ~state["stones" .. 3 - mover]
    if has_won(state["stones" .. mover], mover) then return { reward = mover == 1 and 1 or -1 } end
    state.mover = 3 - mover
    return { state = state }
  end,
  observe = function(state, player, theirs, mine)
    if mine and mine ~= "wait" then return state["stones" .. player] & 1 << mine ~= 0 and "mine" or "taken" end
  end,
}
