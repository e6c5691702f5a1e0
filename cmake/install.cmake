# What `cmake --install` copies, as two components: `tools`, and `library` for C++ programmers.
# No installed file holds the prefix, so the tree may be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# Man pages and bash completion, from the tools' own option tables.
file(GLOB usage_sources CONFIGURE_DEPENDS tools/usage/*.cpp)
add_executable(cardlathe_write_usage ${usage_sources})
target_link_libraries(cardlathe_write_usage PRIVATE cardlathe cardlathe_internals)
set(usage ${PROJECT_BINARY_DIR}/usage)
set_target_properties(cardlathe_write_usage PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${usage})
list(TRANSFORM tools PREPEND ${usage}/ OUTPUT_VARIABLE completions)
list(TRANSFORM completions APPEND .1 OUTPUT_VARIABLE man_pages)
add_custom_command(OUTPUT ${man_pages} ${completions}
  COMMAND cardlathe_write_usage ${usage} DEPENDS cardlathe_write_usage
  COMMENT "Writing man pages and bash completion" VERBATIM)
add_custom_target(cardlathe_usage ALL DEPENDS ${man_pages} ${completions})

set(docs ${CMAKE_INSTALL_DATAROOTDIR}/doc/cardlathe)
install(TARGETS ${tools} EXPORT cardlathe COMPONENT tools)
install(FILES ${man_pages} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT tools)
install(FILES ${completions} DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions COMPONENT tools)
# These keep the checkout's layout, so that links between them hold.
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${docs} COMPONENT tools)
install(DIRECTORY docs examples DESTINATION ${docs} COMPONENT tools
  REGEX "/(out|build)$" EXCLUDE)
install(DIRECTORY fonts DESTINATION ${docs} COMPONENT tools PATTERN *.ttf EXCLUDE)
install(DIRECTORY tools/editors DESTINATION ${docs}/tools OPTIONAL COMPONENT tools)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/cardlathe)
target_link_libraries(cardlathe PRIVATE $<INSTALL_INTERFACE:cardlathe::system_libraries>)
install(TARGETS cardlathe EXPORT cardlathe COMPONENT library
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES lib/cardlathe/cardlathe.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/cardlathe COMPONENT library)
install(EXPORT cardlathe NAMESPACE cardlathe:: FILE cardlathe-targets.cmake DESTINATION ${package} COMPONENT library)
configure_file(cmake/cardlathe-config.cmake.in cardlathe-config.cmake @ONLY)
write_basic_package_version_file(cardlathe-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/cardlathe-config.cmake ${PROJECT_BINARY_DIR}/cardlathe-config-version.cmake
  DESTINATION ${package} COMPONENT library)

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/deb.cmake)
endif()
