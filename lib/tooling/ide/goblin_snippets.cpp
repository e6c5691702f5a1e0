// What may start a line, with the lines that it needs beneath it.
#include "base/number.h"
#include "base/strings.h"
#include "tooling/ide/goblin_editing.h"

namespace cardlathe::ide {
namespace {

using goblin::Node;
using goblin::Property;
using Kind = Node::Kind;

struct Form {
  std::string_view word;
  std::string_view snippet;  // A tab is one level of indentation.
};

constexpr Form kLet{"let", "let ${1:name}: ${2:0}"};
constexpr Form kParam{"param", "param ${1:name}: ${2:Number} = ${3:0}"};
constexpr Form kDeclarations[] = {{"Sheet", "Sheet: ${1:Items}\n\tcolumn ${2:title}: ${3:Text}"},
                                  {"Enum", "Enum: ${1:Kind}\n\tcase ${2:First}"},
                                  {"Template", "Template: ${1:Part}\n\t$0"},
                                  {"Style", "Style: ${1:Body}\n\t${2:size}: ${3:9pt}"},
                                  {"Font", "Font: ${1:Body}\n\tregular: \"${2:font.ttf}\""},
                                  {"Icons", "Icons: ${1:game}\n\tfrom: \"${2:icons}\""},
                                  {"Import", "Import: \"${1:theme.goblin}\""},
                                  kLet,
                                  kParam};
constexpr Form kColumns[] = {{"column", "column ${1:name}: ${2:Text}"},
                             {"virtual", "virtual column ${1:name}: ${2:Number} = ${3:0}"}};
constexpr Form kSteps[] = {kLet, {"Repeat", "Repeat: ${1:3} as ${2:i}\n\t$0"}, {"If", "If: ${1:true}\n\t$0"}};

std::string sample_of(const Property& row) {
  using Takes = Property::Takes;
  if (!row.words.empty()) return std::string(row.words.front());
  switch (row.takes) {
    case Takes::color:
    case Takes::paint: return "black";
    case Takes::boolean: return "true";
    case Takes::icon_code: return "\"HEARTS\"";
    case Takes::picture: return "\"art.png\"";
    case Takes::path_data: return "\"M0 0h4v4z\"";
    case Takes::svg: return "\"<svg viewBox='0 0 2 2'><circle cx='1' cy='1' r='1'/></svg>\"";
    case Takes::text:
    case Takes::marked_text: return "\"Text\"";
    default: break;
  }
  if (!row.fallback.empty()) return std::string(row.fallback);
  if (row.name == "size") return "1";
  return number_text(
      std::clamp(row.name == "x" || row.name == "y" ? 1.0 : 4.0, row.range.min, row.range.max));
}

class LineCompleter {
 public:
  LineCompleter(GoblinScopes& scopes, const Chain& chain, std::string_view unit, Completions& out)
      : scopes_(scopes), chain_(chain), unit_(unit), out_(out) {}

  void run() {
    if (chain_.empty()) return declarations();
    const Node& owner = *chain_.back();
    if (const Node* callee = scopes_.callee_of(owner)) return arguments(*callee);
    if (const goblin::Shape* shape = scopes_.shape_of(owner)) return properties(shape->bit);
    switch (owner.kind) {
      case Kind::enumeration: return add({"case", "case ${1:Name}"});
      case Kind::sheet: add_all(kColumns); return entries(goblin::kSheetEntries);
      case Kind::card: entries(goblin::kCardEntries); return entries(words("Front", "Back"));
      case Kind::style: return properties(goblin::kEveryShape);
      case Kind::import: return entries(std::array{goblin::kCardsWord});
      case Kind::font: return entries(goblin::kFontEntries);
      case Kind::icons: return entries(goblin::kIconsEntries);
      case Kind::drawing: add(kParam); return steps();
      case Kind::face: return;
      default: return steps();
    }
  }

 private:
  void add(Form form, Role role = Role::keyword, std::string_view detail = {}) {
    out_.add(form.word, role, detail, replace_all(form.snippet, "\t", unit_));
  }
  void add_all(std::span<const Form> forms) {
    for (const Form& form : forms) add(form);
  }
  bool is_written(std::string_view name) {
    return scopes_.child(chain_.back(), name, Kind::property) != nullptr ||
           scopes_.child(chain_.back(), name, Kind::face) != nullptr;
  }

  void declarations() {
    add_all(kDeclarations);
    const std::vector<const Node*>& sheets = scopes_.all(Kind::sheet);
    const std::vector<const Node*>& templates = scopes_.all(Kind::drawing);
    const std::string card = fmt::format(
        "Card: ${{1:Deck}}\n\tsheet: ${{2:{}}}\n\tsize: ${{3:{}}}\n\tunits: mm\n\tFront: "
        "{}{}{}",
        sheets.empty() ? "Items" : sheets[0]->name.text, goblin::kCardSizes[0].name,
        templates.empty() ? "Face" : call(*templates[0], "", "\t\t", 4),
        sheets.empty() ? "\n\nSheet: ${2:Items}" : "", templates.empty() ? "\n\nTemplate: Face\n\t$0" : "");
    add({"Card", card});
  }

