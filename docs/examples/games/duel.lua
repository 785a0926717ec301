-- The gun duel, equal to the built-in one. Ammo is the first player's. Copy it freely.
local turns = option("turns", 100)
local max_ammo = option("max-ammo", turns)

local change = { load = 1, bullet = -1, plasma = -2, metal = 0, thermal = 0 }
local kills = {
  bullet = { load = true, thermal = true },
  plasma = { load = true, bullet = true, metal = true },
}

return {
  title = "Gun duel",
  start = { ammo = 0, opponent_ammo = 0 },
  turns = turns,

  actions = function(state, player)
    return { "load", "bullet", "plasma", "metal", "thermal" }
  end,

  step = function(state, first, second)
    local a, b = state.ammo + change[first], state.opponent_ammo + change[second]
    -- Firing without the ammo loses; if both do it, the game is drawn.
    if a < 0 or b < 0 then return { reward = (b < 0 and 1 or 0) - (a < 0 and 1 or 0) } end
    if kills[first] and kills[first][second] then return { reward = 1 } end
    if kills[second] and kills[second][first] then return { reward = -1 } end
    return { state = { ammo = math.min(a, max_ammo), opponent_ammo = math.min(b, max_ammo) } }
  end,
}
