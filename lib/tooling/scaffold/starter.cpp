#include "tooling/scaffold/starter.h"

#include "base/address.h"
#include "base/fetch.h"
#include "base/loose_name.h"
#include "base/read_input.h"
#include "frontend/goblin/data/fetched_sheet.h"
#include "frontend/sheet/codes.h"
#include "frontend/sheet/contents.h"
#include "frontend/sheet/csv.h"
#include "frontend/sheet/survey.h"
#include "tooling/scaffold/coverage.h"
#include "tooling/scaffold/first_card.h"
#include "tooling/scaffold/identifiers.h"

namespace cardlathe::scaffold {
namespace {

constexpr const char* kSheetName = "Cards";
constexpr const char* kSample = R"(name,type,cost,rules,flavor,attack,health,copies
Harbour Guard,Ally,2,Allies beside it have +1 health.,Nothing comes ashore unasked.,1,3,3
Reef Runner,Ally,1,May attack on the turn that it is played.,,2,1,2
Sudden Squall,Event,3,Roll a die. On {5} or {6} every ally takes 2 damage.,The glass fell all morning.,,,2
Fair Wind,Event,1,Draw two cards.,,,,1
Brass Spyglass,Item,2,Once a turn: look at the top card of any deck.,,,,1
)";

// Whether the compiler, given the file as it is, would find the same cells, with no message but those
// `given`.
bool reads_as_it_is(const std::string& bytes, const sheet::Sheet& surveyed, const std::vector<Field>& fields,
                    const Diagnostics& given) {
  sheet::Request request{.name = kSheetName, .tab = surveyed.contents().tab};
  for (const Field& field : fields) {
    if (field.header != surveyed.header(field.column) || !field.has_header) return false;
    request.columns.push_back({field.header});
  }
  Diagnostics diagnostics;
  const std::optional<sheet::Sheet> sheet = sheet::read_sheet(surveyed.file(), bytes, request, diagnostics);
  const auto is_new = [&](const Diagnostic& one) {
    return std::ranges::count(given.all(), one.code, &Diagnostic::code) == 0;
  };
  if (!sheet || std::ranges::any_of(diagnostics.all(), is_new) || sheet->row_count() != surveyed.row_count())
    return false;
  for (std::size_t row = 0; row < sheet->row_count(); ++row) {
    for (const Field& field : fields) {
      if (sheet->cell(row, field.column) != surveyed.cell(row, field.column)) return false;
    }
  }
  return true;
}

std::string tidy_cell(const sheet::Sheet& sheet, std::size_t row, const Field& field) {
  if (field.type == Field::Type::number) return replace_all(trim(sheet.value(row, field.column)), ",", ".");
  const std::string* tagged = field.has_runs ? sheet.tagged(row, field.column) : nullptr;
  return std::string(trim(tagged != nullptr ? *tagged : sheet.cell(row, field.column)));
}

std::string tidy_csv(const sheet::Sheet& sheet, const std::vector<Field>& fields) {
  std::vector<std::string> cells(fields.size());
  std::ranges::transform(fields, cells.begin(), &Field::header);
  std::string text = sheet::csv_record(cells);
  for (std::size_t row = 0; row < sheet.row_count(); ++row) {
    std::ranges::transform(fields, cells.begin(),
                           [&](const Field& field) { return tidy_cell(sheet, row, field); });
    text += sheet::csv_record(cells);
  }
  return text;
}

// What of the file gives no cards.
void note_unused(const sheet::Contents& contents, std::vector<std::string>& notes) {
  if (contents.header_under_titles > 0) {
    notes.push_back(fmt::format(
        "Row {} is the header, and the rows above it are left out; --header-row N chooses another.",
        contents.header_under_titles));
  }
  if (!contents.other_tabs.empty()) {
    notes.push_back(fmt::format("The cards are from the tab `{}`, not from `{}`; --tab NAME chooses another.",
                                contents.tab, join(contents.other_tabs, "`, `")));
  }
}

std::vector<std::string> describe(const std::vector<Field>& fields) {
  constexpr std::size_t kShown = 24;
  std::vector<std::string> lines;
  lines.reserve(fields.size());
  for (const Field& field : fields) {
    const std::string type = (field.type == Field::Type::enumeration ? "Enum " : "") + field.type_name;
    lines.push_back(
        fmt::format("  {:<26}{:<16} {}", abbreviate(field.header, kShown), type, word_of(field.role)));
  }
  return lines;
}

std::optional<std::string> read_rows(const StarterOptions& options, Files& files, Diagnostics& diagnostics) {
  if (!options.sheet) return std::string(kSample);
  const std::string& name = *options.sheet;
  if (!is_url(name)) return read_input(name, files, diagnostics);
  if (!options.fetch) {
    diagnostics.add(cannot_read(name, "nothing is downloaded without --fetch"));
    return std::nullopt;
  }
  Result<std::string> bytes = download(sheet_download_url(name));
  if (bytes) return std::move(*bytes);
  diagnostics.add(goblin::cannot_download(name, bytes.error()));
  return std::nullopt;
}

bool is_namesake(std::string_view file, std::string_view extension) {
  return loose_name(file) == loose_name(fmt::format("{}{}", kSheetName, extension));
}

class Starter {
 public:
  Starter(const StarterOptions& options, Files& files, const sheet::Sheet& sheet)
      : options_(options), files_(files), sheet_(sheet), fields_(infer_fields(sheet)) {
    project_.notes = describe(fields_);
    note_unused(sheet.contents(), project_.notes);
    // A list of words may well start with `Picture` or `Name`.
    if (fields_.size() == 1 && !options.header_row && !options.no_header) {
      project_.notes.push_back(fmt::format("`{}` is the header; --no-header makes a card of it too.",
                                           abbreviate(fields_[0].header)));
    }
  }

