#include "reports/table_code/response_file.hpp"

#include <algorithm>

#include "reports/table_code/parts.hpp"
#include "reports/tabular/parts.hpp"

namespace standoff::reports {
namespace {

/// With the largest number of a capped field marked, as in "64+".
Table rows_of_response(const tabular::TableFile& file, const tabular::Legend& legend) {
  std::vector<Column> columns{{legend.own_column("from_turn")}};
  add_field_columns(columns, legend);
  add_action_columns(columns, legend, {});

  tabular::Coordinates tops(legend.fields.size());
  for (const tabular::TableFile::Row& row : file.rows) {
    std::ranges::transform(tops, row.coordinates, tops.begin(), std::ranges::max);
  }
  return {std::move(columns), file.rows.size(), [&, tops](const Table::RowVisitor& visit) {
            for (const tabular::TableFile::Row& entry : file.rows) {
              Table::Row row{entry.turn};
              add_field_cells(row, entry.coordinates, legend);
              for (std::size_t field = 0; field < tops.size(); ++field) {
                if (!file.is_capped[field] || entry.coordinates[field] < tops[field]) continue;
                row[field + 1] = tabular::spell(legend.value_of(field, tops[field])) + '+';
              }
              add_cells(row, entry.probabilities);
              visit(row);
            }
          }};
}

}  // namespace

std::string response_as_csv(const tabular::TableFile& file, const tabular::Legend& legend,
                            DecimalMark mark) {
  return table_heading(legend, file.seat.value_or(Player::First), "#") +
         csv_text(rows_of_response(file, legend), mark);
}

std::string response_as_json(const tabular::TableFile& file, const tabular::Legend& legend) {
  Document document{
      .kind = "table",
      .title = "",
      .data = {{"game", legend.spec}, {"seat", seat_number(file.seat.value_or(Player::First))}}};
  add_columns_and_rows(document.data, rows_of_response(file, legend));
  return render_json(document);
}

}  // namespace standoff::reports
