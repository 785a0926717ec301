#include "reports/matrix/mix_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "games/common/text.hpp"
#include "reports/arena/exploitability_parts.hpp"
#include "reports/matrix/parts.hpp"
#include "reports/render/plain_text.hpp"
#include "reports/table_code/source_text.hpp"
#include "reports/tabular/parts.hpp"

namespace standoff::reports {
namespace {

using namespace matrix_parts;
using matrix_game::ExportedMix;

constexpr std::string_view kMixInCpp = R"code(#pragma once

#include <array>

namespace standoff_table {{

constexpr const char* kActions[] = {{{actions}}};
constexpr long long kWeights[] = {{{weights}}};

}}  // namespace standoff_table

// The chances of the actions, in the order above.
inline std::array<double, {count}> probabilities() {{
  std::array<double, {count}> chances{{}};
  for (unsigned action = 0; action < {count}; ++action) {{
    chances[action] = static_cast<double>(standoff_table::kWeights[action]) / {total}.0;
  }}
  return chances;
}}

// The name of the action to play, for u drawn uniformly from [0, 1).
inline const char* choose(double u) {{
  const char* name = "";
  long long sum = 0;
  for (unsigned action = 0; action < {count}; ++action) {{
    if (standoff_table::kWeights[action] == 0) continue;
    name = standoff_table::kActions[action];
    sum += standoff_table::kWeights[action];
    if (u * {total}.0 < static_cast<double>(sum)) break;
  }}
  return name;
}}
)code";

constexpr std::string_view kMixInPython = R"code(
from typing import List

ACTIONS = [{actions}]
_WEIGHTS = [{weights}]


def probabilities() -> List[float]:
    """The chances of ACTIONS."""
    return [weight / {total} for weight in _WEIGHTS]


def choose(u: float) -> str:
    """The name of the action to play, for u drawn uniformly from [0, 1)."""
    name, total = "", 0
    for action, weight in zip(ACTIONS, _WEIGHTS):
        if weight:
            name, total = action, total + weight
            if u * {total} < total:
                break
    return name
)code";

constexpr std::string_view kMixInScript = R"code(
{export}const ACTIONS = [{actions}];
const TABLE_WEIGHTS = [{weights}];

/** The chances of ACTIONS. */
{export}function probabilities() {{
  return TABLE_WEIGHTS.map((weight) => weight / {total});
}}

/** The name of the action to play, for u drawn uniformly from [0, 1). */
{export}function choose(u{number}) {{
  let last = 0;
  let sum = 0;
  for (let action = 0; action < ACTIONS.length; action++) {{
    if (TABLE_WEIGHTS[action] === 0) continue;
    last = action;
    sum += TABLE_WEIGHTS[action];
    if (u * {total} < sum) break;
  }}
  return ACTIONS[last];
}}
)code";

std::string mix_header(const MatrixGame& game, const ExportedMix& exported,
                       std::string_view comment) {
  const Figure figure = figure_of("", exported.exploitation.shortfall);
  // Users' text is kept from the ends of lines, where a backslash would continue a comment, and
  // from the first two, where Python looks for an encoding.
  return fmt::format(
      "{0} standoff table (format 1) for seat {1} of a matrix game\n"
      "{0} Exploitability as written: {2} ({3})\n"
      "{0} {4} for {5}.\n"
      "{0} This file is yours. The licence of standoff does not apply to it.\n",
      comment, seat_number(exported.exploitation.seat), figure.value, figure.basis,
      exported.target ? "A response to " + printable(exported.target->agent)
                      : "An equilibrium strategy",
      printable(game.spec));
}

std::string mix_as_csv(const MatrixGame& game, const ExportedMix& exported, DecimalMark mark) {
  const Player seat = exported.exploitation.seat;
  std::vector<Table::Row> rows;
  for (const mpq_class& chance : exported.exploitation.strategy) {
    rows.push_back({seat_number(seat), game.actions[seat][rows.size()], bimatrix::nearest(chance)});
  }
  std::string text = mix_header(game, exported, "#");
  std::ranges::replace_if(text, [](char c) { return c == ',' || c == ';' || c == '"'; }, ' ');
  render_csv(Table({{"seat"}, {"action"}, {"probability"}}, std::move(rows)), mark,
             [&](std::string_view piece) { text += piece; });
  return text;
}

}  // namespace

Data::Object exported_mix_data(const MatrixGame& game, const ExportedMix& exported) {
  const matrix_game::Exploitation& judged = exported.exploitation;
  return {{"seat", seat_number(judged.seat)},
          {"exploitability", exploitability_data(judged.exploitability())},
          {"strategy", strategy_data(game, judged.seat, judged.strategy, Notation::Decimal)}};
}

std::string render_mix_file(const MatrixGame& game, const ExportedMix& exported,
                            std::string_view extension, DecimalMark mark) {
  if (extension == ".csv") return mix_as_csv(game, exported, mark);
  if (extension == ".json") {
    Document document{.kind = "table", .title = "", .data = exported_mix_data(game, exported)};
    document.data.emplace(document.data.begin(), "game", game.spec);
    return render_json(document);
  }
  std::vector<std::string> actions;
  for (const std::string& name : game.actions[exported.exploitation.seat]) {
    actions.push_back(string_literal(name, dialect_of(extension)));
  }
  const std::string_view source = extension == ".hpp"  ? kMixInCpp
                                  : extension == ".py" ? kMixInPython
                                                       : kMixInScript;
  const bool is_typed = extension == ".ts";
  using fmt::arg;
  std::string text =
      mix_header(game, exported, extension == ".py" ? "#" : "//") +
      fmt::format(fmt::runtime(source), arg("actions", fmt::format("{}", fmt::join(actions, ", "))),
                  arg("weights", fmt::format("{}", fmt::join(exported.weights, ", "))),
                  arg("count", actions.size()), arg("total", exported.total),
                  arg("export", is_typed ? "export " : ""),
                  arg("number", is_typed ? ": number" : ""));
  if (extension == ".js") {
    text +=
        "\nif (typeof module !== \"undefined\") module.exports = { ACTIONS, choose, probabilities "
        "};\n";
  }
  return text;
}

}  // namespace standoff::reports
