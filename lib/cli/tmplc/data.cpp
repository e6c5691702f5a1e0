#include <ostream>

#include "cli/source.h"
#include "cli/tmplc/tmplc.h"
#include "render/manifest.h"

namespace cardlathe::cli {
namespace {

struct DataOptions {
  SourceOptions source;
  bool raw = false;
};

class ManifestSink : public ReportingSink {
 public:
  ManifestSink(Context& context, bool raw)
      : ReportingSink(context.reporter), out_(context.streams.out), raw_(raw) {}

  void project(const ir::Project& project) override {
    out_ << manifest_.emplace(project, std::vector<std::string>(), raw_).header();
  }
  void card(ir::Card card) override { out_ << manifest_->record(card); }
  bool closed() const override { return !out_; }

 private:
  std::ostream& out_;
  bool raw_;
  std::optional<render::Manifest> manifest_;
};

}  // namespace

Command tmplc_data_command() {
  const auto options = std::make_shared<DataOptions>();
  std::vector<Option> rows = options->source.rows();
  rows.push_back(
      {"--raw", "", "Leaves text that a spreadsheet would run as a formula as it is", &options->raw});
  const auto run = [options](Context& context) {
    ManifestSink sink(context, options->raw);
    compile_source(options->source, context, sink);
    return kExitDone;
  };
  return {"data",
          "Writes a CSV record for each card to standard output",
          {"tmplc data deck.goblin > printed.csv", "tmplc data deck.goblin --where '[cost] > 2' --raw"},
          std::move(rows),
          run};
}

}  // namespace cardlathe::cli
