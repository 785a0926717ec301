#include "reports/duel/bot_code.hpp"

#include <fmt/format.h>

#include "reports/table_code/parts.hpp"
#include "reports/table_code/table_code.hpp"

namespace standoff::reports {
namespace {

using tabular::ExportedTable;

constexpr std::string_view kCppBot = R"code({header}
#include <algorithm>
#include <array>
#include <cstdlib>
#include <iostream>
#include <random>
#include <string>

{table}
static int ammo_after(int ammo, char symbol) {{
  return std::min(ammo + (symbol == '0') - (symbol == '1') - 2 * (symbol == '2'), {cap});
}}

int main() {{
  const char* seed = std::getenv("STANDOFF_SEED");
  std::mt19937_64 engine(seed ? std::strtoull(seed, nullptr, 10) : std::random_device()());
  int turn = 0, ammo = 0, opponent_ammo = 0;
  char own = '-';
  for (std::string line; std::getline(std::cin, line);) {{
    if (line[0] == 'I') {{
      turn = ammo = opponent_ammo = 0;
    }} else if (line[0] == 'F') {{
      own = choose(turn, ammo, opponent_ammo, static_cast<double>(engine() >> 11) / (1ULL << 53));
      std::cout << own << std::endl;
    }} else if (line[0] == 'P') {{
      ++turn;
      ammo = ammo_after(ammo, own);
      opponent_ammo = ammo_after(opponent_ammo, line[1]);
    }}
  }}
}}
)code";

constexpr std::string_view kPythonMain = R"code(

def _ammo_after(ammo: int, symbol: str) -> int:
    return min(ammo + {{"0": 1, "1": -1, "2": -2}}.get(symbol, 0), {cap})


def main() -> None:
    import os
    import random
    import sys

    draw = random.Random(os.environ.get("STANDOFF_SEED")).random
    turn, ammo, opponent_ammo, own = 0, 0, 0, "-"
    for line in sys.stdin:
        if line[0] == "I":
            turn = ammo = opponent_ammo = 0
        elif line[0] == "F":
            own = choose(turn, ammo, opponent_ammo, draw())
            print(own, flush=True)
        elif line[0] == "P":
            turn += 1
            ammo, opponent_ammo = _ammo_after(ammo, own), _ammo_after(opponent_ammo, line[1])


if __name__ == "__main__":
    main()
)code";

constexpr std::string_view kScriptMain = R"code(
{declarations}let randomState = Number(process.env.STANDOFF_SEED);

function draw(){number} {{
  if (isNaN(randomState)) return Math.random();
  randomState = (randomState * 1664525 + 1013904223) % 4294967296;
  return randomState / 4294967296;
}}

function ammoAfter(ammo{number}, symbol{string}){number} {{
  return Math.min(ammo + [0, 1, -1, -2]["012".indexOf(symbol) + 1], {cap});
}}

let turn = 0, ammo = 0, opponentAmmo = 0, own = "-", unread = "";
process.stdin.setEncoding("utf8");
process.stdin.on("data", (text{string}) => {{
  const lines = (unread + text).split("\n");
  unread = lines.pop() || "";
  for (const line of lines) {{
    if (line[0] === "I") {{
      turn = ammo = opponentAmmo = 0;
    }} else if (line[0] === "F") {{
      own = choose(turn, ammo, opponentAmmo, draw());
      process.stdout.write(own + "\n");
    }} else if (line[0] === "P") {{
      turn++;
      ammo = ammoAfter(ammo, own);
      opponentAmmo = ammoAfter(opponentAmmo, line[1]);
    }}
  }}
}});
)code";

constexpr std::string_view kPlayer = R"code({header}#pragma once

#include <array>

#include "Player.hpp"

namespace {name}_table {{

{table}
}}  // namespace {name}_table

class {name} final : public Player {{
 public:
  explicit {name}(size_t opponent = static_cast<size_t>(-1)) : Player(opponent) {{}}

  Action fight() override {{
    const double u = GetRandomInteger((1 << 30) - 1) / static_cast<double>(1 << 30);
    switch ({name}_table::choose(getTurn(), getAmmo(), getAmmoOpponent(), u)) {{
      case '0': return load();
      case '1': return bullet();
      case '2': return plasma();
      case '-': return metal();
      default: return thermal();
    }}
  }}
}};
)code";

std::string script_main(const duel::Rules& rules, bool typescript) {
  const auto typed = [&](const char* text) { return typescript ? text : ""; };
  return fmt::format(kScriptMain, fmt::arg("declarations", typed("declare const process: any;\n")),
                     fmt::arg("number", typed(": number")), fmt::arg("string", typed(": string")),
                     fmt::arg("cap", rules.max_ammo));
}

}  // namespace

std::string stdio_bot_in_cpp(const ExportedTable& exported, const duel::Rules& rules) {
  return fmt::format(kCppBot, fmt::arg("header", header(exported, "//")),
                     fmt::arg("table", table_functions_in_cpp(exported)),
                     fmt::arg("cap", rules.max_ammo));
}

std::string stdio_bot_in_python(const ExportedTable& exported, const duel::Rules& rules) {
  return table_as_python(exported) + fmt::format(kPythonMain, fmt::arg("cap", rules.max_ammo));
}

std::string stdio_bot_in_javascript(const ExportedTable& exported, const duel::Rules& rules) {
  return table_as_javascript(exported) + script_main(rules, false);
}

std::string stdio_bot_in_typescript(const ExportedTable& exported, const duel::Rules& rules) {
  return table_as_typescript(exported) + script_main(rules, true);
}

std::string player_entry(const ExportedTable& exported, const std::string& name) {
  return fmt::format(kPlayer, fmt::arg("header", header(exported, "//")), fmt::arg("name", name),
                     fmt::arg("table", table_functions_in_cpp(exported)));
}

}  // namespace standoff::reports
