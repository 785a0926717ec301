#include "games/board/bots/decisions.hpp"

#include <algorithm>

#include "solvers/vocabulary.hpp"

namespace standoff::board {
namespace {

/// Keeps the work with the highest score, and the first lot among equals. Score and work share one
/// integer, so that comparing them takes no branch.
class BestPropertyMove {
 public:
  void consider(PropertyMove work, double score, bool is_possible = true) {
    // The bits of a float that is not negative sort as it does.
    const std::uint64_t rank =
        std::bit_cast<std::uint32_t>(static_cast<float>(std::max(0.0, score)));
    const std::uint64_t key =
        rank << 32U | (kMostSquares - work.lot) << 2U | static_cast<unsigned>(work.job);
    best_ = std::max(best_, key * std::uint64_t{is_possible});
  }

  [[nodiscard]] std::optional<PropertyMove> work() const {
    if (best_ == 0) return std::nullopt;
    return PropertyMove{static_cast<Job>(best_ & 3U),
                        kMostSquares - (static_cast<std::uint32_t>(best_) >> 2U)};
  }

 private:
  std::uint64_t best_ = 0;
};

double rent_now(const State& state, std::size_t lot) {
  return rent_per_turn(state.rules().odds.landing, lot, state.rent(lot));
}

/// Of the lot's building with this number, from 1.
double added_rent(const State& state, std::size_t lot, int building) {
  return state.rules()
      .odds.returns[lot]
      .buildings[static_cast<std::size_t>(building - 1)]
      .added_rent;
}

}  // namespace

Plan<PropertyMove> best_investment(const State& state, std::size_t seat, Money budget) {
  const Board& board = state.board();
  BestPropertyMove best;
  Money cheapest = std::numeric_limits<Money>::max();
  const auto consider = [&](PropertyMove work, double score, Money cost, bool is_possible) {
    best.consider(work, score, all_true(is_possible, cost <= budget));
    cheapest = std::min(cheapest, is_possible ? cost : cheapest);
  };
  state.for_each_lot(
      [&](const LotBits& lots) { return lots.owned[seat] & lots.in_set & lots.mortgaged; },
      [&](std::size_t lot) {
        consider({Job::Redeem, lot}, kInfinity, board.redemption(lot), true);
      });
  state.for_each_lot([&](const LotBits& lots) { return lots.owned[seat] & lots.buildable; },
                     [&](std::size_t lot) {
                       const Money cost = board.squares[lot].house_cost;
                       const double rent = added_rent(state, lot, state.deed(lot).houses + 1);
                       consider({Job::Build, lot}, rent / static_cast<double>(cost), cost,
                                state.has_supply(lot));
                     });
  // While a set waits for money, nothing else gets any.
  if (cheapest == std::numeric_limits<Money>::max()) {
    state.for_each_lot([&](const LotBits& lots) { return lots.owned[seat] & lots.mortgaged; },
                       [&](std::size_t lot) {
                         const Money cost = board.redemption(lot);
                         consider({Job::Redeem, lot},
                                  rent_now(state, lot) / static_cast<double>(cost), cost, true);
                       });
  }
  return {best.work(), cheapest};
}

PropertyMove least_sacrifice(const State& state, std::size_t seat) {
  const Board& board = state.board();
  BestPropertyMove best;
  const auto mortgage = [&](std::size_t lot) {
    best.consider({Job::Mortgage, lot},
                  static_cast<double>(board.squares[lot].mortgage) / rent_now(state, lot));
  };
  const auto free = [&](const LotBits& lots) {
    return lots.owned[seat] & ~lots.mortgaged & ~lots.in_built_set;
  };
  state.for_each_lot([&](const LotBits& lots) { return free(lots) & ~lots.in_set; }, mortgage);
  if (const std::optional<PropertyMove> work = best.work()) return *work;

  state.for_each_lot(free, mortgage);
  state.for_each_lot([&](const LotBits& lots) { return lots.owned[seat] & lots.sellable; },
                     [&](std::size_t lot) {
                       best.consider({Job::Sell, lot},
                                     static_cast<double>(board.resale(lot)) /
                                         added_rent(state, lot, state.deed(lot).houses));
                     });
  return best.work().value_or(PropertyMove{});
}

}  // namespace standoff::board
