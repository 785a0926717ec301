// Rows of cells under named columns.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "games/common/data.hpp"
#include "reports/numbers.hpp"

namespace standoff::reports {

/// Empty, text, a count or a measurement.
using Cell = std::variant<std::monostate, std::string, std::int64_t, double>;

Data cell_data(const Cell& cell);

inline Cell count_cell(std::uint64_t count) {
  return static_cast<std::int64_t>(count);
}

struct Column {
  std::string name;
  /// For people only; CSV keeps every digit.
  NumberFormat format{};
};

class Table {
 public:
  using Row = std::vector<Cell>;
  using RowVisitor = std::function<void(const Row&)>;

  Table(std::vector<Column> columns, std::vector<Row> rows);
  /// A table too large to copy: `produce` hands each row in turn to its argument.
  Table(std::vector<Column> columns, std::size_t size,
        std::function<void(const RowVisitor&)> produce)
      : columns_(std::move(columns)), size_(size), produce_(std::move(produce)) {}

  [[nodiscard]] const std::vector<Column>& columns() const { return columns_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  void for_each_row(const RowVisitor& visit) const { produce_(visit); }

 private:
  std::vector<Column> columns_;
  std::size_t size_;
  std::function<void(const RowVisitor&)> produce_;
};

/// One object for each row, keyed by the column names.
Data records_of(const Table& table);

}  // namespace standoff::reports
