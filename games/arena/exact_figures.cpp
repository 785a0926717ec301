#include "games/arena/exact_figures.hpp"

#include <cmath>

namespace standoff::arena {
namespace {

std::optional<ExactChances> chances_from(std::size_t seat, const Game& game, const Entrant& agent,
                                         const Entrant& opponent) {
  if (seat == 0) return game.exact_chances(agent, opponent);
  const std::optional<ExactChances> theirs = game.exact_chances(opponent, agent);
  if (!theirs) return std::nullopt;
  return ExactChances{theirs->loss, theirs->draw, theirs->win,
                      theirs->opponent_mean.value_or(-theirs->mean)};
}

}  // namespace

ExactFigures exact_figures(const Game& game, std::span<const Entrant> entrants, std::size_t seat,
                           Seating seating, const RunSettings& settings) {
  ExactFigures figures{{}, std::vector<std::optional<ExactChances>>(entrants.size())};
  if (game.facts().seats != 2) return figures;

  // Even in a symmetric game an agent may play the two seats differently.
  const std::uint64_t games = settings.games * settings.repeats;
  const std::uint64_t swapped =
      seating == Seating::Rotating || game.facts().rotates_seats ? games / 2 : 0;
  const double share = static_cast<double>(swapped) / static_cast<double>(games);
  ThreadPool(settings.threads).for_each(entrants.size(), [&](std::size_t index, std::size_t) {
    settings.monitor.check_in();
    if (index == 0) {
      figures.exploitability = game.quick_exploitability(entrants[0], static_cast<Player>(seat));
      return;
    }
    const auto own = chances_from(seat, game, entrants[0], entrants[index]);
    const auto other = share > 0 ? chances_from(1 - seat, game, entrants[0], entrants[index]) : own;
    if (!own || !other) return;
    figures.chances[index] = {
        std::lerp(own->win, other->win, share), std::lerp(own->draw, other->draw, share),
        std::lerp(own->loss, other->loss, share), std::lerp(own->mean, other->mean, share)};
  });
  return figures;
}

}  // namespace standoff::arena
