#include "tooling/ide/requests.h"

#include "base/json_writer.h"
#include "tooling/ide/format.h"
#include "tooling/ide/positions.h"
#include "tooling/ide/rename.h"

namespace cardlathe::ide {
namespace {

using Answer = Result<std::string>;
using Object = Json::Object;

// The protocol's CompletionItemKind, for each Role.
constexpr int kItemKinds[] = {14, 1, 12, 16, 7, 13, 20, 22, 3, 23, 10, 6, 6};
static_assert(std::size(kItemKinds) == words_of(Role{}).size());
constexpr int kSnippetFormat = 2;
constexpr int kIncrementalSync = 2;

Json range_of(const Request& request, const Source& source, Span span) {
  return Positions(source, request.cursor.workspace).range(span);
}

// Outside a string these end a line as often as not, and Enter would then accept an offer.
bool is_idle_trigger(const Request& request) {
  const std::string* typed = request.params["context"]["triggerCharacter"].string();
  if (typed == nullptr || *typed == "[" || *typed == ".") return false;
  const Source& source = *request.cursor.source;
  const std::uint32_t offset = request.cursor.offset;
  return std::ranges::count(source.text({source.line_span(source.line_of(offset)).begin, offset}), '"') % 2 ==
         0;
}

Answer completion(const Request& request) {
  if (is_idle_trigger(request)) return Json(Json::Array()).dump();
  const Completions found = request.language.complete(request.cursor);
  const std::string range = range_of(request, *request.cursor.source, found.replaced).dump();
  std::string text;
  JsonWriter out(text);
  out.begin_array();
  int rank = 0;
  for (const Completion& item : found.items) {
    const bool snippet = request.takes_snippets && !item.snippet.empty();
    out.begin_object().member("label", item.label).member("kind", kItemKinds[static_cast<int>(item.role)]);
    out.member("sortText", fmt::format("{:05}", rank++));
    if (!item.detail.empty()) out.member("detail", item.detail);
    if (snippet) out.member("insertTextFormat", kSnippetFormat);
    out.key("textEdit").begin_object().key("range").raw(range);
    out.member("newText", snippet ? item.snippet : item.label).end_object().end_object();
  }
  out.end_array();
  return text;
}

// Null where the cursor is on no name.
template <Json (*Describe)(const Request&, const Index&, const Mention&)>
Answer about_name(const Request& request) {
  const Index index = request.language.index(request.cursor);
  const Mention* mention = index.at(*request.cursor.source, request.cursor.offset);
  return (mention != nullptr ? Describe(request, index, *mention) : Json()).dump();
}

Json hover(const Request& request, const Index& index, const Mention& mention) {
  std::string text = mention.targets.empty() ? mention.doc : "";
  for (const std::size_t target : mention.targets)
    text += (text.empty() ? "" : "\n") + index.mentions[target].doc;
  if (text.empty()) return {};
  return Object{{"contents", Object{{"kind", "markdown"}, {"value", text}}},
                {"range", range_of(request, *mention.source, mention.span)}};
}

Json location(const Request& request, const Mention& mention) {
  return Object{{"uri", request.cursor.workspace.uri_of(mention.source->name())},
                {"range", range_of(request, *mention.source, mention.span)}};
}

Json definition(const Request& request, const Index& index, const Mention& mention) {
  Json::Array places;
  for (const std::size_t target : mention.targets)
    places.push_back(location(request, index.mentions[target]));
  return places;
}

Json references(const Request& request, const Index& index, const Mention& mention) {
  const bool only_uses = request.params["context"]["includeDeclaration"] == Json(false);
  Json::Array places;
  for (const Mention* other : index.namesakes(mention)) {
    if (!only_uses || &index.mentions[other->targets.front()] != other)
      places.push_back(location(request, *other));
  }
  return places;
}

Json prepare_rename(const Request& request, const Index&, const Mention& mention) {
  return mention.targets.empty() ? Json() : range_of(request, *mention.source, mention.span);
}

Json text_edit(Positions& positions, const Edit& edit) {
  return Object{{"range", positions.range(edit.span)}, {"newText", edit.text}};
}

Answer renaming(const Request& request) {
  const std::string* name = request.params["newName"].string();
  const Result<Edits> edits = rename(request.language, request.cursor, name != nullptr ? *name : "");
  if (!edits) return edits.error();
  std::map<std::string, Json::Array> by_file;
  std::map<const Source*, Positions> positions;
  for (const Edit& edit : *edits) {
    Positions& own =
        positions.try_emplace(edit.source.get(), *edit.source, request.cursor.workspace).first->second;
    by_file[edit.source->name()].push_back(text_edit(own, edit));
  }
  Object changes;
  for (auto& [file, own] : by_file)
    changes.push_back({request.cursor.workspace.uri_of(file), std::move(own)});
  return Json(Object{{"changes", std::move(changes)}}).dump();
}

Answer formatting(const Request& request) {
  const SourceRef& source = request.cursor.source;
  Diagnostics ignored;  // They are on the screen already.
  const std::optional<std::string> text =
      format_file(request.language.formatter(), source->name(), std::string(source->text()), ignored);
  Json::Array edits;
  Positions positions(*source, request.cursor.workspace);
  if (text && *text != source->text())
    edits.push_back(
        text_edit(positions, {source, {0, static_cast<std::uint32_t>(source->text().size())}, *text}));
  return Json(std::move(edits)).dump();
}

// The role of each byte, so that a name inside a string cuts the string in two.
std::vector<std::optional<Role>> roles_in(const Source& source, const Index& index) {
  std::vector<std::optional<Role>> roles(source.text().size());
  const auto paint = [&](Span span, std::optional<Role> role) {
    std::fill(roles.begin() + span.begin, roles.begin() + span.end, role);
  };
  for (const auto& [span, role] : index.tokens) paint(span, role);
  for (const Mention& mention : index.mentions) {
    if (mention.source->name() != source.name()) continue;
    paint(mention.span, mention.targets.empty() ? mention.role : index.mentions[mention.targets[0]].role);
  }
  return roles;
}

Answer semantic_tokens(const Request& request) {
  const Source& source = *request.cursor.source;
  const std::vector<std::optional<Role>> roles = roles_in(source, request.language.index(request.cursor));
  Positions positions(source, request.cursor.workspace);
  std::string text;
  JsonWriter out(text);
  out.begin_object().key("data").begin_array();
  for (int line = 1, last_line = 1; line <= source.line_count(); ++line) {
    const Span span = source.line_span(line);
    int last_start = 0;
    for (std::uint32_t begin = span.begin, end = begin; begin < span.end; begin = end) {
      while (end < span.end && roles[end] == roles[begin]) ++end;
      if (!roles[begin]) continue;
      const int start = positions.character(begin);
      out.value(line - std::exchange(last_line, line)).value(start - std::exchange(last_start, start));
      out.value(positions.character(end) - start).value(static_cast<int>(*roles[begin])).value(0);
    }
  }
  out.end_array().end_object();
  return text;
}

constexpr RequestRow kRequests[] = {
    {"textDocument/completion", completion},
    {"textDocument/hover", about_name<hover>},
    {"textDocument/definition", about_name<definition>},
    {"textDocument/references", about_name<references>},
    {"textDocument/prepareRename", about_name<prepare_rename>},
    {"textDocument/rename", renaming},
    {"textDocument/formatting", formatting, false},
    {"textDocument/semanticTokens/full", semantic_tokens, false},
};

}  // namespace

const RequestRow* find_request(std::string_view method) {
  const auto* found = std::ranges::find(kRequests, method, &RequestRow::method);
  return found == std::end(kRequests) ? nullptr : found;
}

Json capabilities() {
  Json::Array types;
  for (const std::string_view word : words_of(Role{})) types.emplace_back(std::string(word));
  const Object legend{{"tokenTypes", types}, {"tokenModifiers", Json::Array()}};
  return Object{
      {"positionEncoding", "utf-16"},
      {"textDocumentSync", Object{{"openClose", true}, {"change", kIncrementalSync}, {"save", true}}},
      {"completionProvider", Object{{"triggerCharacters", Json::Array{"[", ".", "\"", "{", ":"}}}},
      {"hoverProvider", true},
      {"definitionProvider", true},
      {"referencesProvider", true},
      {"renameProvider", Object{{"prepareProvider", true}}},
      {"documentFormattingProvider", true},
      {"semanticTokensProvider", Object{{"legend", legend}, {"full", true}}}};
}

}  // namespace cardlathe::ide
