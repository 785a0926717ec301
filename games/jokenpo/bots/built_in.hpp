// Every agent that has a name.
#pragma once

#include "games/arena/agent_spec.hpp"
#include "games/jokenpo/rules.hpp"

namespace standoff::jokenpo {

struct BuiltIn {
  struct Call {
    const arena::AgentSpec& spec;
    const Rules& rules;
    const arena::Host& host;
  };

  std::string_view name;
  std::string_view summary;
  /// Reads the options. Throws an InputError.
  arena::Entrant (*enter)(const Call&);
};

std::span<const BuiltIn> built_in_agents();

}  // namespace standoff::jokenpo
