// A sheet with two numbers for each pair of actions, each kind in a grid of its own.
#include <algorithm>
#include <set>

#include "games/common/input_error.hpp"
#include "games/common/text.hpp"
#include "games/matrix/files/grid.hpp"

namespace standoff::matrix_game {
namespace {

/// Whole numbers, the same for both orders of a pair or beside percentages.
bool may_count_games(const Grid& first, const Grid& second) {
  const bool is_square = second.size(Player::First) == second.size(Player::Second);
  for (std::size_t row = 0; row < second.cells.size(); ++row) {
    for (std::size_t column = 0; column < second.cells[row].size(); ++column) {
      const std::string& text = second.cells[row][column].text;
      const bool is_mirrored = is_square && text == second.cells[column][row].text;
      if (row != column &&
          (to_integer(text) < 0 || !(is_mirrored || first.cells[row][column].text.ends_with('%'))))
        return false;
    }
  }
  return true;
}

/// The second may have the first one's labels in any order, or transposed.
Grids join_grids(const Grid& first, const Grid& second, const std::string& layout) {
  const bool is_transposed = first.labels.first != first.labels.second &&
                             first.labels.first == second.labels.second &&
                             first.labels.second == second.labels.first;
  const Player side = is_transposed ? Player::Second : Player::First;
  Both<std::vector<std::optional<std::size_t>>> places;
  for (const Player player : kPlayers) {
    const Player own = is_transposed ? other(player) : player;
    if (first.size(player) != second.size(own) ||
        first.size(player) < (player == Player::First ? 2 : 1))
      return {};
    places[player] = places_among(first.labels[player], second.labels[own]);
    if (second.labels[own].empty() || second.labels[own] == first.labels[player])
      places[player].clear();
    if (std::ranges::count(places[player], std::optional<std::size_t>()) > 0) return {};
  }
  if (has_word(second.title, " losses season ")) return {};
  Grid pairs = first;
  Grid counted = first;
  Grid aligned = first;
  for (std::size_t row = 0; row < first.cells.size(); ++row) {
    for (std::size_t column = 0; column < first.cells[row].size(); ++column) {
      const auto place = [](const auto& known, std::size_t line) {
        return known.empty() ? line : known[line].value_or(line);
      };
      const std::string& text = (aligned.cells[row][column] = second.at(
                                     side, place(places.first, row), place(places.second, column)))
                                    .text;
      pairs.cells[row][column].text = fmt::format("({}; {})", first.cells[row][column].text, text);
      if (to_integer(text)) counted.cells[row][column].text += fmt::format(" (n={})", text);
    }
  }
  pairs.layout = "two grids, one for each player";
  pairs.choices = {{"layout", layout}};
  counted.layout = "a grid of payoffs and one of games played";
  counted.choices = {{"layout", "counted"}};
  if (may_count_games(first, aligned)) return {pairs, counted};
  return {pairs};
}

/// Of labels such as C_p1, C_p2, D_p1, D_p2, where each pair shares its start and all pairs their
/// ends. Empty for others.
Names shared_stems(const Names& labels) {
  const auto cut = [&](std::size_t line) { return labels[line].find_last_of("_ (:"); };
  Names stems;
  for (std::size_t line = 0; line < labels.size(); ++line) {
    if (cut(line) == std::string::npos || labels[0] == labels[1] ||
        labels[line].substr(cut(line)) != labels[line % 2].substr(cut(line % 2)))
      return {};
    stems.emplace_back(trim(std::string_view(labels[line]).substr(0, cut(line))));
    if (stems.back() != stems[line - line % 2]) return {};
  }
  return stems;
}

Grids join_blocks(const Sheet& sheet, std::span<const CsvRow> first,
                  std::span<const CsvRow> second) {
  try {
    return join_grids(as_grid({first, sheet.file, sheet.told}).back(),
                      as_grid({second, sheet.file, sheet.told}).back(), "two-grids");
  } catch (const InputError&) {
    return {};
  }
}

}  // namespace

Grids as_two_grids(const Sheet& sheet) {
  // One above the other, with an empty line or words between.
  std::vector<std::size_t> ends;
  for (std::size_t row = 0; row < sheet.rows.size(); ++row) {
    const bool goes_on = row + 1 < sheet.rows.size() &&
                         sheet.rows[row + 1].line == sheet.rows[row].line + 1 &&
                         has_payoff(sheet.rows[row + 1]);
    if (!goes_on && has_payoff(sheet.rows[row])) ends.push_back(row + 1);
  }
  if (ends.size() == 2) {
    if (Grids grids = join_blocks(sheet, sheet.rows.first(ends[0]), sheet.rows.subspan(ends[0]));
        !grids.empty())
      return grids;
  }
  // Side by side, with an empty column between.
  const std::size_t width = width_of(sheet.rows);
  for (std::size_t gap = 1; gap + 1 < width; ++gap) {
    if (std::ranges::any_of(sheet.rows, [&](const CsvRow& row) { return !row.cell(gap).empty(); }))
      continue;
    Both<std::vector<CsvRow>> halves;
    for (const auto& [line, cells] : sheet.rows) {
      const auto cut = [&, &all = cells](std::size_t at) {
        return all.begin() + static_cast<std::ptrdiff_t>(std::min(at, all.size()));
      };
      halves.first.push_back({line, {cells.begin(), cut(gap)}});
      if (cells.size() > gap + 1) halves.second.push_back({line, {cut(gap + 1), cells.end()}});
    }
    return join_blocks(sheet, halves.first, halves.second);
  }
  return {};
}

void refuse_stacked_blocks(const Grid& grid, const Sheet& sheet) {
  const auto starts_block = [&](std::size_t row) {
    return grid.cells[row].front().line > grid.cells[row - 1].front().line + 1;
  };
  const std::size_t rows = grid.cells.size();
  std::size_t height = 1;
  while (height < rows && !starts_block(height)) ++height;
  const Names& labels = grid.labels.first;
  if (height < 2 || rows < 3 * height || rows % height != 0 || sheet.told.contains("layout") ||
      (!labels.empty() && labels[0] != labels[height]))
    return;
  for (std::size_t row = height; row < rows; ++row) {
    if (starts_block(row) != (row % height == 0)) return;
  }
  throw InputError(
      "{} holds {} blocks of the same size; keep one game, or add the option layout=grid if they "
      "make up one grid",
      sheet.file, rows / height);
}

Grids as_halves(const Grid& whole) {
  Grids grids;
  for (const Player side : kPlayers) {
    const Names& labels = whole.labels[side];
    const std::size_t half = labels.size() / 2;
    if (half < 2 || labels.size() % 2 != 0) continue;
    const auto split = [&](const Names& names, const std::string& layout, const auto& is_first) {
      Both<Grid> parts{whole, whole};
      parts.first.labels[side] = names;
      parts.first.keep(side, is_first);
      parts.second.keep(side, std::not_fn(is_first));
      parts.second.labels = {};
      if (std::set(parts.first.labels[side].begin(), parts.first.labels[side].end()).size() < half)
        return;
      std::ranges::move(join_grids(parts.first, parts.second, layout), std::back_inserter(grids));
    };
    // Either all the labels come again, or each spans two lines.
    if (std::ranges::equal(std::span(labels).first(half), std::span(labels).last(half))) {
      split(labels, "two-grids", [&](std::size_t line) { return line < half; });
    }
    if (const Names stems = shared_stems(labels); !stems.empty())
      split(stems, "split-cells", [](std::size_t line) { return line % 2 == 0; });
    const Names& spanning =
        side == Player::Second && labels[0] == labels[2] && !whole.upper_labels.empty()
            ? whole.upper_labels
            : labels;
    bool spans = true;
    for (std::size_t line = 0; line < labels.size(); line += 2)
      spans &= spanning[line + 1].empty() || spanning[line + 1] == spanning[line];
    if (spans) split(spanning, "split-cells", [](std::size_t line) { return line % 2 == 0; });
  }
  // Of two ways to split, one that gives both players the same actions is the one meant.
  const auto has_other_names = [](const Grid& grid) {
    return grid.labels.first != grid.labels.second;
  };
  if (!std::ranges::all_of(grids, has_other_names)) std::erase_if(grids, has_other_names);
  return grids;
}

}  // namespace standoff::matrix_game
