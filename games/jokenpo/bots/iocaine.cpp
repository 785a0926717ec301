// Written from the idea of Iocaine Powder. Several ways of guessing each side's next move each give
// three plans, one for each depth of second-guessing. Judges with memories of different lengths
// back the plan that has done best, and the bot follows the judge that has done best.
#include "games/jokenpo/bots/built_in.hpp"

namespace standoff::jokenpo {
namespace {

/// The bot's own move, then its opponent's.
using Exchange = std::array<Move, 2>;

/// Finds when the recent rounds last looked as they do now, by one side's moves or by both.
class HistoryMatcher {
 public:
  static constexpr std::size_t kViews = 3;

  void add(Exchange latest) {
    // `lengths_[view][k]` is how many rounds agree with those k + 1 rounds before them.
    for (std::size_t lag = 0; lag < past_.size(); ++lag) {
      const bool own = past_[lag][0] == latest[0];
      const bool theirs = past_[lag][1] == latest[1];
      lengths_[0][lag] = own ? lengths_[0][lag] + 1 : 0;
      lengths_[1][lag] = theirs ? lengths_[1][lag] + 1 : 0;
      lengths_[2][lag] = own && theirs ? lengths_[2][lag] + 1 : 0;
    }
    past_.insert(past_.begin(), latest);
    past_.resize(std::min(past_.size(), kWindow));
  }

  /// What followed the longest match, and of those the latest.
  [[nodiscard]] Exchange sequel(std::size_t view) const {
    const auto lengths = std::span(lengths_[view]).first(past_.size());
    return past_[static_cast<std::size_t>(std::ranges::max_element(lengths) - lengths.begin())];
  }

 private:
  static constexpr std::size_t kWindow = 256;
  /// The latest first.
  std::vector<Exchange> past_;
  std::array<std::array<std::uint32_t, kWindow>, kViews> lengths_{};
};

class Iocaine final : public OpenBot {
 public:
  [[nodiscard]] Habit habit() const override { return Habit::Other; }

  [[nodiscard]] Mix mix(int /*round*/) const override {
    const Judge& best = *std::ranges::max_element(judges_, {}, &Judge::record);
    return best.choice && best.record >= 0 ? always(*best.choice) : kUniform;
  }

  void observe(int /*round*/, const Choice& own, const Choice& theirs) override {
    if (has_plans_) score(theirs.move);
    make_plans({own.move, theirs.move});
    for (Judge& judge : judges_) {
      const auto* const best = std::ranges::max_element(judge.scores);
      const Move move = plans_[static_cast<std::size_t>(best - judge.scores.data())];
      // Random play scores 0, so it stands in until some plan does better.
      judge.choice = *best > 0 ? std::optional(move) : std::nullopt;
    }
  }

 private:
  /// What is left of a count or a score after one round.
  static constexpr std::array kMemories{1.0, 0.97, 0.9, 0.8, 0.5};
  static constexpr std::size_t kPlans = (HistoryMatcher::kViews + kMemories.size()) * 2 * 3;

  struct Judge {
    std::array<double, kPlans> scores{};
    std::optional<Move> choice;
    double record = 0;
  };

  void score(Move theirs) {
    for (std::size_t at = 0; at < judges_.size(); ++at) {
      Judge& judge = judges_[at];
      if (judge.choice) judge.record += payoff_of(result_of(*judge.choice, theirs));
      for (std::size_t plan = 0; plan < kPlans; ++plan) {
        judge.scores[plan] =
            kMemories[at] * judge.scores[plan] + payoff_of(result_of(plans_[plan], theirs));
      }
    }
  }

  void make_plans(Exchange latest) {
    std::size_t plan = 0;
    const auto second_guess = [&](Move guess) {
      for (const Move move : {beat(guess), beaten_by(guess), guess}) plans_[plan++] = move;
    };
    matcher_.add(latest);
    for (std::size_t view = 0; view < HistoryMatcher::kViews; ++view) {
      const auto [own, theirs] = matcher_.sequel(view);
      second_guess(theirs);
      second_guess(beat(own));
    }
    for (std::size_t at = 0; at < kMemories.size(); ++at) {
      for (std::size_t side = 0; side < 2; ++side) {
        for (double& count : counts_[at][side]) count *= kMemories[at];
        counts_[at][side][index_of(latest[side])] += 1;
      }
      second_guess(largest_of(counts_[at][1]));
      second_guess(beat(largest_of(counts_[at][0])));
    }
    has_plans_ = true;
  }

  HistoryMatcher matcher_;
  std::array<std::array<PerMove, 2>, kMemories.size()> counts_{};
  std::array<Move, kPlans> plans_{};
  bool has_plans_ = false;
  std::array<Judge, kMemories.size()> judges_{};
};

}  // namespace

arena::Entrant enter_iocaine() {
  return {.recall = arena::Recall::PerOpponent,
          .create = [](std::uint32_t) { return std::make_unique<Iocaine>(); }};
}

}  // namespace standoff::jokenpo
