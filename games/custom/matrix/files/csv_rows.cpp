#include "games/custom/matrix/files/csv_rows.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "games/common/text.hpp"
#include "games/custom/matrix/files/numbers.hpp"
#include "games/custom/matrix/matrix_game.hpp"

namespace standoff::matrix_game {
namespace {

bool is_comment(const CsvRow& row, char separator) {
  const std::string& first = row.cells.front();
  const auto is_rule = [](const std::string& cell) {
    return cell.find_first_not_of("-:") == std::string::npos;
  };
  // Markdown's fences, and the rule below its tables' headers.
  if (first.starts_with("```") || (separator == '|' && std::ranges::all_of(row.cells, is_rule))) {
    return true;
  }
  return first.starts_with("# ") || first.starts_with("sep=") ||
         (first == "#" && (separator == ' ' || row.cells.size() == 1));
}

CsvRow with_pairs_joined(const CsvRow& row, char separator) {
  CsvRow joined{row.line, {}};
  joined.cells.reserve(row.cells.size());
  for (std::size_t index = 0; index < row.cells.size(); ++index) {
    std::string& cell = joined.cells.emplace_back(row.cells[index]);
    const bool opens = cell.starts_with('(') || cell.starts_with('[');
    if (!opens || cell.find_first_of(")]") != std::string::npos) continue;
    if (index + 1 < row.cells.size() && row.cells[index + 1].find_first_of(")]") != cell.npos) {
      cell += separator + row.cells[++index];
    }
  }
  return joined;
}

/// What the start of a file looks like under one separator.
class SeparatorTrial {
 public:
  SeparatorTrial(std::string_view text, char separator) {
    constexpr std::size_t kSampledRows = 50;
    constexpr std::size_t kSampledBytes = 20'000;
    std::size_t rows = 0;
    std::size_t bytes = 0;
    for_each_csv_row(text, separator, [&](const CsvRow& row) {
      if (is_comment(row, separator)) return true;
      for (const std::string& cell : with_pairs_joined(row, separator).cells) {
        bytes += cell.size();
        if (is_meant_as_payoff(cell)) count(cell, row.cells.size() > 1);
      }
      ++rows;
      return rows < kSampledRows && (bytes < kSampledBytes || rows < 3);
    });
  }

  [[nodiscard]] bool splits() const { return splits_; }
  [[nodiscard]] bool has_only_numbers() const { return all_numbers_; }
  [[nodiscard]] auto merit() const { return std::pair(digits_, all_numbers_ || all_pairs_); }

 private:
  void count(const std::string& cell, bool has_neighbours) {
    splits_ = splits_ || has_neighbours;
    digits_ += std::ranges::count_if(cell, [](char c) { return c >= '0' && c <= '9'; });
    constexpr std::array kAll{Commas::Absent, Commas::Thousands, Commas::Decimal};
    Both<mpq_class> read;
    all_numbers_ = all_numbers_ && std::ranges::any_of(kAll, [&](Commas commas) {
                     return read_shown_number(cell, commas, read.first);
                   });
    all_pairs_ = all_pairs_ && std::ranges::any_of(kAll, [&](Commas commas) {
                   return read_pair(cell, commas, read.first, read.second);
                 });
  }

  std::ptrdiff_t digits_ = 0;
  bool splits_ = false;
  bool all_numbers_ = true;
  bool all_pairs_ = true;
};

}  // namespace

char find_separator(std::string_view text, bool decimal_comma) {
  const char usual = decimal_comma ? ';' : ',';
  char best = usual;
  SeparatorTrial leader(text, usual);
  for (const char separator : std::string_view(";\t|, ")) {
    const bool may_occur = text.find(separator) != std::string_view::npos ||
                           (separator == ' ' && has_typographic_signs(text));
    if (separator == usual || !may_occur) continue;
    const SeparatorTrial trial(text, separator);
    // A single column wins a tie only if it holds numbers with decimal commas, as the user said.
    const bool keeps_tie = leader.splits() || (decimal_comma && leader.has_only_numbers());
    if (trial.splits() &&
        (keeps_tie ? trial.merit() > leader.merit() : trial.merit() >= leader.merit())) {
      std::tie(best, leader) = std::pair(separator, trial);
    }
  }
  return best;
}

std::vector<CsvRow> split_rows(std::string_view text, char separator, const std::string& file,
                               const Monitor& monitor) {
  // Labels and titles are not counted yet, so this check is generous; a later one is exact.
  constexpr double kSpare = 100;
  constexpr std::size_t kCellsPerCheck = 100'000;
  std::vector<CsvRow> rows;
  std::size_t margin = std::string::npos;
  std::size_t unchecked = 0;
  for_each_csv_row(text, separator, [&](const CsvRow& row) {
    if (is_comment(row, separator)) return true;
    const Names& cells = rows.emplace_back(with_pairs_joined(row, separator)).cells;
    const auto first = std::ranges::find_if_not(cells, &std::string::empty);
    margin = std::min(margin, static_cast<std::size_t>(first - cells.begin()));
    unchecked += cells.size();
    if (unchecked >= kCellsPerCheck) {
      unchecked = 0;
      monitor.check_in();
      require_room(file, std::max(1.0, static_cast<double>(rows.size()) - kSpare),
                   std::max(1.0, static_cast<double>(cells.size()) - kSpare));
    }
    return true;
  });
  for (CsvRow& row : rows) {
    row.cells.erase(row.cells.begin(), row.cells.begin() + static_cast<std::ptrdiff_t>(margin));
  }
  return rows;
}

}  // namespace standoff::matrix_game
