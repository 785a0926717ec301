#include "games/jokenpo/win_chances.hpp"

namespace standoff::jokenpo {

WinChances::WinChances(int rounds) : rows_{{1}} {
  // Leaving out what is less likely keeps a long game's table small, and is lost in rounding.
  constexpr double kNegligible = 1e-20;
  for (int played = 0; played < rounds; ++played) {
    std::vector<double> row;
    for (int sum = 0;; ++sum) {
      const double chance = (chance_of_sum(played, sum - 1) + chance_of_sum(played, sum) +
                             chance_of_sum(played, sum + 1)) /
                            3;
      if (chance < kNegligible) break;
      row.push_back(chance);
    }
    rows_.push_back(std::move(row));
  }
}

double WinChances::at(int left, int lead) const {
  double chance = 0;
  for (int sum = std::max(-left, 1 - lead); sum <= left; ++sum) chance += chance_of_sum(left, sum);
  return chance;
}

}  // namespace standoff::jokenpo
