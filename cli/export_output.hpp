// The files of `export`, in every game.
#pragma once

#include <string>
#include <vector>

#include "cli/output.hpp"
#include "games/common/input_error.hpp"

namespace standoff::cli {

inline std::vector<std::string> table_extensions() {
  return {".hpp", ".py", ".js", ".ts", ".json", ".csv"};
}

/// `what` is the thing that a bot gets.
inline std::vector<Parameter> export_output_parameters(
    const std::string& what = "the table as .hpp, .py, .js, .ts, .json or .csv") {
  return Output::parameters(what + ", or a report on it as .html or .md; repeatable");
}

/// Throws an InputError if no file is named.
inline void require_export_file(Output& output) {
  if (output.files().empty()) throw InputError("export needs a file to write, as in -o table.py");
}

}  // namespace standoff::cli
