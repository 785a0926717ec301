#include "games/matrix/files/grid.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "games/common/input_error.hpp"
#include "games/common/numbers.hpp"
#include "games/common/text.hpp"

namespace standoff::matrix_game {
namespace {

struct Style {
  /// As the option spells it.
  std::string_view cells;
  Commas commas;
  /// Whether a pair may be written 3/1 or 3:1.
  bool has_bars = false;
  bool operator==(const Style&) const = default;
};

constexpr Style kPlain{"numbers", Commas::Absent};
constexpr Style kGrouped{"numbers", Commas::Thousands};
constexpr Style kDecimal{"numbers", Commas::Decimal};
constexpr Style kPairs{"pairs", Commas::Absent};
constexpr Style kBarredPairs{"pairs", Commas::Absent, true};
constexpr Style kRecords{"w-l-d", Commas::Thousands};
constexpr Style kDrawsBetween{"w-d-l", Commas::Thousands};
/// The likeliest first.
constexpr std::array kStyles{kPlain,
                             kPairs,
                             kGrouped,
                             kDecimal,
                             Style{"pairs", Commas::Thousands},
                             Style{"pairs", Commas::Decimal},
                             kRecords,
                             Style{"w-l-d", Commas::Decimal},
                             kDrawsBetween,
                             kBarredPairs};

class CellReader {
 public:
  CellReader(const Grid& grid, char separator, const Sheet& sheet, const Monitor& monitor)
      : grid_(grid),
        separator_(separator),
        sheet_(sheet),
        monitor_(monitor),
        rows_(grid.size(Player::First)),
        columns_(grid.size(Player::Second)),
        told_(choice_of(grid.choices, "cells").empty() ? choice_of(sheet.told, "cells")
                                                       : choice_of(grid.choices, "cells")),
        mirrors_(find_mirrors()),
        filled_(static_cast<std::ptrdiff_t>(rows_ * columns_) - count_cells(is_no_result)) {}

  std::vector<SheetReading> read() {
    std::vector<Style> styles(kStyles.begin(), kStyles.end());
    std::erase_if(styles, [&](Style style) { return !told_.empty() && style.cells != told_; });
    // The flag may be meant for the output alone, so files with points still have their turn.
    const bool has_flag = sheet_.told.contains("decimal");
    std::ranges::stable_partition(styles, [&](Style style) {
      return has_flag &&
             (style.commas == Commas::Decimal || (style == kPlain && separator_ == ','));
    });
    std::vector<SheetReading> readings;
    std::optional<Style> first;
    std::optional<InputError> complaint;
    for (const Style style : styles) {
      if (first && (!told_.empty() || !may_be_meant(style, *first, has_flag))) continue;
      const std::size_t known = readings.size();
      try {
        add_readings(style, readings);
      } catch (const InputError& error) {
        if (!complaint) complaint = error;
      }
      if (!first && readings.size() > known) first = style;
    }
    if (!first && complaint) throw InputError(*complaint);
    if (!first) refuse();
    if (first == kDecimal && separator_ == ',' && !has_flag && told_.empty()) {
      throw InputError(
          "{} is ambiguous; add --decimal-comma if its commas mark decimals, or else give every "
          "cell two payoffs",
          sheet_.file);
    }
    if (first == kPairs && separator_ == ',' && told_.empty() &&
        count_cells(
            [](const std::string& text) { return text.find_first_of("(.| ") != text.npos; }) == 0) {
      readings.front().notes.push_back(
          fmt::format("Cells such as {} were read as two payoffs. If the file has decimal commas, "
                      "add --decimal-comma.",
                      excerpt(cell(0).text)));
    }
    // The order of losses and draws shows in whether opposite cells agree.
    if (first == kRecords && std::ranges::count(is_mirrored_, true) == 1 &&
        readings.back().choices["cells"] == "w-d-l") {
      readings.erase(readings.begin() + (is_mirrored_.front() ? 1 : 0));
    }
    return readings;
  }

 private:
  [[nodiscard]] const SheetCell& cell(std::size_t index) const {
    return grid_.cells[index / columns_][index % columns_];
  }
  [[nodiscard]] std::ptrdiff_t count_cells(
      const std::function<bool(const std::string&)>& test) const {
    std::ptrdiff_t count = 0;
    for (const auto& row : grid_.cells) count += std::ranges::count_if(row, test, &SheetCell::text);
    return count;
  }

