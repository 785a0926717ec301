-- Kuhn poker. Each player pays 1 and gets one of J, Q and K. A player may pass or bet 1 more. To
-- pass after a bet is to fold, and to bet is to call.
local rank = { J = 1, Q = 2, K = 3 }
local folds = { ["bet pass"] = 1, ["pass bet pass"] = -1 }
local showdowns = { ["pass pass"] = 1, ["bet bet"] = 2, ["pass bet bet"] = 2 }

local function deal()
  local outcomes = {}
  for _, cards in ipairs { "JQ", "JK", "QJ", "QK", "KJ", "KQ" } do
    outcomes[#outcomes + 1] = { chance = 1 / 6, state = { cards = cards, mover = 1, bets = "" } }
  end
  return outcomes
end

return {
  title = "Kuhn poker",
  start = { cards = "", mover = 0, bets = "" }, -- Both wait for the deal.

  actions = function(state, player)
    return player == state.mover and { "pass", "bet" } or { "wait" }
  end,

  step = function(state, first, second)
    if state.mover == 0 then return deal() end
    local action = state.mover == 1 and first or second
    local bets = state.bets == "" and action or state.bets .. " " .. action
    if folds[bets] then return { reward = folds[bets] } end
    if showdowns[bets] then
      local first_wins = rank[state.cards:sub(1, 1)] > rank[state.cards:sub(2, 2)]
      return { reward = first_wins and showdowns[bets] or -showdowns[bets] }
    end
    return { state = { cards = state.cards, mover = 3 - state.mover, bets = bets } }
  end,

  -- A player sees its own card, and then each of the rival's moves.
  observe = function(state, player, theirs)
    if state.bets == "" and state.mover == 1 then return state.cards:sub(player, player) end
    if theirs ~= "wait" then return theirs end
  end,
}
