#include "reports/table.hpp"

namespace standoff::reports {

Table::Table(std::vector<Column> columns, std::vector<Row> rows)
    : columns_(std::move(columns)),
      size_(rows.size()),
      produce_([stored = std::move(rows)](const RowVisitor& visit) {
        for (const Row& row : stored) visit(row);
      }) {}

Data cell_data(const Cell& cell) {
  return std::visit(
      []<class Content>(const Content& content) {
        if constexpr (std::is_same_v<Content, std::monostate>) {
          return Data();
        } else {
          return Data(content);
        }
      },
      cell);
}

Data records_of(const Table& table) {
  Data::Array records;
  table.for_each_row([&](const Table::Row& row) {
    Data::Object record;
    for (std::size_t index = 0; index < row.size(); ++index) {
      record.emplace_back(table.columns()[index].name, cell_data(row[index]));
    }
    records.emplace_back(std::move(record));
  });
  return records;
}

}  // namespace standoff::reports
