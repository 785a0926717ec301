add_library(standoff_fuzz_targets OBJECT)
standoff_sources(standoff_fuzz_targets targets/*.cpp)
standoff_configure(standoff_fuzz_targets)
target_link_libraries(standoff_fuzz_targets PUBLIC standoff_commands)
target_compile_definitions(standoff_fuzz_targets PRIVATE
  STANDOFF_SAMPLES="${PROJECT_SOURCE_DIR}/tests/data")
target_compile_options(standoff_fuzz_targets PRIVATE $<$<CONFIG:Release>:-Og>)

# Every build of the tests runs the targets on their seeds.
add_executable(standoff_fuzz_seeds seeds_main.cpp)
standoff_configure(standoff_fuzz_seeds)
target_link_libraries(standoff_fuzz_seeds PRIVATE standoff_fuzz_targets)
add_test(NAME fuzz/seeds COMMAND standoff_fuzz_seeds ${CMAKE_CURRENT_SOURCE_DIR}/seeds)

if(STANDOFF_SANITIZERS MATCHES "fuzzer")
  # The solvers read nothing, and tracing their loops would slow the tests many times over.
  target_compile_options(standoff_solvers PRIVATE -fno-sanitize=fuzzer-no-link)
  add_executable(standoff_fuzz libfuzzer_main.cpp)
  standoff_configure(standoff_fuzz)
  target_link_libraries(standoff_fuzz PRIVATE standoff_fuzz_targets)
  target_link_options(standoff_fuzz PRIVATE -fsanitize=fuzzer)
endif()
