// One thing that happens in a game. Every movement of money is exactly one event.
#pragma once

#include <span>

#include "games/board/engine/position.hpp"

namespace standoff::board {

/// From `Salary` on, they are payments.
enum class Act : std::uint8_t {
  Roll,
  Move,
  Draw,
  Jailed,
  Freed,
  Decline,
  Bid,
  Pass,
  Unsold,
  Offer,
  Refuse,
  React,
  Forfeit,
  Salary,
  Buy,
  WinAuction,
  Rent,
  Tax,
  CardPayment,
  Bail,
  Stake,
  Jackpot,
  Build,
  Sell,
  Mortgage,
  Redeem,
  Trade,
  Bankrupt,
};

inline constexpr std::size_t kNoSquare = kMostSquares;

struct Event {
  Act act = Act::Roll;
  std::size_t seat = 0;
  std::size_t square = kNoSquare;
  /// In a payment, what `seat` pays `other`; negative if it receives. Else a bid, or an offer's
  /// cash.
  Money amount = 0;
  std::size_t other = kBank;
  /// The lot that goes the other way in an offer.
  std::size_t spare = kNoSquare;
  std::array<std::uint8_t, 2> dice{};
  const Card* card = nullptr;
  /// A sticker, or how a player left jail. Always a constant.
  std::string_view words{};

  [[nodiscard]] bool is_payment() const { return act >= Act::Salary; }
  bool operator==(const Event&) const = default;
};

/// As JSON names it.
std::string_view name_of(Act act);

/// "P1", "P2" and so on.
std::vector<std::string> seat_names(std::size_t seats);

/// A short sentence. `names` is by seat.
std::string describe(const Event& event, const Board& board, std::span<const std::string> names);

/// Such as "red_1 (2 houses), station_1 (mortgaged)".
std::string describe_holdings(const Board& board, const Position& position, std::size_t seat);

}  // namespace standoff::board
