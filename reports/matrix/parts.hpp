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
Data strategy_data(const MatrixGame& game, Player seat, const Strategy& strategy,
                   Notation notation);

/// Empty if it is too long to be of use on a screen.
std::string short_fraction(const mpq_class& number);
/// A short fraction, or else a decimal.
std::string describe(const mpq_class& number);
/// The actions in use, such as "rock 1/2, paper 1/2".
std::string describe(const MatrixGame& game, Player seat, const Strategy& strategy);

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
