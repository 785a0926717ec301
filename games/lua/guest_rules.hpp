// Rules that a front end holds as functions of its own. They are put into Lua's hands as a table
// like any other, so they mean the same and meet the same checks.
#pragma once

#include <functional>

#include "games/common/data.hpp"

struct lua_State;

namespace standoff::lua {

/// The object of a Guest.
struct GuestRules {
  /// Such as `start` and `turns`.
  Data::Object constants;
  /// Such as `step`. They are called on one thread at a time, and what they throw is passed on.
  std::vector<std::pair<std::string, std::function<Data(const Data::Array& arguments)>>> functions;
};

/// For use inside Sandbox::run. The rules must outlive the interpreter.
void push_guest_rules(lua_State* lua, const GuestRules& rules);

}  // namespace standoff::lua
