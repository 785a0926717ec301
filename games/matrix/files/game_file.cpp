#include "games/matrix/files/game_file.hpp"

#include <algorithm>

#include "games/common/files.hpp"
#include "games/common/input_error.hpp"
#include "games/matrix/files/grid.hpp"

namespace standoff::matrix_game {
namespace {

Choices read_choices(const Options& options, bool decimal_comma) {
  const std::map<std::string, Names> words{
      {"layout", {"grid", "list", "two-grids", "split-cells", "counted", "profiles"}},
      {"labels", {"none", "rows", "columns", "both"}},
      {"cells", {"numbers", "pairs", "w-l-d", "w-d-l"}},
      {"margins", {"keep", "drop"}},
      {"diagonal", {"even", "keep"}}};
  Choices told;
  if (decimal_comma) told["decimal"] = "comma";
  for (const OptionHelp& option : option_help()) {
    if (words.contains(option.name))
      static_cast<void>(options.choice(option.name, words.at(option.name)));
    if (const std::optional<std::string> value = options.text(option.name))
      told[option.name] = *value;
  }
  return told;
}

/// What journals store. It ignores typography, and takes text of one byte a letter as it was saved.
std::string version_of(const std::filesystem::path& path, const std::string& text) {
  if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; }))
    return digest(text);
  const std::string saved = is_regular_file(path) ? with_plain_line_ends(read_bytes(path)) : text;
  const bool has_grown = saved.size() < text.size() && saved.find('\0') == std::string::npos;
  return digest(has_grown ? saved : with_plain_signs(text));
}

void require_short_names(const Names& names, const std::string& file) {
  constexpr std::size_t kLongestName = 1000;
  const std::string longest = std::ranges::max(names, {}, &std::string::size);
  if (longest.size() <= kLongestName) return;
  throw InputError("{}: the name {} is longer than the limit of {} bytes; shorten it", file,
                   excerpt(longest), with_commas(kLongestName));
}

std::vector<Names> all_names(const MatrixGame& game) {
  return {game.actions.first, {game.players.first}, game.actions.second, {game.players.second}};
}

std::vector<Names> all_names(const StrategicGame& game) {
  std::vector<Names> names = game.actions;
  names.push_back(game.players);
  return names;
}

AnyGame read_any_sheet(std::string_view text, const std::string& file, const Choices& told,
                       const Monitor& monitor) {
  if (std::optional<StrategicGame> game = read_profile_sheet(text, file, told, monitor))
    return std::move(*game);
  return read_sheet(text, file, told, monitor);
}

}  // namespace

std::span<const OptionHelp> option_help() {
  static const std::vector<OptionHelp> kOptions{
      {"layout", "found out",
       "of a sheet: grid, list, two-grids, split-cells, counted or profiles"},
      {"labels", "found out", "which actions have labels: none, rows, columns or both"},
      {"cells", "found out", "what the cells hold: numbers, pairs, or records as w-l-d or w-d-l"},
      {"margins", "found out", "keep or drop the rows and columns that look like summaries"},
      {"payoffs", "found out", "a list's column of payoffs, or one for each player as A+B"},
      {"even", "found out", "what an even matchup pays in a chart with gaps"},
      {"diagonal", "found out", "keep a chart's diagonal of 0 or 100, or count it as even"},
      {"rounds", "none", "repeat a game of two players so many times, with all moves seen"},
      {"noise", "0", "with rounds, the chance that a move comes out as another one"}};
  return kOptions;
}

bool is_gambit_text(std::string_view text) {
  const std::string_view start = trim(text);
  return (start.starts_with("NFG") || start.starts_with("EFG")) &&
         trim(start.substr(3)).find_first_of("12") == 0;
}

AnyGame read_game(const Named& spec, const FileReader& reader, bool decimal_comma,
                  const Monitor& monitor) {
  const std::filesystem::path path(spec.name);
  const std::string file(spec.name);
  const std::string text = reader.text(path);
  const auto* const guest = reader.guest_object<AnyGame>(file);
  const bool is_sheet = guest != nullptr       ? false
                        : path.has_extension() ? lower_case(path.extension().string()) != ".nfg"
                                               : !is_gambit_text(text);
  const Options options(file, spec.options, is_sheet ? option_help() : option_help().last(2));
  if (is_sheet && read_table_stamp(text, file)) {
    throw InputError("{} is a table for a bot, not a game; name it after its game", file);
  }
  AnyGame game = guest != nullptr ? *guest
                 : is_sheet
                     ? read_any_sheet(text, file, read_choices(options, decimal_comma), monitor)
                     : read_nfg(text, file, monitor);
  const auto finish = [&](auto& own) {
    for (const Names& names : all_names(own)) require_short_names(names, file);
    own.path = path;
    own.spec = spec.options.empty() ? file : fmt::format("{}:{}", file, spec.options);
    own.version =
        version_of(path, text) + (is_sheet && decimal_comma ? " with decimal commas" : "");
    if (own.title.empty()) own.title = path.filename().string();
  };
  std::visit(finish, game);
  return game;
}

}  // namespace standoff::matrix_game
