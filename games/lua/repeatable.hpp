// Replaces the parts of Lua's library whose results depend on addresses or on the clock, so that a
// script gives the same game on every run.
#pragma once

struct lua_State;

namespace standoff::lua {

/// Replaces `next`, `pairs`, `table.sort`, `tostring` and `string.format`. Keys come in the order
/// of their types' names, and then by value; tables and functions come in order of creation.
void make_library_repeatable(lua_State* state);

/// Like luaL_tolstring, but a table or a function is named by its serial number.
void push_text_of(lua_State* state, int index);

}  // namespace standoff::lua
