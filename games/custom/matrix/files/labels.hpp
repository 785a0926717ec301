// What can be told from the words of a sheet.
#pragma once

#include <span>

#include "games/common/csv.hpp"
#include "games/custom/matrix/matrix_game.hpp"

namespace standoff::matrix_game {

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

}  // namespace standoff::matrix_game
