#include <doctest/doctest.h>

#include "base/json.h"
#include "base/strings.h"
#include "cli/source.h"
#include "support/inputs.h"
#include "support/project.h"
#include "support/render_support.h"
#include "tooling/preview/gate.h"
#include "tooling/preview/routes.h"

namespace cardlathe::test {
namespace {

using preview::HttpStatus;
using preview::Request;
using preview::Response;

const std::string kPlate = "Rectangle:\n  x: -1.25\n  y: 2\n  width: 0.5in\n  height: half\n  color: red";

struct Served : Project {
  Served() { options.compile = std::bind_front(&Served::compile, this); }

  void compile(const preview::Switches& switches, Context& context, ir::SourceNotes& notes,
               ir::Sink& sink) const {
    cli::SourceOptions given{.source = *this / "deck.goblin", .notes = &notes};
    for (const auto& [name, value] : switches.settings)
      given.settings.push_back(fmt::format("{}={}", name, value));
    cli::compile_source(given, context, sink);
  }

  void start(const std::string& text, bool may_edit = true) {
    write("deck.goblin", text);
    routes.emplace(source.emplace(options, Streams{stream, stream, stream}), may_edit);
  }

  // About the first shape of the first card, in the newest edition.
  Response ask(const std::string& method, const std::string& path, const std::string& body = "") {
    const std::string line = std::to_string(source->edition()->cards[0].card.front->at(0).origin->line);
    const std::string edition = std::to_string(source->edition()->number);
    return routes->answer(
        {method,
         path,
         {{"edition", edition}, {"card", "0"}, {"shape", "0"}, {"line", line}, {"dpi", "50"}},
         {},
         body});
  }
  Json shapes() { return (*parse_json(ask("GET", "shapes").body))["shapes"]; }
  std::string text() const { return read_text(*this / "deck.goblin"); }

