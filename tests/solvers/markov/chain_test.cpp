#include "solvers/markov/chain.hpp"

#include <catch2/catch.hpp>
#include <cmath>

namespace standoff::markov {
namespace {

TEST_CASE("a periodic urn has binomial shares, down to the tiniest", "[markov]") {
  constexpr std::size_t kBalls = 100;
  std::vector<Transition> steps;
  for (std::size_t left = 0; left < kBalls; ++left) {
    steps.push_back({left, left + 1, static_cast<double>(kBalls - left) / kBalls});
    steps.push_back({left + 1, left, static_cast<double>(left + 1) / kBalls});
  }
  const std::vector<double> shares = long_run_shares(kBalls + 1, steps, 7);
  double expected = std::ldexp(1, -static_cast<int>(kBalls));
  for (std::size_t left = 0; left <= kBalls; ++left) {
    CHECK(shares[left] == Approx(expected).epsilon(1e-12));
    expected *= static_cast<double>(kBalls - left) / static_cast<double>(left + 1);
  }
}

TEST_CASE("a fair gambler ends at each wall in proportion to the stake", "[markov]") {
  // The upper wall is a cycle of the states 10 and 11; state 12 cannot be reached.
  std::vector<Transition> steps{{0, 0, 1}, {10, 11, 1}, {11, 10, 1}, {12, 12, 1}};
  for (std::size_t stake = 1; stake < 10; ++stake) {
    steps.insert(steps.end(), {{stake, stake - 1, 0.5}, {stake, stake + 1, 0.5}});
  }
  const std::vector<double> shares = long_run_shares(13, steps, 3);
  CHECK(shares[0] == Approx(0.7));
  CHECK(shares[10] == Approx(0.15));
  CHECK(shares[11] == Approx(0.15));
  CHECK(shares[3] + shares[12] == 0);
}

}  // namespace
}  // namespace standoff::markov
