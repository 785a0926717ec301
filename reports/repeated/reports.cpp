#include "reports/repeated/reports.hpp"

#include <fmt/format.h>

#include "games/common/text.hpp"
#include "reports/arena/parts.hpp"
#include "reports/arena/reports.hpp"
#include "reports/tabular/reports.hpp"

namespace standoff::reports {
namespace {

/// Such as "cooperate for 199 rounds, then defect".
std::string line_in_words(std::span<const std::size_t> line, const matrix_game::Names& names) {
  constexpr std::size_t kMostSpells = 5;
  std::vector<std::string> spells;
  for (auto first = line.begin(); first != line.end();) {
    if (spells.size() == kMostSpells)
      return fmt::format("{}, and so on", joined(spells, ", then "));
    const auto end =
        std::find_if(first, line.end(), [&](std::size_t action) { return action != *first; });
    spells.push_back(names[*first] +
                     (end - first > 1 ? fmt::format(" for {} rounds", end - first) : " once"));
    first = end;
  }
  return joined(spells, ", then ");
}

}  // namespace

Document report_repeated_play(const repeated::ArenaGame& game, const arena::PlayedGame& played) {
  const repeated::Game& rules = game.game();
  std::vector<Column> columns{{"turn"},
                              {"action_1"},
                              {"action_2"},
                              {"total_1", NumberFormat::fixed(2)},
                              {"total_2", NumberFormat::fixed(2)}};
  if (rules.noise() > 0) columns.insert(columns.begin() + 3, {{"played_1"}, {"played_2"}});
  std::vector<Table::Row> rows;
  repeated::Both<double> totals{0, 0};
  game.replay(played.transcript, [&](const arena::Episode& /*episode*/, arena::Actions actions) {
    const auto& [first, second] = rules.stage().actions;
    const std::vector<std::size_t>& chosen = played.transcript.turns[rows.size()];
    Table::Row row{count_cell(rows.size()), first[chosen[0]], second[chosen[1]]};
    if (rules.noise() > 0) row.insert(row.end(), {first[actions[0]], second[actions[1]]});
    for (const Player seat : repeated::kPlayers)
      row.emplace_back(totals[seat] += rules.payoffs(
                           rules.state_after(Player::First, actions[0], actions[1]))[seat]);
    rows.push_back(std::move(row));
  });
  const Table turns(std::move(columns), std::move(rows));
  Document document = report_episode(game, played);
  document.sections.front().blocks = {turns};
  document.main_table = turns;
  std::ranges::find(document.data, "turns", &Data::Object::value_type::first)->second =
      records_of(turns);
  add_reading(document, game.facts().read_as, game.facts().notes);
  return document;
}

Document report_repeated_exploit(const repeated::ArenaGame& game, const arena::Entrant& agent,
                                 const repeated::ExploitRequest& request,
                                 const repeated::Exploit& found) {
  const matrix_game::Names& replies = game.game().stage().actions[other(request.seat)];
  const std::string line = line_in_words(found.best.usual_line, replies);
  const bool is_sampled = found.score.has_value();
  const std::string finding =
      is_sampled
          ? fmt::format(
                "The best reply found to {} plays {}. Against the most harmful reply found, "
                "the agent falls short of the best guarantee by {}.",
                agent.label, line, exploitability_in_words(found.exploitability))
          : fmt::format(
                "The best reply to {} gets {:.6g}, while the agent gets {:.6g} (exact means). In "
                "the likeliest game the reply plays {}.",
                agent.label, found.best.payoff, found.best.agent_payoff, line);
  Figures figures = upper_bound_figures(found.exploitability);
  if (!is_sampled) {
    figures = {{"Worst case", fmt::format("{:.10g}", found.worst_case),
                "exact, for the agent against the most harmful reply"},
               {"Exploitability", fmt::format("{:.10g}", found.exploitability.estimate),
                "exact: the worst case below the security level"}};
  }
  figures.push_back({"Security level", fmt::format("{:.10g}", found.security_level),
                     "exact: the best worst case of any strategy"});
  Document document{.kind = "exploit",
                    .title = fmt::format("{}: {} in seat {}", game.facts().title, agent.label,
                                         seat_number(request.seat)),
                    .sections = {{"", {Paragraph{finding}, figures}}},
                    .data = {{"game", game.facts().spec},
                             {"agent", agent.label},
                             {"seat", seat_number(request.seat)},
                             {"seed", request.context.seed},
                             {"exploitability", exploitability_data(found.exploitability)},
                             {"security_level", found.security_level}},
                    .finding = finding};
  std::vector<Table::Row> rows;
  Data::Array names;
  for (const std::size_t action : found.best.usual_line) {
    rows.push_back({count_cell(rows.size()), replies[action]});
    names.emplace_back(replies[action]);
  }
  document.main_table = Table({{"turn"}, {"reply"}}, std::move(rows));
  document.data.emplace_back("usual_line", std::move(names));
  if (found.score) {
    document.sections.front().blocks.emplace_back(Paragraph{
        fmt::format("The replies were fitted to how the agent answered each last round, and the "
                    "most harmful one met it in {}. If it remembers "
                    "more, better replies may exist.",
                    count_of(found.score->total.payoffs.count, "fresh game", "fresh games"))});
    add_forfeits(document, {&agent, 1}, {&found.score->total, 1});
  } else {
    document.data.insert(document.data.end(), {{"worst_case", found.worst_case},
                                               {"response_payoff", found.best.payoff},
                                               {"agent_payoff", found.best.agent_payoff}});
  }
  add_reading(document, game.facts().read_as, game.facts().notes);
  return document;
}

std::string repeated_response_file(const repeated::Game& game, const repeated::Exploit& found,
                                   Player agent_seat, std::string_view extension,
                                   DecimalMark mark) {
  const Player seat = other(agent_seat);
  const tables::Legend legend = legend_of(game, seat);
  tables::TableFile file{.name = "",
                         .turns = tables::Turns::From,
                         .is_capped = {false, false},
                         .seat = seat,
                         .rows = {}};
  for (repeated::State state = 0; state < game.states(); ++state) {
    for (std::size_t round = 0; round < found.table.size(); ++round) {
      if (round > 0 &&
          (state == repeated::kStart || found.table[round][state] == found.table[round - 1][state]))
        continue;
      file.rows.push_back({.turn = static_cast<int>(round),
                           .coordinates = coordinates_of(game, legend, seat, state),
                           .probabilities = std::vector<double>(legend.actions.size())});
      file.rows.back().probabilities[found.table[round][state]] = 1;
    }
  }
  return response_file(file, legend, extension, mark);
}

}  // namespace standoff::reports
