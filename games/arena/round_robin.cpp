#include "games/arena/field.hpp"
#include "games/arena/match.hpp"
#include "solvers/matrix/max_entropy.hpp"

namespace standoff::arena {
namespace {

std::vector<std::uint64_t> rank_by_points(const Standing& standing) {
  return {standing.points};
}

void rate(CrossTable& table, Bounds payoff_range) {
  const std::size_t count = table.scores.size();
  matrix::Matrix means(count, count);
  for (std::size_t i = 0; i < count; ++i) {
    std::vector<statistics::Estimate> results;
    for (std::size_t j = 0; j < count; ++j) {
      means(i, j) = table.scores[i][j].mean.value;
      if (i != j) results.push_back(table.scores[i][j].mean);
    }
    table.ratings.push_back(to_elo(average(results), payoff_range));
  }
  table.nash_weights = max_entropy_strategy(means);
  table.nash_averages.resize(count);
  for (std::size_t i = 0; i < count; ++i) {
    for (std::size_t j = 0; j < count; ++j) {
      table.nash_averages[i] += means(i, j) * table.nash_weights[j];
    }
  }
}

/// Unit k is repeat k / pairs of pair k % pairs.
void summarise(Tournament& tournament, std::span<const Unit> units,
               std::span<const Entrant> entrants, Bounds payoff_range) {
  const std::size_t count = entrants.size();
  const std::vector<Pair> pairs = pairs_of(count);
  const std::size_t repeats = units.size() / pairs.size();
  std::vector rounds(count, std::vector<std::uint64_t>(repeats));
  CrossTable& table = tournament.cross_table.emplace();
  table.scores.assign(count, std::vector<Score>(count));
  tournament.totals.resize(count);

  for (std::size_t pairing = 0; pairing < pairs.size(); ++pairing) {
    const std::array players{pairs[pairing].first, pairs[pairing].second};
    const bool recalls =
        entrants[players[0]].recall != Recall::None || entrants[players[1]].recall != Recall::None;
    for (std::size_t side = 0; side < 2; ++side) {
      std::vector<Tally> matches;
      for (std::size_t repeat = 0; repeat < repeats; ++repeat) {
        matches.push_back(units[repeat * pairs.size() + pairing].tallies[side]);
        rounds[players[side]][repeat] += matches.back().wins;
      }
      const Score& score = table.scores[players[side]][players[1 - side]] =
          score_of(matches, recalls, payoff_range);
      tournament.totals[players[side]] += score.total;
    }
  }
  rate(table, payoff_range);

  tournament.standings = standings_of(rounds, rank_by_points);
  tournament.winner = winner_of(tournament.standings, rank_by_points);
  for (std::size_t repeat = 0; repeat < repeats; ++repeat) {
    std::vector<std::vector<std::uint64_t>> one_round;
    for (const auto& points : rounds) one_round.push_back({points[repeat]});
    award_title(standings_of(one_round, rank_by_points), rank_by_points, tournament);
  }
}

}  // namespace

Tournament play_round_robin(const Game& game, std::span<const Entrant> entrants,
                            const RunSettings& settings) {
  const std::vector<Pair> pairs = pairs_of(entrants.size());
  const auto play = [&](std::uint64_t index, const Monitor& monitor) {
    const statistics::StreamName stream{
        .seed = settings.seed,
        .repeat = static_cast<std::uint32_t>(index / pairs.size()),
        .pairing = static_cast<std::uint32_t>(index % pairs.size())};
    const auto [a, b] = pairs[stream.pairing];
    const std::vector<int> ids = draw_ids(entrants.size(), stream.seed, stream.repeat);
    std::vector<const Entrant*> players;
    std::vector<int> player_ids;
    while (players.size() < PairMatch::players_for(game.facts())) {
      players.insert(players.end(), {&entrants[a], &entrants[b]});
      player_ids.insert(player_ids.end(), {ids[a], ids[b]});
    }
    const Lineup lineup(players, stream, player_ids);
    PairMatch match(game, lineup.seats(), stream);
    match.play(settings.games, monitor);
    return Unit{match.tallies()};
  };
  const std::uint64_t units = settings.repeats * pairs.size();
  Run run(game, entrants, settings, "round-robin", units);
  run.advance(units, play, [&](const Unit& unit) { return is_match(unit, 2, settings.games); });

  Tournament tournament{run.coverage()};
  if (!tournament.coverage.is_whole()) return tournament;
  summarise(tournament, run.units(), entrants, PairMatch::payoff_range(game.facts()));
  estimate_title_chances(tournament, settings.repeats);
  return tournament;
}

}  // namespace standoff::arena
