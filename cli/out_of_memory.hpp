// What the program does when memory runs out.
#pragma once

#include <string_view>

namespace standoff::cli {

inline constexpr std::string_view kOutOfMemory = "out of memory; ask for a smaller game";

/// Makes GMP end the program with that message and ExitStatus::Failure, where it would abort.
/// Call it before any number is made.
void report_when_gmp_runs_out();

}  // namespace standoff::cli
