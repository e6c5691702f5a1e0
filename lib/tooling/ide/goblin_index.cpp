#include "base/strings.h"
#include "frontend/goblin/functions.h"
#include "tooling/ide/goblin_editing.h"

namespace cardlathe::ide {
namespace {

using goblin::Expr;
using goblin::Name;
using goblin::Node;
using Kind = Node::Kind;

std::optional<Role> role_declared_by(Kind kind) {
  switch (kind) {
    case Kind::enumeration: return Role::enumeration;
    case Kind::enum_case: return Role::member;
    case Kind::sheet:
    case Kind::card:
    case Kind::font:
    case Kind::style:
    case Kind::icons: return Role::structure;
    case Kind::drawing: return Role::function;
    case Kind::param: return Role::parameter;
    case Kind::column:
    case Kind::virtual_column:
    case Kind::let: return Role::variable;
    default: return std::nullopt;
  }
}

std::string property_doc(const goblin::Property& row) {
  const std::string fallback = row.fallback.empty() ? "" : fmt::format(" By default `{}`.", row.fallback);
  const std::string choices = row.words.empty() ? "" : fmt::format(" One of {}.", quoted_list(row.words));
  return markdown(row.name, fmt::format("{}.{}{}", row.doc, choices, fallback));
}

class GoblinIndexer {
 public:
  GoblinIndexer(const std::vector<const GoblinFile*>& files, Index& index) : scopes_(files), index_(index) {
    for (const GoblinFile* file : files) sources_[file->syntax.script.get()] = file->source;
  }

  void visit(const Node& node) {
    if (const std::optional<Role> role = role_declared_by(node.kind)) declare(node.name, node, *role);
    if (node.kind == Kind::face) {
      refer(node.variables[0], scopes_.callee_of(node));
    } else {
      for (const Name& variable : node.variables) declare(variable, node, Role::variable);
    }
    if (node.kind == Kind::element) element(node);
    if (node.kind == Kind::property) key(node);
    if (node.type) type(*node.type);
    if (node.value) value(node);
    chain_.push_back(&node);
    for (const Node& line : node.children) visit(line);
    chain_.pop_back();
  }

 private:
  static Name name_of(const Expr& expr) { return {expr.name, expr.site}; }
  // `part` lies in the text of the site's script.
  static Name name_within(goblin::Site site, std::string_view part) {
    const auto begin = static_cast<std::uint32_t>(part.data() - site.script->source.text().data());
    return {part, {site.script, {begin, begin + static_cast<std::uint32_t>(part.size())}}};
  }

  std::size_t add(const Name& name) { return index_.add(sources_.at(name.site.script), name.site.span); }
  void describe(const Name& name, Role role, std::string doc = {}) {
    if (!name.text.empty())
      index_.describe(sources_.at(name.site.script), name.site.span, role, std::move(doc));
  }
  void link(const Name& name, const Name& declared) {
    const std::size_t mention = add(name);
    index_.link(mention, add(declared));
  }
  void refer(const Name& name, const Node* declaration) {
    if (name.text.empty()) return;
    add(name);
    if (declaration != nullptr) link(name, declaration->name);
  }

  void declare(const Name& name, const Node& node, Role role) {
    if (name.text.empty()) return;
    std::string code = abbreviate(node.header.text(), 200);
    for (const Node& line : node.children) {
      if (line.kind == Kind::param) code += "\n  " + abbreviate(line.header.text(), 200);
    }
    const bool owned = node.kind == Kind::column || node.kind == Kind::enum_case;
    describe(name, role, markdown(code, owned ? fmt::format("Of `{}`.", chain_.back()->name.text) : ""));
    link(name, name);
  }

  void element(const Node& node) {
    const goblin::Shape* shape = scopes_.shape_of(node);
    if (shape != nullptr) return describe(node.name, Role::type, markdown(shape->name, shape->doc));
    if (node.name.text != goblin::kMaskWord || scopes_.callee_of(node) != nullptr)
      refer(node.name, scopes_.callee_of(node));
  }

