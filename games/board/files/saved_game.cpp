#include "games/board/files/files.hpp"

#include <fmt/format.h>

#include "games/board/engine/event.hpp"

namespace standoff::board {

std::vector<SavedEvent> read_saved_events(const JsonField& game, const Rules& rules) {
  constexpr Range<std::int64_t> kAmounts{-1'000'000'000'000, 1'000'000'000'000};
  const std::vector<JsonField> players = game["players"].items({rules.seats(), rules.seats()});
  const auto seat_in = [&](const JsonField& field) {
    return static_cast<std::size_t>(field.integer({1, std::ssize(players)}) - 1);
  };
  std::vector<std::string_view> acts;
  while (acts.size() <= static_cast<std::size_t>(Act::Bankrupt))
    acts.push_back(name_of(static_cast<Act>(acts.size())));

  std::vector<Money> cash(players.size(), rules.board.start_cash);
  std::vector<SavedEvent> events;
  for (const JsonField& event : game["events"].items()) {
    if (Event{.act = static_cast<Act>(event["event"].choice(acts))}.is_payment()) {
      const Money amount = event["amount"].integer(kAmounts);
      cash[seat_in(event["seat"])] -= amount;
      if (to_integer(event["other"].text())) cash[seat_in(event["other"])] += amount;
    }
    events.push_back({.round = static_cast<int>(event["round"].integer({0, rules.rounds})),
                      .text = event["text"].text(),
                      .cash = cash});
  }
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    if (players[seat]["cash"].integer(kAmounts) != cash[seat])
      players[seat]["cash"].refuse_value(
          fmt::format("{}, as the events leave it under these rules", cash[seat]));
  }
  return events;
}

}  // namespace standoff::board
