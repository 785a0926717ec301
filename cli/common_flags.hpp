// The parameters that several commands share, each beside its reader.
#pragma once

#include <initializer_list>
#include <vector>

#include "cli/command.hpp"
#include "games/common/encoding.hpp"
#include "solvers/stochastic/settings.hpp"

namespace standoff::cli {

Parameter game_parameter();
Parameter agent_parameter();

Parameter seat_parameter();
Player read_seat(const Arguments& arguments);

/// --seed, --threads and --encoding. Every command takes them, so that a script can always pass
/// them.
std::vector<Parameter> run_parameters();
std::uint64_t read_seed(const Arguments& arguments);
Threads read_threads(const Arguments& arguments);
Encoding read_encoding(const Arguments& arguments);

/// --tolerance and --solver.
std::vector<Parameter> solver_parameters();
stochastic::Settings read_settings(const Arguments& arguments, Monitor monitor);

std::vector<Parameter> join(std::initializer_list<std::vector<Parameter>> groups);

}  // namespace standoff::cli