  preview::Options options;
  std::stringstream stream;
  std::optional<preview::LiveSource> source;
  std::optional<preview::Routes> routes;
};

}  // namespace

TEST_CASE_FIXTURE(Served, "the preview's picture is the renderer's own") {
  start(goblin_deck(kPlate + "\n" + kTextFace));
  CHECK(ask("GET", "picture").body == cardrender({*this / "deck.goblin", "--dpi", "50", "-o", "-"}).out);
}

TEST_CASE_FIXTURE(Served, "the last good cards outlast an empty save") {
  start(goblin_deck(kPlate));
  write("deck.goblin", "");
  source->refresh();
  REQUIRE(source->edition()->cards.size() == 1);
  CHECK(source->edition()->cards[0].is_stale);
  CHECK(source->edition()->diagnostics.at(0).message == "the source makes no cards");
}

TEST_CASE_FIXTURE(Served, "no request gets a file, and none writes without --edit") {
  start(goblin_deck(kPlate), false);
  CHECK(has(ask("GET", "").body, "<html"));
  for (const std::string& path : {std::string("deck.goblin"), std::string("../S.csv"), *this / "S.csv"})
    CHECK(ask("GET", path).status == HttpStatus::not_found);
  CHECK(ask("POST", "edit", R"({"x":1})").status == HttpStatus::forbidden);
  CHECK(text() == goblin_deck(kPlate));
}

TEST_CASE_FIXTURE(Served, "an edit changes only the digits, whatever the line ends, and is undone") {
  const std::string written = "\xEF\xBB\xBF# Größe\r\n" + replace_all(goblin_deck(kPlate), "\n", "\r\n");
  start(written);
  CHECK(ask("POST", "edit", R"({"x":2.04,"width":1.27})").status == HttpStatus::ok);
  CHECK(text() == replace_all(replace_all(written, "-1.25", "0.75"), "0.5in", "0.6in"));
  const std::string edited = text();
  CHECK(has(ask("POST", "edit", R"({"y":1,"height":1})").body, "`height: half` on line"));
  CHECK(has(ask("POST", "edit", R"({"radius":1})").body, "no `radius` line"));
  CHECK(text() == edited);
  CHECK(ask("POST", "undo").status == HttpStatus::ok);
  CHECK(text() == written);
  CHECK(has(ask("POST", "undo").body, "nothing to undo"));
}

TEST_CASE_FIXTURE(Served, "neither an edit nor an undo overwrites a newer save") {
  start(goblin_deck(kPlate));
  REQUIRE(ask("POST", "edit", R"({"y":1})").status == HttpStatus::ok);
  const std::string newer = text() + "# Saved in an editor.\n";
  write("deck.goblin", newer);
  CHECK(has(ask("POST", "edit", R"({"y":1})").body, "has been saved since"));
  CHECK(has(ask("POST", "undo").body, "has been saved since"));
  CHECK(text() == newer);
}

TEST_CASE_FIXTURE(Served, "a shape lists the cells that it read, through a let that another read first") {
  const std::string shape = "Text:\n  x: 1\n  y: 1\n  size: 1\n  text: ";
  start(goblin_deck(shape + "[loud]\n" + shape + "[loud]\n" + shape + "\"plain\"", "let loud: upper([a])\n"));
  const Json::Array all = *shapes().array();
  REQUIRE(all.size() == 3);
  CHECK(all[0]["cells"].dump() == R"([{"column":"a","text":"x"}])");
  CHECK(all[1]["cells"] == all[0]["cells"]);
  CHECK(all[2]["cells"].dump() == "[]");
}

TEST_CASE_FIXTURE(Served, "a shape's box follows the groups around it") {
  start(
      goblin_deck("Group:\n  x: 2\n  y: 3\n  width: 5\n  height: 5\n  clip: true\n  Ellipse:\n    x: 1\n    "
                  "width: 2\n    color: red"));
  const Json inner = shapes().array()->at(1);
  CHECK(inner["box"].dump() == "[0,0,2,5]");
  CHECK(inner["clip"].dump() == "[4,6,10,10]");
  CHECK(inner["placement"].dump() == "[1,0,0,1,1,0]");
  CHECK(inner["parent"].dump() == "[2,0,0,2,4,6]");
}

TEST_CASE_FIXTURE(Served, "a CardFace is one shape, without the parts that it is made of") {
  start(goblin_deck("CardFace:\n  deck: Other\n  row: 1\n  x: 1\n  y: 1\n  width: 4") +
        "\nTemplate: Blank\nCard: Other\n  sheet: S\n  size: poker\n  units: mm\n  Front: Blank\n");
  const Json::Array all = *shapes().array();
  REQUIRE(all.size() == 1);
  CHECK(all[0]["name"].dump() == R"("CardFace")");
}

TEST_CASE_FIXTURE(Served, "a switch outlasts an error, but not its param") {
  const std::string with_param = goblin_deck(kPlate, "param big: Bool = false\n");
  start(with_param);
  ask("POST", "switches", R"({"language":"","settings":{"big":"true"}})");
  write("deck.goblin", with_param + "\nTemplate:\n");
  source->refresh();
  CHECK(source->edition()->cards.at(0).is_stale);
  CHECK(source->edition()->switches.settings.size() == 1);
  write("deck.goblin", replace_all(with_param, "param big", "param huge"));
  source->refresh();
  CHECK_FALSE(source->edition()->cards.at(0).is_stale);
  CHECK(source->edition()->switches.settings.empty());
}

TEST_CASE("the gate lets in only the page's own requests, and the browser's address works once") {
  preview::Gate gate;
  gate.open(8123);
  const auto status = [&](const std::string& address, const std::string& host,
                          const std::string& origin = "") {
    Request request{"GET", address.substr(address.find('/', 7)), {}, {{"host", host}}};
    if (!origin.empty()) request.headers["origin"] = origin;
    return gate.pass(request, [](const Request&) { return Response(); }).status;
  };
  const std::string own = "127.0.0.1:8123";
  CHECK(status(gate.address(), own, "http://" + own) == HttpStatus::ok);
  CHECK(status(gate.address(), "localhost:8123") == HttpStatus::ok);
  CHECK(status(gate.address(), "cards.invalid:8123") == HttpStatus::forbidden);
  CHECK(status(gate.address(), own, "http://127.0.0.1:9") == HttpStatus::forbidden);
  CHECK(status(gate.address(), own, "null") == HttpStatus::forbidden);
  CHECK(status("http://" + own + "/", own) == HttpStatus::forbidden);
  CHECK(status(preview::Gate().address(), own) == HttpStatus::forbidden);
  CHECK(status(gate.one_time_address(), own) == HttpStatus::see_other);
  CHECK(status(gate.one_time_address(), own) == HttpStatus::forbidden);
}

TEST_CASE_FIXTURE(Project,
                  "the command prints its address, opens a browser without the token, and ends on a signal") {
  write("deck.goblin", goblin_deck(kTextFace));
  write("browser", "#!/bin/sh\necho \"$1\" >opened\n");
  const Outcome outcome = shell(fmt::format(R"(set -e; cd {}; chmod +x browser
    BROWSER=./browser {} preview deck.goblin >address &
    trap 'kill $! 2>/dev/null || true' EXIT
    for _ in $(seq 600); do [ -s opened ] && break; sleep 0.05; done
    grep -Ex 'http://127.0.0.1:[0-9]+/[0-9a-f]{{32}}/' address opened
    cmp -s address opened && exit 1
    {} preview deck.goblin --no-open --port $(cut -d/ -f3 address | cut -d: -f2) 2>&1 | grep 'in use' || [ $? = 2 ]
    kill $!; wait $!)",
                                            *this / "", tool("cardrender"), tool("cardrender")));
  CHECK_MESSAGE(outcome.status == 0, outcome.out, outcome.err);
  CHECK(has(outcome.out, "in use"));
  check_refused("cardrender preview - --no-open </dev/null", "needs files");
  check_refused("cardrender preview absent.goblin --no-open", "absent.goblin");
}

TEST_CASE_FIXTURE(
    Project, "--show tags boxes with their names and lines, through a pipe too, and follows a new name") {
  write("deck.goblin", goblin_deck(replace_all(kPlate, "Rectangle:", "Rectangle: \"Plate\"")));
  CHECK(has(check_done("tmplc build deck.goblin | cardrender - --show boxes -o a.pdf && pdftotext a.pdf -"),
            "Plate :"));
  CHECK(
      has(check_done("cardrender deck.goblin --show grid --paper card -o a.pdf && pdftotext a.pdf -"), "8"));
  check_done(
      "cardrender deck.goblin --show boxes,grid -o out/ && cp out/D-001-front.png before.png && sed -i "
      "s/Plate/Other/ deck.goblin && "
      "cardrender deck.goblin --show boxes,grid -o out/ && ! cmp -s out/D-001-front.png before.png");
  check_refused("cardrender deck.goblin --show box -o out/", "--show takes");
}

}  // namespace cardlathe::test
