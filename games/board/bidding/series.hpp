// One challenger against copies of one rival, moving round the seats. Two series with the same
// streams share their dice.
#pragma once

#include <memory>

#include "games/arena/tally.hpp"
#include "games/board/bots/rebidder.hpp"
#include "games/board/engine/referee.hpp"
#include "games/common/context.hpp"
#include "solvers/parallel.hpp"
#include "solvers/statistics/intervals.hpp"

namespace standoff::board {

struct Contest {
  const Rules& rules;
  const arena::Entrant& challenger;
  const arena::Entrant& rival;
  std::uint64_t games = 0;
  StreamName streams;
  /// It slows the games.
  bool counts_sales = false;
};

/// Lots won at auction.
struct Sales {
  std::uint64_t count = 0;
  double paid = 0;
  double list_prices = 0;

  Sales& operator+=(const Sales& more);
  /// Not a number if there were none.
  [[nodiscard]] double price_over_list() const { return paid / list_prices; }
};

struct SaleCounts {
  /// The challenger's lots that completed a group, and its others.
  Sales completing;
  Sales other;
  Sales by_rivals;
};

struct Series {
  /// The challenger's share of the win, by game.
  std::vector<float> shares;
  /// The games of a batch have the same agents. Empty if no agent can remember.
  std::optional<std::size_t> batches{};
  SaleCounts sales{};
  /// Only its forfeits are filled in: those of any seat.
  arena::Tally faults{};
};

Series play_series(const Contest& contest, const Tactics& tactics, ThreadPool& pool,
                   const Monitor& monitor);

statistics::Estimate win_rate(const Series& series);
/// From the differences game by game.
statistics::Estimate gain_over(const Series& series, const Series& baseline);

// What the experiments on bidding share: their settings, their streams and their players.

inline constexpr std::int64_t kMostGames = 50'000'000;

/// Each purpose has streams of its own, apart from `eval`'s, so a score never meets the dice that
/// something was tuned on.
enum class Purpose : std::uint8_t { Positions = 1, Playouts, Search, Scoring, Tuning };

constexpr StreamName streams_for(Purpose purpose, std::uint64_t seed) {
  return {.seed = seed, .round = static_cast<std::uint32_t>(purpose)};
}

/// Work is cut into a fixed number of batches, so results do not depend on the threads. Returns
/// the first item of a batch.
constexpr std::uint64_t batch_start(std::uint64_t items, std::size_t batch, std::size_t batches) {
  return items * batch / batches;
}

/// Calls `task(batch, check_in)` on the pool, and reports the share of batches that are done.
void for_each_batch(ThreadPool& pool, std::size_t batches, const Monitor& monitor,
                    const std::function<void(std::size_t, const Monitor&)>& task);

/// Fresh bots, one for each entrant.
class BotLineup {
 public:
  explicit BotLineup(std::span<const arena::Entrant* const> entrants,
                     const StreamName& stream = {});

  void give_tactics(std::size_t place, Tactics tactics);
  [[nodiscard]] std::span<Bot* const> bots() const { return bots_; }

  /// Plays to the end from the position after a sale. The winner is a seat, or the bank.
  [[nodiscard]] Shares play_after(const Rules& rules, Position position, std::size_t lot,
                                  std::size_t winner, Money price, const StreamName& stream) const;

 private:
  std::vector<std::unique_ptr<Bot>> owned_;
  std::vector<Bot*> bots_;
};

}  // namespace standoff::board
