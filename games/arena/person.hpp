// The entrant `human`, whatever the game.
#pragma once

#include <memory>

#include "games/arena/agent.hpp"
#include "games/common/input_error.hpp"
#include "games/common/text.hpp"

namespace standoff::arena {

/// Its agents are `Kind(arguments..., host)`. The arguments are copied; use std::cref to avoid
/// that.
template <class Kind, class... Arguments>
Entrant enter_person(const Host& host, const Arguments&... arguments) {
  if (!host.tell || !host.listen) throw InputError("'human' needs a terminal");
  return {.recall = Recall::Everything,
          .pace = Pace::Person,
          .is_foreign = true,
          .create = [=](std::uint32_t) { return std::make_unique<Kind>(arguments..., host); }};
}

/// Returns the answer. `moment`, such as "on turn 3", is for the InputError if the input has ended.
inline std::string ask_person(const Host& host, std::string_view prompt, std::string_view label,
                              std::string_view moment) {
  host.tell(fmt::format("{} > ", prompt));
  if (const std::optional<std::string> line = host.listen()) return std::string(trim(*line));
  host.tell("\n");
  throw InputError("the input ended {}, before '{}' had chosen", moment, label);
}

}  // namespace standoff::arena
