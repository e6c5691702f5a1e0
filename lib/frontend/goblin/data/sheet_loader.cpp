#include "frontend/goblin/data/sheet_loader.h"

#include "base/address.h"
#include "base/read_input.h"
#include "base/strings.h"
#include "base/suggest.h"
#include "frontend/goblin/data/fetched_sheet.h"
#include "frontend/goblin/data/sheet_files.h"
#include "frontend/sheet/codes.h"
#include "frontend/sheet/contents.h"
#include "frontend/sheet/doubts.h"

namespace cardlathe::goblin {
namespace {

sheet::Holds holds(const Column& column) {
  return column.type == kNumber ? sheet::Holds::numbers : sheet::Holds::text;
}

class SheetLoader {
 public:
  SheetLoader(const Sheet& sheet, const Options& options, Files& files, Diagnostics& diagnostics)
      : sheet_(sheet),
        name_(sheet.name.text),
        options_(options),
        files_(files),
        diagnostics_(diagnostics),
        folder_(sheet.name.site.script->folder) {}

  SheetRows load(const ProjectFile* project) {
    Grid base = load_base(project);
    if (options_.notes != nullptr) note_languages(base, options_.notes->languages);
    if (base.file && !given_ && sheet_.file == nullptr) check_namesakes(*base.file);
    return {sheet_, std::move(base), load_translation(), carried_columns()};
  }

 private:
  void note_languages(const Grid& base, std::set<std::string>& languages) {
    for (const Path& file : translations_of(sheet_, base_, files_))
      languages.insert(file.stem().extension().native().substr(1));
    if (!base.file) return;
    std::vector<std::string> headers = base.file->unasked_headers();
    for (std::size_t column = 0; column < base.file->column_count(); ++column) {
      if (base.file->has_column(column)) headers.push_back(base.file->header(column));
    }
    for (const std::string& header : headers) {
      const std::vector<std::string_view> parts = split(header, "@");
      if (parts.size() == 2 && !parts[0].empty() && !parts[1].empty()) languages.emplace(trim(parts[1]));
    }
  }

  Grid load_base(const ProjectFile* project) {
    if (const auto given = options_.sheets.find(name_); given != options_.sheets.end()) {
      if (is_url(given->second.native())) return read_fetched(given->second.native(), {});
      given_ = true;
      return read_base(given->second);
    }
    if (sheet_.file != nullptr && is_url(trim(sheet_.file->text)))
      return read_fetched(sheet_.file->text, sheet_.file->site.place());
    if (project != nullptr && sheet_.file == nullptr) return from_project(*project);
    if (const std::optional<Path> file = file_of(sheet_, files_)) return read_base(*file);
    if (sheet_.columns.empty()) return {.rows = {{}}};
    Diagnostic& missing = diagnostics_.add(
        fatal(code::kCannotRead,
              fmt::format("found no `{0}.csv`, `{0}.xlsx` or `{0}.ods` beside the source", name_)));
    missing.place = sheet_.name.site.place();
    const std::optional<std::string> near = closest(name_ + ".csv", files_.list(folder_));
    missing.hint =
        fmt::format("name the file with `file: \"{1}\"` or `--sheet {0}={1}`", name_, near.value_or("FILE"));
    return {};
  }

  // An old export beside the workbook would otherwise be printed in its place.
  void check_namesakes(const sheet::Sheet& rows) {
    for (const Path& file : namesakes_of(sheet_, files_)) {
      if (file == base_) continue;
      Result<std::string> bytes = files_.read_named({}, file.native());
      Diagnostics ignored;
      const auto rival =
          bytes ? sheet::read_sheet(file, std::move(*bytes), base_request(), ignored) : std::nullopt;
      const std::optional<std::size_t> row = rival ? sheet::first_difference(rows, *rival) : 0;
      if (!row) continue;
      diagnostics_
          .error(sheet::kRivalFiles, sheet_.name.site.place(),
                 "`{}` and `{}` could both be this Sheet, and they differ{}", base_.filename().native(),
                 file.filename().native(), rival ? fmt::format(" in row {}", *row + 1) : "")
          .hint = fmt::format("name the one that you mean, as in `file: \"{}\"`, or remove the other",
                              file.filename().native());
    }
  }

