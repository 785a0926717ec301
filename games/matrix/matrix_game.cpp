#include "games/matrix/matrix_game.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "games/common/input_error.hpp"
#include "games/common/resources.hpp"
#include "games/common/text.hpp"

namespace standoff::matrix_game {

std::string clean_label(std::string_view label) {
  std::string text(label);
  std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' '; }, ' ');
  return std::string(trim(text));
}

Names name_actions(Names labels, std::size_t count) {
  labels.resize(count);
  std::ranges::transform(labels, labels.begin(), clean_label);
  std::set<std::string> taken(labels.begin(), labels.end());
  std::map<std::string, int> copies;
  for (std::size_t action = 0; action < count; ++action) {
    std::string& name = labels[action];
    const std::string stem = name.empty() ? std::to_string(action + 1) : name;
    int& copy = copies[stem];
    if (!name.empty() && copy == 0) {
      copy = 1;
      continue;
    }
    name = stem;
    for (int next = std::max(copy, 1); !taken.insert(name).second;) {
      name = fmt::format("{}#{}", stem, ++next);
      if (copy > 0) copy = next;
    }
  }
  return labels;
}

void require_room(std::string_view file, double rows, double columns) {
  constexpr double kMostActions = 100'000;
  constexpr double kMostCells = 10'000'000;
  constexpr double kBytesPerCell = 250;
  if (std::max(rows, columns) > kMostActions || rows * columns > kMostCells) {
    throw InputError(
        "{} has at least {} × {} actions, but the limits are {} for a player and {} cells; "
        "leave some out",
        file, describe_count(rows), describe_count(columns), describe_count(kMostActions),
        describe_count(kMostCells));
  }
  require_memory(file, rows * columns * kBytesPerCell, "leave out some actions");
}

void require_room(std::string_view file, std::span<const std::size_t> actions) {
  constexpr double kMostActions = 300;
  constexpr double kMostPayoffs = 10'000'000;
  constexpr double kBytesPerPayoff = 200;
  double total = 0;
  auto payoffs = static_cast<double>(actions.size());
  for (const std::size_t count : actions) {
    total += static_cast<double>(count);
    payoffs *= static_cast<double>(count);
  }
  if (total > kMostActions || payoffs > kMostPayoffs) {
    throw InputError(
        "{} has {} actions and {} payoffs in all, but with three or more players the limits are {} "
        "and {}; "
        "leave some out",
        file, describe_count(total), describe_count(payoffs), describe_count(kMostActions),
        describe_count(kMostPayoffs));
  }
  require_memory(file, payoffs * kBytesPerPayoff, "leave out some actions");
}

StrategicGame strategic_form_of(const MatrixGame& game) {
  return {.model = normal_form::Game(game.model),
          .actions = {game.actions.first, game.actions.second},
          .players = {game.players.first, game.players.second},
          .title = game.title,
          .read_as = game.read_as,
          .notes = game.notes,
          .path = game.path,
          .spec = game.spec,
          .version = game.version};
}

std::string shape_of(std::span<const Names> actions) {
  std::string shape;
  for (const Names& names : actions)
    shape += (shape.empty() ? "" : " × ") + std::to_string(names.size());
  return shape;
}

}  // namespace standoff::matrix_game