  void key(const Node& line) {
    if (const goblin::Property* row = scopes_.property_of(line, chain_))
      return describe(line.name, Role::property, property_doc(*row));
    const Node& owner = *chain_.back();
    if (owner.kind != Kind::element && owner.kind != Kind::face) return describe(line.name, Role::property);
    refer(line.name, scopes_.child(scopes_.callee_of(owner), line.name.text, Kind::param));
  }

  void type(const goblin::TypeName& written) {
    const Name& name = written.element ? *written.element : written.name;
    describe(written.name, Role::type);
    if (written.element || (name.text != "Text" && name.text != "Number"))
      refer(name, scopes_.find(name.text, Kind::enumeration));
    if (written.element || std::ranges::count(goblin::kPlainTypes, name.text, &goblin::Type::name) == 0)
      refer(name, scopes_.find(name.text, Kind::sheet));
  }

  void value(const Node& line) {
    const Expr& expr = *line.value;
    if (expr.kind == Expr::Kind::word) {
      if (const std::optional<Kind> kind = kind_named_by(line, chain_, scopes_)) {
        return refer(name_of(expr), kind == Kind::column ? scopes_.child(chain_.back(), expr.name, *kind)
                                                         : scopes_.find(expr.name, *kind));
      }
      const goblin::Property* row = scopes_.property_of(line, chain_);
      const bool of_card = line.kind == Kind::property && chain_.back()->kind == Kind::card;
      if (of_card || (row != nullptr && !row->words.empty())) return describe(name_of(expr), Role::keyword);
    }
    if (line.kind != Kind::import) expression(expr, scopes_.expected_by(line, chain_));
  }

  void expression(const Expr& expr, TypeWord expected) {
    switch (expr.kind) {
      case Expr::Kind::ref: return reference(expr);
      case Expr::Kind::word: return word(expr, expected);
      case Expr::Kind::text: return markers(expr);
      case Expr::Kind::qualified: return qualified(expr, Kind::enumeration, Kind::enum_case);
      case Expr::Kind::call: return call(expr);
      default: break;
    }
    const bool compares = expr.name == "==" || expr.name == "!=";
    const bool logical = expr.name == "and" || expr.name == "or" || expr.name == "not";
    for (std::size_t i = 0; i < expr.operands.size(); ++i) {
      TypeWord wanted = logical ? "Bool" : "Number";
      if (expr.kind == Expr::Kind::interpolation) wanted = {};
      if (compares) wanted = scopes_.type_of(expr.operands[1 - i], chain_);
      if (expr.kind == Expr::Kind::conditional)
        wanted = i == 0             ? "Bool"
                 : expected.empty() ? scopes_.type_of(expr.operands[3 - i], chain_)
                                    : expected;
      expression(expr.operands[i], wanted);
    }
  }

  void reference(const Expr& expr) {
    const Name name = name_within(expr.site, expr.name);
    add(name);
    // No column is a row, so the scanned ones hide nothing from `[row.column]`.
    const std::vector<const Node*> around = scopes_.scanned;
    for (const Expr& column : expr.operands) {
      refer(name_of(column),
            scopes_.child(scopes_.sheet_of_row(expr.name, chain_), column.name, Kind::column));
      scopes_.scanned.clear();
    }
    const Declarations found = scopes_.resolve(expr.name, chain_);
    scopes_.scanned = around;
    for (const Declaration& declaration : found) link(name, *declaration.name);
    if (const goblin::BuiltInRef* row = found.empty() ? goblin::find_built_in(expr.name) : nullptr)
      describe(name, Role::parameter,
               markdown(fmt::format("[{}]: {}", row->name, row->type.name()), row->doc));
  }

  void word(const Expr& expr, TypeWord expected) {
    const Name name = name_of(expr);
    if (const Node* enumeration = scopes_.find(expected, Kind::enumeration))
      return refer(name, scopes_.child(enumeration, expr.name, Kind::enum_case));
    const std::optional<Color> color = color_from_name(expr.name);
    if (color && (expected == "Color" || expected == "Paint"))
      return describe(name, Role::number, markdown(color->hex()));
    if (expected == "Number" || expected == "Color" || expected == "Paint")
      return describe(name, Role::keyword);
    const std::size_t mention = add(name);
    for (const Node* enumeration : scopes_.all(Kind::enumeration)) {
      if (expected != "Font") refer(name, scopes_.child(enumeration, expr.name, Kind::enum_case));
    }
    if (index_.mentions[mention].targets.empty()) refer(name, scopes_.find(expr.name, Kind::font));
    if (expected == "Font" || expr.name == "true" || expr.name == "false") describe(name, Role::keyword);
  }

