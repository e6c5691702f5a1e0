// A document and framed messages about it, for both servers; and the document alone, for both formatters.
#include <sstream>

#include "fuzz/harness/target.h"
#include "tooling/ide/format.h"
#include "tooling/ide/framing.h"
#include "tooling/ide/languages.h"
#include "tooling/ide/server.h"

namespace cardlathe::fuzz {
namespace {

constexpr const char* kUri = "untitled:1";

std::string message(std::string_view method, std::string_view more, bool request = true) {
  return ide::frame(
      fmt::format(R"({{{}"method":"textDocument/{}","params":{{"textDocument":{{"uri":"{}"}},{}}}}})",
                  request ? R"("id":1,)" : "", method, kUri, more));
}

std::string requests_at(std::size_t line, std::size_t character) {
  const std::string at =
      fmt::format(R"("newName":"x","position":{{"line":{},"character":{}}})", line, character);
  std::string messages;
  for (const char* method :
       {"completion", "hover", "definition", "references", "rename", "formatting", "semanticTokens/full"})
    messages += message(method, at);
  return messages;
}

// A document with any other address would lead the server to the disk.
bool names_a_file(const std::string& body) {
  const Result<Json, JsonError> json = parse_json(body);
  const std::string* uri = json ? (*json)["params"]["textDocument"]["uri"].string() : nullptr;
  return uri != nullptr && uri->starts_with("file:");
}

void serve(ide::Language& language, const std::string& document, const std::string& messages) {
  std::string malformed;
  ide::Server server(language, [&](const std::string& body) {
    if (!parse_json(body)) malformed = body;
  });
  server.receive(std::string(R"({"id":0,"method":"initialize"})"));
  server.receive(fmt::format(
      R"({{"method":"textDocument/didOpen","params":{{"textDocument":{{"uri":"{}","languageId":"{}","text":{}}}}}}})",
      kUri, language.name(), Json(document).dump()));
  const Source source("", document);
  std::istringstream in(requests_at(document.size() % source.line_count(), document.size() % 23) + messages);
  while (const std::optional<Result<std::string>> body = ide::read_message(in)) {
    if (!*body || !names_a_file(**body)) server.receive(*body);
  }
  server.wait_until_published();
  require(malformed.empty(), "the server sends JSON", malformed);
}

void format(ide::Formatter formatter, const std::string& document) {
  Diagnostics diagnostics;
  const std::optional<std::string> once = ide::format_file(formatter, "document", document, diagnostics);
  require(once || diagnostics.has_errors(), "a refusal says why");
  if (once)
    require(ide::format_file(formatter, "document", *once, diagnostics) == once, "formatting is idempotent",
            *once);
}

void run(std::string_view input) {
  Parts parts = split_parts(input, "document");
  for (const auto& language : {ide::goblin_language(), ide::untap_language()}) {
    serve(*language, parts["document"], parts["messages"]);
    format(language->formatter(), parts["document"]);
  }
}

Inputs seeds() {
  const std::string edit = message(
      "didChange",
      R"("contentChanges":[{"text":"[","range":{"start":{"line":3,"character":4},"end":{"line":3,"character":5}}}])",
      false);
  Inputs inputs = texts_under("examples", ".goblin") + texts_under("examples", ".untap");
  for (std::string& input : inputs) input += part("messages", edit + requests_at(3, 5));
  return inputs;
}

const Registration kTarget(
    {"lsp", run, seeds, {"docs/reference/goblin-reference.md", "docs/reference/untap-reference.md"}});

}  // namespace
}  // namespace cardlathe::fuzz
