#include "reports/code/table_code.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "games/common/text.hpp"
#include "reports/figures.hpp"

namespace standoff::reports {
namespace {

using tabular::CompactTable;
using tabular::ExportedTable;

std::string listed(const auto& items, std::string_view separator = ", ") {
  return joined(items, separator);
}

Data::Object grid_blanks(const ExportedTable& exported, Language language) {
  const CompactTable& table = exported.table;
  assert(table.fields == 2);
  Data::Array cells;
  std::vector<std::size_t> first_rows{0};
  for (const std::vector<CompactTable::Row>& cell : table.cells) {
    Data::Array rows;
    for (const CompactTable::Row& row : cell)
      rows.emplace_back(Data::Object{
          {"numbers",
           fmt::format(
               "{},{}", row.from_turn,
               joined(std::vector<std::int64_t>(row.weights.begin(), row.weights.end()), ","))}});
    cells.emplace_back(Data::Object{{"rows", std::move(rows)}});
    first_rows.push_back(first_rows.back() + cell.size());
  }
  std::vector<std::string> names;
  std::string symbols;
  for (const tables::ActionName& action : exported.legend.actions) {
    names.push_back(action.name);
    symbols += tables::text_of(action.symbol);
  }
  return {{"header", table_header(exported, language)},
          {"cells", std::move(cells)},
          {"first_rows", listed(first_rows, ",")},
          {"row", exported.legend.fields[0]},
          {"column", exported.legend.fields[1]},
          {"cap", table.cap},
          {"side", table.cap + 1},
          {"total", static_cast<std::int64_t>(table.total())},
          {"actions", names.size()},
          {"names", listed(names)},
          {"symbols", symbols}};
}

/// The type that holds all of `values`, which are sorted by their kind.
std::string type_of(std::span<const tables::Scalar> values, Language language) {
  struct Types {
    const char* integer;
    const char* boolean;
    const char* text;
    const char* mixed;
  };
  constexpr Types kInCpp{.integer = "long long",
                         .boolean = "bool",
                         .text = "const std::string&",
                         .mixed = "const std::string&"};
  constexpr Types kInPython{
      .integer = "int", .boolean = "bool", .text = "str", .mixed = "Union[int, str]"};
  constexpr Types kInScript{.integer = "number",
                            .boolean = "boolean",
                            .text = "string",
                            .mixed = "number | boolean | string"};
  const Types& types = language == Language::Cpp      ? kInCpp
                       : language == Language::Python ? kInPython
                                                      : kInScript;
  if (values.front().index() != values.back().index()) return types.mixed;
  if (std::holds_alternative<std::int64_t>(values.front())) return types.integer;
  return std::holds_alternative<bool>(values.front()) ? types.boolean : types.text;
}

/// In every language the table is text, since compilers are slow on large nested literals.
Data::Array keyed_cells(const ExportedTable& exported, Language language) {
  const CompactTable& table = exported.table;
  std::vector<std::pair<std::string, std::string>> cells(table.cells.size());
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    auto& [state, rows] = cells[cell];
    const tables::Coordinates coordinates = table.coordinates_of(cell);
    for (std::size_t field = 0; field < coordinates.size(); ++field) {
      const std::string text = tables::text_of(exported.legend.value_of(field, coordinates[field]));
      state += replace_all(replace_all(text, "^", "^^"), "|", "^|") + '|';
    }
    for (const CompactTable::Row& row : table.cells[cell]) {
      rows += fmt::format("{}{}", rows.empty() ? "" : ";", row.from_turn);
      for (std::size_t action = 0; action < row.weights.size(); ++action) {
        if (row.weights[action] > 0) rows += fmt::format(" {} {:.0f}", action, row.weights[action]);
      }
    }
  }
  std::ranges::sort(cells);
  Data::Array blanks;
  for (auto& [state, rows] : cells)
    blanks.emplace_back(
        Data::Object{{"state", string_literal(state, language)}, {"rows", std::move(rows)}});
  return blanks;
}

Data::Object keyed_blanks(const ExportedTable& exported, Language language) {
  const tables::Legend& legend = exported.legend;
  const std::vector<std::string> names =
      identifiers_for(legend.fields, {"turn", "u", "ACTIONS", "Math", "probabilities",
                                      "standoff_table", "tableDraw", "tableLookup", "tableText"});
  Data::Array fields;
  for (std::size_t field = 0; field < names.size(); ++field)
    fields.emplace_back(Data::Object{{"name", names[field]},
                                     {"type", type_of(legend.values[field], language)},
                                     {"cap", exported.cap_of(field)}});

  // C++ has no list of mixed types, so there all actions are text unless all are numbers.
  const auto is_number = [](const tables::Scalar& symbol) {
    return std::holds_alternative<std::int64_t>(symbol);
  };
  const bool all_as_text = language == Language::Cpp && !is_number(legend.actions.back().symbol);
  std::vector<tables::Scalar> symbols;
  std::vector<std::string> actions;
  for (const auto& [name, symbol] : legend.actions) {
    symbols.push_back(symbol);
    actions.push_back(is_number(symbol) && !all_as_text
                          ? tables::text_of(symbol)
                          : string_literal(tables::text_of(symbol), language));
  }
  Data::Object blanks{{"header", table_header(exported, language)},
                      {"total", static_cast<std::int64_t>(exported.table.total())},
                      {"fields", std::move(fields)},
                      {"takes_turn", !exported.is_by_key},
                      {"count", actions.size()},
                      {"actions", listed(actions)},
                      {"action_type", all_as_text ? "const char*" : type_of(symbols, language)}};
  blanks.emplace_back("cells", keyed_cells(exported, language));
  return blanks;
}

std::string indented(std::string_view code, const std::string& indent) {
  return replace_all(indent + replace_all(trim(code), "\n", '\n' + indent), '\n' + indent + '\n',
                     "\n\n");
}

}  // namespace