  /// Each row's own column, if the grid may be a matchup chart: by name, or by a diagonal of words.
  [[nodiscard]] std::vector<std::size_t> find_mirrors() const {
    const auto places = places_among(grid_.labels.first, grid_.labels.second);
    std::vector<std::size_t> mirrors;
    bool by_name = true;
    bool by_place = true;
    for (std::size_t row = 0; row < places.size() && rows_ == columns_ && rows_ > 1; ++row) {
      const std::string& text = grid_.cells[row][row].text;
      by_name &= places[row].has_value();
      by_place &=
          places[row].value_or(row) == row && (is_no_result(text) || !is_meant_as_result(text));
      mirrors.push_back(places[row].value_or(row));
    }
    const bool is_one_to_one = std::set(mirrors.begin(), mirrors.end()).size() == rows_;
    return is_one_to_one && (by_name || by_place) ? mirrors : std::vector<std::size_t>();
  }

  /// Whether a style that also fits is a real doubt about the `first` that did.
  [[nodiscard]] bool may_be_meant(Style style, Style first, bool has_flag) const {
    const auto holds = [](std::string_view marks) {
      return [marks](const std::string& text) { return text.find_first_of(marks) != text.npos; };
    };
    const std::ptrdiff_t all = filled_;
    if (first == kRecords)
      return style == kBarredPairs ||
             (style == kDrawsBetween && count_cells([](const std::string& text) {
                                          return text.substr(0, text.find(' ')).ends_with("-0");
                                        }) < all);
    if (first.cells == "numbers" && (style == kRecords || style == kBarredPairs)) {
      // Nobody writes the fraction 3/3 or 5/1, and a chart of 7/3 and 3/7 holds records.
      return count_cells(holds("/")) >= all - std::ssize(mirrors_) &&
             count_cells([&](const std::string& text) {
               mpq_class value;
               return read_plain_number(text, value) && holds("/")(text) &&
                      (value.get_str() != text || value.get_den() == 1 ||
                       (style == kRecords && !mirrors_.empty() && value > 1));
             }) > 0;
    }
    if (has_flag) return false;
    if (first == kPairs && style == kDecimal && separator_ == ',') {
      // "3,1" is the usual way to quote a pair, but "0,5" or "12,50" in every cell is not.
      const auto decimals = [](const std::string& text) {
        return text.size() - 1 - text.find(',');
      };
      const std::size_t usual = decimals(cell(0).text);
      return count_cells([](const std::string& text) {
               return text.starts_with("0,") || text.starts_with("-0,");
             }) == all ||
             count_cells([&](const std::string& text) {
               return decimals(text) > 1 && text.find(",0") != text.npos;
             }) > 0 ||
             (usual > 1 &&
              count_cells([&](const std::string& text) { return decimals(text) == usual; }) == all);
    }
    // Money has no three decimals.
    if (first == kGrouped && count_cells(has_currency_sign) > 0) return false;
    if (first == kPlain && style == kDecimal) {
      // A point may group thousands where semicolons part the cells, or as in 1.200 beside 300.
      const auto points = separator_ == ',' ? 0 : count_cells(holds("."));
      return points > 0 && (separator_ == ';' || count_cells(has_currency_sign) > 0 ||
                            (points < all && count_cells([&](const std::string& text) {
                                               return holds(".")(text) && text.ends_with('0');
                                             }) > 0));
    }
    return (first == kPairs && style == kGrouped) ||
           ((first == kPairs || first == kGrouped) && style == kDecimal);
  }

  /// False if the cell is not in that style. A missing result is noted in `holes`.
  bool read_cell(std::size_t index, Style style, SheetReading& reading,
                 std::vector<bool>& holes) const {
    const std::size_t row = index / columns_;
    const std::size_t column = index % columns_;
    const std::string& text = cell(index).text;
    mpq_class& first = reading.payoffs.first(row, column);
    if (style.cells == "pairs") {
      return read_pair(style.has_bars ? replace_all(replace_all(text, "/", ";"), ":", ";") : text,
                       style.commas, first, reading.payoffs.second(row, column));
    }
    if (style.cells == "numbers" && read_shown_number(text, style.commas, first)) return true;
    const CellForm form = style.cells == "numbers" ? CellForm::Number
                          : style == kDrawsBetween ? CellForm::WinsDrawsLosses
                                                   : CellForm::WinsLossesDraws;
    std::optional<CellResult> result = read_result(text, style.commas, form);
    const bool is_mirror = !mirrors_.empty() && mirrors_[row] == column;
    if (!result && is_mirror && style.cells != "numbers") result = CellResult{};
    if (!result && (is_no_result(text) || (is_mirror && !is_meant_as_result(text))))
      result = CellResult{};
    if (!result || (!result->payoff && mirrors_.empty())) return false;
    holes[index] = !result->payoff;
    first = result->payoff.value_or(0);
    reading.cells.games_played.resize(holes.size());
    reading.cells.games_played[index] = result->games;
    return true;
  }

