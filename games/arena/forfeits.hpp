// Which of two bots have forfeited the game in progress.
#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "games/arena/agent.hpp"

namespace standoff::arena {

/// A referee calls its bots through this, so that none is called again once it has thrown Forfeit.
class Forfeits {
 public:
  [[nodiscard]] bool any() const { return seats_ != 0; }
  [[nodiscard]] bool has(std::size_t seat) const { return (seats_ >> seat & 1U) != 0; }

  /// Runs `action(seat)`, unless that seat has forfeited.
  void call(std::size_t seat, const auto& action) {
    try {
      if (!has(seat)) action(seat);
    } catch (const Forfeit& forfeit) {
      seats_ |= 1U << seat;
      causes_.emplace_back(seat, forfeit);
    }
  }

  void call_both(const auto& action) {
    call(0, action);
    call(1, action);
  }

  /// For the game's result, in the order in which they happened.
  [[nodiscard]] std::vector<std::pair<std::size_t, Forfeit>> causes() && {
    return std::move(causes_);
  }

 private:
  unsigned seats_ = 0;
  std::vector<std::pair<std::size_t, Forfeit>> causes_;
};

}  // namespace standoff::arena
