-- Leduc poker. The deck has two each of J, Q and K. Each player pays 1 and gets a card. Two rounds of
-- betting follow, with a public card between them. A pair wins, and otherwise the higher card.
local suits = option("suits", false) -- Whether players can tell the two copies of a rank apart.

-- In a state, each card is one letter: the first player's, the second's, and then the public one.
local deck, copies = suits and { "j", "J", "q", "Q", "k", "K" } or { "J", "Q", "K" }, suits and 1 or 2
local names = suits and { j = "Js", J = "Jh", q = "Qs", Q = "Qh", k = "Ks", K = "Kh" } or { J = "J", Q = "Q", K = "K" }
local rank = { j = 1, J = 1, q = 2, Q = 2, k = 3, K = 3 }

-- The points of a round, named by the bets so far. Tables that never change are quick to return.
local wait, open, facing, capped = { "wait" }, { "call", "raise" }, { "fold", "call", "raise" }, { "fold", "call" }
local points = {
  deal = { mover = 0 },
  start = { mover = 1, actions = open, call = "c", raise = "r" },
  c = { mover = 2, actions = open, raise = "cr" },
  r = { mover = 2, actions = facing, owes = true, raise = "rr" },
  cr = { mover = 1, actions = facing, owes = true, raise = "crr" },
  rr = { mover = 1, actions = capped, owes = true },
  crr = { mover = 2, actions = capped, owes = true },
}

local function draw(cards, count, chance, stake, outcomes)
  if count == 0 then
    outcomes[#outcomes + 1] = { chance = chance, state = { cards = cards, stake = stake, bets = "start" } }
    return outcomes
  end
  for _, card in ipairs(deck) do
    local left = copies - (cards:sub(1, 1) == card and 1 or 0) - (cards:sub(2, 2) == card and 1 or 0)
    if left > 0 then draw(cards .. card, count - 1, chance * left / (6 - #cards), stake, outcomes) end
  end
  return outcomes
end

local function showdown(cards, stake)
  local first, second, public = rank[cards:sub(1, 1)], rank[cards:sub(2, 2)], rank[cards:sub(3, 3)]
  if first == second then return 0 end
  return (first == public or second ~= public and first > second) and stake or -stake
end

return {
  title = "Leduc poker",
  start = { cards = "", stake = 1, bets = "deal" }, -- The stake is what both have paid.

  actions = function(state, player)
    local point = points[state.bets]
    return player == point.mover and point.actions or wait
  end,

  step = function(state, first, second)
    local point = points[state.bets]
    if point.mover == 0 then return draw("", 2, 1, 1, {}) end
    local action = point.mover == 1 and first or second
    if action == "fold" then return { reward = point.mover == 1 and -state.stake or state.stake } end
    if point.owes then state.stake = state.stake + (#state.cards == 2 and 2 or 4) end
    state.bets = point[action]
    if state.bets then return { state = state } end
    if #state.cards == 2 then return draw(state.cards, 1, 1, state.stake, {}) end
    return { reward = showdown(state.cards, state.stake) }
  end,

  -- A new card shows that the last round ended in a call, so that needs no word of its own.
  observe = function(state, player, theirs)
    if state.bets ~= "start" then return theirs ~= "wait" and theirs or nil end
    local place = #state.cards == 3 and 3 or player
    return names[state.cards:sub(place, place)]
  end,
}
