#include "base/fetch.h"

#include <arpa/inet.h>
#include <doctest/doctest.h>

#include <thread>
#include <utility>

#include "base/address.h"
#include "cli/tmplc/tmplc.h"
#include "support/inputs.h"
#include "support/print_support.h"
#include "support/server.h"
#include "support/system.h"
#include "support/workbook.h"

namespace cardlathe::test {
namespace {

// Only the policy is asked; nothing is connected to.
bool admits(AddressPolicy& policy, const char* text) {
  sockaddr_in6 address{.sin6_family = AF_INET6};
  REQUIRE(inet_pton(AF_INET6, text, &address.sin6_addr) == 1);
  return policy.admits(reinterpret_cast<const sockaddr&>(address));
}

}  // namespace

TEST_CASE("art by URL is an error until --fetch saves it, and then needs no server") {
  const Scratch project;
  const std::string png = read_text(project_path("tests/render/pictures/quarters.png"));
  const Server server(
      {{"/my%20art.png?v=1", "302 Found\r\nLocation: /real\r\n\r\n"}, {"/real", "200 OK\r\n\r\n" + png}});
  project.write("S.csv", "art\n" + server.url("/my art.png?v=1\n") + server.url("/my art.png?v=1\n"));
  const std::string source =
      project.write("deck.goblin",
                    "Sheet: S\n  column art: Text\nTemplate: T\n  Image:\n    x: 0\n    y: 0\n    width: "
                    "full\n    height: full\n    src: [art]\n"
                    "Card: C\n  sheet: S\n  size: poker\n  x_units: 20\n  y_units: auto\n  Front: T\n");
  const Outcome offline = cardrender({source, "--dpi", "20", "-o", project / "a/"});
  CHECK((offline.status == 1 && has(offline.err, "--fetch") && server.requests() == 0));
  CHECK(cardrender({source, "--dpi", "20", "-o", project / "a/", "--fetch"}).status == 0);
  CHECK(cardrender({source, "--dpi", "20", "-o", project / "b/"}).status == 0);
  CHECK(server.requests() == 2);
  const auto saved = folder_contents(project / "fetched");
  REQUIRE(saved.size() == 1);
  CHECK((saved.begin()->first.ends_with("-myart.png") && saved.begin()->second == png));
}

TEST_CASE("a sheet by URL is refreshed by each --fetch, and by no other run") {
  const Scratch project;
  const std::string path = "/spreadsheets/d/ID/export?format=xlsx";
  const Server server({{path, "200 OK\r\n\r\na\nfirst\n"},
                       {path, "200 OK\r\n\r\na\nsecond\n"},
                       {path, "302 Found\r\nLocation: /sign-in\r\n\r\n"},
                       {"/sign-in", "200 OK\r\n\r\n<!DOCTYPE html><title>Sign in</title>"},
                       {"/other.csv", "200 OK\r\n\r\na\nother\n"}});
  // Both Sheets read the one download.
  const std::string entry = fmt::format("  file: \"{}\"\n", server.url("/spreadsheets/d/ID/edit#gid=0"));
  std::string code = goblin_deck(kTextFace);
  code.insert(code.find("  column"), entry);
  code += "Sheet: T\n  column a: Text\n" + entry +
          "Card: E\n  sheet: T\n  size: poker\n  x_units: 20\n  y_units: auto\n  Front: F\n";
  const std::string source = project.write("deck.goblin", code);
  const auto data = [&](std::vector<std::string> options) {
    options.insert(options.begin(), {"data", source});
    const Outcome outcome = run(cli::tmplc_program(), options);
    return outcome.out + outcome.err;
  };
  CHECK(has(data({}), "run with --fetch"));
  CHECK(has(data({"--fetch"}), "first"));
  CHECK((has(data({}), "first") && server.requests() == 1));
  CHECK(has(data({"--fetch"}), "second"));
  CHECK(has(data({"--fetch"}), "Anyone with the link"));
  CHECK(has(data({}), "second"));
  const std::string other = server.url("/other.csv");
  CHECK(has(data({"--fetch", "--sheet", "S=" + other, "--sheet", "T=" + other}), "other"));
}

TEST_CASE("a link to one tab is not taken for another in silence") {
  const auto warns = [](const std::string& other_header, const std::string& page, const std::string& entry) {
    const auto rows = [](const std::string& header) {
      return fmt::format(
          R"(<sheetData><row><c t="str"><v>{}</v></c></row><row><c><v>1</v></c></row></sheetData>)", header);
    };
    const Scratch project;
    const std::string link = "http://127.0.0.1/spreadsheets/d/ID/" + page;
    project.write(fetched_name(sheet_download_url(link)),
                  zipped(workbook_parts({{"S", rows("a")}, {"Final", rows(other_header)}})));
    std::string code = goblin_deck(kTextFace);
    code.insert(code.find("  column"), fmt::format("  file: \"{}\"\n{}", link, entry));
    const Outcome outcome = run(cli::tmplc_program(), {"data", project.write("deck.goblin", code)});
    CHECK_MESSAGE(outcome.status == 0, outcome.err);
    return has(outcome.err, "warning[S012]");
  };
  CHECK(warns("a", "edit#gid=7", ""));
  CHECK_FALSE(warns("a", "edit#gid=7", "  tab: \"S\"\n"));
  CHECK_FALSE(warns("a", "edit", ""));
  CHECK_FALSE(warns("notes", "edit#gid=7", ""));
}

TEST_CASE("a project that starts from a URL keeps reading it") {
  const Scratch project;
  const Server server({{"/s.csv", "200 OK\r\n\r\nName,Cost\nImp,1\nOgre,2\n"},
                       {"/s.csv", "200 OK\r\n\r\nName,Cost\nElf,3\n"}});
  const auto tmplc = [](const std::vector<std::string>& arguments) {
    return run(cli::tmplc_program(), arguments);
  };
  CHECK(has(tmplc({"new", project / "p", "--from", server.url("/s.csv")}).err, "without --fetch"));
  CHECK(tmplc({"new", project / "p", "--from", server.url("/s.csv"), "--fetch"}).status == 0);
  CHECK((has(tmplc({"data", project / "p/deck.goblin"}).out, "Ogre") && server.requests() == 1));
  CHECK(has(tmplc({"data", project / "p/deck.goblin", "--fetch"}).out, "Elf"));
}

// Only text is compared; nothing is connected to.
TEST_CASE("a Google Sheets link stands for its XLSX export") {
  const std::string site = "https://sheets.invalid/spreadsheets/";
  for (const char* link :
       {"d/ID", "d/ID/", "d/ID/edit?usp=sharing", "d/ID/edit?gid=7#gid=7", "u/1/d/ID/htmlview "})
    CHECK(sheet_download_url(site + link) == site + "d/ID/export?format=xlsx");
  CHECK(sheet_download_url(site + "d/ID/edit?resourcekey=0-k#gid=1") ==
        site + "d/ID/export?format=xlsx&resourcekey=0-k");
  CHECK(sheet_download_url(site + "d/e/ID/pubhtml?gid=0&single=true") == site + "d/e/ID/pub?output=xlsx");
  for (const char* link : {"d/ID/export?format=csv&gid=7", "d/e/ID/pub?output=csv",
                           "d/ID/gviz/tq?tqx=out:csv", "cards.csv", "d", ""})
    CHECK(sheet_download_url(site + link) == site + link);
}

TEST_CASE("a download that fails or passes a limit says why and saves nothing") {
  const Scratch project;
  const Server server(
      {{"/gone", "404 Not Found\r\n\r\n"},
       {"/page", "200 OK\r\nContent-Type: text/html\r\n\r\n<p>"},
       {"/short", "200 OK\r\nContent-Length: 50\r\n\r\nabc"},
       {"/announced", "200 OK\r\nContent-Length: 5000\r\n\r\n"},
       {"/large", "200 OK\r\n\r\n" + std::string(5000, 'x')},
       {"/loop", "302 Found\r\nLocation: /loop\r\n\r\n"},
       {"/local", "302 Found\r\nLocation: file://" + project.write("own", "x") + "\r\n\r\n"}});
  for (const auto& [path, reason] : {std::pair{"/gone", "status 404"},
                                     {"/page", "web page"},
                                     {"/short", "partial"},
                                     {"/announced", "size limit"},
                                     {"/large", "size limit"},
                                     {"/loop", "5 redirects"},
                                     {"/local", "only http"}}) {
    const Status fetched = fetch(server.url(path), project / "saved", {.bytes = 1000, .pace = 0});
    REQUIRE_FALSE(fetched);
    CHECK_MESSAGE(has(fetched.error().message, reason), fetched.error().message);
  }
  CHECK(has(fetch(server.url("/silent"), project / "saved", {.seconds = 0.1}).error().message, "time limit"));
  CHECK_FALSE(Files().exists(project / "saved"));
}

TEST_CASE("downloads from one host share a connection") {
  const Scratch project;
  const Server server({{"/a", "200 OK\r\nConnection: keep-alive\r\nContent-Length: 1\r\n\r\na"}, {"/b", ""}});
  for (const char* name : {"1", "2", "3"}) REQUIRE(fetch(server.url("/a"), project / name, {.pace = 0}));
  CHECK((server.requests() == 3 && server.connections() == 1));
}

TEST_CASE("a busy server is tried again, but not for ever") {
  const Scratch project;
  const Server server({{"/busy", "503 Busy\r\n\r\n"},
                       {"/busy", "200 OK\r\nContent-Length: 50\r\n\r\nabc"},
                       {"/busy", "200 OK\r\n\r\nwhole"},
                       {"/down", "502 Bad Gateway\r\n\r\n"},
                       {"/later", "429 Too Many\r\nRetry-After: 3600\r\n\r\n"}});
  const auto get = [&](const char* path) {
    const Status fetched = fetch(server.url(path), project / "saved", {.pace = 0});
    return fetched ? read_text(project / "saved") : fetched.error().message;
  };
  CHECK((get("/busy") == "whole" && server.requests() == 3));
  CHECK((has(get("/down"), "status 502") && server.requests() == 7));
  CHECK((has(get("/down"), "status 502") && server.requests() == 8));
  CHECK(has(get("/later"), "status 429"));
  CHECK((has(get("/busy"), "asks for a wait of 3") && server.requests() == 9));
}

TEST_CASE("no download goes to a link-local address, or from a public one to a private one") {
  AddressPolicy policy;
  CHECK((admits(policy, "::ffff:192.168.0.2") && !admits(policy, "::ffff:169.254.0.7") &&
         !admits(policy, "fe80::7")));
  CHECK(admits(policy, "2001:db8::1"));
  CHECK((!admits(policy, "::1") && !admits(policy, "::ffff:10.0.0.1") && admits(policy, "::ffff:192.0.2.1")));
}

TEST_CASE("no program links libcurl") {
  for (const char* name : {"tmplc", "cardrender"}) {
    const std::string libraries = linked_libraries(name);
    CHECK((has(libraries, "c++") && !has(libraries, "curl")));
  }
}

}  // namespace cardlathe::test
