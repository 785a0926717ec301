// A two-player zero-sum stochastic game. In each state both players pick an action at once; the
// pair leads, perhaps by chance, to a reward and to the next state or the end. The turn is not part
// of the state.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "solvers/vocabulary.hpp"

namespace standoff::stochastic {

/// States are numbered from 0, in the order in which they were added.
using StateId = std::uint32_t;

/// Stands for a next state when the game ends.
inline constexpr StateId kEnd = 0xFFFFFFFF;
/// Stands for a state that a truncated model leaves out; see `Terms::beyond`.
inline constexpr StateId kBeyond = 0xFFFFFFFE;

constexpr bool is_state(StateId next) {
  return next < kBeyond;
}

struct Outcome {
  double chance = 1;
  double reward = 0;
  StateId next = kEnd;
};

/// Where a pair of actions leads: straight to a state with no reward, or to a lottery of outcomes.
/// Many pairs may share a lottery, so a deterministic game stores little but its successors.
class Transition {
 public:
  constexpr Transition() = default;
  static constexpr Transition to_state(StateId state) {
    return Transition(static_cast<std::int32_t>(state));
  }
  static constexpr Transition to_lottery(std::size_t lottery) {
    return Transition(-1 - static_cast<std::int32_t>(lottery));
  }

  [[nodiscard]] constexpr bool is_lottery() const { return code_ < 0; }
  [[nodiscard]] constexpr StateId state() const { return static_cast<StateId>(code_); }
  [[nodiscard]] constexpr std::size_t lottery() const {
    return static_cast<std::size_t>(-1 - code_);
  }
  /// States count up from 0 and lotteries down from -1, so one array can hold a value for each.
  [[nodiscard]] constexpr std::ptrdiff_t offset() const { return code_; }
  bool operator==(const Transition&) const = default;

 private:
  constexpr explicit Transition(std::int32_t code) : code_(code) {}
  std::int32_t code_ = 0;
};

/// The rules that hold for the whole game.
struct Terms {
  StateId start = 0;
  /// Empty if unlimited.
  std::optional<int> turns{};
  /// In (0, 1]. The reward of turn t counts discount^t.
  double discount = 1;
  /// Paid on running out of turns, or for playing for ever; discounted like a reward.
  double unfinished = 0;
  /// What is known about the value of the states left out. Bounds allow for the whole range.
  Bounds beyond{0, 0};
};

/// The actions of a state and their transitions, row by row.
struct Stage {
  std::size_t rows = 0;
  std::size_t columns = 0;
  const Transition* cells = nullptr;

  [[nodiscard]] std::size_t actions(Player player) const {
    return player == Player::First ? rows : columns;
  }
  [[nodiscard]] std::span<const Transition> transitions() const { return {cells, rows * columns}; }
  [[nodiscard]] Transition at(std::size_t row, std::size_t column) const {
    return cells[row * columns + column];
  }
  [[nodiscard]] Transition at(Player player, std::size_t action, std::size_t reply) const {
    return player == Player::First ? at(action, reply) : at(reply, action);
  }
};

/// Whether one of each pair of mirror states stands for both.
enum class Mirrors : bool { Ignore, Use };

/// Immutable and valid; made by GameBuilder.
class Game {
 public:
  [[nodiscard]] const Terms& terms() const { return terms_; }
  [[nodiscard]] StateId state_count() const { return static_cast<StateId>(states_.size()); }
  [[nodiscard]] std::size_t lottery_count() const { return lottery_starts_.size() - 1; }

  [[nodiscard]] Stage stage(StateId state) const {
    const StateRecord& record = states_[state];
    return {record.rows, record.columns, &cells_[record.first_cell]};
  }

  [[nodiscard]] std::span<const Outcome> lottery(std::size_t index) const {
    return std::span(outcomes_).subspan(lottery_starts_[index],
                                        lottery_starts_[index + 1] - lottery_starts_[index]);
  }

  template <class Visit>
  void for_each_outcome(Transition transition, Visit visit) const {
    if (transition.is_lottery()) {
      for (const Outcome& outcome : lottery(transition.lottery())) visit(outcome);
    } else {
      visit(Outcome{.next = transition.state()});
    }
  }

  /// Visits every state that can follow `state`, some more than once.
  template <class Visit>
  void for_each_successor(StateId state, Visit visit) const {
    for (const Transition transition : stage(state).transitions()) {
      if (transition.is_lottery() && transition.lottery() < leading_endings_) continue;
      for_each_outcome(transition, [&](const Outcome& outcome) {
        if (is_state(outcome.next)) visit(outcome.next);
      });
    }
  }

  /// Calls `visit(state, next)` once for each pair of states that a turn can join, in order of
  /// `state`. It leaves out the states that are not wanted.
  template <class Visit, class Filter = bool (*)(StateId)>
  void for_each_edge(Visit visit, Filter is_wanted = [](StateId) { return true; }) const {
    std::vector<StateId> last_source(state_count(), kEnd);
    for (StateId state = 0; state < state_count(); ++state) {
      if (!is_wanted(state)) continue;
      for_each_successor(state, [&](StateId next) {
        if (std::exchange(last_source[next], state) != state) visit(state, next);
      });
    }
  }

  [[nodiscard]] bool is_symmetric() const { return !mirrors_.empty(); }
  /// In a symmetric game, the same position with the seats swapped.
  [[nodiscard]] StateId mirror(StateId state) const { return mirrors_[state]; }

  /// Holds every total payoff, from any state. Infinite on a side where rewards can pile up.
  [[nodiscard]] Bounds payoff_range() const { return payoff_range_; }
  /// The size of the largest single payoff, or 1 if all are zero.
  [[nodiscard]] double payoff_scale() const { return payoff_scale_; }
  /// The power of ten to which default tolerances and the digits of reports refer. It is 1 for
  /// payoffs of an everyday size, and a few huge penalties among them do not raise it.
  [[nodiscard]] double payoff_magnitude() const { return payoff_magnitude_; }

 private:
  friend class GameBuilder;
  Game() = default;

  struct StateRecord {
    std::size_t first_cell;
    std::uint32_t rows;
    std::uint32_t columns;
  };

  Terms terms_;
  std::vector<StateRecord> states_;
  std::vector<Transition> cells_;
  std::vector<std::size_t> lottery_starts_{0};
  std::vector<Outcome> outcomes_;
  /// So many lotteries at the front lead to no state; searches skip them unread.
  std::size_t leading_endings_ = 0;
  std::vector<StateId> mirrors_;
  Bounds payoff_range_;
  double payoff_scale_ = 1;
  double payoff_magnitude_ = 1;
};

}  // namespace standoff::stochastic
