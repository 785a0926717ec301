#include <fmt/format.h>
#include <fmt/ranges.h>

#include "reports/table_code/parts.hpp"
#include "reports/table_code/table_code.hpp"

namespace standoff::reports {
namespace {

using tabular::ExportedTable;

constexpr std::string_view kCpp = R"code(namespace standoff_table {{

// The weights of the actions, which sum to {total}.
inline const long long* weights(int turn, {parameters}) {{
{layout}  static const long long rows[][{actions} + 1] = {{
{cells}  }};
  static const int first_row[] = {{{first_rows}}};
  const auto clamp = [](int n) {{ return n < 0 ? 0 : n > {cap} ? {cap} : n; }};
  const int cell = {index};
  int row = first_row[cell + 1] - 1;
  while (row > first_row[cell] && turn < rows[row][0]) --row;
  return rows[row] + 1;
}}

}}  // namespace standoff_table

// The chances of {names}. Turns count from 0.
inline std::array<double, {actions}> probabilities(int turn, {parameters}) {{
  const long long* weights = standoff_table::weights(turn, {fields});
  std::array<double, {actions}> chances{{}};
  for (unsigned action = 0; action < {actions}; ++action) {{
    chances[action] = static_cast<double>(weights[action]) / {total}.0;
  }}
  return chances;
}}

// The symbol of the action to play, for u drawn uniformly from [0, 1).
inline char choose(int turn, {parameters}, double u) {{
  const long long* weights = standoff_table::weights(turn, {fields});
  char symbol = 0;
  long long sum = 0;
  for (unsigned action = 0; action < {actions}; ++action) {{
    if (weights[action] == 0) continue;
    symbol = "{symbols}"[action];
    sum += weights[action];
    if (u * {total}.0 < static_cast<double>(sum)) break;
  }}
  return symbol;
}}
)code";

constexpr std::string_view kPython = R"code({header}
from typing import List

{layout}_CELLS = [
{cells}]


def _clamp(n: float) -> int:
    return {cap} if n >= {cap} else int(n) if n > 0 else 0


def _weights(turn: float, {parameters}) -> List[int]:
    rows = _CELLS[{index}]
    return next((row for row in reversed(rows) if turn >= row[0]), rows[0])[1:]


def probabilities(turn: float, {parameters}) -> List[float]:
    """The chances of {names}. Turns count from 0."""
    return [weight / {total} for weight in _weights(turn, {fields})]


def choose(turn: float, {parameters}, u: float) -> str:
    """The symbol of the action to play, for u drawn uniformly from [0, 1)."""
    symbol, total = "", 0
    for candidate, weight in zip("{symbols}", _weights(turn, {fields})):
        if weight:
            symbol, total = candidate, total + weight
            if u * {total} < total:
                break
    return symbol
)code";

// JavaScript and TypeScript differ only in the types and in how they export.
constexpr std::string_view kScript = R"code({header}
{layout}const TABLE_CELLS{cells_type} = [
{cells}];

function tableWeights(turn{number}, {parameters}){numbers} {{
  const clamp = (n{number}) => (n >= {cap} ? {cap} : n > 0 ? Math.floor(n) : 0);
  const rows = TABLE_CELLS[{index}];
  let row = rows.length - 1;
  while (row > 0 && !(turn >= rows[row][0])) row--;
  return rows[row].slice(1);
}}

/** The chances of {names}. Turns count from 0. */
{export}function probabilities(turn{number}, {parameters}){numbers} {{
  return tableWeights(turn, {fields}).map((weight) => weight / {total});
}}

/** The symbol of the action to play, for u drawn uniformly from [0, 1). */
{export}function choose(turn{number}, {parameters}, u{number}){string} {{
  const weights = tableWeights(turn, {fields});
  let symbol = "";
  let sum = 0;
  for (let action = 0; action < weights.length; action++) {{
    if (weights[action] === 0) continue;
    symbol = "{symbols}".charAt(action);
    sum += weights[action];
    if (u * {total} < sum) break;
  }}
  return symbol;
}}
)code";

struct Language {
  std::string_view source;
  std::string_view comment;
  std::string_view layout_comment;
  std::string_view indent;
  Brackets cell;
  Brackets row;
  std::string_view parameter;
  std::string_view clamp = "clamp({})";
  bool typescript = false;
};

std::string first_rows(const tabular::CompactTable& table) {
  std::vector<std::size_t> starts{0};
  for (const auto& rows : table.cells) starts.push_back(starts.back() + rows.size());
  return fmt::format("{}", fmt::join(starts, ","));
}

std::string write(const ExportedTable& exported, const Language& language) {
  const tabular::Legend& legend = exported.legend;
  const auto typed = [&](const char* text) { return language.typescript ? text : ""; };
  using fmt::arg;
  return fmt::format(
      fmt::runtime(language.source), arg("header", header(exported, language.comment)),
      arg("layout", layout_comment(exported, language.layout_comment)),
      arg("cells", cell_lines(exported.table, language.indent, language.cell, language.row)),
      arg("first_rows", first_rows(exported.table)), arg("cap", exported.table.cap),
      arg("total", static_cast<std::int64_t>(exported.table.total())),
      arg("index", cell_index(exported, language.clamp)),
      arg("parameters", list_fields(legend, language.parameter)),
      arg("fields", list_fields(legend, "{}")), arg("actions", legend.actions.size()),
      arg("names", action_names(legend)), arg("symbols", action_symbols(legend)),
      arg("export", typed("export ")), arg("number", typed(": number")),
      arg("numbers", typed(": number[]")), arg("string", typed(": string")),
      arg("cells_type", typed(": number[][][]")));
}

constexpr Brackets kSquare{"[", "]"};

}  // namespace

std::string table_as_cpp(const ExportedTable& exported) {
  return header(exported, "//") + "#pragma once\n\n#include <array>\n\n" +
         table_functions_in_cpp(exported);
}

std::string table_functions_in_cpp(const ExportedTable& exported) {
  return write(exported, {kCpp, "//", "  //", "    ", {}, {"{", "}"}, "int {}"});
}

std::string table_as_python(const ExportedTable& exported) {
  return write(exported, {kPython, "#", "#", "    ", kSquare, kSquare, "{}: float", "_clamp({})"});
}

std::string table_as_javascript(const ExportedTable& exported) {
  // This one form serves require(), import and a plain script tag.
  return write(exported, {kScript, "//", "//", "  ", kSquare, kSquare, "{}"}) +
         "\nif (typeof module !== \"undefined\") module.exports = { choose, probabilities };\n";
}

std::string table_as_typescript(const ExportedTable& exported) {
  return write(exported,
               {kScript, "//", "//", "  ", kSquare, kSquare, "{}: number", "clamp({})", true});
}

}  // namespace standoff::reports
