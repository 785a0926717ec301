#include "reports/table_code/keyed_code.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "games/common/text.hpp"
#include "reports/table_code/keyed_templates.hpp"
#include "reports/table_code/parts.hpp"
#include "reports/tabular/parts.hpp"

namespace standoff::reports {
namespace {

using tabular::ExportedTable;

/// The type that holds all of `values`.
std::string type_of(std::span<const tabular::Scalar> values, Dialect dialect) {
  constexpr std::array<std::array<const char*, 4>, 4> kTypes{
      {{"long long", "bool", "const std::string&", "const std::string&"},
       {"int", "bool", "str", "Union[int, str]"},
       {"", "", "", ""},
       {"number", "boolean", "string", "number | boolean | string"}}};
  const std::size_t kind = values.front().index();
  return kTypes[static_cast<std::size_t>(dialect)][kind == values.back().index() ? kind : 3];
}

std::string keyed_cells(const ExportedTable& exported, Dialect dialect) {
  const tabular::CompactTable& table = exported.table;
  std::vector<std::pair<std::string, std::string>> cells(table.cells.size());
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    auto& [state, rows] = cells[cell];
    const tabular::Coordinates coordinates = table.coordinates_of(cell);
    for (std::size_t field = 0; field < coordinates.size(); ++field) {
      const std::string text =
          tabular::text_of(exported.legend.value_of(field, coordinates[field]));
      state += replace_all(replace_all(text, "^", "^^"), "|", "^|") + '|';
    }
    for (const tabular::CompactTable::Row& row : table.cells[cell]) {
      rows += fmt::format("{}{}", rows.empty() ? "" : ";", row.from_turn);
      for (std::size_t action = 0; action < row.weights.size(); ++action) {
        if (row.weights[action] > 0) rows += fmt::format(" {} {:.0f}", action, row.weights[action]);
      }
    }
  }
  std::ranges::sort(cells);
  const char* const pattern =
      dialect == Dialect::Cpp ? "    {{{}, \"{}\"}},\n" : "    {}: \"{}\",\n";
  std::string text;
  for (const auto& [state, rows] : cells)
    text += fmt::format(fmt::runtime(pattern), string_literal(state, dialect), rows);
  return text;
}

struct Signature {
  // Each part starts with its separator.
  std::string parameters;
  std::string arguments;
  std::string state;
};

Signature signature_of(const ExportedTable& exported, Dialect dialect) {
  constexpr std::array kParameter{", {1} {0}", ", {0}: {1}", ", {0}", ", {0}: {1}"};
  constexpr std::array kText{" + standoff_table::text({})", " + _text({})", " + tableText({})",
                             " + tableText({})"};
  constexpr std::array kCap{"std::min({}, {}LL)", "_cap({}, {})", "Math.min({}, {})",
                            "Math.min({}, {})"};
  const auto index = static_cast<std::size_t>(dialect);
  const std::vector<std::string> names = identifiers_for(
      exported.legend.fields, {"turn", "u", "ACTIONS", "Math", "probabilities", "standoff_table",
                               "tableDraw", "tableLookup", "tableText"});
  Signature signature;
  for (std::size_t field = 0; field < names.size(); ++field) {
    const std::string& name = names[field];
    const std::optional<std::int64_t> cap = exported.cap_of(field);
    signature.parameters += fmt::format(fmt::runtime(kParameter[index]), name,
                                        type_of(exported.legend.values[field], dialect));
    signature.arguments += ", " + name;
    signature.state += fmt::format(fmt::runtime(kText[index]),
                                   cap ? fmt::format(fmt::runtime(kCap[index]), name, *cap) : name);
  }
  return signature;
}

std::string table_and_functions(const ExportedTable& exported, Dialect dialect) {
  const bool is_cpp = dialect == Dialect::Cpp;
  std::vector<tabular::Scalar> symbols;
  for (const tabular::ActionName& action : exported.legend.actions)
    symbols.push_back(action.symbol);
  const bool all_are_numbers = symbols.back().index() == 0;  // Numbers come first.
  std::vector<std::string> actions;
  for (const tabular::Scalar& symbol : symbols) {
    const bool as_number = is_cpp ? all_are_numbers : symbol.index() == 0;
    actions.push_back(as_number ? tabular::text_of(symbol)
                                : string_literal(tabular::text_of(symbol), dialect));
  }
  const std::string action_type =
      is_cpp && !all_are_numbers ? "const char*" : type_of(symbols, dialect);

  const auto total = static_cast<std::int64_t>(exported.table.total());
  const std::string comment = is_cpp ? "  // " : dialect == Dialect::Python ? "# " : "// ";
  const std::string layout =
      comment +
      replace_all(fmt::format(keyed::kLayout, fmt::arg("total", total)), "\n", '\n' + comment) +
      '\n';
  const Signature signature = signature_of(exported, dialect);
  const auto typed = [&](const std::string& text) {
    return dialect == Dialect::TypeScript ? text : "";
  };
  using fmt::arg;
  return fmt::format(
      fmt::runtime(is_cpp                       ? keyed::kCpp
                   : dialect == Dialect::Python ? keyed::kPython
                                                : keyed::kScript),
      arg("header", header(exported, trim(comment))), arg("layout", layout), arg("total", total),
      arg("cells", keyed_cells(exported, dialect)), arg("count", actions.size()),
      arg("actions", fmt::format("{}", fmt::join(actions, ", "))), arg("action_type", action_type),
      arg("parameters", signature.parameters), arg("arguments", signature.arguments),
      arg("state", signature.state), arg("export", typed("export ")),
      arg("number", typed(": number")), arg("numbers", typed(": number[]")),
      arg("string", typed(": string")), arg("scalar", typed(": number | boolean | string")),
      arg("actions_type", typed(": (" + action_type + ")[]")),
      arg("cells_type", typed(": { [state: string]: string }")));
}

std::string indented(std::string_view code, const std::string& indent) {
  return replace_all(indent + replace_all(trim(code), "\n", '\n' + indent), '\n' + indent + '\n',
                     "\n\n");
}

}  // namespace

std::string keyed_table_code(const ExportedTable& exported, Dialect dialect) {
  std::string code = table_and_functions(exported, dialect);
  if (dialect != Dialect::JavaScript) return code;
  return code +
         "\nif (typeof module !== \"undefined\") module.exports = { ACTIONS, choose, probabilities "
         "};\n";
}

std::string keyed_jsonl_bot(const ExportedTable& exported, const ExportedTable& other_seat,
                            Dialect dialect) {
  std::string fields;
  for (const std::string& field : exported.legend.fields) {
    fields += fmt::format(", state[{}]", string_literal(field, dialect));
  }
  return keyed_table_code(exported, dialect) +
         fmt::format(
             fmt::runtime(dialect == Dialect::Python ? keyed::kPythonJsonl : keyed::kScriptJsonl),
             fmt::arg("seat", seat_number(exported.seat)), fmt::arg("fields", fields),
             fmt::arg("other_table", indented(table_and_functions(other_seat, dialect),
                                              dialect == Dialect::Python ? "    " : "  ")));
}

}  // namespace standoff::reports
