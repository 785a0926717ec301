#include "games/arena/match.hpp"

#include <algorithm>

namespace standoff::arena {
namespace {

void count_game(Tally& tally, Result result, double payoff, std::uint64_t game) {
  tally.wins += result == Result::Win ? 1 : 0;
  tally.draws += result == Result::Draw ? 1 : 0;
  tally.losses += result == Result::Loss ? 1 : 0;
  tally.payoffs.add(payoff);
  if (!tally.first_loss && tally.losses > 0) tally.first_loss = game;
}

void play_games(auto& match, std::uint64_t games, const Monitor& monitor) {
  constexpr std::uint64_t kReportEvery = 32;
  for (std::uint64_t game = 0; game < games; ++game) {
    if (game % kReportEvery == 0) {
      monitor.report(static_cast<double>(game) / static_cast<double>(games));
    }
    match.play_next();
  }
}

/// Makes it the result of a game of two seats: the even seats against the odd ones.
void merge_sides(GameResult& game, const GameFacts& facts) {
  const std::size_t seats = facts.seats;
  std::array<statistics::Sample, 2> payoffs;
  std::array<double, 2> has_share{};
  for (std::size_t seat = 0; seat < seats; ++seat) {
    if (game.results[seat] != Result::Loss) has_share[seat % 2] = 1;
    payoffs[seat % 2].add(game.payoffs[seat]);
  }
  for (std::size_t side = 0; side < 2; ++side) {
    const double lead = has_share[side] - has_share[1 - side];
    game.results[side] = result_by_sign(lead);
    game.payoffs[side] = facts.is_constant_sum ? lead : payoffs[side].mean();
  }
  for (auto& [seat, forfeit] : std::exchange(game.forfeits, {})) {
    const bool is_first =
        std::ranges::count(game.forfeits, seat % 2, [](auto& f) { return f.first; }) == 0;
    if (is_first) game.forfeits.emplace_back(seat % 2, std::move(forfeit));
  }
}

}  // namespace

Match::Match(const Game& game, std::vector<Seat> players, const statistics::StreamName& stream,
             Seating seating, std::size_t shift)
    : game_(&game),
      players_(std::move(players)),
      stream_(stream),
      seating_(seating),
      shift_(seating == Seating::Rotating ? shift : 0),
      tallies_(players_.size()) {}

std::array<Seat, kMostSeats> Match::next_seats() const {
  std::array<Seat, kMostSeats> seats;
  for (std::size_t seat = 0; seat < players_.size(); ++seat)
    seats[seat] = players_[player_in(seat)];
  return seats;
}

void Match::play_next() {
  count(game_->play({next_seats().data(), players_.size()}, stream_));
}

void Match::play_next_by(const Referee& referee) {
  count(referee({next_seats().data(), players_.size()}, stream_));
}

void Match::count(const GameResult& game) {
  for (std::size_t seat = 0; seat < players_.size(); ++seat) {
    count_game(tallies_[player_in(seat)], game.results[seat], game.payoffs[seat], stream_.game);
  }
  for (const auto& [seat, forfeit] : game.forfeits) tallies_[player_in(seat)].add_forfeit(forfeit);
  ++stream_.game;
  if (seating_ == Seating::Rotating) shift_ = player_in(1);
}

void Match::play(std::uint64_t games, const Monitor& monitor) {
  play_games(*this, games, monitor);
}

void PairMatch::play_next() {
  const std::size_t count = game_->facts().seats;
  std::array<Seat, kMostSeats> seats;
  for (std::size_t seat = 0; seat < count; ++seat) seats[seat] = players_[seat ^ first_side_];
  GameResult game = game_->play(std::span(seats).first(count), stream_);
  if (count > 2) merge_sides(game, game_->facts());

  for (std::size_t seat = 0; seat < 2; ++seat) {
    count_game(tallies_[seat ^ first_side_], game.results[seat], game.payoffs[seat], stream_.game);
  }
  for (const auto& [seat, forfeit] : game.forfeits)
    tallies_[seat ^ first_side_].add_forfeit(forfeit);
  ++stream_.game;
  first_side_ ^= 1U;
}

void PairMatch::play(std::uint64_t games, const Monitor& monitor) {
  play_games(*this, games, monitor);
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
