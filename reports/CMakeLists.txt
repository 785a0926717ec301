standoff_library(standoff_reports *.cpp)
target_link_libraries(standoff_reports PUBLIC standoff_games PRIVATE nlohmann_json::nlohmann_json)
