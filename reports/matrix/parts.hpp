// Pieces that the reports on matrix games share.
#pragma once

#include "games/matrix/solution.hpp"
#include "reports/document.hpp"

namespace standoff::reports::matrix_parts {

using matrix_game::Bracket;
using matrix_game::MatrixGame;
using matrix_game::Strategy;

/// How files hold exact numbers: as the nearest doubles, or as text such as "2/7".
enum class Notation : bool { Decimal, Fraction };

Data number_data(const mpq_class& number, Notation notation);
/// The number if it is exact, else its estimate.
Data number_data(const Bracket& number, Notation notation);
/// From each action's name to its probability.
Data strategy_data(std::span<const std::string> names, const Strategy& strategy, Notation notation);
Data strategy_data(const MatrixGame& game, Player seat, const Strategy& strategy,
                   Notation notation);

/// Empty if it is too long to be of use on a screen.
std::string short_fraction(const mpq_class& number);
/// A short fraction, or else a decimal.
std::string describe(const mpq_class& number);
/// The actions in use, such as "rock: 1/2, paper: 1/2".
std::string describe(std::span<const std::string> names, const Strategy& strategy);
std::string describe(const MatrixGame& game, Player seat, const Strategy& strategy);

/// Such as "Kenji 52%, Ryo 24% and Chun 24%", from the likeliest. Actions that are not in use are
/// left out, and a long list is cut.
std::string picks_in_words(std::vector<std::pair<std::string, double>> shares);
/// "a, b and c", or "a, b and 5 more".
std::string some_names(std::vector<std::string> names);

/// Whether the payoffs are the first player's win rates.
inline bool has_win_rates(const MatrixGame& game) {
  return game.cells.sure_win && game.model.constant_sum;
}
/// In such a game, the share of games that a player wins who gets this payoff.
mpq_class win_rate(const MatrixGame& game, Player player, const mpq_class& payoff);

/// Whether there is one equilibrium, in which both sides of a matchup chart play the same mix and
/// each action does as well for both.
bool play_alike(const MatrixGame& game, const matrix_game::Solution& solution);

/// Marked exact, or with its proven bounds. `meaning` goes before that.
Figure figure_of(std::string label, const Bracket& number, const std::string& meaning = "");

/// With enough decimals for the size of the game's payoffs.
NumberFormat payoff_format(const MatrixGame& game);

/// A table for the screen. Says how many of `total` rows it leaves out.
void add_excerpt(Section& section, std::vector<Column> columns, std::vector<Table::Row> rows,
                 std::size_t total);
inline constexpr std::size_t kMostRowsShown = 100;

/// With the game's title, its notes below `figures`, and the keys that name the game.
Document begin_document(std::string kind, const MatrixGame& game, std::string_view subject,
                        Figures figures);

}  // namespace standoff::reports::matrix_parts
