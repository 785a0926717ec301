# Everything comes from the system; cmake/packages.txt names the Debian packages.

find_package(Boost 1.74 REQUIRED CONFIG)
find_package(fmt 9 REQUIRED)
find_package(ICU 65 REQUIRED COMPONENTS uc data)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(TBB 2021 REQUIRED)
find_package(Threads REQUIRED)

# For libraries that ship no usable CMake file.
function(standoff_import target header)
  find_path(STANDOFF_${target}_INCLUDE_DIR ${header} PATH_SUFFIXES suitesparse REQUIRED)
  add_library(standoff_${target} INTERFACE IMPORTED)
  target_include_directories(standoff_${target} INTERFACE ${STANDOFF_${target}_INCLUDE_DIR})
  foreach(name IN LISTS ARGN)
    find_library(STANDOFF_${name}_LIBRARY ${name} REQUIRED)
    target_link_libraries(standoff_${target} INTERFACE ${STANDOFF_${name}_LIBRARY})
  endforeach()
endfunction()

standoff_import(glpk glpk.h glpk)
standoff_import(gmp gmpxx.h gmpxx gmp)
standoff_import(highway hwy/highway.h hwy)
standoff_import(klu klu.h klu)
standoff_import(random123 Random123/philox.h)
standoff_import(rapidjson rapidjson/reader.h)

if(STANDOFF_PROGRAM)
  find_package(CLI11 2.1 REQUIRED)
  find_package(Lua 5.4 REQUIRED)
  add_library(standoff_lua INTERFACE IMPORTED)
  target_include_directories(standoff_lua INTERFACE ${LUA_INCLUDE_DIR})
  target_link_libraries(standoff_lua INTERFACE ${LUA_LIBRARIES})
endif()
