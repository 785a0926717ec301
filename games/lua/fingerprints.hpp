// Hashes of a script's values, to tell whether they have changed. None runs any of its code.
#pragma once

#include <cstdint>

struct lua_State;

namespace standoff::lua {

/// Of a value. Tables count by their contents down to `depth` levels, and below by their identity.
/// It raises no error of Lua if the stack has room for two values a level.
std::uint64_t fingerprint_of_value(lua_State* state, int index, int depth);

/// Of all tables and upvalues that can be reached from the values on the stack.
std::uint64_t fingerprint_of_reachable(lua_State* state);

}  // namespace standoff::lua
