#include "tooling/ide/publisher.h"

#include "base/strings.h"
#include "tooling/ide/positions.h"

namespace cardlathe::ide {
namespace {

using Object = Json::Object;

// Sorts diagnostics by the file that they lie in, which need not be open.
class Listing {
 public:
  Listing(const Workspace& workspace, Path fallback) : workspace_(workspace), fallback_(std::move(fallback)) {
    workspace.overlay(files_);
  }

  void add(const Diagnostic& diagnostic) {
    const File& file = file_of(diagnostic.place);
    Json::Array& list = by_uri[file.uri];
    if (list.size() == kMaxDiagnosticsPerFile) return;
    Json::Array related;
    for (const Label& label : diagnostic.labels) {
      const Object location{{"uri", file_of(label.place).uri}, {"range", range_of(label.place)}};
      related.emplace_back(Object{{"location", location}, {"message", label.text}});
    }
    Json entry =
        Object{{"range", range_of(diagnostic.place)},
               {"severity", diagnostic.severity == Severity::warning ? 2 : 1},
               {"code", diagnostic.code},
               {"source", "cardlathe"},
               {"message", diagnostic.message + (diagnostic.hint.empty() ? "" : "\n") + diagnostic.hint},
               {"relatedInformation", std::move(related)}};
    // Two decks that import one file both find its faults.
    if (seen_.insert(file.uri + entry.dump()).second) list.push_back(std::move(entry));
  }

  std::map<std::string, Json::Array> by_uri;

 private:
  struct File {
    std::string uri;
    SourceRef source;
  };

  const File& file_of(const Place& place) {
    File& file = files_by_name_[place.file];
    if (file.source) return file;
    const Path path = files_.exists(place.file) ? real_path(place.file) : fallback_;
    file = {workspace_.uri_of(path), read_source(place.file, files_)};
    // A workbook has no lines to point at.
    if (!file.source || find_invalid_utf8(file.source->text()))
      file.source = std::make_shared<Source>("", "");
    return file;
  }

  Json range_of(const Place& place) {
    const Source& source = *file_of(place).source;
    return Positions(source, workspace_).range(span_of(place, source));
  }

  const Workspace& workspace_;
  Path fallback_;  // For what lies in no file.
  Files files_;
  std::map<std::string, File> files_by_name_;
  std::set<std::string> seen_;
};

}  // namespace

Publisher::Publisher(Language& language, Notify notify)
    : language_(language), notify_(std::move(notify)), thread_([this] { work(); }) {}

Publisher::~Publisher() {
  {
    const std::scoped_lock lock(mutex_);
    ending_ = true;
    stale_ = true;
  }
  changed_.notify_all();
}

void Publisher::schedule(Workspace workspace) {
  const std::scoped_lock lock(mutex_);
  waiting_ = std::move(workspace);
  stale_ = true;
  changed_.notify_all();
}

void Publisher::wait_until_published() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return !waiting_ && !busy_; });
}

void Publisher::work() {
  for (std::unique_lock lock(mutex_);;) {
    changed_.wait(lock, [&] { return waiting_ || ending_; });
    if (ending_) return;
    const Workspace workspace = *std::exchange(waiting_, std::nullopt);
    busy_ = true;
    stale_ = false;
    lock.unlock();
    try {
      publish(workspace);
    } catch (const std::bad_alloc&) {
      notify_("window/showMessage", Object{{"type", 1}, {"message", "out of memory while checking"}});
    }
    lock.lock();
    busy_ = false;
    changed_.notify_all();
  }
}

void Publisher::publish(const Workspace& workspace) {
  std::vector<SourceRef> sources;
  for (const auto& [path, buffer] : workspace.buffers) {
    if (buffer.is_code) sources.push_back(buffer.source);
  }
  Listing listing(workspace, sources.empty() ? "" : sources.front()->name());
  for (const Diagnostic& diagnostic : language_.check(workspace, sources, stale_)) listing.add(diagnostic);
  if (stale_) return;
  for (const SourceRef& source : sources) listing.by_uri.try_emplace(workspace.uri_of(source->name()));
  for (const std::string& uri : std::exchange(shown_, {})) listing.by_uri.try_emplace(uri);
  for (auto& [uri, list] : listing.by_uri) {
    if (!list.empty()) shown_.insert(uri);
    notify_("textDocument/publishDiagnostics", Object{{"uri", uri}, {"diagnostics", std::move(list)}});
  }
}

}  // namespace cardlathe::ide
