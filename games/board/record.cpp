#include "games/board/record.hpp"

#include "games/arena/match.hpp"
#include "games/board/bots/profile.hpp"

namespace standoff::board {

GameRecord record_game(const ArenaGame& game, std::span<const arena::Entrant> entrants,
                       const RecordRequest& request, const Monitor& monitor) {
  std::vector<const arena::Entrant*> players;
  for (const arena::Entrant& entrant : entrants) players.push_back(&entrant);
  const StreamName stream{.seed = request.seed, .repeat = request.number.match};
  const arena::Lineup lineup(players, stream, request.number.ids);
  arena::Match match(game, lineup.seats(), stream, arena::Seating::Rotating,
                     request.number.first_shift(players.size()));
  match.play(request.number.game, monitor);  // For the seats, and for bots that remember.
  match.forget_tallies();

  GameRecord record;
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    record.seated.push_back(match.player_in(seat));
  }
  const auto note_event = [&](const State& state, const Event& event) {
    Turn& turn = record.turns.back();
    turn.events.push_back(event);
    for (std::size_t seat = 0; seat < players.size(); ++seat) {
      turn.cash[seat] = state.cash(seat);
      turn.net_worths[seat] = state.net_worth(seat);
    }
    record.final_position = state.position();
  };
  const auto start_turn = [&](const State& state) {
    monitor.check_in();
    const Position& position = state.position();
    const std::vector<Money> zeros(players.size());
    record.turns.push_back({position.round, position.mover, {}, zeros, zeros});
    if (request.keep_round ? !record.kept && position.round == request.keep_round
                           : !record.kept || state.unsold_lots() > 0) {
      record.kept = position;
    }
  };
  match.play_next_by([&](std::span<const arena::Seat> seats, const StreamName& name) {
    return record.result = game.watch(seats, name, note_event, start_turn);
  });
  record.faults = match.tallies();
  for (const std::size_t player : record.seated) {
    const Bot& bot = *static_cast<const Bot*>(lineup.seats()[player].agent);
    record.styles.push_back(bot.is_outside() ? "" : bot.profile().style());
  }
  return record;
}

}  // namespace standoff::board
