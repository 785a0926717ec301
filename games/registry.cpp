#include "games/registry.hpp"

#include <vector>

#include "games/common/input_error.hpp"

namespace standoff {

std::span<const GameEntry> built_in_games() {
  static const std::vector<GameEntry> kGames{
      {"duel", "a gun duel with ammo, two weapons and two shields", duel::option_help()},
  };
  return kGames;
}

const GameEntry& find_game(std::string_view spec) {
  const std::string_view name = split_options(spec).name;
  std::vector<std::string> names;
  for (const GameEntry& game : built_in_games()) {
    if (game.name == name) return game;
    names.push_back(game.name);
  }
  throw InputError("unknown game '{}'; {}", name, suggest(name, names));
}

duel::Rules read_duel(std::string_view spec) {
  if (find_game(spec).name != "duel") throw InputError("this command needs the game 'duel'");
  return duel::Rules::read(split_options(spec).options);
}

}  // namespace standoff