  void add_readings(Style style, std::vector<SheetReading>& readings) {
    SheetReading reading{
        {{rows_, columns_}, {}}, {}, grid_.labels, grid_.title, {}, grid_.notes, grid_.choices};
    if (style.cells == "pairs") reading.payoffs.second.reshape(rows_, columns_);
    std::vector<bool> holes(rows_ * columns_);
    for (std::size_t index = 0; index < holes.size(); ++index) {
      if (index % columns_ == 0) monitor_.check_in();
      if (read_cell(index, style, reading, holes)) continue;
      furthest_ = std::max(furthest_, index);
      return;
    }
    if (std::ranges::count(reading.cells.games_played, std::optional<double>()) ==
        std::ssize(holes))
      reading.cells.games_played.clear();
    reading.choices["cells"] = style.cells;
    if (style.commas == Commas::Decimal) reading.choices["decimal"] = "comma";
    const std::string what = style.cells == "pairs"     ? "a payoff for each player"
                             : style.cells == "numbers" ? "the row's payoff"
                                                        : "the row's share of wins";
    reading.read_as = fmt::format("{}: {} × {} actions, with {} in each cell", grid_.layout, rows_,
                                  columns_, what);
    const bool has_rates =
        style.cells.starts_with('w') || 2 * count_cells([](const std::string& text) {
                                          return text.find('%') != text.npos;
                                        }) > std::ranges::count(holes, false);
    std::optional<mpq_class> even;
    if (!mirrors_.empty() && style.cells != "pairs")
      even = complete_chart(reading, holes, has_rates, readings);
    if (!even && !has_rates && !reading.cells.games_played.empty() &&
        grid_.choices.at("layout") == "grid" &&
        count_cells([](const std::string& text) { return text.find('=') != text.npos; }) == 0) {
      throw InputError(
          "{}: a number in brackets may count games or be a second payoff; write 3 (n=20), or a "
          "pair such as (3, 1)",
          sheet_.file);
    }
    reading.cells.mirrors = mirrors_;
    reading.cells.has_percentages = has_rates;
    if (!mirrors_.empty()) reading.cells.was_missing = std::move(holes);
    reading.cells.sure_win = find_sure_win(reading, style, has_rates, even);
    readings.push_back(std::move(reading));
  }

  /// Percentages outside a chart and without counts may be anything, such as shares of a market.
  [[nodiscard]] std::optional<int> find_sure_win(const SheetReading& reading, Style style,
                                                 bool has_rates,
                                                 const std::optional<mpq_class>& even) const {
    const bool says_so = style.cells.starts_with('w') || grid_.holds_win_rates ||
                         (has_rates && !reading.cells.games_played.empty());
    if (!says_so && mirrors_.empty()) return std::nullopt;
    const auto [least, most] = std::ranges::minmax_element(reading.payoffs.first.entries());
    for (const int whole : {1, 10, 100}) {
      const bool fits =
          (even && 2 * *even == whole) || (whole == 1 && has_rates) || (whole != 10 && says_so);
      if (fits && *least >= 0 && *most <= whole) return whole;
    }
    return std::nullopt;
  }

  /// From the option, or else from the cells.
  std::optional<mpq_class> find_even(const Matchups& matchups, const SheetReading& reading,
                                     bool has_rates) {
    const std::vector<mpq_class> sums = sums_of_opposites(matchups);
    is_mirrored_.push_back(!sums.empty() && std::ranges::count(sums, 1) == std::ssize(sums));
    if (const std::string told = choice_of(sheet_.told, "even"); !told.empty()) {
      mpq_class even;
      if (read_shown_number(told, Commas::Absent, even))
        return has_rates && even > 1 ? mpq_class(even / 100) : even;
      throw InputError("{}: even must be a number, such as 50 or 50%, not {}", sheet_.file,
                       excerpt(told));
    }
    if (std::optional<mpq_class> even = even_payoff(matchups)) return even;
    if (has_rates && (sums.empty() || reading.choices.at("cells") != "numbers"))
      return mpq_class(1, 2);
    if (!grid_.holds_win_rates) return std::nullopt;
    return std::ranges::max(reading.payoffs.first.entries()) > 1 ? mpq_class(50) : mpq_class(1, 2);
  }

