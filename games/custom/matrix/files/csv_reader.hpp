// A spreadsheet of payoffs: the row player's in a zero-sum game, or both players' in every cell.
#pragma once

#include "games/custom/matrix/files/csv_layout.hpp"

namespace standoff::matrix_game {

enum class Cells : std::uint8_t { Numbers, Pairs };

/// What the user has said about the file; the rest is found out.
struct CsvHints {
  std::optional<Labels> labels{};
  std::optional<Cells> cells{};
  bool decimal_comma = false;
};

/// `text` comes from `read_text`. Throws an InputError that names `file` and the line.
MatrixGame read_csv(std::string_view text, const std::string& file, const CsvHints& hints,
                    const Monitor& monitor);

}  // namespace standoff::matrix_game
