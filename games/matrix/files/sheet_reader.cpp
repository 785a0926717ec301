#include "games/matrix/files/grid.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/common/input_error.hpp"
#include "games/common/numbers.hpp"
#include "games/common/text.hpp"

namespace standoff::matrix_game {
namespace {

using Readings = std::vector<SheetReading>;

bool is_aside(const CsvRow& row, char separator) {
  const std::string& first = row.cells.front();
  const auto is_rule = [](const std::string& cell) {
    return cell.find_first_not_of("-:") == cell.npos;
  };
  // Markdown has fences, and a rule below a table's header.
  return first.starts_with("# ") || first.starts_with("sep=") || first.starts_with("```") ||
         (first == "#" && (separator == ' ' || row.cells.size() == 1)) ||
         (separator == '|' && std::ranges::all_of(row.cells, is_rule));
}

/// Without comments and the empty columns on the left. What is in brackets is not split.
std::vector<CsvRow> split_rows(std::string_view text, char separator, const std::string& file,
                               const Monitor& monitor) {
  // A list has several cells for each payoff, so this check is generous; a later one is exact.
  constexpr double kMostCells = 10'500'000;
  std::vector<CsvRow> rows;
  std::size_t margin = std::string::npos;
  double count = 0;
  for_each_csv_row(text, separator, [&](const CsvRow& row) {
    if (is_aside(row, separator)) return true;
    monitor.check_in();
    count += static_cast<double>(row.cells.size());
    if (count > kMostCells)
      require_room(file, static_cast<double>(rows.size()),
                   count / static_cast<double>(rows.size() + 1));
    Names& cells = rows.emplace_back(row.line).cells;
    for (const std::string& cell : row.cells) {
      const std::size_t open = cells.empty() ? cell.npos : cells.back().find_last_of("([)]");
      const bool is_inside = open != cell.npos &&
                             (cells.back()[open] == '(' || cells.back()[open] == '[') &&
                             cell.find_first_of(")]") < cell.find_first_of("([");
      if (is_inside) cells.back() += separator + cell;
      if (!is_inside) cells.push_back(cell);
    }
    margin =
        std::min(margin, static_cast<std::size_t>(
                             std::ranges::find_if_not(cells, &std::string::empty) - cells.begin()));
    return true;
  });
  for (CsvRow& row : rows)
    row.cells.erase(row.cells.begin(), row.cells.begin() + static_cast<std::ptrdiff_t>(margin));
  return rows;
}

bool agrees(const Choices& choices, const Choices& told) {
  return std::ranges::all_of(choices, [&](const auto& choice) {
    return choice.first == "decimal" || !told.contains(choice.first) ||
           told.at(choice.first) == choice.second;
  });
}

/// Collects every reading that the user's options allow, and the first reason against one.
class ReadingFinder {
 public:
  ReadingFinder(const std::string& file, const Choices& told, const Monitor& monitor)
      : file_(file), told_(told), monitor_(monitor) {}

  Readings under(char separator, std::string_view text) {
    const std::vector<CsvRow> rows = split_rows(text, separator, file_, monitor_);
    const Sheet sheet{rows, file_, told_};
    Readings readings;
    const auto read = [&](Grids grids) {
      for (Grid& grid : grids) {
        if (agrees(grid.choices, told_))
          add(without_margins(std::move(grid), told_), separator, sheet, readings);
      }
    };
    attempt([&] { read(as_list(sheet)); });
    attempt([&] { read(as_two_grids(sheet)); });
    attempt([&] {
      for (Grid& grid : as_grid(sheet)) {
        refuse_stacked_blocks(grid, sheet);
        Grids halves = choice_of(told_, "layout") == "grid" ? Grids() : as_halves(grid);
        // Labels may simply repeat, but none is left blank or stands under another for no reason.
        const auto has_blank = [&](Player side) {
          return std::ranges::count(grid.labels[side], "") > 0;
        };
        if (halves.empty() ||
            (grid.upper_labels.empty() && std::ranges::none_of(kPlayers, has_blank)))
          halves.push_back(std::move(grid));
        read(std::move(halves));
      }
    });
    return readings;
  }

