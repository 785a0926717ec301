#include "games/arena/game.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace standoff::arena {

std::vector<Entrant> enter_all(const Game& game, std::span<const std::string> specs) {
  std::vector<Entrant> entrants;
  for (const std::string& spec : specs) {
    Entrant entrant = game.enter(spec);
    const std::string label = entrant.label;
    for (int copy = 2; std::ranges::count(entrants, entrant.label, &Entrant::label) > 0; ++copy) {
      entrant.label = fmt::format("{}#{}", label, copy);
    }
    entrants.push_back(std::move(entrant));
  }
  return entrants;
}

std::vector<Entrant> enter_opponents(const Game& game, std::span<const std::string> specs) {
  std::vector<Entrant> entrants{game.enter(specs.front())};
  for (Entrant& opponent : enter_all(game, specs.subspan(1)))
    entrants.push_back(std::move(opponent));
  return entrants;
}

}  // namespace standoff::arena
