#include "solvers/lp/glpk_guard.hpp"

namespace standoff::lp {

void Triplets::load_into(glp_prob* problem) const {
  glp_load_matrix(problem, static_cast<int>(rows.size()) - 1, rows.data(), columns.data(),
                  values.data());
}

glp_smcp cancellable_simplex() {
  constexpr int kMilliseconds = 50;
  glp_smcp parameters;
  glp_init_smcp(&parameters);
  parameters.msg_lev = GLP_MSG_ON;
  parameters.out_dly = parameters.out_frq = kMilliseconds;
  return parameters;
}

GlpkProblem::GlpkProblem(const Monitor& monitor)
    : monitor_(monitor), owns_environment_(glp_init_env() == 0) {}

GlpkProblem::~GlpkProblem() {
  if (has_failed_) return;
  if (problem_ != nullptr) glp_delete_prob(problem_);
  if (owns_environment_) glp_free_env();
}

int GlpkProblem::on_output(void* self, const char* /*text*/) {
  constexpr int kPrintNothing = 1;
  GlpkProblem& problem = *static_cast<GlpkProblem*>(self);
  // Jumping out frees the environment, and with it any problems of our caller.
  if (!problem.owns_environment_) return kPrintNothing;
  try {
    problem.monitor_.check_in();
    return kPrintNothing;
  } catch (...) {
    problem.cancellation_ = std::current_exception();
  }
  std::longjmp(problem.escape_, 1);
}

bool GlpkProblem::run(const std::function<void(glp_prob*)>& work) {
  if (has_failed_) return false;
  glp_term_hook(on_output, this);
  glp_error_hook([](void* self) { std::longjmp(static_cast<GlpkProblem*>(self)->escape_, 1); },
                 this);
  if (setjmp(escape_) != 0) {
    glp_free_env();  // This is the only call that is valid after an error.
    has_failed_ = true;
    if (cancellation_) std::rethrow_exception(cancellation_);
    return false;
  }
  if (problem_ == nullptr) problem_ = glp_create_prob();
  work(problem_);
  glp_error_hook(nullptr, nullptr);
  glp_term_hook(nullptr, nullptr);
  return true;
}

}  // namespace standoff::lp