  template <class Words>
  void entries(const Words& names) {
    for (const std::string_view name : names) {
      if (name == "loop" || !is_written(name)) out_.add(fmt::format("{}: ", name), Role::property);
    }
  }

  void properties(goblin::ShapeSet shapes) {
    for (const Property& row : goblin::properties()) {
      if (goblin::find_property(row.name, shapes) != &row || is_written(row.name)) continue;
      if (row.name == "align" && shapes == goblin::kTextLine && !is_written("along")) continue;
      if (row.takes == Property::Takes::style || row.takes == Property::Takes::deck) {
        out_.add(fmt::format("{}: ", row.name), Role::property, row.doc);
      } else {
        add({row.name, fmt::format("{}: ${{1:{}}}", row.name, sample_of(row))}, Role::property, row.doc);
      }
    }
    if ((shapes & ~goblin::kContainers) != 0) return;
    add({goblin::kMaskWord, fmt::format("{}:\n\t$0", goblin::kMaskWord)});
    steps();
  }

  std::string sample_for(const Node& parameter) {
    const std::string_view type = parameter.type->name.text;
    if (const Node* sheet =
            scopes_.find(parameter.type->element.value_or(parameter.type->name).text, Kind::sheet))
      return parameter.type->element ? fmt::format("rows({})", sheet->name.text) : "[item]";
    if (parameter.type->element) {
      const std::string found = collection(parameter.type->element->text);
      return found.empty() ? "[items]" : found;
    }
    const Node* enumeration = scopes_.find(type, Kind::enumeration);
    if (enumeration != nullptr && !enumeration->children.empty())
      return std::string(enumeration->children[0].name.text);
    if (type == "Font") return ir::bundled_font_names().front();
    return type == "Text" ? "\"Text\"" : type == "Number" ? "1" : type == "Bool" ? "true" : "black";
  }

  // A Set or a List in reach; of any Enum if `element` is empty.
  std::string collection(std::string_view element) {
    for (const Declaration& declaration : scopes_.visible(chain_)) {
      const std::optional<goblin::TypeName>& type = declaration.node->type;
      if (type && type->element && (element.empty() || type->element->text == element))
        return fmt::format("[{}]", declaration.name->text);
    }
    return {};
  }

  void arguments(const Node& callee) {
    for (const Node& line : callee.children) {
      if (line.kind != Kind::param || is_written(line.name.text)) continue;
      add({line.name.text, fmt::format("{}: ${{1:{}}}", line.name.text, sample_for(line))}, Role::parameter,
          line.header.text());
    }
  }

  std::string call(const Node& callee, std::string_view colon, std::string_view indent, int stop) {
    std::string text = fmt::format("{}{}", callee.name.text, colon);
    for (const Node& line : callee.children) {
      if (line.kind == Kind::param && !line.value)
        text += fmt::format("\n{}{}: ${{{}:{}}}", indent, line.name.text, stop++, sample_for(line));
    }
    return text;
  }

  void steps() {
    for (const goblin::Shape& shape : goblin::shapes()) {
      if (scopes_.find(shape.name, Kind::drawing) != nullptr) continue;
      std::string text = fmt::format("{}:", shape.name);
      int stop = 0;
      for (const Property& row : goblin::properties()) {
        if (shape.is(row.required))
          text += fmt::format("\n\t{}: ${{{}:{}}}", row.name, ++stop, sample_of(row));
      }
      // No deck is a safe guess: this Template's own would draw itself.
      if (shape.is(goblin::kCardFace)) text = shape.name;
      add({shape.name, text}, Role::type, shape.doc);
    }
    for (const Node* callee : scopes_.all(Kind::drawing)) {
      if (callee != chain_.front()) add({callee->name.text, call(*callee, ":", "\t", 1)}, Role::function);
    }
    add_all(kSteps);
    std::string items = collection({});
    if (items.empty() && !scopes_.all(Kind::sheet).empty())
      items = fmt::format("rows({})", scopes_.all(Kind::sheet)[0]->name.text);
    if (!items.empty()) add({"ForEach", "ForEach: ${1:" + items + "} as ${2:item}, ${3:i}\n\t$0"});
    out_.add("Else:", Role::keyword);
  }

  GoblinScopes& scopes_;
  const Chain& chain_;
  std::string_view unit_;
  Completions& out_;
};

}  // namespace

void complete_goblin_line(GoblinScopes& scopes, const Chain& chain, std::string_view unit, Completions& out) {
  LineCompleter(scopes, chain, unit, out).run();
}

}  // namespace cardlathe::ide
