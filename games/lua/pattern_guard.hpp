// Lua matches a pattern within a single instruction, however long that takes. So each search is
// first rehearsed here, in steps that count towards the limit on instructions. The results and the
// errors still come from Lua's own functions.
#pragma once

struct lua_State;

namespace standoff::lua {

/// Wraps `find`, `match`, `gmatch` and `gsub` in the string library of a Sandbox.
void guard_patterns(lua_State* state);

}  // namespace standoff::lua
