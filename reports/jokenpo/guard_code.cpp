#include "reports/jokenpo/export.hpp"

#include <fmt/format.h>

namespace standoff::reports {
namespace {

constexpr std::string_view kGuardHeader = R"code(@ standoff guard (format 1) for jokenpo
@ Exploitability: at most {budget} a game (proven), whatever your predictor does.
@ Moves are 0 rock, 1 paper, 2 scissors. Start each game with bank = BUDGET; in each round:
@   played = guard(wanted, bank), then draw your move from `played` where nobody can see it;
@   bank = settle(bank, played, the opponent's move).
@ This file is yours. The licence of standoff does not apply to it.
)code";

constexpr std::string_view kGuardInScript = R"code(
{export}const BUDGET = {budget};

/** What the opponent can expect from `move` against the chances `mix`. */
function opponentGain(mix{numbers}, move{number}){number} {{
  return mix[(move + 2) % 3] - mix[(move + 1) % 3];
}}

/** Your chances `wanted`, moved towards uniform play until they risk no more than the bank. */
{export}function guard(wanted{numbers}, bank{number}){numbers} {{
  const weights = [0, 1, 2].map((move) => (wanted[move] > 0 ? Number(wanted[move]) : 0));
  const sum = weights[0] + weights[1] + weights[2];
  const mix = weights.map((weight) => (sum > 0 && sum < Infinity ? weight / sum : 1 / 3));
  const risk = Math.max(opponentGain(mix, 0), opponentGain(mix, 1), opponentGain(mix, 2));
  if (risk <= bank) return mix;
  const share = bank > 0 ? bank / risk : 0;
  return mix.map((chance) => (1 - share) / 3 + share * chance);
}}

/** The bank after a round in which you drew from `played`. */
{export}function settle(bank{number}, played{numbers}, opponentMove{number}){number} {{
  if (opponentMove !== 0 && opponentMove !== 1 && opponentMove !== 2) {{
    throw new RangeError("a move is 0, 1 or 2");
  }}
  return Math.max(0, bank - opponentGain(played, opponentMove));
}}
)code";

constexpr std::string_view kGuardInPython = R"code(
import math
from typing import List, Sequence

BUDGET: float = {budget}


def _opponent_gain(mix: Sequence[float], move: int) -> float:
    return mix[(move + 2) % 3] - mix[(move + 1) % 3]


def guard(wanted: Sequence[float], bank: float) -> List[float]:
    """Your chances `wanted`, moved towards uniform play until they risk no more than the bank."""
    weights = [wanted[move] if wanted[move] > 0 else 0.0 for move in range(3)]
    total = sum(weights)
    mix = [weight / total if 0 < total < math.inf else 1 / 3 for weight in weights]
    risk = max(_opponent_gain(mix, move) for move in range(3))
    if risk <= bank:
        return mix
    share = bank / risk if bank > 0 else 0.0
    return [(1 - share) / 3 + share * chance for chance in mix]


def settle(bank: float, played: Sequence[float], opponent_move: int) -> float:
    """The bank after a round in which you drew from `played`."""
    return max(0.0, bank - _opponent_gain(played, opponent_move))
)code";

constexpr std::string_view kGuardInCpp = R"code(#pragma once

#include <algorithm>
#include <array>
#include <cmath>

constexpr double BUDGET = {budget};

namespace standoff_guard {{

inline double opponent_gain(const std::array<double, 3>& mix, unsigned move) {{
  return mix[(move + 2) % 3] - mix[(move + 1) % 3];
}}

}}  // namespace standoff_guard

// Your chances `wanted`, moved towards uniform play until they risk no more than the bank.
inline std::array<double, 3> guard(std::array<double, 3> wanted, double bank) {{
  using standoff_guard::opponent_gain;
  double sum = 0;
  for (double& weight : wanted) sum += weight = weight > 0 ? weight : 0;
  for (double& weight : wanted) weight = sum > 0 && std::isfinite(sum) ? weight / sum : 1.0 / 3;
  const double risk =
      std::max({{opponent_gain(wanted, 0), opponent_gain(wanted, 1), opponent_gain(wanted, 2)}});
  if (risk <= bank) return wanted;
  const double share = bank > 0 ? bank / risk : 0;
  for (double& chance : wanted) chance = (1 - share) / 3 + share * chance;
  return wanted;
}}

// The bank after a round in which you drew from `played`.
inline double settle(double bank, const std::array<double, 3>& played, unsigned opponent_move) {{
  return std::max(0.0, bank - standoff_guard::opponent_gain(played, opponent_move));
}}
)code";

}  // namespace

std::string guard_code(std::string_view extension, double budget) {
  const bool is_python = extension == ".py";
  std::string source = replace_all(kGuardHeader, "@", is_python ? "#" : "//");
  source += is_python ? kGuardInPython : extension == ".hpp" ? kGuardInCpp : kGuardInScript;
  if (extension == ".js") {
    // This one form serves require(), import and a plain script tag.
    source +=
        "\nif (typeof module !== \"undefined\") module.exports = {{ BUDGET, guard, settle }};\n";
  }
  const auto typed = [&](const char* text) { return extension == ".ts" ? text : ""; };
  return fmt::format(fmt::runtime(source), fmt::arg("budget", format_shortest(budget)),
                     fmt::arg("export", typed("export ")), fmt::arg("number", typed(": number")),
                     fmt::arg("numbers", typed(": number[]")));
}

}  // namespace standoff::reports
