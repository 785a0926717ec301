-- Goofspiel. Prizes 1 to N turn up in random order, and each player bids one of cards 1 to N for
-- each. The higher bid takes the prize, and a tie scores nothing. The payoff is the point difference.
local cards = option("cards", 5)

-- A set of cards is a string with a letter for each card held, and a dot for each one gone.
local all = ("abcdefghijklm"):sub(1, cards)

local function held(set)
  local list = {}
  for card = 1, cards do
    if set:sub(card, card) ~= "." then list[#list + 1] = card end
  end
  return list
end

local function without(set, card)
  return set:sub(1, card - 1) .. "." .. set:sub(card + 1)
end

local function turn_up(deck, first, second, reward)
  local prizes, outcomes = held(deck), {}
  if #prizes == 0 then return { reward = reward } end
  for index, prize in ipairs(prizes) do
    local state = { prize = prize, deck = without(deck, prize), first = first, second = second }
    outcomes[index] = { chance = 1 / #prizes, reward = reward, state = state }
  end
  return outcomes
end

return {
  title = "Goofspiel, " .. cards .. " cards",
  start = { prize = 0, deck = all, first = all, second = all }, -- no prize is up yet

  actions = function(state, player)
    if state.prize == 0 then return { "wait" } end
    return held(player == 1 and state.first or state.second)
  end,

  step = function(state, first, second)
    if state.prize == 0 then return turn_up(all, all, all, 0) end
    local reward = first > second and state.prize or first < second and -state.prize or 0
    return turn_up(state.deck, without(state.first, first), without(state.second, second), reward)
  end,
}
