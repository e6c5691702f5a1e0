#include "tooling/ide/server.h"

#include <ostream>

#include "base/json_writer.h"
#include "base/version.h"
#include "tooling/ide/framing.h"
#include "tooling/ide/positions.h"
#include "tooling/ide/requests.h"

namespace cardlathe::ide {
namespace {

using Object = Json::Object;

constexpr int kParseError = -32700;
constexpr int kInvalidRequest = -32600;
constexpr int kMethodNotFound = -32601;
constexpr int kInvalidParams = -32602;
constexpr int kNotInitialized = -32002;
constexpr int kRequestFailed = -32803;

std::string text_in(const Json& json) { return json.string() != nullptr ? *json.string() : ""; }

}  // namespace

Server::Server(Language& language, Send send)
    : language_(language),
      send_(std::move(send)),
      publisher_(language, [this](const char* method, Json params) { notify(method, std::move(params)); }) {}

void Server::receive(const Result<std::string>& message) {
  const Json no_id;
  if (!message) return reply(no_id, Refusal{kParseError, message.error().message});
  const Result<Json, JsonError> parsed = parse_json(*message);
  if (!parsed) return reply(no_id, Refusal{kParseError, parsed.error().message});
  const Json& json = *parsed;
  const Json* id = json.find("id");
  const std::string* method = json["method"].string();
  if (method == nullptr) {
    const bool is_reply = json.find("result") != nullptr || json.find("error") != nullptr;
    if (!is_reply) reply(json["id"], Refusal{kInvalidRequest, "a message needs a `method`"});
  } else if (id != nullptr) {
    reply(*id, answer(*method, json["params"]));
  } else if (const Status noted = note(*method, json["params"]); !noted) {
    notify("window/logMessage", Object{{"type", 1}, {"message", *method + ": " + noted.error().message}});
  }
}

Server::Reply Server::answer(const std::string& method, const Json& params) {
  if (stage_ == Stage::waiting)
    return method == "initialize" ? initialize(params) : Refusal{kNotInitialized, "`initialize` comes first"};
  if (stage_ == Stage::shut_down) return Refusal{kInvalidRequest, "the server has been shut down"};
  if (method == "initialize") return Refusal{kInvalidRequest, "the server is initialized already"};
  if (method != "shutdown") return answer_about_document(method, params);
  wait_until_published();
  stage_ = Stage::shut_down;
  return Json().dump();
}

Server::Reply Server::answer_about_document(const std::string& method, const Json& params) {
  const RequestRow* row = find_request(method);
  if (row == nullptr) return Refusal{kMethodNotFound, "there is no such method"};
  const auto open = workspace_.buffers.find(path_of_uri(text_in(params["textDocument"]["uri"])));
  if (open == workspace_.buffers.end()) return Refusal{kInvalidParams, "that document is not open"};
  if (!open->second.is_code) return Json().dump();
  const SourceRef& source = open->second.source;
  const std::optional<std::uint32_t> offset =
      row->has_position ? Positions(*source, workspace_).offset(params["position"]) : 0;
  if (!offset) return Refusal{kInvalidParams, "the request needs a `position`"};
  const bool snippets =
      client_["textDocument"]["completion"]["completionItem"]["snippetSupport"] == Json(true);
  Result<std::string> result = row->answer({language_, {workspace_, source, *offset}, params, snippets});
  if (!result) return Refusal{kRequestFailed, result.error().message};
  return std::move(*result);
}

Server::Reply Server::initialize(const Json& params) {
  stage_ = Stage::running;
  client_ = params["capabilities"];
  if (const std::string* root = params["rootUri"].string()) workspace_.folders.push_back(path_of_uri(*root));
  if (const Json::Array* folders = params["workspaceFolders"].array()) {
    for (const Json& folder : *folders) workspace_.folders.push_back(path_of_uri(text_in(folder["uri"])));
  }
  const Object about{{"name", "cardlathe"}, {"version", std::string(version())}};
  return Json(Object{{"capabilities", capabilities()}, {"serverInfo", about}}).dump();
}

Status Server::note(const std::string& method, const Json& params) {
  if (method == "exit") exited_ = true;
  if (stage_ != Stage::running) return Done();
  if (method == "initialized") watch_files();
  if (!method.starts_with("textDocument/did") && method != "workspace/didChangeWatchedFiles") return Done();
  Status status = synchronize(method, params);
  publisher_.schedule(workspace_);
  return status;
}

Status Server::synchronize(const std::string& method, const Json& params) {
  const Json& document = params["textDocument"];
  const std::string uri = text_in(document["uri"]);
  const Path path = path_of_uri(uri);
  if (method == "textDocument/didClose") workspace_.buffers.erase(path);
  if (method == "textDocument/didOpen") {
    if (uri.empty() || document["text"].string() == nullptr) return Failure{"it needs a `uri` and a `text`"};
    const std::string name(language_.name());
    Buffer& buffer = workspace_.buffers[path];
    buffer = {.uri = uri,
              .is_code = text_in(document["languageId"]) == name || path.extension() == "." + name};
    buffer.set_text(path, *document["text"].string());
  }
  if (method != "textDocument/didChange") return Done();
  const Json::Array* changes = params["contentChanges"].array();
  if (changes == nullptr || !workspace_.buffers.contains(path))
    return Failure{"it needs an open document and `contentChanges`"};
  for (const Json& change : *changes) {
    if (Status applied = apply_change(change, path, workspace_); !applied) return applied;
  }
  return Done();
}

// A sheet is usually saved by another program.
void Server::watch_files() {
  if (client_["workspace"]["didChangeWatchedFiles"]["dynamicRegistration"] != Json(true)) return;
  send(R"({"jsonrpc":"2.0","id":"watch","method":"client/registerCapability","params":{"registrations":[)"
       R"({"id":"watch","method":"workspace/didChangeWatchedFiles","registerOptions":{"watchers":[)"
       R"({"globPattern":"**/*.{goblin,untap,csv,tsv,xlsx,ods,json}"}]}}]}})");
}

void Server::reply(const Json& id, const Reply& reply) {
  std::string body;
  JsonWriter out(body);
  out.begin_object().member("jsonrpc", "2.0").key("id").raw(id.dump());
  if (reply) {
    out.key("result").raw(*reply);
  } else {
    out.key("error").begin_object().member("code", reply.error().code);
    out.member("message", reply.error().message).end_object();
  }
  out.end_object();
  send(body);
}

void Server::notify(const char* method, Json params) {
  send(Json(Object{{"jsonrpc", "2.0"}, {"method", method}, {"params", std::move(params)}}).dump());
}

void Server::send(const std::string& body) {
  const std::scoped_lock lock(sending_);
  send_(body);
}

int serve(Language& language, std::istream& in, std::ostream& out) {
  Server server(language, [&](const std::string& body) { out << frame(body) << std::flush; });
  while (!server.has_exited()) {
    const std::optional<Result<std::string>> message = read_message(in);
    if (!message) break;
    server.receive(*message);
  }
  return server.was_shut_down() ? 0 : 1;
}

}  // namespace cardlathe::ide
