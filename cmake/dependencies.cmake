# Everything that the library calls. scripts/packages lists the Debian packages that hold it.
include(CheckCXXSymbolExists)
include(CMakePushCheckState)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)

pkg_check_modules(LINKED REQUIRED IMPORTED_TARGET
  CLI11 nlohmann_json libxxhash nettle icu-uc pugixml libzip
  cairo harfbuzz harfbuzz-subset libwoff2dec
  libpng libjpeg libexif libwebp libwebpdemux lcms2 zimg libisal libdeflate zlib)
# Loaded when first needed, so only the headers are used here.
pkg_check_modules(ON_DEMAND REQUIRED librsvg-2.0 pangocairo pangoft2 libcurl libqpdf libtiff-4 libavif freetype2
  libmicrohttpd libedit)
# pkg-config does not know these.
find_path(GIF_HEADERS gif_lib.h REQUIRED)
find_path(FAST_FLOAT_HEADERS fast_float/fast_float.h REQUIRED)

# What the project's own code is compiled and linked with.
add_library(cardlathe_internals INTERFACE)
target_link_libraries(cardlathe_internals INTERFACE fmt::fmt PkgConfig::LINKED Threads::Threads ${CMAKE_DL_LIBS})
target_include_directories(cardlathe_internals INTERFACE ${PROJECT_SOURCE_DIR}/lib)
target_link_options(cardlathe_internals INTERFACE ${build_id_option})
target_include_directories(cardlathe_internals SYSTEM INTERFACE ${ON_DEMAND_INCLUDE_DIRS} ${GIF_HEADERS} ${FAST_FLOAT_HEADERS})

# Only some builds of xxHash can choose their code by the processor.
cmake_push_check_state(RESET)
set(CMAKE_REQUIRED_LIBRARIES PkgConfig::LINKED)
check_cxx_symbol_exists(XXH3_128bits_dispatch xxh_x86dispatch.h CARDLATHE_XXHASH_DISPATCH)
cmake_pop_check_state()
if(CARDLATHE_XXHASH_DISPATCH)
  set_source_files_properties(lib/base/hash.cpp PROPERTIES COMPILE_DEFINITIONS CARDLATHE_XXHASH_DISPATCH)
endif()

# What load_library() can load, by the names that a linker knows. The files' names differ between systems.
set(on_demand_libraries avif curl edit freetype gif microhttpd qpdf rsvg-2 tiff zip)
set(library_files "")
foreach(library ${on_demand_libraries})
  find_library(${library}_link ${library} HINTS ${ON_DEMAND_LIBRARY_DIRS} ${LINKED_LIBRARY_DIRS} REQUIRED)
  name_to_load(name ${${library}_link})
  string(APPEND library_files "{\"${library}\",\"${name}\"},")
endforeach()
set_source_files_properties(lib/base/on_demand.cpp PROPERTIES
  COMPILE_DEFINITIONS CARDLATHE_LIBRARY_FILES=${library_files})
