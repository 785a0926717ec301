// The 100-turn duel: the whole solve with its proof, against one fresh GLPK programme per state.
#include <benchmark/benchmark.h>
#include <glpk.h>

#include <array>
#include <cmath>

#include "games/duel/solve.hpp"
#include "tests/bench/ratios.hpp"

namespace standoff::bench {
namespace {

constexpr int kActions = duel::kActionCount;
constexpr int kTurns = duel::Rules::kContestTurns;

using Payoffs = std::array<double, duel::kActionCount * duel::kActionCount>;

/// What a script would do: GLPK's defaults, no proof, no choice among ties.
double value_by_glpk(const Payoffs& payoffs) {
  glp_prob* problem = glp_create_prob();
  glp_set_obj_dir(problem, GLP_MAX);
  glp_add_cols(problem, kActions + 1);
  glp_add_rows(problem, kActions + 1);
  // GLPK counts from 1; column 6 is the value.
  const std::array<int, kActions + 2> columns{0, 1, 2, 3, 4, 5, 6};
  std::array<double, kActions + 2> row{0, 1, 1, 1, 1, 1, -1};
  glp_set_mat_row(problem, kActions + 1, kActions, columns.data(), row.data());
  glp_set_row_bnds(problem, kActions + 1, GLP_FX, 1, 1);
  for (std::size_t j = 0; j < kActions; ++j) {
    for (std::size_t i = 0; i < kActions; ++i) row[i + 1] = payoffs[i * kActions + j];
    glp_set_mat_row(problem, columns[j + 1], kActions + 1, columns.data(), row.data());
    glp_set_row_bnds(problem, columns[j + 1], GLP_LO, 0, 0);
    glp_set_col_bnds(problem, columns[j + 1], GLP_LO, 0, 0);
  }
  glp_set_col_bnds(problem, kActions + 1, GLP_FR, 0, 0);
  glp_set_obj_coef(problem, kActions + 1, 1);

  glp_smcp parameters;
  glp_init_smcp(&parameters);
  parameters.msg_lev = GLP_MSG_OFF;
  parameters.it_lim = 1000;
  glp_simplex(problem, &parameters);
  const double value = glp_get_obj_val(problem);
  glp_delete_prob(problem);
  return value;
}

using Values = std::vector<std::array<double, kTurns + 1>>;

double stage_value(const Values& next, int a, int b) {
  constexpr std::array kEndings{0.0, 1.0, 0.0, -1.0};
  const duel::Rules rules;
  Payoffs payoffs{};
  double* payoff = payoffs.data();
  for (const duel::Action row : duel::kActions) {
    for (const duel::Action column : duel::kActions) {
      const duel::Verdict verdict = duel::judge(a, row, b, column);
      *payoff++ = verdict != duel::Verdict::Undecided
                      ? kEndings[static_cast<std::size_t>(verdict)]
                      : next[static_cast<std::size_t>(rules.ammo_after(a, row))]
                            [static_cast<std::size_t>(rules.ammo_after(b, column))];
    }
  }
  return value_by_glpk(payoffs);
}

void one_lp_per_state(benchmark::State& state) {
  while (state.KeepRunning()) {
    Values next(kTurns + 1);
    Values now = next;
    for (int turn = kTurns - 1; turn >= 0; --turn) {
      for (int a = 0; a <= turn; ++a) {
        for (int b = 0; b <= turn; ++b) {
          now[static_cast<std::size_t>(a)][static_cast<std::size_t>(b)] = stage_value(next, a, b);
        }
      }
      std::swap(now, next);
    }
    if (std::abs(next[0][0]) > 1e-6) state.SkipWithError("the baseline's value is wrong");
  }
}

void solve_and_prove(benchmark::State& state, const tabular::SolveRequest& request) {
  while (state.KeepRunning()) {
    const tabular::Solution solution = duel::solve({}, request);
    if (!solution.reached_tolerance()) state.SkipWithError("the tolerance was not reached");
  }
}

}  // namespace

std::vector<Ratio> register_duel_solver() {
  using Request = tabular::SolveRequest;
  add("solve/one_lp_per_state", one_lp_per_state);
  const std::vector<InstructionSet> sets = available_instruction_sets();
  for (const InstructionSet set : sets) {
    add("solve/" + std::string(name_of(set)), solve_and_prove,
        Request{.settings = {.threads = {1}, .instruction_set = set}});
  }
  add("solve/keeping_the_table", solve_and_prove,
      Request{.settings = {.threads = {1}}, .keep_table = true});
  add("solve/two_threads", solve_and_prove, Request{.settings = {.threads = {2}}});

  const std::string best = "solve/" + std::string(name_of(sets.front()));
  return {
      {"Solve and proof, against one GLPK LP per state", "solve/one_lp_per_state", best},
      {"  keeping all 338,350 rows in memory", "solve/one_lp_per_state", "solve/keeping_the_table"},
      {"  with portable code", "solve/one_lp_per_state", "solve/portable"},
      {"Gain from vector code", "solve/portable", best},
      {"Gain from a second thread", best, "solve/two_threads"}};
}

}  // namespace standoff::bench
