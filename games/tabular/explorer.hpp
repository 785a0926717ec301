// Finds every state of a user's rules that play can reach, breadth first, and builds its model.
// It then asks the rules again, since rules that keep part of the state elsewhere give other
// answers the second time, and a proof about the first ones would be worthless.
#pragma once

#include <bit>
#include <deque>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "solvers/stochastic/builder.hpp"

namespace standoff::tabular {

/// A hash of a sequence of numbers.
class Fingerprint {
 public:
  Fingerprint& add(std::uint64_t word) {
    constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
    for (int round = 0; round < 2; ++round) {
      hash_ = (hash_ ^ word) * kGoldenRatio;
      hash_ ^= hash_ >> 32U;
    }
    return *this;
  }
  /// The two zeros count as the same.
  Fingerprint& add_real(double number) {
    return add(number == 0 ? 0 : std::bit_cast<std::uint64_t>(number));
  }

  [[nodiscard]] std::uint64_t value() const { return hash_; }

 private:
  std::uint64_t hash_ = 1;
};

/// A subclass asks the rules, and numbers the states in the order in which it meets them.
class Explorer {
 public:
  Explorer(const stochastic::Terms& terms, Monitor monitor)
      : builder_(terms), monitor_(std::move(monitor)) {}
  Explorer(const Explorer&) = delete;
  Explorer& operator=(const Explorer&) = delete;
  virtual ~Explorer() = default;

  /// Call it once. Throws an InputError if the game outgrows the memory.
  stochastic::Game explore();

 protected:
  struct Shape {
    std::size_t rows = 0;
    std::size_t columns = 0;
    bool operator==(const Shape&) const = default;
  };

  /// The earliest turn of the state that is being expanded.
  [[nodiscard]] int turn() const { return turn_; }
  /// Takes the outcomes of the next pair of actions, and a hash of the answer that gave them.
  void add_cell(std::span<const stochastic::Outcome> outcomes, std::uint32_t answer);

 private:
  [[nodiscard]] virtual std::size_t count_states() const = 0;
  /// Empty for a state that is never played, since the turns run out as it appears.
  virtual std::optional<Shape> list_actions(stochastic::StateId state) = 0;
  /// Calls `add_cell` for each pair of the actions just listed, row by row.
  virtual void step_all(stochastic::StateId state) = 0;

  /// How many steps to ask for again, at least. It may be more than there are.
  virtual std::size_t begin_asking_again() = 0;
  /// Throws if the actions are not those of the first time.
  virtual void list_actions_again(stochastic::StateId state, Shape shape) = 0;
  /// Follows that for the same state.
  virtual std::uint32_t step_again(stochastic::StateId state, std::size_t cell) = 0;
  /// Throws, about the step just asked for.
  virtual void refuse_changed_step(stochastic::StateId state, std::size_t cell) = 0;

  void expand(stochastic::StateId state);
  void ask_again();
  stochastic::Transition add_lottery(std::span<const stochastic::Outcome> outcomes);
  void account_for(std::size_t bytes);

  stochastic::GameBuilder builder_;
  Monitor monitor_;
  int turn_ = 0;
  /// Of the states that are played, which come before all others.
  std::vector<Shape> shapes_;
  std::vector<stochastic::Transition> cells_;
  /// Outcomes that are certain are shared, by their next state and their reward.
  std::map<std::pair<stochastic::StateId, double>, stochastic::Transition> sure_outcomes_;
  /// For each cell so far, the hash of its answer.
  std::deque<std::uint32_t> answers_;
  double bytes_ = 0;
  double next_check_ = 1e7;
};

}  // namespace standoff::tabular
