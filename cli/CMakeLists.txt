add_executable(standoff)
standoff_sources(standoff *.cpp)
standoff_configure(standoff)
standoff_optimise_lightly(standoff)
target_link_libraries(standoff PRIVATE standoff_reports CLI11::CLI11)
target_link_options(standoff PRIVATE LINKER:--as-needed)
set_source_files_properties(parser.cpp PROPERTIES COMPILE_DEFINITIONS
  "STANDOFF_VERSION=\"${PROJECT_VERSION}\";STANDOFF_DESCRIPTION=\"${PROJECT_DESCRIPTION}\"")
