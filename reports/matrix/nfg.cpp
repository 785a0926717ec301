// Numbers have no exponents, the form that asks least of the program that reads them.
#include "reports/matrix/nfg.hpp"

#include <fmt/format.h>
#include <unicode/uchar.h>

#include <array>
#include <charconv>
#include <set>

#include "games/common/text.hpp"
#include "games/matrix/matrix_game.hpp"

namespace standoff::reports {
namespace {

using Labels = std::span<const std::string>;

/// Gambit reads a backslash rightly only if it stands alone before an ordinary character, and has
/// no escape for the others. They become full-width backslashes.
std::string with_readable_backslashes(std::string_view text) {
  std::string readable;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool is_misread =
        text[at] == '\\' && (at + 1 == text.size() || text[at + 1] == '\\' || text[at + 1] == '"');
    readable += is_misread ? "\uFF3C" : text.substr(at, 1);
  }
  return readable;
}

/// Gambit refuses a label with a control character, a space at either end or two spaces in a row.
std::string gambit_label(std::string_view label) {
  std::string letters;
  while (!label.empty()) {
    const auto [code, bytes] = take_character(label);
    if (code >= 0 && u_isUWhiteSpace(code) == 0 && u_charType(code) != U_CONTROL_CHAR) {
      letters += bytes;
    } else if (!letters.ends_with(' ')) {
      letters += ' ';
    }
  }
  return with_readable_backslashes(trim(letters));
}

std::string nfg_string(std::string_view text) {
  return '"' + replace_all(text, "\"", "\\\"") + '"';
}

/// A label that had to change never takes the name of another. A blank one becomes its number.
std::string nfg_list(Labels labels) {
  std::set<std::string> taken(labels.begin(), labels.end());
  std::string list = "{";
  for (std::size_t number = 1; const std::string& label : labels) {
    std::string stem = gambit_label(label);
    if (stem.empty()) stem = std::to_string(number);
    ++number;
    std::string name = stem;
    for (int copy = 2; stem != label && !taken.insert(name).second; ++copy) {
      name = fmt::format("{}#{}", stem, copy);
    }
    list += ' ' + nfg_string(name);
  }
  return list + " }";
}

std::string nfg_number(double number) {
  std::array<char, 400> digits{};  // Enough for any double.
  char* const end =
      std::to_chars(digits.begin(), digits.end(), number + 0.0, std::chars_format::fixed).ptr;
  return {digits.begin(), end};
}

/// `cell(row, column)` gives both payoffs.
std::string nfg_file(std::string_view title, Labels players, Labels rows, Labels columns,
                     auto cell) {
  std::string text =
      fmt::format("NFG 1 R {} {}\n\n{{ {}\n  {}\n}}\n\"\"\n\n", nfg_string(gambit_label(title)),
                  nfg_list(players), nfg_list(rows), nfg_list(columns));
  for (std::size_t column = 0; column < columns.size(); ++column) {
    for (std::size_t row = 0; row < rows.size(); ++row) {
      text += cell(row, column) + (row + 1 < rows.size() ? "  " : "\n");
    }
  }
  return text;
}

}  // namespace

std::string render_nfg(std::string_view title, Labels row_labels, Labels column_labels,
                       const matrix::Matrix& zero_sum_payoffs) {
  assert(row_labels.size() == zero_sum_payoffs.rows());
  assert(column_labels.size() == zero_sum_payoffs.columns());
  return nfg_file(title, std::array<std::string, 2>{"Player 1", "Player 2"}, row_labels,
                  column_labels, [&](std::size_t row, std::size_t column) {
                    const double payoff = zero_sum_payoffs(row, column);
                    return nfg_number(payoff) + ' ' + nfg_number(-payoff);
                  });
}

std::string render_nfg(const matrix_game::MatrixGame& game) {
  const auto& payoffs = game.model.payoffs;
  return nfg_file(
      game.title, std::array{game.players.first, game.players.second}, game.actions.first,
      game.actions.second, [&](std::size_t row, std::size_t column) {
        return payoffs.first(row, column).get_str() + ' ' + payoffs.second(column, row).get_str();
      });
}

}  // namespace standoff::reports
