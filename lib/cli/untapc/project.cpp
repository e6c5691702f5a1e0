#include "cli/untapc/project.h"

#include "base/read_input.h"
#include "output/folder/single_file.h"

namespace cardlathe::cli {

std::vector<Option> ProjectOptions::rows(std::vector<Option> own) {
  own.push_back({"--database", "FILE", "The card database, as CSV, XLSX or ODS, instead of the game's",
                 &database.file});
  own.push_back({"--tab", "NAME", "The workbook's tab that holds it", &database.tab});
  own.push_back(
      {"--encoding", "NAME", "Its encoding, if it is a CSV file that is not UTF-8", &database.encoding});
  own.push_back({"--root", "DIR", "A folder that paths inside the files may lead into", &root});
  const auto names_an_output = [](const Option& row) {
    return row.names.ends_with("--output") || row.names == "--junit";
  };
  if (std::ranges::any_of(own, names_an_output)) own.push_back(force_option(force));
  return own;
}

std::vector<Option> ScriptOptions::script_rows(std::vector<Option> own) {
  own.push_back({"--card", "", "It is a card's script, not a board helper's", &card});
  own.push_back({"--game", "FILE", "The game's zones and meta fields, as JSON", &game});
  return ProjectOptions::rows(std::move(own));
}

std::vector<Option> ScenarioOptions::rows(std::string help, const std::vector<Option>& own) {
  return ProjectOptions::rows(
      joined({{{.names = "SCENARIO", .help = std::move(help), .target = &scenario, .required = true}},
              own,
              {{"--test", "NAME", "Which of the scenario's tests to take", &test.name}}}));
}

Option ScenarioOptions::seed_row() {
  return {"--seed", "N", "Chooses the shuffles and dice, instead of the scenario's", &test.seed};
}

UntapProject::UntapProject(const ProjectOptions& options, Context& context)
    : context_(context), force_(options.force), library_(context.files, options.database, diagnostics_) {
  if (!options.database.file.empty()) admit(options.database.file);
  if (options.root.empty()) return;
  if (std::error_code error; !std::filesystem::is_directory(options.root, error)) {
    diagnostics_.add(fatal(code::kUsage, fmt::format("`{}` is not a folder", options.root)));
  }
  context.files.allow(options.root);
}

std::vector<Diagnostic> UntapProject::report() {
  context_.reporter.report(diagnostics_);
  return diagnostics_.take();
}

Path UntapProject::admit(Path file) {
  if (!file.empty()) context_.files.allow(file.parent_path());
  return file;
}

std::optional<Source> UntapProject::read_script(const std::string& file) {
  std::optional<std::string> text = read_input(file, context_.files, diagnostics_);
  return text ? std::optional(Source(file == "-" ? "<stdin>" : file, std::move(*text))) : std::nullopt;
}

std::optional<ChosenTest> UntapProject::read_test(const ScenarioOptions& options, bool whole) {
  std::unique_ptr<simulator::Scenario> scenario =
      diagnostics_.has_errors() ? nullptr : simulator::read_scenario(admit(options.scenario), library_);
  report();
  if (!scenario) return std::nullopt;
  Result<simulator::Test, Diagnostic> test = simulator::choose_test(*scenario, options.test, whole);
  if (!succeeded(test, diagnostics_)) return std::nullopt;
  return ChosenTest{std::move(scenario), std::move(*test)};
}

Checked UntapProject::try_write(const Path& file, std::string_view bytes) {
  folder::SingleFile output(folder::followed(file), context_.files, force_);
  return output.finish(output.append(bytes));
}

void UntapProject::write(const Path& file, std::string_view bytes) {
  succeeded(try_write(file, bytes), diagnostics_);
}

}  // namespace cardlathe::cli
