#include "frontend/simulator/database.h"

#include "base/strings.h"
#include "frontend/sheet/doubts.h"
#include "frontend/untap/codes.h"

namespace cardlathe::simulator {
namespace {

// The columns that are asked for by name. The meta fields follow.
constexpr std::size_t kTitle = 0;
constexpr std::size_t kSet = 1;
constexpr std::size_t kScript = 2;
constexpr std::size_t kScriptFile = 3;
constexpr std::size_t kFirstField = 4;

sheet::Request request_for(const DatabaseOptions& options) {
  using enum sheet::Need;
  return {.columns = {{"title", required, {"name"}},
                      {"set", optional},
                      {"script", optional},
                      {"scriptFile", optional}},
          .other_columns = true,
          .matching = sheet::Matching::letters_and_digits,
          .name = "Cards",
          .tab = options.tab,
          .encoding = options.encoding};
}

// `Mana Cost` is read as `card.meta.mana_cost`, and `manaCost` as it is.
std::string field_name(std::string_view header) {
  const bool capital = !header.empty() && header[0] >= 'A' && header[0] <= 'Z';
  return replace_all(replace_all(capital ? ascii_lower(header) : header, " ", "_"), "-", "_");
}

std::string loosely(std::string_view name) { return replace_all(ascii_lower(field_name(name)), "_", ""); }

struct Field {
  std::string name;
  std::size_t column;
  bool is_list;
};

std::vector<Field> find_fields(const sheet::Sheet& sheet, untap::Game& game) {
  if (!game.own_meta && !game.own_cards) game.meta.clear();
  std::vector<Field> fields;
  for (std::size_t column = 0; column < sheet.column_count(); ++column) {
    if (!sheet.has_column(column)) continue;
    const std::string key = loosely(sheet.header(column));
    const auto declared = std::ranges::find(game.meta, key, loosely);
    if (declared == game.meta.end() && (game.own_meta || column < kFirstField)) continue;
    const std::string name =
        declared != game.meta.end() ? *declared : game.meta.emplace_back(field_name(sheet.header(column)));
    fields.push_back({name, column, std::ranges::count(game.lists, name) > 0});
  }
  return fields;
}

bool are_distinct(const std::vector<Field>& fields, const sheet::Sheet& sheet, Diagnostics& diagnostics) {
  std::map<std::string_view, std::size_t> columns;
  for (const Field& field : fields) {
    const auto [first, added] = columns.emplace(field.name, field.column);
    if (added) continue;
    diagnostics
        .error(code_text(untap::Code::bad_database), sheet.header_place(field.column),
               "the headers `{}` and `{}` both name the field `{}`", abbreviate(sheet.header(first->second)),
               abbreviate(sheet.header(field.column)), abbreviate(field.name))
        .hint = "rename or remove one of them";
    return false;
  }
  return true;
}

Json scalar(const sheet::Sheet& sheet, std::string_view text) {
  if (const std::optional<double> number = sheet.to_number(text)) return *number;
  const std::string lower = ascii_lower(text);
  return lower == "true" || lower == "false" ? Json(lower == "true") : Json(std::string(text));
}

Json cell_value(const sheet::Sheet& sheet, std::size_t row, const Field& field) {
  const bool is_date = sheet::is_date(sheet, row, field.column);
  const std::string_view text =
      trim(is_date ? sheet.cell(row, field.column) : sheet.value(row, field.column));
  if (!field.is_list) return scalar(sheet, text);
  Json::Array items;
  const std::string separated = replace_all(replace_all(text, ";", ","), "|", ",");
  for (const std::string_view part : split(separated, ",")) {
    if (!trim(part).empty()) items.push_back(scalar(sheet, trim(part)));
  }
  return items;
}

// A script is full of brackets, which a path lacks, so one column may hold either.
bool is_path(std::string_view cell) {
  return cell.find_first_of("{\n") == std::string_view::npos &&
         (cell.ends_with(".untap") || cell.ends_with(".json"));
}

void read_script(const sheet::Sheet& sheet, std::size_t row, untap::CardEntry& card) {
  const std::size_t column = sheet.is_blank(row, kScript) ? kScriptFile : kScript;
  if (sheet.is_blank(row, column)) return;
  const std::string_view cell = sheet.cell(row, column);
  card.script_field = sheet.header(column);
  card.place = sheet.place(row, column);
  if (column == kScriptFile || is_path(trim(cell))) {
    card.script = {
        .file = untap::FileLink{Path(sheet.file()).parent_path(), std::string(trim(cell)), card.place}};
  } else {
    card.script = {fmt::format("{}#{}", sheet.file(), card.title), std::string(cell)};
  }
}

}  // namespace

bool read_database(const std::string& name, std::string bytes, const DatabaseOptions& options,
                   untap::Game& game, Diagnostics& diagnostics) {
  const std::optional<sheet::Sheet> sheet =
      sheet::read_sheet(name, std::move(bytes), request_for(options), diagnostics);
  if (!sheet) return false;
  const std::vector<Field> fields = find_fields(*sheet, game);
  if (!are_distinct(fields, *sheet, diagnostics)) return false;
  if (!game.own_cards) game.cards.clear();
  bool sound = true;
  for (const Field& field : fields) {
    if (!field.is_list && field.column >= kFirstField)
      sound &= sheet::check_figures(*sheet, field.column, Severity::warning, diagnostics);
  }
  for (std::size_t row = 0; row < sheet->row_count(); ++row) {
    untap::CardEntry card{.title = std::string(trim(sheet->cell(row, kTitle))),
                          .set = std::string(trim(sheet->cell(row, kSet))),
                          .row = static_cast<int>(row) + 1};
    const bool two_scripts = !sheet->is_blank(row, kScript) && !sheet->is_blank(row, kScriptFile);
    if (card.title.empty() || two_scripts) {
      const std::size_t column = two_scripts ? kScriptFile : kTitle;
      Diagnostic& error =
          diagnostics.error(code_text(untap::Code::bad_database), sheet->place(row, column), "row {} has {}",
                            card.row, two_scripts ? "both a script and a script file" : "no title");
      error.row = card.row;
      error.field = sheet->header(column);
      sound = false;
    }
    for (const Field& field : fields) {
      if (!trim(sheet->value(row, field.column)).empty())
        card.meta.push_back({field.name, cell_value(*sheet, row, field)});
    }
    read_script(*sheet, row, card);
    game.cards.push_back(std::move(card));
  }
  return sound;
}

}  // namespace cardlathe::simulator
