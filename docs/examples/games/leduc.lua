-- Leduc poker. The deck has two each of J, Q and K. Each player pays 1 and gets a card. Two rounds of
-- betting follow, with a public card between them. A pair wins, and otherwise the higher card.
local suits = option("suits", false) -- Whether players can tell the two copies of a rank apart.

local names = suits and { "Js", "Jh", "Qs", "Qh", "Ks", "Kh" } or { "J", "Q", "K" }
local copies = suits and 1 or 2

local function rank(card) return suits and (card + 1) // 2 or card end

local function copies_left(card, first, second)
  return copies - (card == first and 1 or 0) - (card == second and 1 or 0)
end

-- `stake` is what both have paid, and `last` is the move that the mover has just seen.
local function new_round(first, second, public, stake)
  return { first = first, second = second, public = public, stake = stake, mover = 1, raises = 0, last = "" }
end

local function deal()
  local outcomes = {}
  for first = 1, #names do
    for second = 1, #names do
      local chance = copies / 6 * copies_left(second, first) / 5
      if chance > 0 then outcomes[#outcomes + 1] = { chance = chance, state = new_round(first, second, 0, 1) } end
    end
  end
  return outcomes
end

local function end_round(state)
  local outcomes = {}
  if state.public == 0 then
    for card = 1, #names do
      local chance = copies_left(card, state.first, state.second) / 4
      local next_round = new_round(state.first, state.second, card, state.stake)
      if chance > 0 then outcomes[#outcomes + 1] = { chance = chance, state = next_round } end
    end
    return outcomes
  end
  local function strength(card) return rank(card) == rank(state.public) and 4 or rank(card) end
  local lead = strength(state.first) - strength(state.second)
  return { reward = lead > 0 and state.stake or lead < 0 and -state.stake or 0 }
end

return {
  title = "Leduc poker",
  start = { first = 0, second = 0, public = 0, stake = 1, mover = 0, raises = 0, last = "" },

  actions = function(state, player)
    if player ~= state.mover then return { "wait" } end
    if state.raises == 0 then return { "call", "raise" } end
    return state.raises == 1 and { "fold", "call", "raise" } or { "fold", "call" }
  end,

  step = function(state, first, second)
    if state.mover == 0 then return deal() end
    local action = state.mover == 1 and first or second
    if action == "fold" then return { reward = state.mover == 1 and -state.stake or state.stake } end
    if state.raises > 0 then state.stake = state.stake + (state.public == 0 and 2 or 4) end
    if action == "call" and state.last ~= "" then return end_round(state) end
    state.raises = state.raises + (action == "raise" and 1 or 0)
    state.mover, state.last = 3 - state.mover, action
    return { state = state }
  end,

  -- A new card shows that the last round ended in a call, so that needs no word of its own.
  observe = function(state, player, theirs)
    if state.last ~= "" then return theirs ~= "wait" and theirs or nil end
    if state.public > 0 then return names[state.public] end
    return names[player == 1 and state.first or state.second]
  end,
}
