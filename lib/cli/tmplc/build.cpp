#include "cli/source.h"
#include "cli/tmplc/tmplc.h"
#include "ir/writer.h"

namespace cardlathe::cli {
namespace {

struct BuildOptions {
  SourceOptions source;
  bool embed = false;
};

// Diagnostics wait for the project record, so that a source which makes nothing writes nothing.
class BuildSink : public ReportingSink {
 public:
  BuildSink(Context& context, bool embed)
      : ReportingSink(context.reporter), writer_(ir::make_writer(context.streams.out, embed)) {}

  void diagnostic(const Diagnostic& diagnostic) override {
    ReportingSink::diagnostic(diagnostic);
    started_ ? writer_->diagnostic(diagnostic) : waiting_.push_back(diagnostic);
  }
  void project(const ir::Project& project) override {
    started_ = true;
    writer_->project(project);
    for (const Diagnostic& diagnostic : std::exchange(waiting_, {})) writer_->diagnostic(diagnostic);
  }
  void deck(const ir::DeckRef& deck) override { writer_->deck(deck); }
  void card(ir::Card card) override { writer_->card(std::move(card)); }
  void end(const ir::End& end) override { writer_->end(end); }
  bool closed() const override { return writer_->closed(); }

 private:
  std::unique_ptr<ir::Sink> writer_;
  std::vector<Diagnostic> waiting_;
  bool started_ = false;
};

}  // namespace

Command tmplc_build_command() {
  const auto options = std::make_shared<BuildOptions>();
  std::vector<Option> rows = options->source.rows();
  rows.push_back({"--embed", "", "Writes the bytes of pictures and fonts, not their paths", &options->embed});
  const auto run = [options](Context& context) {
    BuildSink sink(context, options->embed);
    compile_source(options->source, context, sink);
    return kExitDone;
  };
  return {"build",
          "Writes the deck IR to standard output",
          {"tmplc build deck.goblin | cardrender - -o out/", "tmplc build deck.goblin --embed > deck.jsonl"},
          std::move(rows),
          run};
}

}  // namespace cardlathe::cli
