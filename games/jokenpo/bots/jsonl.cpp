#include "games/arena/outside/jsonl_bot.hpp"
#include "games/arena/outside/policy_program.hpp"
#include "games/common/input_error.hpp"
#include "games/jokenpo/bots/built_in.hpp"
#include "games/jokenpo/files/record_rows.hpp"

namespace standoff::jokenpo {
namespace {

std::string signals_json(const Signals& signals) {
  const auto [rock, paper, scissors] = signals.hover_ms;
  return fmt::format(R"({{"decision_ms":{},"hover_ms":{{"rock":{},"paper":{},"scissors":{}}},)"
                     R"("switches":{},"path_px":{}}})",
                     signals.decision_ms, rock, paper, scissors, signals.switches, signals.path_px);
}

class JsonlPlayer final : public Bot {
 public:
  JsonlPlayer(std::shared_ptr<arena::BotProgram> program, std::uint32_t seed, const Rules& rules)
      : bot_(std::move(program), seed), rounds_(rules.rounds) {}

  /// Of two outside bots, the one that has sent signals is asked first, whatever its seat.
  [[nodiscard]] Asked asked() const override {
    return has_signalled_ ? Asked::First : Asked::BySeat;
  }

  void begin(const Opening& opening, Random& random) override {
    seat_ = opening.seat;
    results_ = {};
    bot_.start("jokenpo", fmt::format(R"({{"rounds":{}}})", rounds_), seat_of(seat_),
               by_seat(opening.id, opening.opponent_id), random.seed_for_bot());
  }

  Choice act(int round, const Signals& theirs, Random& /*random*/) override {
    const std::string state =
        fmt::format(R"({{"wins":{},"draws":{},"losses":{},"opponent_signals":{}}})",
                    results_[index_of(Result::Win)], results_[index_of(Result::Draw)],
                    results_[index_of(Result::Loss)], signals_json(theirs));
    const std::size_t move = bot_.choose(static_cast<std::uint64_t>(round), state, kMoveNames,
                                         [](std::string_view word) {
                                           const std::optional<Move> named = to_move(word);
                                           return named ? name_of(*named) : word;
                                         });
    return {kMoves[move], signals_in_answer()};
  }

  void observe(int round, const Choice& own, const Choice& theirs) override {
    ++results_[index_of(result_of(own.move, theirs.move))];
    const std::array signals = by_seat(signals_json(own.signals), signals_json(theirs.signals));
    bot_.reveal(static_cast<std::uint64_t>(round), by_seat(name_of(own.move), name_of(theirs.move)),
                fmt::format(R"({{"signals":[{},{}]}})", signals[0], signals[1]));
  }

  void settle() override { bot_.settle(); }
  void end(Result result, double payoff) override { bot_.end(result, payoff); }

 private:
  Signals signals_in_answer() {
    if (bot_.last_answer().find("signals") == std::string_view::npos) return {};
    try {
      const std::optional<JsonField> node =
          JsonField::parse(bot_.last_answer(), "it").find("signals");
      has_signalled_ = has_signalled_ || node.has_value();
      return node ? read_signals(*node) : Signals();
    } catch (const InputError& error) {
      bot_.reject_last_answer(fmt::format("valid signals (in {})", error.what()));
    }
  }

  template <class T>
  [[nodiscard]] std::array<T, 2> by_seat(const T& own, const T& theirs) const {
    return seat_ == Player::First ? std::array{own, theirs} : std::array{theirs, own};
  }

  arena::JsonlBot bot_;
  int rounds_;
  Player seat_ = Player::First;
  std::array<int, 3> results_{};
  bool has_signalled_ = false;
};

}  // namespace

arena::Entrant enter_jsonl(const arena::AgentSpec& spec, const Rules& rules,
                           const arena::Host& host) {
  return arena::enter_program<JsonlPlayer>(spec, host, rules);
}

arena::Entrant enter_policy(const arena::AgentSpec& spec, const Rules& rules,
                            const arena::Host& host) {
  const auto question = [](std::size_t /*seat*/, const arena::Moment& at) {
    return arena::Question{fmt::format(R"("turn":{},"state":{{}})", at.turn),
                           {kMoveNames.begin(), kMoveNames.end()}};
  };
  const auto as_script = [&](const std::vector<arena::Policy>& policies) {
    std::vector<arena::Moment> rounds;
    for (int round = 0; round < rules.rounds; ++round) rounds.push_back({.turn = round});
    for (const arena::Policy& policy : policies) policy.prepare(rounds);
    std::vector<Mix> script;
    for (std::array<std::vector<double>, 2> mixes; const arena::Moment& round : rounds) {
      for (std::size_t seat = 0; seat < 2; ++seat) policies[seat].mix(round, mixes[seat]);
      if (mixes[0] != mixes[1]) {
        throw InputError(
            "'{}' answers differently for the two seats on turn {}; in jokenpô they are alike",
            spec.label, round.turn);
      }
      script.push_back({mixes[0][0], mixes[0][1], mixes[0][2]});
    }
    return enter_script(std::move(script));
  };
  return enter_policy_program(spec, host, {.at = question, .names_turn = true}, as_script);
}

}  // namespace standoff::jokenpo
