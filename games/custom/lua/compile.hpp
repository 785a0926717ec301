// From a user's Lua file to a game that can be solved.
#pragma once

#include <memory>
#include <vector>

#include "games/arena/agent.hpp"
#include "games/common/options.hpp"
#include "games/custom/lua/model.hpp"

namespace standoff::lua {

// Each throws an InputError that names the file and, where there is one, the line.

std::shared_ptr<const Model> compile(const Named& spec, const arena::Host& host);

/// Those that the script asks for as it loads, with their defaults.
std::vector<OptionHelp> options_of(const Named& spec, const Encoding& encoding);

}  // namespace standoff::lua
