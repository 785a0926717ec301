// A two-player game in strategic form, with exact payoffs.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <stdexcept>

#include "solvers/bimatrix/rational.hpp"
#include "solvers/matrix/exact.hpp"
#include "solvers/matrix/stage.hpp"
#include "solvers/simd.hpp"
#include "solvers/vocabulary.hpp"

namespace standoff::bimatrix {

using matrix::ExactMatrix;

/// One player's payoffs, by that player's action and the opponent's reply. Copies share the
/// entries.
class Payoffs {
 public:
  /// `entries` has the first player's actions in its rows, and at least one entry.
  Payoffs(ExactMatrix entries, Player owner);

  /// Those of an opponent who gets `sum` less these.
  [[nodiscard]] Payoffs opposed(const mpq_class& sum = 0) const;

  [[nodiscard]] std::size_t actions() const {
    return is_turned_ ? entries_->columns() : entries_->rows();
  }
  [[nodiscard]] std::size_t replies() const {
    return is_turned_ ? entries_->rows() : entries_->columns();
  }
  [[nodiscard]] std::size_t size() const { return entries_->entries().size(); }
  [[nodiscard]] mpq_class operator()(std::size_t action, std::size_t reply) const {
    return from_stored(stored(action, reply));
  }
  [[nodiscard]] const mpq_class& least() const { return least_; }
  [[nodiscard]] const mpq_class& most() const { return most_; }

  /// What each action pays against the opponent's strategy.
  [[nodiscard]] std::vector<mpq_class> against(const Strategy& opponents) const;
  /// The least that a strategy gets, whatever the reply.
  [[nodiscard]] mpq_class secured_by(const Strategy& own) const;
  /// Whether the first action pays more than the second against the reply.
  [[nodiscard]] bool prefers(std::size_t first, std::size_t second, std::size_t reply) const;

  /// Mapped to [0, 1] exactly, then rounded: scaling or shifting the payoffs changes no bit.
  [[nodiscard]] matrix::Matrix normalised() const;

 private:
  [[nodiscard]] const mpq_class& stored(std::size_t action, std::size_t reply) const {
    return is_turned_ ? (*entries_)(reply, action) : (*entries_)(action, reply);
  }
  [[nodiscard]] mpq_class from_stored(const mpq_class& entry) const;

  std::shared_ptr<const ExactMatrix> entries_;
  bool is_turned_;
  bool is_negated_ = false;
  mpq_class offset_;
  mpq_class least_;
  mpq_class most_;
};

/// Something for each player.
template <class Item>
struct Both {
  Item first;
  Item second;

  Item& operator[](Player player) { return player == Player::First ? first : second; }
  const Item& operator[](Player player) const { return player == Player::First ? first : second; }
  bool operator==(const Both&) const = default;
};

inline constexpr std::array kPlayers{Player::First, Player::Second};

using Profile = Both<Strategy>;

struct Game {
  static Game zero_sum(ExactMatrix first);
  /// Both have the first player's actions in their rows.
  static Game general(ExactMatrix first, ExactMatrix second);
  /// The zero-sum game in which the first player has these payoffs.
  static Game against_enemy(const Payoffs& first) { return {{first, first.opposed()}, 0}; }

  [[nodiscard]] std::size_t actions(Player player) const { return payoffs[player].actions(); }
  [[nodiscard]] Both<mpq_class> expected(const Profile& profile) const;
  [[nodiscard]] bool is_equilibrium(const Profile& profile) const;
  /// Whether the game looks the same from both seats.
  [[nodiscard]] bool is_symmetric() const;

  Both<Payoffs> payoffs;
  /// What the payoffs add up to, if that is always the same.
  std::optional<mpq_class> constant_sum;
};

/// Thrown where an answer would pass a stated limit. The message continues "the game has ...".
struct TooLarge : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// How a game in strategic form is to be solved.
struct Settings {
  /// The gap to reach, in payoff; if empty, `usual_tolerance`.
  std::optional<double> tolerance{};
  /// Insist on an exact equilibrium.
  bool exact = false;
  matrix::Method method = matrix::Method::Fast;
  /// Must be available. All give the same result.
  InstructionSet instruction_set = available_instruction_sets().front();
  Monitor monitor{};
};

}  // namespace standoff::bimatrix
