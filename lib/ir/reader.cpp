#include "ir/reader.h"

#include <istream>
#include <set>

#include "base/json_reader.h"
#include "base/strings.h"
#include "base/suggest.h"
#include "ir/decoder.h"
#include "ir/forecast.h"

namespace cardlathe::ir {
namespace {

constexpr const char* kMalformed = "I001";
constexpr const char* kIncomplete = "I002";
constexpr std::size_t kMaxFontChain = 64;

// As std::getline, but it gives up on a line that passes the file size limit.
Result<bool> read_line(std::istream& in, std::string& line) {
  std::array<char, 1 << 14> buffer;
  line.clear();
  while (line.size() <= kMaxFileBytes) {
    in.getline(buffer.data(), buffer.size());
    line.append(buffer.data(), in.gcount() - (in.good() ? 1 : 0));
    if (in.eof() || in.bad()) return !line.empty();
    if (in.good()) return true;
    in.clear();
  }
  return Failure{fmt::format("the record is larger than the limit of {} MiB", kMaxFileBytes >> 20)};
}

// What is left to read; 0 for a pipe.
std::size_t size_of(std::istream& in) {
  std::streambuf& buffer = *in.rdbuf();
  const std::streampos start = buffer.pubseekoff(0, std::ios::cur, std::ios::in);
  if (start < 0) return 0;
  const std::streampos end = buffer.pubseekoff(0, std::ios::end, std::ios::in);
  buffer.pubseekpos(start, std::ios::in);
  return std::max<std::streamoff>(end - start, 0);
}

class Reader {
 public:
  Reader(const ReadOptions& options, Files& files, Sink& sink)
      : options_(options), files_(files), sink_(sink), folder_(options.folder.value_or(".")) {}

  void run(std::istream& in) {
    std::string line;
    const std::size_t size = size_of(in);
    std::size_t offset = 0;
    for (int number = 1; !sink_.closed(); ++number) {
      const Result<bool> more = read_line(in, line);
      if (more && !*more) return finish();
      const Status status = more ? read_record(without_byte_order_mark(line)) : more.error();
      report_unread(number);
      forecast(sink_, cards_, offset += line.size() + 1, size);
      if (!status) {
        return sink_.diagnostic({.code = kMalformed,
                                 .message = "malformed IR: " + status.error().message,
                                 .place = {.file = options_.name, .line = number}});
      }
    }
  }

 private:
  // Whatever wrote a key once has most likely written it on every card.
  void report_unread(int line) {
    for (Diagnostic& warning : std::exchange(unread_, {})) {
      warning.place = {.file = options_.name, .line = line};
      if (reported_.insert(warning.message).second) sink_.diagnostic(warning);
    }
  }

  // The end is held back until the input ends, so that whatever follows it still counts as a fault.
  void finish() {
    if (end_) return sink_.end(*end_);
    sink_.diagnostic(
        {.code = kIncomplete,
         .message = fmt::format("the IR stops after {} with no end record", counted(cards_, "card")),
         .place = {.file = options_.name},
         .hint = "the command that wrote it failed, or the file was cut short"});
  }

  Status read_record(std::string_view line) {
    if (trim(line).empty()) return Done{};
    const Result<Json, JsonError> json = parse_json(line);
    if (!json) return Failure{fmt::format("the line is not JSON: {}", json.error().message)};
    const std::string* type = (*json)["type"].string();
    if (type == nullptr) return Failure{"the record has no `type` (card data needs --pack)"};
    if (end_) return Failure{"a record follows the end record"};
    if (const Json* version = json->find("ir"); version != nullptr && *version != Json(kVersion)) {
      return Failure{fmt::format("it is version {}; this program reads version {}",
                                 abbreviate(version->dump()), kVersion)};
    }
    if (*type == "card") return accept(*json, &Reader::add_card, "deck");
    if (*type == "deck") return accept(*json, &Reader::add_deck);
    if (*type == "project") return accept(*json, &Reader::add_project);
    if (*type == "diagnostic") return accept(*json, &Reader::add_diagnostic);
    if (*type == "place") return accept(*json, &Reader::add_place, "id");
    if (*type == "font") return accept(*json, &Reader::add_font, "id");
    if (*type == "end") return accept(*json, &Reader::add_end);
    if (*type == "resource") return add_resource(*json);
    unread_.push_back({.code = code::kUnreadKey,
                       .severity = Severity::warning,
                       .message = fmt::format("nothing reads a record of the type `{}`", abbreviate(*type)),
                       .hint = choice_hint(*type, {"card", "deck", "project", "diagnostic", "place", "font",
                                                   "end", "resource"})});
    return Done{};
  }

  template <class Record>
  Status accept(const Json& json, Status (Reader::*add)(Record&, const Json&),
                std::string_view own_key = "type") {
    Result<Record> record = decode<Record>(json, definitions_, {"type", "ir", own_key}, unread_);
    return record ? (this->*add)(*record, json) : record.error();
  }

  void start(Project project) {
    if (std::exchange(started_, true)) return;
    project.folder = real_path(folder_);
    sink_.project(project);
  }

