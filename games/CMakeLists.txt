# What every game builds on. It knows no particular game.
standoff_library(standoff_arena
  arena/agent_spec.cpp
  arena/elimination.cpp
  arena/evaluation.cpp
  arena/field.cpp
  arena/game.cpp
  arena/journal.cpp
  arena/match.cpp
  arena/round_robin.cpp
  arena/run.cpp
  arena/tally.cpp
  arena/outside/jsonl_bot.cpp
  arena/outside/outside_bot.cpp
  arena/outside/process.cpp
  arena/outside/spawn.cpp
  common/csv.cpp
  common/files.cpp
  common/options.cpp
  common/resources.cpp
  common/text.cpp
  tabular/compact_table.cpp
  tabular/policy_table.cpp
  tabular/shrink.cpp
  tabular/solve.cpp
  tabular/table_columns.cpp
  tabular/table_reader.cpp
  tabular/tabular_game.cpp)
target_link_libraries(standoff_arena PUBLIC standoff_solvers fmt::fmt
                      PRIVATE Boost::headers nlohmann_json::nlohmann_json)

standoff_library(standoff_games
  registry.cpp
  duel/arena_game.cpp
  duel/cbeta_fit.cpp
  duel/equilibrium.cpp
  duel/export.cpp
  duel/model.cpp
  duel/referee.cpp
  duel/replay.cpp
  duel/rules.cpp
  duel/solve.cpp
  duel/bots/bots.cpp
  duel/bots/human.cpp
  duel/bots/memoryless.cpp
  duel/bots/monte.cpp
  duel/bots/planners.cpp
  duel/bots/reactive.cpp
  duel/bots/studious.cpp
  duel/bots/table_bot.cpp
  duel/outside/player_entry.cpp
  duel/outside/protocols.cpp)
target_link_libraries(standoff_games PUBLIC standoff_arena
                      PRIVATE Boost::headers nlohmann_json::nlohmann_json)
standoff_embed(standoff_games duel/outside/player/Player.hpp duel/outside/player/host.cpp)
