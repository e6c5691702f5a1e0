cmake_minimum_required(VERSION 3.21)
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  set(CMAKE_CXX_FLAGS_RELEASE "-O2" CACHE STRING "Flags of the Release build")
endif()
project(cardlathe VERSION 0.3.0 LANGUAGES CXX ASM)

option(CARDLATHE_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(CARDLATHE_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(CARDLATHE_WERROR "Treat warnings as errors" OFF)
option(CARDLATHE_POSIX "Do without the calls that only Linux has, as on other systems" OFF)

# A parent project makes these choices for itself.
if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  find_program(CCACHE ccache)
  if(CCACHE)
    # ccache passes over files that use a precompiled header unless it is told this.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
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
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
  # It takes every span that a temporary view gives for a reference into that view.
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wno-dangling-reference>)
endif()

include(cmake/platform.cmake)
include(cmake/dependencies.cmake)
include(cmake/embed.cmake)

# The library is compiled in two parts, so that cardrender can be built without what only the other tools need.
file(GLOB_RECURSE card_sources CONFIGURE_DEPENDS lib/*.cpp)
list(REMOVE_ITEM card_sources ${other_platform_source})
set(other_sources ${card_sources})
set(other_rooms "/lib/(frontend/(untap|simulator)|tooling/(ide|scaffold)|cli/(tmplc|untapc|editor)|cardlathe/[^/]*$)")
list(FILTER card_sources EXCLUDE REGEX ${other_rooms})
list(FILTER other_sources INCLUDE REGEX ${other_rooms})
add_library(cardlathe_cards OBJECT ${card_sources})
add_library(cardlathe_other OBJECT ${other_sources})
target_link_libraries(cardlathe_cards PUBLIC cardlathe_internals)
target_link_libraries(cardlathe_other PUBLIC cardlathe_internals)
# Most of a file's compile time would go into these. scripts/lint does without them, so it sees a missing include.
set(common_headers <algorithm> <array> <cmath> <condition_variable> <deque> <filesystem> <functional> <map> <memory>
  <mutex> <optional> <ostream> <set> <span> <string> <thread> <unordered_map> <variant> <vector> <fmt/format.h>)
target_precompile_headers(cardlathe_cards PRIVATE ${common_headers})
target_precompile_headers(cardlathe_other REUSE_FROM cardlathe_cards)

add_library(cardlathe STATIC $<TARGET_OBJECTS:cardlathe_cards> $<TARGET_OBJECTS:cardlathe_other>)
add_library(cardlathe::cardlathe ALIAS cardlathe)
# A user sees the public header alone.
configure_file(lib/cardlathe/cardlathe.h include/cardlathe/cardlathe.h COPYONLY)
target_include_directories(cardlathe INTERFACE $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>)
target_compile_features(cardlathe PUBLIC cxx_std_20)
target_link_libraries(cardlathe PRIVATE $<BUILD_INTERFACE:cardlathe_internals>)
target_link_options(cardlathe INTERFACE ${build_id_option})
set_source_files_properties(lib/base/version.cpp PROPERTIES
  COMPILE_DEFINITIONS CARDLATHE_VERSION="${PROJECT_VERSION}")
# The files with loops over pixels, which -O2 does not vectorise.
set(pixel_loops lib/drawing/assets/pixels.cpp lib/drawing/assets/tint.cpp lib/drawing/paint/blur.cpp
  lib/drawing/assets/unfilter.cpp lib/output/png/noise_block.cpp lib/output/png/row_filter.cpp)
set_source_files_properties(${pixel_loops} PROPERTIES COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON)
if(CMAKE_CXX_FLAGS MATCHES sanitize=thread)
  # The loader picks among a function's clones before ThreadSanitizer has started, and so crashes in it.
  set_property(SOURCE ${pixel_loops} APPEND PROPERTY COMPILE_OPTIONS "-Dtarget_clones(...)=hot")
endif()
if(CMAKE_CXX_FLAGS MATCHES -fsanitize=)
  set_source_files_properties(lib/base/process_end.cpp PROPERTIES COMPILE_DEFINITIONS CARDLATHE_SANITIZED)
endif()
embed_folder(cardlathe_cards fonts fonts *.ttf)
embed_folder(cardlathe_cards pack lib/frontend/designer/builtin *)
embed_folder(cardlathe_cards symbols lib/frontend/designer/symbols *.svg)
embed_folder(cardlathe_cards page lib/tooling/preview/page *)
embed_folder(cardlathe_other parts lib/tooling/scaffold/parts *.goblin)
embed_folder(cardlathe_cards manual docs/reference diagnostics.md)

file(GLOB tool_sources CONFIGURE_DEPENDS tools/*.cpp)
set(tools "")
foreach(source ${tool_sources})
  cmake_path(GET source STEM tool)
  list(APPEND tools ${tool})
  add_executable(${tool} ${source})
  add_executable(cardlathe::${tool} ALIAS ${tool})
endforeach()
target_link_libraries(cardrender PRIVATE cardlathe_cards)
target_link_libraries(tmplc PRIVATE cardlathe cardlathe_internals)
target_link_libraries(untapc PRIVATE cardlathe cardlathe_internals)

if(CARDLATHE_INSTALL)
  include(cmake/install.cmake)
elseif(NOT CARDLATHE_TESTS)
  set_target_properties(${tools} PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

if(CARDLATHE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
