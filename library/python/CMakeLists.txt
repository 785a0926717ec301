# The Python package is put together in build/python/standoff, from where it can be imported.
set(package ${PROJECT_BINARY_DIR}/python/standoff)

Python_add_library(standoff_native MODULE WITH_SOABI)
standoff_sources(standoff_native native/*.cpp)
standoff_configure(standoff_native)
standoff_make_embeddable(standoff_native)
standoff_optimise_lightly(standoff_native)
set_target_properties(standoff_native PROPERTIES OUTPUT_NAME _native LIBRARY_OUTPUT_DIRECTORY ${package})
target_link_libraries(standoff_native PRIVATE standoff_commands pybind11::headers)
target_link_options(standoff_native PRIVATE LINKER:--as-needed)

file(GLOB sources standoff/*.py standoff/*.pyi standoff/py.typed)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS standoff)
add_custom_command(
  OUTPUT ${package}/_commands.py
  COMMAND ${CMAKE_COMMAND} -E copy ${sources} ${package}
  COMMAND Python::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/write_commands.py ${package} ${package}/_commands.py
  DEPENDS standoff_native write_commands.py ${sources})
add_custom_target(standoff_python ALL DEPENDS ${package}/_commands.py)

if(SKBUILD)
  install(TARGETS standoff_native DESTINATION standoff)
  install(FILES ${sources} ${package}/_commands.py DESTINATION standoff)
endif()
