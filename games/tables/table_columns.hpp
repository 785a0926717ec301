// Understands the header of a probability table, and its rows in that light.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/common/csv.hpp"
#include "games/tables/policy_table.hpp"

namespace standoff::tables {

/// The index of the action with this name, in any letter case, or this symbol.
std::optional<std::size_t> find_action(std::string_view text, const Legend& legend);

class TableColumns {
 public:
  /// `file` names the table in messages.
  TableColumns(CsvRow header, const Legend& legend, std::string file);

  [[nodiscard]] std::size_t size() const { return roles_.size(); }
  /// How many of the columns mean something.
  [[nodiscard]] std::size_t recognised() const;
  /// Whether there is one for every field, and something says what to play.
  [[nodiscard]] bool is_complete() const;

  /// Whether there is the column of values that `solve` writes.
  [[nodiscard]] bool has_values() const;

  /// Throws an InputError that says what the header lacks or repeats.
  [[nodiscard]] TableFile begin_table() const;

  /// Skips titles and comments. Throws an InputError that names the line.
  void add_row(const CsvRow& row, TableFile& table) const;

 private:
  struct Role {
    enum class Kind : std::uint8_t { Ignored, Turn, FromTurn, Seat, Field, Chance, Action };
    Kind kind = Kind::Ignored;
    std::size_t index = 0;
    bool operator==(const Role&) const = default;
  };

  [[nodiscard]] Role role_of(std::string_view name) const;
  [[nodiscard]] bool has(Role role) const;
  /// Empty for a value that this game never has, whose row is then passed over.
  [[nodiscard]] std::optional<int> read_coordinate(const CsvRow& row, std::size_t column,
                                                   std::string_view cell) const;
  [[nodiscard]] int read_count(const CsvRow& row, std::size_t column, std::string_view cell) const;
  [[nodiscard]] std::vector<double> read_chances(const CsvRow& row) const;
  /// `sum` is that of the row's known actions, and `whole` is 1 or 100.
  void refuse_stray_chances(const CsvRow& row, double sum, double whole) const;
  [[nodiscard]] std::vector<std::string> actions_without_column() const;
  [[noreturn]] void refuse_heading(const CsvRow& row, std::size_t column) const;
  [[noreturn]] void refuse_sum(const CsvRow& row, double sum) const;

  CsvRow header_;
  const Legend* legend_;
  std::string file_;
  std::vector<Role> roles_;
};

}  // namespace standoff::tables
