# What every game builds on. It knows no particular game.
standoff_library(standoff_arena arena/*.cpp common/*.cpp tables/*.cpp tabular/*.cpp)
target_link_libraries(standoff_arena PUBLIC standoff_solvers fmt::fmt ICU::uc ICU::data
                      PRIVATE Boost::headers nlohmann_json::nlohmann_json standoff_rapidjson)

# The one game that the public library offers.
standoff_library(standoff_duel duel/*.cpp)
target_link_libraries(standoff_duel PUBLIC standoff_arena
                      PRIVATE Boost::headers nlohmann_json::nlohmann_json)
standoff_embed(standoff_duel duel/outside/player/Player.hpp duel/outside/player/host.cpp)

if(NOT STANDOFF_PROGRAM)
  return()
endif()

standoff_library(standoff_games balance/*.cpp board/*.cpp hidden/*.cpp jokenpo/*.cpp lua/*.cpp matrix/*.cpp
                 repeated/*.cpp strategic/*.cpp)
target_link_libraries(standoff_games PUBLIC standoff_duel PRIVATE standoff_lua
                      PRIVATE Boost::headers nlohmann_json::nlohmann_json)
# Each step of a script makes dozens of short calls into Lua's library.
target_compile_options(standoff_games PRIVATE -fno-plt)
standoff_embed(standoff_games lua/prelude.lua)
standoff_embed(standoff_games board/classic_board.json)
