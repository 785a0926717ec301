// Numbers in sheets, Gambit files and mixes. They are taken literally: 0.1 is exactly one tenth.
#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace standoff {

/// For a message about text that was not read: "a number such as...", or the limit that it broke.
std::string number_wanted(std::string_view text);

// Each returns false unless the whole text is what it reads.

/// An integer, a decimal with or without an exponent, or a fraction of two of these.
bool read_plain_number(std::string_view text, mpq_class& number);

enum class Commas : std::uint8_t { Absent, Thousands, Decimal };

/// The same as a spreadsheet may show it: 25%, $1,200.50, (300) for -300, 1 200,5.
bool read_shown_number(std::string_view text, Commas commas, mpq_class& number);

/// Two of those: 3,1 or 3;1 or 3|1, with or without brackets.
bool read_pair(std::string_view text, Commas commas, mpq_class& first, mpq_class& second);

enum class CellForm : std::uint8_t { Number, WinsLossesDraws, WinsDrawsLosses, Any };

/// A matchup's cell. The payoff of a record is the share of its games won, with a draw as half.
struct CellResult {
  /// Empty if no game was played.
  std::optional<mpq_class> payoff;
  std::optional<double> games;
};

/// A number such as 55% or 53.5% (200), or a record such as 6-4, 6:4, 6/4 or 6-4-0 (60%).
std::optional<CellResult> read_result(std::string_view text, Commas commas, CellForm form);

bool has_currency_sign(std::string_view text);

/// Whether a cell says that there is no result, as a blank, a dash, X or n/a does.
bool is_no_result(std::string_view text);

/// Whether a cell is meant as a payoff, even a useless one such as NaN or #DIV/0!.
bool is_meant_as_payoff(std::string_view text);
/// The same, or a record. Outside a chart or a list, 4-4-2 is more likely a label.
bool is_meant_as_result(std::string_view text);

}  // namespace standoff
