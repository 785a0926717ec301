#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "tests/bench/ratios.hpp"

namespace {

/// Version 1.8 of the library renamed this member.
bool has_failed(const auto& run) {
  if constexpr (requires { run.skipped; }) {
    return static_cast<bool>(run.skipped);
  } else {
    return run.error_occurred;
  }
}

/// Keeps each benchmark's quickest repetition: other work on the machine only ever adds time.
class BestTimes : public benchmark::ConsoleReporter {
 public:
  BestTimes() : ConsoleReporter(OO_None) {}

  void ReportRuns(const std::vector<Run>& runs) override {
    ConsoleReporter::ReportRuns(runs);
    for (const Run& run : runs) {
      failed_ = failed_ || has_failed(run);
      if (run.run_type != Run::RT_Iteration || has_failed(run)) continue;
      const double seconds = run.real_accumulated_time / static_cast<double>(run.iterations);
      double& best = seconds_.try_emplace(run.run_name.function_name, seconds).first->second;
      best = std::min(best, seconds);
    }
  }

  void print(const standoff::bench::Ratio& ratio) const {
    if (!seconds_.contains(ratio.slow) || !seconds_.contains(ratio.fast)) return;
    const double slow = seconds_.at(ratio.slow);
    const double fast = seconds_.at(ratio.fast);
    fmt::print("{:<52}{:>8.2f}   ({:.4g} ms / {:.4g} ms)\n", ratio.label, slow / fast, 1e3 * slow,
               1e3 * fast);
  }

  [[nodiscard]] bool failed() const { return failed_; }

 private:
  std::map<std::string, double> seconds_;
  bool failed_ = false;
};

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  using namespace standoff::bench;
  const std::array groups{register_duel_solver(), register_duel_arena(), register_jokenpo(),
                          register_board(),       register_lua(),        register_matrix()};

  BestTimes times;
  benchmark::RunSpecifiedBenchmarks(&times);
  fmt::print("\n");
  for (const std::vector<Ratio>& ratios : groups) {
    for (const Ratio& ratio : ratios) times.print(ratio);
  }
  return times.failed() ? 1 : 0;
}
