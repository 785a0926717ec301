# What `cmake --install` copies. Nothing that is installed names the prefix, so it can be moved.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/standoff)
install(TARGETS standoff_api EXPORT standoff FILE_SET HEADERS)
install(EXPORT standoff NAMESPACE standoff:: FILE standoff-targets.cmake
        DESTINATION ${package_folder})
write_basic_package_version_file(standoff-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/standoff-config.cmake ${PROJECT_BINARY_DIR}/standoff-config-version.cmake
        DESTINATION ${package_folder})

if(NOT STANDOFF_PROGRAM)
  return()
endif()

install(TARGETS standoff)

add_custom_command(OUTPUT standoff.1 COMMAND standoff help --man > standoff.1 DEPENDS standoff)
add_custom_target(standoff_man_page ALL DEPENDS standoff.1)
install(FILES ${PROJECT_BINARY_DIR}/standoff.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(data ${CMAKE_INSTALL_DATADIR})
install(FILES cli/help/standoff.bash RENAME standoff DESTINATION ${data}/bash-completion/completions)
install(FILES cli/help/standoff.zsh RENAME _standoff DESTINATION ${data}/zsh/site-functions)
install(FILES cli/help/standoff.fish DESTINATION ${data}/fish/vendor_completions.d)

install(CODE "include([[${CMAKE_CURRENT_LIST_DIR}/InstallManual.cmake]])
  standoff_install_manual([[${PROJECT_SOURCE_DIR}]] [[${CMAKE_INSTALL_DATAROOTDIR}/doc/standoff]])")
