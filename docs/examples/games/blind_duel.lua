-- The gun duel in the dark. A player hears the rival's shots, but a load and both shields sound alike.
-- Nobody may fire without the ammo, and the first player starts with a head start.
local turns, head_start = option("turns", 5), option("head-start", 1)

local change = { load = 1, bullet = -1, plasma = -2, metal = 0, thermal = 0 }
local kills = {
  bullet = { load = true, thermal = true },
  plasma = { load = true, bullet = true, metal = true },
}

return {
  title = "Blind duel",
  start = { first = head_start, second = 0 },
  turns = turns,

  actions = function(state, player)
    local ammo, open = player == 1 and state.first or state.second, {}
    for _, action in ipairs { "load", "bullet", "plasma", "metal", "thermal" } do
      if ammo + change[action] >= 0 then open[#open + 1] = action end
    end
    return open
  end,

  step = function(state, first, second)
    if kills[first] and kills[first][second] then return { reward = 1 } end
    if kills[second] and kills[second][first] then return { reward = -1 } end
    return { state = { first = state.first + change[first], second = state.second + change[second] } }
  end,

  observe = function(state, player, theirs)
    if theirs then return kills[theirs] and theirs or "quiet" end
  end,
}
