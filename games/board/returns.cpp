#include "games/board/returns.hpp"

#include "solvers/vocabulary.hpp"

namespace standoff::board {
namespace {

LotReturns returns_of(const Board& board, const Landing& landing, std::size_t lot) {
  const Square& square = board.squares[lot];
  const auto stage = [&](Money rent, double before, Money cost) {
    const double per_turn = rent_per_turn(landing, lot, rent);
    return Stage{per_turn, per_turn - before, cost};
  };
  const std::size_t size = board.groups[square.group].lots.size();
  const Money in_set = square.kind == Kind::Street
                           ? square.rents.front() * board.full_group_rent_multiplier
                           : square.rents[size - 1];
  LotReturns returns{stage(size == 1 ? in_set : square.rents.front(), 0, square.price),
                     stage(in_set, 0, square.price),
                     {}};
  double before = returns.in_set.rent_per_turn;
  for (std::size_t houses = 1; square.kind == Kind::Street && houses <= kHotel; ++houses) {
    returns.buildings.push_back(stage(square.rents[houses], before, square.house_cost));
    before = returns.buildings.back().rent_per_turn;
  }
  return returns;
}

}  // namespace

double Stage::payback_turns() const {
  return added_rent > 0 ? static_cast<double>(cost) / added_rent : kInfinity;
}

Odds odds_of(const Board& board, JailPolicy policy) {
  Odds odds{policy, landing_odds(board, policy), std::vector<LotReturns>(board.squares.size())};
  for (const Group& group : board.groups) {
    for (const std::size_t lot : group.lots)
      odds.returns[lot] = returns_of(board, odds.landing, lot);
  }
  return odds;
}

}  // namespace standoff::board
