# What every game builds on. It knows no particular game.
standoff_library(standoff_arena arena/*.cpp common/*.cpp tabular/*.cpp)
target_link_libraries(standoff_arena PUBLIC standoff_solvers fmt::fmt
                      PRIVATE Boost::headers nlohmann_json::nlohmann_json)

standoff_library(standoff_games registry.cpp board/*.cpp custom/*.cpp duel/*.cpp jokenpo/*.cpp)
target_link_libraries(standoff_games PUBLIC standoff_arena PRIVATE standoff_lua
                      PRIVATE Boost::headers nlohmann_json::nlohmann_json)
standoff_embed(standoff_games custom/lua/prelude.lua)
standoff_embed(standoff_games duel/outside/player/Player.hpp duel/outside/player/host.cpp)
standoff_embed(standoff_games board/classic_board.json)
