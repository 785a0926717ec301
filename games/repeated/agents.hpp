// The agents of a repeated game that state their probabilities. A policy's state is a State, and
// its memory follows the actions that came out.
#pragma once

#include "games/arena/agent_spec.hpp"
#include "games/matrix/mix.hpp"
#include "games/repeated/game.hpp"
#include "games/tables/legend.hpp"

namespace standoff::repeated {

/// By seat. The game must outlive them.
using Policies = std::vector<arena::Policy>;

/// A classic strategy of the prisoner's dilemma. The first action cooperates and any other defects;
/// it defects by the second.
struct Classic {
  const char* name;
  const char* summary;
  /// Whether it defects after a round with these defections, and whether it has ever met one.
  bool (*defects)(bool own, bool theirs, bool ever);
  bool opens_by_defecting = false;
};
std::span<const Classic> classics();

Policies policies_of(const Game& game, const Classic& classic);
Policies policies_of(const matrix_game::Mix& mix);

/// The words of a table: its fields are `last` and `opponent_last`, which are `none` at the start.
tables::Legend legend_of(const Game& game, Player seat);
/// What stands for an action before the first round. No action has that name.
std::string name_of_start(const Game& game);

/// The values of those two fields.
std::array<std::string, 2> fields_of(const Game& game, Player seat, State state);
tables::Coordinates coordinates_of(const Game& game, const tables::Legend& legend, Player seat,
                                   State state);

/// From a table of those fields, or from a matrix game's strategy. Throws an InputError.
Policies read_policies(const Game& game, const std::string& path, const FileReader& reader);

}  // namespace standoff::repeated
