# The settings that every target of the project shares.
function(standoff_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  # Fused multiply-add would make results depend on the processor.
  target_compile_options(${target} PRIVATE -ffp-contract=off
                         -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow)
  # g++ 12 warns falsely inside std::string (GCC bug 105329).
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
  if(STANDOFF_WERROR)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
  if(STANDOFF_SANITIZERS)
    target_compile_options(${target} PRIVATE -fsanitize=${STANDOFF_SANITIZERS}
                           -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_link_options(${target} PUBLIC -fsanitize=${STANDOFF_SANITIZERS})
  endif()
endfunction()

function(standoff_library target)
  add_library(${target} STATIC ${ARGN})
  standoff_configure(${target})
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
