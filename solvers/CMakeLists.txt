standoff_library(standoff_solvers *.cpp)
target_link_libraries(standoff_solvers
  PUBLIC standoff_gmp standoff_random123
  PRIVATE Boost::headers standoff_glpk standoff_highway standoff_klu TBB::tbb)

# Only the targets that simd.hpp names; SVE's vectors cannot be kept in arrays. The bits below
# HWY_AVX3 are its extensions, of which each release of Highway has more.
target_compile_definitions(standoff_solvers PRIVATE
  "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SSE4|(HWY_AVX3-1)|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")
