if(NOT SKBUILD)
  add_subdirectory(cpp)
endif()
if(NOT STANDOFF_PROGRAM)
  return()
endif()

# The commands and their reports share most of their templates, so they are built together.
standoff_library(standoff_commands commands/*.cpp ../reports/*.cpp)
# As an object of its own, the registry can be replaced by a program that has more games.
set_property(SOURCE commands/games/registry.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
standoff_optimise_lightly(standoff_commands)
target_link_libraries(standoff_commands PUBLIC standoff_games
                      PRIVATE Boost::headers nlohmann_json::nlohmann_json)
file(GLOB assets ../reports/render/assets/*)
standoff_embed(standoff_commands ${assets})
standoff_embed_folder(standoff_commands ../reports/code/templates)
target_compile_definitions(standoff_commands PRIVATE STANDOFF_VERSION="${PROJECT_VERSION}")

if(STANDOFF_PYTHON)
  add_subdirectory(python)
endif()
