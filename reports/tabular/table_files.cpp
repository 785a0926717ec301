#include "reports/tabular/reports.hpp"

#include <algorithm>

#include "reports/code/table_code.hpp"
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
    if (exported.is_by_key && state.front() == Cell(tables::spell(""))) state.front() = "";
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

/// With the largest number of a capped field marked, as in "64+".
Table rows_of_response(const tables::TableFile& file, const tables::Legend& legend) {
  std::vector<Column> columns{{legend.own_column("from_turn")}};
  add_field_columns(columns, legend);
  add_action_columns(columns, legend, {});

  tables::Coordinates tops(legend.fields.size());
  for (const tables::TableFile::Row& row : file.rows) {
    std::ranges::transform(tops, row.coordinates, tops.begin(), std::ranges::max);
  }
  return {std::move(columns), file.rows.size(), [&, tops](const Table::RowVisitor& visit) {
            for (const tables::TableFile::Row& entry : file.rows) {
              Table::Row row{entry.turn};
              add_field_cells(row, entry.coordinates, legend);
              for (std::size_t field = 0; field < tops.size(); ++field) {
                if (!file.is_capped[field] || entry.coordinates[field] < tops[field]) continue;
                row[field + 1] = tables::spell(legend.value_of(field, tops[field])) + '+';
              }
              add_cells(row, entry.probabilities);
              visit(row);
            }
          }};
}

}  // namespace

std::string table_file(const Table& table, const std::string& comments, Data::Object data,
                       std::string_view extension, DecimalMark mark) {
  if (extension == ".csv") return comments + csv_text(table, mark);
  Data::Array names;
  for (const Column& column : table.columns()) names.emplace_back(column.name);
  Data::Array rows;
  table.for_each_row([&](const Table::Row& row) {
    Data::Array cells;
    for (const Cell& cell : row) cells.push_back(cell_data(cell));
    rows.emplace_back(std::move(cells));
  });
  data.emplace_back("columns", std::move(names));
  data.emplace_back("rows", std::move(rows));
  return render_json({.kind = "table", .title = "", .data = std::move(data)});
}

std::string table_file(const tabular::ExportedTable& exported, std::string_view extension,
                       DecimalMark mark) {
  return table_file(rows_of_export(exported, extension == ".csv" ? "+" : ""),
                    table_header(exported, Language::Python), export_data(exported), extension,
                    mark);
}

std::string response_file(const tables::TableFile& file, const tables::Legend& legend,
                          std::string_view extension, DecimalMark mark) {
  const Player seat = file.seat.value_or(Player::First);
  return table_file(rows_of_response(file, legend),
                    comment_lines(std::array{table_stamp(legend, seat)}, Language::Python),
                    {{"game", legend.spec}, {"seat", seat_number(seat)}}, extension, mark);
}

}  // namespace standoff::reports
