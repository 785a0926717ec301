#include "reports/board/reports.hpp"

#include <fmt/format.h>

#include "games/common/text.hpp"
#include "reports/board/parts.hpp"
#include "reports/code/engine.hpp"
#include "reports/render/plain_text.hpp"

namespace standoff::reports {
namespace {

using board::BidSolution;
using board::Rules;

// Users' text comes after the second line, where Python looks for an encoding.
std::string bid_header(const Rules& rules, const BidSolution& solution, Language language) {
  std::vector<std::string> lines{
      "standoff bid table (format 1)", std::string(kLicenceNote),
      fmt::format("For {}, from {} games of {} with seed {}.", rules.spec(), solution.games,
                  solution.bot, solution.seed)};
  for (const board::TableScore& score : solution.scores) {
    lines.push_back(fmt::format(
        "Win rate among {} players, against {}: {} (estimate, 95% interval).", score.players,
        score.rival, format_estimate(score.with_table, NumberFormat::percent(1))));
  }
  return comment_lines(lines, language);
}

std::string landing_list(const board::Landing& landing, std::string_view separator) {
  return joined(landing.per_roll, separator);
}

std::string bids_as_code(const Rules& rules, const BidSolution& solution, Language language) {
  Data::Array rows;
  for (const board::FittedRow& row : solution.rows) {
    rows.emplace_back(Data::Object{
        {"cells", fmt::format(R"({}, "{}", {}, {}, {}, {})",
                              string_literal(rules.board.groups[row.group].name, language),
                              name_of(row.situation), row.players.least, row.players.most,
                              row.cash.least, row.bid)}});
  }
  Data::Object blanks{{"header", bid_header(rules, solution, language)}, {"rows", std::move(rows)}};
  for (std::size_t policy = 0; policy < solution.landings.size(); ++policy)
    blanks.emplace_back(board::kJailPolicyNames[policy],
                        landing_list(solution.landings[policy], ", "));
  return fill_template("bids", language, blanks) +
         script_exports("situation_of, bid_limit, landing_odds", language);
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
  std::string text =
      replace_all(replace_all(bid_header(rules, solution, Language::Python), ",", " "), ";", " ");
  for (std::size_t policy = 0; policy < solution.landings.size(); ++policy) {
    text += fmt::format("# landing_odds {}: {}\n", board::kJailPolicyNames[policy],
                        landing_list(solution.landings[policy], " "));
  }
  return text + csv_text(bid_rows(rules, solution), mark);
}

}  // namespace

std::string render_bid_table(const Rules& rules, const BidSolution& solution,
                             std::string_view extension, DecimalMark mark) {
  if (extension == ".json") return render_json(bids_as_document(rules, solution));
  if (extension == ".csv") return bids_as_csv(rules, solution, mark);
  return bids_as_code(rules, solution, language_from(extension));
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
