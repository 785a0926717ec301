// Pieces that the reports on the arena's runs share.
#pragma once

#include <span>
#include <string>

#include "games/arena/evaluation.hpp"
#include "games/arena/game.hpp"
#include "games/arena/run.hpp"
#include "games/arena/tournament.hpp"
#include "reports/document.hpp"

namespace standoff::reports {

/// What was asked of the arena.
struct ArenaRequest {
  const arena::GameFacts& game;
  std::span<const arena::Entrant> entrants;
  const arena::RunSettings& settings;
};

/// The keys that every report on a run starts with.
Data::Object run_data(const ArenaRequest& request, const arena::Coverage& coverage);

/// What a shard says, while other shards' units are missing.
Document report_shard(std::string kind, const ArenaRequest& request,
                      const arena::Coverage& coverage);

/// Says how a game's file was read, unless `read_as` is empty.
void add_reading(Document& document, const std::string& read_as,
                 const std::vector<std::string>& notes);

/// Says on the screen how much of the run came from its journals, if it has any.
void add_journal_note(Document& document, const ArenaRequest& request,
                      const arena::Coverage& coverage);

/// Adds a section with the first cause for each entrant that forfeited. `totals` is by entrant.
void add_forfeits(Document& document, std::span<const arena::Entrant> entrants,
                  std::span<const arena::Tally> totals);

/// Such as "1 game" or "1,000 games".
std::string count_of(std::uint64_t count, std::string_view one, std::string_view many);

// How every game's reports state an exploitability.

/// The value of the JSON key `exploitability`.
Data exploitability_data(const arena::Exploitability& exploitability);

/// One figure if it is exact or bracketed by proof; else the estimate and each known bound.
Figures exploitability_figures(const arena::Exploitability& exploitability);
/// What `exploitability_in_words` leaves out: the proven upper bound of an estimate, if it has one.
Figures upper_bound_figures(const arena::Exploitability& exploitability);

/// Such as "exactly 0.1727 (payoff per game)", to follow "gains".
std::string exploitability_in_words(const arena::Exploitability& exploitability);

struct NamedExploitability {
  std::string name;
  arena::Exploitability found;
};

/// `subject` says what the names are.
Chart exploitability_chart(std::string title, std::string subject,
                           std::span<const NamedExploitability> agents);

/// The exact mean if there is one, else the estimate with its interval.
Reading best_known_mean(const arena::Scorecard& card, const arena::ExactFigures& exact);
Chart results_chart(const ArenaRequest& request, const arena::Evaluation& evaluation,
                    const arena::ExactFigures& exact);

/// Of an elimination tournament.
Chart course_chart(const ArenaRequest& request, const arena::Tournament& tournament,
                   Table scoreboard);

Chart titles_chart(const ArenaRequest& request, const arena::Tournament& tournament);

Chart cross_chart(const ArenaRequest& request, const arena::Tournament& tournament,
                  const arena::CrossTable& scores, Table table);

}  // namespace standoff::reports
