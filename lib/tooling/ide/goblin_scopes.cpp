#include "frontend/goblin/functions.h"
#include "tooling/ide/goblin_project.h"

namespace cardlathe::ide {
namespace {

using goblin::Expr;
using goblin::Node;
using Kind = Node::Kind;

// Of lets that read lets, which may also form a circle.
constexpr int kMaxTypeDepth = 64;

TypeWord written_type(const Node& node) { return node.type->element.value_or(node.type->name).text; }

TypeWord type_taken(const goblin::Property& property) {
  using Takes = goblin::Property::Takes;
  switch (property.takes) {
    case Takes::number:
    case Takes::ems:
    case Takes::row:
    case Takes::positive_literal: return "Number";
    case Takes::boolean: return "Bool";
    case Takes::color: return "Color";
    case Takes::paint: return "Paint";
    case Takes::font: return "Font";
    default: return "Text";
  }
}

bool is_loop(const Node& block) { return block.kind == Kind::repeat || block.kind == Kind::for_each; }

const Declaration* named(const Declarations& declarations, std::string_view name) {
  const auto found = std::ranges::find(declarations, name, [](const Declaration& d) { return d.name->text; });
  return found == declarations.end() ? nullptr : &*found;
}

}  // namespace

GoblinScopes::GoblinScopes(const std::vector<const GoblinFile*>& files) {
  for (const GoblinFile* file : files) {
    for (const Node& node : file->syntax.declarations) {
      const Kind kind = node.kind == Kind::param ? Kind::let : node.kind;
      if (!node.name.text.empty() && by_name_.try_emplace({kind, node.name.text}, &node).second)
        by_kind_[kind].push_back(&node);
    }
  }
  for (const Node* card : all(Kind::card)) reach(*card);
}

void GoblinScopes::reach(const Node& card) {
  for (std::vector<const Node*> waiting = {&card}; !waiting.empty();) {
    const Node& node = *waiting.back();
    waiting.pop_back();
    for (const Node& line : node.children) {
      if (line.kind != Kind::property) waiting.push_back(&line);
    }
    const Node* callee = callee_of(node) != nullptr ? callee_of(node) : style_of(node);
    if (callee == nullptr) continue;
    std::vector<const Node*>& cards = cards_of_[callee];
    if (!cards.empty() && cards.back() == &card) continue;
    cards.push_back(&card);
    waiting.push_back(callee);
  }
}

const Node* GoblinScopes::find(std::string_view name, Kind kind) const {
  const auto found = by_name_.find({kind, name});
  return found == by_name_.end() ? nullptr : found->second;
}

const Node* GoblinScopes::child(const Node* owner, std::string_view name, Kind kind) {
  if (owner == nullptr) return nullptr;
  const auto [entry, added] = children_.try_emplace(owner);
  if (added) {
    for (const Node& line : owner->children) entry->second.try_emplace({line.kind, line.name.text}, &line);
  }
  const auto found = entry->second.find({kind, name});
  return found == entry->second.end() ? nullptr : found->second;
}

const Node* GoblinScopes::callee_of(const Node& node) const {
  if (node.kind == Kind::face) return find(node.variables[0].text, Kind::drawing);
  return node.kind == Kind::element ? find(node.name.text, Kind::drawing) : nullptr;
}

const Node* GoblinScopes::style_of(const Node& node) {
  const Node* use = all(Kind::style).empty() ? nullptr : child(&node, goblin::kUseWord, Kind::property);
  return use != nullptr ? find(use->value->name, Kind::style) : nullptr;
}

const goblin::Shape* GoblinScopes::shape_of(const Node& node) const {
  return node.kind == Kind::element && callee_of(node) == nullptr ? goblin::find_shape(node.name.text)
                                                                  : nullptr;
}

const Declarations& GoblinScopes::locals(const Node& block) {
  const auto [entry, added] = locals_.try_emplace(&block);
  if (!added) return entry->second;
  for (const Node& line : block.children) {
    if (line.kind == Kind::let || line.kind == Kind::param) entry->second.push_back({&line.name, &line});
  }
  if (is_loop(block)) {
    for (const goblin::Name& variable : block.variables) entry->second.push_back({&variable, &block});
  }
  return entry->second;
}

// Loop variables, then columns.
Declarations GoblinScopes::lent_by(const Node& card_or_sheet) {
  Declarations lent;
  for (const Node& line : card_or_sheet.children) {
    if (line.kind == Kind::column) lent.push_back({&line.name, &line});
    if (line.kind == Kind::property && !line.variables.empty())
      lent.push_back({line.variables.data(), &line});
  }
  const Node* entry =
      card_or_sheet.kind == Kind::card ? child(&card_or_sheet, "sheet", Kind::property) : nullptr;
  if (const Node* sheet = entry != nullptr ? find(entry->value->name, Kind::sheet) : nullptr)
    std::ranges::copy(lent_by(*sheet), std::back_inserter(lent));
  return lent;
}

// `top` is null for a global. What no Card reaches yet may be meant for any.
const std::vector<Declarations>& GoblinScopes::lent_to(const Node* top) {
  const auto [entry, added] = lent_.try_emplace(top);
  if (!added) return entry->second;
  std::vector<const Node*> lenders = cards_of_[top];
  if (top != nullptr && top->kind == Kind::card) lenders = {top};
  if (top != nullptr && top->kind == Kind::sheet) {
    for (const Node* card : all(Kind::card)) {
      const Node* sheet = child(card, "sheet", Kind::property);
      if (sheet != nullptr && sheet->value->name == top->name.text) lenders.push_back(card);
    }
    if (lenders.empty()) lenders = {top};
  }
  if (lenders.empty()) lenders = all(Kind::card).empty() ? all(Kind::sheet) : all(Kind::card);
  for (const Node* lender : lenders) entry->second.push_back(lent_by(*lender));
  if (lenders.empty()) entry->second.emplace_back();
  return entry->second;
}

Declarations GoblinScopes::resolve(std::string_view name, const Chain& chain) {
  for (std::size_t depth = scanned.size(); depth-- > 0;) {
    if (const Node* column = child(scanned[depth], name, Kind::column)) return {{&column->name, column}};
  }
  for (std::size_t depth = chain.size(); depth-- > 0;) {
    const Node& block = *chain[depth];
    for (const Kind kind : {Kind::let, Kind::param}) {
      if (const Node* line = child(&block, name, kind)) return {{&line->name, line}};
    }
    const auto variable = std::ranges::find(block.variables, name, &goblin::Name::text);
    if (is_loop(block) && variable != block.variables.end()) return {{&*variable, &block}};
  }
  const Node* global = find(name, Kind::let);
  Declarations found;
  for (const Declarations& lent : lent_to(chain.empty() ? nullptr : chain.front())) {
    const Declaration* own = named(lent, name);
    if (global != nullptr && (own == nullptr || (chain.empty() && own->node->kind == Kind::column))) {
      found.push_back({&global->name, global});
    } else if (own != nullptr) {
      found.push_back(*own);
    }
  }
  return found;
}

Declarations GoblinScopes::visible(const Chain& chain) {
  Declarations found;
  std::set<std::string_view> seen = {""};
  const auto add = [&](const Declaration& declaration) {
    if (seen.insert(declaration.name->text).second) found.push_back(declaration);
  };
  for (std::size_t depth = scanned.size(); depth-- > 0;) std::ranges::for_each(lent_by(*scanned[depth]), add);
  for (std::size_t depth = chain.size(); depth-- > 0;) std::ranges::for_each(locals(*chain[depth]), add);
  for (const Declarations& lent : lent_to(chain.empty() ? nullptr : chain.front()))
    std::ranges::for_each(lent, add);
  for (const Node* global : all(Kind::let)) add({&global->name, global});
  return found;
}

TypeWord GoblinScopes::type_of(const Declaration& declaration, const Chain& chain, int depth) {
  const Node& node = *declaration.node;
  if (node.type) return written_type(node);
  if (node.kind == Kind::property) return node.value->name;
  const bool counts = !node.variables.empty() && declaration.name == &node.variables.back();
  if (counts) return "Number";
  const std::vector<const Node*> around_the_use = std::exchange(scanned, {});
  const TypeWord type =
      type_of(*node.value, find(node.name.text, Kind::let) == &node ? Chain() : chain, depth + 1);
  scanned = around_the_use;
  return type;
}

const Node* GoblinScopes::sheet_of(const Expr& rows, const Chain& chain, int depth) {
  return find(rows.kind == Expr::Kind::word ? rows.name : type_of(rows, chain, depth + 1), Kind::sheet);
}

const Node* GoblinScopes::sheet_of_row(std::string_view name, const Chain& chain, int depth) {
  const std::vector<const Node*> around = std::exchange(scanned, {});
  const Declarations found = resolve(name, chain);
  scanned = around;
  return found.empty() ? nullptr : find(type_of(found.front(), chain, depth), Kind::sheet);
}

TypeWord GoblinScopes::type_of(const Expr& expr, const Chain& chain, int depth) {
  if (depth > kMaxTypeDepth) return {};
  switch (expr.kind) {
    case Expr::Kind::color: return "Color";
    case Expr::Kind::qualified: return expr.operands[0].name;
    case Expr::Kind::conditional: return type_of(expr.operands[1], chain, depth + 1);
    case Expr::Kind::ref: {
      if (!expr.operands.empty()) {
        const Node* column =
            child(sheet_of_row(expr.name, chain, depth), expr.operands[0].name, Kind::column);
        return column != nullptr ? written_type(*column) : TypeWord();
      }
      const Declarations found = resolve(expr.name, chain);
      return found.empty() ? TypeWord() : type_of(found.front(), chain, depth);
    }
    case Expr::Kind::call: {
      if (!expr.operands.empty() && expr.name == "lookup" && expr.operands[0].kind == Expr::Kind::qualified) {
        const std::vector<Expr>& names = expr.operands[0].operands;
        const Node* column = child(find(names[0].name, Kind::sheet), names[1].name, Kind::column);
        return column != nullptr ? written_type(*column) : TypeWord();
      }
      const goblin::Function* function = goblin::find_function(expr.name);
      if (function != nullptr && function->result == goblin::kRows && !expr.operands.empty()) {
        const Node* sheet = sheet_of(expr.operands[0], chain, depth);
        return sheet != nullptr ? sheet->name.text : TypeWord();
      }
      return function != nullptr ? word_of_type(function->result) : TypeWord();
    }
    default: return {};
  }
}

const goblin::Property* GoblinScopes::property_of(const Node& line, const Chain& chain) const {
  if (chain.empty() || line.kind != Kind::property) return nullptr;
  if (chain.back()->kind == Kind::style) return goblin::find_property(line.name.text, goblin::kEveryShape);
  const goblin::Shape* shape = shape_of(*chain.back());
  return shape != nullptr ? goblin::find_property(line.name.text, shape->bit) : nullptr;
}

TypeWord GoblinScopes::expected_by(const Node& line, const Chain& chain) {
  if (line.type) return written_type(line);
  if (line.kind == Kind::branch) return "Bool";
  if (line.kind == Kind::repeat) return "Number";
  if (line.kind != Kind::property || chain.empty()) return {};
  if (const goblin::Property* property = property_of(line, chain)) return type_taken(*property);
  if (chain.back()->kind == Kind::font && line.name.text == "fallback") return "Font";
  if (chain.back()->kind == Kind::import) return "Bool";
  if (chain.back()->kind == Kind::icons && line.name.text == "tint") return "Bool";
  const Node* parameter = child(callee_of(*chain.back()), line.name.text, Kind::param);
  return parameter != nullptr ? written_type(*parameter) : TypeWord();
}

TypeWord word_of_type(goblin::Type type) {
  static const std::map<goblin::Type::Kind, std::string> kWords = [] {
    std::map<goblin::Type::Kind, std::string> words;
    for (const goblin::Type plain : goblin::kPlainTypes) words[plain.kind] = plain.name();
    return words;
  }();
  const auto found = kWords.find(type.kind);
  return found == kWords.end() ? TypeWord() : found->second;
}

TypeWord parameter_type(std::string_view function, std::size_t position) {
  const goblin::Function* row = goblin::find_function(function);
  if (row == nullptr) return {};
  return word_of_type(row->parameters[std::min(position, row->parameters.size() - 1)]);
}

bool takes_rows(std::string_view function) {
  const goblin::Function* row = goblin::find_function(function);
  return row != nullptr && row->parameters[0] == goblin::kRows;
}

bool scans_rows(std::string_view function) {
  return takes_rows(function) && goblin::find_function(function)->run == nullptr;
}

std::optional<Kind> kind_named_by(const Node& line, const Chain& chain, const GoblinScopes& scopes) {
  if (line.kind != Kind::property || chain.empty()) return std::nullopt;
  if (const goblin::Property* property = scopes.property_of(line, chain)) {
    if (property->takes == goblin::Property::Takes::style) return Kind::style;
    if (property->takes == goblin::Property::Takes::deck) return Kind::card;
  }
  const Kind owner = chain.back()->kind;
  if (owner == Kind::card && line.name.text == "sheet") return Kind::sheet;
  if (owner == Kind::card && line.name.text == "loop") return Kind::enumeration;
  if (owner == Kind::sheet && line.name.text == "key") return Kind::column;
  return std::nullopt;
}

std::vector<MarkedName> marked_names(std::string_view text) {
  std::vector<MarkedName> names;
  const auto name_at = [&](std::size_t at) { return text.substr(at, goblin::name_length(text.substr(at))); };
  const auto before_colon = [&](std::size_t at) {
    return text.substr(at + name_at(at).size()).starts_with(':');
  };
  if (before_colon(0) && text.find(' ') == std::string_view::npos) names.push_back({name_at(0), Kind::icons});
  for (std::size_t at = text.find('{'); at != std::string_view::npos; at = text.find('{', at + 1)) {
    const std::string_view word = name_at(at + 1);
    if (text.substr(at).starts_with("{{")) {
      ++at;
    } else if (before_colon(at + 1)) {
      const std::string_view second = name_at(at + word.size() + 2);
      names.push_back(word == "alias"  ? MarkedName{second, Kind::let}
                      : word == "font" ? MarkedName{second, Kind::font}
                                       : MarkedName{word, Kind::icons});
    }
  }
  return names;
}

}  // namespace cardlathe::ide
