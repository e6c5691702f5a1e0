#include "tooling/scaffold/fields.h"

#include <cmath>
#include <set>

#include "base/color.h"
#include "base/number.h"
#include "base/strings.h"
#include "frontend/goblin/syntax/lexer.h"
#include "frontend/sheet/contents.h"
#include "frontend/sheet/doubts.h"
#include "ir/picture_files.h"
#include "tooling/scaffold/identifiers.h"

namespace cardlathe::scaffold {
namespace {

using Type = Field::Type;

constexpr std::size_t kShortText = 32;
constexpr std::size_t kTitleText = 80;
constexpr std::size_t kBadgeText = 5;
constexpr double kMaxCopies = 1000;

struct Hint {
  Role role;
  std::string_view headers;  // As identifiers, the likeliest first.
};

constexpr Hint kHints[] = {
    {Role::title, "name title card_name cardname card_title card nom nombre nome titel titre titulo"},
    {Role::count, "count copies qty quantity anzahl cantidad quantite copias exemplaires"},
    {Role::cost, "cost mana_cost manacost mana price energy kosten cout coste costo"},
    {Role::kind, "type kind card_type type_line faction suit element class category rarity typ tipo"},
    {Role::flavor, "flavor flavour flavor_text flavour_text quote lore"},
    {Role::rules,
     "rules text rules_text card_text effect ability abilities description regeln regles reglas"},
    {Role::footer, "id code sku number no card_id card_number set artist illustrator"},
};

// How likely the header makes this role: lower is likelier.
std::optional<std::size_t> hinted(const Field& field, Role role) {
  const std::vector<std::string_view> headers =
      split(std::ranges::find(kHints, role, &Hint::role)->headers, " ");
  const auto found = std::ranges::find(headers, snake_case(field.header));
  return found == headers.end() ? std::nullopt : std::optional<std::size_t>(found - headers.begin());
}

bool all_cells(const Field& field, auto test) { return std::ranges::all_of(field.cells, test); }

// A Number would lose the look of `007`, `+1`, `1.50`, `1,5` and `1E5`, and show more digits than a
// workbook's `6.67`. Copies are only counted, so their look does not matter.
bool holds_numbers(const Field& field, const sheet::Sheet& sheet) {
  const bool is_shown = !hinted(field, Role::count);
  for (std::size_t row = 0; row < sheet.row_count(); ++row) {
    const std::string_view value = trim(sheet.value(row, field.column));
    if (value.empty()) continue;
    const std::optional<double> number = sheet.to_number(value);
    if (!number || sheet::may_be_thousands(value) || sheet::is_date(sheet, row, field.column)) return false;
    const bool keeps_look = number_text(*number) == trim(sheet.cell(row, field.column));
    if (!keeps_look && (is_shown || *number != std::floor(*number))) return false;
  }
  return true;
}

bool is_truth_value(std::string_view cell) {
  constexpr std::string_view kWords[] = {"true", "false", "yes", "no", "x"};
  return goblin::is_one_of(ascii_lower(cell), kWords);
}

// A few short values that recur.
bool is_category(const Field& field) {
  if (field.values.empty() || field.longest > kShortText) return false;
  return hinted(field, Role::kind) || 3 * field.values.size() <= 2 * field.cells.size();
}

Type type_of(const Field& field, const sheet::Sheet& sheet) {
  if (field.cells.empty()) return Type::text;
  if (holds_numbers(field, sheet)) return Type::number;
  if (hinted(field, Role::title) || hinted(field, Role::rules) || hinted(field, Role::cost))
    return Type::text;
  if (hinted(field, Role::footer)) return Type::text;
  if (all_cells(field, is_truth_value)) return Type::boolean;
  if (all_cells(field, [](std::string_view cell) { return cell.size() == 7 && color_from_hex(cell); }))
    return Type::color;
  return is_category(field) && std::ranges::all_of(field.values, can_be_declared) ? Type::enumeration
                                                                                  : Type::text;
}

Field measure(const sheet::Sheet& sheet, std::size_t column) {
  Field field{.column = column, .has_header = sheet.contents().columns[column].has_header};
  std::set<std::string> seen;
  for (std::size_t row = 0; row < sheet.row_count(); ++row) {
    const std::string_view cell = trim(sheet.cell(row, column));
    if (cell.empty()) continue;
    field.cells.push_back(cell);
    field.has_runs = field.has_runs || sheet.tagged(row, column) != nullptr;
    field.longest = std::max(field.longest, count_code_points(cell));
    if (seen.size() <= kMaxCases && seen.insert(ascii_lower(cell)).second) field.values.push_back(cell);
  }
  if (seen.size() > kMaxCases) field.values.clear();
  field.has_blanks = field.cells.size() < sheet.row_count();
  return field;
}

class Casting {
 public:
  explicit Casting(std::vector<Field>& fields) : fields_(fields) {}

