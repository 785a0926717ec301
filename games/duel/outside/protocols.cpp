#include "games/duel/outside/protocols.hpp"

#include <fmt/format.h>

#include "games/arena/outside/folder_copy.hpp"
#include "games/arena/outside/jsonl_bot.hpp"
#include "games/arena/outside/policy_program.hpp"
#include "games/duel/model.hpp"

namespace standoff::duel {
namespace {

using Program = std::shared_ptr<arena::BotProgram>;

enum class Dialect : bool { Contest, WithResults };

class StdioBot final : public Bot {
 public:
  StdioBot(Program program, std::uint32_t seed, Dialect dialect)
      : bot_(std::move(program), seed), dialect_(dialect) {}

  void begin(const Opening& opening, Random& /*random*/) override {
    bot_.begin_game();
    bot_.tell(fmt::format("I{}\n", opening.opponent_id));
  }

  Action act(const View& /*view*/, Random& /*random*/) override {
    const std::string_view answer = bot_.ask("F\n");
    const std::optional<Action> action = answer.size() == 1 ? action_of(answer[0]) : std::nullopt;
    if (!action) bot_.reject(answer, "one of the symbols 0 1 2 - =");
    return *action;
  }

  void observe(const View& /*before*/, Action /*own*/, Action theirs) override {
    bot_.tell(std::string{'P', kActionSymbols[index_of(theirs)], '\n'});
  }

  void settle() override { bot_.end_game(); }

  void end(const View& /*after*/, arena::Result result, double /*payoff*/) override {
    if (dialect_ == Dialect::WithResults) bot_.tell(fmt::format("R{}\n", static_cast<int>(result)));
  }

 private:
  arena::OutsideBot bot_;
  Dialect dialect_;
};

class ExitcodeBot final : public Bot {
 public:
  /// The contest lets such a bot keep its memory in files, so each has a folder of its own.
  ExitcodeBot(Program program, std::uint32_t seed, const arena::FolderPlan& plan)
      : folder_(plan), bot_(std::move(program), seed, folder_.path()) {}

  void begin(const Opening& opening, Random& random) override {
    opponent_id_ = opening.opponent_id;
    last_seed_ = random.seed_for_bot();
    own_.clear();
    theirs_.clear();
  }

  // Each call gets its own seed, or a bot that used it would draw the same number on every turn.
  Action act(const View& view, Random& random) override {
    constexpr int kInPlay = 3;
    const int code = bot_.call(arguments(view, kInPlay), random.seed_for_bot(), [](int number) {
      return action_of(static_cast<char>(number)).has_value();
    });
    return action_of(static_cast<char>(code)).value_or(Action::Load);
  }

  void observe(const View& /*before*/, Action own, Action theirs) override {
    own_ += kActionSymbols[index_of(own)];
    theirs_ += kActionSymbols[index_of(theirs)];
  }

  void end(const View& after, arena::Result result, double /*payoff*/) override {
    bot_.notify(arguments(after, static_cast<int>(result)), last_seed_);
  }

 private:
  [[nodiscard]] std::vector<std::string> arguments(const View& view, int status) const {
    std::vector<std::string> words;
    for (const int number :
         {opponent_id_, static_cast<int>(own_.size()), status, view.ammo, view.opponent_ammo}) {
      words.push_back(std::to_string(number));
    }
    if (!own_.empty()) words.insert(words.end(), {own_, theirs_});
    return words;
  }

  arena::FolderCopy folder_;
  arena::OutsideBot bot_;
  int opponent_id_ = 0;
  std::uint32_t last_seed_ = 0;
  std::string own_;
  std::string theirs_;
};

std::vector<Action> legal_actions(const View& view) {
  std::vector<Action> legal;
  std::ranges::copy_if(kActions, std::back_inserter(legal),
                       [&](Action action) { return ammo_cost(action) <= view.ammo; });
  return legal;
}

std::string state_json(const View& view) {
  return fmt::format(R"({{"ammo":{},"opponent_ammo":{}}})", view.ammo, view.opponent_ammo);
}

class JsonlDuelBot final : public Bot {
 public:
  JsonlDuelBot(Program program, std::uint32_t seed, const Rules& rules)
      : bot_(std::move(program), seed),
        options_(
            fmt::format(R"({{"turns":{},"max-ammo":{},"draw-value":{}}})",
                        rules.turns ? std::to_string(*rules.turns) : "null",
                        rules.max_ammo == Rules::kNoCap ? "null" : std::to_string(rules.max_ammo),
                        rules.draw_value)) {}

