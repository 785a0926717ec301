#include <fmt/format.h>
#include <fmt/ranges.h>

#include "games/arena/person.hpp"
#include "games/common/text.hpp"
#include "games/custom/lua/agents.hpp"
#include "games/tabular/table_columns.hpp"

namespace standoff::lua {
namespace {

class Human final : public Bot {
 public:
  Human(std::string label, const Model& game, arena::Host host)
      : label_(std::move(label)), game_(game), host_(std::move(host)) {}

  void begin(Player seat, std::span<const int> /*ids*/, statistics::Random& /*random*/) override {
    seat_ = seat;
    host_.tell(fmt::format("You are player {}.\n", seat == Player::First ? 1 : 2));
  }

  std::size_t act(int turn, StateId state, statistics::Random& /*random*/) override {
    tabular::Legend menu;
    std::vector<std::string> names;
    for (std::size_t action = 0; action < game_.model().stage(state).actions(seat_); ++action) {
      names.push_back(menu.actions.emplace_back(game_.action(state, seat_, action)).name);
    }
    if (names.size() == 1) return 0;
    for (;;) {
      const std::string line = ask_person(
          host_,
          fmt::format("Turn {}: {}.  {}", turn, game_.name_of(state), fmt::join(names, " | ")),
          label_, fmt::format("on turn {}", turn));
      if (const auto action = tabular::find_action(line, menu)) return *action;
      host_.tell(fmt::format("  That is no action here; {}\n", suggest(line, names)));
    }
  }

  void observe(int /*turn*/, StateId state, std::size_t own, std::size_t theirs) override {
    host_.tell(fmt::format("  You chose {}, your opponent {}.\n",
                           game_.action(state, seat_, own).name,
                           game_.action(state, other(seat_), theirs).name));
  }

  void end(arena::Result /*result*/, double payoff) override {
    host_.tell(fmt::format("  The game is over, and pays you {:+g}.\n\n", payoff + 0.0));
  }

 private:
  std::string label_;
  const Model& game_;
  arena::Host host_;
  Player seat_ = Player::First;
};

}  // namespace

arena::Entrant enter_human(const arena::AgentSpec& spec, const Model& game,
                           const arena::Host& host) {
  return arena::enter_person<Human>(host, spec.label, std::cref(game));
}

}  // namespace standoff::lua
