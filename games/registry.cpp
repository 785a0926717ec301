#include "games/registry.hpp"

#include <vector>

#include "games/common/input_error.hpp"
#include "games/duel/arena_game.hpp"

namespace standoff {
namespace {

template <class Game, class Rules>
std::unique_ptr<arena::Game> open(std::string_view options, const arena::Host& host) {
  return std::make_unique<Game>(Rules::read(options), host);
}

}  // namespace

std::span<const GameEntry> built_in_games() {
  static const std::vector<GameEntry> kGames{
      {"duel", "a gun duel with ammo, two weapons and two shields", duel::option_help(),
       duel::agent_help(), open<duel::ArenaGame, duel::Rules>},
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

std::unique_ptr<arena::Game> open_game(std::string_view spec, const arena::Host& host) {
  return find_game(spec).open(split_options(spec).options, host);
}

duel::Rules read_duel(std::string_view spec) {
  if (find_game(spec).name != "duel") throw InputError("this command needs the game 'duel'");
  return duel::Rules::read(split_options(spec).options);
}

}  // namespace standoff
