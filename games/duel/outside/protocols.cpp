#include "games/duel/outside/protocols.hpp"

#include <fmt/format.h>

#include "games/arena/outside/folder_copy.hpp"
#include "games/arena/outside/jsonl_bot.hpp"
#include "games/duel/bot.hpp"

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
    std::vector<Action> legal;
    std::vector<std::string_view> names;
    for (const Action action : kActions) {
      if (ammo_cost(action) > view.ammo) continue;
      legal.push_back(action);
      names.push_back(name_of(action));
    }
    const std::string state =
        fmt::format(R"({{"ammo":{},"opponent_ammo":{}}})", view.ammo, view.opponent_ammo);
    return legal[bot_.choose(static_cast<std::uint64_t>(view.turn), state, names)];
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

}  // namespace

std::span<const std::string> protocol_names() {
  static const std::array<std::string, 3> kNames{"stdio", "exitcode", "jsonl"};
  return kNames;
}

arena::Entrant enter_protocol(const arena::AgentSpec& spec, const Rules& rules,
                              const arena::Host& host) {
  if (spec.name == "stdio") return arena::enter_program<StdioBot>(spec, host, Dialect::Contest);
  if (spec.name == "jsonl") return arena::enter_program<JsonlDuelBot>(spec, host, rules);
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
