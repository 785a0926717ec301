standoff_library(standoff_solvers
  parallel.cpp
  simd.cpp
  matrix/batch_solver.cpp
  matrix/dominance.cpp
  matrix/exact.cpp
  matrix/glpk.cpp
  matrix/kernel.cpp
  matrix/ladder.cpp
  matrix/matrix.cpp
  matrix/max_entropy.cpp
  matrix/stage.cpp
  statistics/intervals.cpp
  statistics/ratings.cpp
  statistics/sequential_test.cpp
  stochastic/backward_induction.cpp
  stochastic/best_response.cpp
  stochastic/builder.cpp
  stochastic/certificate.cpp
  stochastic/components.cpp
  stochastic/floor_search.cpp
  stochastic/layout.cpp
  stochastic/progress.cpp
  stochastic/proof.cpp
  stochastic/proof_step.cpp
  stochastic/reachability.cpp
  stochastic/unlimited.cpp)
target_link_libraries(standoff_solvers
  PUBLIC standoff_gmp standoff_random123
  PRIVATE Boost::headers standoff_glpk standoff_highway TBB::tbb)

# Only the targets that simd.hpp names; SVE's vectors cannot be kept in arrays.
target_compile_definitions(standoff_solvers PRIVATE
  "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SSE4|HWY_AVX3_DL|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")
