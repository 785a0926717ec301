standoff_library(standoff_reports *.cpp)
standoff_optimise_lightly(standoff_reports)
target_link_libraries(standoff_reports PUBLIC standoff_games
                      PRIVATE Boost::headers nlohmann_json::nlohmann_json)
file(GLOB assets RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} render/assets/*)
standoff_embed(standoff_reports ${assets})
standoff_embed_folder(standoff_reports code/templates)
