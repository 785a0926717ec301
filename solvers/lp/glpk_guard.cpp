#include "solvers/lp/glpk_guard.hpp"

#include <glpk.h>

#include <csetjmp>

namespace standoff::lp {

void Triplets::load_into(glp_prob* problem) const {
  glp_load_matrix(problem, static_cast<int>(rows.size()) - 1, rows.data(), columns.data(),
                  values.data());
}

GlpkProblem::GlpkProblem() : owns_environment_(glp_init_env() == 0) {}

GlpkProblem::~GlpkProblem() {
  if (has_failed_) return;
  if (problem_ != nullptr) glp_delete_prob(problem_);
  if (owns_environment_) glp_free_env();
}

bool GlpkProblem::run(const std::function<void(glp_prob*)>& work) {
  if (has_failed_) return false;
  std::jmp_buf escape;
  glp_term_hook([](void*, const char*) { return 1; }, nullptr);
  glp_error_hook([](void* target) { std::longjmp(*static_cast<std::jmp_buf*>(target), 1); },
                 &escape);
  if (setjmp(escape) != 0) {
    glp_free_env();  // This is the only call that is valid after an error.
    has_failed_ = true;
    return false;
  }
  if (problem_ == nullptr) problem_ = glp_create_prob();
  work(problem_);
  glp_error_hook(nullptr, nullptr);
  glp_term_hook(nullptr, nullptr);
  return true;
}

}  // namespace standoff::lp
