// What is printed on a board of the property-trading game and on its cards. See docs/board.md.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "solvers/auction/auction.hpp"

namespace standoff::board {

using auction::Money;

inline constexpr std::size_t kMostPlayers = auction::kMostBidders;
inline constexpr std::size_t kMostSquares = 1000;
/// Of any amount on a board or a card.
inline constexpr Money kLargestAmount = 1'000'000'000;
/// A hotel counts as so many houses.
inline constexpr int kHotel = 5;
/// In one move. A board is refused unless a longer run of cards is all but impossible.
inline constexpr int kMostDraws = 200;

enum class Kind : std::uint8_t { Start, Street, Station, Utility, Tax, Card, Jail, ToJail, Rest };
inline constexpr std::array<std::string_view, 9> kKindNames{
    "start", "street", "station", "utility", "tax", "card", "jail", "to_jail", "rest"};

constexpr bool is_lot(Kind kind) {
  return kind == Kind::Street || kind == Kind::Station || kind == Kind::Utility;
}

struct Square {
  std::string name;
  Kind kind = Kind::Rest;
  /// Of a lot, or of a card square.
  std::size_t group = 0;
  std::size_t deck = 0;
  /// A lot's list price, or the tax.
  Money price = 0;
  Money mortgage = 0;
  Money house_cost = 0;
  /// A street's by its houses. Else by the lots held in the group, from 1; a utility's multiplies
  /// the dice.
  std::vector<Money> rents{};
};

struct Group {
  std::string name;
  Kind kind = Kind::Street;
  std::vector<std::size_t> lots{};
  /// Of all its lots together, and of the dearest.
  Money total_price = 0;
  Money top_price = 0;
};

enum class Effect : std::uint8_t {
  AdvanceTo,
  AdvanceToNext,
  MoveBy,
  ToJail,
  JailRelease,
  Bank,
  EachPlayer,
  Repairs,
};

/// How a card changes the rent where it leads.
struct Surcharge {
  Money multiplier = 1;
  /// If not 0, the rent is a fresh roll times this.
  Money per_pip = 0;
};

struct Card {
  Effect effect = Effect::Bank;
  std::size_t square = 0;
  Kind next = Kind::Station;
  std::ptrdiff_t steps = 0;
  Surcharge surcharge{};
  /// What the drawer receives; negative if it pays.
  Money amount = 0;
  Money per_house = 0;
  Money per_hotel = 0;
};

struct Board {
  std::vector<Square> squares;
  std::vector<Group> groups;
  std::vector<std::vector<Card>> decks;
  std::size_t jail = 0;

  Money start_cash = 1500;
  Money salary = 200;
  Money bail = 50;
  int max_jail_rolls = 3;
  int doubles_to_jail = 3;
  int houses = 32;
  int hotels = 12;
  Money unmortgage_interest_percent = 10;
  Money building_resale_percent = 50;
  Money full_group_rent_multiplier = 2;
  auction::Steps steps{};
  bool has_jackpot = false;
  Money jackpot_stake = 100;

  /// How far a card moves a token that drew it there; empty if the token stays or goes to jail.
  [[nodiscard]] std::optional<std::ptrdiff_t> steps_of(const Card& card, std::size_t from) const;
  [[nodiscard]] std::size_t square_after(std::size_t from, std::ptrdiff_t steps_moved) const;

  [[nodiscard]] Money resale(std::size_t lot) const {
    return squares[lot].house_cost * building_resale_percent / 100;
  }
  /// The interest is rounded up.
  [[nodiscard]] Money redemption(std::size_t lot) const {
    return (squares[lot].mortgage * (100 + unmortgage_interest_percent) + 99) / 100;
  }

  /// A square's name or number. Throws an InputError that starts with `what` unless it is a lot.
  [[nodiscard]] std::size_t find_lot(std::string_view what, std::string_view name) const;
};

}  // namespace standoff::board
