#include "tooling/ide/editor.h"

#include "base/strings.h"
#include "tooling/ide/positions.h"

namespace cardlathe::test {

using Object = Json::Object;

Json position(int line, int character) { return Object{{"line", line}, {"character", character}}; }
Json range(int line, int from, int to) {
  return Object{{"start", position(line, from)}, {"end", position(line, to)}};
}

Editor::Editor(std::unique_ptr<ide::Language> language)
    : language_(std::move(language)), server_(*language_, [this](const std::string& body) {
        const Json message = *parse_json(body);
        if (message.find("id") != nullptr) reply_ = message;
        if (const std::string* uri = message["params"]["uri"].string())
          shown_[*uri] = message["params"]["diagnostics"];
      }) {
  server_.receive(
      fmt::format(R"({{"id":1,"method":"initialize","params":{{"rootUri":"{}","capabilities":{}}}}})",
                  uri(""), R"({"textDocument":{"completion":{"completionItem":{"snippetSupport":true}}}})"));
}

void Editor::open(const std::string& file, std::string text) {
  const std::vector<std::string_view> lines = split(split(text, "§").front(), "\n");
  cursor_ = position(static_cast<int>(lines.size()) - 1, static_cast<int>(ide::utf16_length(lines.back())));
  current_ = file;
  text = texts_[file] = replace_all(text, "§", "");
  notify("textDocument/didOpen", Object{{"textDocument", Object{{"uri", uri(file)}, {"text", text}}}});
}

void Editor::notify(const std::string& method, const Json& params) {
  server_.receive(Json(Object{{"method", method}, {"params", params}}).dump());
}

Json Editor::ask(const std::string& method, Object params) {
  params.push_back({"textDocument", Object{{"uri", uri(current_)}}});
  params.push_back({"position", cursor_});
  server_.receive(Json(Object{{"id", 2}, {"method", "textDocument/" + method}, {"params", params}}).dump());
  return reply_;
}

Json::Array Editor::diagnostics(const std::string& file) {
  server_.wait_until_published();
  const Json& shown = shown_[uri(file)];
  return shown.is_null() ? Json::Array() : *shown.array();
}

std::map<std::string, std::string> Editor::complete(const std::string& file, const std::string& text) {
  open(file, text);
  std::map<std::string, std::string> items;
  const Json reply = ask("completion");
  for (const Json& item : *reply["result"].array())
    items[*item["label"].string()] = *item["textEdit"]["newText"].string();
  return items;
}

std::map<std::string, std::string> Editor::rename(const std::string& file, const std::string& text,
                                                  const std::string& name) {
  open(file, text);
  const Json reply = ask("rename", {{"newName", name}});
  if (const std::string* why = reply["error"]["message"].string()) return {{"refused", *why}};
  std::map<std::string, std::string> changed;
  for (const auto& [address, edits] : *reply["result"]["changes"].object()) {
    const Path path = ide::path_of_uri(address);
    std::string content = texts_.contains(path.filename()) ? texts_[path.filename()] : read_text(path);
    const Source source("", content);
    const ide::Positions positions(source, {});
    std::map<std::pair<std::size_t, std::size_t>, std::string, std::greater<>> from_the_end;
    for (const Json& edit : *edits.array())
      from_the_end[{*positions.offset(edit["range"]["start"]), *positions.offset(edit["range"]["end"])}] =
          *edit["newText"].string();
    for (const auto& [span, inserted] : from_the_end)
      content.replace(span.first, span.second - span.first, inserted);
    changed[path.filename()] = content;
  }
  return changed;
}

}  // namespace cardlathe::test
