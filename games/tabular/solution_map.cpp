#include "games/tabular/solution_map.hpp"

#include <algorithm>
#include <cmath>

namespace standoff::tabular {
namespace {

/// Payoffs in all frames together: some hundreds of kilobytes in a page.
constexpr std::size_t kMostNumbersInAtlas = 120'000;

bool are_within(std::span<const double> these, std::span<const double> those, double distance) {
  return std::ranges::equal(
      these, those, [&](double one, double other) { return std::abs(one - other) <= distance; });
}

bool look_alike(const std::optional<SolvedState>& one, const std::optional<SolvedState>& other,
                double resolution) {
  if (!one || !other) return one.has_value() == other.has_value();
  return are_within(one->payoffs.entries(), other->payoffs.entries(), resolution) &&
         are_within(one->strategy, other->strategy, SolutionMap::kResolution) &&
         are_within(one->opponent_strategy, other->opponent_strategy, SolutionMap::kResolution);
}

std::ptrdiff_t states_in(const SolutionMap::Frame& frame) {
  return std::ranges::count_if(frame.cells, [](const auto& cell) { return cell.has_value(); });
}

}  // namespace

SolvedState read_state(const stochastic::SolvedTurn& turn, StateId state, Player seat) {
  SolvedState solved{state, sign_of(seat) * turn.value(state), {}, {}, turn.payoffs(state)};
  turn.copy_strategy(state, seat, solved.strategy);
  turn.copy_strategy(state, other(seat), solved.opponent_strategy);
  if (seat == Player::Second) matrix::swap_seats(turn.payoffs(state), solved.payoffs);
  return solved;
}

SolutionMap::SolutionMap(const TabularGame& game, Player seat, Slice slice, std::optional<int> turn)
    : seat_(seat),
      slice_(std::move(slice)),
      main_turn_(turn),
      payoff_scale_(game.model().payoff_scale()) {
  for (std::size_t cell = 0; cell < slice_.size(); ++cell) {
    states_.push_back(game.find(slice_.coordinates_of(cell), seat));
  }
}

void SolutionMap::take(const stochastic::SolvedTurn& turn) {
  Frame frame{turn.turn(), {}};
  std::size_t numbers = states_.size();
  for (const std::optional<StateId> state : states_) {
    std::optional<SolvedState>& cell = frame.cells.emplace_back();
    if (!state || !turn.can_occur(*state)) continue;
    numbers += cell.emplace(read_state(turn, *state, seat_)).payoffs.entries().size();
  }
  if (main_turn_ ? frame.turn == main_turn_ : states_in(frame) >= states_in(main_)) main_ = frame;
  if (numbers_ > kMostNumbersInAtlas) return;
  double reach = 0;
  for (const std::optional<SolvedState>& cell : frame.cells) {
    if (cell) reach = std::max(reach, std::abs(cell->value));
  }
  const auto alike = [&](const auto& one, const auto& other) {
    return look_alike(one, other, resolution_near(reach));
  };
  if (!frames_.empty() && std::ranges::equal(frame.cells, frames_.front().cells, alike)) {
    frames_.front().turn = frame.turn;
    return;
  }
  numbers_ += numbers;
  if (numbers_ <= kMostNumbersInAtlas) frames_.push_front(std::move(frame));
}

double SolutionMap::resolution_near(double value) const {
  // Finer than this would tell frames apart by their rounding.
  constexpr double kFinest = 1e-10;
  return std::max(kResolution * value, kFinest * payoff_scale_);
}

const SolutionMap::Frame& SolutionMap::frame_on(int turn) const {
  return *std::prev(std::ranges::upper_bound(frames_, turn, {}, &Frame::turn));
}

}  // namespace standoff::tabular
