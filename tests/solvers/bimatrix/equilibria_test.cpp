#include <bit>
#include <set>

#include "solvers/bimatrix/extreme.hpp"
#include "tests/solvers/bimatrix/games.hpp"

namespace standoff::test {
namespace {

using bimatrix::Profile;
using bimatrix::Strategy;
using Equations = std::vector<std::vector<mpq_class>>;

/// Gauss-Jordan on a square system with its right-hand side. False if it is singular.
bool eliminate(Equations& rows) {
  for (std::size_t k = 0; k < rows.size(); ++k) {
    std::size_t pivot = k;
    while (pivot < rows.size() && rows[pivot][k] == 0) ++pivot;
    if (pivot == rows.size()) return false;
    std::swap(rows[k], rows[pivot]);
    for (std::size_t r = 0; r < rows.size(); ++r) {
      const mpq_class factor = (rows[r][k] - (r == k ? 1 : 0)) / rows[k][k];
      for (std::size_t c = k; c <= rows.size(); ++c) rows[r][c] -= factor * rows[k][c];
    }
  }
  return true;
}

/// Every vertex of {(x, v) : x is a strategy, and no reply pays more than v}, by trying every
/// choice of inequalities to hold with equality.
std::set<Strategy> vertices_by_force(const bimatrix::Payoffs& opponents) {
  const std::size_t actions = opponents.replies();
  const std::size_t labels = actions + opponents.actions();
  std::set<Strategy> vertices;
  for (unsigned tight = 0; tight < 1U << labels; ++tight) {
    if (std::cmp_not_equal(std::popcount(tight), actions)) continue;
    Equations rows(1, Strategy(actions + 2, 1));
    rows[0][actions] = 0;
    for (std::size_t label = 0; label < labels; ++label) {
      if ((tight >> label & 1U) == 0) continue;
      std::vector<mpq_class>& row = rows.emplace_back(actions + 2);
      row[std::min(label, actions)] = -1;
      for (std::size_t i = 0; label >= actions && i < actions; ++i) {
        row[i] = opponents(label - actions, i);
      }
    }
    if (!eliminate(rows)) continue;
    Strategy x;
    for (std::size_t i = 0; i < actions; ++i) x.push_back(rows[i].back());
    bool is_feasible = std::ranges::min(x) >= 0;
    for (std::size_t reply = 0; reply < opponents.actions(); ++reply) {
      is_feasible = is_feasible && payoff_of_action(opponents, reply, x) <= rows.back().back();
    }
    if (is_feasible) vertices.insert(x);
  }
  return vertices;
}

bimatrix::Game coordination(std::size_t size) {
  const auto same = exact_matrix(size, size, [](auto i, auto j) { return i == j ? 1 : 0; });
  return bimatrix::Game::general(same, same);
}

TEST_CASE("the extreme equilibria are those that trying every basis finds") {
  check_property(250, [] {
    const bimatrix::Game game = pick_tied_game(4);
    const std::vector<Profile> found = extreme_equilibria(game, {});
    const std::set<Strategy> columns = vertices_by_force(game.payoffs.first);
    std::size_t expected = 0;
    for (const Strategy& row : vertices_by_force(game.payoffs.second)) {
      for (const Strategy& column : columns) {
        if (!nobody_gains(game, {row, column})) continue;
        ++expected;
        RC_ASSERT(std::ranges::count(found, Profile{row, column}) == 1);
      }
    }
    RC_ASSERT(found.size() == expected);
  });
}

TEST_CASE("a coordination game has an equilibrium for each set of actions") {
  CHECK(extreme_equilibria(coordination(8), {}).size() == 255);
}

TEST_CASE("every path of Lemke and Howson ends at an extreme equilibrium, despite ties") {
  check_property(150, [] {
    const bimatrix::Game game = pick_tied_game(6);
    const std::vector<Profile> all = extreme_equilibria(game, {});
    RC_ASSERT(std::ranges::count(all, find_equilibrium(game, {})) == 1);
    for (std::size_t label = 0; label < all[0].first.size() + all[0].second.size(); ++label) {
      const std::optional<Profile> end = follow_exact_path(game, label, 1000, {});
      RC_ASSERT(end && nobody_gains(game, *end) && std::ranges::count(all, *end) == 1);
    }
  });
}

TEST_CASE("games without a pure equilibrium get an exact one, even where doubles are blind") {
  const std::size_t size = 30;
  const auto own = seeded_matrix(size, size, 1000, 1);
  const auto noise = seeded_matrix(size, size, 100, 2);
  const mpq_class penalty = GENERATE(0.0, 1e30);
  const auto game = bimatrix::Game::general(
      exact_matrix(size, size,
                   [&](auto i, auto j) -> mpq_class { return own(i, j) - (i == 0 ? penalty : 0); }),
      exact_matrix(size, size,
                   [&](auto i, auto j) -> mpq_class { return noise(i, j) - own(i, j); }));
  const Profile found = find_equilibrium(game, {});
  CHECK(std::ranges::max(found.first) < 1);
  CHECK(nobody_gains(game, found));
}

TEST_CASE("a search for all equilibria is refused if hopeless, but not if dominance helps") {
  const std::size_t size = 36;
  CHECK_THROWS_AS(extreme_equilibria(bimatrix::Game::general(seeded_matrix(size, size, 9, 1),
                                                             seeded_matrix(size, size, 9, 2)),
                                     {}),
                  bimatrix::TooLarge);

  // The traveller's dilemma: both get the lower claim, and whoever made it takes 2 from the other.
  const auto claim = [](std::size_t own, std::size_t theirs) {
    return static_cast<int>(std::min(own, theirs)) + (own < theirs ? 2 : own > theirs ? -2 : 0);
  };
  const auto game = bimatrix::Game::general(
      exact_matrix(size, size, claim),
      exact_matrix(size, size, [&](auto i, auto j) { return claim(j, i); }));
  const Strategy lowest = bimatrix::pure_strategy(0, size);
  CHECK((extreme_equilibria(game, {}) == std::vector<Profile>{{lowest, lowest}}));
}

TEST_CASE("a monitor can cancel the search for equilibria") {
  const Monitor cancels([](double) { throw std::logic_error("cancelled"); });
  CHECK_THROWS_AS(extreme_equilibria(coordination(5), {.monitor = cancels}), std::logic_error);
}

}  // namespace
}  // namespace standoff::test
