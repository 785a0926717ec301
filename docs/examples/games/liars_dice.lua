-- Liar's dice, with one secret die each. The bid 2x3 claims that at least two dice show a 3, and the
-- highest face counts as any other. Each player bids higher or says "liar", which settles the game.
local faces = option("faces", 6)

local bids, numbers = {}, {}
for count = 1, 2 do
  for face = 1, faces do
    bids[#bids + 1] = count .. "x" .. face
    numbers[bids[#bids]] = #bids
  end
end

local function roll()
  local outcomes = {}
  for first = 1, faces do
    for second = 1, faces do
      local state = { first = first, second = second, bid = 0, mover = 1 }
      outcomes[#outcomes + 1] = { chance = 1 / faces ^ 2, state = state }
    end
  end
  return outcomes
end

local function is_true(state)
  local count, face = (state.bid - 1) // faces + 1, (state.bid - 1) % faces + 1
  local function matches(die) return (die == face or die == faces) and 1 or 0 end
  return matches(state.first) + matches(state.second) >= count
end

return {
  title = "Liar's dice",
  start = { first = 0, second = 0, bid = 0, mover = 0 },

  actions = function(state, player)
    if player ~= state.mover then return { "wait" } end
    local open = { table.unpack(bids, state.bid + 1) }
    if state.bid > 0 then open[#open + 1] = "liar" end
    return open
  end,

  step = function(state, first, second)
    if state.mover == 0 then return roll() end
    local action = state.mover == 1 and first or second
    if action == "liar" then return { reward = is_true(state) == (state.mover == 2) and 1 or -1 } end
    state.bid, state.mover = numbers[action], 3 - state.mover
    return { state = state }
  end,

  observe = function(state, player, theirs)
    if state.bid > 0 then return theirs ~= "wait" and theirs or nil end
    if state.mover == 1 then return player == 1 and state.first or state.second end
  end,
}
