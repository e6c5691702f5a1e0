// The files that make one deck, as the editor has them, and what each name means where. Unlike the checker
// it works on broken code.
#pragma once

#include <deque>
#include <span>
#include <unordered_map>

#include "frontend/goblin/properties.h"
#include "tooling/ide/workspace.h"

namespace cardlathe::ide {

struct GoblinFile {
  SourceRef source;
  goblin::Syntax syntax;
  bool broken = false;
  std::vector<Path> imports;  // Real paths.
  std::set<Path> imports_with_cards;
};

// Parses each file once.
class GoblinFiles {
 public:
  // Imports may lead into `root`, as well as into their deck's folder, so decks may lie anywhere in it.
  GoblinFiles(const Workspace& workspace, const std::string& root);

  // Null if it cannot be read.
  const GoblinFile* get(const Path& real);
  // Of itself and the files that import it, those whose Cards no other file makes.
  std::set<Path> decks_of(const Path& real);
  // The file at `real` and all that it imports.
  std::vector<const GoblinFile*> closure(const Path& real);

 private:
  std::set<Path> importers_of(const Path& real);

  const Workspace& workspace_;
  Files files_;
  std::set<Path> under_root_;
  std::map<Path, std::optional<GoblinFile>> parsed_;
};

struct Declaration {
  const goblin::Name* name = nullptr;
  const goblin::Node* node = nullptr;
};
using Declarations = std::vector<Declaration>;
// The blocks around some line, outermost first.
using Chain = std::vector<const goblin::Node*>;
// "Number", "Color" and so on; the name of an Enum, also for a collection of it; or that of a Sheet, for one
// or more of its rows. Empty if unknown.
using TypeWord = std::string_view;

class GoblinScopes {
 public:
  using Kind = goblin::Node::Kind;

  explicit GoblinScopes(const std::vector<const GoblinFile*>& files);

  const std::vector<const goblin::Node*>& all(Kind kind) { return by_kind_[kind]; }
  // A top-level `param` counts as a `let`.
  const goblin::Node* find(std::string_view name, Kind kind) const;
  // A line beneath `owner`, which may be null.
  const goblin::Node* child(const goblin::Node* owner, std::string_view name, Kind kind);
  // Null for a call of a Template.
  const goblin::Shape* shape_of(const goblin::Node& node) const;
  const goblin::Node* callee_of(const goblin::Node& node) const;
  // What a shape or a Style uses.
  const goblin::Node* style_of(const goblin::Node& node);

  // What `[name]` may be: one thing for each Card that gets here.
  Declarations resolve(std::string_view name, const Chain& chain);
  // The innermost first.
  Declarations visible(const Chain& chain);
  TypeWord type_of(const Declaration& declaration, const Chain& chain, int depth = 0);
  TypeWord type_of(const goblin::Expr& expr, const Chain& chain, int depth = 0);
  // Of the value of `line`, which lies directly in the chain's last block.
  TypeWord expected_by(const goblin::Node& line, const Chain& chain);
  const goblin::Property* property_of(const goblin::Node& line, const Chain& chain) const;
  // The Sheet whose rows the first argument of `rows`, `sum` and the like gives; or null.
  const goblin::Node* sheet_of(const goblin::Expr& rows, const Chain& chain, int depth = 0);
  // The Sheet that `[name]` is a row of; or null.
  const goblin::Node* sheet_of_row(std::string_view name, const Chain& chain, int depth = 0);

  // The Sheets whose rows are being gone through around the expression at hand, outermost first.
  std::vector<const goblin::Node*> scanned;

 private:
  using Key = std::pair<Kind, std::string_view>;

  const Declarations& locals(const goblin::Node& block);
  const std::vector<Declarations>& lent_to(const goblin::Node* top);
  Declarations lent_by(const goblin::Node& card_or_sheet);
  void reach(const goblin::Node& card);

  std::map<Kind, std::vector<const goblin::Node*>> by_kind_;
  std::map<Key, const goblin::Node*> by_name_;
  std::unordered_map<const goblin::Node*, std::map<Key, const goblin::Node*>> children_;
  std::unordered_map<const goblin::Node*, Declarations> locals_;
  std::unordered_map<const goblin::Node*, std::vector<const goblin::Node*>>
      cards_of_;  // By Template or Style.
  std::unordered_map<const goblin::Node*, std::vector<Declarations>> lent_;
};

TypeWord word_of_type(goblin::Type type);
// What the argument at `position` of a built-in function is.
TypeWord parameter_type(std::string_view function, std::size_t position);
// Whether its first argument is a Sheet or rows.
bool takes_rows(std::string_view function);
// Whether it works out its second argument for each of those rows.
bool scans_rows(std::string_view function);
// The kind of declaration that an entry such as `sheet:` names, if it names one.
std::optional<goblin::Node::Kind> kind_named_by(const goblin::Node& line, const Chain& chain,
                                                const GoblinScopes& scopes);

// `{alias:NAME}`, `{font:NAME}`, `{NAME:icon}`, or a whole text `NAME:icon`.
struct MarkedName {
  std::string_view name;  // Within the text.
  goblin::Node::Kind kind;
};
std::vector<MarkedName> marked_names(std::string_view text);

}  // namespace cardlathe::ide
