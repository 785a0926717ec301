// The one guard around GLPK, which reports an internal error by printing and aborting.
#pragma once

#include <glpk.h>

#include <csetjmp>
#include <exception>
#include <functional>
#include <vector>

#include "solvers/vocabulary.hpp"

namespace standoff::lp {

/// A constraint matrix in GLPK's form, whose lists count from 1.
struct Triplets {
  std::vector<int> rows{0};
  std::vector<int> columns{0};
  std::vector<double> values{0};

  void add(int row, int column, double value) {
    rows.push_back(row);
    columns.push_back(column);
    values.push_back(value);
  }
  void load_into(glp_prob* problem) const;
};

/// The default parameters, but GLPK logs its progress often. Each line is a chance to cancel.
glp_smcp cancellable_simplex();

/// One problem, which must stay on the thread that made it.
class GlpkProblem {
 public:
  explicit GlpkProblem(const Monitor& monitor);
  GlpkProblem(const GlpkProblem&) = delete;
  GlpkProblem& operator=(const GlpkProblem&) = delete;
  ~GlpkProblem();

  /// Returns false if GLPK has failed, now or earlier. GLPK then jumps out of `work`, which must
  /// therefore own nothing with a destructor. It does the same if the monitor throws, and the
  /// exception is passed on.
  bool run(const std::function<void(glp_prob*)>& work);

 private:
  static int on_output(void* self, const char* text);

  const Monitor& monitor_;
  std::jmp_buf escape_{};
  std::exception_ptr cancellation_;
  /// GLPK's environment belongs to the thread. One that our caller made is the caller's to free.
  bool owns_environment_;
  glp_prob* problem_ = nullptr;
  bool has_failed_ = false;
};

}  // namespace standoff::lp
