// What `solve` shares between the games with a model.
#pragma once

#include <string>
#include <vector>

#include "cli/output.hpp"
#include "games/tabular/solve.hpp"

namespace standoff::cli {

/// With `own_flags` besides the usual ones.
Command tabular_solve_command(std::vector<Parameter> own_flags, std::vector<std::string> examples,
                              ExitStatus (*run)(const Arguments&));

Parameter fields_parameter();

Output open_solution_output(const Arguments& arguments);

tabular::SolveRequest read_solve_request(const Arguments& arguments, const tabular::Legend& legend,
                                         const Output& output, const Monitor& monitor);

ExitStatus deliver_solution(Output& output, const tabular::Solution& solution,
                            const reports::Document& document);

}  // namespace standoff::cli
