// The opponent of JokenpoAI (github.com/humberto-filho/jokenpoai), written from a specification of
// its behaviour: eight predictors of the player's next move, weighted by level and recent skill,
// and an ε-greedy reply. Moves and results are the player's.
#pragma once

#include <type_traits>

#include "games/jokenpo/ensemble/parameters.hpp"
#include "games/jokenpo/ensemble/row.hpp"
#include "games/jokenpo/win_chances.hpp"

namespace standoff::jokenpo {

/// The player's last six moves, in two bits each.
class RecentMoves {
 public:
  static constexpr std::size_t kCount = 6;

  void push(Move move) { bits_ = (bits_ << 2U | static_cast<unsigned>(move)) & mask_of(kCount); }
  /// 0 is the latest.
  Move operator[](std::size_t age) const { return static_cast<Move>(bits_ >> 2 * age & 3U); }
  /// Whether the last `length` moves repeat those just before them.
  [[nodiscard]] bool has_period(std::size_t length) const {
    return ((bits_ ^ bits_ >> 2 * length) & mask_of(length)) == 0;
  }
  bool operator==(const RecentMoves&) const = default;

 private:
  static constexpr unsigned mask_of(std::size_t moves) { return (1U << 2 * moves) - 1; }
  unsigned bits_ = 0;
};

/// All that the ensemble has learned.
struct ModelState {
  /// Rows of decayed counts of the player's moves.
  Row freq{};
  std::array<Row, 3> markov1{};
  /// By 3 × the older move + the newer.
  std::array<Row, 9> markov2{};
  /// By the last result.
  std::array<Row, 3> post{};
  /// By the move hovered over most.
  std::array<Row, 3> pivot{};

  PerPredictor skills{};
  double mean_time_ms = 0;
  std::int64_t rounds = 0;
  std::int64_t wins = 0;
  std::int64_t streak = 0;
  RecentMoves recent{};
  Result last_result = Result::Draw;
  std::uint8_t level = 0;

  static ModelState fresh(const Parameters& parameters);
  bool operator==(const ModelState&) const = default;
};

/// What the ensemble makes of one round, before the player's move.
struct Forecast {
  /// Each predictor's chances for the player's move, and its weight; only where `present`.
  std::array<Row, kPredictors> guesses;
  PerPredictor weights;
  std::array<bool, kPredictors> present;
  /// The weighted guess.
  Mix q;
  /// The ensemble's own chances, after ε and the guard.
  Mix mix;
  double epsilon;
  /// No move stands out, so it plays in proportion to `q`.
  bool is_tie;
  Signals signals;

  /// Each predictor's share of the weight; 0 if it is absent.
  [[nodiscard]] PerPredictor shares() const;
};

/// A small value, so that a search can copy it. The parameters and the chances must outlive it.
class Ensemble {
 public:
  /// At the start of a game. Only a win budget needs the chances.
  Ensemble(const Parameters& parameters, const ModelState& state,
           const WinChances* chances = nullptr)
      : parameters_(&parameters),
        chances_(parameters.win_budget < kInfinity ? chances : nullptr),
        state_(state) {
    assert(chances_ != nullptr || parameters.win_budget == kInfinity);
    begin_game();
  }

  [[nodiscard]] Forecast forecast(const Signals& signals = {}) const;
  /// `forecast` must be this round's.
  void learn(const Forecast& forecast, Move move, Result result);
  void begin_game() {
    bank_ = parameters_->budget;
    win_bank_ = parameters_->win_budget;
    left_ = chances_ == nullptr ? 0 : chances_->rounds();
    lead_ = 0;
  }

  [[nodiscard]] const Parameters& parameters() const { return *parameters_; }
  [[nodiscard]] const ModelState& state() const { return state_; }
  /// Infinite without a budget.
  [[nodiscard]] double bank() const { return bank_; }
  [[nodiscard]] double win_bank() const { return win_bank_; }

 private:
  const Parameters* parameters_;
  /// Null without a win budget, which alone needs the rounds that are left and the player's lead.
  const WinChances* chances_;
  double bank_ = 0;
  double win_bank_ = 0;
  int left_ = 0;
  int lead_ = 0;
  ModelState state_;
};

static_assert(std::is_trivially_copyable_v<Ensemble>);

}  // namespace standoff::jokenpo
