// A strategy in a file: what `export` or `solve -o` writes for a matrix game, or a list typed by
// hand with the columns action and probability.
#pragma once

#include "games/common/encoding.hpp"
#include "games/custom/matrix/matrix_game.hpp"

namespace standoff::matrix_game {

struct StatedChance {
  /// Empty if the action is known by its place.
  std::string action;
  std::string probability;
  /// For messages.
  std::string place;
  std::optional<Player> seat{};
};

/// Of several equilibria, the first. Throws an InputError if the file holds no such list.
std::vector<StatedChance> read_strategy_file(const std::filesystem::path& path,
                                             const Encoding& encoding);

}  // namespace standoff::matrix_game
