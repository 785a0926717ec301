#include "solvers/bimatrix/optimal_set.hpp"

#include <catch2/catch.hpp>

#include "solvers/bimatrix/extreme.hpp"
#include "solvers/bimatrix/minimax.hpp"
#include "solvers/lp/program.hpp"
#include "solvers/matrix/roles.hpp"
#include "tests/solvers/bimatrix/games.hpp"

namespace standoff::bimatrix {
namespace {

/// So few different payoffs make most of these degenerate.
ExactMatrix degenerate_matrix(std::uint64_t seed) {
  return test::seeded_matrix(1 + seed % 7, 1 + seed / 7 % 7, 1 + seed % 3, seed);
}

Profile some_equilibrium(const Game& game) {
  return solve_minimax(game.payoffs.first, {.exact = true}).strategies;
}

mpq_class most_share_with_bonus(ExactMatrix payoffs, std::size_t row, const mpq_class& bonus) {
  for (std::size_t column = 0; column < payoffs.columns(); ++column) payoffs(row, column) += bonus;
  mpq_class most;
  for (const Profile& profile : extreme_equilibria(Game::zero_sum(payoffs), {}))
    most = std::max(most, profile.first[row]);
  return most;
}

TEST_CASE("least and greatest shares are those of all extreme equilibria", "[bimatrix]") {
  int ranges = 0;
  for (std::uint64_t seed = 0; seed < 600; ++seed) {
    CAPTURE(seed);
    const Game game = Game::zero_sum(degenerate_matrix(seed));
    const std::vector<Profile> all = extreme_equilibria(game, {});
    const Both<std::vector<Role>> roles = find_roles(game, some_equilibrium(game), {});
    for (const Player player : kPlayers) {
      for (std::size_t action = 0; action < game.actions(player); ++action) {
        const auto share = [&](const Profile& profile) { return profile[player][action]; };
        const Role& role = roles[player][action];
        REQUIRE(role.least_share == share(std::ranges::min(all, {}, share)));
        REQUIRE(role.most_share == share(std::ranges::max(all, {}, share)));
        REQUIRE((role.shortfall == 0) == (role.most_share > 0));
        ranges += role.least_share < role.most_share ? 1 : 0;
      }
    }
  }
  CHECK(ranges > 1000);
}

TEST_CASE("an action comes into use with its shortfall, and with no less", "[bimatrix]") {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    const ExactMatrix payoffs = degenerate_matrix(seed);
    const Game game = Game::zero_sum(payoffs);
    const std::vector<Role> roles = find_roles(game, some_equilibrium(game), {}).first;
    for (std::size_t row = 0; row < roles.size(); ++row) {
      if (roles[row].shortfall == 0) continue;
      REQUIRE(most_share_with_bonus(payoffs, row, roles[row].shortfall) > 0);
      REQUIRE(most_share_with_bonus(payoffs, row, roles[row].shortfall * 999 / 1000) == 0);
    }
  }
}

TEST_CASE("roles from rounded payoffs agree with the exact ones", "[bimatrix]") {
  matrix::RoleFinder finder({});
  for (std::uint64_t seed = 0; seed < 2000; ++seed) {
    CAPTURE(seed);
    const ExactMatrix payoffs =
        seed % 100 == 0 ? test::seeded_matrix(25, 30, 1, seed) : degenerate_matrix(seed);
    const Game game = Game::zero_sum(payoffs);
    const Profile equilibrium = some_equilibrium(game);
    statistics::Random random({seed});
    matrix::Matrix rounded(payoffs.rows(), payoffs.columns());
    std::ranges::transform(payoffs.entries(), &rounded(0, 0), [&](const mpq_class& payoff) {
      return payoff.get_d() / 7 + 1e-14 * random.uniform();
    });
    const Both<std::vector<double>> strategies{nearest(equilibrium.first),
                                               nearest(equilibrium.second)};
    const auto& found = finder.find(rounded, {strategies.first, strategies.second}, 1e-13);
    const Both<std::vector<Role>> roles = find_roles(game, equilibrium, {});
    for (const Player player : kPlayers) {
      for (std::size_t action = 0; const Role& role : roles[player]) {
        const auto& [share, shortfall] = found[seat_of(player)][action++];
        REQUIRE(share.lower == Approx(role.least_share.get_d()).margin(1e-9));
        REQUIRE(share.upper == Approx(role.most_share.get_d()).margin(1e-9));
        REQUIRE(shortfall == Approx(role.shortfall.get_d() / 7).margin(1e-9));
      }
    }
  }
}

/// An action is undominated if and only if it is a best reply to some mix that uses every reply
/// (Pearce, "Rationalizable strategic behavior and the problem of perfection", 1984).
bool is_best_against_a_full_mix(const Payoffs& payoffs, std::size_t action) {
  // The weight of each reply is 1 more than its variable.
  lp::Program<mpq_class> program;
  program.variables.resize(payoffs.replies());
  for (std::size_t rival = 0; rival < payoffs.actions(); ++rival) {
    auto& row = program.rows.emplace_back();
    for (std::size_t reply = 0; reply < payoffs.replies(); ++reply) {
      const mpq_class lead = payoffs(rival, reply) - payoffs(action, reply);
      if (lead != 0) row.terms.emplace_back(reply, lead);
      row.bound -= lead;
    }
  }
  return lp::solve(program, {}).has_value();
}

TEST_CASE("a dominating mix is found whenever there is one", "[bimatrix]") {
  int mixes = 0;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    CAPTURE(seed);
    const Payoffs payoffs(test::seeded_matrix(2 + seed % 7, 1 + seed % 4, 6, seed), Player::First);
    const std::vector<double> preference(payoffs.actions());
    for (std::size_t action = 0; action < payoffs.actions(); ++action) {
      const Strategy mix = find_dominator(payoffs, payoffs.normalised(), action, preference, {})
                               .value_or(Strategy());
      REQUIRE(mix.empty() == is_best_against_a_full_mix(payoffs, action));
      for (std::size_t reply = 0; !mix.empty() && reply < payoffs.replies(); ++reply)
        REQUIRE(-test::payoff_of_action(payoffs.opposed(), reply, mix) >= payoffs(action, reply));
      mixes += !mix.empty() && std::ranges::max(mix) < 1 ? 1 : 0;
    }
  }
  CHECK(mixes > 20);
}

TEST_CASE("no step towards an optimal strategy adds to the most entropy", "[bimatrix]") {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    const Game game = Game::zero_sum(degenerate_matrix(seed));
    const Profile known = some_equilibrium(game);
    const Strategy found = most_entropy_strategy(game, known, Player::Second, {});
    const Payoffs& payoffs = game.payoffs.second;
    REQUIRE(nearest(payoffs.secured_by(known.second) - payoffs.secured_by(found)) < 1e-12);
    for (const Profile& vertex : extreme_equilibria(game, {})) {
      double slope = 0;
      for (std::size_t action = 0; action < found.size(); ++action) {
        const double change = nearest(vertex.second[action] - found[action]);
        if (change != 0) slope -= change * std::log(nearest(found[action]));
      }
      REQUIRE(slope < 1e-6);
    }
  }
}

}  // namespace
}  // namespace standoff::bimatrix
