#include "games/arena/match.hpp"

namespace standoff::arena {

Match::Match(const Game& game, std::vector<Seat> players, const statistics::StreamName& stream,
             Seating seating)
    : game_(&game),
      players_(std::move(players)),
      stream_(stream),
      seating_(seating),
      tallies_(players_.size()) {}

void Match::play_next(Histories* histories) {
  const std::size_t count = players_.size();
  std::array<Seat, kMostSeats> seats;
  for (std::size_t seat = 0; seat < count; ++seat) seats[seat] = players_[player_in(seat)];
  const GameResult game = game_->play(std::span(seats).first(count), stream_, histories);

  for (std::size_t seat = 0; seat < count; ++seat) {
    Tally& tally = tallies_[player_in(seat)];
    const Result result = game.results[seat];
    tally.wins += result == Result::Win ? 1 : 0;
    tally.draws += result == Result::Draw ? 1 : 0;
    tally.losses += result == Result::Loss ? 1 : 0;
    tally.payoffs.add(game.payoffs[seat]);
    if (!tally.first_loss && tally.losses > 0) tally.first_loss = stream_.game;
  }
  for (const auto& [seat, forfeit] : game.forfeits) {
    Tally& tally = tallies_[player_in(seat)];
    ++tally.forfeits;
    if (!tally.first_forfeit) tally.first_forfeit = {forfeit.cause, forfeit.stderr_tail};
  }
  ++stream_.game;
  if (seating_ == Seating::Rotating) shift_ = player_in(1);
}

void Match::play(std::uint64_t games, const Monitor& monitor) {
  constexpr std::uint64_t kReportEvery = 32;
  for (std::uint64_t game = 0; game < games; ++game) {
    if (game % kReportEvery == 0) {
      monitor.report(static_cast<double>(game) / static_cast<double>(games));
    }
    play_next();
  }
}

std::unique_ptr<Agent> create_agent(const Entrant& entrant, statistics::StreamName stream,
                                    std::size_t place) {
  stream.game = place;
  stream.seat = kProcessStream;
  return entrant.create(statistics::Random(stream).seed_for_bot());
}

Lineup::Lineup(std::span<const Entrant* const> entrants, const statistics::StreamName& stream,
               std::span<const int> ids) {
  for (std::size_t place = 0; place < entrants.size(); ++place) {
    agents_.push_back(create_agent(*entrants[place], stream, place));
    seats_.push_back({agents_.back().get(), ids.empty() ? static_cast<int>(place) : ids[place]});
  }
}

}  // namespace standoff::arena
