cmake_minimum_required(VERSION 3.21)
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  set(CMAKE_CXX_FLAGS_RELEASE "-O2" CACHE STRING "Flags of the Release build")
endif()
project(cardlathe VERSION 0.1.0 LANGUAGES CXX ASM)

option(CARDLATHE_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(CARDLATHE_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(CARDLATHE_WERROR "Treat warnings as errors" OFF)

# A parent project makes these choices for itself.
if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  find_program(CCACHE ccache)
  if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
  endif()
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Fused multiply-add would make output depend on the CPU.
add_compile_options(
  "$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wno-missing-field-initializers;-ffp-contract=off>"
  $<$<BOOL:${CARDLATHE_WERROR}>:-Werror>)
# Each executable loads only the libraries that its commands call.
add_link_options(LINKER:--as-needed)

include(cmake/dependencies.cmake)
include(cmake/embed.cmake)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS lib/*.cpp)
add_library(cardlathe STATIC ${library_sources})
add_library(cardlathe::cardlathe ALIAS cardlathe)
target_include_directories(cardlathe PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/lib>)
target_compile_features(cardlathe PUBLIC cxx_std_20)
target_link_libraries(cardlathe PUBLIC fmt::fmt PRIVATE $<BUILD_INTERFACE:cardlathe_dependencies>)
# By this, a render knows whether the files in its folder were painted by the same build.
target_link_options(cardlathe INTERFACE LINKER:--build-id)
set_source_files_properties(lib/base/version.cpp PROPERTIES
  COMPILE_DEFINITIONS CARDLATHE_VERSION="${PROJECT_VERSION}")
# The files with loops over pixels, which -O2 does not vectorise.
set(pixel_loops lib/assets/pixels.cpp lib/assets/plain_png.cpp lib/assets/tint.cpp lib/paint/blur.cpp
  lib/output/row_filter.cpp)
set_source_files_properties(${pixel_loops} PROPERTIES COMPILE_OPTIONS -O3)
if(CMAKE_CXX_FLAGS MATCHES sanitize=thread)
  # The loader picks among a function's clones before ThreadSanitizer has started, and so crashes in it.
  set_property(SOURCE ${pixel_loops} APPEND PROPERTY COMPILE_OPTIONS "-Dtarget_clones(...)=hot")
endif()
embed_folder(cardlathe fonts fonts *.ttf)
embed_folder(cardlathe pack lib/design/builtin *)
embed_folder(cardlathe symbols lib/design/symbols *.svg)
embed_folder(cardlathe manual docs diagnostics.md)

file(GLOB tool_sources CONFIGURE_DEPENDS tools/*.cpp)
set(tools "")
foreach(source ${tool_sources})
  cmake_path(GET source STEM tool)
  list(APPEND tools ${tool})
  add_executable(${tool} ${source})
  add_executable(cardlathe::${tool} ALIAS ${tool})
  target_link_libraries(${tool} PRIVATE cardlathe)
endforeach()

if(CARDLATHE_INSTALL)
  include(cmake/install.cmake)
elseif(NOT CARDLATHE_TESTS)
  set_target_properties(${tools} PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

if(CARDLATHE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
