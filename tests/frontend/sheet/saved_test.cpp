// One deck's rows, saved in the ways that spreadsheet programs save them. The bytes matter: never save these
// files again.
#include <doctest/doctest.h>

#include <array>

#include "base/json.h"
#include "base/strings.h"
#include "cli/tmplc/tmplc.h"
#include "reading.h"
#include "support/support.h"

namespace cardlathe::test {
namespace {

constexpr std::array kEqualFiles = {
    "bom-crlf.csv",       "semicolon-decimal-comma.csv", "utf16-tabs.csv",       "title-row.csv",
    "trailing-empty.csv", "header-spelling.csv",         "numbers-as-text.xlsx", "formulas.xlsx",
    "merged-title.xlsx"};

std::string saved(const std::string& name) { return read_text("tests/frontend/sheet/saved/" + name); }

Outcome build(const std::string& name, std::vector<std::string> arguments = {}) {
  arguments.insert(arguments.begin(), {"build", "tests/frontend/sheet/saved/deck.goblin", "--diagnostics",
                                       "json", "--sheet", "Cards=tests/frontend/sheet/saved/" + name});
  return run(cli::tmplc_program(), arguments);
}

// Of a build that goes without a word.
std::vector<std::string> faces(const Outcome& built) {
  CHECK(built.status == 0);
  CHECK(built.err == "");
  std::vector<std::string> fronts;
  for (const std::string_view line : split(trim(built.out), "\n")) {
    const auto record = parse_json(line);
    if (record && (*record)["type"] == Json("card")) fronts.push_back((*record)["front"].dump());
  }
  return fronts;
}

void check_refused(const std::string& name, int line, const std::vector<std::string>& words) {
  CAPTURE(name);
  const Outcome built = build(name);
  CHECK(built.status == 1);
  const auto error = parse_json(built.err);
  REQUIRE(error);
  CHECK((*error)["file"] == Json("tests/frontend/sheet/saved/" + name));
  CHECK((*error)["line"] == Json(line));
  for (const std::string& word : words) CHECK(has((*error)["message"].dump(), word));
}

}  // namespace

TEST_CASE("saved sheets build the faces of the clean one") {
  const std::vector<std::string> clean = faces(build("clean.csv"));
  REQUIRE(clean.size() == 7);
  for (const std::string name : kEqualFiles) {
    CAPTURE(name);
    CHECK(faces(build(name)) == clean);
  }
  CHECK(faces(build("windows-1252.csv", {"--encoding", "windows-1252"})) == clean);
}

TEST_CASE("a saved sheet that cannot be read gives one message with the cause") {
  check_refused("windows-1252.csv", 2, {"UTF-8", "--encoding"});
  check_refused("formulas-uncached.xlsx", 2, {"formula", "D2"});
  check_refused("unclosed-quote.csv", 6, {"quote"});
}

TEST_CASE("a saved sheet that is cut off or has a wrong byte gives rows or an error") {
  const sheet::Request request = columns({"code", "name", "cost"});
  for (const std::string name : {"bom-crlf.csv", "utf16-tabs.csv", "merged-title.xlsx"}) {
    const std::string bytes = saved(name);
    for (std::size_t i = 0; i < bytes.size(); ++i) {
      std::string changed = bytes;
      changed[i] = i % 2 == 0 ? '"' : static_cast<char>(~changed[i]);
      CHECK_NOTHROW(outcome(bytes.substr(0, i), request));
      CHECK_NOTHROW(outcome(changed, request));
    }
  }
}

}  // namespace cardlathe::test
