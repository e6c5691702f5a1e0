# What the build does differently from system to system.

# Of the two ways to do what lib/base/platform.h declares, this one is left out.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CARDLATHE_POSIX)
  set(other_platform_source ${PROJECT_SOURCE_DIR}/lib/base/platform/posix.cpp)
else()
  set(other_platform_source ${PROJECT_SOURCE_DIR}/lib/base/platform/linux.cpp)
endif()

# Each executable loads only the libraries that its commands call.
# By the build id, a render knows whether the files in its folder were painted by the same build.
if(APPLE)
  add_link_options(LINKER:-dead_strip_dylibs)
  set(build_id_option "")  # Apple's linker always writes one.
else()
  add_link_options(LINKER:--as-needed)
  set(build_id_option LINKER:--build-id)
endif()

# What to give dlopen for the library that a linker would find at `link`. It names the library's interface and not
# its release, so that it outlasts an upgrade.
function(name_to_load result link)
  if(NOT APPLE)
    file(REAL_PATH ${link} path)
    cmake_path(GET path FILENAME name)
    string(REGEX MATCH "^.*\\.so(\\.[0-9]+)?" name ${name})
  elseif(link MATCHES "([^/]*)\\.tbd$")
    # A stub in the SDK stands for one of the system's own libraries.
    set(name /usr/lib/${CMAKE_MATCH_1}.dylib)
  else()
    # The loader does not search Homebrew's folders, so a library there states its own whole path.
    find_program(OTOOL otool REQUIRED)
    execute_process(COMMAND ${OTOOL} -D ${link} OUTPUT_VARIABLE lines OUTPUT_STRIP_TRAILING_WHITESPACE
      COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "[^\n]+$" name "${lines}")
  endif()
  set(${result} ${name} PARENT_SCOPE)
endfunction()