  // Under `header@language`.
  sheet::Column translated(const Column& column) const {
    const std::string suffix = fmt::format("@{}", options_.effective_language());
    sheet::Column found{column.header + suffix, sheet::Need::companion, {}, holds(column)};
    if (column.header != column.name.text) found.aliases.push_back(std::string(column.name.text) + suffix);
    return found;
  }

  // One whose header is declared, under whatever name, is that column.
  std::vector<CarriedColumn> carried_columns() const {
    std::vector<CarriedColumn> carried;
    if (sheet_.columns.empty()) return carried;
    std::size_t next = 2 * sheet_.columns.size();
    for (const std::string& name : options_.carried_columns) {
      const auto declared = std::ranges::find(
          sheet_.columns, name, [](const Column& column) { return ascii_lower(column.header); });
      carried.push_back({name, declared == sheet_.columns.end()
                                   ? next++
                                   : static_cast<std::size_t>(declared - sheet_.columns.begin())});
    }
    return carried;
  }

  sheet::Request base_request() const {
    sheet::Request request{.name = name_, .tab = sheet_.tab, .encoding = options_.encoding};
    for (const Column& column : sheet_.columns) {
      request.columns.push_back({column.header,
                                 column.fallback ? sheet::Need::optional : sheet::Need::required,
                                 {},
                                 holds(column)});
    }
    for (const Column& column : sheet_.columns) request.columns.push_back(translated(column));
    for (const CarriedColumn& column : carried_columns()) {
      if (column.index == request.columns.size())
        request.columns.push_back({column.name, sheet::Need::companion});
    }
    return request;
  }

  Grid read_base(const Path& file) {
    base_ = file;
    folder_ = file.parent_path();
    return read(file, base_request());
  }

  // Its translations lie beside the source.
  Grid read_fetched(std::string_view link, const Place& named) {
    const Result<Path, Diagnostic> saved = fetch_sheet(folder_, link, options_.fetch, files_);
    if (!saved) {
      diagnostics_.add(saved.error()).place = named;
      return {};
    }
    Grid grid = read(*saved, base_request());
    if (grid.file && sheet_.tab.empty() && link.find("gid=") != link.npos)
      check_linked_tab(*saved, grid.file->contents(), named);
    return grid;
  }

  // The link points at one tab by a number that the export lacks, so the Sheet's name may have chosen
  // another.
  void check_linked_tab(const Path& file, const sheet::Contents& read, const Place& named) {
    if (read.other_tabs.empty() || !read.rival_tabs.empty()) return;
    sheet::Request request = base_request();
    request.name.clear();
    Result<std::string> bytes = files_.read_named({}, file.native());
    Diagnostics ignored;
    const auto first = bytes ? sheet::read_sheet(file, std::move(*bytes), request, ignored) : std::nullopt;
    if (first && first->contents().tab == read.tab && first->contents().rival_tabs.empty()) return;
    diagnostics_
        .warning(sheet::kRivalTabs, named,
                 "the tab `{}` is read for its name, but the link may point at another that has the columns",
                 abbreviate(read.tab))
        .hint = "name the tab that you mean with `tab:`; a link's `gid` does not choose it";
  }

  Grid read(const Path& file, const sheet::Request& request) {
    Result<std::string> bytes = given_ ? files_.read(file) : files_.read_named({}, file.native());
    if (bytes)
      return {sheet::read_sheet(file == "-" ? "<stdin>" : file.native(), std::move(*bytes), request,
                                diagnostics_)};
    const Site site = sheet_.file != nullptr ? sheet_.file->site : sheet_.name.site;
    diagnostics_.add(cannot_read(file.native(), bytes.error().message, given_ ? Place() : site.place()));
    return {};
  }

  Grid from_project(const ProjectFile& project) const {
    Grid grid{.project = project.file};
    const auto found = project.sheets.find(name_);
    if (found == project.sheets.end()) return grid;
    const std::vector<sheet::Column> columns = base_request().columns;
    for (const Json& record : found->second) {
      std::vector<std::string> row;
      bool blank = !columns.empty();
      for (const sheet::Column& column : columns) {
        const std::string* cell = record[column.name].string();
        row.push_back(cell != nullptr ? *cell : "");
        if (column.need != sheet::Need::companion && !trim(row.back()).empty()) blank = false;
      }
      if (!blank) grid.rows.push_back(std::move(row));
    }
    return grid;
  }

