# What every game builds on, and the duel, which is the one game that the public library offers.
standoff_library(standoff_arena arena/*.cpp common/*.cpp duel/*.cpp tables/*.cpp tabular/*.cpp)
target_link_libraries(standoff_arena PUBLIC standoff_solvers fmt::fmt ICU::uc ICU::data
                      PRIVATE Boost::headers nlohmann_json::nlohmann_json standoff_rapidjson)
standoff_embed(standoff_arena duel/outside/player/Player.hpp duel/outside/player/host.cpp)

if(NOT STANDOFF_PROGRAM)
  return()
endif()

standoff_library(standoff_games balance/*.cpp board/*.cpp hidden/*.cpp jokenpo/*.cpp lua/*.cpp matrix/*.cpp
                 repeated/*.cpp strategic/*.cpp)
target_link_libraries(standoff_games PUBLIC standoff_arena PRIVATE standoff_lua
                      PRIVATE Boost::headers nlohmann_json::nlohmann_json)
# Each step of a script makes dozens of short calls into Lua's library.
target_compile_options(standoff_games PRIVATE -fno-plt)
standoff_embed(standoff_games lua/prelude.lua board/classic_board.json)
