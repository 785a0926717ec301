#include <catch2/catch.hpp>
#include <map>

#include "games/common/input_error.hpp"
#include "games/duel/cbeta_fit.hpp"
#include "games/duel/cbeta_table.hpp"
#include "games/duel/model.hpp"
#include "games/duel/solve.hpp"
#include "solvers/stochastic/backward_induction.hpp"
#include "solvers/stochastic/best_response.hpp"
#include "tests/support/random_games.hpp"
#include "tests/support/reference.hpp"

namespace standoff::duel {
namespace {

using stochastic::StateId;
using Key = std::array<int, 3>;

/// (turn, ammo, opponent ammo) to the value and the probabilities.
std::map<Key, std::vector<double>> rows_of(const tabular::Solution& solution) {
  std::map<Key, std::vector<double>> rows;
  for (const auto& layer : solution.table.layers()) {
    for (std::size_t row = 0; row < layer.size(); ++row) {
      const auto ammo = solution.game->coordinates(layer.state(row), solution.request.seat);
      std::vector<double>& numbers = rows[{layer.turn(), ammo[0], ammo[1]}];
      numbers.assign(layer.probabilities(row).begin(), layer.probabilities(row).end());
      numbers.insert(numbers.begin(), layer.value(row));
    }
  }
  return rows;
}

tabular::Solution full_solution(const Rules& rules, const stochastic::Settings& settings = {}) {
  return solve(rules, {.settings = settings, .keep_table = true});
}

int whole(double number) {
  return static_cast<int>(number);
}

TEST_CASE("the 100-turn values match the exact reference", "[duel]") {
  const auto method = GENERATE(matrix::Method::Fast, matrix::Method::Glpk);
  const tabular::Solution solution = full_solution({}, {.method = method});
  CHECK(solution.states == 338'350);
  CHECK(solution.gap <= 1e-9);
  const auto rows = rows_of(solution);
  CHECK(rows.size() == 338'350);
  for (const auto& line : test::read_numbers("duel/values_100_turns.csv")) {
    CAPTURE(line);
    CHECK(std::abs(rows.at({whole(line[0]), whole(line[1]), whole(line[2])})[0] - line[3]) < 1e-10);
  }
  const auto by_glpk = solution.rungs[matrix::Rung::Glpk];
  CHECK((method == matrix::Method::Glpk ? by_glpk > 335'000 : by_glpk < 100));
}

TEST_CASE("the unlimited values and strategies match the reference", "[duel]") {
  const auto method = GENERATE(matrix::Method::Fast, matrix::Method::Glpk);
  const tabular::Solution solution = full_solution({.turns = {}}, {.method = method});
  CHECK(solution.states == 121);
  CHECK(solution.gap <= 1e-9);
  const auto rows = rows_of(solution);
  for (const auto& line : test::read_numbers("duel/unlimited.csv")) {
    CAPTURE(line);
    const std::vector<double>& row = rows.at({0, whole(line[0]), whole(line[1])});
    CHECK(std::abs(row[0] - line[2]) < 1e-10);
    for (std::size_t k = 1; k < row.size(); ++k) CHECK(std::abs(row[k] - line[k + 2]) < 1e-6);
  }
}

TEST_CASE("a tight truncation widens the bracket but keeps it true", "[duel]") {
  const tabular::Solution solution =
      tabular::solve(std::make_shared<Model>(Rules{.turns = {}}, 3),
                     {.focus = tabular::Position{{}, {1, 0}}, .up_to = 3});
  CHECK(solution.focus.bounds.contains(0.608705414062540));
  CHECK(solution.focus.bounds.width() > 1e-4);
  CHECK_FALSE(solution.reached_tolerance());
}

TEST_CASE("every option gives the values of exact arithmetic, from both seats", "[duel]") {
  const Rules rules{5, GENERATE(0, 1, 2, Rules::kNoCap), GENERATE(-1.0, 0.0, 0.25, 1.0)};
  const Player seat = GENERATE(Player::First, Player::Second);
  const tabular::Solution solution = solve(rules, {.seat = seat, .keep_table = true});
  CHECK(static_cast<double>(solution.states) == count_states(rules, {}));

  const stochastic::Game& game = solution.game->model();
  std::vector<mpq_class> exact(game.state_count(), rules.draw_value);
  for (auto layer = solution.table.layers().rbegin(); layer != solution.table.layers().rend();
       ++layer) {
    exact = test::exact_turn(game, exact);
    for (std::size_t row = 0; row < layer->size(); ++row) {
      CHECK(std::abs(layer->value(row) - sign_of(seat) * exact[layer->state(row)].get_d()) < 1e-12);
    }
  }
}

TEST_CASE("threads and instruction sets change no bit of the table", "[duel]") {
  const auto table = [](int threads, InstructionSet set) {
    return rows_of(full_solution({.turns = 64}, {.threads = {threads}, .instruction_set = set}));
  };
  const auto plain = table(1, InstructionSet::Portable);
  for (const InstructionSet set : available_instruction_sets()) CHECK(bool{table(2, set) == plain});
}

bool uses_dominated_action(const matrix::Matrix& game, std::span<const double> strategy) {
  for (std::size_t used = 0; used < kActionCount; ++used) {
    for (std::size_t rival = 0; strategy[used] > 0 && rival < kActionCount; ++rival) {
      Bounds gain{kInfinity, -kInfinity};
      for (std::size_t reply = 0; reply < kActionCount; ++reply) {
        gain.lower = std::min(gain.lower, game(rival, reply) - game(used, reply));
        gain.upper = std::max(gain.upper, game(rival, reply) - game(used, reply));
      }
      if (gain.lower >= -1e-12 && gain.upper > 1e-10) return true;
    }
  }
  return false;
}

TEST_CASE("no state plays a dominated action or fires without ammo", "[duel]") {
  const Model model({.draw_value = GENERATE(0.0, -1.0, 1.0)});
  int faults = 0;
  std::vector<double> strategy;
  stochastic::solve_by_induction(model.model(), {}, [&](const stochastic::SolvedTurn& turn) {
    for (StateId state = 0; state <= Model::state_of(turn.turn(), turn.turn()); ++state) {
      turn.copy_strategy(state, Player::First, strategy);
      const int ammo = model.coordinates(state, Player::First)[0];
      const bool misfires = (ammo < 1 && strategy[1] > 0) || (ammo < 2 && strategy[2] > 0);
      faults += misfires || uses_dominated_action(turn.payoffs(state), strategy) ? 1 : 0;
    }
  });
  CHECK(faults == 0);
}

TEST_CASE("the table finishes off a blunderer", "[duel]") {
  const Rules rules{.turns = GENERATE(std::optional(40), std::optional<int>()),
                    .draw_value = GENERATE(0.0, 1.0)};
  const Action blunder = GENERATE(Action::Load, Action::Metal, Action::Thermal);
  // Without a limit, the only equilibrium at 1 ammo against many is to shield nearly always.
  if (!rules.turns && blunder == Action::Load) return;
  const auto rows = rows_of(solve(rules, {.up_to = 40, .keep_table = true}));

  double wins = 0;
  std::map<std::pair<int, int>, double> alive{{{0, 0}, 1.0}};
  for (int turn = 0; turn < 40; ++turn) {
    for (const auto& [ammo, chance] : std::exchange(alive, {})) {
      const std::vector<double>& row = rows.at({rules.turns ? turn : 0, ammo.first, ammo.second});
      for (const Action action : kActions) {
        const double both = chance * row[index_of(action) + 1];
        const Verdict verdict = judge(ammo.first, action, ammo.second, blunder);
        if (verdict == Verdict::Win) wins += both;
        if (verdict != Verdict::Undecided) continue;
        alive[{rules.ammo_after(ammo.first, action), rules.ammo_after(ammo.second, blunder)}] +=
            both;
      }
    }
  }
  CAPTURE(rules.spec(), blunder);
  CHECK(wins > 0.95);
}

TEST_CASE("a best response to cβ wins the reference figure", "[duel]") {
  const Model model({});
  std::vector<std::array<double, kActionCount>> rows;
  for (StateId state = 0; state < model.model().state_count(); ++state) {
    const auto ammo = model.coordinates(state, Player::First);
    rows.push_back(cbeta_probabilities(ammo[0], ammo[1]));
  }
  const Bounds payoff = stochastic::payoff_against_best_response(
      model.model(), Player::First,
      [&](int, StateId state) { return std::span<const double>(rows[state]); }, {});
  CHECK(std::abs(payoff.middle() + 0.172715806398) < 1e-11);
}

TEST_CASE("the fit recovers a curve of cβ's form", "[duel]") {
  std::vector<Saturation::Point> points;
  for (int n = 2; n < 9; ++n) points.push_back({n, 1 - 1.3 * std::pow(0.7, n)});
  CHECK(Saturation::fit(points).c == Approx(1.3));
  CHECK(Saturation::fit(points).beta == Approx(0.7));
}

TEST_CASE("cβ's table is furthest off in the bullet at 4 against 1", "[duel]") {
  const CbetaComparison comparison = compare_with_cbeta(full_solution({.turns = {}}));
  CHECK(comparison.k == Approx(0.608705414063));
  const auto& worst = comparison.probabilities.front();
  CHECK(std::tuple(worst.ammo, worst.opponent_ammo, worst.action) ==
        std::tuple(4, 1, Action::Bullet));
  CHECK(worst.truth - worst.published == Approx(0.426699 - 0.15668));
}

TEST_CASE("work that cannot fit is refused with its size", "[duel]") {
  using Catch::Contains;
  CHECK_THROWS_WITH(solve({.turns = 1'000'000}, {}), Contains("TB of memory"));
  CHECK_THROWS_WITH(solve({.turns = 1'000'000'000, .max_ammo = 99}, {}), Contains("limit"));
  CHECK_THROWS_AS(solve({.turns = {}}, {.up_to = 100'000}), InputError);
}

}  // namespace
}  // namespace standoff::duel
