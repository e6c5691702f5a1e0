# Everything that the library calls. scripts/packages lists the Debian packages that hold it.
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)

pkg_check_modules(LINKED REQUIRED IMPORTED_TARGET
  CLI11 nlohmann_json libxxhash nettle icu-uc pugixml libzip
  cairo harfbuzz harfbuzz-subset polyclipping qrcodegencpp
  libpng libjpeg libexif libwebp libwebpdemux lcms2 zimg libisal libdeflate zlib)
# Loaded when first needed, so only the headers are used here.
pkg_check_modules(ON_DEMAND REQUIRED librsvg-2.0 pangocairo pangoft2 libcurl libqpdf libtiff-4 libavif freetype2
  libmicrohttpd libedit)

# What the project's own code is compiled and linked with.
add_library(cardlathe_internals INTERFACE)
target_link_libraries(cardlathe_internals INTERFACE fmt::fmt PkgConfig::LINKED Threads::Threads ${CMAKE_DL_LIBS})
target_include_directories(cardlathe_internals INTERFACE ${PROJECT_SOURCE_DIR}/lib)
# By the build id, a render knows whether the files in its folder were painted by the same build.
target_link_options(cardlathe_internals INTERFACE LINKER:--build-id)
target_include_directories(cardlathe_internals SYSTEM INTERFACE ${ON_DEMAND_INCLUDE_DIRS})

# The numbers in these libraries' names differ between systems, so `source` is told the name to load.
function(name_library_for source library)
  find_library(${library}_link ${library} REQUIRED)
  file(REAL_PATH ${${library}_link} path)
  string(REGEX MATCH "lib${library}\\.so\\.[0-9]+" name ${path})
  string(TOUPPER ${library} upper)
  set_source_files_properties(${source} PROPERTIES COMPILE_DEFINITIONS CARDLATHE_LIB${upper}="${name}")
endfunction()
name_library_for(lib/tooling/preview/http_server.cpp microhttpd)
name_library_for(lib/base/line_editor.cpp edit)
name_library_for(lib/base/zip_archive.cpp zip)
name_library_for(lib/output/pdf/pdf_svg.cpp qpdf)
name_library_for(lib/drawing/assets/gif_decoder.cpp gif)
name_library_for(lib/drawing/assets/tiff_decoder.cpp tiff)
name_library_for(lib/drawing/assets/avif_decoder.cpp avif)
name_library_for(lib/drawing/assets/web_font.cpp freetype)
