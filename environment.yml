# The compilers and libraries of conda-forge, for a build that needs no root. See docs/guide/install.md.
name: cardlathe
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gxx_linux-64
  # What is built runs wherever glibc is at least this new.
  - sysroot_linux-64=2.28
  - cmake
  - ninja
  - pkg-config

  - cairo
  - cli11
  - doctest
  - fast_float
  - fmt
  - freetype
  - giflib
  - harfbuzz
  - icu
  - isa-l
  - lcms2
  - libavif
  - libcurl
  - libdeflate
  - libedit
  - libexif
  - libjpeg-turbo
  - libmicrohttpd
  - libpng
  - librsvg
  - libtiff
  - libwebp
  - libzip
  - nettle
  - nlohmann_json
  - pango
  - pugixml
  - qpdf
  - woff2
  - xxhash
  - zimg
  - zlib
  # pkg-config wants to see what Cairo and librsvg were built on.
  - expat
  - glib
  - liblzma-devel
  - libxml2-devel
  - xorg-xorgproto

  # For scripts/bundle.
  - jq
  - patchelf
