#include "games/duel/bots/bots.hpp"

#include <deque>

#include "games/arena/person.hpp"
#include "games/duel/bot.hpp"
#include "games/duel/model.hpp"
#include "games/tables/table_columns.hpp"

namespace standoff::duel {
namespace {

class Human final : public Bot {
 public:
  Human(std::string label, const Rules& rules, arena::Host host)
      : label_(std::move(label)), legend_(legend_of(rules)), host_(std::move(host)) {}

  Action act(const View& view, Random& /*random*/) override {
    while (typed_.empty()) ask(view);
    const Action action = typed_.front();
    typed_.pop_front();
    return action;
  }

  void observe(const View& /*before*/, Action own, Action theirs) override {
    host_.tell(fmt::format("  You chose {}, your opponent {}.\n", name_of(own), name_of(theirs)));
  }

  void end(const View& /*after*/, arena::Result result, double /*payoff*/) override {
    constexpr std::array kWords{"It is a draw", "You win", "You lose"};
    host_.tell(fmt::format("  {}.\n\n", kWords[static_cast<std::size_t>(result)]));
  }

 private:
  void ask(const View& view) {
    std::string keys;
    for (const Action action : kActions) {
      if (ammo_cost(action) > view.ammo) continue;
      keys += fmt::format("  {} {}", kActionSymbols[index_of(action)], name_of(action));
    }
    const std::string line = ask_person(host_,
                                        fmt::format("Turn {}: your ammo {}, your opponent's {}.{}",
                                                    view.turn, view.ammo, view.opponent_ammo, keys),
                                        label_, fmt::format("on turn {}", view.turn));
    if (const std::optional<std::size_t> named = tables::find_action(line, legend_)) {
      typed_.push_back(kActions[*named]);
    } else if (line.find_first_not_of(std::string(kActionSymbols) + " \t\r") == std::string::npos) {
      for (const char symbol : line) {
        if (const std::optional<Action> action = action_of(symbol)) typed_.push_back(*action);
      }
    } else {
      host_.tell("  Type one of the keys 0 1 2 - = and press Enter.\n");
    }
  }

  std::string label_;
  tables::Legend legend_;
  arena::Host host_;
  std::deque<Action> typed_;
};

}  // namespace

arena::Entrant enter_human(const std::string& label, const Rules& rules, const arena::Host& host) {
  return arena::enter_person<Human>(host, label, rules);
}

}  // namespace standoff::duel
