#include <cmath>
#include <deque>

#include "games/arena/person.hpp"
#include "games/jokenpo/bots/built_in.hpp"

namespace standoff::jokenpo {
namespace {

class Human final : public Bot {
 public:
  Human(std::string label, const Rules& rules, arena::Host host)
      : label_(std::move(label)), rounds_(rules.rounds), host_(std::move(host)) {}

  [[nodiscard]] Asked asked() const override { return Asked::First; }

  void begin(const Opening& /*opening*/, Random& /*random*/) override { results_ = {}; }

  /// Moves that were typed ahead on one line have no time of their own, so they send no signals.
  Choice act(int round, const Signals& /*theirs*/, Random& /*random*/) override {
    Choice choice;
    if (typed_.empty()) {
      const auto asked_at = std::chrono::steady_clock::now();
      while (typed_.empty()) ask(round);
      const std::chrono::duration<double, std::milli> time =
          std::chrono::steady_clock::now() - asked_at;
      choice.signals.decision_ms = std::round(time.count());
    }
    choice.move = typed_.front();
    typed_.pop_front();
    return choice;
  }

  void observe(int /*round*/, const Choice& own, const Choice& theirs) override {
    constexpr std::array kWords{"a draw", "you win", "you lose"};
    const std::size_t result = index_of(result_of(own.move, theirs.move));
    ++results_[result];
    host_.tell(fmt::format("  You chose {}, your opponent {}: {}. Won {}, lost {}, drawn {}.\n",
                           name_of(own.move), name_of(theirs.move), kWords[result],
                           results_[index_of(Result::Win)], results_[index_of(Result::Loss)],
                           results_[index_of(Result::Draw)]));
  }

  void end(Result result, double /*payoff*/) override {
    constexpr std::array kWords{"The game is a draw", "You win the game", "You lose the game"};
    host_.tell(fmt::format("  {}.\n\n", kWords[index_of(result)]));
  }

 private:
  void ask(int round) {
    const std::string line = ask_person(
        host_, fmt::format("Round {} of {}.  r rock  p paper  s scissors", round + 1, rounds_),
        label_, fmt::format("in round {}", round + 1));
    if (const std::optional<Moves> moves = to_moves(line)) {
      typed_.assign(moves->begin(), moves->end());
    } else {
      host_.tell(fmt::format("  That is no move; {}.\n", kHowToWriteMoves));
    }
  }

  std::string label_;
  int rounds_;
  arena::Host host_;
  std::deque<Move> typed_;
  std::array<int, 3> results_{};
};

}  // namespace

arena::Entrant enter_human(const std::string& label, const Rules& rules, const arena::Host& host) {
  return arena::enter_person<Human>(host, label, rules);
}

}  // namespace standoff::jokenpo