std::string table_stamp(const tables::Legend& legend, Player seat) {
  return fmt::format("standoff table (format 1) for seat {} of {}", seat_number(seat), legend.spec);
}

std::string table_header(const ExportedTable& exported, Language language) {
  const Figure figure = in_full(exported.exploitability, exported.payoff_magnitude);
  std::vector<std::string> lines{
      table_stamp(exported.legend, exported.seat),
      fmt::format("Exploitability as written: {} ({})", figure.value, figure.basis),
      "That is what a best response gains per game beyond the game's value."};
  if (exported.against) {
    const Figure payoff = in_full(exported.against->payoff, exported.payoff_magnitude);
    lines.push_back(fmt::format("Mean payoff against {}: {} ({})", exported.against->agent,
                                payoff.value, payoff.basis));
  }
  lines.emplace_back(kLicenceNote);
  return comment_lines(lines, language);
}

std::string grid_functions(const ExportedTable& exported) {
  return fill_template("grid_functions", Language::Cpp, grid_blanks(exported, Language::Cpp));
}

TableCode table_code(const ExportedTable& exported, Language language) {
  TableCode code{.language = language,
                 .source = {},
                 .takes_turn = !exported.is_by_key,
                 .fields = exported.legend.fields};
  if (!exported.legend.is_grid()) {
    code.source = fill_template("keyed_table", language, keyed_blanks(exported, language));
    return code;
  }
  Data::Object blanks = grid_blanks(exported, language);
  blanks.emplace_back("functions", grid_functions(exported));
  code.source = fill_template("grid_table", language, blanks);
  code.names = "choose, probabilities";
  std::vector<std::string> pairs;
  for (const auto& [name, symbol] : exported.legend.actions)
    pairs.push_back(string_literal(tables::text_of(symbol), language) + ": " +
                    string_literal(name, language));
  code.names_of_symbols = '{' + listed(pairs) + '}';
  return code;
}

TableCode mix_code(std::string header, std::span<const std::string> actions,
                   std::span<const std::int64_t> weights, Language language) {
  std::vector<std::string> literals;
  for (const std::string& name : actions) literals.push_back(string_literal(name, language));
  return {.language = language,
          .source = fill_template("mix", language,
                                  {{"header", std::move(header)},
                                   {"actions", listed(literals)},
                                   {"weights", listed(weights)},
                                   {"count", actions.size()},
                                   {"total", std::reduce(weights.begin(), weights.end())}})};
}

std::string jsonl_bot(std::span<const TableCode> by_seat, std::size_t seat) {
  const TableCode& own = by_seat[seat];
  Data::Array fields;
  for (const std::string& field : own.fields)
    fields.emplace_back(Data::Object{{"key", string_literal(field, own.language)}});
  Data::Array others;
  for (std::size_t index = 0; index < by_seat.size(); ++index) {
    if (index == seat) continue;
    others.emplace_back(Data::Object{
        {"number", index + 1},
        {"table",
         indented(by_seat[index].source, own.language == Language::Python ? "    " : "  ")}});
  }
  return own.as_file() + fill_template("jsonl_bot", own.language,
                                       {{"seat", seat + 1},
                                        {"takes_turn", own.takes_turn},
                                        {"takes_key", !own.takes_turn && !own.fields.empty()},
                                        {"fields", std::move(fields)},
                                        {"names", own.names_of_symbols},
                                        {"others", std::move(others)}});
}

std::string jsonl_bot(const TableCode& own, Player seat, const TableCode& other_seat) {
  return jsonl_bot(
      seat == Player::First ? std::array{own, other_seat} : std::array{other_seat, own},
      seat_of(seat));
}

}  // namespace standoff::reports
