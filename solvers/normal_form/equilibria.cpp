#include "solvers/normal_form/equilibria.hpp"

#include <numeric>

#include "solvers/normal_form/rounded_game.hpp"
#include "solvers/ranking.hpp"
#include "solvers/statistics/random.hpp"

namespace standoff::normal_form {
namespace {

bool is_best_reply(const Game& game, std::size_t outcome, std::size_t player) {
  const std::span<const mpq_class> payoffs = game.payoffs(player);
  for (std::size_t action = 0; action < game.actions(player); ++action) {
    if (payoffs[game.with_action(outcome, player, action)] > payoffs[outcome]) return false;
  }
  return true;
}

/// Simple fractions are taken if they are exactly an equilibrium.
Equilibrium exact_copy(const Game& game, const RoundedGame& rounded, const Point& point) {
  constexpr double kError = 1e-7;
  Profile simple(game.players());
  Profile plain(game.players());
  for (std::size_t action = 0; action < point.size(); ++action) {
    simple[rounded.owner(action)].push_back(bimatrix::fraction_near(point[action], kError));
    plain[rounded.owner(action)].emplace_back(point[action] > kRoundoff ? point[action] : 0);
  }
  if (std::ranges::all_of(simple, [](const Strategy& own) {
        return std::accumulate(own.begin(), own.end(), mpq_class(0)) == 1;
      })) {
    Judgement judgement = judge(game, simple);
    if (judgement.regret() == 0) return {std::move(simple), std::move(judgement)};
  }
  for (Strategy& own : plain) own = bimatrix::strategy_of(std::move(own));
  Judgement judgement = judge(game, plain);
  return {std::move(plain), std::move(judgement)};
}

/// In the rounded game's units. It is far below the usual tolerance, so that the probabilities have
/// their digits too.
double aim_of(const RoundedGame& rounded, const Settings& settings) {
  return std::clamp(settings.tolerance / 4 / std::max(rounded.unit(), 1e-300), 8 * kRoundoff,
                    1e-14);
}

/// The first is uniform, which keeps a symmetric game's answer symmetric.
Point starting_point(const RoundedGame& rounded, std::uint64_t seed, std::uint64_t number) {
  statistics::Random random({.seed = seed, .game = number});
  Point point(rounded.size(), 1);
  for (double& weight : point) weight = number == 0 ? 1 : 1e-3 + std::pow(random.uniform(), 2);
  rounded.normalise(point);
  return point;
}

}  // namespace

std::vector<std::size_t> pure_equilibria(const Game& game, std::size_t most,
                                         const Monitor& monitor) {
  constexpr std::size_t kBetweenCheckIns = 256;
  std::vector<std::size_t> found;
  for (std::size_t outcome = 0; outcome < game.outcomes() && found.size() < most; ++outcome) {
    if (outcome % kBetweenCheckIns == 0) monitor.check_in();
    std::size_t player = 0;
    while (player < game.players() && is_best_reply(game, outcome, player)) ++player;
    if (player == game.players()) found.push_back(outcome);
  }
  return found;
}

Equilibrium equilibrium_at(const Game& game, std::size_t outcome) {
  Profile profile;
  for (std::size_t player = 0; player < game.players(); ++player)
    profile.push_back(
        bimatrix::pure_strategy(game.action_in(outcome, player), game.actions(player)));
  return {std::move(profile), judge(game, {{outcome, 1}}, Deviations::Informed)};
}

Equilibrium find_equilibrium(const Game& game, const Settings& settings) {
  constexpr std::uint64_t kMostPaths = 20;
  const std::vector<std::size_t> pure = pure_equilibria(game, 1, settings.monitor);
  if (!pure.empty()) return equilibrium_at(game, pure.front());
  const RoundedGame rounded(game);
  const double aim = aim_of(rounded, settings);
  Candidate best{.point = starting_point(rounded, settings.seed, 0)};
  for (std::uint64_t path = 0; path < kMostPaths && best.regret > aim; ++path) {
    Candidate found =
        trace(rounded, starting_point(rounded, settings.seed, path), aim, settings.monitor);
    if (found.regret < best.regret) best = std::move(found);
  }
  return exact_copy(game, rounded, best.point);
}

// Paths reach only about half of the equilibria, those of positive index. Newton's method from a
// random point on a random support can reach any.
std::vector<Equilibrium> search_mixed_equilibria(const Game& game, std::uint64_t searches,
                                                 std::size_t most, const Settings& settings) {
  constexpr std::uint64_t kSearchesPerPath = 20;
  constexpr double kSameWithin = 1e-5;
  const RoundedGame rounded(game);
  const double aim = aim_of(rounded, settings);
  std::vector<Point> points;
  for (std::uint64_t search = 0; search < searches && points.size() < most; ++search) {
    settings.monitor.report(static_cast<double>(search) / static_cast<double>(searches));
    Point start = starting_point(rounded, settings.seed, search);
    Candidate found;
    if (search % kSearchesPerPath == 0) {
      found = trace(rounded, start, aim, settings.monitor.part(0, 0));
    } else {
      statistics::Random random({.seed = settings.seed, .round = 1, .game = search});
      const double share_dropped = 0.7 * random.uniform();
      for (double& weight : start) weight *= random.uniform() < share_dropped ? 1e-6 : 1;
      if (rounded.normalise(start)) found = polish(rounded, std::move(start));
    }
    const auto is_near = [](double a, double b) { return std::abs(a - b) <= kSameWithin; };
    const auto is_whole = [&](double chance) { return is_near(chance, std::round(chance)); };
    if (found.regret > aim || std::ranges::all_of(found.point, is_whole) ||
        std::ranges::any_of(points, [&](const Point& known) {
          return std::ranges::equal(known, found.point, is_near);
        }))
      continue;
    points.push_back(std::move(found.point));
  }
  rank_by(points, [](const Point& point) { return std::ranges::count(point, 0.0); });
  std::vector<Equilibrium> equilibria;
  for (const Point& point : points) {
    Equilibrium exact = exact_copy(game, rounded, point);
    if (exact.judgement.regret() <= settings.tolerance) equilibria.push_back(std::move(exact));
  }
  return equilibria;
}

}  // namespace standoff::normal_form
