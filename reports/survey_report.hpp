// The reports of `report` that join others.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "reports/document.hpp"

namespace standoff::reports {

struct ScorecardParts {
  std::string agent;
  Document results;
  Document exploit;
  /// Empty if none was found.
  std::optional<Document> lost_game;
  bool has_losses = false;
};

Document report_scorecard(ScorecardParts parts);

/// Each game's report, under its name.
Document report_all_games(std::vector<std::pair<std::string, Document>> games);

/// What the terminal shows of a long report: its finding, and where the rest is.
Document report_in_brief(const Document& whole, std::span<const std::string> paths);

}  // namespace standoff::reports
