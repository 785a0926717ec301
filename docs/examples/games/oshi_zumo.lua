-- Oshi-Zumo. Both players pay a bid, and the higher one pushes a token one step. Pushing it off the
-- board wins; when both are out of coins, the player who has pushed it past the middle wins.
local coins = option("coins", 10)
local size = option("size", 3) -- steps from the middle to each edge

local function sign(number)
  return number > 0 and 1 or number < 0 and -1 or 0
end

return {
  title = "Oshi-Zumo, " .. coins .. " coins",
  start = { first = coins, second = coins, position = 0 },

  actions = function(state, player)
    local bids = { 0 } -- only when broke
    for bid = 1, player == 1 and state.first or state.second do bids[bid] = bid end
    return bids
  end,

  step = function(state, first, second)
    local position = state.position + sign(first - second)
    state.first, state.second, state.position = state.first - first, state.second - second, position
    if position > size or position < -size or state.first + state.second == 0 then
      return { reward = sign(position) }
    end
    return { state = state }
  end,
}
