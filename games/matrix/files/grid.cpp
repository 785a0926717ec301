#include "games/matrix/files/grid.hpp"

#include <algorithm>
#include <cmath>

#include "games/common/input_error.hpp"
#include "games/common/numbers.hpp"
#include "games/common/text.hpp"

namespace standoff::matrix_game {
namespace {

using Rows = std::span<const CsvRow>;

Names column_of(Rows rows, std::size_t column) {
  Names cells;
  for (const CsvRow& row : rows) cells.emplace_back(row.cell(column));
  return cells;
}

bool is_set_apart(const CsvRow& upper, const CsvRow& lower) {
  return lower.line > upper.line + 1;
}

/// Empty, or such as "row \ column" or "Ann vs Bob".
bool is_corner(const std::string& cell) {
  return cell.empty() || (!is_meant_as_payoff(cell) &&
                          (cell.find_first_of("\\/") != cell.npos || has_word(cell, " vs ")));
}

bool are_mostly_words(const Names& cells) {
  return 2 * std::ranges::count_if(cells, is_meant_as_payoff) < std::ssize(cells);
}

bool are_distinct(Names cells) {
  std::ranges::sort(cells);
  return !cells.empty() && !cells.front().empty() &&
         std::ranges::adjacent_find(cells) == cells.end();
}

/// Pads short rows. Nothing may stand to the left of `label_column` but names that span rows.
Grid cut_out(Rows body, std::optional<std::size_t> label_column, std::size_t width,
             const std::string& file) {
  Grid grid;
  const CsvRow& widest =
      *std::ranges::max_element(body, {}, [](const CsvRow& row) { return row.cells.size(); });
  const std::size_t first = label_column ? *label_column + 1 : 0;
  if (first >= width) {
    throw InputError("{}, line {}: there are labels but no payoffs; try the option labels=none",
                     file, body.front().line);
  }
  // A row and a column may yet turn out to be labels or totals.
  require_room(file, static_cast<double>(body.size() - 1), static_cast<double>(width - first - 1));
  for (const CsvRow& row : body) {
    if (row.cells.size() < widest.cells.size() && grid.short_row.empty()) {
      grid.short_row = fmt::format(
          "{}, line {} has {} cell{}, but line {} has {}; give every row a payoff for each column",
          file, row.line, row.cells.size(), row.cells.size() == 1 ? "" : "s", widest.line,
          widest.cells.size());
    }

    if (label_column) grid.labels.first.emplace_back(row.cell(*label_column));
    std::vector<SheetCell>& cells = grid.cells.emplace_back();
    cells.reserve(width - first);
    for (std::size_t column = first; column < width; ++column) {
      cells.push_back({std::string(row.cell(column)), static_cast<std::uint32_t>(row.line),
                       static_cast<std::uint32_t>(column + 1)});
    }
  }
  return grid;
}

/// Without the notes at the end. Unless they are set apart, they may be actions without payoffs.
Rows without_footnotes(Rows rows, std::size_t least) {
  std::size_t end = rows.size();
  while (end > least && !has_result(rows[end - 1])) --end;
  const bool has_notes =
      end < rows.size() && (is_set_apart(rows[end - 1], rows[end]) || is_csv_comment(rows[end]));
  return has_notes ? rows.first(end) : rows;
}

/// Under a header near the top that names at least two of the rows, and most of them.
std::optional<Grid> as_chart(const Sheet& sheet) {
  constexpr std::size_t kMostTitles = 20;
  for (std::size_t top = 0; top + 2 < sheet.rows.size() && top < kMostTitles; ++top) {
    Names header = sheet.rows[top].cells;
    if (is_meant_as_payoff(header.front())) break;
    std::map<std::string, std::size_t> places;
    for (std::size_t column = 0; column < header.size(); ++column)
      places.emplace(key_of_name(header[column]), column);
    places.erase("");
    const Rows below = sheet.rows.subspan(top + 1);
    // A column of ranks may come before the names.
    for (const std::size_t names : {0U, 1U}) {
      const auto is_named = [&](const CsvRow& row) {
        return places.contains(key_of_name(std::string(row.cell(names)))) &&
               (names == 0 || !is_meant_as_result(row.cells[1]));
      };
      const auto named = static_cast<std::size_t>(std::ranges::count_if(below, is_named));
      if (named < 2 ||
          2 * named <= static_cast<std::size_t>(std::ranges::count_if(below, has_result)))
        continue;
      const Rows body = without_footnotes(below, named);
      if (!are_distinct(column_of(body, names)) || std::ranges::none_of(body, has_result)) continue;
      if (std::ranges::count(column_of(body, 0), header.front()) > 0)
        header.insert(header.begin(), "");
      if (width_of(body) > header.size()) return std::nullopt;
      Grid grid = cut_out(body, names, header.size(), sheet.file);
      grid.labels.second.assign(header.begin() + static_cast<std::ptrdiff_t>(names) + 1,
                                header.end());
      if (top > 0) grid.title = sheet.rows.front().cells.front();
      return grid;
    }
    if (has_payoff(sheet.rows[top]) && !is_set_apart(sheet.rows[top], below.front())) break;
  }
  return std::nullopt;
}

/// Those of the cells that are numbers.
std::vector<double> values_of(const Names& cells) {
  std::vector<double> values;
  mpq_class number;
  for (const std::string& cell : cells) {
    if (read_shown_number(cell, Commas::Thousands, number) ||
        read_shown_number(cell, Commas::Decimal, number))
      values.push_back(number.get_d());
  }
  return values;
}

/// The chance that payoffs like the `others` would by luck be as orderly as these numbers, which
/// may be labels such as 10, 20, 30.
double chance_of_scale(const Names& cells, const Names& others) {
  std::vector<double> scale = values_of(cells);
  if (scale.size() < cells.size()) return 1;
  if (scale.size() < 2) return 1;
  if (scale[0] > scale[1] && scale.size() > 2) std::ranges::reverse(scale);
  if (scale[0] < 0 || std::ranges::adjacent_find(scale, std::greater_equal()) != scale.end())
    return 1;
  const auto count = static_cast<double>(scale.size());
  const auto multiples_of = [](double unit, const std::vector<double>& numbers) {
    return static_cast<double>(
        std::ranges::count_if(numbers, [&](double x) { return std::fmod(x, unit) == 0; }));
  };
  const std::vector<double> payoffs = values_of(others);
  if (payoffs.empty()) return multiples_of(1, scale) == count ? std::pow(0.05, count) : 1;
  const Bounds range{std::ranges::min(payoffs), std::ranges::max(payoffs)};
  double chance = 1 / std::tgamma(count + 1);
  const double step = scale[1] - scale[0];
  if (std::abs(scale.back() - scale[0] - step * (count - 1)) < step / 1000) {
    // pandas numbers its columns from 0, and people from 1. Other scales are free to start
    // anywhere.
    const double free = step == 1 && scale[0] <= 1 && count > 2 ? scale[0] : 2;
    chance *= std::pow(range.width() + 2, free - count);
  }
  const auto all = static_cast<double>(others.size());
  if (scale[0] > range.upper || scale.back() < range.lower)
    chance *= std::pow(count / (count + all), count);
  if (scale[0] > 20 * std::max({1.0, range.upper, -range.lower})) chance /= 100;
  double rarity = 1;
  for (const double unit : {1, 5}) {
    if (multiples_of(unit, scale) == count)
      rarity = std::max(0.2, (multiples_of(unit, payoffs) + 1) / (all + 1));
  }
  return chance * std::pow(rarity, count);
}

/// Whether the numbers beside a corner may be labels. `words` are the labels on its other side.
bool may_be_labels(const Names& numbers, const std::string& corner, Names words, Rows below) {
  constexpr std::size_t kSample = 30;
  Names others;
  for (const CsvRow& row : below.first(std::min(below.size(), kSample))) {
    for (std::size_t column = 1; column < std::min(row.cells.size(), kSample); ++column)
      others.push_back(row.cells[column]);
  }
  const double chance = chance_of_scale(numbers, others);
  if (words.empty()) return chance < 1e-4;
  const bool is_family = are_one_family(words);
  words.push_back(corner);
  // A cross table numbers its columns by its rows.
  const bool counts_them = words.size() == numbers.size() + 1 && numbers.size() > 2 &&
                           numbers.back() == std::to_string(numbers.size());
  return !are_one_family(words) && chance < (counts_them ? 1 : is_family ? 0.1 : 1e-2);
}

/// A row between the labels and the payoffs may be an action whose payoffs are missing.
void refuse_row_below_labels(Rows above, Rows body, const std::string& file) {
  const auto could_be_header = [&](const CsvRow& row) {
    return row.cells.size() == width_of(body) &&
           are_distinct({row.cells.begin() + 1, row.cells.end()});
  };
  for (std::size_t index = 1; index < above.size(); ++index) {
    const CsvRow& upper = above[index - 1];
    const bool has_corner = is_corner(upper.cells.front());
    const auto is_header = [&](const CsvRow& row) {
      return is_corner(row.cells.front()) ? row.cells.size() > 1
                                          : !has_corner && could_be_header(row);
    };
    if (could_be_header(upper) && !is_set_apart(upper, above[index]) &&
        std::ranges::none_of(above.subspan(index), is_header) &&
        (has_corner || are_mostly_words(column_of(body, 0)))) {
      throw InputError(
          "{}, line {} is below the labels but has no payoffs; write them, or remove the line",
          file, above[index].line);
    }
  }
}

/// With the last of the rows `above` as the columns' labels, if `has_header`.
Grid labelled(const Sheet& sheet, Rows above, Rows body, bool has_header, bool has_row_labels) {
  const std::size_t width = width_of(body);
  std::size_t labels = 0;
  for (; labels + 2 < width; ++labels) {
    const Names outer = column_of(body, labels);
    const Names inner = column_of(body, labels + 1);
    if (!are_mostly_words(outer) || std::ranges::any_of(inner, is_meant_as_payoff) ||
        !are_distinct(inner) || std::ranges::find_first_of(outer, inner) != outer.end())
      break;
  }
  Grid grid =
      cut_out(body, has_row_labels ? std::optional(labels) : std::nullopt, width, sheet.file);
  grid.choices["labels"] = has_header       ? (has_row_labels ? "both" : "columns")
                           : has_row_labels ? "rows"
                                            : "none";
  if (above.size() > (has_header ? 1 : 0)) grid.title = above.front().cells.front();
  if (!has_header) return grid;

  const auto labels_in = [&](Names cells) {
    const std::size_t columns = grid.size(Player::Second);
    // A label over two columns leaves the last one blank.
    if (cells.size() + 1 == width && cells.front().empty() && cells.size() > 2 &&
        cells[cells.size() - 2].empty())
      cells.emplace_back();
    const bool fits = cells.size() == width || (cells.size() == columns && !cells.front().empty());
    return fits ? Names(cells.end() - static_cast<std::ptrdiff_t>(columns), cells.end()) : Names();
  };
  grid.labels.second = labels_in(above.back().cells);
  if (above.size() > 1) grid.upper_labels = labels_in(above[above.size() - 2].cells);
  if (!grid.labels.second.empty()) return grid;
  if (!grid.short_row.empty()) throw InputError("{}", grid.short_row);
  throw InputError(
      "{}, line {} has {} cells of labels, but line {} has {}; give each column one label, or put "
      "an empty line below a title",
      sheet.file, above.back().line, above.back().cells.size(), body.front().line, width);
}

/// A title may hold a number, such as a year, if it is short and an empty line follows it.
std::size_t count_titles(Rows rows) {
  const auto is_title = [&](const CsvRow& row) {
    const CsvRow* const next = &row + 1;
    return !has_payoff(row) ||
           (&row != &rows.back() && is_set_apart(row, *next) &&
            row.cells.size() < next->cells.size() && !row.cells.front().empty() &&
            !is_meant_as_payoff(row.cells.front()));
  };
  return static_cast<std::size_t>(std::ranges::find_if_not(rows, is_title) - rows.begin());
}

/// Whether a row of words is the header of the rows below it, and not a title.
bool is_header_of(const CsvRow& words, Rows body) {
  const std::size_t size = words.cells.size();
  const bool lacks_corner = size + 1 == width_of(body);
  const bool is_adjacent = !is_set_apart(words, body.front());
  if (size == width_of(body)) return true;
  return size > 1 ? lacks_corner || is_adjacent
                  : lacks_corner && is_adjacent && are_mostly_words(column_of(body, 0));
}

enum class Verdict : std::uint8_t { No, Perhaps, Yes };

/// Whether the first of at least two rows of numbers holds labels.
Verdict starts_with_labels(Rows body) {
  const Names& first = body.front().cells;
  const Rows below = body.subspan(1);
  if (is_meant_as_payoff(first.front()))
    return may_be_labels(first, "", {}, below) ? Verdict::Perhaps : Verdict::No;
  const Names firsts = column_of(below, 0);
  const Names numbers(first.begin() + 1, first.end());
  const bool has_corner = is_corner(first.front()) && std::ranges::none_of(firsts, is_corner) &&
                          (are_mostly_words(firsts) || width_of(body) > 2 || below.size() > 1);
  if (has_corner || (chance_of_scale(numbers, {"0"}) < 1 && chance_of_scale(firsts, {"0"}) < 1))
    return Verdict::Yes;
  return may_be_labels(numbers, first.front(), firsts, below) ? Verdict::Perhaps : Verdict::No;
}

}  // namespace

std::size_t width_of(Rows rows) {
  std::size_t width = 0;
  for (const CsvRow& row : rows) width = std::max(width, row.cells.size());
  return width;
}

Grids as_grid(const Sheet& sheet) {
  const std::string told = choice_of(sheet.told, "labels");
  if (told.empty() || told == "both") {
    if (std::optional<Grid> chart = as_chart(sheet)) return {std::move(*chart)};
  }
  const std::size_t top = count_titles(sheet.rows);
  if (top == sheet.rows.size())
    throw InputError("{} holds no payoffs; write one row of numbers for each action", sheet.file);
  const Rows above = sheet.rows.first(top);
  const Rows body = without_footnotes(sheet.rows.subspan(top), 1);
  refuse_row_below_labels(above, body, sheet.file);

  // First: whether the columns' labels are words above the numbers, or the first row of those.
  const std::size_t width = width_of(body);
  const bool has_words_above = top > 0 && is_header_of(above.back(), body);
  const bool wants_header = told.empty() || told == "both" || told == "columns";
  const bool wants_rows = told == "both" || told == "rows";
  Grids grids;
  if (!has_words_above && wants_header && body.size() > 1) {
    const Verdict verdict = told.empty() ? starts_with_labels(body) : Verdict::Yes;
    const bool has_corner =
        wants_rows || (told.empty() && !is_meant_as_payoff(body.front().cells.front()));
    if (verdict != Verdict::No)
      grids.push_back(
          labelled(sheet, sheet.rows.first(top + 1), body.subspan(1), true, has_corner));
    if (verdict == Verdict::Yes) return grids;
  }

  // Then: whether the first column holds labels.
  const bool has_header = has_words_above && wants_header;
  const Names firsts = column_of(body, 0);
  const Names header = has_header ? above.back().cells : Names{""};
  const bool has_row_labels =
      told.empty()
          ? width > 1 && (are_mostly_words(firsts) ||
                          (has_header && (is_corner(header.front()) || header.size() + 1 == width)))
          : wants_rows;
  if (told.empty() && !has_row_labels && width > 1 &&
      may_be_labels(firsts, header.front(), {header.begin() + 1, header.end()}, body)) {
    grids.push_back(labelled(sheet, above, body, has_header, true));
  }
  grids.push_back(labelled(sheet, above, body, has_header, has_row_labels));
  return grids;
}

}  // namespace standoff::matrix_game
