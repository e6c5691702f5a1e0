#include <ostream>

#include "base/suggest.h"
#include "cli/source.h"
#include "cli/tmplc/tmplc.h"
#include "frontend/goblin/options.h"
#include "tooling/stats/report.h"

namespace cardlathe::cli {
namespace {

struct StatsOptions {
  SourceOptions source{.plain_fields = true};
  std::string by;
  bool json = false;
};

class StatsSink : public ReportingSink {
 public:
  StatsSink(Context& context, const StatsOptions& options)
      : ReportingSink(context.reporter),
        out_(context.streams.out),
        options_(options),
        tally_(options.by, std::string(goblin::kMemberSeparator)) {}

  void deck(const ir::DeckRef& deck) override { tally_.add(deck); }
  void card(ir::Card card) override { tally_.add(card); }
  void end(const ir::End& /*end*/) override {
    const std::string& by = options_.by;
    const std::vector<std::string_view> names(tally_.column_names().begin(), tally_.column_names().end());
    if (!by.empty() && std::ranges::count(names, by) == 0)
      return diagnostic(
          fatal(code::kUsage, fmt::format("--by: no deck has a column `{}`", by), choice_hint(by, names)));
    out_ << (options_.json ? stats::as_json : stats::as_text)(tally_.figures(), by);
  }

 private:
  std::ostream& out_;
  const StatsOptions& options_;
  stats::Tally tally_;
};

}  // namespace

Command tmplc_stats_command() {
  const auto options = std::make_shared<StatsOptions>();
  std::vector<Option> rows = options->source.rows();
  rows.push_back({"--by", "COLUMN", "Gives the figures apart for each value of that column", &options->by});
  rows.push_back({"--json", "", "Writes every figure as JSON", &options->json});
  const auto run = [options](Context& context) {
    StatsSink sink(context, *options);
    compile_source(options->source, context, sink);
    return kExitDone;
  };
  return {"stats",
          "Counts and averages each column over the cards, copies included",
          {"tmplc stats deck.goblin", "tmplc stats deck.goblin --by rarity --json"},
          std::move(rows),
          run};
}

}  // namespace cardlathe::cli
