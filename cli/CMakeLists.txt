add_executable(standoff
  arena_flags.cpp
  atomic_file.cpp
  command.cpp
  common_flags.cpp
  interruption.cpp
  main.cpp
  orphans.cpp
  output.cpp
  parser.cpp
  progress_bar.cpp
  streams.cpp
  commands/eval.cpp
  commands/export.cpp
  commands/list.cpp
  commands/play.cpp
  commands/replay.cpp
  commands/solve.cpp
  commands/tournament.cpp)
standoff_configure(standoff)
target_link_libraries(standoff PRIVATE standoff_reports CLI11::CLI11)
target_link_options(standoff PRIVATE LINKER:--as-needed)
set_source_files_properties(parser.cpp PROPERTIES COMPILE_DEFINITIONS
  "STANDOFF_VERSION=\"${PROJECT_VERSION}\";STANDOFF_DESCRIPTION=\"${PROJECT_DESCRIPTION}\"")