  Grid load_translation() {
    for (const std::string& stem : translation_stems(sheet_, base_)) {
      const Path file = folder_ / fmt::format("{}.{}.csv", stem, options_.effective_language());
      if (!files_.exists(file)) continue;
      if (sheet_.key) return read(file, translation_request());
      // Without --lang, a file that merely has such a name is none of our business.
      if (options_.language.empty()) continue;
      diagnostics_.add(diagnose(
          kBadKey, sheet_.name.site.place(),
          fmt::format("the rows of `{}` are matched by key, and `{}` has none", file.native(), name_),
          "add `key: COLUMN` to the Sheet"));
      break;
    }
    return {};
  }

  sheet::Request translation_request() const {
    sheet::Request request{.name = name_, .encoding = options_.encoding};
    const Column& key = sheet_.columns[*sheet_.key];
    for (const Column& column : sheet_.columns) {
      sheet::Column& wanted = request.columns.emplace_back(translated(column));
      wanted.need = sheet::Need::optional;
      if (&column != &key) wanted.aliases.push_back(column.header);
    }
    request.columns.push_back({key.header});
    return request;
  }

  const Sheet& sheet_;
  std::string name_;
  const Options& options_;
  Files& files_;
  Diagnostics& diagnostics_;
  Path folder_;  // Of the sheet's file.
  Path base_;
  bool given_ = false;  // On the command line, so it may lie anywhere.
};

void warn_of_untranslated(const Program& program, const RowsBySheet& sheets, std::string_view language,
                          Diagnostics& diagnostics) {
  for (const Sheet& sheet : program.sheets) {
    const auto words = std::ranges::find(sheet.columns, kText, &Column::type);
    if (!sheet.usage.used || words == sheet.columns.end() || sheets.at(&sheet).is_translated()) continue;
    diagnostics.add(
        diagnose(kUntranslated, sheet.name.site.place(),
                 fmt::format("the Sheet `{}` has no `{}` translation at all", sheet.name.text, language),
                 fmt::format("add a header such as `{0}@{1}`, or a file `{2}.{1}.csv`", words->header,
                             language, sheet.name.text)));
  }
}

void check_sheet_options(const Program& program, const Options& options, Diagnostics& diagnostics) {
  std::vector<std::string_view> names;
  names.reserve(program.sheets.size());
  for (const Sheet& sheet : program.sheets) names.push_back(sheet.name.text);
  for (const auto& [name, file] : options.sheets) {
    if (!is_one_of(name, names))
      diagnostics.add(
          fatal(code::kUsage, fmt::format("--sheet: no Sheet `{}`", name), choice_hint(name, names)));
  }
}

}  // namespace

std::optional<RowsBySheet> load_sheets(const Program& program, const Options& options,
                                       const ProjectFile* project, Files& files, Diagnostics& diagnostics) {
  check_sheet_options(program, options, diagnostics);
  if (diagnostics.has_errors()) return std::nullopt;
  RowsBySheet sheets;
  bool translated = false;
  for (const Sheet& sheet : program.sheets) {
    if (!sheet.usage.used) continue;
    translated |= sheets.emplace(&sheet, SheetLoader(sheet, options, files, diagnostics).load(project))
                      .first->second.is_translated();
  }
  if (const std::string_view language = options.effective_language();
      !translated && language != "en" && !diagnostics.has_errors()) {
    diagnostics.add(
        diagnose(kNoLanguage, {}, fmt::format("no sheet has the language `{}`", language),
                 fmt::format("add headers such as `name@{0}`, or a file such as `Cards.{0}.csv`", language)));
  }
  if (diagnostics.has_errors()) return std::nullopt;
  if (options.effective_language() != "en")
    warn_of_untranslated(program, sheets, options.effective_language(), diagnostics);
  return sheets;
}

}  // namespace cardlathe::goblin
