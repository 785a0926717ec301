#include "games/hidden/game.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "games/common/input_error.hpp"
#include "games/common/resources.hpp"
#include "solvers/bimatrix/rational.hpp"

namespace standoff::hidden {

std::optional<std::size_t> Game::find_set(Player seat, std::string_view wanted) const {
  for (std::size_t set = 0; set < tree.sets(seat).size(); ++set) {
    if (key(seat, set) == wanted) return set;
  }
  return std::nullopt;
}

std::string Game::describe(Player seat, std::size_t set) const {
  const auto& [text, list] = name_of(seat, set);
  return set_names.empty() || set_names[list].empty()
             ? text
             : fmt::format("{} ({})", text, set_names[list]);
}

std::size_t Game::count_choices(Player seat) const {
  return static_cast<std::size_t>(
      std::ranges::count_if(tree.sets(seat), [](const auto& set) { return set.actions > 1; }));
}

Bounds Game::payoff_of(Player seat, Bounds first) const {
  if (seat == Player::First || constant_sum == 0) return first.seen_by(seat);
  return bimatrix::enclose(constant_sum - first.upper, constant_sum - first.lower);
}

double Game::second_payoff(std::size_t node) const {
  return is_general_sum() ? bimatrix::nearest(second_payoffs[node])
                          : constant_sum.get_d() - tree.nodes()[node].payoff;
}

Bounds Game::payoff_range(Player seat) const {
  if (seat == Player::First || !is_general_sum()) return payoff_of(seat, tree.payoff_range());
  Bounds range{kInfinity, -kInfinity};
  for (std::size_t node = 0; node < tree.nodes().size(); ++node) {
    if (tree.nodes()[node].children == 0)
      range = {std::min(range.lower, second_payoff(node)),
               std::max(range.upper, second_payoff(node))};
  }
  return range;
}

double Game::magnitude() const {
  const double scale = tree.payoff_scale();
  // Payoffs of an everyday size share the digits of those near 1.
  return scale == 0 || (scale >= 0.1 && scale < 1000) ? 1
                                                      : std::pow(10, std::floor(std::log10(scale)));
}

tables::Legend Game::legend(std::span<const Player> seats) const {
  tables::Legend words{
      .spec = spec, .title = title, .fields = {"key"}, .actions = {}, .values = {{}}};
  std::vector<tables::Scalar>& keys = words.values.front();
  std::set<Index> used;
  for (const Player seat : seats) {
    for (const auto& [text, list] : names[seat_of(seat)]) {
      keys.emplace_back(text);
      used.insert(list);
    }
  }
  // A seat that never chooses still needs a table that is not empty.
  if (keys.empty()) keys.emplace_back("");
  std::ranges::sort(keys);
  keys.erase(std::unique(keys.begin(), keys.end()), keys.end());

  std::set<std::string> seen;
  for (const Index list : used)
    std::ranges::copy_if(menus[list], std::back_inserter(words.actions),
                         [&](const auto& action) { return seen.insert(action.name).second; });
  // Integers come first, in order, and then words as they first appear.
  std::ranges::stable_sort(words.actions, [](const auto& a, const auto& b) {
    return std::holds_alternative<std::int64_t>(a.symbol) && a.symbol < b.symbol;
  });
  return words;
}

std::vector<std::vector<std::size_t>> Game::columns_in(const tables::Legend& words) const {
  std::map<std::string_view, std::size_t> places;
  for (const tables::ActionName& action : words.actions) places.emplace(action.name, places.size());
  std::vector<std::vector<std::size_t>> columns;
  for (const Menu& list : menus) {
    columns.emplace_back();
    for (const tables::ActionName& action : list)
      columns.back().push_back(places.contains(action.name) ? places[action.name] : SIZE_MAX);
  }
  return columns;
}

void require_room_for_tree(double nodes, std::string_view file) {
  constexpr double kMostNodes = 1e9;
  constexpr double kBytesPerNode = 160;
  const char* const fix = "give the game fewer turns, actions or outcomes of chance";
  if (nodes > kMostNodes)
    throw InputError("{}: the tree has {} nodes, beyond the limit of {}; {}", file,
                     describe_count(nodes), describe_count(kMostNodes), fix);
  require_memory(fmt::format("{}: a tree of {} nodes", file, describe_count(nodes)),
                 nodes * kBytesPerNode, fix);
}

}  // namespace standoff::hidden
