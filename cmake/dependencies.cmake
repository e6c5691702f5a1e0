# Everything that the library calls. scripts/packages lists the Debian packages that hold it.
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)

pkg_check_modules(LINKED REQUIRED IMPORTED_TARGET
  CLI11 nlohmann_json libxxhash nettle icu-uc pugixml libzip
  cairo freetype2 harfbuzz harfbuzz-subset polyclipping qrcodegencpp
  libpng libjpeg libexif libwebp libwebpdemux lcms2 zimg libisal libdeflate zlib libqpdf)
# Loaded when first needed, so only the headers are used here.
pkg_check_modules(ON_DEMAND REQUIRED librsvg-2.0 pangocairo pangoft2 libcurl)

add_library(cardlathe_dependencies INTERFACE)
target_link_libraries(cardlathe_dependencies INTERFACE PkgConfig::LINKED Threads::Threads ${CMAKE_DL_LIBS})
target_include_directories(cardlathe_dependencies SYSTEM INTERFACE ${ON_DEMAND_INCLUDE_DIRS})

# libzip is loaded on demand too, by a name whose number differs between systems. Only tests link it.
file(REAL_PATH ${pkgcfg_lib_LINKED_zip} libzip_file)
string(REGEX MATCH "libzip\\.so\\.[0-9]+" libzip_name ${libzip_file})
set_source_files_properties(lib/base/zip_archive.cpp PROPERTIES COMPILE_DEFINITIONS CARDLATHE_LIBZIP="${libzip_name}")
