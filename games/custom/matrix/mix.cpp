#include "games/custom/matrix/mix.hpp"

#include <algorithm>
#include <numeric>

#include "games/common/csv.hpp"
#include "games/common/input_error.hpp"
#include "games/common/text.hpp"
#include "games/custom/matrix/files/numbers.hpp"

namespace standoff::matrix_game {
namespace {

int number_of(Player seat) {
  return seat == Player::First ? 1 : 2;
}

mpq_class read_probability(const StatedChance& chance) {
  mpq_class number;
  if ((!read_shown_number(chance.probability, Commas::Absent, number) &&
       !read_shown_number(chance.probability, Commas::Decimal, number)) ||
      number < 0) {
    throw InputError("{}: {} is no probability; write one such as 0.25, 1/4 or 25%", chance.place,
                     excerpt(chance.probability));
  }
  return number;
}

std::size_t find_stated_action(const MatrixGame& game, Player seat, const StatedChance& chance) {
  std::optional<std::size_t> action = game.find_action(seat, chance.action);
  if (!action && chance.action.starts_with('\'')) {  // A spreadsheet's mark for text.
    action = game.find_action(seat, chance.action.substr(1));
  }
  if (action) return *action;
  constexpr std::size_t kMostListed = 12;
  const Names& names = game.actions[seat];
  throw InputError("{}: seat {} has no action {}; {}", chance.place, number_of(seat),
                   excerpt(chance.action),
                   names.size() <= kMostListed ? suggest(chance.action, names)
                                               : "use the names in " + game.spec);
}

Strategy strategy_for(const MatrixGame& game, Player seat, std::span<const StatedChance> chances,
                      const std::string& owner) {
  const std::size_t actions = game.actions[seat].size();
  if (chances.front().action.empty() && chances.size() != actions) {
    throw InputError("{} has {} probabilit{}, but seat {} has {} action{}; give one for each",
                     owner, chances.size(), chances.size() == 1 ? "y" : "ies", number_of(seat),
                     actions, actions == 1 ? "" : "s");
  }
  std::vector<mpq_class> weights(actions);
  std::vector<bool> is_stated(actions);
  for (std::size_t index = 0; index < chances.size(); ++index) {
    const StatedChance& chance = chances[index];
    if (chance.seat == other(seat)) continue;
    const std::size_t action =
        chance.action.empty() ? index : find_stated_action(game, seat, chance);
    if (is_stated[action]) {
      throw InputError("{}: {} is given twice; keep one", chance.place, excerpt(chance.action));
    }
    is_stated[action] = true;
    weights[action] = read_probability(chance);
  }
  if (std::count(is_stated.begin(), is_stated.end(), true) == 0) {
    throw InputError("{} has no strategy for seat {}; export one with --seat {}", owner,
                     number_of(seat), number_of(seat));
  }
  // So that 0.33,0.33,0.33 passes.
  const mpq_class total = std::accumulate(weights.begin(), weights.end(), mpq_class(0));
  if (abs(total - 1) > mpq_class(1, 100)) {
    throw InputError("{}: the probabilities sum to {:.6g}; make them sum to 1", owner,
                     bimatrix::nearest(total));
  }
  return bimatrix::strategy_of(std::move(weights));
}

}  // namespace

Mix::Mix(const MatrixGame& game, std::span<const StatedChance> chances, const std::string& owner) {
  for (const Player seat : kPlayers) {
    try {
      strategies_[seat] = strategy_for(game, seat, chances, owner);
    } catch (const InputError& error) {
      obstacles_[seat] = error.what();
    }
  }
  if (!suits(Player::First) && !suits(Player::Second)) {
    // Speak of the seat that seems to be meant.
    const StatedChance& first = chances.front();
    const auto fits = [&](Player seat) {
      if (first.seat) return first.seat == seat;
      return first.action.empty() ? chances.size() == game.actions[seat].size()
                                  : game.find_action(seat, first.action).has_value();
    };
    throw InputError(
        "{}", !fits(Player::First) && fits(Player::Second) ? obstacles_.second : obstacles_.first);
  }
  for (const Player seat : kPlayers) {
    if (suits(seat) || !game.model.is_symmetric()) continue;
    // The other seat's strategy stands in for a missing one, but must not hide a faulty one.
    if (std::ranges::count(chances, std::optional(seat), &StatedChance::seat) > 0) {
      throw InputError("{}", obstacles_[seat]);
    }
    strategies_[seat] = strategies_[other(seat)];
  }
}

Mix Mix::uniform(const MatrixGame& game) {
  const auto even = [](const Names& names) {
    return Strategy(names.size(), mpq_class(1, names.size()));
  };
  return Mix({even(game.actions.first), even(game.actions.second)});
}

Mix Mix::read(const MatrixGame& game, std::string_view list) {
  const std::string owner = "agent " + excerpt(fmt::format("mix:{}", list));
  std::vector<StatedChance> chances;
  for_each_csv_row(list, ',', [&](const CsvRow& row) {
    for (const std::string_view cell : row.cells) {
      const std::size_t sign = cell.rfind('=');
      const std::string_view action = sign == cell.npos ? "" : trim(cell.substr(0, sign));
      chances.push_back({std::string(action), std::string(trim(cell.substr(sign + 1))), owner});
    }
    return true;
  });
  const auto is_named = [](const StatedChance& chance) { return !chance.action.empty(); };
  if (chances.empty() ||
      std::ranges::any_of(chances, is_named) != std::ranges::all_of(chances, is_named)) {
    throw InputError("{} needs probabilities, all in order as in mix:0.5,0.5 or all by name",
                     owner);
  }
  return {game, chances, owner};
}

const Strategy& Mix::in_seat(Player seat) const {
  if (!suits(seat)) {
    throw InputError("{} (or keep it to seat {})", obstacles_[seat], number_of(other(seat)));
  }
  return strategies_[seat];
}

}  // namespace standoff::matrix_game
