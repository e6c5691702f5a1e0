#include "frontend/goblin/compile.h"
#include "ir/ignoring_sink.h"
#include "tooling/ide/format.h"
#include "tooling/ide/goblin_editing.h"

namespace cardlathe::ide {
namespace {

class Collector : public ir::IgnoringSink {
 public:
  Collector(std::vector<Diagnostic>& found, const std::atomic<bool>& stale) : found_(found), stale_(stale) {}

  void diagnostic(const Diagnostic& diagnostic) override { found_.push_back(diagnostic); }

  void card(ir::Card) override { ++cards_; }

  bool closed() const override { return stale_ || cards_ >= kMaxCheckedCards; }

 private:
  std::vector<Diagnostic>& found_;
  const std::atomic<bool>& stale_;
  std::size_t cards_ = 0;
};

class GoblinLanguage : public Language {
 public:
  explicit GoblinLanguage(Settings settings) : settings_(std::move(settings)) {}

  std::string_view name() const override { return "goblin"; }
  Formatter formatter() const override { return format_goblin; }
  bool is_name(std::string_view text) const override { return goblin::is_name(text); }
  Completions complete(const Cursor& cursor) override { return complete_goblin(cursor, settings_); }
  Index index(const Cursor& cursor) override { return index_goblin(cursor, settings_); }

  Result<Edits> follow_rename(const Workspace& workspace, const Mention& declared,
                              std::string_view name) override {
    return follow_goblin_rename(workspace, settings_, declared, name);
  }

  std::vector<Diagnostic> check(const Workspace& workspace, const std::vector<SourceRef>& sources,
                                const std::atomic<bool>& stale) override {
    std::set<Path> decks;
    GoblinFiles files(workspace, settings_.root);
    for (const SourceRef& source : sources) decks.merge(files.decks_of(source->name()));
    std::vector<Diagnostic> found;
    for (const Path& deck : decks) {
      if (stale) break;
      GoblinBuild build(workspace, settings_, deck);
      Collector collector(found, stale);
      goblin::compile(deck, build.options, build.files, collector);
    }
    return found;
  }

 private:
  Settings settings_;
};

}  // namespace

GoblinBuild::GoblinBuild(const Workspace& workspace, const Settings& settings, const Path& deck)
    : options{.encoding = settings.encoding, .assets = settings.assets} {
  workspace.overlay(files);
  files.allow(deck.parent_path());
  if (!settings.root.empty()) files.allow(settings.root);
  if (!settings.assets.empty()) files.allow(settings.assets);
}

std::unique_ptr<Language> goblin_language(Settings settings) {
  return std::make_unique<GoblinLanguage>(std::move(settings));
}

}  // namespace cardlathe::ide
