find_package(benchmark REQUIRED)
find_package(Catch2 2.13 REQUIRED)
find_package(Python3 3.9 REQUIRED)
standoff_import(rapidcheck rapidcheck.h rapidcheck)

add_executable(standoff_tests)
standoff_sources(standoff_tests catch_main.cpp games/*.cpp reports/*.cpp solvers/*.cpp support/*.cpp)
standoff_configure(standoff_tests)
target_link_libraries(standoff_tests PRIVATE standoff_reports Catch2::Catch2 standoff_rapidcheck)
target_compile_definitions(standoff_tests PRIVATE
  STANDOFF_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
# The work is in the library; optimising the tests themselves costs more than it saves.
target_compile_options(standoff_tests PRIVATE $<$<CONFIG:Release>:-Og>)
include(Catch)
catch_discover_tests(standoff_tests)

file(GLOB scripts cli/test_*.py)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS cli)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  add_test(NAME cli/${name} COMMAND Python3::Interpreter -B -m unittest ${name}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/cli)
  set_tests_properties(cli/${name} PROPERTIES ENVIRONMENT "STANDOFF=$<TARGET_FILE:standoff>")
endforeach()

add_executable(standoff_echo_bot echo_bot.cpp)
standoff_configure(standoff_echo_bot)

add_executable(standoff_bench)
standoff_sources(standoff_bench bench/*.cpp)
add_dependencies(standoff_bench standoff_echo_bot)
target_compile_definitions(standoff_bench PRIVATE
  STANDOFF_EXAMPLES="${PROJECT_SOURCE_DIR}/docs/examples"
  STANDOFF_ECHO_BOT="$<TARGET_FILE:standoff_echo_bot>")
standoff_configure(standoff_bench)
target_link_libraries(standoff_bench PRIVATE standoff_games standoff_glpk benchmark::benchmark)
