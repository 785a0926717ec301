#include <fmt/format.h>

#include <algorithm>

#include "games/arena/person.hpp"
#include "games/common/text.hpp"
#include "games/custom/matrix/bots.hpp"

namespace standoff::matrix_game {
namespace {

class Person final : public Bot {
 public:
  Person(const MatrixGame& game, std::string label, arena::Host host)
      : game_(game), label_(std::move(label)), host_(std::move(host)) {}

  std::size_t act(Player seat, Both<int> /*ids*/, statistics::Random& /*random*/) override {
    const Names& names = game_.actions[seat];
    // Numbers would be ambiguous beside names that are numbers.
    const bool by_number = std::ranges::none_of(names, [](auto& n) { return !!to_integer(n); });
    for (;;) {
      const std::string line = ask_person(
          host_, fmt::format("You are {}.{}", game_.players[seat], menu(names, by_number)), label_,
          "at the start of a game");
      if (const auto action = game_.find_action(seat, line)) return *action;
      const std::int64_t number = by_number ? to_integer(line).value_or(0) : 0;
      if (number > 0 && std::cmp_less_equal(number, names.size())) {
        return static_cast<std::size_t>(number - 1);
      }
      host_.tell("  Type one of the actions and press Enter.\n");
    }
  }

  void observe(Player seat, Both<std::size_t> actions) override {
    const auto name = [&](Player player) { return game_.actions[player][actions[player]]; };
    host_.tell(fmt::format("  You chose {}, your opponent {}.\n", name(seat), name(other(seat))));
  }

  void end(arena::Result /*result*/, double payoff) override {
    host_.tell(fmt::format("  You get {:.12g}.\n\n", payoff));
  }

 private:
  static std::string menu(const Names& names, bool by_number) {
    constexpr std::size_t kMostShown = 20;
    std::string text;
    for (std::size_t action = 0; action < names.size(); ++action) {
      if (action == kMostShown && action + 1 < names.size()) {
        text += "  ...";
        action = names.size() - 1;
      }
      text += by_number ? fmt::format("  {} {}", action + 1, names[action]) : "  " + names[action];
    }
    return text;
  }

  const MatrixGame& game_;
  std::string label_;
  arena::Host host_;
};

}  // namespace

arena::Entrant enter_human(const MatrixGame& game, const std::string& label,
                           const arena::Host& host) {
  return arena::enter_person<Person>(host, std::cref(game), label);
}

}  // namespace standoff::matrix_game