  void begin(const Opening& opening, Random& random) override {
    seat_ = opening.seat;
    bot_.start("duel", options_, seat_of(seat_), by_seat(opening.id, opening.opponent_id),
               random.seed_for_bot());
  }

  Action act(const View& view, Random& /*random*/) override {
    const std::vector<Action> legal = legal_actions(view);
    std::vector<std::string_view> names;
    for (const Action action : legal) names.push_back(name_of(action));
    return legal[bot_.choose(static_cast<std::uint64_t>(view.turn), state_json(view), names)];
  }

  void observe(const View& before, Action own, Action theirs) override {
    bot_.reveal(static_cast<std::uint64_t>(before.turn), by_seat(name_of(own), name_of(theirs)));
  }

  void settle() override { bot_.settle(); }
  void end(const View& /*after*/, arena::Result result, double payoff) override {
    bot_.end(result, payoff);
  }

 private:
  template <class T>
  [[nodiscard]] std::array<T, 2> by_seat(T own, T theirs) const {
    return seat_ == Player::First ? std::array{own, theirs} : std::array{theirs, own};
  }

  arena::JsonlBot bot_;
  std::string options_;
  Player seat_ = Player::First;
};

class StatedBot final : public PlaysAsStated<StatedBot> {
 public:
  /// They are by seat, and have a probability for each legal action.
  explicit StatedBot(std::vector<arena::Policy> policies) : policies_(std::move(policies)) {}

  [[nodiscard]] Mix mix(Player seat, const View& view, Memory /*memory*/) const override {
    const tabular::StateId state = seat == Player::First
                                       ? Model::state_of(view.ammo, view.opponent_ammo)
                                       : Model::state_of(view.opponent_ammo, view.ammo);
    std::vector<double> chances;
    policies_[seat_of(seat)].mix({view.turn, state}, chances);
    Mix mix{};
    for (auto chance = chances.begin(); const Action action : legal_actions(view))
      mix[index_of(action)] = *chance++;
    return mix;
  }
  [[nodiscard]] std::function<void(std::span<const arena::Moment>)> preparer(
      Player seat) const override {
    return policies_[seat_of(seat)].prepare;
  }
  [[nodiscard]] arena::Basis basis() const override { return policies_.front().basis; }

 private:
  std::vector<arena::Policy> policies_;
};

arena::Question question_at(std::size_t seat, const arena::Moment& at) {
  const View view = view_of(at.turn, at.state, player_in(seat));
  arena::Question question{fmt::format(R"("turn":{},"state":{})", at.turn, state_json(view)), {}};
  for (const Action action : legal_actions(view)) question.legal.emplace_back(name_of(action));
  return question;
}

arena::Entrant enter_policy(const arena::AgentSpec& spec, const Rules& rules,
                            const arena::Host& host) {
  arena::Questions questions{.at = question_at, .names_turn = true};
  if (!rules.turns) questions.endless_start = Model::state_of(0, 0);
  return enter_policy_program(spec, host, std::move(questions), [](const auto& policies) {
    return arena::Entrant{
        .create = [policies](std::uint32_t) { return std::make_unique<StatedBot>(policies); }};
  });
}

}  // namespace

std::span<const std::string> protocol_names() {
  static const std::array<std::string, 4> kNames{"stdio", "exitcode", "jsonl", "policy"};
  return kNames;
}

arena::Entrant enter_protocol(const arena::AgentSpec& spec, const Rules& rules,
                              const arena::Host& host) {
  if (spec.name == "stdio") return arena::enter_program<StdioBot>(spec, host, Dialect::Contest);
  if (spec.name == "jsonl") return arena::enter_program<JsonlDuelBot>(spec, host, rules);
  if (spec.name == "policy") return enter_policy(spec, rules, host);
  arena::Entrant entrant = arena::enter_program<ExitcodeBot>(
      spec, host, arena::FolderPlan(arena::split_words(spec.rest)));
  entrant.pace = arena::Pace::ProcessPerMove;
  return entrant;
}

arena::Entrant enter_player_host(std::string label, std::vector<std::string> words,
                                 const arena::Host& host) {
  return arena::enter_program(
      std::move(label), std::move(words), host, [](Program program, std::uint32_t seed) {
        return std::make_unique<StdioBot>(std::move(program), seed, Dialect::WithResults);
      });
}

}  // namespace standoff::duel
