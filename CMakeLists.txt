cmake_minimum_required(VERSION 3.25)
project(standoff VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Proven equilibria, exploitability and probability tables for bots")

option(STANDOFF_TESTS "Build the tests and benchmarks" OFF)
option(STANDOFF_WERROR "Treat compiler warnings as errors" OFF)
set(STANDOFF_SANITIZERS "" CACHE STRING "What to pass to -fsanitize=, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(Dependencies)
include(Targets)

add_subdirectory(solvers)
add_subdirectory(games)
add_subdirectory(reports)
add_subdirectory(cli)
if(STANDOFF_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
