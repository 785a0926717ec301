// The commands for games with hidden information, whether they come from Lua or from Gambit.
#pragma once

#include "games/hidden/game.hpp"
#include "library/commands/analyses.hpp"

namespace standoff::commands {

std::unique_ptr<Analyses> open_hidden(std::shared_ptr<const hidden::Game> game, Job& job);

/// --key, --lock and --exact, for `solve`.
Parameters hidden_solve_parameters();
Parameter key_parameter();

}  // namespace standoff::commands
