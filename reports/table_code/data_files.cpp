#include "reports/export_report.hpp"
#include "reports/table_code/parts.hpp"
#include "reports/table_code/table_code.hpp"
#include "reports/tabular_parts.hpp"

namespace standoff::reports {
namespace {

std::vector<Column> columns_of(const tabular::ExportedTable& exported) {
  std::vector<Column> columns;
  if (exported.has_turns) columns.push_back({"from_turn"});
  add_field_columns(columns, exported.legend);
  add_action_columns(columns, exported.legend, {});
  return columns;
}

/// `name_coordinate` turns a coordinate into an element of a row.
template <class Row>
std::vector<Row> rows_of(const tabular::ExportedTable& exported, auto name_coordinate) {
  const tabular::CompactTable& table = exported.table;
  std::vector<Row> rows;
  for (std::size_t cell = 0; cell < table.cells.size(); ++cell) {
    for (const tabular::CompactTable::Row& entry : table.cells[cell]) {
      Row& row = rows.emplace_back();
      if (exported.has_turns) row.emplace_back(entry.from_turn);
      for (const int coordinate : table.coordinates_of(cell)) {
        row.emplace_back(name_coordinate(coordinate));
      }
      for (const double weight : entry.weights) row.emplace_back(weight / table.total());
    }
  }
  return rows;
}

}  // namespace

std::string table_as_json(const tabular::ExportedTable& exported) {
  Data::Array names;
  for (const Column& column : columns_of(exported)) names.emplace_back(column.name);
  Document document{.kind = "table", .title = "", .data = export_data(exported)};
  document.data.emplace_back("columns", std::move(names));
  document.data.emplace_back(
      "rows", Data::array_of(rows_of<Data::Array>(exported, [](int number) { return number; })));
  return render_json(document);
}

std::string table_as_csv(const tabular::ExportedTable& exported, DecimalMark mark) {
  const auto mark_cap = [&](int number) -> Cell {
    if (number < exported.table.cap) return number;
    return std::to_string(number) + '+';
  };
  std::string text = header(exported, "#");
  render_csv(Table(columns_of(exported), rows_of<Table::Row>(exported, mark_cap)), mark,
             [&](std::string_view piece) { text += piece; });
  return text;
}

}  // namespace standoff::reports
