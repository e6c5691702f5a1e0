# What building and testing need to know of this system. It must run in macOS's bash 3.2.
JOBS=${JOBS:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}

# Where Homebrew links each installed formula. Empty on other systems, and on a Mac without it.
homebrew=
if [ "$(uname)" = Darwin ] && command -v brew >/dev/null; then
  homebrew=$(brew --prefix)/opt
  # Homebrew hides these from pkg-config, since macOS has older or partial copies.
  for formula in icu4c curl libedit; do
    export PKG_CONFIG_PATH=${PKG_CONFIG_PATH:+$PKG_CONFIG_PATH:}$homebrew/$formula/lib/pkgconfig
  done
fi
