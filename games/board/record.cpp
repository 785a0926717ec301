#include "games/board/record.hpp"

#include "games/arena/match.hpp"
#include "games/board/bots/profile.hpp"

namespace standoff::board {

GameRecord record_game(const ArenaGame& game, std::span<const arena::Entrant> entrants,
                       const arena::GameNumber& number, std::optional<int> keep_round,
                       const Context& context) {
  GameRecord record;
  const auto note_event = [&](const State& state, const Event& event) {
    Turn& turn = record.turns.back();
    turn.events.push_back(event);
    for (std::size_t seat = 0; seat < entrants.size(); ++seat) {
      turn.cash[seat] = state.cash(seat);
      turn.net_worths[seat] = state.net_worth(seat);
    }
    record.final_position = state.position();
  };
  const auto start_turn = [&](const State& state) {
    context.monitor.check_in();
    const Position& position = state.position();
    const std::vector<Money> zeros(entrants.size());
    record.turns.push_back({position.round, position.mover, {}, zeros, zeros});
    if (keep_round ? !record.kept && position.round == keep_round
                   : !record.kept || state.unsold_lots() > 0) {
      record.kept = position;
    }
  };
  record.shown =
      show_game(game, entrants, number, context,
                [&](std::span<const arena::Seat> seats, const StreamName& stream) {
                  arena::GameResult result = game.watch(seats, stream, note_event, start_turn);
                  for (const arena::Seat& seat : seats) {
                    const Bot& bot = static_cast<const Bot&>(*seat.agent);
                    record.styles.push_back(bot.is_outside() ? "" : bot.profile().style());
                  }
                  return result;
                });
  return record;
}

}  // namespace standoff::board
