# The thread sanitizer cannot see how Debian's oneTBB orders its tasks, and would call every hand-over
# a race. So this build has a pool of plain threads in its place, and suppresses nothing.
set_source_files_properties(${PROJECT_SOURCE_DIR}/solvers/parallel.cpp
                            TARGET_DIRECTORY standoff_solvers PROPERTIES HEADER_FILE_ONLY ON)
target_sources(standoff_solvers PRIVATE plain_pool.cpp)
