// A sheet with one line for each pair of actions.
#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "games/common/input_error.hpp"
#include "games/common/numbers.hpp"
#include "games/common/text.hpp"
#include "games/matrix/files/grid.hpp"

namespace standoff::matrix_game {
namespace {

using Columns = std::vector<std::size_t>;

class PairList {
 public:
  PairList(const Sheet& sheet, Names header, std::span<const CsvRow> lines)
      : sheet_(sheet), header_(std::move(header)), lines_(lines) {}

  /// The first two columns of words or, failing those, of numbers that run through every pair.
  [[nodiscard]] Grids read() {
    Columns words;
    for (std::size_t column = 0; column < header_.size(); ++column) {
      const auto is_number = [&](const CsvRow& line) {
        return text_of(line, column).empty() || is_meant_as_result(text_of(line, column));
      };
      (2 * std::ranges::count_if(lines_, is_number) > std::ssize(lines_) ? numbers_ : words)
          .push_back(column);
    }
    // Other words, such as a league or a date, are the same on every line or on hardly any.
    if (words.size() > 2)
      std::erase_if(words, [&](std::size_t column) { return distinct(column).size() == 1; });
    if (words.size() > 2 && places_among(distinct(words[1]), distinct(words[2])).front())
      words.erase(words.begin());
    keys_ = words.size() > 1 ? Both<std::size_t>{words[0], words[1]} : Both<std::size_t>{0, 1};
    const Both<Names> names{distinct(keys_.first), distinct(keys_.second)};
    const auto shared = std::ranges::count_if(places_among(names.first, names.second),
                                              [](auto place) { return place.has_value(); });
    const bool is_whole = names.first.size() * names.second.size() == lines_.size();
    const bool repeats = std::max(names.first.size(), names.second.size()) < lines_.size();
    const std::size_t field =
        names.first.size() + names.second.size() - static_cast<std::size_t>(shared);
    const bool is_league =
        field > 2 && lines_.size() > 3 &&
        (lines_.size() == field * (field - 1) || 2 * lines_.size() == field * (field - 1));
    const bool is_list = words.size() > 1         ? shared > 0 || repeats
                         : header_.back().empty() ? is_whole && is_in_order(names.second.size())
                                                  : is_whole || is_league;
    if (choice_of(sheet_.told, "layout") != "list" &&
        (!is_list || std::min(names.first.size(), names.second.size()) < 2))
      return {};

    // pandas writes its index first, without a heading.
    std::erase_if(numbers_, [&](std::size_t column) {
      return column == keys_.first || column == keys_.second || distinct(column) == Names{""} ||
             (column < keys_.first && header_[column].empty() && !header_.back().empty());
    });
    labels_ = names;
    if (shared > 0 && !is_whole) {
      const auto places = places_among(names.second, names.first);
      for (std::size_t index = 0; index < places.size(); ++index) {
        if (!places[index]) labels_.first.push_back(names.second[index]);
      }
      refuse_stray_name();
      labels_.second = labels_.first;
    }
    require_room(sheet_.file, static_cast<double>(labels_.first.size()),
                 static_cast<double>(labels_.second.size()));
    Grids grids;
    for (const Columns& payoffs : choose_payoffs()) grids.push_back(grid_of(payoffs));
    return grids;
  }

 private:
  static std::string text_of(const CsvRow& line, std::size_t column) {
    return std::string(line.cell(column));
  }

  [[nodiscard]] Names distinct(std::size_t column) const {
    Names names;
    std::set<std::string> seen;
    for (const CsvRow& line : lines_) {
      if (seen.insert(key_of_name(text_of(line, column))).second)
        names.push_back(text_of(line, column));
    }
    return names;
  }

  /// A slip of the keyboard would otherwise be a new agent whose matchups all count as even.
  void refuse_stray_name() const {
    std::map<std::string, int> counts;
    for (const CsvRow& line : lines_) {
      for (const Player side : kPlayers) ++counts[key_of_name(text_of(line, keys_[side]))];
    }
    for (const std::string& name : labels_.first) {
      if (counts[key_of_name(name)] > 1 || 2 * lines_.size() < 3 * counts.size() ||
          choice_of(sheet_.told, "layout") == "list")
        continue;
      throw InputError(
          "{}: {} stands on one line only; correct it, or add the option layout=list if it is "
          "meant",
          sheet_.file, excerpt(name));
    }
  }

