-- Two penalties. A kick to the left pays 3 unless the keeper dives there, and one to the right 1.
return {
  start = { kicks = 0 },
  actions = function(state, player) return { "left", "right" } end,
  step = function(state, kick, dive)
    local reward = kick == dive and 0 or kick == "left" and 3 or 1
    state.kicks = state.kicks + 1
    return { reward = reward, state = state.kicks < option("kicks", 2) and state or nil }
  end,
}
