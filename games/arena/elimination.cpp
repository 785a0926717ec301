#include <algorithm>
#include <numeric>

#include "games/arena/field.hpp"
#include "games/arena/match.hpp"

namespace standoff::arena {
namespace {

/// Who lasted longer, then what decided the last round.
std::vector<double> rank(const Standing& standing) {
  return {static_cast<double>(standing.rounds.size()), standing.round_merits.back(),
          standing.merit};
}

bool is_elimination(const Unit& unit, std::size_t entrants) {
  const auto size = [](const auto& list) { return list.size(); };
  return unit.tallies.size() == entrants && unit.rounds.size() == entrants &&
         std::ranges::count(unit.rounds, 0U, size) == 0 &&
         (unit.round_payoffs.empty() ||
          std::ranges::equal(unit.rounds, unit.round_payoffs, {}, size, size));
}

class Elimination {
 public:
  Elimination(const Game& game, std::span<const Entrant> entrants, const RunSettings& settings,
              std::uint32_t repeat)
      : game_(game),
        entrants_(entrants),
        games_(settings.games),
        stream_{.seed = settings.context.seed, .repeat = repeat},
        pairs_(pairs_of(entrants.size())),
        ids_(draw_ids(entrants.size(), settings.context.seed, repeat)),
        copies_(PairMatch::players_for(game.facts()) / 2),
        agents_(entrants.size() * entrants.size() * copies_),
        is_in_(entrants.size(), true),
        unit_{
            std::vector<Tally>(entrants.size()),
            std::vector<std::vector<std::uint64_t>>(entrants.size()),
            std::vector<std::vector<double>>(game.facts().is_constant_sum ? 0 : entrants.size())} {}

  Unit play(ThreadPool& pool, const Monitor& monitor) && {
    // The matches still to play shrink with the cube of the field.
    const auto done_at = [&](std::ptrdiff_t left) {
      const double share = static_cast<double>(left) / static_cast<double>(entrants_.size());
      return 1 - share * share * share;
    };
    for (std::ptrdiff_t left = std::ssize(entrants_); left > 1;
         left = std::ranges::count(is_in_, true)) {
      play_round(pool, monitor.part(done_at(left), done_at(left - 1)));
      eliminate();
      ++stream_.round;
    }
    return std::move(unit_);
  }

 private:
  [[nodiscard]] bool is_shared(std::size_t entrant) const {
    return entrants_[entrant].recall == Recall::Everything;
  }

  Seat seat_of(std::size_t entrant, std::size_t opponent, std::size_t copy) {
    const std::size_t place = copy * entrants_.size() + entrant;
    auto& agent = agents_[place * entrants_.size() + (is_shared(entrant) ? entrant : opponent)];
    if (!agent) agent = create_agent(entrants_[entrant], stream_, place);
    return {agent.get(), ids_[entrant]};
  }

  std::vector<Seat> players_of(std::size_t a, std::size_t b) {
    std::vector<Seat> players;
    for (std::size_t copy = 0; copy < copies_; ++copy) {
      players.insert(players.end(), {seat_of(a, b, copy), seat_of(b, a, copy)});
    }
    return players;
  }

  void play_round(ThreadPool& pool, const Monitor& monitor) {
    std::vector<Pair> playing;
    std::vector<PairMatch> matches;
    // Matches that share an agent form the first task, and take turns in the contest's order.
    std::vector<std::vector<std::size_t>> tasks(1);
    for (std::uint32_t pairing = 0; pairing < pairs_.size(); ++pairing) {
      const auto [a, b] = pairs_[pairing];
      if (!is_in_[a] || !is_in_[b]) continue;
      statistics::StreamName stream = stream_;
      stream.pairing = pairing;
      (is_shared(a) || is_shared(b) ? tasks.front() : tasks.emplace_back())
          .push_back(matches.size());
      matches.emplace_back(game_, players_of(a, b), stream, first_side({a, b}, stream, games_));
      playing.emplace_back(a, b);
    }
    pool.for_each(tasks.size(), [&](std::size_t task, std::size_t) {
      for (std::uint64_t game = 0; game < games_ && !tasks[task].empty(); ++game) {
        monitor.report(task == 0 ? static_cast<double>(game) / static_cast<double>(games_) : 0);
        for (const std::size_t match : tasks[task]) matches[match].play_next();
      }
    });

    for (std::size_t entrant = 0; entrant < entrants_.size(); ++entrant) {
      if (!is_in_[entrant]) continue;
      unit_.rounds[entrant].push_back(0);
      if (!unit_.round_payoffs.empty()) unit_.round_payoffs[entrant].push_back(0);
    }
    for (std::size_t match = 0; match < matches.size(); ++match) {
      credit(playing[match].first, matches[match].tallies()[0]);
      credit(playing[match].second, matches[match].tallies()[1]);
    }
  }

  void credit(std::size_t entrant, const Tally& tally) {
    unit_.rounds[entrant].back() += tally.wins;
    if (!unit_.round_payoffs.empty()) unit_.round_payoffs[entrant].back() += tally.payoffs.sum;
    unit_.tallies[entrant] += tally;
  }

  void eliminate() {
    std::vector<Standing> standings = standings_of(unit_, rank);
    std::erase_if(standings, [&](const Standing& standing) { return !is_in_[standing.entrant]; });
    for (const Standing& standing : standings) {
      is_in_[standing.entrant] = rank(standing) != rank(standings.back());
    }
  }

  const Game& game_;
  std::span<const Entrant> entrants_;
  std::uint64_t games_;
  statistics::StreamName stream_;
  std::vector<Pair> pairs_;
  std::vector<int> ids_;
  /// The agents that an entrant brings to one table.
  std::size_t copies_;
  /// By copy, entrant and opponent; an agent that meets everyone is its own "opponent".
  std::vector<std::unique_ptr<Agent>> agents_;
  std::vector<bool> is_in_;
  Unit unit_;
};

}  // namespace

Tournament play_elimination(const Game& game, std::span<const Entrant> entrants,
                            const RunSettings& settings) {
  const std::size_t count = entrants.size();
  static_cast<void>(pairs_of(count));  // Refuses a wrong field before a journal is opened.
  Run run(game, entrants, settings, "elimination", settings.repeats);
  run.advance(
      settings.repeats,
      [&](std::uint64_t repeat, const Monitor& monitor) {
        return Elimination(game, entrants, settings, static_cast<std::uint32_t>(repeat))
            .play(run.pool(), monitor);
      },
      [count](const Unit& unit) { return is_elimination(unit, count); });

  Tournament tournament{run.coverage()};
  if (!tournament.coverage.is_whole()) return tournament;
  tournament.standings = standings_of(run.units().front(), rank);
  tournament.goes_by_payoff = !run.units().front().round_payoffs.empty();
  tournament.winner = winner_of(tournament.standings, rank);
  tournament.totals.resize(count);
  for (const Unit& unit : run.units()) {
    award_title(standings_of(unit, rank), rank, tournament);
    for (std::size_t entrant = 0; entrant < count; ++entrant) {
      tournament.totals[entrant] += unit.tallies[entrant];
    }
  }
  estimate_title_chances(tournament, settings.repeats);
  return tournament;
}

}  // namespace standoff::arena
