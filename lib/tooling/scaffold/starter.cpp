#include "tooling/scaffold/starter.h"

#include "base/read_input.h"
#include "frontend/sheet/codes.h"
#include "frontend/sheet/csv.h"
#include "frontend/sheet/survey.h"
#include "frontend/sheet/workbook/workbook.h"
#include "tooling/scaffold/coverage.h"
#include "tooling/scaffold/first_card.h"
#include "tooling/scaffold/identifiers.h"

namespace cardlathe::scaffold {
namespace {

constexpr const char* kSheetName = "Cards";
constexpr const char* kSample = R"(name,type,cost,rules,flavor,attack,health,copies
Harbour Guard,Ally,2,Allies beside it have +1 health.,Nothing comes ashore unasked.,1,3,3
Reef Runner,Ally,1,May attack on the turn that it is played.,,2,1,2
Sudden Squall,Event,3,Roll a die. On {5} or {6} every ally takes 2 decode_errors.,The glass fell all morning.,,,2
Fair Wind,Event,1,Draw two cards.,,,,1
Brass Spyglass,Item,2,Once a turn: look at the top card of any deck.,,,,1
)";

// Whether the compiler, given the file as it is, would find the same cells without a word.
bool reads_as_it_is(const std::string& bytes, const sheet::Sheet& surveyed, const std::vector<Field>& fields,
                    const std::string& tab) {
  sheet::Request request{.name = kSheetName, .tab = tab};
  for (const Field& field : fields) {
    if (field.header != surveyed.header(field.column)) return false;
    request.columns.push_back({field.header});
  }
  Diagnostics diagnostics;
  const std::optional<sheet::Sheet> sheet = sheet::read_sheet(surveyed.file(), bytes, request, diagnostics);
  if (!diagnostics.all().empty() || sheet->row_count() != surveyed.row_count()) return false;
  for (std::size_t row = 0; row < sheet->row_count(); ++row) {
    for (const Field& field : fields) {
      if (sheet->cell(row, field.column) != surveyed.cell(row, field.column)) return false;
    }
  }
  return true;
}

std::string tidy_csv(const sheet::Sheet& sheet, const std::vector<Field>& fields) {
  std::vector<std::string> cells(fields.size());
  std::ranges::transform(fields, cells.begin(), &Field::header);
  std::string text = sheet::csv_record(cells);
  for (std::size_t row = 0; row < sheet.row_count(); ++row) {
    std::ranges::transform(fields, cells.begin(), [&](const Field& field) {
      const std::string_view cell = trim(sheet.cell(row, field.column));
      return field.type == Field::Type::number ? replace_all(cell, ",", ".") : std::string(cell);
    });
    text += sheet::csv_record(cells);
  }
  return text;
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

class Starter {
 public:
  Starter(const StarterOptions& options, Files& files, const sheet::Sheet& sheet)
      : options_(options), files_(files), sheet_(sheet), fields_(infer_fields(sheet)) {
    project_.notes = describe(fields_);
  }

  std::optional<NewProject> make(std::string bytes, Diagnostics& diagnostics) {
    const Result<assets::FontHandle> font = add_font();
    if (!font) {
      diagnostics.add(cannot_read(options_.font, font.error().message));
      return std::nullopt;
    }
    check_coverage(sheet_, fields_, font->get(), diagnostics);
    const std::string entries = add_sheet(std::move(bytes));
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

  // Gives the entries by which the Sheet finds it. One that lies in the project already is not copied.
  std::string add_sheet(std::string bytes) {
    if (!reads_as_it_is(bytes, sheet_, fields_, options_.tab)) {
      const bool beside_own = path_in_project(options_.sheet) == fmt::format("{}.csv", kSheetName);
      const std::string copy = fmt::format("{}{}.csv", kSheetName, beside_own ? "-tidied" : "");
      project_.files.push_back({copy, tidy_csv(sheet_, fields_)});
      project_.notes.push_back(fmt::format(
          "{} is a tidied copy: UTF-8, with a header of its own for each column, and trimmed cells.", copy));
      return beside_own ? "  file: " + string_literal(copy) + '\n' : "";
    }
    const bool is_workbook = sheet::is_workbook(bytes);
    std::string entries =
        is_workbook && !options_.tab.empty() ? "  tab: " + string_literal(options_.tab) + '\n' : "";
    if (const std::string own = path_in_project(options_.sheet); !own.empty())
      return "  file: " + string_literal(own) + '\n' + entries;
    const std::string copy = fmt::format("{}.{}", kSheetName, is_workbook ? "xlsx" : "csv");
    project_.files.push_back({copy, std::move(bytes)});
    // A Cards.csv that was there before would be read in place of the workbook.
    return is_workbook ? "  file: " + string_literal(copy) + '\n' + entries : entries;
  }

  Pictures add_pictures() {
    const std::vector<const Field*> columns = with_role(fields_, Role::picture);
    if (columns.empty()) return {};
    Pictures pictures = find_pictures(*columns[0], Path(options_.sheet).parent_path(), files_);
    for (NewFile& picture : pictures.found) {
      if (!files_.is_input(Path(options_.folder) / picture.name))
        project_.files.push_back({picture.name, std::move(picture.bytes)});
    }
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
  std::optional<std::string> bytes =
      options.sheet.empty() ? std::string(kSample) : read_input(options.sheet, files, diagnostics);
  if (!bytes) return std::nullopt;
  const std::string name = options.sheet == "-" ? "<stdin>" : options.sheet;
  const std::optional<sheet::Sheet> sheet = sheet::survey_sheet(
      name, *bytes,
      {.name = kSheetName, .tab = options.tab, .encoding = options.sheet.empty() ? "" : options.encoding},
      diagnostics);
  if (!sheet) return std::nullopt;
  if (sheet->row_count() == 0) {
    diagnostics.error(sheet::kNoHeader, {name}, "the sheet needs a header, and at least one row under it")
        .hint = "the columns' types are told from their cells";
    return std::nullopt;
  }
  return Starter(options, files, *sheet).make(std::move(*bytes), diagnostics);
}

}  // namespace cardlathe::scaffold
