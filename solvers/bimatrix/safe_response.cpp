// The best gain is a concave, piecewise linear function of what is secured. A strategy that
// maximises secured + slope * gain lies on its graph, and is minimax in a game with shifted rows.
// Two such strategies, one on each side of the floor, close in until their chord is on the graph.
#include "solvers/bimatrix/safe_response.hpp"

#include <algorithm>

#include "solvers/bimatrix/minimax.hpp"

namespace standoff::bimatrix {
namespace {

struct Trade {
  Strategy strategy;
  mpq_class secured;
  mpq_class gain;
};

Payoffs with_shifted_rows(const Payoffs& payoffs, std::span<const mpq_class> gains,
                          const mpq_class& slope) {
  ExactMatrix entries(payoffs.actions(), payoffs.replies());
  for (std::size_t action = 0; action < entries.rows(); ++action) {
    const mpq_class shift = slope * gains[action];
    for (std::size_t reply = 0; reply < entries.columns(); ++reply) {
      entries(action, reply) = payoffs(action, reply) + shift;
    }
  }
  return {std::move(entries), Player::First};
}

}  // namespace

Strategy best_safe_response(const Payoffs& payoffs, std::span<const mpq_class> gains,
                            const Strategy& safest, const mpq_class& floor,
                            const Settings& settings) {
  constexpr int kMostSteps = 60;
  const auto trade_of = [&](const Strategy& strategy) {
    return Trade{strategy, payoffs.secured_by(strategy), expectation(strategy, gains)};
  };
  const auto best = static_cast<std::size_t>(std::ranges::max_element(gains) - gains.begin());
  Trade safe = trade_of(safest);
  Trade bold = trade_of(pure_strategy(best, gains.size()));
  if (bold.gain == safe.gain || safe.secured < floor) return safest;
  if (bold.secured >= floor) return bold.strategy;

  for (int step = 0; step < kMostSteps && bold.gain > safe.gain; ++step) {
    // Rounded, so that the digits of one step do not multiply those of the next.
    const mpq_class slope = nearest((safe.secured - bold.secured) / (bold.gain - safe.gain));
    Trade next = trade_of(
        solve_minimax(with_shifted_rows(payoffs, gains, slope), settings).strategies.first);
    const mpq_class above_chord = next.secured - safe.secured + slope * (next.gain - safe.gain);
    if (above_chord <= slope * usual_tolerance(payoffs)) break;
    (next.secured >= floor ? safe : bold) = std::move(next);
  }
  if (bold.gain <= safe.gain) return safe.strategy;

  const mpq_class share = (safe.secured - floor) / (safe.secured - bold.secured);
  for (std::size_t action = 0; action < gains.size(); ++action) {
    safe.strategy[action] += share * (bold.strategy[action] - safe.strategy[action]);
  }
  return safe.strategy;
}

}  // namespace standoff::bimatrix
