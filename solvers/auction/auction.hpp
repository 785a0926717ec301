// An open ascending auction of one lot, with budgets and with payoffs that depend on who wins.
//
// Seat 0 acts first and turns go round. A seat bids or passes, and passing is final. The least bid
// is the opening price, then the standing bid plus the increment; no bid exceeds the bidder's cash.
// Once all others have passed, the leader pays its bid. If all pass, the lot stays unsold.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace standoff::auction {

using Money = std::int64_t;
/// Whole numbers, so that ties are exact.
using Utility = std::int64_t;

inline constexpr std::size_t kMostBidders = 6;
inline constexpr Money kMostMoney = 1'000'000'000'000;

enum class Mode : std::uint8_t {
  /// Only the least bid.
  Step,
  /// The least bid plus any multiple of the increment.
  Jump,
  /// Any whole amount from the least bid up.
  Free,
};
inline constexpr std::array kModes{Mode::Step, Mode::Jump, Mode::Free};

/// What a seat does when its best bid and passing are equally good.
enum class TieRule : std::uint8_t {
  /// It bids only if winning at that very bid would be better than passing.
  Sincere,
  Pass,
  Bid,
};
inline constexpr std::array kTieRules{TieRule::Sincere, TieRule::Pass, TieRule::Bid};

/// An unsold lot has no winner, and the price 0.
struct Sale {
  std::optional<std::size_t> winner{};
  Money price = 0;

  bool operator==(const Sale&) const = default;
};

struct Steps {
  /// Both at least 1.
  Money opening = 10;
  Money increment = 10;

  /// How many of the prices opening, opening + increment, ... are within `limit`.
  [[nodiscard]] constexpr std::int64_t levels_within(Money limit) const {
    return limit < opening ? 0 : (limit - opening) / increment + 1;
  }
  /// Levels count from 0.
  [[nodiscard]] constexpr Money price_at(std::int64_t level) const {
    return opening + level * increment;
  }
};

using Preferences = std::function<Utility(std::size_t seat, const Sale&)>;

struct Auction {
  Steps steps;
  /// By seat, of which there are 2 to kMostBidders.
  std::vector<Money> cash;
  Preferences utility;

  [[nodiscard]] std::size_t seats() const { return cash.size(); }
};

/// What the lot means to one seat, in money.
struct Payoffs {
  /// Before any payment.
  std::vector<Money> by_winner;
  Money if_unsold = 0;
  /// How much of a rival's payment counts as this seat's gain.
  std::int64_t drain_percent = 0;
};

inline constexpr Utility kHundredths = 100;

/// In hundredths: the payoff, less the price if the seat wins, else plus its drain.
inline Preferences money_preferences(std::vector<Payoffs> payoffs) {
  return [all = std::move(payoffs)](std::size_t seat, const Sale& sale) {
    const Payoffs& own = all[seat];
    if (!sale.winner) return kHundredths * own.if_unsold;
    return kHundredths * own.by_winner[*sale.winner] +
           (sale.winner == seat ? -kHundredths : own.drain_percent) * sale.price;
  };
}

}  // namespace standoff::auction
