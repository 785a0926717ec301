-- A reward so small that margins for rounding underflow.
local bazooka = option("bazooka", 3) -- the ammo that it takes

local cost = { load = -1, shield = 0, shoot = 1, bazooka = bazooka }

local function hits(attack, defence)
  if attack == "bazooka" then return defence ~= "bazooka" end
  return attack == "shoot" and defence == "load"
end

return {
  title = "Playground duel",
  start = { first = 0, second = 0 }, -- each player's ammo

  actions = function(state, player)
    local ammo = player == 1 and state.first or state.second
    if ammo >= bazooka then return { "bazooka" } end
    if ammo >= 1 then return { "load", "shield", "shoot" } end
    return { "load", "shield" }
  end,

  step = function(state, first, second)
    if hits(first, second) then return {} end
    if hits(second, first) then return { reward = 1e-320 } end
    state.first = state.first - cost[first]
    state.second = state.second - cost[second]
    return { state = state }
  end,
}
