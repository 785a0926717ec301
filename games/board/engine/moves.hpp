// What a player can do with its property, and what it is told in an auction.
#pragma once

#include "games/board/engine/position.hpp"

namespace standoff::board {

enum class Job : std::uint8_t { Build, Sell, Mortgage, Redeem };
inline constexpr std::array kJobs{Job::Build, Job::Sell, Job::Mortgage, Job::Redeem};
inline constexpr std::array<std::string_view, 4> kJobNames{"build", "sell", "mortgage", "redeem"};

struct Work {
  Job job = Job::Build;
  std::size_t lot = 0;
};

/// The proposer gives `spare` and `cash` to the owner of `wanted`.
struct Offer {
  std::size_t proposer = 0;
  std::size_t wanted = 0;
  std::optional<std::size_t> spare{};
  Money cash = 0;
};

class SeatSet {
 public:
  [[nodiscard]] bool holds(std::size_t seat) const { return (bits_ >> seat & 1U) != 0; }
  void add(std::size_t seat) { bits_ |= 1U << seat; }
  void remove(std::size_t seat) { bits_ &= ~(1U << seat); }

 private:
  unsigned bits_ = 0;
};

struct Bidding {
  std::size_t lot = 0;
  Money least_bid = 0;
  /// The bank, before the first bid.
  std::size_t leader = kBank;
  /// Those that have not passed.
  SeatSet bidders{};
};

}  // namespace standoff::board
