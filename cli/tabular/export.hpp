// What `export` shares between the games with a model.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cli/output.hpp"
#include "games/arena/game.hpp"
#include "games/tabular/shrink.hpp"

namespace standoff::cli {

/// With `own_flags` besides the usual ones.
Command tabular_export_command(std::vector<Parameter> own_flags, std::vector<std::string> examples,
                               ExitStatus (*run)(const Arguments&));

/// The agent of --against, if there is one.
std::optional<arena::Entrant> read_export_opponent(const Arguments& arguments,
                                                   const arena::Game& game, const Output& output);

/// `usual` is the game's default.
double read_export_limit(const Arguments& arguments, double usual);

/// Writes nothing unless the table is within its limit. `render_code` is for all but .json and
/// .csv. A complete bot also holds a table for the `other_seat`.
ExitStatus deliver_export(Output& output, const tabular::ExportedTable& table,
                          const Output::TableRenderer& render_code,
                          const std::optional<tabular::ExportedTable>& other_seat = {});

}  // namespace standoff::cli
