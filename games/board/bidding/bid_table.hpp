// The most to bid for a lot, by its group, by what it means to the bidder, and by cash and players.
#pragma once

#include "games/board/engine/state.hpp"

namespace standoff::board {

enum class Situation : std::uint8_t {
  /// The bidder holds none of the group.
  First,
  /// It holds some, and would still lack one.
  Second,
  /// It holds all the others.
  Completing,
  /// A rival that is still bidding holds all the others.
  Blocking,
};
inline constexpr std::array kSituations{Situation::First, Situation::Second, Situation::Completing,
                                        Situation::Blocking};
inline constexpr std::array<std::string_view, 4> kSituationNames{"first", "second", "completing",
                                                                 "blocking"};
constexpr std::string_view name_of(Situation situation) {
  return kSituationNames[static_cast<std::size_t>(situation)];
}

/// For a lot that is unsold.
Situation situation_of(const State& state, std::size_t seat, std::size_t lot, SeatSet bidders);

bool can_arise(const Group& group, Situation situation);

inline constexpr Money kAnyCash = auction::kMostMoney;

struct BidRow {
  std::size_t group = 0;
  Situation situation = Situation::First;
  /// The players still in the game, and the bidder's cash.
  Range<std::size_t> players{2, kMostPlayers};
  Range<Money> cash{0, kAnyCash};
  Money bid = 0;

  [[nodiscard]] bool fits(Money own_cash, std::size_t players_left) const {
    return players.least <= players_left && players_left <= players.most &&
           cash.least <= own_cash && std::min(own_cash, kAnyCash) <= cash.most;
  }
};

class BidTable {
 public:
  BidTable(const Board& board, std::span<const BidRow> rows);

  /// From the first row that fits; empty if none does.
  [[nodiscard]] std::optional<Money> bid(std::size_t group, Situation situation, Money cash,
                                         std::size_t players) const;

 private:
  std::vector<std::array<std::vector<BidRow>, kSituations.size()>> rows_;
};

}  // namespace standoff::board
