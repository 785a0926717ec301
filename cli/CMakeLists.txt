add_executable(standoff)
standoff_sources(standoff *.cpp)
standoff_configure(standoff)
standoff_optimise_lightly(standoff)
target_link_libraries(standoff PRIVATE standoff_reports CLI11::CLI11)
target_link_options(standoff PRIVATE LINKER:--as-needed)
standoff_embed(standoff help/standoff.bash help/standoff.fish help/standoff.zsh)
target_compile_definitions(standoff PRIVATE STANDOFF_VERSION="${PROJECT_VERSION}"
                           STANDOFF_DESCRIPTION="${PROJECT_DESCRIPTION}")
