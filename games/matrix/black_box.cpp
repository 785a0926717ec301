#include "games/matrix/black_box.hpp"

#include <algorithm>
#include <atomic>
#include <numeric>

#include "games/matrix/mix.hpp"

namespace standoff::matrix_game {
namespace {

/// By the agent's action. Sums do not depend on the order in which threads add to them.
using Sightings = std::vector<std::atomic<std::uint64_t>>;

class Scout final : public arena::Bot {
 public:
  explicit Scout(Sightings& sightings) : sightings_(sightings) {}

  std::size_t act(const arena::View& view, statistics::Random& random) override {
    return random.below(view.actions);
  }
  void observe(const arena::View& before, arena::Actions actions) override {
    ++sightings_[actions[1 - before.seat]];
  }

 private:
  Sightings& sightings_;
};

/// Uniform if the agent forfeited every game.
Strategy frequencies_of(const Sightings& sightings) {
  const bool has_any = std::ranges::any_of(sightings, [](const auto& count) { return count > 0; });
  std::vector<mpq_class> weights;
  for (const auto& count : sightings) weights.emplace_back(has_any ? count.load() : 1);
  return bimatrix::strategy_of(std::move(weights));
}

}  // namespace

Probe probe(const ArenaGame& game, const arena::Entrant& agent,
            const arena::ExploitRequest& request) {
  constexpr double kUsualGames = 40'000;
  constexpr std::uint64_t kMostMatches = 100;
  arena::refuse_person(agent);
  const Player seat = request.seat;
  const arena::RunSettings watching =
      request.matches_of(arena::Half::Watching, kUsualGames, kMostMatches);
  const Bracket level = game.security_level(seat);
  const double value = level.bounds().lower;
  Sightings sightings(game.game().actions[seat].size());
  const arena::Entrant scout{
      .create = [&](std::uint32_t) { return std::make_unique<Scout>(sightings); }};
  const arena::FreshScore watched =
      score_response(game, agent, seat_of(seat), scout, value, watching,
                     {.keeps_partial_answer = request.stopping.keeps_partial_answer});
  const bool is_interrupted = watched.ending == arena::Stop::Interrupted;
  Probe found{.observed = exploit(game.game(), seat, frequencies_of(sightings), level),
              .learning_games = is_interrupted ? std::accumulate(sightings.begin(), sightings.end(),
                                                                 std::uint64_t{0})
                                               : watched.score.total.payoffs.count,
              .match_length = watching.games};
  if (found.learning_games == 0) throw Cancelled();
  const std::vector<mpq_class>& payoffs = found.observed.own_payoffs;
  found.reply = static_cast<std::size_t>(std::ranges::min_element(payoffs) - payoffs.begin());

  const arena::FreshScore fresh =
      is_interrupted
          ? arena::FreshScore{}
          : score_response(game, agent, seat_of(seat), arena::enter_fixed_action(found.reply),
                           value,
                           request.matches_of(arena::Half::Scoring, kUsualGames, kMostMatches),
                           request.stopping);
  const mpq_class& worst = game.game().model.payoffs[seat].least();
  found.score = fresh.score;
  found.exploitability =
      fresh.exploitability(value, bimatrix::enclose(0, level.upper - worst).upper);
  return found;
}

}  // namespace standoff::matrix_game
