# Uses an installed standoff, or with -DSTANDOFF_URL=... fetches and builds it.
cmake_minimum_required(VERSION 3.25)
project(standoff_examples LANGUAGES CXX)

set(STANDOFF_URL "" CACHE STRING "The git repository to fetch standoff from")
set(STANDOFF_TAG main CACHE STRING "Its commit, tag or branch")

if(STANDOFF_URL)
  include(FetchContent)
  FetchContent_Declare(standoff GIT_REPOSITORY ${STANDOFF_URL} GIT_TAG ${STANDOFF_TAG})
  FetchContent_MakeAvailable(standoff)
else()
  find_package(standoff 0.1 REQUIRED)
endif()

foreach(name penalty oshi_zumo duel_agent)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE standoff::standoff)
endforeach()
