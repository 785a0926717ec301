// What is known exactly about an evaluation, to show beside its samples.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "games/arena/match.hpp"
#include "games/arena/run.hpp"

namespace standoff::arena {

struct ExactFigures {
  std::optional<Exploitability> exploitability;
  /// By entrant: the first one's chances against it, over the seats that the run gives it.
  std::vector<std::optional<ExactChances>> chances;
};

/// The arguments are those of `evaluate`.
ExactFigures exact_figures(const Game& game, std::span<const Entrant> entrants, std::size_t seat,
                           Seating seating, const RunSettings& settings);

}  // namespace standoff::arena
