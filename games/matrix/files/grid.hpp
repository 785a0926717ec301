// The layouts in which a sheet may hold a game. Each turns rows of cells into grids of payoffs that
// are still text: none if the sheet has another shape, and several if it leaves a doubt. One that
// has the shape but cannot account for every cell throws an InputError that says why.
#pragma once

#include <gmpxx.h>

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "games/common/csv.hpp"
#include "games/matrix/matrix_game.hpp"

namespace standoff::matrix_game {

/// Values of the game's options, by name: those that the user gave, or those that pick a reading.
using Choices = std::map<std::string, std::string, std::less<>>;

/// Empty if there is none.
inline std::string choice_of(const Choices& choices, std::string_view option) {
  const auto found = choices.find(option);
  return found == choices.end() ? "" : found->second;
}

struct Sheet {
  std::span<const CsvRow> rows;
  const std::string& file;
  const Choices& told;
};

struct SheetCell {
  std::string text;
  std::uint32_t line = 0;
  std::uint32_t column = 0;
};

struct Grid {
  /// At least one row, all equally long.
  std::vector<std::vector<SheetCell>> cells{};
  /// Empty for a side without labels.
  Both<Names> labels{};
  /// The line above the columns' labels.
  Names upper_labels{};
  std::string title{};
  /// In words.
  std::string layout = "a grid";
  Choices choices{{"layout", "grid"}};
  std::vector<std::string> notes{};
  /// The complaint about a row that was too short, should its missing cells be needed.
  std::string short_row{};
  bool holds_win_rates = false;

  [[nodiscard]] std::size_t size(Player side) const {
    return side == Player::First ? cells.size() : cells.front().size();
  }
  /// The cell of a row (for the first player) or a column, at the other side's `place`.
  [[nodiscard]] const SheetCell& at(Player side, std::size_t line, std::size_t place) const {
    return side == Player::First ? cells[line][place] : cells[place][line];
  }
  /// Keeps the rows or the columns whose numbers pass the test.
  void keep(Player side, const std::function<bool(std::size_t)>& is_kept) {
    const auto filter = [&](auto& items) {
      std::remove_reference_t<decltype(items)> kept;
      for (std::size_t line = 0; line < items.size(); ++line) {
        if (is_kept(line)) kept.push_back(std::move(items[line]));
      }
      items = std::move(kept);
    };
    filter(labels[side]);
    if (side == Player::First) return filter(cells);
    for (std::vector<SheetCell>& row : cells) filter(row);
  }
};

using Grids = std::vector<Grid>;

/// The most cells in any row.
std::size_t width_of(std::span<const CsvRow> rows);

/// A rectangle, with titles above it and notes below. If the rows' labels also head the columns it
/// is a matchup chart, whose rows may be short or empty.
Grids as_grid(const Sheet& sheet);
/// One line for each pair of actions.
Grids as_list(const Sheet& sheet);
/// One grid for each player, or one of payoffs and one of games played, apart from each other.
Grids as_two_grids(const Sheet& sheet);
/// The same, where they make up one grid whose labels come twice.
Grids as_halves(const Grid& whole);
/// Throws an InputError for three or more grids, one above the other, that were taken for one.
void refuse_stacked_blocks(const Grid& grid, const Sheet& sheet);
/// The grid without its rows and columns of totals and remarks, and with those that may be real.
Grids without_margins(Grid grid, const Choices& told);

// What can be told from the words of a sheet.

/// Whether at least two labels differ only in a number or a last letter, as A1 and A2 do.
bool are_one_family(std::span<const std::string> labels);

/// Whether a word of the label is among `words`, each of which has a space on both sides.
bool has_word(std::string_view label, std::string_view words);

/// What is compared of a name: its letters in any case, without a "vs" before them.
std::string key_of_name(const std::string& name);

/// For each of `labels`, the place of the same name among `others`.
std::vector<std::optional<std::size_t>> places_among(const Names& labels, const Names& others);

bool has_payoff(const CsvRow& row);
bool has_result(const CsvRow& row);

// Matchup charts: both players have the same actions, and opposite cells tell of the same games.

/// Row by row, with the columns in the order of the rows. Some are missing.
using Matchups = std::vector<std::vector<std::optional<mpq_class>>>;

/// What an even matchup pays, if the diagonal and the sums of opposite cells agree on that:
/// exactly, or roughly for win rates whose two halves were sampled apart.
std::optional<mpq_class> even_payoff(const Matchups& matchups);

/// For each pair of different actions that has both of its cells.
std::vector<mpq_class> sums_of_opposites(const Matchups& matchups);

/// Mirror matches may be filled in as 0, as 100, or as 50 among percentages. If they are, removes
/// them and returns what an even matchup pays.
std::optional<mpq_class> clear_filled_diagonal(Matchups& matchups);

// From the text of a grid's cells to its payoffs.

/// A game that a sheet may hold.
struct SheetReading {
  /// The second is empty in a zero-sum game.
  Both<bimatrix::ExactMatrix> payoffs{};
  Provenance cells{};
  Both<Names> labels{};
  std::string title{};
  std::string read_as{};
  std::vector<std::string> notes{};
  Choices choices{};
};

/// All cells are written in one style. Returns the likeliest that fits them, and any other that may
/// well be meant; throws an InputError if none fits. The choice `decimal` is `comma` or absent.
std::vector<SheetReading> read_payoffs(const Grid& grid, char separator, const Sheet& sheet,
                                       const Monitor& monitor);

// Three or more players: a line for each outcome, with a column of actions for each player and
// then one of payoffs.

/// Empty if the sheet has another shape. Throws an InputError if it has this one but lacks a line,
/// or may as well be a grid.
std::optional<StrategicGame> as_profiles(const Sheet& sheet);
/// The same from a sheet's text, as for `read_sheet`.
std::optional<StrategicGame> read_profile_sheet(std::string_view text, const std::string& file,
                                                const Choices& told, const Monitor& monitor);

// A spreadsheet of payoffs: the game that was meant, or a question.

/// `text` comes from a FileReader. `told` holds the game's options, and `decimal` as `comma` for
/// the flag. Throws an InputError that names `file` and the line, or that shows two readings.
MatrixGame read_sheet(std::string_view text, const std::string& file, const Choices& told,
                      const Monitor& monitor);

}  // namespace standoff::matrix_game
