# Read by find_package(standoff). The library is shared, so it asks for no other package.
if(CMAKE_VERSION VERSION_LESS 3.23)
  set(standoff_FOUND FALSE)
  set(standoff_NOT_FOUND_MESSAGE "standoff needs CMake 3.23 or later")
  return()
endif()
include("${CMAKE_CURRENT_LIST_DIR}/standoff-targets.cmake")
