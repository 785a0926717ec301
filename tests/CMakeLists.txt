find_package(benchmark REQUIRED)

add_executable(standoff_bench bench/main.cpp bench/duel_solver.cpp)
standoff_configure(standoff_bench)
target_link_libraries(standoff_bench PRIVATE standoff_games standoff_glpk benchmark::benchmark)
