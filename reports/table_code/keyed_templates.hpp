// The source code around a table whose states are looked up by name. See keyed_code.hpp.
#pragma once

#include <string_view>

namespace standoff::reports::keyed {

// In every language the table is text, since compilers are slow on large nested literals.
inline constexpr std::string_view kLayout =
    "Each state is its fields, parted by '|', then its rows, parted by ';'. A row is the turn\n"
    "from which it holds, then pairs of an index into ACTIONS and a weight out of {total}.";

inline constexpr std::string_view kCpp = R"code({header}#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iterator>
#include <stdexcept>
#include <string>

constexpr {action_type} ACTIONS[] = {{{actions}}};

namespace standoff_table {{

inline std::string text(long long value) {{ return std::to_string(value) + '|'; }}
inline std::string text(bool value) {{ return value ? "true|" : "false|"; }}
inline std::string text(const std::string& value) {{
  std::string escaped;
  for (const char letter : value) escaped.append(letter == '|' || letter == '^' ? 1 : 0, '^') += letter;
  return escaped + '|';
}}

inline std::array<double, {count}> lookup(int turn, const std::string& state) {{
{layout}  static const char* const cells[][2] = {{
{cells}  }};
  const auto cell = std::lower_bound(std::begin(cells), std::end(cells), state,
      [](const char* const* entry, const std::string& key) {{ return entry[0] < key; }});
  if (cell == std::end(cells) || (*cell)[0] != state) {{
    throw std::out_of_range("the game has no state " + state);
  }}
  std::array<double, {count}> chances{{}};
  const char* row = (*cell)[1];
  for (char* end = nullptr;; row = end + 1) {{
    if (std::strtol(row, &end, 10) > turn && row != (*cell)[1]) break;
    chances.fill(0);
    while (*end == ' ') {{
      const auto action = std::strtoul(end, &end, 10);
      chances[action] = static_cast<double>(std::strtoll(end, &end, 10)) / {total}.0;
    }}
    if (*end != ';') break;
  }}
  return chances;
}}

inline {action_type} draw(const std::array<double, {count}>& chances, double u) {{
  std::size_t drawn = 0;
  for (std::size_t action = 0; action < chances.size(); ++action) {{
    if (chances[action] == 0) continue;
    drawn = action;
    if ((u -= chances[action]) < 0) break;
  }}
  return ACTIONS[drawn];
}}

}}  // namespace standoff_table

// The chance of each of ACTIONS. Turns count from 0.
inline std::array<double, {count}> probabilities(int turn{parameters}) {{
  return standoff_table::lookup(turn, std::string(){state});
}}

// The action to play, for u drawn uniformly from [0, 1).
inline {action_type} choose(int turn{parameters}, double u) {{
  return standoff_table::draw(probabilities(turn{arguments}), u);
}}
)code";

inline constexpr std::string_view kPython = R"code({header}
from typing import List, Union

ACTIONS: List[{action_type}] = [{actions}]

{layout}_CELLS = {{
{cells}}}


def _cap(value: int, top: int) -> int:
    return min(value, top)


def _text(value: Union[int, str]) -> str:
    if isinstance(value, str):
        return value.replace("^", "^^").replace("|", "^|") + "|"
    return (str(value).lower() if isinstance(value, bool) else str(int(value))) + "|"


def _lookup(turn: int, state: str) -> List[float]:
    if state not in _CELLS:
        raise KeyError("the game has no state " + state)
    rows = [[int(word) for word in row.split()] for row in _CELLS[state].split(";")]
    row = next((row for row in reversed(rows) if turn >= row[0]), rows[0])
    weights = dict(zip(row[1::2], row[2::2]))
    return [weights.get(action, 0) / {total} for action in range(len(ACTIONS))]


def _draw(chances: List[float], u: float) -> {action_type}:
    drawn = ACTIONS[0]
    for action, chance in zip(ACTIONS, chances):
        if chance:
            drawn, u = action, u - chance
            if u < 0:
                break
    return drawn


def probabilities(turn: int{parameters}) -> List[float]:
    """The chance of each of ACTIONS. Turns count from 0."""
    return _lookup(turn, ""{state})


def choose(turn: int{parameters}, u: float) -> {action_type}:
    """The action to play, for u drawn uniformly from [0, 1)."""
    return _draw(probabilities(turn{arguments}), u)
)code";

inline constexpr std::string_view kScript = R"code({header}
{export}const ACTIONS{actions_type} = [{actions}];

{layout}const TABLE_CELLS{cells_type} = {{
{cells}}};

function tableText(value{scalar}){string} {{
  return String(value).replace(/[|^]/g, "^$&") + "|";
}}

function tableLookup(turn{number}, state{string}){numbers} {{
  if (!(state in TABLE_CELLS)) throw new RangeError("the game has no state " + state);
  const rows = TABLE_CELLS[state].split(";").map((row) => row.split(" ").map(Number));
  const row = rows.filter((later) => turn >= later[0]).pop() || rows[0];
  const chances = ACTIONS.map(() => 0);
  for (let at = 1; at < row.length; at += 2) chances[row[at]] = row[at + 1] / {total};
  return chances;
}}

function tableDraw(chances{numbers}, u{number}) {{
  let drawn = 0;
  for (let action = 0; action < chances.length; action++) {{
    if (chances[action] === 0) continue;
    drawn = action;
    if ((u -= chances[action]) < 0) break;
  }}
  return ACTIONS[drawn];
}}

/** The chance of each of ACTIONS. Turns count from 0. */
{export}function probabilities(turn{number}{parameters}){numbers} {{
  return tableLookup(turn, ""{state});
}}

/** The action to play, for u drawn uniformly from [0, 1). */
{export}function choose(turn{number}{parameters}, u{number}) {{
  return tableDraw(probabilities(turn{arguments}), u);
}}
)code";

inline constexpr std::string_view kPythonJsonl = R"code(

from typing import Callable  # noqa: E402


def _table_of_other_seat() -> Callable[..., object]:
{other_table}

    return choose


def main() -> None:
    import json
    import random
    import sys

    own_table: Callable[..., object] = choose
    other_table = table = _table_of_other_seat()
    for line in sys.stdin.buffer:
        message = json.loads(line)
        if message["type"] == "start":
            table = own_table if message["seat"] == {seat} else other_table
            random.seed(message["seed"])
        elif message["type"] == "move":
            state = message["state"]
            action = table(message["turn"]{fields}, random.random())
            print(json.dumps({{"action": str(action)}}), flush=True)


if __name__ == "__main__":
    main()
)code";

inline constexpr std::string_view kScriptJsonl = R"code(
const chooseInOtherSeat = (() => {{
{other_table}

  return choose;
}})();

let randomState = 0, table = choose;
require("readline").createInterface({{ input: process.stdin }}).on("line", (line) => {{
  const message = JSON.parse(line);
  if (message.type === "start") {{
    table = message.seat === {seat} ? choose : chooseInOtherSeat;
    randomState = message.seed;
  }} else if (message.type === "move") {{
    const state = message.state;
    randomState = (randomState * 1664525 + 1013904223) % 4294967296;
    const action = table(message.turn{fields}, randomState / 4294967296);
    console.log(JSON.stringify({{ action: String(action) }}));
  }}
}});
)code";

}  // namespace standoff::reports::keyed