  std::optional<NewProject> make(std::string bytes, Diagnostics& diagnostics) {
    const Result<assets::FontHandle> font = add_font();
    if (!font) {
      diagnostics.add(cannot_read(options_.font, font.error().message));
      return std::nullopt;
    }
    check_coverage(sheet_, fields_, font->get(), diagnostics);
    const std::string entries = add_sheet(std::move(bytes), diagnostics);
    const Pictures pictures = add_pictures();
    project_.files.insert(project_.files.begin(),
                          {kSourceName, first_card_source(fields_, pictures, entries, font_file_)});
    return std::move(project_);
  }

 private:
  // Empty if the file does not lie there.
  std::string path_in_project(const Path& file) const {
    const Path folder = real_path(options_.folder);
    if (!files_.exists(file) || !is_inside(real_path(file), folder)) return {};
    return real_path(file).lexically_relative(folder);
  }

  // Null if none is asked for.
  Result<assets::FontHandle> add_font() {
    if (options_.font.empty()) return assets::FontHandle();
    const Result<std::string> bytes = files_.read(options_.font);
    if (!bytes) return bytes.error();
    font_file_ = path_in_project(options_.font);
    if (font_file_.empty()) {
      font_file_ = "fonts" / Path(options_.font).filename();
      project_.files.push_back({font_file_, *bytes});
    }
    constexpr int kRegular = 400;
    return assets::Font::load(Bytes(*bytes), {}, kRegular);
  }

  // Whether the folder has a file that the Sheet would take for its own.
  bool has_namesake() const {
    return std::ranges::any_of(files_.list(options_.folder), [](const std::string& name) {
      return std::ranges::any_of(sheet::kExtensions,
                                 [&](std::string_view extension) { return is_namesake(name, extension); });
    });
  }

