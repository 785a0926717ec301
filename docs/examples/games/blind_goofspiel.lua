-- Goofspiel with sealed bids. The prizes come from N down to 1, and each player spends one of the cards
-- 1 to N on each. A player learns only whether it won, lost or tied. The greater total wins the game.
local cards = option("cards", 5)

-- A hand is an integer with one bit for each card.
local function held(hand)
  local list = {}
  for card = 1, cards do
    if hand & 1 << card ~= 0 then list[#list + 1] = card end
  end
  return list
end

local function sign(number) return number > 0 and 1 or number < 0 and -1 or 0 end

return {
  title = "Blind Goofspiel, " .. cards .. " cards",
  start = { prize = cards, first = (2 << cards) - 2, second = (2 << cards) - 2, lead = 0 },

  actions = function(state, player)
    return held(player == 1 and state.first or state.second)
  end,

  step = function(state, first, second)
    state.lead = state.lead + sign(first - second) * state.prize
    state.first, state.second = state.first ~ 1 << first, state.second ~ 1 << second
    state.prize = state.prize - 1
    if state.prize > 1 then return { state = state } end
    -- The last cards leave no choice. The higher card has the higher bit.
    return { reward = sign(state.lead + sign(state.first - state.second) * state.prize) }
  end,

  observe = function(state, player, theirs, mine)
    if mine then return mine > theirs and "won" or mine < theirs and "lost" or "tied" end
  end,
}
