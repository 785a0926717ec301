#include "solvers/normal_form/rounded_game.hpp"

#include <numeric>

namespace standoff::normal_form {

RoundedGame::RoundedGame(const Game& game) : payoffs_(game.outcomes() * game.players()) {
  for (std::size_t player = 0; player < game.players(); ++player) {
    owners_.resize(owners_.size() + game.actions(player), player);
    starts_.push_back(owners_.size());
    // What the others' choices alone decide is taken away exactly, since it may dwarf the rest.
    const std::span<const mpq_class> exact = game.payoffs(player);
    Bounds range{0, 0};
    mpq_class lead;
    for (std::size_t outcome = 0; outcome < game.outcomes(); ++outcome) {
      lead = exact[outcome] - exact[game.with_action(outcome, player, 0)];
      const double rounded = payoffs_[outcome * game.players() + player] = bimatrix::nearest(lead);
      range = {std::min(range.lower, rounded), std::max(range.upper, rounded)};
    }
    for (std::size_t cell = player; range.width() > 0 && cell < payoffs_.size();
         cell += game.players())
      payoffs_[cell] = (payoffs_[cell] - range.lower) / range.width();
    unit_ = std::max(unit_, range.width());
  }
}

void RoundedGame::evaluate(const Point& point, Slopes& slopes) const {
  const std::size_t count = players();
  matrix::Matrix& derivatives = slopes.derivatives;
  derivatives.reshape(size(), size());
  std::fill_n(&derivatives(0, 0), size() * size(), 0.0);
  std::vector<std::size_t> chosen(starts_.begin(), starts_.end() - 1);
  // The product of the probabilities of each player and all later ones.
  std::vector<double> later(count + 1, 1);
  for (std::size_t cell = 0, changed = count; cell < payoffs_.size(); cell += count) {
    for (std::size_t player = changed; player-- > 0;)
      later[player] = later[player + 1] * point[chosen[player]];
    double earlier = 1;
    for (std::size_t one = 0; one < count; ++one) {
      double between = earlier;
      for (std::size_t other = one + 1; other < count; ++other) {
        const double weight = between * later[other + 1];
        derivatives(chosen[one], chosen[other]) += weight * payoffs_[cell + one];
        derivatives(chosen[other], chosen[one]) += weight * payoffs_[cell + other];
        between *= point[chosen[other]];
      }
      earlier *= point[chosen[one]];
    }
    for (changed = 1; ++chosen[changed - 1] == starts_[changed] && changed < count; ++changed)
      chosen[changed - 1] = starts_[changed - 1];
  }
  // A payoff is linear in any one rival's probabilities.
  slopes.payoffs.assign(size(), 0);
  for (std::size_t action = 0; action < size(); ++action) {
    const std::size_t rival = owners_[action] == 0 ? 1 : 0;
    for (std::size_t reply = starts_[rival]; reply < starts_[rival + 1]; ++reply)
      slopes.payoffs[action] += derivatives(action, reply) * point[reply];
  }
}

bool RoundedGame::normalise(Point& point) const {
  for (std::size_t player = 0; player < players(); ++player) {
    const std::span<double> own =
        std::span(point).first(starts_[player + 1]).subspan(starts_[player]);
    for (double& weight : own) weight = std::max(weight, 0.0);
    const double total = std::accumulate(own.begin(), own.end(), 0.0);
    if (!std::isnormal(total)) return false;
    for (double& weight : own) weight /= total;
  }
  return true;
}

}  // namespace standoff::normal_form
