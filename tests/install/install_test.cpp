#include <doctest/doctest.h>

#include "installed.h"

namespace cardlathe::test {

TEST_CASE("installed tools render installed examples to the checkout's bytes") {
  const Scratch scratch;
  for (const char* example : {"monsters/monsters.goblin", "wildcourt/deck.goblin"}) {
    const auto render = [&](const Path& folder, const Path& program, const std::string& name) {
      must_run(fmt::format("cd '{}' && '{}' examples/{} --rows 1-2 -o '{}'", folder.string(),
                           program.string(), example, scratch / name));
      return read_text(scratch / name);
    };
    CHECK((render(installed() / "share/doc/cardlathe", installed() / "bin/cardrender", "installed.pdf") ==
           render(".", tool("cardrender"), "checkout.pdf")));
  }
}

TEST_CASE("the manual, the examples and every bundled font's licence are installed") {
  const Path docs = installed() / "share/doc/cardlathe";
  for (const Path& font : files_under("fonts", ".ttf")) {
    CAPTURE(font);
    CHECK(std::filesystem::exists(docs / font.parent_path() / "LICENSE"));
    CHECK_FALSE(std::filesystem::exists(docs / font));
  }
  for (const char* folder : {"docs", "examples"}) {
    for (const Path& file : files_under(folder, "")) {
      CAPTURE(file);
      const bool made_here = has(file.native(), "/out/") || has(file.native(), "/build/");
      CHECK(std::filesystem::exists(docs / file) == !made_here);
    }
  }
}

TEST_CASE("the CMake package names neither the checkout nor the prefix") {
  CHECK(shell(fmt::format("grep -rF -e '{}/' -e '{}' --include='*.cmake' '{}'",
                          project_path("lib").parent_path().string(), installed().parent_path().string(),
                          installed().string()))
            .status == 1);
}

TEST_CASE("the example program builds with find_package, and renders the same bytes") {
  const Scratch scratch;
  // An instrumented library needs the flags that it was built with.
  must_run(
      fmt::format("cmake -G Ninja -S examples/library -B '{0}' -DCMAKE_PREFIX_PATH='{1}' "
                  "\"-D$(grep '^CMAKE_CXX_FLAGS:' '{2}')\" \"-D$(grep '^CMAKE_CXX_COMPILER:' '{2}')\" && "
                  "cmake --build '{0}'",
                  scratch / "build", installed().string(), tool("../CMakeCache.txt")));
  const std::string deck = "examples/monsters/monsters.goblin";
  must_run(fmt::format("'{}' {} '{}'", scratch / "build/render_deck", deck, scratch / "library.pdf"));
  must_run(fmt::format("'{}' {} --dpi 150 -o '{}'", tool("cardrender"), deck, scratch / "tool.pdf"));
  CHECK((read_text(scratch / "library.pdf") == read_text(scratch / "tool.pdf")));
}

TEST_CASE("as a subproject, it leaves the parent's build type, flags, tests and install rules alone") {
  const Scratch parent;
  parent.write("CMakeLists.txt", fmt::format(R"(cmake_minimum_required(VERSION 3.21)
project(parent CXX)
enable_testing()
add_subdirectory("{0}" cardlathe)
add_executable(program "{0}/examples/library/render_deck.cpp")
target_link_libraries(program PRIVATE cardlathe::cardlathe)
)",
                                             project_path("").string()));
  const auto run_there = [&](const std::string& command) {
    return must_run(
        fmt::format("cd '{}' && unset CXXFLAGS CMAKE_BUILD_TYPE && {}", parent.path().string(), command));
  };
  run_there("cmake -G Ninja -B build");
  const std::string cache = read_text(parent / "build/CMakeCache.txt");
  CHECK(has(cache, "\nCMAKE_BUILD_TYPE:STRING=\n"));
  CHECK(has(cache, "\nCMAKE_CXX_FLAGS_RELEASE:STRING=-O3 -DNDEBUG\n"));
  const std::string compile =
      run_there("ninja -C build -t commands program | grep -e '-c .*render_deck.cpp'");
  for (const char* flag : {" -O", " -W", " -f", "ccache"}) CHECK_FALSE(has(compile, flag));
  CHECK_FALSE(has(run_there("ninja -C build -t commands all"), "tools/"));
  CHECK(has(run_there("ctest --test-dir build -N"), "Total Tests: 0"));
  run_there("cmake --install build --prefix prefix && test ! -e prefix");
}

}  // namespace cardlathe::test
