#include "games/custom/matrix/black_box.hpp"

#include <algorithm>
#include <atomic>

#include "games/common/input_error.hpp"
#include "games/custom/matrix/bots.hpp"

namespace standoff::matrix_game {
namespace {

/// By the agent's action. Sums do not depend on the order in which threads add to them.
using Sightings = std::vector<std::atomic<std::uint64_t>>;

class Scout final : public Bot {
 public:
  Scout(const MatrixGame& game, Sightings& sightings) : game_(game), sightings_(sightings) {}

  std::size_t act(Player seat, Both<int> /*ids*/, statistics::Random& random) override {
    return random.below(game_.actions[seat].size());
  }
  void observe(Player seat, Both<std::size_t> actions) override {
    ++sightings_[actions[other(seat)]];
  }

 private:
  const MatrixGame& game_;
  Sightings& sightings_;
};

class FixedReply final : public Bot {
 public:
  explicit FixedReply(std::size_t action) : action_(action) {}

  std::size_t act(Player /*seat*/, Both<int> /*ids*/, statistics::Random& /*random*/) override {
    return action_;
  }

 private:
  std::size_t action_;
};

/// Uniform if the agent forfeited every game.
Strategy frequencies_of(const Sightings& sightings) {
  const bool has_any = std::ranges::any_of(sightings, [](const auto& count) { return count > 0; });
  std::vector<mpq_class> weights;
  for (const auto& count : sightings) weights.emplace_back(has_any ? count.load() : 1);
  return bimatrix::strategy_of(std::move(weights));
}

}  // namespace

Probe probe(const ArenaGame& game, const arena::Entrant& agent, const ProbeRequest& request) {
  if (agent.pace == arena::Pace::Person) {
    throw InputError("exploit plays thousands of games, too many for '{}'; name a bot",
                     agent.label);
  }
  constexpr std::uint64_t kUsualGames = 40'000;
  // The interval narrows only with the number of matches, but each starts a process.
  constexpr std::uint64_t kMostMatches = 100;
  const Player seat = request.seat;
  const std::uint64_t games = (request.games.value_or(kUsualGames) + 1) / 2;
  const auto matches = static_cast<std::uint32_t>(std::min(games, kMostMatches));
  const auto meet = [&](const auto& create, std::uint32_t half) {
    const arena::RunSettings settings{
        .seed = statistics::Random({.seed = request.seed, .round = half}).bits(),
        .games = games / matches,
        .repeats = matches,
        .threads = request.threads,
        .monitor = request.monitor.part(half / 2.0, (half + 1) / 2.0)};
    const std::array entrants{agent, arena::Entrant{.create = create}};
    return evaluate(game, entrants, static_cast<std::size_t>(seat), settings).scorecards.front();
  };

  Sightings sightings(game.game().actions[seat].size());
  meet([&](std::uint32_t) { return std::make_unique<Scout>(game.game(), sightings); }, 0);
  Probe found{
      .observed = exploit(game.game(), seat, frequencies_of(sightings), game.security_level(seat)),
      .matches = matches,
      .match_length = games / matches};
  const std::vector<mpq_class>& payoffs = found.observed.own_payoffs;
  found.reply = static_cast<std::size_t>(std::ranges::min_element(payoffs) - payoffs.begin());
  found.score =
      meet([&](std::uint32_t) { return std::make_unique<FixedReply>(found.reply); }, 1).score;

  const Bracket& level = found.observed.security_level;
  const mpq_class& worst = game.game().model.payoffs[seat].least();
  const double most = bimatrix::enclose(0, level.upper - worst).upper;
  const auto shortfall = [&](double payoff) {
    return std::clamp(level.bounds().lower - payoff, 0.0, most);
  };
  found.exploitability = {.bounds = {shortfall(found.score.mean.interval.upper), most},
                          .estimate = shortfall(found.score.mean.value),
                          .method = "black-box",
                          .is_sampled = true};
  return found;
}

}  // namespace standoff::matrix_game
