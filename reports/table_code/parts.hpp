// What the languages of an exported table share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/tabular/shrink.hpp"
#include "reports/render/render.hpp"

namespace standoff::reports {

/// The first line of every table that is written, which the reader knows.
std::string table_heading(const tabular::Legend& legend, Player seat, std::string_view comment);

std::string csv_text(const Table& table, DecimalMark mark);
/// The keys `columns` and `rows`, each row a list.
void add_columns_and_rows(Data::Object& data, const Table& table);

/// What the table is, how exploitable, and whose; each line starts with `comment`.
std::string header(const tabular::ExportedTable& exported, std::string_view comment);

/// Explains the layout of `cell_lines`.
std::string layout_comment(const tabular::ExportedTable& exported, std::string_view comment);

struct Brackets {
  std::string_view open;
  std::string_view close;
};

/// One line for each cell, in which each row is `from_turn` and the weights.
std::string cell_lines(const tabular::CompactTable& table, std::string_view indent, Brackets cell,
                       Brackets row);

/// The fields, each put into `pattern` at "{}", with commas between.
std::string list_fields(const tabular::Legend& legend, std::string_view pattern);

/// The index of a cell, from each field put into `clamp` at "{}".
std::string cell_index(const tabular::ExportedTable& exported, std::string_view clamp);

std::string action_symbols(const tabular::Legend& legend);
std::string action_names(const tabular::Legend& legend);

}  // namespace standoff::reports
