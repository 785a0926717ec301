# Installed, the library is shared: its users then need none of our dependencies' development files.
if(STANDOFF_INSTALL OR BUILD_SHARED_LIBS)
  add_library(standoff_api SHARED)
  target_link_options(standoff_api PRIVATE LINKER:--as-needed,--gc-sections
                      LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
  set_property(TARGET standoff_api PROPERTY LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
  if(NOT STANDOFF_SANITIZERS)
    target_link_options(standoff_api PRIVATE LINKER:--no-undefined)
  endif()
else()
  add_library(standoff_api STATIC)
endif()
add_library(standoff::standoff ALIAS standoff_api)

standoff_sources(standoff_api *.cpp)
standoff_configure(standoff_api)
standoff_make_embeddable(standoff_api)
target_link_libraries(standoff_api PRIVATE standoff_arena)
target_compile_definitions(standoff_api PRIVATE STANDOFF_BUILDING_LIBRARY
                           STANDOFF_VERSION="${PROJECT_VERSION}")
file(GLOB_RECURSE headers include/*.hpp)
target_sources(standoff_api PUBLIC FILE_SET HEADERS BASE_DIRS include FILES ${headers})
# A minor release may add members to the public structs, which changes the binary interface.
set_target_properties(standoff_api PROPERTIES OUTPUT_NAME standoff EXPORT_NAME standoff
                      VERSION ${PROJECT_VERSION}
                      SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