  Status add_project(Project& project, const Json& /*json*/) {
    if (started_) return Failure{"the project record must come once, before the first deck"};
    // An IR file that has moved along with its pictures finds them beside itself.
    if (!project.folder.empty() && (!options_.folder || files_.allows(real_path(project.folder)))) {
      folder_ = project.folder;
    } else {
      refused_folder_ = project.folder;
    }
    start(std::move(project));
    return Done{};
  }

  Status add_deck(Deck& deck, const Json& /*json*/) {
    start({});
    deck_ = std::make_shared<const Deck>(std::move(deck));
    sink_.deck(deck_);
    return Done{};
  }

  Status add_card(Card& card, const Json& json) {
    if (!deck_ || json["deck"] != Json(deck_->name))
      return Failure{"`deck` must name the deck record before it"};
    card.deck = deck_;
    if (card.stem.empty()) card.stem = fmt::format("{}-{:03}", deck_->name, card.number);
    ++cards_;
    sink_.card(std::move(card));
    return Done{};
  }

  Status add_diagnostic(Diagnostic& diagnostic, const Json& /*json*/) {
    sink_.diagnostic(diagnostic);
    return Done{};
  }

  Status add_place(Place& place, const Json& json) {
    if (json["id"].number() == nullptr) return Failure{"`id` must be a number"};
    definitions_.places[*json["id"].number()] = std::make_shared<const Place>(std::move(place));
    return Done{};
  }

  Status add_font(FontFamily& font, const Json& json) {
    if (json["id"].string() == nullptr) return Failure{"`id` must be a string"};
    if (font.files.empty()) return Failure{"`files` is empty"};
    std::size_t chain = 0;
    for (const FontFamily* link = &font; link != nullptr; link = link->fallback.get()) ++chain;
    if (chain > kMaxFontChain)
      return Failure{fmt::format("`fallback` passes the limit of {} fonts", kMaxFontChain)};
    font.id = *json["id"].string();
    const FontRef shared = std::make_shared<const FontFamily>(std::move(font));
    if (!definitions_.fonts.emplace(shared->id, shared).second)
      return Failure{"an earlier font has the same `id`"};
    return Done{};
  }

  Status add_end(End& end, const Json& /*json*/) {
    if (end.cards != cards_) {
      return Failure{
          fmt::format("the end record counts {}, but there were {}", counted(end.cards, "card"), cards_)};
    }
    start({});
    for (const std::string& input : end.inputs) files_.note_input(folder_ / input);
    end_ = end;
    return Done{};
  }

  ResourceRef file_resource(const std::string& id, const std::string& path) {
    if (!options_.folder) {
      files_.note_input(folder_ / path);
      return Resource::from_file(id, real_path(folder_ / path));
    }
    const Result<Path> real = files_.resolve(folder_, path);
    if (real && !refused_folder_.empty() && !files_.exists(*real)) {
      return Resource::missing(
          id, fmt::format("it is not beside the IR file; to read it from `{}`, name that with --root",
                          refused_folder_));
    }
    return real ? Resource::from_file(id, *real) : Resource::missing(id, real.error().message);
  }

  // The recorded hash is not trusted: a file may have changed since.
  Status add_resource(const Json& json) {
    const std::string* id = json["id"].string();
    if (id == nullptr) return Failure{"`id` must be a string"};
    note_unread_keys(json, words("type", "ir", "id", "hash", "bytes", "text", "path", "missing"), unread_);
    ResourceRef& resource = definitions_.resources[*id];
    if (resource) return Failure{"an earlier resource has the same `id`"};
    if (const std::string* base64 = json["bytes"].string()) {
      std::optional<std::string> bytes = decode_base64(*base64);
      if (!bytes) return Failure{"`bytes` is not base64"};
      resource = Resource::from_bytes(*id, Bytes(std::move(*bytes)));
    } else if (const std::string* text = json["text"].string()) {
      resource = Resource::from_bytes(*id, Bytes(*text));
    } else if (const std::string* path = json["path"].string()) {
      resource = file_resource(*id, *path);
    } else if (const std::string* reason = json["missing"].string()) {
      resource = Resource::missing(*id, *reason);
    } else {
      return Failure{"a resource needs `path`, `bytes`, `text` or `missing`"};
    }
    if (options_.prepare_resource) resource = options_.prepare_resource(resource);
    return Done{};
  }

  const ReadOptions& options_;
  Files& files_;
  Sink& sink_;
  Path folder_;
  std::string refused_folder_;  // The project's, where an IR file may not read it.
  Definitions definitions_;
  std::vector<Diagnostic> unread_;  // Of the record in hand.
  std::set<std::string> reported_;
  bool started_ = false;
  DeckRef deck_;
  std::size_t cards_ = 0;
  std::optional<End> end_;
};

}  // namespace

void read(std::istream& in, const ReadOptions& options, Files& files, Sink& sink) {
  Reader(options, files, sink).run(in);
}

}  // namespace cardlathe::ir
