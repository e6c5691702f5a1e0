# The build with conda-forge's compilers and libraries, which scripts/platforms/conda tests and scripts/bundle packs.
# Source scripts/platforms/lib.sh first.
conda=${work%/*}/conda

# conda_environment FOLDER ARGUMENT...
conda_environment() {
  if ! command -v micromamba >/dev/null; then
    echo "This needs micromamba on the PATH." >&2
    return 1
  fi
  micromamba create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}" >&2
}

in_conda() { micromamba run --prefix "$conda/env" "$@"; }

# build_with_conda [TARGET...]
build_with_conda() {
  if ! cmp -s environment.yml "$conda/env/environment.yml"; then
    rm -rf "$conda/env" "$conda/source/build"
    conda_environment "$conda/env" --file environment.yml
    cp environment.yml "$conda/env/"
  fi
  copy_checkout "$conda/source"
  # Conda's flags are those of a shared library, whose functions cannot be inlined.
  in_conda bash -c 'CXXFLAGS+=" -fPIE" exec "$@"' build "$conda/source/scripts/build" "$@"
}
