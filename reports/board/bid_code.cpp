#include "reports/board/bid_code.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "reports/board/bids_report.hpp"
#include "reports/board/estimates.hpp"
#include "reports/render/plain_text.hpp"
#include "reports/table_code/source_text.hpp"

namespace standoff::reports {
namespace {

using board::BidSolution;
using board::Rules;

constexpr std::string_view kBidsInCpp = R"code(#pragma once

#include <string>
#include <vector>

// held counts your lots of the group; rival_held those of the rival, still bidding, with the most.
inline const char* situation_of(int group_size, int held, int rival_held) {{
  if (held == group_size - 1) return "completing";
  if (held > 0) return "second";
  return rival_held == group_size - 1 ? "blocking" : "first";
}}

// The most to bid, within cash; -1 if the table has no such group or situation.
inline long long bid_limit(const std::string& group, const std::string& situation, long long cash,
                           int players) {{
  struct Row {{
    const char* group;
    const char* situation;
    int min_players, max_players;
    long long min_cash, bid;
  }};
  static const Row rows[] = {{
{rows}  }};
  players = players < 2 ? 2 : players > 6 ? 6 : players;
  cash = cash < 0 ? 0 : cash;
  long long limit = -1;
  for (const Row& row : rows) {{
    if (group == row.group && situation == row.situation && row.min_players <= players &&
        players <= row.max_players && row.min_cash <= cash) {{
      limit = row.bid < cash ? row.bid : cash;
    }}
  }}
  return limit;
}}

// The chance that a roll ends on each square, then that it ends held in jail.
inline std::vector<double> landing_odds(const std::string& jail = "short") {{
  if (jail == "short") return {{{short}}};
  if (jail == "long") return {{{long}}};
  if (jail == "long_reroll") return {{{long_reroll}}};
  return {{}};
}}
)code";

constexpr std::string_view kBidsInPython = R"code(from typing import Dict, List, Optional, Tuple

# group, situation, least players, most players, least cash, bid
_ROWS: List[Tuple[str, str, int, int, int, int]] = [
{rows}]

_LANDING: Dict[str, List[float]] = {{
    "short": [{short}],
    "long": [{long}],
    "long_reroll": [{long_reroll}],
}}


def situation_of(group_size: int, held: int, rival_held: int) -> str:
    """held counts your lots of the group; rival_held those of the rival, still bidding, with the most."""
    if held == group_size - 1:
        return "completing"
    if held > 0:
        return "second"
    return "blocking" if rival_held == group_size - 1 else "first"


def bid_limit(group: str, situation: str, cash: int, players: int) -> Optional[int]:
    """The most to bid, within cash; None if the table has no such group or situation."""
    players, cash = min(max(players, 2), 6), max(cash, 0)
    for row in reversed(_ROWS):
        if row[:2] == (group, situation) and row[2] <= players <= row[3] and row[4] <= cash:
            return min(row[5], cash)
    return None


def landing_odds(jail: str = "short") -> List[float]:
    """The chance that a roll ends on each square, then that it ends held in jail."""
    return list(_LANDING[jail])
)code";

/// What stands between « and » is for TypeScript only.
constexpr std::string_view kBidsInScript =
    R"code(// group, situation, least players, most players, least cash, bid
const BID_ROWS«: [string, string, number, number, number, number][]» = [
{rows}];

// held counts your lots of the group; rival_held those of the rival, still bidding, with the most.
«export »function situation_of(group_size«: number», held«: number», rival_held«: number»)«: string» {{
  if (held === group_size - 1) return "completing";
  if (held > 0) return "second";
  return rival_held === group_size - 1 ? "blocking" : "first";
}}

// The most to bid, within cash; null if the table has no such group or situation.
«export »function bid_limit(group«: string», situation«: string», cash«: number», players«: number»)«: number | null» {{
  players = Math.min(Math.max(players, 2), 6);
  cash = Math.max(cash, 0);
  let limit«: number | null» = null;
  for (const row of BID_ROWS) {{
    if (row[0] === group && row[1] === situation && row[2] <= players && players <= row[3] && row[4] <= cash) {{
      limit = Math.min(row[5], cash);
    }}
  }}
  return limit;
}}

// The chance that a roll ends on each square, then that it ends held in jail.
«export »function landing_odds(jail«: string» = "short")«: number[]» {{
  if (jail === "short") return [{short}];
  if (jail === "long") return [{long}];
  if (jail === "long_reroll") return [{long_reroll}];
  return [];
}}
)code";

std::string without_types(std::string text) {
  constexpr std::string_view kClose = "»";
  for (std::size_t open = text.find("«"); open != text.npos; open = text.find("«", open)) {
    text.erase(open, text.find(kClose, open) + kClose.size() - open);
  }
  return text +
         "\nif (typeof module !== \"undefined\") module.exports = {{ situation_of, bid_limit, "
         "landing_odds }};\n";
}

