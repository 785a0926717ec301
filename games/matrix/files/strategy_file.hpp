// A strategy in a file: what `export` or `solve -o` writes for a matrix game, or a list typed by
// hand with the columns action and probability.
#pragma once

#include "games/common/files.hpp"
#include "games/matrix/matrix_game.hpp"
#include "games/tables/mix.hpp"

namespace standoff::matrix_game {

using tables::StatedChance;

/// Of several equilibria, the first. It is empty if the file holds no such list.
std::vector<StatedChance> find_stated_chances(const std::filesystem::path& path,
                                              const FileReader& reader);

/// The same, but it throws an InputError if there is none.
std::vector<StatedChance> read_strategy_file(const std::filesystem::path& path,
                                             const FileReader& reader);

}  // namespace standoff::matrix_game
