#include <doctest/doctest.h>
#include <fmt/format.h>

#include "installed.h"

namespace cardlathe::test {
namespace {

// Stand-ins for a Mac's programs, which note how they are called.
class Mac {
 public:
  Mac() {
    add("uname", "echo Darwin");
    add("nproc", "exit 127");
    add("getconf", "echo 7");
    add("brew", R"(if [ "$1" = --prefix ]; then echo "$MAC"; exit; fi
echo "brew $*" >>"$MAC/calls"
shift 2
cd "$MAC/opt" && mkdir "$@")");
    add("cmake", R"(echo "cmake $* with $PKG_CONFIG_PATH" >>"$MAC/calls")");
    add("ctest", R"(echo "ctest $* with $PATH" >>"$MAC/calls")");
    folder.write("opt/cairo/README", "");
  }

  std::string calls_of(std::string_view command) const {
    folder.write("calls", "");
    must_run(fmt::format("unset JOBS PKG_CONFIG_PATH; MAC='{0}' PATH='{0}/bin':$PATH {1}",
                         folder.path().string(), command));
    return read_text(folder / "calls");
  }

  Scratch folder;

 private:
  void add(const std::string& name, const std::string& script) const {
    std::filesystem::permissions(folder.write("bin/" + name, "#!/bin/sh\n" + script + "\n"),
                                 std::filesystem::perms::owner_all);
  }
};

}  // namespace

TEST_CASE_FIXTURE(Mac, "on a Mac, scripts/setup asks Homebrew for what is missing, and for nothing else") {
  const std::string calls = calls_of("scripts/setup build");
  CHECK(calls.starts_with("brew install --formula "));
  CHECK(has(calls, " librsvg "));
  for (const char* unwanted : {" cairo", "-dev", " poppler"}) CHECK_FALSE(has(calls, unwanted));
  CHECK(calls_of("scripts/setup build").empty());
}

TEST_CASE_FIXTURE(Mac, "on a Mac, scripts/test finds Homebrew's hidden libraries and GNU's tools") {
  const std::string calls = calls_of("scripts/test -R base");
  CHECK(has(calls, " poppler "));
  CHECK(has(calls, folder / "opt/icu4c/lib/pkgconfig"));
  CHECK(has(calls, "--parallel 7 -R base with " + folder / "opt/"));
  CHECK(has(calls, folder / "opt/gnu-sed/libexec/gnubin"));
}

}  // namespace cardlathe::test