struct Language {
  std::string pattern;
  std::string_view comment;
  /// A pattern for one row, from its cells.
  std::string_view row;
};

Language language_of(Dialect dialect) {
  if (dialect == Dialect::Cpp) return {std::string(kBidsInCpp), "//", "      {{{}}},\n"};
  if (dialect == Dialect::Python) return {std::string(kBidsInPython), "#", "    ({}),\n"};
  return {dialect == Dialect::JavaScript
              ? without_types(std::string(kBidsInScript))
              : replace_all(replace_all(kBidsInScript, "«", ""), "»", ""),
          "//", "  [{}],\n"};
}

// Users' text comes after the second line, where Python looks for an encoding.
std::string bid_header(const Rules& rules, const BidSolution& solution, std::string_view comment) {
  std::vector<std::string> lines{
      "standoff bid table (format 1)",
      "This file is yours. The licence of standoff does not apply to it.",
      fmt::format("For {}, from {} games of {} with seed {}.", rules.spec(), solution.games,
                  solution.bot, solution.seed)};
  for (const board::TableScore& score : solution.scores) {
    lines.push_back(fmt::format(
        "Win rate among {} players, against {}: {} (estimate, 95% interval).", rules.seats(),
        score.rival, format_estimate(score.with_table, NumberFormat::percent(1))));
  }
  std::string text;
  for (const std::string& line : lines) text += fmt::format("{} {}\n", comment, printable(line));
  return text;
}

std::string landing_list(const board::Landing& landing, std::string_view separator) {
  return fmt::format("{}", fmt::join(landing.per_roll, separator));
}

std::string bids_as_code(const Rules& rules, const BidSolution& solution, Dialect dialect) {
  const Language language = language_of(dialect);
  std::string rows;
  for (const board::FittedRow& row : solution.rows) {
    rows += fmt::format(fmt::runtime(language.row),
                        fmt::format(R"({}, "{}", {}, {}, {}, {})",
                                    string_literal(rules.board.groups[row.group].name, dialect),
                                    name_of(row.situation), row.players.least, row.players.most,
                                    row.cash.least, row.bid));
  }
  return bid_header(rules, solution, language.comment) + '\n' +
         fmt::format(fmt::runtime(language.pattern), fmt::arg("rows", rows),
                     fmt::arg("short", landing_list(solution.landings[0], ", ")),
                     fmt::arg("long", landing_list(solution.landings[1], ", ")),
                     fmt::arg("long_reroll", landing_list(solution.landings[2], ", ")));
}

Document bids_as_document(const Rules& rules, const BidSolution& solution) {
  Data::Object landing;
  for (const board::Landing& odds : solution.landings) {
    landing.emplace_back(board::kJailPolicyNames[landing.size()], Data::array_of(odds.per_roll));
  }
  Document document{.kind = "bid-table", .title = "", .data = bids_data(rules, solution)};
  document.data.emplace_back("bids", records_of(bid_rows(rules, solution)));
  document.data.emplace_back("landing_odds", std::move(landing));
  return document;
}

std::string bids_as_csv(const Rules& rules, const BidSolution& solution, DecimalMark mark) {
  // A spreadsheet would take what follows a separator in a comment for a cell, or a formula.
  std::string text = replace_all(replace_all(bid_header(rules, solution, "#"), ",", " "), ";", " ");
  for (std::size_t policy = 0; policy < solution.landings.size(); ++policy) {
    text += fmt::format("# landing_odds {}: {}\n", board::kJailPolicyNames[policy],
                        landing_list(solution.landings[policy], " "));
  }
  render_csv(bid_rows(rules, solution), mark, [&](std::string_view piece) { text += piece; });
  return text;
}

}  // namespace

std::string render_bid_table(const Rules& rules, const BidSolution& solution,
                             std::string_view extension, DecimalMark mark) {
  if (extension == ".json") return render_json(bids_as_document(rules, solution));
  if (extension == ".csv") return bids_as_csv(rules, solution, mark);
  return bids_as_code(rules, solution, dialect_of(extension));
}

std::string render_bid_response(const Rules& rules, const arena::Entrant& agent,
                                const board::BidExploit& exploit) {
  // Opening a file must never start a program, so its command is left out.
  Data::Object response{{"agent", agent.recall == arena::Recall::None ? Data(agent.spec) : Data()}};
  for (const board::Situation situation : board::kSituations) {
    const auto multiple = exploit.response.multiples[static_cast<std::size_t>(situation)];
    response.emplace_back(name_of(situation), multiple ? Data(*multiple) : Data());
  }
  response.emplace_back("push", exploit.response.pushes);
  Document document = bids_as_document(rules, exploit.table);
  document.data.emplace_back("response", std::move(response));
  return render_json(document);
}

}  // namespace standoff::reports
