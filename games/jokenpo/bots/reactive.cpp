#include "games/jokenpo/bots/reactive.hpp"

namespace standoff::jokenpo {
namespace {

class WinStayLoseShift final : public OpenBot {
 public:
  explicit WinStayLoseShift(Move first) : first_(first), next_(first) {}

  [[nodiscard]] Habit habit() const override { return Habit::Deterministic; }
  [[nodiscard]] Mix mix(int /*round*/) const override { return always(next_); }

  void begin(const Opening& /*opening*/, Random& /*random*/) override { next_ = first_; }
  void observe(int /*round*/, const Choice& own, const Choice& theirs) override {
    next_ = result_of(own.move, theirs.move) == Result::Win ? own.move : beat(own.move);
  }

 private:
  Move first_;
  Move next_;
};

class Markov final : public OpenBot {
 public:
  explicit Markov(int order) : unseen_(order) {
    std::size_t contexts = 1;
    for (int move = 0; move < order; ++move) contexts *= 3;
    counts_.resize(contexts);
  }

  [[nodiscard]] Habit habit() const override { return Habit::Deterministic; }
  [[nodiscard]] Mix mix(int /*round*/) const override {
    return always(beat(largest_of(counts_[context_])));
  }

  void observe(int /*round*/, const Choice& /*own*/, const Choice& theirs) override {
    if (unseen_ == 0) counts_[context_][index_of(theirs.move)] += 1;
    unseen_ = std::max(0, unseen_ - 1);
    context_ = (3 * context_ + index_of(theirs.move)) % counts_.size();
  }

 private:
  /// How many moves the first context still lacks.
  int unseen_;
  std::size_t context_ = 0;
  std::vector<PerMove> counts_;
};

}  // namespace

arena::Entrant enter_win_stay_lose_shift(Move first) {
  return {.create = [first](std::uint32_t) { return std::make_unique<WinStayLoseShift>(first); }};
}

arena::Entrant enter_markov(int order) {
  return {.recall = arena::Recall::PerOpponent,
          .create = [order](std::uint32_t) { return std::make_unique<Markov>(order); }};
}

}  // namespace standoff::jokenpo
