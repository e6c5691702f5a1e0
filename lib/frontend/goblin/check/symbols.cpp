#include "frontend/goblin/check/symbols.h"

#include "base/suggest.h"
#include "frontend/goblin/limits.h"
#include "frontend/goblin/properties.h"

namespace cardlathe::goblin {
namespace {

using Kind = Node::Kind;

std::string_view noun_of(Kind kind) {
  switch (kind) {
    case Kind::enumeration: return "Enum";
    case Kind::sheet: return "Sheet";
    case Kind::drawing: return "Template";
    case Kind::font: return "Font";
    case Kind::icons: return "icon set";
    default: return "Card";
  }
}

// Reports each repeated name of one block.
class UniqueNames {
 public:
  UniqueNames(std::string_view noun, CodeReport& report) : noun_(noun), report_(report) {}

  bool add(const Name& name) {
    const auto [first, added] = seen_.emplace(name.text, name.site);
    if (!added) report_.duplicate(fmt::format("the {} `{}`", noun_, name.text), name.site, first->second);
    return added;
  }

 private:
  std::string_view noun_;
  CodeReport& report_;
  std::map<std::string_view, Site> seen_;
};

const Expr* written_value(const Node& node) { return node.value ? &*node.value : nullptr; }

}  // namespace

Symbols::Symbols(const std::vector<const Node*>& declarations, Program& program, CodeReport& report)
    : program_(program), report_(report) {
  for (const Node* node : declarations) declare(*node);
  for (std::size_t i = 0; i < sheet_nodes_.size(); ++i) define_sheet(*sheet_nodes_[i], program.sheets[i]);
  for (Template& drawing : templates) define_template(drawing);
  for (auto& [name, style] : styles) define_style(style);
  for (Global& global : globals) {
    if (global.node->type) global.declared = resolve(*global.node->type);
  }
}

void Symbols::declare(const Node& node) {
  Entry entry{&node};
  switch (node.kind) {
    case Kind::let:
    case Kind::param: return declare_global(node);
    case Kind::style: return declare_style(node);
    case Kind::enumeration: entry.enumeration = &define_enum(node); break;
    case Kind::sheet:
      entry.sheet = &program_.sheets.emplace_back(Sheet{node.name});
      sheet_nodes_.push_back(&node);
      break;
    case Kind::drawing: entry.drawing = &templates.emplace_back(Template{&node}); break;
    case Kind::card: cards.push_back(&node); break;
    case Kind::font: fonts.push_back(&node); break;
    case Kind::icons: icon_sets.push_back(&node); break;
    default: return;
  }
  const auto [first, added] = entries_.emplace(node.name.text, entry);
  if (added) return;
  const Node& rival = *first->second.node;
  Diagnostic& diagnostic =
      report_.duplicate(fmt::format("the name `{}`", node.name.text), node.name.site, rival.name.site);
  if (rival.kind == node.kind) return;
  // Nothing in the code or the sheets names a Card, so it is the easier one to change.
  const Kind renamed = rival.kind == Kind::card ? rival.kind : node.kind;
  diagnostic.hint =
      fmt::format("the {} and the {} need different names; call the {} `{}{}`, say", noun_of(rival.kind),
                  noun_of(node.kind), noun_of(renamed), node.name.text, renamed == Kind::card ? "Deck" : "2");
}

void Symbols::declare_style(const Node& node) {
  const auto [first, added] = styles.emplace(node.name.text, Style{&node});
  if (!added)
    report_.duplicate(fmt::format("the Style `{}`", node.name.text), node.name.site,
                      first->second.node->name.site);
}

void Symbols::define_style(Style& style) {
  std::vector<std::string_view> names;
  for (const Property& property : properties()) {
    if (!is_one_of(property.name, names)) names.push_back(property.name);
  }
  const Entries entries(*style.node, names, "property", report_);
  for (const std::string_view name : names) {
    if (const Node* line = name != kUseWord ? entries.find(name) : nullptr) style.lines[name] = line;
  }
  const Expr* use = entries.value(kUseWord);
  Style* base = use != nullptr ? need_style(*use) : nullptr;
  int depth = 0;
  for (const Style* above = base; above != nullptr; above = above->base) {
    if (above == &style) {
      report_.add(kCycle, use->site, "the Style `{}` uses itself", style.node->name.text);
      return;
    }
    if (++depth > kMaxNesting) {
      report_.add(kTooLarge, use->site, "Styles are nested more than {} deep", kMaxNesting);
      return;
    }
  }
  style.base = base;
}

Style* Symbols::need_style(const Expr& use) {
  if (use.kind != Expr::Kind::word) {
    report_.add(kBadProperty, use.site, "`use` takes the name of a Style, as one bare word");
    return nullptr;
  }
  if (const auto found = styles.find(use.name); found != styles.end()) return &found->second;
  std::vector<std::string_view> names;
  if (report_.is_worth_a_hint()) {
    for (const auto& [name, style] : styles) names.push_back(name);
  }
  report_.add(kUnknownName, use.site, "no Style `{}`", use.name).hint = did_you_mean(use.name, names);
  return nullptr;
}

void Symbols::declare_global(const Node& node) {
  const auto [first, added] = global_names_.emplace(node.name.text, globals.size());
  if (added) {
    globals.push_back({&node});
  } else {
    report_.duplicate(fmt::format("the let `{}`", node.name.text), node.name.site,
                      globals[first->second].node->name.site);
  }
}

Enum& Symbols::define_enum(const Node& node) {
  Enum& enumeration = program_.enums.emplace_back(Enum{node.name});
  UniqueNames names("case", report_);
  for (const Node& line : node.children) {
    if (line.kind != Kind::enum_case || !names.add(line.name)) continue;
    enumeration.cases.push_back(line.name.text);
    if (!entries_.contains(node.name.text)) cases_.emplace(line.name.text, &enumeration);
  }
  return enumeration;
}

void Symbols::define_sheet(const Node& node, Sheet& sheet) {
  UniqueNames names("column", report_);
  for (const Node& line : node.children) {
    if (line.kind != Kind::column && line.kind != Kind::virtual_column) continue;
    const Type type = column_type(line);
    if (!names.add(line.name)) continue;
    (line.kind == Kind::column ? sheet.columns : sheet.virtual_columns)
        .push_back({line.name, line.label.value_or(std::string(line.name.text)), type, written_value(line)});
  }
  define_sheet_entries(node, sheet);
}

void Symbols::define_sheet_entries(const Node& node, Sheet& sheet) {
  const Entries entries(node, {std::begin(kSheetEntries), std::end(kSheetEntries)}, "entry", report_);
  sheet.file = entries.string("file");
  if (const Expr* tab = entries.string("tab")) sheet.tab = tab->text;
  const std::optional<Name> key = entries.word("key", "the name of a column");
  if (!key) return;
  sheet.key = sheet.find(key->text);
  if (!sheet.key) {
    report_.add(kUnknownName, key->site, "no column `{}` in `{}`", key->text, sheet.name.text).hint =
        choice_hint(key->text, sheet.column_names());
  } else if (const Type type = sheet.columns[*sheet.key].type; !type.fits(kText)) {
    report_.add(kWrongType, key->site, "a key is a Text column, but `{}` is {}", key->text, type.name());
  }
}

Type Symbols::column_type(const Node& column) {
  const Type type = resolve(*column.type);
  const bool is_virtual = column.kind == Kind::virtual_column;
  if (type != kPaint && type != kFont &&
      !(is_virtual && (type.is_collection() || type == kBool || type == kColor))) {
    return type;
  }
  report_
      .add(kUnknownName, column.type->name.site, "a {}column cannot be {}", is_virtual ? "virtual " : "",
           type.name())
      .hint =
      is_virtual ? "use Text, Number or an Enum" : "use Text, Number, Bool, Color, an Enum, a Set or a List";
  return {};
}

void Symbols::define_template(Template& drawing) {
  UniqueNames names("parameter", report_);
  for (const Node& line : drawing.node->children) {
    if (line.kind != Kind::param) continue;
    const Type type = parameter_type(*line.type);
    if (names.add(line.name)) drawing.parameters.push_back({line.name, type, written_value(line)});
  }
}

// A Sheet's name stands for one of its rows, and a List of it for several.
Type Symbols::parameter_type(const TypeName& written) {
  const Sheet* sheet = find_sheet(written.element.value_or(written.name).text);
  if (sheet == nullptr || written.name.text == "Set" ||
      std::ranges::count(kPlainTypes, written.name.text, &Type::name) > 0)
    return resolve(written);
  return {.kind = written.element ? Type::Kind::rows : Type::Kind::row, .sheet = sheet};
}

std::optional<int> Symbols::find_card(std::string_view name) const {
  if (!is(name, Kind::card)) return std::nullopt;
  return static_cast<int>(std::ranges::find(cards, entries_.at(name).node) - cards.begin());
}

const Sheet* Symbols::sheet_of_card(int card) const {
  for (const Node& line : cards[card]->children) {
    if (line.kind == Kind::property && line.name.text == "sheet") return find_sheet(line.value->name);
  }
  return nullptr;
}

Type Symbols::resolve(const TypeName& written) {
  const Name& name = written.element ? *written.element : written.name;
  std::vector<std::string> plain;
  if (!written.element) {
    for (const Type type : kPlainTypes) {
      const bool replaced = type != kText && type != kNumber && find_enum(name.text) != nullptr;
      if (type.name() == name.text && !replaced) return type;
      plain.push_back(type.name());
    }
  }
  if (!entries_.contains(name.text)) {
    std::vector<std::string_view> known = names_of(Kind::enumeration);
    known.insert(known.begin(), plain.begin(), plain.end());
    report_.add(kUnknownName, name.site, "no {} `{}`", written.element ? "Enum" : "type", name.text).hint =
        choice_hint(name.text, known);
    return {};
  }
  Enum* enumeration = need_enum(name);
  if (enumeration == nullptr) return {};
  root.needs.push_back(&enumeration->usage);
  if (!written.element) return {Type::Kind::enumeration, enumeration};
  return {written.name.text == "Set" ? Type::Kind::set : Type::Kind::list, enumeration};
}

const Node* Symbols::need(const Name& name, Kind kind, std::vector<std::string_view> also_known) {
  const auto found = entries_.find(name.text);
  if (found == entries_.end()) {
    if (report_.is_worth_a_hint()) {
      for (const std::string_view known : names_of(kind)) also_known.push_back(known);
    }
    report_.add(kUnknownName, name.site, "no {} `{}`", noun_of(kind), name.text).hint =
        did_you_mean(name.text, also_known);
    return nullptr;
  }
  const Node* node = found->second.node;
  if (node->kind == kind) return node;
  report_.add(kUnknownName, name.site, "`{}` is no {}", name.text, noun_of(kind))
      .labels.push_back({node->name.site.place(), fmt::format("it names this {}", noun_of(node->kind))});
  return nullptr;
}

Enum* Symbols::need_enum(const Name& name) {
  return need(name, Kind::enumeration) ? find_enum(name.text) : nullptr;
}
Sheet* Symbols::need_sheet(const Name& name) {
  return need(name, Kind::sheet) ? find_sheet(name.text) : nullptr;
}

Template* Symbols::need_template(const Name& name, std::vector<std::string_view> also_known) {
  return need(name, Kind::drawing, std::move(also_known)) ? entries_.at(name.text).drawing : nullptr;
}

bool Symbols::is(std::string_view name, Kind kind) const {
  const auto found = entries_.find(name);
  return found != entries_.end() && found->second.node->kind == kind;
}

Enum* Symbols::find_enum(std::string_view name) const {
  return is(name, Kind::enumeration) ? entries_.at(name).enumeration : nullptr;
}

Sheet* Symbols::find_sheet(std::string_view name) const {
  return is(name, Kind::sheet) ? entries_.at(name).sheet : nullptr;
}

std::optional<int> Symbols::find_global(std::string_view name) const {
  const auto found = global_names_.find(name);
  return found == global_names_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<Enum*> Symbols::enums_with_case(std::string_view name) const {
  std::vector<Enum*> enums;
  for (auto [it, end] = cases_.equal_range(name); it != end; ++it) enums.push_back(it->second);
  return enums;
}

std::vector<std::string_view> Symbols::names_of(Kind kind) const {
  std::vector<std::string_view> names;
  for (const auto& [name, entry] : entries_) {
    if (entry.node->kind == kind) names.push_back(name);
  }
  return names;
}

Entries::Entries(const Node& owner, const std::vector<std::string_view>& known, std::string_view noun,
                 CodeReport& report)
    : report_(report) {
  UniqueNames names(noun, report);
  for (const Node& line : owner.children) {
    if (line.kind != Kind::property || (line.name.text == "loop" && owner.kind == Kind::card)) continue;
    if (!is_one_of(line.name.text, known)) {
      const std::string_view title = owner.kind == Kind::face ? owner.variables[0].text : owner.name.text;
      report.add(kBadProperty, line.name.site, "`{}` has no {} `{}`", title, noun, line.name.text).hint =
          choice_hint(line.name.text, known);
    } else if (names.add(line.name)) {
      lines_[line.name.text] = &line;
      if (!line.variables.empty()) report.add(kMisplaced, line.variables[0].site, "only `loop:` takes `as`");
    }
  }
}

const Node* Entries::find(std::string_view name) const {
  const auto found = lines_.find(name);
  return found == lines_.end() ? nullptr : found->second;
}

const Expr* Entries::value(std::string_view name) const {
  const Node* line = find(name);
  return line != nullptr ? &*line->value : nullptr;
}

const Expr* Entries::string(std::string_view name) const {
  const Expr* expr = value(name);
  if (expr == nullptr || expr->kind == Expr::Kind::text) return expr;
  report_.add(kBadProperty, expr->site, "`{}` takes one plain string", name);
  return nullptr;
}

std::optional<Name> Entries::word(std::string_view name, std::string_view wanted) const {
  const Expr* expr = value(name);
  if (expr == nullptr) return std::nullopt;
  if (expr->kind == Expr::Kind::word) return Name{expr->name, expr->site};
  report_.add(kBadProperty, expr->site, "`{}` takes {}, as one bare word", name, wanted);
  return std::nullopt;
}

}  // namespace cardlathe::goblin
