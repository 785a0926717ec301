// What a game tells the registry about itself.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "games/arena/agent_spec.hpp"
#include "games/arena/game.hpp"
#include "games/common/options.hpp"

namespace standoff {

struct GameEntry {
  /// What the user types; for games in files, what kind they are.
  std::string name;
  std::string summary;
  std::span<const OptionHelp> options;
  std::vector<arena::AgentHelp> agents;
  /// `spec` holds the name or the path, and the options.
  std::unique_ptr<arena::Game> (*open)(const Named& spec, const arena::Host& host);
  /// For games in files: in lower case, with the dot.
  std::vector<std::string> extensions{};
  /// Where a file declares its own options.
  std::vector<OptionHelp> (*options_of)(const Named& spec, const Encoding& encoding) = nullptr;
};

}  // namespace standoff
