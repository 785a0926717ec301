#include "reports/table_code/parts.hpp"
#include "reports/table_code/table_code.hpp"
#include "reports/tabular/export_report.hpp"
#include "reports/tabular/parts.hpp"

namespace standoff::reports {
namespace {

/// `cap_mark` follows a coordinate that also stands for all larger ones.
Table rows_of_export(const tabular::ExportedTable& exported, std::string_view cap_mark) {
  std::vector<Column> columns;
  if (exported.has_turns) columns.push_back({exported.legend.own_column("from_turn")});
  add_field_columns(columns, exported.legend);
  add_action_columns(columns, exported.legend, {});

  const tabular::CompactTable& table = exported.table;
  std::vector<Table::Row> rows;
  for (std::size_t cell = 0; cell < table.cells.size(); ++cell) {
    Table::Row state;
    add_field_cells(state, table.coordinates_of(cell), exported.legend);
    for (std::size_t field = 0; !cap_mark.empty() && field < state.size(); ++field) {
      const std::optional<std::int64_t> cap = exported.cap_of(field);
      if (cap && state[field] == Cell(*cap)) state[field] = std::to_string(*cap).append(cap_mark);
    }
    for (const tabular::CompactTable::Row& entry : table.cells[cell]) {
      Table::Row& row = rows.emplace_back(state);
      if (exported.has_turns) row.emplace(row.begin(), entry.from_turn);
      for (const double weight : entry.weights) row.emplace_back(weight / table.total());
    }
  }
  return {std::move(columns), std::move(rows)};
}

}  // namespace

std::string table_as_json(const tabular::ExportedTable& exported) {
  Document document{.kind = "table", .title = "", .data = export_data(exported)};
  add_columns_and_rows(document.data, rows_of_export(exported, ""));
  return render_json(document);
}

std::string table_as_csv(const tabular::ExportedTable& exported, DecimalMark mark) {
  return header(exported, "#") + csv_text(rows_of_export(exported, "+"), mark);
}

}  // namespace standoff::reports