  // Gives the role to the free fields that suit it, up to `most` in all; those with the likeliest header
  // first.
  void by_header(Role role, std::size_t most, auto suits) {
    std::vector<Field*> named;
    for (Field& field : fields_) {
      if (hinted(field, role)) named.push_back(&field);
    }
    std::ranges::sort(named, {},
                      [&](const Field* field) { return std::pair(*hinted(*field, role), field->column); });
    for (Field* field : named) offer(*field, role, most, suits);
  }

  void by_content(Role role, std::size_t most, auto suits) {
    for (Field& field : fields_) offer(field, role, most, suits);
  }

 private:
  void offer(Field& field, Role role, std::size_t most, auto suits) {
    if (field.role != Role::none || field.cells.empty() || given_[role] >= most || !suits(field)) return;
    field.role = role;
    ++given_[role];
  }

  std::vector<Field>& fields_;
  std::map<Role, std::size_t> given_;
};

bool is_count(const Field& field) {
  const auto copies = [](std::string_view cell) {
    return parse_number(replace_all(cell, ",", ".")).value_or(-1);
  };
  return field.type == Type::number &&
         all_cells(field,
                   [&](std::string_view cell) {
                     const double count = copies(cell);
                     return count >= 0 && count <= kMaxCopies && count == static_cast<int>(count);
                   }) &&
         !all_cells(field, [&](std::string_view cell) { return copies(cell) == 0; });
}

// Numbers, perhaps with an `X`, a `*` or a `2/3` among them.
bool is_figure(const Field& field) {
  const auto has_digit = [](std::string_view cell) { return cell.find_first_of("0123456789") != cell.npos; };
  return field.longest <= kBadgeText &&
         2 * static_cast<std::size_t>(std::ranges::count_if(field.cells, has_digit)) > field.cells.size();
}

void cast_roles(std::vector<Field>& fields) {
  const auto is_text = [](const Field& field) { return field.type == Type::text; };
  const auto is_short = [](const Field& field) { return field.longest <= kShortText; };
  const auto is_title = [&](const Field& field) { return is_text(field) && field.longest <= kTitleText; };
  const auto is_kind = [&](const Field& field) {
    return field.type == Type::enumeration || (is_text(field) && is_category(field) && !is_figure(field));
  };
  Casting cast(fields);
  cast.by_content(Role::translation, SIZE_MAX, [&](const Field& field) {
    const std::size_t at = field.header.rfind('@');
    return at != std::string::npos &&
           std::ranges::count(fields, field.header.substr(0, at), &Field::header) > 0;
  });
  cast.by_content(Role::picture, 1, [](const Field& field) {
    return 5 * std::ranges::count_if(field.cells, ir::has_picture_extension) >= 4 * std::ssize(field.cells);
  });
  cast.by_header(Role::title, 1, is_text);
  cast.by_header(Role::count, 1, is_count);
  cast.by_header(Role::cost, 1, [](const Field& field) { return field.longest <= kBadgeText; });
  cast.by_header(Role::flavor, 1, is_text);
  cast.by_header(Role::rules, 4, is_text);
  cast.by_header(Role::footer, 3, is_short);
  cast.by_header(Role::kind, 3, [&](const Field& field) { return is_kind(field) || is_title(field); });
  cast.by_content(Role::title, 1, [&](const Field& field) {
    return is_title(field) && !is_category(field) && !is_figure(field);
  });
  cast.by_content(Role::color, 1, [](const Field& field) { return field.type == Type::color; });
  // Beside columns that have headers, one with none is likely to be a helper for formulas.
  const bool has_headers = std::ranges::any_of(fields, &Field::has_header);
  const auto is_main = [&](const Field& field) { return field.has_header || !has_headers; };
  cast.by_content(Role::kind, 2, [&](const Field& field) { return is_main(field) && is_kind(field); });
  cast.by_content(Role::rules, 8,
                  [&](const Field& field) { return is_main(field) && is_text(field) && !is_short(field); });
  cast.by_content(Role::stat, kMaxStats,
                  [&](const Field& field) { return is_main(field) && is_figure(field); });
  cast.by_content(Role::detail, kMaxDetails,
                  [&](const Field& field) { return is_short(field) && field.type != Type::color; });
}

}  // namespace

std::vector<Field> infer_fields(const sheet::Sheet& sheet) {
  std::vector<Field> fields;
  UniqueNames headers;
  Identifiers identifiers;
  for (std::size_t column = 0; column < sheet.column_count(); ++column) {
    Field& field = fields.emplace_back(measure(sheet, column));
    field.header = headers.take(sheet.header(column), " ");
    field.name = identifiers.column(field.header, column);
    field.type = type_of(field, sheet);
    field.has_runs = field.has_runs && field.type == Type::text;
    constexpr std::string_view kTypeNames[] = {"Text", "Number", "Bool", "Color"};
    field.type_name = field.type == Type::enumeration ? identifiers.enumeration(field.name)
                                                      : std::string(kTypeNames[static_cast<int>(field.type)]);
  }
  cast_roles(fields);
  return fields;
}

std::vector<const Field*> with_role(const std::vector<Field>& fields, Role role) {
  std::vector<const Field*> found;
  for (const Field& field : fields) {
    if (field.role == role) found.push_back(&field);
  }
  return found;
}

}  // namespace cardlathe::scaffold
