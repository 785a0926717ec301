-- Battleship. Each player hides one straight ship, and then they shoot in turn. The shooter learns hit
-- or miss, and the target learns the cell. The first to hit every cell of the ship wins.
local rows, columns = option("rows", 2), option("columns", 3)
local length, shots = option("length", 2), option("shots", 3)

-- Cells have names such as b1, and a set of cells is an integer with one bit for each.
local cells, places, mask = {}, {}, {}
local function name(row, column) return string.char(96 + column) .. row end
for row = 1, rows do
  for column = 1, columns do
    mask[name(row, column)] = 1 << #cells
    cells[#cells + 1] = name(row, column)
  end
end
for row = 1, rows do
  for column = 1, columns do
    for down = 0, length > 1 and 1 or 0 do
      local last_row, last_column = row + down * (length - 1), column + (1 - down) * (length - 1)
      if last_row <= rows and last_column <= columns then
        local place, covered = name(row, column) .. "-" .. name(last_row, last_column), 0
        for part = 0, length - 1 do covered = covered | mask[name(row + down * part, column + (1 - down) * part)] end
        places[#places + 1], mask[place] = place, covered
      end
    end
  end
end

return {
  title = "Battleship",
  start = { ship1 = 0, ship2 = 0, tried1 = 0, tried2 = 0, fired = 0 },

  actions = function(state, player)
    if state.ship1 == 0 then return places end
    if state.fired % 2 + 1 ~= player then return { "wait" } end
    local open = {}
    for _, cell in ipairs(cells) do
      if state["tried" .. player] & mask[cell] == 0 then open[#open + 1] = cell end
    end
    return open
  end,

  step = function(state, first, second)
    if state.ship1 == 0 then
      state.ship1, state.ship2 = mask[first], mask[second]
      return { state = state }
    end
    local shooter = state.fired % 2 + 1
    local tried = state["tried" .. shooter] | mask[shooter == 1 and first or second]
    if state["ship" .. 3 - shooter] & ~tried == 0 then return { reward = shooter == 1 and 1 or -1 } end
    state["tried" .. shooter], state.fired = tried, state.fired + 1
    return state.fired < 2 * shots and { state = state } or { reward = 0 }
  end,

  observe = function(state, player, theirs, mine)
    if state.fired == 0 then return nil end
    if mine == "wait" then return theirs end
    return state["ship" .. 3 - player] & mask[mine] ~= 0 and "hit" or "miss"
  end,
}