  [[nodiscard]] bool is_in_order(std::size_t period) const {
    for (std::size_t line = 0; line < lines_.size(); ++line) {
      if (text_of(lines_[line], 0) != text_of(lines_[line - line % period], 0) ||
          text_of(lines_[line], 1) != text_of(lines_[line % period], 1))
        return false;
    }
    return true;
  }

  /// Takes the columns with such a heading out of those that may hold payoffs.
  Columns take(std::string_view words) {
    Columns taken;
    std::erase_if(numbers_, [&](std::size_t column) {
      const std::string& heading = header_[column];
      const bool is_rate = has_word(heading, " rate ratio pct percent mean average ") ||
                           heading.find('%') != heading.npos;
      if (is_rate || !has_word(heading, words)) return false;
      taken.push_back(column);
      return true;
    });
    return taken;
  }

  /// No columns stand for the wins, losses and draws.
  std::vector<Columns> choose_payoffs() {
    if (numbers_.size() > 1) {
      losses_ = take(" losses lost loss l ");
      wins_ = take(losses_.empty() ? " wins won " : " wins won win w ");
      draws_ = take(wins_.empty() ? " draws drawn ties " : " draws drawn ties draw d ");
      games_ = take(wins_.empty() ? " games matches played n count samples "
                                  : " games matches played n count samples total ");
      take(" lower upper std sd se stderr ci error forfeits seed ");
    }
    if (const std::string told = choice_of(sheet_.told, "payoffs"); !told.empty())
      return {columns_named(told)};
    if (wins_.size() == 2 && losses_.empty()) losses_ = {wins_.back()};
    // A record is the result, unless a column says outright that it holds the payoff.
    const bool has_record = !wins_.empty() && losses_.size() + games_.size() > 0;
    if (has_record)
      std::erase_if(numbers_, [&](std::size_t column) {
        return !has_word(header_[column], " payoff mean ");
      });
    if (has_record && numbers_.empty()) return {{}};
    if (numbers_.size() == 1 ||
        (numbers_.size() == 2 &&
         are_one_family(std::array{header_[numbers_[0]], header_[numbers_[1]]}) &&
         !header_[numbers_[0]].empty()))
      return {numbers_};
    if (numbers_.size() == 2) return {{numbers_[0]}, numbers_};
    throw InputError(
        "{} is a list of pairs; name its column of payoffs with the option payoffs=HEADING, or one "
        "for each player with payoffs=FIRST+SECOND. For three or more players, give each line "
        "their actions and then their payoffs",
        sheet_.file);
  }

  [[nodiscard]] std::string name_of(std::size_t column) const {
    const std::string& heading = header_[column];
    return heading.empty() || heading.find_first_of(" ,'\"()") != heading.npos
               ? std::to_string(column + 1)
               : heading;
  }

  [[nodiscard]] Columns columns_named(const std::string& told) const {
    for (std::size_t first = 0; first < header_.size(); ++first) {
      if (name_of(first) == told || header_[first] == told) return {first};
      for (std::size_t second = 0; told.starts_with(name_of(first)) && second < header_.size();
           ++second) {
        if (name_of(first) + '+' + name_of(second) == told) return {first, second};
      }
    }
    throw InputError("{}: payoffs={} names no column; use a heading, or a number if there is none",
                     sheet_.file, told);
  }

  /// As a cell of a grid would say it.
  [[nodiscard]] std::string cell_of(const CsvRow& line, const Columns& payoffs) const {
    const auto text = [&](const Columns& columns) {
      return columns.empty() ? "0" : text_of(line, columns.front());
    };
    if (payoffs.size() == 2)
      return fmt::format("({}; {})", text(payoffs), text_of(line, payoffs[1]));
    if (payoffs.size() == 1)
      return games_.empty() || text(games_).empty() || text(payoffs).empty()
                 ? text(payoffs)
                 : fmt::format("{} (n={})", text(payoffs), text(games_));
    const auto count = [&](const Columns& columns) { return to_real(text(columns)).value_or(NAN); };
    const double losses =
        losses_.empty() ? count(games_) - count(wins_) - count(draws_) : count(losses_);
    return fmt::format("{}-{}-{}", count(wins_), losses,
                       games_.empty() ? count(draws_) : count(games_) - count(wins_) - losses);
  }

