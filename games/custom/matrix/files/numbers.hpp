// Numbers in matrix files. They are taken literally: 0.1 is exactly one tenth.
#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace standoff::matrix_game {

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

/// Whether a cell is meant as a payoff, even a useless one such as NaN or #DIV/0!.
bool is_meant_as_payoff(std::string_view text);

}  // namespace standoff::matrix_game
