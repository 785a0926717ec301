# The settings that every target of the project shares.
function(standoff_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  # Fused multiply-add would make results depend on the processor.
  target_compile_options(${target} PRIVATE -ffp-contract=off)
  # The first build is quicker without the checks, and a user can do nothing about their findings.
  if(STANDOFF_WERROR OR CMAKE_BUILD_TYPE STREQUAL Debug)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow)
  elseif(fmt_VERSION VERSION_LESS 10)
    # This leaves format strings unchecked until they are used.
    target_compile_definitions(${target} PRIVATE FMT_CONSTEVAL=)
  endif()
  # g++ 12 warns falsely inside std::string (GCC bug 105329), and notes an ABI change of 2011.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-psabi>)
  # In a unity build g++ takes each source for a header, where unnamed namespaces are suspect.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  # g++ need not look for garbage before it holds 1 GB, which the largest files come to anyway.
  target_compile_options(${target} PRIVATE -pipe $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1048576>)
  if(STANDOFF_WERROR)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
  if(STANDOFF_SANITIZERS)
    target_compile_options(${target} PRIVATE -fsanitize=${STANDOFF_SANITIZERS}
                           -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_link_options(${target} PUBLIC -fsanitize=${STANDOFF_SANITIZERS})
  endif()
endfunction()

# Adds the sources that match the patterns, in subfolders too. With CMAKE_UNITY_BUILD those of one
# call are compiled, and linted, as one file. Each file costs about seven seconds for parsing the
# standard headers and instantiating their templates, so there are few of them.
function(standoff_sources target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
  # What is in a folder called `player` is compiled on users' machines.
  list(FILTER sources EXCLUDE REGEX "/player/")
  target_sources(${target} PRIVATE ${sources})
  cmake_path(GET ARGV1 PARENT_PATH top)
  string(MAKE_C_IDENTIFIER "in/${top}" group)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    # A new file touches its folder. Unlike a glob's own check, this lets `ninja -n` find no work.
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ./${folder})
    # Highway includes such a file again for each instruction set, so it must stand alone.
    file(STRINGS ${source} is_vector_code REGEX "foreach_target")
    if(NOT is_vector_code)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()

# For code that only arranges text: full optimisation would lengthen the first build for nothing.
function(standoff_optimise_lightly target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Og>)
endfunction()

function(standoff_library target)
  add_library(${target} STATIC)
  standoff_sources(${target} ${ARGN})
  standoff_configure(${target})
  standoff_make_embeddable(${target})
endfunction()

# For code that goes into libstandoff or the Python package, and so perhaps into another project's build.
function(standoff_make_embeddable target)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON
                        CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  if(NOT PROJECT_IS_TOP_LEVEL)
    # The proofs need IEEE arithmetic, and a parent that names no build type still wants speed.
    target_compile_options(${target} PRIVATE -fno-fast-math $<$<CONFIG:>:-O2>)
  endif()
endfunction()

# Lets the target #include "NAME.text": the file NAME as one string literal.
function(standoff_embed target)
  foreach(file IN LISTS ARGN)
    cmake_path(GET file FILENAME name)
    file(READ ${file} text)
    file(CONFIGURE OUTPUT embedded/${name}.text CONTENT "R\"file(@text@)file\"\n" @ONLY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  endforeach()
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
endfunction()

# Lets the target #include "FOLDER.text": a pair of a name and a text for each file in the folder.
function(standoff_embed_folder target folder)
  file(GLOB files ${folder}/*)
  set(pairs "")
  foreach(file IN LISTS files)
    cmake_path(GET file FILENAME name)
    file(READ ${file} text)
    string(APPEND pairs "{\"${name}\", R\"file(${text})file\"},\n")
  endforeach()
  cmake_path(GET folder FILENAME name)
  file(CONFIGURE OUTPUT embedded/${name}.text CONTENT "@pairs@" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder} ${files})
endfunction()
