// Speed is stated as a ratio between two benchmarks of the same run.
#pragma once

#include <benchmark/benchmark.h>

#include <string>
#include <vector>

namespace standoff::bench {

/// Printed as "`label`: time of `slow` / time of `fast`", from each one's quickest repetition.
struct Ratio {
  std::string label;
  std::string slow;
  std::string fast;
};

void add(const std::string& name, auto function, const auto&... arguments) {
  benchmark::RegisterBenchmark(name.c_str(), function, arguments...)
      ->Unit(benchmark::kMillisecond)
      ->UseRealTime();
}

/// Each registers its benchmarks and returns the ratios to print.
std::vector<Ratio> register_duel_solver();
std::vector<Ratio> register_duel_arena();
std::vector<Ratio> register_lua();
std::vector<Ratio> register_jokenpo();
std::vector<Ratio> register_matrix();
std::vector<Ratio> register_board();

}  // namespace standoff::bench
