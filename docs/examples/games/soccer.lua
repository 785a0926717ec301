-- Grid soccer, after Littman, "Markov games as a framework for multi-agent reinforcement learning",
-- 1994. The two moves are made in random order. Moving into the other player fails, and leaves the
-- ball with the one standing there. The first player attacks the right-hand goal.
local width, height = option("width", 5), option("height", 4)

local moves = { N = { 0, -1 }, S = { 0, 1 }, E = { 1, 0 }, W = { -1, 0 }, stand = { 0, 0 } }

-- Changes the state, and returns the reward if the move scores.
local function move(state, player, action)
  if action == "stand" then return end
  local other = 3 - player
  local x, y = state["x" .. player] + moves[action][1], state["y" .. player] + moves[action][2]
  if x == state["x" .. other] and y == state["y" .. other] then
    state.ball = other
  elseif x >= 0 and x < width and y >= 0 and y < height then
    state["x" .. player], state["y" .. player] = x, y
  elseif state.ball == player and y >= 1 and y <= height - 2 and x == (player == 1 and width or -1) then
    return player == 1 and 1 or -1
  end
end

local function in_order(state, actions, leader)
  local after = { x1 = state.x1, y1 = state.y1, x2 = state.x2, y2 = state.y2, ball = state.ball }
  local goal = move(after, leader, actions[leader]) or move(after, 3 - leader, actions[3 - leader])
  return { chance = 0.5, reward = goal, state = not goal and after or nil }
end

return {
  title = "Soccer, " .. width .. " × " .. height,
  start = { x1 = 1, y1 = height - 2, x2 = width - 2, y2 = 1, ball = 1 },
  discount = option("discount", 0.9),

  actions = function(state, player)
    return { "N", "S", "E", "W", "stand" }
  end,

  step = function(state, first, second)
    return { in_order(state, { first, second }, 1), in_order(state, { first, second }, 2) }
  end,
}
