if(NOT SKBUILD)
  add_subdirectory(cpp)
endif()
if(NOT STANDOFF_PROGRAM)
  return()
endif()

standoff_library(standoff_commands commands/*.cpp)
# As an object of its own, the registry can be replaced by a program that has more games.
set_property(SOURCE commands/games/registry.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
standoff_optimise_lightly(standoff_commands)
target_link_libraries(standoff_commands PUBLIC standoff_reports)
target_compile_definitions(standoff_commands PRIVATE STANDOFF_VERSION="${PROJECT_VERSION}")

if(STANDOFF_PYTHON)
  add_subdirectory(python)
endif()
