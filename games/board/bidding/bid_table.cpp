#include "games/board/bidding/bid_table.hpp"

namespace standoff::board {

Situation situation_of(const State& state, std::size_t seat, std::size_t lot, SeatSet bidders) {
  const std::size_t group = state.board().squares[lot].group;
  if (state.lacks(seat, group) == 1) return Situation::Completing;
  if (state.held(seat, group) > 0) return Situation::Second;
  for (std::size_t rival = 0; rival < state.seats(); ++rival) {
    if (bidders.holds(rival) && state.lacks(rival, group) == 1) return Situation::Blocking;
  }
  return Situation::First;
}

bool can_arise(const Group& group, Situation situation) {
  if (situation == Situation::Completing) return true;
  return group.lots.size() >= (situation == Situation::Second ? 3U : 2U);
}

BidTable::BidTable(const Board& board, std::span<const BidRow> rows) : rows_(board.groups.size()) {
  for (const BidRow& row : rows) {
    rows_[row.group][static_cast<std::size_t>(row.situation)].push_back(row);
  }
}

std::optional<Money> BidTable::bid(std::size_t group, Situation situation, Money cash,
                                   std::size_t players) const {
  for (const BidRow& row : rows_[group][static_cast<std::size_t>(situation)]) {
    if (row.fits(cash, players)) return row.bid;
  }
  return std::nullopt;
}

}  // namespace standoff::board
