find_package(benchmark REQUIRED)
# Asking for 2.13 would reject version 3.
find_package(Catch2 REQUIRED)
find_package(Python3 3.9 REQUIRED)
standoff_import(librapidcheck-dev rapidcheck rapidcheck.h rapidcheck)
standoff_require_all_found()
include(Catch)

standoff_library(standoff_catch_main catch_main.cpp)
target_link_libraries(standoff_catch_main PUBLIC Catch2::Catch2)
if(Catch2_VERSION VERSION_GREATER_EQUAL 3)
  target_include_directories(standoff_catch_main BEFORE PUBLIC catch2_v3)
endif()
# The work is in the library; optimising the tests themselves costs more than it saves.
target_compile_options(standoff_catch_main PUBLIC $<$<CONFIG:Release>:-Og>)
target_compile_definitions(standoff_catch_main PUBLIC
  STANDOFF_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")

function(standoff_catch_tests target)
  add_executable(${target})
  foreach(pattern IN LISTS ARGN)
    standoff_sources(${target} ${pattern})
  endforeach()
  standoff_configure(${target})
  target_link_libraries(${target} PRIVATE standoff_catch_main)
  catch_discover_tests(${target})
endfunction()

standoff_catch_tests(standoff_tests games/*.cpp reports/*.cpp solvers/*.cpp support/*.cpp)
target_link_libraries(standoff_tests PRIVATE standoff_commands standoff_rapidcheck)

# A program of its own, which like a user's links the public library alone.
standoff_catch_tests(standoff_library_tests library/*.cpp)
target_link_libraries(standoff_library_tests PRIVATE standoff::standoff)

function(standoff_python_test folder name)
  add_test(NAME ${folder}/${name} COMMAND Python3::Interpreter -B -m unittest ${name}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
  set_tests_properties(${folder}/${name} PROPERTIES ENVIRONMENT "STANDOFF=$<TARGET_FILE:standoff>")
endfunction()

file(GLOB scripts cli/test_*.py)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS cli)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  standoff_python_test(cli ${name})
endforeach()

if(STANDOFF_PYTHON)
  file(GLOB scripts python/test_*.py)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS python)
  foreach(script IN LISTS scripts)
    cmake_path(GET script STEM name)
    add_test(NAME python/${name} COMMAND Python::Interpreter -B -m unittest ${name}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/python)
    set_tests_properties(python/${name} PROPERTIES ENVIRONMENT
                         "STANDOFF=$<TARGET_FILE:standoff>;PYTHONPATH=${PROJECT_BINARY_DIR}/python")
  endforeach()
endif()

set_tests_properties(cli/test_report_browser PROPERTIES SKIP_REGULAR_EXPRESSION "OK \\(skipped=")

# The other tests of installing build again, so only .ci/run starts them.
if(STANDOFF_INSTALL AND NOT STANDOFF_SANITIZERS)
  standoff_python_test(install test_from_build)
endif()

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

# The game that docs/architecture.md adds, in a program whose registry has its one line more.
set(registry ${PROJECT_SOURCE_DIR}/library/commands/games/registry.cpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${registry})
file(READ ${registry} text)
string(REPLACE "matrix_family," "matrix_family, undercut_family," text "${text}")
string(REPLACE "std::vector<" "Family undercut_family();\nstd::vector<" text "${text}")
file(CONFIGURE OUTPUT registry.cpp CONTENT "@text@" @ONLY)
add_executable(standoff_with_undercut ${CMAKE_CURRENT_BINARY_DIR}/registry.cpp
               ${PROJECT_SOURCE_DIR}/docs/examples/new_game/undercut.cpp)
standoff_configure(standoff_with_undercut)
standoff_optimise_lightly(standoff_with_undercut)
target_link_libraries(standoff_with_undercut PRIVATE standoff_terminal)
set_tests_properties(cli/test_new_game PROPERTIES
                     ENVIRONMENT "STANDOFF=$<TARGET_FILE:standoff_with_undercut>")