  // Gives the entries by which the Sheet finds it. One that lies in the project already is not copied.
  std::string add_sheet(std::string bytes, const Diagnostics& given) {
    const auto entry = [](std::string_view key, std::string_view value) {
      return fmt::format("  {}: {}\n", key, string_literal(value));
    };
    const std::string from = options_.sheet.value_or("");
    const std::string own = path_in_project(from);
    if (!reads_as_it_is(bytes, sheet_, fields_, given)) {
      const bool beside_own = is_namesake(own, ".csv");
      const std::string copy = fmt::format("{}{}.csv", kSheetName, beside_own ? "-tidied" : "");
      project_.files.push_back({copy, tidy_csv(sheet_, fields_)});
      project_.notes.push_back(fmt::format(
          "{} is a tidied copy: UTF-8, with a header of its own for each column, and trimmed cells.", copy));
      if (is_url(from))
        project_.notes.emplace_back("The cards read that copy, which --fetch does not refresh.");
      return has_namesake() ? entry("file", copy) : "";
    }
    const sheet::Contents& contents = sheet_.contents();
    const std::string tab = contents.other_tabs.empty() ? "" : entry("tab", contents.tab);
    if (is_url(from)) {
      project_.files.push_back({goblin::saved_sheet({}, from), std::move(bytes)});
      return entry("file", from) + tab;
    }
    if (!own.empty()) return entry("file", own) + tab;
    const std::string copy = fmt::format("{}{}", kSheetName, contents.extension);
    project_.files.push_back({copy, std::move(bytes)});
    return (has_namesake() ? entry("file", copy) : "") + tab;
  }

  Pictures add_pictures() {
    const std::vector<const Field*> columns = with_role(fields_, Role::picture);
    if (columns.empty()) return {};
    const std::string from = options_.sheet.value_or("");
    Pictures pictures = find_pictures(*columns[0], is_url(from) ? Path() : Path(from).parent_path(), files_);
    for (NewFile& picture : pictures.found) {
      const Path copy = Path(options_.folder) / picture.name;
      if (!files_.exists(copy) || !files_.is_input(copy))
        project_.files.push_back({picture.name, std::move(picture.bytes)});
    }
    if (!pictures.found.empty())
      project_.notes.push_back(fmt::format("Found {} under {}", counted(pictures.found.size(), "picture"),
                                           pictures.folder.native()));
    if (!pictures.missing.empty()) {
      project_.notes.push_back(fmt::format(
          "An emblem stands in for {} that could not be found, such as `{}`; {} says how to change that.",
          counted(pictures.missing.size(), "picture"), abbreviate(pictures.missing[0]), kSourceName));
    }
    return pictures;
  }

  const StarterOptions& options_;
  Files& files_;
  const sheet::Sheet& sheet_;
  std::vector<Field> fields_;
  NewProject project_;
  std::string font_file_;
};

}  // namespace

std::optional<NewProject> make_starter(const StarterOptions& options, Files& files,
                                       Diagnostics& diagnostics) {
  if (options.sheet == "" || (options.no_header && options.header_row)) {
    diagnostics.add(options.sheet == ""
                        ? fatal(code::kUsage, "`--from` names no file", "leave it out for a sample sheet")
                        : fatal(code::kUsage, "give `--header-row` or `--no-header`, not both"));
    return std::nullopt;
  }
  std::optional<std::string> bytes = read_rows(options, files, diagnostics);
  if (!bytes) return std::nullopt;
  const std::string name = options.sheet == "-" ? "<stdin>" : options.sheet.value_or("");
  const std::optional<sheet::Sheet> sheet = sheet::survey_sheet(
      name, *bytes,
      {.name = kSheetName, .tab = options.tab, .encoding = options.sheet ? options.encoding : ""},
      options.no_header ? sheet::kNoHeaderRow : options.header_row, diagnostics);
  if (!sheet) return std::nullopt;
  if (sheet->row_count() == 0) {
    diagnostics.error(sheet::kNoHeader, {name}, "the sheet needs a header, and at least one row under it")
        .hint = "the columns' types are told from their cells";
    return std::nullopt;
  }
  return Starter(options, files, *sheet).make(std::move(*bytes), diagnostics);
}

}  // namespace cardlathe::scaffold
