#include "solvers/extensive/dominance.hpp"

#include <cmath>
#include <ranges>

namespace standoff::extensive {

DominanceTest::DominanceTest(const Side<double>& rival)
    : sets_(rival.sets),
      owners_(rival.rows()),
      sums_(rival.rows()),
      is_played_(rival.rows(), true),
      is_touched_(sets_.size()) {
  for (Index set = 0; set < sets_.size(); ++set) std::ranges::fill(sets_[set].in(owners_), set);
}

void DominanceTest::add(const Stakes& stakes, double weight) {
  for (auto [sequence, payoff] : stakes) {
    sums_[sequence] += weight * payoff;
    size_ += std::abs(weight * payoff);
    for (; sequence != 0 && !is_touched_[owners_[sequence]];
         sequence = sets_[owners_[sequence]].parent) {
      is_touched_[owners_[sequence]] = true;
      touched_.push_back(owners_[sequence]);
    }
  }
}

bool DominanceTest::is_never_negative() {
  std::ranges::sort(touched_);
  for (const Index index : std::views::reverse(touched_))
    sums_[sets_[index].parent] += std::ranges::min(sets_[index].in(sums_));
  for (const Index index : touched_) {
    const InformationSet& set = sets_[index];
    const auto worst = std::ranges::min_element(set.in(sums_)) - set.in(sums_).begin();
    for (Index action = 0; action < set.actions; ++action)
      is_played_[set.first + action] = action == worst && is_played_[set.parent];
    std::ranges::fill(set.in(sums_), 0);
    is_touched_[index] = false;
  }
  touched_.clear();
  return std::exchange(sums_[0], 0) >= -64 * kRoundoff * std::exchange(size_, 0);
}

bool DominanceTest::holds(const Stakes& better, const Stakes& worse) {
  add(better, 1);
  add(worse, -1);
  return is_never_negative();
}

// The mix that does best against the known strategies is tried against all. If it fails, the
// strategy that beats it joins the known ones.
std::vector<double> DominanceTest::find_mix(std::span<const Stakes* const> others,
                                            const Stakes& worse,
                                            std::vector<std::vector<double>> leads) {
  constexpr std::size_t kMostStrategies = 16;
  constexpr double kSlack = 1e-12;
  const auto payoff_of = [this](const Stakes& stakes) {
    double sum = 0;
    for (const auto& [sequence, payoff] : stakes) sum += is_played_[sequence] ? payoff : 0;
    return sum;
  };
  for (matrix::Matrix game; leads.size() < kMostStrategies;) {
    game.reshape(others.size(), leads.size());
    for (std::size_t column = 0; column < leads.size(); ++column) {
      const auto [least, most] = std::ranges::minmax(leads[column]);
      if (most < 0) return {};
      for (std::size_t row = 0; row < others.size(); ++row)
        game(row, column) =
            most == 0 && least == 0 ? 1 : leads[column][row] / std::max(most, -least);
    }
    const matrix::Equilibrium& best = ladder_.solve(game, matrix::Accuracy::aiming_at(kSlack, 1));
    double lead = 0;
    for (std::size_t row = 0; row < others.size(); ++row) lead += best.row[row] * game(row, 0);
    if (best.guarantees.upper < -kSlack || lead < 1e3 * kSlack) return {};

    for (std::size_t row = 0; row < others.size(); ++row) add(*others[row], best.row[row]);
    add(worse, -1);
    if (is_never_negative()) return best.row;
    std::vector<double>& column = leads.emplace_back();
    for (const Stakes* other : others) column.push_back(payoff_of(*other) - payoff_of(worse));
  }
  return {};
}

}  // namespace standoff::extensive
