#include "games/board/bots/building.hpp"

#include "solvers/vocabulary.hpp"

namespace standoff::board {
namespace {

/// Keeps the legal work with the highest score.
class BestWork {
 public:
  BestWork(const State& state, std::size_t seat) : state_(state), seat_(seat) {}

  void consider(Work work, double score) {
    if ((best_ && score <= score_) || !state_.allows(seat_, work)) return;
    best_ = work;
    score_ = score;
  }
  [[nodiscard]] const std::optional<Work>& work() const { return best_; }

 private:
  const State& state_;
  std::size_t seat_;
  std::optional<Work> best_;
  double score_ = 0;
};

double per_money(double rent, Money money) {
  return money > 0 ? rent / static_cast<double>(money) : kInfinity;
}

bool is_set(const State& state, std::size_t seat, std::size_t group) {
  return state.lacks(seat, group) == 0 && state.board().groups[group].kind == Kind::Street;
}

double rent_now(const State& state, std::size_t lot) {
  return rent_per_turn(state.board(), state.rules().odds.landing, lot, state.rent(lot));
}

std::optional<Work> invest_in_sets(const State& state, std::size_t seat, Money budget) {
  const Board& board = state.board();
  BestWork best(state, seat);
  for (std::size_t group = 0; group < board.groups.size(); ++group) {
    if (!is_set(state, seat, group)) continue;
    for (const std::size_t lot : board.groups[group].lots) {
      const Deed& deed = state.deed(lot);
      if (deed.is_mortgaged && board.redemption(lot) <= budget) return Work{Job::Redeem, lot};
      if (deed.houses == kHotel || board.squares[lot].house_cost > budget) continue;
      const Stage& stage = state.rules().odds.returns[lot].buildings[deed.houses];
      best.consider({Job::Build, lot}, per_money(stage.added_rent, stage.cost));
    }
  }
  return best.work();
}

std::optional<Work> best_redemption(const State& state, std::size_t seat, Money budget) {
  const Board& board = state.board();
  BestWork best(state, seat);
  for (std::size_t lot = 0; lot < board.squares.size(); ++lot) {
    const Deed& deed = state.deed(lot);
    if (!deed.is_mortgaged || deed.owner != seat || board.redemption(lot) > budget) continue;
    best.consider({Job::Redeem, lot}, per_money(rent_now(state, lot), board.redemption(lot)));
  }
  return best.work();
}

}  // namespace

std::optional<Work> best_investment(const State& state, std::size_t seat, Money budget) {
  const State::Estate& estate = state.estate(seat);
  if (budget <= 0) return std::nullopt;
  if (estate.sets > 0) {
    if (const std::optional<Work> work = invest_in_sets(state, seat, budget)) return work;
  }
  if (estate.mortgages == 0) return std::nullopt;
  // With a set in hand, small change is saved for the next house.
  return best_redemption(state, seat, estate.sets > 0 ? budget / 3 : budget);
}

Work least_sacrifice(const State& state, std::size_t seat) {
  const Board& board = state.board();
  BestWork outside_sets(state, seat);
  BestWork within_sets(state, seat);
  for (std::size_t lot = 0; lot < board.squares.size(); ++lot) {
    const Deed& deed = state.deed(lot);
    if (deed.owner != seat || deed.is_mortgaged) continue;
    const Square& square = board.squares[lot];
    BestWork& best = is_set(state, seat, square.group) ? within_sets : outside_sets;
    if (deed.houses == 0) {
      best.consider({Job::Mortgage, lot}, -per_money(rent_now(state, lot), square.mortgage));
    } else {
      const Stage& stage = state.rules().odds.returns[lot].buildings[deed.houses - 1U];
      best.consider({Job::Sell, lot}, -per_money(stage.added_rent, board.resale(lot)));
    }
  }
  return outside_sets.work().value_or(within_sets.work().value_or(Work{}));
}

}  // namespace standoff::board
