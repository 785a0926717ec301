#include <algorithm>

#include "games/arena/field.hpp"
#include "games/arena/match.hpp"
#include "solvers/matrix/max_entropy.hpp"
#include "solvers/statistics/ratings.hpp"

namespace standoff::arena {
namespace {

std::vector<double> rank_by_merit(const Standing& standing) {
  return {standing.merit};
}

/// The share of the games won, with a draw as half a win.
statistics::Estimate share_won(std::vector<Tally> matches, Dependence dependence) {
  for (Tally& match : matches) {
    const auto wins = static_cast<double>(match.wins);
    const auto draws = static_cast<double>(match.draws);
    match.payoffs = {match.payoffs.count, wins + draws / 2, wins + draws / 4};
  }
  return score_of(matches, dependence, {0, 1}).mean;
}

void add_nash_averages(CrossTable& table) {
  const std::size_t count = table.scores.size();
  matrix::Matrix means(count, count);
  for (std::size_t i = 0; i < count; ++i) {
    for (std::size_t j = 0; j < count; ++j) means(i, j) = table.scores[i][j].mean.value;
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
void cross_tabulate(Tournament& tournament, std::span<const Unit> units,
                    std::span<const Entrant> entrants, Bounds payoff_range) {
  const std::size_t count = entrants.size();
  const std::vector<Pair> pairs = pairs_of(count);
  CrossTable& table = tournament.cross_table.emplace();
  table.scores.assign(count, std::vector<Score>(count));
  statistics::ScoreTable shares(count, std::vector<statistics::Estimate>(count));
  tournament.totals.resize(count);

  for (std::size_t pairing = 0; pairing < pairs.size(); ++pairing) {
    const std::array players{pairs[pairing].first, pairs[pairing].second};
    const Dependence dependence = dependence_between(entrants[players[0]], entrants[players[1]]);
    for (std::size_t side = 0; side < 2; ++side) {
      std::vector<Tally> matches;
      for (std::size_t index = pairing; index < units.size(); index += pairs.size()) {
        matches.push_back(units[index].tallies[side]);
      }
      const Score& score = table.scores[players[side]][players[1 - side]] =
          score_of(matches, dependence, payoff_range);
      tournament.totals[players[side]] += score.total;
      shares[players[side]][players[1 - side]] = share_won(std::move(matches), dependence);
    }
  }
  table.ratings = elo_ratings(shares, table.scores[0][1].total.payoffs.count);
  add_nash_averages(table);
}

/// The standings over some whole repeats, each of which counts as a round.
std::vector<Standing> standings_over(std::span<const Unit> units, std::span<const Pair> pairs,
                                     const GameFacts& game) {
  const std::size_t count = pairs.back().second + 1;
  const std::size_t repeats = units.size() / pairs.size();
  Unit all{{},
           std::vector(count, std::vector<std::uint64_t>(repeats)),
           std::vector(count, std::vector<double>(repeats))};
  for (std::size_t index = 0; index < units.size(); ++index) {
    const std::array players{pairs[index % pairs.size()].first, pairs[index % pairs.size()].second};
    for (std::size_t side = 0; side < 2; ++side) {
      const Tally& tally = units[index].tallies[side];
      all.rounds[players[side]][index / pairs.size()] += tally.wins;
      all.round_payoffs[players[side]][index / pairs.size()] += tally.payoffs.sum;
    }
  }
  if (game.is_constant_sum) all.round_payoffs.clear();
  return standings_of(all, rank_by_merit);
}

}  // namespace

Tournament play_round_robin(const Game& game, std::span<const Entrant> entrants,
                            const RunSettings& settings) {
  const std::vector<Pair> pairs = pairs_of(entrants.size());
  const auto play = [&](std::uint64_t index, const Monitor& monitor) {
    const statistics::StreamName stream{
        .seed = settings.context.seed,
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
    PairMatch match(game, lineup.seats(), stream, first_side({a, b}, stream, settings.games));
    match.play(settings.games, monitor);
    return Unit{match.tallies()};
  };
  const std::uint64_t units = settings.repeats * pairs.size();
  Run run(game, entrants, settings, "round-robin", units);
  run.advance(units, play, [&](const Unit& unit) { return is_match(unit, 2, settings.games); });

  Tournament tournament{run.coverage()};
  if (!tournament.coverage.is_whole()) return tournament;
  const std::span<const Unit> played = run.units();
  cross_tabulate(tournament, played, entrants, PairMatch::payoff_range(game.facts()));
  tournament.standings = standings_over(played, pairs, game.facts());
  tournament.goes_by_payoff = !game.facts().is_constant_sum;
  tournament.winner = winner_of(tournament.standings, rank_by_merit);
  for (std::size_t first = 0; first < played.size(); first += pairs.size()) {
    award_title(standings_over(played.subspan(first, pairs.size()), pairs, game.facts()),
                rank_by_merit, tournament);
  }
  estimate_title_chances(tournament, settings.repeats);
  if (game.facts().has_evolution &&
      std::ranges::count(entrants, Pace::Person, &Entrant::pace) == 0) {
    if (const std::optional<CrossTable>& table = tournament.cross_table)
      tournament.evolution = evolve(game, entrants, *table, settings);
  }
  return tournament;
}

}  // namespace standoff::arena
