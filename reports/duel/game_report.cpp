#include "reports/duel/reports.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/duel/model.hpp"
#include "reports/render/plain_text.hpp"
#include "reports/tabular/parts.hpp"
#include "solvers/ranking.hpp"

namespace standoff::reports {
namespace {

using duel::Move;
using duel::Replay;
using duel::Verdict;

constexpr std::size_t kDeparturesShown = 8;

std::string name_of(const Move& move) {
  return move.action ? std::string(duel::name_of(*move.action)) : "forfeit";
}

bool is_at_fault(const Move& move) {
  return !move.action || ammo_cost(*move.action) > move.ammo;
}

Table turn_table(const Replay& replay) {
  std::vector<Table::Row> rows;
  for (const auto& [first, second] : replay.turns) {
    rows.push_back(
        {count_cell(rows.size()), first.ammo, name_of(first), second.ammo, name_of(second)});
  }
  const auto& [first, second] = replay.game.players;
  return {{{"turn"}, {"ammo"}, {first}, {"ammo"}, {second}}, std::move(rows)};
}

Table file_table(const Replay& replay) {
  std::vector<Table::Row> rows;
  for (const std::array<Move, 2>& moves : replay.turns) {
    Table::Row row{count_cell(rows.size())};
    for (const Move& move : moves) {
      row.insert(row.end(), {move.ammo, name_of(move), move.cost ? Cell(*move.cost) : Cell()});
    }
    rows.push_back(std::move(row));
  }
  return {{{"turn"}, {"ammo_1"}, {"action_1"}, {"cost_1"}, {"ammo_2"}, {"action_2"}, {"cost_2"}},
          std::move(rows)};
}

Section departures(const Replay& replay) {
  const tables::Legend legend = duel::legend_of({});
  std::vector<std::pair<double, Table::Row>> found;
  std::array<double, 2> totals{};
  for (std::size_t turn = 0; turn < replay.turns.size(); ++turn) {
    for (std::size_t seat = 0; seat < 2; ++seat) {
      const Move& move = replay.turns[turn][seat];
      const double cost = move.cost.value_or(0);
      if (cost == 0 || !move.advice) continue;
      totals[seat] += cost;
      found.emplace_back(
          cost, Table::Row{count_cell(turn), replay.game.players[seat], name_of(move), cost,
                           mix_in_words(*move.advice, legend.actions)});
    }
  }
  Section section{"Departures from equilibrium", {}};
  if (found.empty()) {
    section.blocks.emplace_back(Paragraph{"None that cost anything against perfect play."});
    return section;
  }
  rank_by(found, [](const auto& entry) { return entry.first; });
  std::vector<Table::Row> rows;
  for (auto& entry : std::span(found).first(std::min(found.size(), kDeparturesShown))) {
    rows.push_back(std::move(entry.second));
  }
  section.blocks = {
      Table({{"turn"}, {"player"}, {"played"}, {"cost"}, {"equilibrium"}}, std::move(rows)),
      Paragraph{
          fmt::format("The cost is the expected payoff that a move gives away against "
                      "perfect play, exact to the digits shown. In all{}: {} {:.4f}, {} {:.4f}.",
                      found.size() > kDeparturesShown ? fmt::format(" {} moves", found.size()) : "",
                      replay.game.players[0], totals[0], replay.game.players[1], totals[1])}};
  return section;
}

std::string fault_of(const Replay& replay, std::size_t seat) {
  const Move& move = replay.turns.back()[seat];
  const std::string& player = replay.game.players[seat];
  if (!move.action) return player + " forfeits";
  return fmt::format("{} fires {} with {} ammo", player, name_of(move), move.ammo);
}

std::optional<std::size_t> winner_of(const Replay& replay) {
  if (replay.verdict == Verdict::Win) return 0;
  return replay.verdict == Verdict::Loss ? std::optional<std::size_t>(1) : std::nullopt;
}

std::string outcome_of(const Replay& replay) {
  const std::size_t turn = replay.turns.size() - 1;
  const std::array<Move, 2>& last = replay.turns.back();
  if (const std::optional<std::size_t> winner = winner_of(replay)) {
    const std::size_t loser = 1 - *winner;
    return fmt::format("{} wins on turn {}: {}.", replay.game.players[*winner], turn,
                       is_at_fault(last[loser]) ? fault_of(replay, loser)
                                                : fmt::format("{} beats {}", name_of(last[*winner]),
                                                              name_of(last[loser])));
  }
  if (replay.verdict == Verdict::Undecided) {
    return fmt::format("The record stops after turn {}, with the game undecided.", turn);
  }
  if (!is_at_fault(last[0])) return "A draw: the turns have run out.";
  return fmt::format("A draw on turn {}: {}, and {}.", turn, fault_of(replay, 0),
                     fault_of(replay, 1));
}

Verbatim histories_of(const duel::RecordedGame& game) {
  const auto width = [&](std::size_t seat) { return display_width(printable(game.players[seat])); };
  std::string text;
  for (std::size_t seat = 0; seat < 2; ++seat) {
    const std::string padding(std::max(width(0), width(1)) - width(seat), ' ');
    text += fmt::format("{}{}  {}\n", printable(game.players[seat]), padding, game.histories[seat]);
  }
  return {text};
}

}  // namespace

Document report_duel(std::string kind, const Replay& replay) {
  constexpr std::array kResults{"unfinished", "win", "draw", "loss"};
  const duel::RecordedGame& game = replay.game;
  const std::optional<std::size_t> winner = winner_of(replay);
  const Table turns = file_table(replay);
  Document document{
      std::move(kind),
      fmt::format("{}: {} against {}", replay.title, game.players[0], game.players[1]),
      {{"", {turn_table(replay)}}},
      {{"game", replay.spec},
       {"players", Data::array_of(game.players)},
       {"histories", Data::array_of(game.histories)},
       {"result", kResults[static_cast<std::size_t>(replay.verdict)]},
       {"winner", winner ? Data(game.players[*winner]) : Data()},
       {"turns", records_of(turns)}},
      turns,
      outcome_of(replay)};
  if (replay.turns.front().front().advice) document.sections.push_back(departures(replay));
  document.sections.push_back({"The moves as symbols", {histories_of(game)}});
  return document;
}

void add_second_guess(Document& document, const Replay& replay, const std::string& label,
                      Player seat, std::span<const duel::Mix> mixes) {
  const auto index = seat_of(seat);
  std::vector<Column> columns{{"turn"}, {"ammo"}, {"opponent_ammo"}, {"played"}};
  add_action_columns(columns, duel::legend_of({}), NumberFormat::probability(1));
  std::vector<Table::Row> rows;
  for (const std::array<Move, 2>& moves : replay.turns) {
    Table::Row row{count_cell(rows.size()), moves[index].ammo, moves[1 - index].ammo,
                   name_of(moves[index])};
    add_cells(row, mixes[rows.size()]);
    rows.push_back(std::move(row));
  }
  const Table table(std::move(columns), std::move(rows));
  document.data.insert(
      document.data.end(),
      {{"agent", label}, {"seat", seat_number(seat)}, {"agent_turns", records_of(table)}});
  document.sections.insert(
      document.sections.end() - 1,
      {fmt::format("What {} would have played for {}", label, replay.game.players[index]),
       {table}});
}

}  // namespace standoff::reports
