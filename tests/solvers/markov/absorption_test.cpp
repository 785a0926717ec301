#include "solvers/markov/chain.hpp"

#include <catch2/catch.hpp>
#include <cmath>

namespace standoff::markov {
namespace {

/// A gambler with 1 to `goal` - 1 coins, who starts with one.
std::vector<Node> gamblers_ruin(std::size_t goal, double up) {
  std::vector<Node> nodes(goal - 1);
  for (std::size_t node = 0; node + 1 < nodes.size(); ++node) {
    nodes[node].next[node + 1] = up;
    nodes[node + 1].next[node] = 1 - up;
  }
  nodes.front().stop = nodes.front().takings.losses = 1 - up;
  nodes.back().stop = nodes.back().takings.gains = up;
  return nodes;
}

TEST_CASE("a gambler's chance has the closed form, however small it is", "[markov]") {
  const Takings fair = takings_until_stop(gamblers_ruin(5000, 0.5), 100'000).value_or(Takings{});
  CHECK(fair.gains == Approx(1.0 / 5000).epsilon(1e-11));
  CHECK(fair.losses == Approx(4999.0 / 5000).epsilon(1e-11));
  const Takings biased = takings_until_stop(gamblers_ruin(200, 0.25), 100'000).value_or(Takings{});
  CHECK(biased.gains * (std::pow(3, 200) - 1) == Approx(2).epsilon(1e-11));
  CHECK_FALSE(takings_until_stop(gamblers_ruin(5000, 0.5), 100));
}

TEST_CASE("a chain that can enter a closed cycle is endless with that chance", "[markov]") {
  const std::vector<Node> nodes{
      {{{0, 0.5}, {1, 0.125}}, 0.375, {.gains = 1}}, {{{2, 1}}}, {{{1, 1}}}};
  const Takings takings = takings_until_stop(nodes, 100).value_or(Takings{});
  CHECK(takings.endless == 0.25);
  CHECK(takings.gains == 2);
}

}  // namespace
}  // namespace standoff::markov
