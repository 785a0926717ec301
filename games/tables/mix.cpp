#include "games/tables/mix.hpp"

#include <algorithm>
#include <numeric>

#include "games/common/csv.hpp"
#include "games/common/input_error.hpp"
#include "games/common/numbers.hpp"
#include "games/common/text.hpp"
#include "solvers/bimatrix/rational.hpp"

namespace standoff::tables {
namespace {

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

std::size_t find_stated_action(const StatedChance& chance, std::span<const std::string> names,
                               std::size_t seat) {
  std::optional<std::size_t> action = find_name(chance.action, names);
  // A spreadsheet marks text with an apostrophe.
  if (!action && chance.action.starts_with('\''))
    action = find_name(chance.action.substr(1), names);
  if (action) return *action;
  constexpr std::size_t kMostListed = 12;
  throw InputError("{}: seat {} has no action {}; {}", chance.place, seat + 1,
                   excerpt(chance.action),
                   names.size() <= kMostListed ? suggest(chance.action, names)
                                               : "use the names in the game's file");
}

}  // namespace

std::string name_of_mix(std::string_view list) {
  return "agent " + excerpt(fmt::format("mix:{}", list));
}

std::vector<StatedChance> read_mix(std::string_view list) {
  const std::string owner = name_of_mix(list);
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
  return chances;
}

std::vector<mpq_class> probabilities_of(std::span<const StatedChance> chances,
                                        std::span<const std::string> names, std::size_t seat,
                                        const std::string& owner) {
  const std::size_t actions = names.size();
  if (chances.front().action.empty() && chances.size() != actions) {
    throw InputError("{} has {} probabilit{}, but seat {} has {} action{}; give one for each",
                     owner, chances.size(), chances.size() == 1 ? "y" : "ies", seat + 1, actions,
                     actions == 1 ? "" : "s");
  }
  std::vector<mpq_class> weights(actions);
  std::vector<bool> is_stated(actions);
  for (std::size_t index = 0; index < chances.size(); ++index) {
    const StatedChance& chance = chances[index];
    if (chance.seat.value_or(seat) != seat) continue;
    const std::size_t action =
        chance.action.empty() ? index : find_stated_action(chance, names, seat);
    if (is_stated[action]) {
      throw InputError("{}: {} is given twice; keep one", chance.place, excerpt(chance.action));
    }
    is_stated[action] = true;
    weights[action] = read_probability(chance);
  }
  if (std::count(is_stated.begin(), is_stated.end(), true) == 0) {
    throw InputError("{} has no strategy for seat {}; export one with --seat {}", owner, seat + 1,
                     seat + 1);
  }
  // So that 0.33,0.33,0.33 passes.
  const mpq_class total = std::accumulate(weights.begin(), weights.end(), mpq_class(0));
  if (abs(total - 1) > mpq_class(1, 100)) {
    throw InputError("{}: the probabilities sum to {:.6g}; make them sum to 1", owner,
                     total.get_d());
  }
  for (mpq_class& weight : weights) weight /= total;
  return weights;
}

void rescale_open_actions(std::span<double> mix) {
  const double sum = std::accumulate(mix.begin(), mix.end(), 0.0);
  for (double& chance : mix) chance = sum > 0 ? chance / sum : 1 / static_cast<double>(mix.size());
}

std::vector<double> read_mix(std::string_view list, const Legend& legend, Player seat) {
  std::vector<std::string> names;
  for (const ActionName& action : legend.actions) names.push_back(action.name);
  return bimatrix::nearest(
      probabilities_of(read_mix(list), names, seat_of(seat), name_of_mix(list)));
}

}  // namespace standoff::tables
