# `cpack` makes a Debian package of each component.
set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_CONTACT "The Cardlathe contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "card game toolchain, from a spreadsheet to finished cards")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_TOOLS_PACKAGE_NAME cardlathe)
set(CPACK_DEBIAN_TOOLS_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_TOOLS_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_TOOLS_PACKAGE_RECOMMENDS ca-certificates)
set(CPACK_DEBIAN_TOOLS_PACKAGE_SUGGESTS bash-completion)
set(CPACK_DEBIAN_TOOLS_DESCRIPTION "Cardlathe makes PNGs, print PDFs and tabletop sheets, with the same bytes
every time. This package holds cardrender, tmplc and untapc, with the manual
and the examples.")

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libcardlathe-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "Cardlathe makes PNGs, print PDFs and tabletop sheets, with the same bytes
every time. This package holds the static C++ library, its headers and its
CMake package.")

# Only `cpack` asks dpkg about these, so a build needs no Debian.
list(TRANSFORM tools PREPEND ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/ OUTPUT_VARIABLE CPACK_CARDLATHE_TOOLS)
set(CPACK_CARDLATHE_ARCHITECTURE ${CMAKE_LIBRARY_ARCHITECTURE})
set(CPACK_CARDLATHE_LINKED ${LINKED_LINK_LIBRARIES})
set(CPACK_CARDLATHE_ON_DEMAND ${ON_DEMAND_LINK_LIBRARIES} ${gif_link})
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/deb_depends.cmake)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/deb_policy.cmake)
include(CPack)
