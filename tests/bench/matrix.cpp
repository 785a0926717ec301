// Games with random whole payoffs from -100 to 100, against GLPK's simplex method and lrsnash.
#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <glpk.h>
#include <unistd.h>

#include <cmath>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <numeric>

#include "solvers/bimatrix/extreme.hpp"
#include "solvers/bimatrix/minimax.hpp"
#include "solvers/statistics/random.hpp"
#include "tests/bench/ratios.hpp"

namespace standoff::bench {
namespace {

bimatrix::ExactMatrix random_payoffs(std::size_t size, std::uint64_t seed) {
  statistics::Random random({seed});
  bimatrix::ExactMatrix payoffs(size, size);
  for (std::size_t i = 0; i < size; ++i) {
    for (std::size_t j = 0; j < size; ++j)
      payoffs(i, j) = static_cast<int>(random.below(201)) - 100;
  }
  return payoffs;
}

bimatrix::Game random_general_game(std::size_t size) {
  return bimatrix::Game::general(random_payoffs(size, 1), random_payoffs(size, 2));
}

/// "Maximise the sum of y, where (A + 101) y <= 1", with GLPK's defaults and no proof. On the form
/// that maximises the value directly, GLPK stalls for many minutes.
double matrix_value_by_glpk(const bimatrix::ExactMatrix& payoffs) {
  constexpr double kShift = 101;
  constexpr int kMostMilliseconds = 120'000;
  const int size = static_cast<int>(payoffs.rows());
  glp_prob* problem = glp_create_prob();
  glp_set_obj_dir(problem, GLP_MAX);
  glp_add_cols(problem, size);
  glp_add_rows(problem, size);
  std::vector<int> indices(payoffs.rows() + 1);  // GLPK counts from 1.
  std::iota(indices.begin(), indices.end(), 0);
  std::vector<double> row(indices.size());
  for (std::size_t i = 0; i < payoffs.rows(); ++i) {
    for (std::size_t j = 0; j < payoffs.columns(); ++j) row[j + 1] = payoffs(i, j).get_d() + kShift;
    glp_set_mat_row(problem, indices[i + 1], size, indices.data(), row.data());
    glp_set_row_bnds(problem, indices[i + 1], GLP_UP, 0, 1);
    glp_set_col_bnds(problem, indices[i + 1], GLP_LO, 0, 0);
    glp_set_obj_coef(problem, indices[i + 1], 1);
  }

  glp_smcp parameters;
  glp_init_smcp(&parameters);
  parameters.msg_lev = GLP_MSG_OFF;
  parameters.tm_lim = kMostMilliseconds;
  glp_simplex(problem, &parameters);
  const double value = 1 / glp_get_obj_val(problem) - kShift;
  glp_delete_prob(problem);
  return value;
}

void zero_sum_by_glpk(benchmark::State& state, std::size_t size) {
  const bimatrix::ExactMatrix payoffs = random_payoffs(size, 1);
  const double expected = bimatrix::solve_minimax({payoffs, Player::First}, {}).lower.get_d();
  while (state.KeepRunning()) {
    if (std::abs(matrix_value_by_glpk(payoffs) - expected) > 1e-4) {
      state.SkipWithError("the two values differ");
    }
  }
}

void zero_sum_with_proof(benchmark::State& state, std::size_t size,
                         const bimatrix::Settings& settings) {
  const bimatrix::Payoffs payoffs(random_payoffs(size, 1), Player::First);
  while (state.KeepRunning()) {
    const bimatrix::Minimax found = solve_minimax(payoffs, settings);
    if (found.upper - found.lower > 1e-9) state.SkipWithError("the tolerance was not reached");
  }
}

void all_by_search(benchmark::State& state, std::size_t size) {
  const bimatrix::Game game = random_general_game(size);
  while (state.KeepRunning()) benchmark::DoNotOptimize(extreme_equilibria(game, {}));
}

std::string output_of(const std::string& command) {
  std::string output;
  // NOLINTNEXTLINE(bugprone-command-processor): the command is this file's own.
  if (std::FILE* const pipe = popen(command.c_str(), "r")) {
    for (int letter = 0; (letter = std::fgetc(pipe)) != EOF;) output += static_cast<char>(letter);
    pclose(pipe);
  }
  return output;
}

void all_by_lrsnash(benchmark::State& state, std::size_t size) {
  const std::filesystem::path path =
      std::filesystem::temp_directory_path() / fmt::format("standoff-bench-{}.txt", getpid());
  std::ofstream file(path);
  file << size << ' ' << size;
  for (const std::uint64_t seed : {1U, 2U}) {
    const bimatrix::ExactMatrix payoffs = random_payoffs(size, seed);
    for (const mpq_class& payoff : payoffs.entries()) file << ' ' << payoff;
  }
  file << '\n' << std::flush;
  const std::string count = fmt::format("equilibria found: {}\n",
                                        extreme_equilibria(random_general_game(size), {}).size());
  while (state.KeepRunning()) {
    if (output_of(fmt::format("lrsnash '{}'", path.string())).find(count) == std::string::npos) {
      state.SkipWithError("lrsnash is missing, or counts other equilibria");
    }
  }
  std::filesystem::remove(path);
}

}  // namespace

std::vector<Ratio> register_matrix() {
  using bimatrix::Settings;
  std::vector<Ratio> ratios;
  for (const std::size_t size : {500U, 1000U}) {
    const std::string name = fmt::format("matrix/zero_sum_{}/", size);
    add(name + "glpk", zero_sum_by_glpk, size);
    add(name + "dense", zero_sum_with_proof, size, Settings{});
    add(name + "portable", zero_sum_with_proof, size,
        Settings{.instruction_set = InstructionSet::Portable});
    add(name + "exact", zero_sum_with_proof, size, Settings{.exact = true});
    ratios.push_back({fmt::format("Zero-sum {0} x {0} with proof, against GLPK", size),
                      name + "glpk", name + "dense"});
    ratios.push_back({"  with portable code", name + "glpk", name + "portable"});
    ratios.push_back({"  in exact rationals", name + "glpk", name + "exact"});
  }
  for (const std::size_t size : {12U, 16U}) {
    const std::string name = fmt::format("matrix/all_{}/", size);
    add(name + "lrsnash", all_by_lrsnash, size);
    add(name + "search", all_by_search, size);
    ratios.push_back({fmt::format("All equilibria of {0} x {0}, against lrsnash", size),
                      name + "lrsnash", name + "search"});
  }
  return ratios;
}

}  // namespace standoff::bench
