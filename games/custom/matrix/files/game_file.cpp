#include "games/custom/matrix/files/game_file.hpp"

#include <algorithm>
#include "games/common/files.hpp"
#include "games/common/input_error.hpp"
#include "games/common/stored_format.hpp"
#include "games/custom/matrix/files/csv_reader.hpp"
#include "games/custom/matrix/files/nfg_reader.hpp"

namespace standoff::matrix_game {
namespace {

CsvHints read_hints(const Options& options, bool decimal_comma) {
  CsvHints hints{.decimal_comma = decimal_comma};
  if (const auto choice = options.choice("labels", Names{"none", "rows", "columns", "both"})) {
    hints.labels = static_cast<Labels>(*choice);
  }
  if (const auto choice = options.choice("cells", Names{"numbers", "pairs"})) {
    hints.cells = static_cast<Cells>(*choice);
  }
  return hints;
}

void require_short_names(const MatrixGame& game, const std::string& file) {
  constexpr std::size_t kLongestName = 1000;
  for (const Player player : kPlayers) {
    for (const Names& names : {game.actions[player], Names{game.players[player]}}) {
      const std::string longest = std::ranges::max(names, {}, &std::string::size);
      if (longest.size() <= kLongestName) continue;
      throw InputError("{}: the name {} is longer than the limit of {} bytes; shorten it", file,
                       excerpt(longest), with_commas(kLongestName));
    }
  }
}

}  // namespace

std::span<const OptionHelp> option_help() {
  static const std::vector<OptionHelp> kOptions{
      {"labels", "found out", "in a .csv, which actions have labels: none, rows, columns or both"},
      {"cells", "found out", "in a .csv, what the cells hold: numbers or pairs"}};
  return kOptions;
}

bool is_gambit_text(std::string_view text) {
  const std::string_view start = trim(text);
  return (start.starts_with("NFG") || start.starts_with("EFG")) &&
         trim(start.substr(3)).find_first_of("12") == 0;
}

MatrixGame read_game(const Named& spec, bool decimal_comma, const Monitor& monitor) {
  const std::filesystem::path path(spec.name);
  const std::string file(spec.name);
  const std::string text = read_text(path);
  const bool is_csv = path.has_extension() ? lower_case(path.extension().string()) == ".csv"
                                           : !is_gambit_text(text);
  const Options options(file, spec.options, is_csv ? option_help() : std::span<const OptionHelp>());
  if (is_csv && read_table_stamp(text, file)) {
    throw InputError("{} is a table for a bot, not a game; name it after its game", file);
  }
  MatrixGame game = is_csv ? read_csv(text, file, read_hints(options, decimal_comma), monitor)
                           : read_nfg(text, file, monitor);
  require_short_names(game, file);
  game.path = path;
  game.spec = spec.options.empty() ? file : fmt::format("{}:{}", file, spec.options);
  // Typography changes no payoff, so a journal need not tell it apart.
  game.version =
      digest(with_plain_signs(text)) + (is_csv && decimal_comma ? " with decimal commas" : "");
  if (game.title.empty()) game.title = path.filename().string();
  return game;
}

}  // namespace standoff::matrix_game