  void qualified(const Expr& expr, Kind owner_kind, Kind kind) {
    const Node* owner = scopes_.find(expr.operands[0].name, owner_kind);
    refer(name_of(expr.operands[0]), owner);
    refer(name_of(expr.operands[1]), scopes_.child(owner, expr.operands[1].name, kind));
  }

  void call(const Expr& expr) {
    const Name name = name_within(expr.site, expr.name);
    add(name);
    if (const goblin::Function* row = goblin::find_function(expr.name))
      describe(name, Role::function, markdown(fmt::format("{}({})", row->name, row->signature), row->doc));
    for (std::size_t i = 0; i < expr.operands.size(); ++i) {
      const Expr& argument = expr.operands[i];
      if (i == 0 && expr.name == "lookup" && argument.kind == Expr::Kind::qualified) {
        qualified(argument, Kind::sheet, Kind::column);
      } else if (i == 0 && takes_rows(expr.name) && argument.kind == Expr::Kind::word) {
        for (const Kind kind : {Kind::sheet, Kind::card})
          refer(name_of(argument), scopes_.find(argument.name, kind));
      } else if (const Node* sheet =
                     i == 1 && scans_rows(expr.name) ? scopes_.sheet_of(expr.operands[0], chain_) : nullptr) {
        scopes_.scanned.push_back(sheet);
        expression(argument, parameter_type(expr.name, i));
        scopes_.scanned.pop_back();
      } else {
        const bool member = i == 1 && expr.name == "contains";
        expression(argument,
                   member ? scopes_.type_of(expr.operands[0], chain_) : parameter_type(expr.name, i));
      }
    }
  }

  void markers(const Expr& expr) {
    std::string_view text = expr.site.text();
    if (text.starts_with('"')) text.remove_prefix(1);
    for (const MarkedName& marked : marked_names(text)) {
      if (const Node* declaration = scopes_.find(marked.name, marked.kind))
        refer(name_within(expr.site, marked.name), declaration);
    }
  }

  GoblinScopes scopes_;
  Index& index_;
  std::map<const goblin::Script*, SourceRef> sources_;
  Chain chain_;
};

void add_tokens(const goblin::Tokens& tokens, Index& index) {
  using Token = goblin::Token::Kind;
  for (const Span comment : tokens.comments) index.tokens.emplace_back(comment, Role::comment);
  for (const goblin::Token& token : tokens.tokens) {
    // Each name that is no mention heads a line, as `Card` and `let` do.
    if (token.kind == Token::name || token.kind == Token::keyword)
      index.tokens.emplace_back(token.span, Role::keyword);
    if (token.kind == Token::number || token.kind == Token::color)
      index.tokens.emplace_back(token.span, Role::number);
    if (token.kind == Token::string) index.tokens.emplace_back(token.span, Role::string);
  }
}

}  // namespace

// Every deck that shares a file with this one is read too, since a rename reaches it.
Index index_goblin(const Cursor& cursor, const Settings& settings) {
  Index index;
  GoblinFiles files(cursor.workspace, settings.root);
  add_tokens(files.get(cursor.source->name())->syntax.tokens, index);
  std::set<Path> decks;
  std::set<Path> seen = {cursor.source->name()};
  for (std::deque<Path> waiting = {cursor.source->name()}; !waiting.empty(); waiting.pop_front()) {
    for (const Path& deck : files.decks_of(waiting.front())) {
      if (!decks.insert(deck).second) continue;
      const std::vector<const GoblinFile*> closure = files.closure(deck);
      GoblinIndexer indexer(closure, index);
      for (const GoblinFile* file : closure) {
        index.has_syntax_errors = index.has_syntax_errors || file->broken;
        if (seen.insert(file->source->name()).second) waiting.emplace_back(file->source->name());
        for (const Node& node : file->syntax.declarations) indexer.visit(node);
      }
    }
  }
  return index;
}

}  // namespace cardlathe::ide
