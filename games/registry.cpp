#include "games/registry.hpp"

#include <algorithm>
#include <filesystem>

#include "games/board/entry.hpp"
#include "games/common/files.hpp"
#include "games/common/input_error.hpp"
#include "games/custom/lua/arena_game.hpp"
#include "games/custom/matrix/entry.hpp"
#include "games/custom/matrix/files/game_file.hpp"
#include "games/duel/entry.hpp"
#include "games/jokenpo/entry.hpp"

namespace standoff {
namespace {

const GameEntry* find_built_in(std::string_view name) {
  const auto found = std::ranges::find(all_games(), name, &GameEntry::name);
  return found != all_games().end() && found->extensions.empty() ? &*found : nullptr;
}

/// For a file without an extension, such as /dev/stdin. No Lua game can do without these keywords.
std::string extension_for(std::string_view text) {
  const auto holds = [&](std::string_view word) { return text.find(word) != text.npos; };
  if (matrix_game::is_gambit_text(text)) return ".nfg";
  return holds("function") && holds("return") && holds("end") ? ".lua" : ".csv";
}

std::string extension_of(const std::filesystem::path& path, const Encoding& encoding) {
  refuse_workbook(path);
  if (path.has_extension()) return lower_case(path.extension().string());
  std::error_code ignored;
  const std::filesystem::file_status status = std::filesystem::status(path, ignored);
  if (is_other(status)) {
    throw InputError("'{}' is a pipe or a device; give its name an extension, or read /dev/stdin",
                     path.string());
  }
  return is_regular_file(status) ? extension_for(read_text(path, encoding)) : "";
}

}  // namespace

std::span<const GameEntry> all_games() {
  static const std::vector<GameEntry> kGames{
      duel::entry(), jokenpo::entry(), board::entry(), lua::entry(), custom::matrix_entry(),
  };
  return kGames;
}

Named split_game(std::string_view spec) {
  const Named named = split_options(spec);
  return find_built_in(named.name) != nullptr ? named : split_file(spec).value_or(named);
}

const GameEntry& find_game(std::string_view spec, const Encoding& encoding) {
  const std::string_view name = split_game(spec).name;
  if (const GameEntry* game = find_built_in(name)) return *game;

  const std::string extension = extension_of(name, encoding);
  std::vector<std::string> names;
  std::vector<std::string> extensions;
  for (const GameEntry& game : all_games()) {
    if (std::ranges::count(game.extensions, extension) > 0) return game;
    if (game.extensions.empty()) names.push_back(game.name);
    extensions.insert(extensions.end(), game.extensions.begin(), game.extensions.end());
  }
  if (extension.empty()) {
    names.push_back("a file that ends in " + list_words(extensions, "or"));
    throw InputError("unknown game '{}'; {}", name, suggest(name, names));
  }
  throw InputError("'{}' is no game; a game's file ends in {}", name, list_words(extensions, "or"));
}

std::unique_ptr<arena::Game> open_game(std::string_view spec, const arena::Host& host) {
  return find_game(spec, host.encoding).open(split_game(spec), host);
}

}  // namespace standoff
