# What every game builds on. It knows no particular game.
standoff_library(standoff_arena
  common/options.cpp
  common/resources.cpp
  common/text.cpp
  tabular/compact_table.cpp
  tabular/shrink.cpp
  tabular/solve.cpp
  tabular/tabular_game.cpp)
target_link_libraries(standoff_arena PUBLIC standoff_solvers fmt::fmt)

standoff_library(standoff_games
  registry.cpp
  duel/cbeta_fit.cpp
  duel/export.cpp
  duel/model.cpp
  duel/rules.cpp
  duel/solve.cpp)
target_link_libraries(standoff_games PUBLIC standoff_arena PRIVATE Boost::headers)