  [[noreturn]] void refuse() const {
    if (complaint_) throw InputError(*complaint_);
    throw InputError(
        "{} has no layout that fits; part its cells by commas, and leave out any option that does "
        "not suit it",
        file_);
  }

 private:
  void attempt(const std::function<void()>& work) {
    try {
      work();
    } catch (const InputError& error) {
      if (!complaint_) complaint_ = error;
    }
  }

  void add(const Grids& grids, char separator, const Sheet& sheet, Readings& readings) {
    const std::size_t known = readings.size();
    for (const Grid& grid : grids) {
      if (!agrees(grid.choices, told_)) continue;
      attempt([&] {
        std::ranges::move(read_payoffs(grid, separator, sheet, monitor_),
                          std::back_inserter(readings));
      });
    }
    // A line that may be an action is never dropped just because the rest reads better without it.
    if (readings.size() > known && !told_.contains("margins") &&
        choice_of(readings.back().choices, "margins") == "drop") {
      complaint_ = InputError(
          "{} fits only without some lines; correct them, or add the option margins=drop: {}",
          file_, joined(readings.back().notes, " "));
      readings.resize(known);
    }
    std::erase_if(readings,
                  [&](const SheetReading& reading) { return !agrees(reading.choices, told_); });
  }

  const std::string& file_;
  const Choices& told_;
  const Monitor& monitor_;
  std::optional<InputError> complaint_;
};

/// Under the wrong separator, labels still hold a likelier one, or hold payoffs, or have been cut.
bool are_sound_labels(const Names& labels, char separator, char likeliest) {
  const auto is_unsound = [&](const std::string& label) {
    const std::size_t space = label.find(' ');
    return (separator != likeliest && label.find(likeliest) != label.npos) ||
           (space != label.npos && is_meant_as_payoff(label.substr(0, space)) &&
            is_meant_as_payoff(label.substr(space + 1))) ||
           (separator == ' ' && labels.size() > 1 && label == labels.front());
  };
  return labels.empty() || !std::ranges::all_of(labels, is_unsound);
}

bool is_same_game(const SheetReading& one, const SheetReading& other) {
  return one.payoffs.first.rows() == other.payoffs.first.rows() &&
         std::ranges::all_of(kPlayers, [&](Player player) {
           return std::ranges::equal(one.payoffs[player].entries(),
                                     other.payoffs[player].entries());
         });
}

/// Its size, its first row, and the options that set it apart from its rivals.
std::string offer(const SheetReading& reading, const Readings& all, const std::string& file) {
  constexpr std::size_t kShown = 4;
  const auto& [first, second] = reading.payoffs;
  Names row;
  for (std::size_t column = 0; column < std::min(first.columns(), kShown); ++column) {
    const double own = first(0, column).get_d();
    row.push_back(second.rows() == 0 ? fmt::format("{:g}", own)
                                     : fmt::format("({:g}, {:g})", own, second(0, column).get_d()));
  }
  const bool has_commas = reading.choices.contains("decimal");
  Names options;
  for (const auto& [option, value] : reading.choices) {
    const auto differs = [&, &name = option, &own = value](const SheetReading& rival) {
      // A difference in the layout or the payoffs' columns brings the others with it.
      const auto shares = [&](std::string_view key) {
        return name == key || choice_of(rival.choices, key) == choice_of(reading.choices, key);
      };
      if (!shares("layout") || (name != "layout" && !shares("payoffs"))) return false;
      if (name == "cells" && has_commas != rival.choices.contains("decimal")) return !has_commas;
      return rival.choices.contains(name) && rival.choices.at(name) != own;
    };
    if (std::ranges::any_of(all, differs)) options.push_back(fmt::format("{}={}", option, value));
  }
  return fmt::format(
      "{} × {} actions starting {}{} ({}{}{})", first.rows(), first.columns(), joined(row, " "),
      first.columns() > kShown ? " ..." : "",
      options.empty() ? "" : fmt::format("name it {}:{}", file, joined(options, ",")),
      has_commas && !options.empty() ? " and " : "", has_commas ? "add --decimal-comma" : "");
}

}  // namespace

std::optional<StrategicGame> read_profile_sheet(std::string_view text, const std::string& file,
                                                const Choices& told, const Monitor& monitor) {
  // The limit on payoffs leaves room for fewer than 30 players, so a wide grid is ruled out at
  // once.
  constexpr std::size_t kWidest = 60;
  const std::string layout = choice_of(told, "layout");
  if (!layout.empty() && layout != "profiles") return std::nullopt;
  if (told.contains("payoffs")) {
    if (layout.empty()) return std::nullopt;
    throw InputError("{}: payoffs= is for a list of two players' actions; leave it out", file);
  }
  require_csv_within({.lines = 1'000'000, .columns = 1'000'000}, text, file);
  for (const char separator : separators_of(text)) {
    std::size_t width = 0;
    for_each_csv_row(text, separator, [&](const CsvRow& row) {
      width = std::max(width, row.cells.size());
      return row.line < kWidest && width <= kWidest;
    });
    if (width < 4 || width > kWidest) continue;
    const std::vector<CsvRow> rows = split_rows(text, separator, file, monitor);
    if (std::optional<StrategicGame> game = as_profiles({rows, file, told})) return game;
  }
  if (layout.empty()) return std::nullopt;
  throw InputError(
      "{} is no list of outcomes; give each line the actions of three or more players, and then "
      "their payoffs, and no other column",
      file);
}

MatrixGame read_sheet(std::string_view text, const std::string& file, const Choices& told,
                      const Monitor& monitor) {
  // Titles, labels and pairs that a separator splits come on top of the game's own limits.
  require_csv_within({.lines = 1'000'000, .columns = 1'000'000}, text, file);
  ReadingFinder finder(file, told, monitor);
  const std::string separators = separators_of(text);
  Readings readings;
  // With decimal commas, a single column has commas but no separator.
  if (told.contains("decimal") && separators.starts_with(',')) {
    readings = ReadingFinder(file, told, monitor).under(';', text);
    std::erase_if(readings, [](const SheetReading& reading) {
      return !reading.choices.contains("decimal") || reading.choices.at("cells") != "numbers";
    });
  }
  for (const char separator : separators) {
    // In 3;1,0;0 the semicolons could part the cells, but only if the commas marked decimals.
    const bool may_hold_pairs = separator == ',' && !told.contains("decimal") &&
                                separators.front() == ';' &&
                                std::ranges::all_of(readings, [](const SheetReading& reading) {
                                  return reading.choices.contains("decimal");
                                });
    if (!readings.empty() && !may_hold_pairs) break;
    Readings found = finder.under(separator, text);
    std::erase_if(found, [&](const SheetReading& reading) {
      return !are_sound_labels(reading.labels.first, separator, separators.front()) ||
             (!readings.empty() && reading.choices.at("cells") != "pairs");
    });
    if (!found.empty()) readings = std::move(found);
  }
  if (readings.empty()) finder.refuse();

  for (std::size_t index = readings.size(); index-- > 1;) {
    const auto later = readings.begin() + static_cast<std::ptrdiff_t>(index);
    if (std::any_of(readings.begin(), later,
                    [&](const SheetReading& earlier) { return is_same_game(earlier, *later); }))
      readings.erase(later);
  }
  // Where every row is called "Ann vs Bob", the list is what was meant.
  if (readings.size() > 1 && readings.front().choices["layout"] == "list" &&
      !readings.back().labels.first.empty() &&
      has_word(readings.back().labels.first.front(), " vs "))
    readings.pop_back();
  if (readings.size() > 1) {
    Names offers;
    for (const SheetReading& reading : readings) offers.push_back(offer(reading, readings, file));
    throw InputError("{} is ambiguous: it may hold {}", file, joined(offers, ", or "));
  }

  SheetReading& game = readings.front();
  auto& [first, second] = game.payoffs;
  require_room(file, static_cast<double>(first.rows()), static_cast<double>(first.columns()));
  Both<Names> actions{name_actions(game.labels.first, first.rows()),
                      name_actions(game.labels.second, first.columns())};
  return {.model = second.rows() == 0
                       ? bimatrix::Game::zero_sum(std::move(first))
                       : bimatrix::Game::general(std::move(first), std::move(second)),
          .actions = std::move(actions),
          .title = clean_label(game.title),
          .read_as = game.read_as,
          .notes = game.notes,
          .cells = std::move(game.cells)};
}

}  // namespace standoff::matrix_game