  /// Returns what an even matchup pays, if the grid is a chart. A doubtful diagonal adds a reading
  /// that keeps it.
  std::optional<mpq_class> complete_chart(SheetReading& reading, const std::vector<bool>& holes,
                                          bool has_rates, std::vector<SheetReading>& readings) {
    Matchups matchups(rows_, std::vector<std::optional<mpq_class>>(rows_));
    for (std::size_t row = 0; row < rows_; ++row) {
      for (std::size_t rival = 0; rival < rows_; ++rival) {
        if (!holes[row * columns_ + mirrors_[rival]])
          matchups[row][rival] = reading.payoffs.first(row, mirrors_[rival]);
      }
    }
    std::optional<mpq_class> even = find_even(matchups, reading, has_rates);
    // Zeros and ones alone make a game, not a chart.
    if (!even && count_cells([](const std::string& text) { return text.size() > 1; }) > 0) {
      even = clear_filled_diagonal(matchups);
      if (even) readings.emplace_back(reading).choices["diagonal"] = "keep";
      if (even) reading.choices["diagonal"] = "even";
    }
    if (even) {
      fill_holes(reading, matchups, *even);
    } else if (std::ranges::count(holes, true) > 0) {
      throw InputError(
          "{} is a matchup chart with gaps, but does not show what an even matchup pays; fill "
          "them, or add an option such as even=50{}",
          sheet_.file, has_rates ? "%" : "");
    }
    return even;
  }

  /// Each from its opposite cell, or else as even.
  void fill_holes(SheetReading& reading, const Matchups& matchups, const mpq_class& even) const {
    Names unplayed;
    for (std::size_t row = 0; row < rows_; ++row) {
      for (std::size_t rival = 0; rival < rows_; ++rival) {
        if (matchups[row][rival]) continue;
        reading.payoffs.first(row, mirrors_[rival]) =
            2 * even - matchups[rival][row].value_or(even);
        if (!reading.cells.games_played.empty())
          reading.cells.games_played[row * columns_ + mirrors_[rival]] =
              reading.cells.games_played[rival * columns_ + mirrors_[row]];
        if (row < rival && !matchups[rival][row])
          unplayed.push_back(grid_.labels.first[row] + " against " + grid_.labels.first[rival]);
      }
    }
    constexpr std::size_t kNamed = 10;
    if (const std::size_t count = unplayed.size(); count > kNamed) {
      unplayed.resize(kNamed);
      unplayed.push_back(fmt::format("{} more", with_commas(count - kNamed)));
    }
    if (!unplayed.empty())
      reading.notes.push_back(
          fmt::format("Unplayed, and so counted as even: {}.", list_words(unplayed, "and")));
    if (grid_.choices.at("layout") == "grid")
      reading.read_as.replace(0, grid_.layout.size(), "a matchup chart");
    reading.read_as += fmt::format(" and {:g} as even", even.get_d());
  }

  [[noreturn]] void refuse() const {
    const auto& [text, line, column] = cell(furthest_);
    if (line == 0) {
      throw InputError("{} has no line for {} against {}; add it", sheet_.file,
                       grid_.labels.first[furthest_ / columns_],
                       grid_.labels.second[furthest_ % columns_]);
    }
    const std::string place = fmt::format("{}, line {}, column {}", sheet_.file, line, column);
    const auto is_blank = [](const SheetCell& later) { return later.text.empty(); };
    if (!grid_.short_row.empty() &&
        std::ranges::all_of(
            std::span(grid_.cells[furthest_ / columns_]).subspan(furthest_ % columns_), is_blank)) {
      throw InputError("{}", grid_.short_row);
    }
    if (text.empty()) throw InputError("{} is empty; write a payoff there, even if 0", place);
    Both<mpq_class> pair;
    if (std::ranges::any_of(kStyles, [&, &typed = text](Style style) {
          return read_pair(typed, style.commas, pair.first, pair.second) ||
                 read_shown_number(typed, style.commas, pair.first);
        })) {
      throw InputError(
          "{}: {} is not written like the other cells; give all one payoff or all two, with the "
          "same decimal mark (--decimal-comma for commas)",
          place, excerpt(text));
    }
    const bool may_be_label = (furthest_ < columns_ || furthest_ % columns_ == 0) &&
                              !sheet_.told.contains("labels") && !is_meant_as_payoff(text);
    throw InputError("{}: {} is no payoff; write {}, or a pair such as (3, 1){}", place,
                     excerpt(text), number_wanted(text),
                     may_be_label ? "; if it is a label, add the option labels=both" : "");
  }

  const Grid& grid_;
  char separator_;
  const Sheet& sheet_;
  const Monitor& monitor_;
  std::size_t rows_;
  std::size_t columns_;
  std::string told_;
  /// Empty unless the grid may be a chart.
  std::vector<std::size_t> mirrors_;
  /// The cells that are not marked as without a result.
  std::ptrdiff_t filled_;
  /// For each chart that was read, whether opposite cells sum to 1.
  std::vector<bool> is_mirrored_;
  /// The cell, counted along the rows, at which the most successful style failed.
  std::size_t furthest_ = 0;
};

}  // namespace

std::vector<SheetReading> read_payoffs(const Grid& grid, char separator, const Sheet& sheet,
                                       const Monitor& monitor) {
  return CellReader(grid, separator, sheet, monitor).read();
}

}  // namespace standoff::matrix_game
