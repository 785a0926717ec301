// How a game's balance changes as one of its options does.
#pragma once

#include <algorithm>
#include <functional>

#include "games/balance/balance.hpp"

namespace standoff::balance {

/// Reads `OPTION=FROM..TO[:STEP]`, and throws an InputError for any fault. Without a step, whole
/// ends go by ones, and others by tenths of the range.
std::vector<Setting> read_sweep(std::string_view text);

struct Sweep {
  /// An action that is in use at one setting and not at the one before it, or the other way round.
  struct Change {
    std::size_t setting = 0;
    std::string action;
    /// Empty if it holds for both.
    std::optional<Player> seat;
    bool comes_into_use = false;
  };

  std::vector<Setting> settings;
  /// By setting.
  std::vector<Balance> balances{};
  std::vector<Change> changes{};
  /// The setting whose value is nearest to even. It is empty if all are as near.
  std::optional<std::size_t> most_even{};
};

inline bool reached_tolerance(const Balance& balance, const std::optional<Sweep>& sweep) {
  return balance.reached_tolerance &&
         (!sweep || std::ranges::all_of(sweep->balances, &Balance::reached_tolerance));
}

/// `balance_at` is called on several threads, each of which it should keep to.
Sweep sweep(std::vector<Setting> settings, const Context& context,
            const std::function<Balance(const Setting&, const Context&)>& balance_at);

}  // namespace standoff::balance
