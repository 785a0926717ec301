#pragma once

#include <string>

#include "games/arena/agent.hpp"
#include "games/duel/rules.hpp"

namespace standoff::duel {

/// A person, reached through the host's `tell` and `listen`. A line holds an action's name, or one
/// or more symbols. The end of the input is an InputError.
arena::Entrant enter_human(const std::string& label, const Rules& rules, const arena::Host& host);

}  // namespace standoff::duel
