#include "reports/board/reports.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "reports/arena/parts.hpp"
#include "reports/board/parts.hpp"

namespace standoff::reports {
namespace {

using board::Act;
using board::Event;
using board::GameRecord;

/// Of an auction, the screen keeps each bidder's last bid.
bool is_told(std::span<const Event> events, std::size_t index) {
  const Event& event = events[index];
  if (event.act != Act::Bid) return event.act != Act::Pass;
  for (const Event& later : events.subspan(index + 1)) {
    if (later.act != Act::Bid && later.act != Act::Pass) break;
    if (later.act == Act::Bid && later.seat == event.seat) return false;
  }
  return true;
}

/// One sentence for each run of events by one player, wrapped under the round's number.
std::string turn_lines(const board::Turn& turn, const board::Board& board,
                       std::span<const std::string> names, std::string_view margin) {
  constexpr std::size_t kWidth = 96;
  std::string text;
  std::string line = fmt::format("{:>3} ", margin);
  std::optional<std::size_t> subject;
  for (std::size_t index = 0; index < turn.events.size(); ++index) {
    if (!is_told(turn.events, index)) continue;
    const Event& event = turn.events[index];
    std::string clause = describe(event, board, names);
    const bool goes_on = subject == event.seat && event.act != Act::Unsold;
    if (goes_on) clause.erase(0, names[event.seat].size() + 1);
    if (subject) line += goes_on ? ',' : '.';
    if (subject && line.size() + clause.size() > kWidth)
      text += std::exchange(line, "       ") + '\n';
    line += ' ' + clause;
    subject = event.act == Act::Unsold ? board::kBank : event.seat;
  }
  return text + line + ".\n";
}

Table events_table(const board::Board& board, const GameRecord& record,
                   std::span<const std::string> names) {
  const auto square = [&](std::size_t index) {
    return index == board::kNoSquare ? Cell() : board.squares[index].name;
  };
  std::vector<Table::Row> rows;
  for (const board::Turn& turn : record.turns) {
    for (const Event& event : turn.events) {
      const bool has_amount =
          event.is_payment() || event.act == Act::Bid || event.act == Act::Offer;
      const Cell other = event.other < board::kBank    ? count_cell(event.other + 1)
                         : !event.is_payment()         ? Cell()
                         : event.other == board::kBank ? "bank"
                                                       : "pot";
      rows.push_back({turn.round, std::string(name_of(event.act)), count_cell(event.seat + 1),
                      square(event.square), has_amount ? event.amount : Cell(), other,
                      square(event.spare), describe(event, board, names)});
    }
  }
  return {{{"round"}, {"event"}, {"seat"}, {"square"}, {"amount"}, {"other"}, {"spare"}, {"text"}},
          std::move(rows)};
}

std::string game_outcome(const GameRecord& record, std::span<const std::string> titles) {
  std::vector<std::string> winners;
  for (std::size_t seat = 0; seat < titles.size(); ++seat) {
    if (record.shown.result.results[seat] != arena::Result::Loss) winners.push_back(titles[seat]);
  }
  const bool is_last =
      std::ranges::count(record.final_position.tokens, false, &board::Token::is_bankrupt) < 2;
  return fmt::format("{} {} {} round {}{}.", list_words(winners, "and"),
                     winners.size() == 1 ? "wins" : "share the win", is_last ? "in" : "after",
                     record.turns.back().round, is_last ? "" : ", by net worth");
}

}  // namespace

Document report_board_game(const board::Rules& rules, std::span<const arena::Entrant> entrants,
                           const GameRecord& record) {
  const std::vector<std::string> names = board::seat_names(record.shown.seated.size());
  std::string log;
  int round = 0;
  for (const board::Turn& turn : record.turns) {
    const bool starts_round = std::exchange(round, turn.round) != turn.round;
    log += turn_lines(turn, rules.board, names, starts_round ? std::to_string(round) : "");
  }

  std::vector<std::string> titles;
  Section ending{"The end", {}};
  std::vector<Table::Row> rows;
  Data winner;
  for (std::size_t seat = 0; seat < names.size(); ++seat) {
    constexpr std::array kResults{"draw", "win", "loss"};
    const std::string& label = entrants[record.shown.seated[seat]].label;
    const std::string& style = record.styles[seat];
    titles.push_back(fmt::format("{} ({}{})", names[seat], label,
                                 style.empty() || label.starts_with(style) ? "" : ", as " + style));
    rows.push_back({count_cell(seat + 1), label, style.empty() ? Cell() : style,
                    kResults[static_cast<std::size_t>(record.shown.result.results[seat])],
                    record.turns.back().cash[seat], record.turns.back().net_worths[seat]});
    if (record.shown.result.results[seat] == arena::Result::Win) winner = label;
    if (record.final_position.tokens[seat].is_bankrupt) continue;
    ending.blocks.emplace_back(Paragraph{fmt::format(
        "{} holds {}.", names[seat], describe_holdings(rules.board, record.final_position, seat))});
  }
  const Table players({{"seat"}, {"agent"}, {"style"}, {"result"}, {"cash"}, {"net_worth"}}, rows);
  ending.blocks.emplace(ending.blocks.begin(), players);

  const Table events = events_table(rules.board, record, names);
  return {"play",
          fmt::format("{}: one game", rules.title()),
          {{"",
            {Paragraph{list_words(titles, "and") + " play."}, net_worth_chart(record, titles),
             Verbatim{log}}},
           std::move(ending)},
          {{"game", rules.spec()},

           {"players", records_of(players)},
           {"winner", std::move(winner)},
           {"rounds", round},
           {"events", records_of(events)}},
          events,
          game_outcome(record, titles)};
}

void add_saved_position(Document& document, const board::Rules& rules,
                        const board::Position& position, const std::string& path) {
  document.sections.push_back(
      {"Saved position",
       {Paragraph{fmt::format("{} holds round {}, with P{} to move. The bank has {}.", path,
                              position.round, position.mover + 1,
                              describe_holdings(rules.board, position, board::kBank))}}});
  document.data.emplace_back("saved_position",
                             Data::Object{{"path", path}, {"round", position.round}});
}

Document report_board_replay(const board::Rules& rules, std::span<const std::string> players,
                             const std::optional<std::string>& winner,
                             std::span<const board::SavedEvent> events) {
  std::vector<Column> columns{{"round"}};
  for (std::size_t seat = 1; seat <= players.size(); ++seat)
    columns.push_back({fmt::format("cash_{}", seat)});
  columns.push_back({"text"});
  std::vector<Table::Row> rows;
  for (const auto& [round, text, cash] : events) {
    Table::Row& row = rows.emplace_back(Table::Row{round});
    row.insert(row.end(), cash.begin(), cash.end());
    row.emplace_back(text);
  }
  const Table table(std::move(columns), std::move(rows));
  const std::string finding = fmt::format(
      "{} after {}. The payments add up to the cash at the end.",
      winner ? *winner + " wins" : "The win is shared", count_of(events.size(), "event", "events"));
  return {.kind = "replay",
          .title = fmt::format("{}: a saved game", rules.title()),
          .sections = {{"", {Paragraph{finding}, table}}},
          .data = {{"game", rules.spec()},
                   {"players", Data::array_of(players)},
                   {"winner", winner},
                   {"events", records_of(table)}},
          .main_table = table,
          .finding = finding};
}

}  // namespace standoff::reports