  [[nodiscard]] Grid grid_of(const Columns& payoffs) const {
    Grid grid{.cells = {labels_.first.size(), std::vector<SheetCell>(labels_.second.size())},
              .labels = labels_,
              .choices = {{"layout", "list"}}};
    if (payoffs.empty()) grid.choices["cells"] = "w-l-d";
    grid.holds_win_rates =
        payoffs.size() == 1 &&
        (has_word(header_[payoffs[0]], " winrate ") ||
         (has_word(header_[payoffs[0]], " win ") && header_[payoffs[0]].size() > 3));
    if (payoffs.size() == 2) grid.choices["cells"] = "pairs";
    if (!payoffs.empty())
      grid.choices["payoffs"] =
          name_of(payoffs[0]) + (payoffs.size() > 1 ? '+' + name_of(payoffs[1]) : "");
    grid.layout = "a list with one line for each pair" +
                  (payoffs.empty() ? "" : " and the payoffs in column " + grid.choices["payoffs"]);
    Both<std::map<std::string, std::size_t>> places;
    for (const Player side : kPlayers) {
      for (const std::string& name : labels_[side])
        places[side].emplace(key_of_name(name), places[side].size());
    }
    for (const CsvRow& line : lines_) {
      SheetCell& cell = grid.cells[places.first[key_of_name(text_of(line, keys_.first))]]
                                  [places.second[key_of_name(text_of(line, keys_.second))]];
      if (cell.line > 0 || line.cells.size() > header_.size() ||
          text_of(line, keys_.first).empty() || text_of(line, keys_.second).empty()) {
        throw InputError("{}, line {} {}; give each pair one line with a cell for each heading",
                         sheet_.file, line.line,
                         cell.line > 0 ? fmt::format("has the same pair as line {}", cell.line)
                                       : "does not fit the list");
      }
      cell = {cell_of(line, payoffs), static_cast<std::uint32_t>(line.line),
              static_cast<std::uint32_t>((payoffs.empty() ? wins_ : payoffs).front() + 1)};
    }
    return grid;
  }

  const Sheet& sheet_;
  /// Blank if there is none.
  Names header_;
  std::span<const CsvRow> lines_;
  Both<std::size_t> keys_{};
  Both<Names> labels_;
  Columns numbers_, wins_, losses_, draws_, games_;
};

}  // namespace

Grids as_list(const Sheet& sheet) {
  constexpr std::size_t kMostColumns = 50;
  constexpr std::string_view kVersus = " vs ";
  const auto names_pair = [&](const CsvRow& row) {
    return row.cells.front().find(kVersus) != std::string::npos;
  };
  if (2 * std::ranges::count_if(sheet.rows, names_pair) > std::ssize(sheet.rows)) {
    std::vector<CsvRow> rows(sheet.rows.begin(), sheet.rows.end());
    for (auto& [line, cells] : rows) {
      const std::string both = replace_all(cells.front(), kVersus, "\t");
      const std::size_t middle = both.find('\t');
      if (cells.size() > 1) cells.insert(cells.begin() + 1, both.substr(middle + 1));
      cells.front() = both.substr(0, middle);
    }
    return as_list({rows, sheet.file, sheet.told});
  }
  const auto is_line = [](const CsvRow& row) { return row.cells.size() > 2 && has_result(row); };
  auto first = std::ranges::find_if(sheet.rows, is_line);
  auto end = sheet.rows.end();
  // Notes at the end have a single cell.
  while (end > first && end[-1].cells.size() == 1) --end;
  if (end - first < 3 || first->cells.size() > kMostColumns) return {};
  // Headings may be numbers, such as years. Their first two cells are no agent's names.
  const Names headings{key_of_name(first->cells[0]), key_of_name(first->cells[1])};
  const auto names_agent = [&](const CsvRow& row) {
    return std::ranges::any_of(
        std::span(row.cells).first(std::min<std::size_t>(2, row.cells.size())),
        [&](const std::string& cell) {
          return std::ranges::count(headings, key_of_name(cell)) > 0;
        });
  };
  if (!is_meant_as_result(first->cells[1]) && end - first > 3 &&
      std::none_of(first + 1, end, names_agent))
    ++first;
  // An agent may have no result against itself.
  while (first > sheet.rows.begin() && first[-1].cells.size() > 1 &&
         first[-1].cells[0] == first[-1].cells[1] &&
         (first[-1].cells.size() == 2 || is_no_result(first[-1].cells[2])))
    --first;
  const bool has_header = first > sheet.rows.begin() && first[-1].cells.size() > 2;
  return PairList(sheet, has_header ? first[-1].cells : Names(width_of({first, end})), {first, end})
      .read();
}

}  // namespace standoff::matrix_game
