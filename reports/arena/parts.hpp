// Pieces that the reports on the arena's runs share.
#pragma once

#include <span>

#include "games/arena/run.hpp"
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

}  // namespace standoff::reports
