// The entrant `human`, whatever the game.
#pragma once

#include <memory>

#include "games/arena/agent.hpp"
#include "games/common/input_error.hpp"

namespace standoff::arena {

/// Its agents are `Kind(arguments..., host)`. The arguments are copied; use std::cref to avoid
/// that.
template <class Kind, class... Arguments>
Entrant enter_person(const Host& host, const Arguments&... arguments) {
  if (!host.tell || !host.listen) throw InputError("'human' needs a terminal");
  return {.recall = Recall::Everything, .pace = Pace::Person, .create = [=](std::uint32_t) {
            return std::make_unique<Kind>(arguments..., host);
          }};
}

}  // namespace standoff::arena
