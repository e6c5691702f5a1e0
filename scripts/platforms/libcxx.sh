# The build with clang and libc++, which the steps `libcxx` and `posix` share.
tree=${work%/*}/libcxx

# build_with_libcxx CMAKE_OPTION...
build_with_libcxx() {
  scripts/setup build test libcxx
  copy_checkout "$tree/source"
  # Debian's libfmt speaks libstdc++'s strings, so what we call of it is compiled again from its headers.
  [ -e "$tree/fmt.o" ] || clang++-19 -stdlib=libc++ -std=c++20 -O2 -x c++ -c -o "$tree/fmt.o" - <<'EOF'
#include <fmt/format-inl.h>
template auto fmt::detail::thousands_sep_impl<char>(locale_ref) -> thousands_sep_result<char>;
template auto fmt::detail::decimal_point_impl<char>(locale_ref) -> char;
template void fmt::detail::vformat_to(buffer<char>&, string_view, format_args, locale_ref);
EOF
  cmake -S "$tree/source" -B "$tree/source/build" -G Ninja --log-level=WARNING -DCARDLATHE_WERROR=ON -DCCACHE=OFF \
    -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_CXX_FLAGS_RELEASE=-O1 \
    -DCMAKE_CXX_FLAGS="-stdlib=libc++ -Qunused-arguments -Wl,$tree/fmt.o" "$@" >/dev/null
  cmake --build "$tree/source/build" --parallel "$JOBS" -- -k 0
}

test_with_libcxx() {
  ctest --test-dir "$tree/source/build" --output-on-failure --no-tests=error --parallel "$JOBS" | tee "$work/tests.log"
}
