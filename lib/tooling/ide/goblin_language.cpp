#include <istream>

#include "drawing/svg/svg.h"
#include "frontend/goblin/compile.h"
#include "ir/forwarding_sink.h"
#include "render/pipeline.h"
#include "tooling/ide/format.h"
#include "tooling/ide/goblin_editing.h"

namespace cardlathe::ide {
namespace {

// Ends the deck early if it is large, or edited again.
class Limiter : public ir::ForwardingSink {
 public:
  Limiter(ir::Sink& next, const std::atomic<bool>& stale) : ForwardingSink(next), stale_(stale) {}

  void card(ir::Card card) override {
    ++cards_;
    ForwardingSink::card(std::move(card));
  }
  bool closed() const override { return stale_ || cards_ >= kMaxCheckedCards || ForwardingSink::closed(); }

 private:
  const std::atomic<bool>& stale_;
  std::size_t cards_ = 0;
};

// Adds what `tmplc check` would report.
void check_deck(const Path& deck, GoblinBuild& build, const std::atomic<bool>& stale,
                std::vector<Diagnostic>& found) {
  build.options.prepare_picture = [&](const ir::ResourceRef& picture, const auto& fonts,
                                      std::string_view part) {
    return svg::make_standalone(picture, build.files, fonts, part);
  };
  std::iostream nowhere(nullptr);
  Reporter reporter(nowhere, DiagnosticFormat::json, false);
  Context context{{nowhere, nowhere, nowhere}, build.files, reporter};
  const auto compile = [&](ir::Sink& sink) {
    Limiter limiter(sink, stale);
    goblin::compile(deck, build.options, build.files, limiter);
  };
  render::check(context, compile, [&](const Diagnostic& diagnostic) { found.push_back(diagnostic); });
}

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
      check_deck(deck, build, stale, found);
    }
    return found;
  }

 private:
  Settings settings_;
};

}  // namespace

std::unique_ptr<Language> goblin_language(Settings settings) {
  return std::make_unique<GoblinLanguage>(std::move(settings));
}

}  // namespace cardlathe::ide
