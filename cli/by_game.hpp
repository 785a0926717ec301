// Joins the games' own versions of a command into one, which picks by GAME.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"

namespace standoff::cli {

struct GameCommands {
  /// As in the registry.
  std::string game;
  /// Each starts with the parameter GAME.
  std::vector<Command> commands;
};

/// Takes the flags of every game's version, and refuses those that the chosen game lacks. Empty if
/// no game has such a command.
std::optional<Command> by_game(std::string_view name, std::span<const GameCommands> games);

}  // namespace standoff::cli
