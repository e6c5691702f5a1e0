find_package(doctest REQUIRED)
# Tests compile far longer than they run.
add_compile_options(-O0)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC cardlathe cardlathe_internals doctest::doctest)
target_precompile_headers(test_support PRIVATE ${common_headers} <fstream> <sstream> <doctest/doctest.h>)
set_source_files_properties(support/doctest.cpp bench/features/pictures.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
set_source_files_properties(support/project_paths.cpp PROPERTIES
  COMPILE_DEFINITIONS "PROJECT_DIR=\"${PROJECT_SOURCE_DIR}\";BIN_DIR=\"${PROJECT_BINARY_DIR}/bin\"")

# A sanitizer makes stack frames several times larger, and some tests nest as deeply as the limits allow.
if(CMAKE_CXX_FLAGS MATCHES -fsanitize=)
  set(launcher prlimit --stack=67108864:)
endif()

# Each folder with `*_test.cpp` files is one test program, `FOLDER_test`, made of all its sources.
file(GLOB_RECURSE test_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
list(TRANSFORM test_files REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
foreach(folder ${folders})
  cmake_path(GET folder FILENAME room)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${room}_test ${sources})
  target_link_libraries(${room}_test PRIVATE test_support)
  target_precompile_headers(${room}_test REUSE_FROM test_support)
  add_test(NAME ${room} COMMAND ${launcher} $<TARGET_FILE:${room}_test> WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()
# It reads back the fonts that we write.
pkg_check_modules(FREETYPE REQUIRED IMPORTED_TARGET freetype2)
target_link_libraries(pdf_test PRIVATE PkgConfig::FREETYPE)
if(NOT CARDLATHE_INSTALL)
  set_tests_properties(install PROPERTIES DISABLED ON)
endif()

# The fuzz targets run under libFuzzer as `fuzzer`, where the build is instrumented for it, and always as a test.
file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*/*.cpp)
add_library(fuzz_targets OBJECT ${fuzz_sources})
target_link_libraries(fuzz_targets PUBLIC test_support)
target_link_libraries(fuzz_test PRIVATE fuzz_targets)
if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
  # What the harness itself does is no reason to keep an input.
  target_compile_options(fuzz_targets PRIVATE -fno-sanitize=fuzzer-no-link)
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE fuzz_targets -fsanitize=fuzzer)
else()
  target_precompile_headers(fuzz_targets REUSE_FROM test_support)
endif()

# Each bench/NAME.cpp is a program, `bench_NAME`. They print ratios and are never run as tests.
file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
foreach(source ${benchmarks})
  cmake_path(GET source STEM name)
  add_executable(bench_${name} ${source})
  target_link_libraries(bench_${name} PRIVATE test_support)
endforeach()
file(GLOB feature_sources CONFIGURE_DEPENDS bench/features/*.cpp)
add_executable(bench_features ${feature_sources})
target_link_libraries(bench_features PRIVATE test_support)
# It makes hundreds of pictures.
set_source_files_properties(bench/features/pictures.cpp PROPERTIES COMPILE_OPTIONS -O2)
