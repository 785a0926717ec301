// --fail-above, which every game's `exploit` takes.
#pragma once

#include <optional>

#include "cli/command.hpp"
#include "games/arena/exploitability.hpp"
#include "reports/document.hpp"

namespace standoff::cli {

class FailAbove {
 public:
  static Parameter parameter();

  explicit FailAbove(const Arguments& arguments);

  /// A proven bracket passes only if all of it is within the limit. An estimate from play fails
  /// if its lower bound exceeds the limit, so chance alone fails at most one run in 20. Says so in
  /// the document.
  ExitStatus check(const arena::Exploitability& exploitability, reports::Document& document) const;

 private:
  std::optional<double> limit_;
};

}  // namespace standoff::cli
