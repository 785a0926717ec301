// What a command has to say, before it is given a format. Every string is plain text: renderers
// escape it, so text from users stays text.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "reports/data.hpp"
#include "reports/numbers.hpp"

namespace standoff::reports {

struct Paragraph {
  std::string text;
  bool is_warning = false;
};

/// Lines that keep their spacing and never wrap, such as a command.
struct Verbatim {
  std::string text;

  [[nodiscard]] std::vector<std::string> lines() const;
};

/// A headline number and what kind of number it is. See figures.hpp.
struct Figure {
  std::string label;
  std::string value;
  std::string basis{};
};
using Figures = std::vector<Figure>;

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

using Block = std::variant<Paragraph, Verbatim, Figures, Table>;

struct Section {
  /// May be empty.
  std::string heading;
  std::vector<Block> blocks;
};

struct Document {
  /// The JSON key `kind`.
  std::string kind;
  std::string title;
  /// What the terminal and Markdown show.
  std::vector<Section> sections{};
  /// What JSON holds besides `kind` and `format`.
  Data::Object data{};
  /// What CSV holds.
  std::optional<Table> main_table{};
};

}  // namespace standoff::reports
