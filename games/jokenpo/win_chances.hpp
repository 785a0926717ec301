// The chance of winning a game against uniform play, by the rounds that are left and the lead.
#pragma once

#include <vector>

#include "games/jokenpo/rules.hpp"

namespace standoff::jokenpo {

/// How much winning a round adds to that chance, and losing it takes away, beside a draw.
struct Swing {
  double win = 0;
  double loss = 0;

  /// What the move can expect to add against the mix. It is 0 against uniform play.
  [[nodiscard]] constexpr double of(Move move, const Mix& against) const {
    return win * (against[index_of(beaten_by(move))] - 1.0 / 3) -
           loss * (against[index_of(beat(move))] - 1.0 / 3);
  }
  [[nodiscard]] constexpr double most_against(const Mix& mix) const {
    return std::max({of(Move::Rock, mix), of(Move::Paper, mix), of(Move::Scissors, mix)});
  }
};

/// A game is won with more wins than losses. `left` counts the round at hand, up to `rounds`.
class WinChances {
 public:
  explicit WinChances(int rounds);

  [[nodiscard]] int rounds() const { return static_cast<int>(rows_.size()) - 1; }
  [[nodiscard]] double at(int left, int lead) const;
  [[nodiscard]] double at_start() const { return at(rounds(), 0); }
  [[nodiscard]] Swing swing(int left, int lead) const {
    return {.win = chance_of_sum(left - 1, lead), .loss = chance_of_sum(left - 1, lead - 1)};
  }

 private:
  /// The chance that so many rounds against uniform play change the lead by `sum`.
  [[nodiscard]] double chance_of_sum(int rounds, int sum) const {
    const std::vector<double>& row = rows_[static_cast<std::size_t>(rounds)];
    return std::abs(sum) < std::ssize(row) ? row[static_cast<std::size_t>(std::abs(sum))] : 0;
  }

  /// By rounds, and by the size of the sum.
  std::vector<std::vector<double>> rows_;
};

}  // namespace standoff::jokenpo
