#include "frontend/simulator/commands/project.h"

#include "base/read_input.h"

namespace cardlathe::simulator {

Project::Project(const ProjectOptions& options, Context& context, SaveFile save)
    : context_(context), save_(std::move(save)), library_(context.files, options.database, diagnostics_) {
  if (!options.database.file.empty()) admit(options.database.file);
  if (options.root.empty()) return;
  if (std::error_code error; !std::filesystem::is_directory(options.root, error)) {
    diagnostics_.add(fatal(code::kUsage, fmt::format("`{}` is not a folder", options.root)));
  }
  context.files.allow(options.root);
}

std::vector<Diagnostic> Project::report() {
  context_.reporter.report(diagnostics_);
  return diagnostics_.take();
}

Path Project::admit(Path file) {
  if (!file.empty()) context_.files.allow(file.parent_path());
  return file;
}

std::optional<Source> Project::read_script(const std::string& file) {
  std::optional<std::string> text = read_input(file, context_.files, diagnostics_);
  return text ? std::optional(Source(file == "-" ? "<stdin>" : file, std::move(*text))) : std::nullopt;
}

std::optional<ChosenTest> Project::read_test(const ScenarioOptions& options, bool whole) {
  std::unique_ptr<Scenario> scenario =
      diagnostics_.has_errors() ? nullptr : read_scenario(admit(options.scenario), library_);
  report();
  if (!scenario) return std::nullopt;
  Result<Test, Diagnostic> test = choose_test(*scenario, options.test, whole);
  if (!succeeded(test, diagnostics_)) return std::nullopt;
  return ChosenTest{std::move(scenario), std::move(*test)};
}

void Project::write(const Path& file, std::string_view bytes) { succeeded(save_(file, bytes), diagnostics_); }

}  // namespace cardlathe::simulator
