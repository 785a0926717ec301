#include "games/tabular/tabular_arena.hpp"

#include "games/tabular/champion.hpp"
#include "games/tabular/exploit/exact.hpp"
#include "games/tabular/exploit/policy_evaluation.hpp"

namespace standoff::tabular {
namespace {

// Each is a fraction of a second's work.
constexpr std::uint64_t kQuickCells = 30'000'000;
constexpr std::uint64_t kQuickMoments = 300'000;

/// Bounds this close, as a share of the payoff magnitude, count as exact.
constexpr double kExactWithin = 1e-9;

}  // namespace

std::optional<arena::Exploitability> TabularArena::quick_exploitability(
    const arena::Entrant& entrant, Player seat) const {
  const std::optional<Policy> play = policy_of(entrant, seat);
  if (!play) return std::nullopt;
  arena::Exploitability found =
      ExactExploit(tabular().model(), solved(), *play, seat, kQuickCells, {}).exploitability();
  found.payoff_magnitude = tabular().model().payoff_magnitude();
  if (found.bounds.width() > kExactWithin * found.payoff_magnitude) return std::nullopt;
  return found;
}

std::optional<arena::ExactChances> TabularArena::exact_chances(const arena::Entrant& first,
                                                               const arena::Entrant& second) const {
  return chances_in(tabular().model(), first, second, 0);
}

std::optional<arena::ExactChances> TabularArena::chances_in(const stochastic::Game& model,
                                                            const arena::Entrant& first,
                                                            const arena::Entrant& second,
                                                            double stalled_below) const {
  const std::optional<Policy> rows = policy_of(first, Player::First);
  const std::optional<Policy> columns = rows ? policy_of(second, Player::Second) : std::nullopt;
  if (!rows || !columns) return std::nullopt;
  const PolicyEvaluation evaluation = evaluate_policies(
      model, *rows, *columns,
      {.most_moments = kQuickMoments, .tells_results = true, .stalled_below = stalled_below});
  if (evaluation.unknown > kExactWithin / 100) return std::nullopt;
  return evaluation.chances;
}

arena::Entrant TabularArena::enter_champion() const {
  const stochastic::Game& model = tabular().model();
  const Equilibrium& equilibrium = solved();
  return {.recall = arena::Recall::PerOpponent,
          .create = [this, &model, &equilibrium](std::uint32_t) {
            return adopt(make_champion(model, equilibrium));
          }};
}

}  // namespace standoff::tabular
