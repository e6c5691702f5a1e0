// The top-level declarations of a program, by name.
#pragma once

#include <map>

#include "frontend/goblin/check/code_report.h"
#include "frontend/goblin/program.h"

namespace cardlathe::goblin {

struct Parameter {
  Name name;
  Type type;
  const Expr* written = nullptr;  // Its default.
  std::optional<Term> fallback;
};

struct Template {
  const Node* node = nullptr;
  std::vector<Parameter> parameters;
  bool reached = false;
};

// A top-level `let` or `param`.
struct Global {
  const Node* node = nullptr;
  std::optional<Type> declared;
  std::optional<Value> given;  // By `--set`.
  Usage usage;
};

// Properties that shapes share.
struct Style {
  const Node* node = nullptr;
  std::map<std::string_view, const Node*> lines;  // Without `use`.
  Style* base = nullptr;
  bool used = false;
  std::set<std::string_view> fitting;  // The lines that some shape that uses it has a property for.
};

class Symbols {
 public:
  // Adds the enums and sheets to `program`.
  Symbols(const std::vector<const Node*>& declarations, Program& program, CodeReport& report);

  // Each reports an unknown name, or one of another kind, and gives null.
  Enum* need_enum(const Name& name);
  Sheet* need_sheet(const Name& name);
  Template* need_template(const Name& name, std::vector<std::string_view> also_known = {});
  // The one that the `use` line names.
  Style* need_style(const Expr& use);
  const Node* need(const Name& name, Node::Kind kind, std::vector<std::string_view> also_known = {});

  bool is(std::string_view name, Node::Kind kind) const;
  Enum* find_enum(std::string_view name) const;
  Sheet* find_sheet(std::string_view name) const;
  std::optional<int> find_global(std::string_view name) const;
  // Its place among `cards`, and so among the program's decks.
  std::optional<int> find_card(std::string_view name) const;
  // Null if that Card names none that exists.
  const Sheet* sheet_of_card(int card) const;
  std::vector<Enum*> enums_with_case(std::string_view name) const;
  // Sorted.
  std::vector<std::string_view> names_of(Node::Kind kind) const;

  std::deque<Template> templates;
  std::deque<Global> globals;
  // Their names are apart from all others, so a Style may be named like its Font.
  std::map<std::string_view, Style> styles;
  std::vector<const Node*> cards;
  std::vector<const Node*> fonts;
  std::vector<const Node*> icon_sets;
  Usage root;  // What it needs is used.

 private:
  struct Entry {
    const Node* node = nullptr;
    Enum* enumeration = nullptr;
    Sheet* sheet = nullptr;
    Template* drawing = nullptr;
  };

  void declare(const Node& node);
  void declare_global(const Node& node);
  Enum& define_enum(const Node& node);
  void define_sheet(const Node& node, Sheet& sheet);
  void define_sheet_entries(const Node& node, Sheet& sheet);
  void define_template(Template& drawing);
  void declare_style(const Node& node);
  void define_style(Style& style);
  Type resolve(const TypeName& written);
  Type parameter_type(const TypeName& written);
  Type column_type(const Node& column);

  Program& program_;
  CodeReport& report_;
  std::map<std::string_view, Entry> entries_;
  std::map<std::string_view, int> global_names_;
  std::multimap<std::string_view, Enum*> cases_;
  std::vector<const Node*> sheet_nodes_;
};

// The `name: value` lines of a block.
class Entries {
 public:
  // Reports names outside `known`, repeats and a stray `as`. Lines of other kinds, and `loop:`, are the
  // caller's.
  Entries(const Node& owner, const std::vector<std::string_view>& known, std::string_view noun,
          CodeReport& report);

  const Node* find(std::string_view name) const;
  const Expr* value(std::string_view name) const;
  // Null unless it is one string with no interpolation; anything else is reported.
  const Expr* string(std::string_view name) const;
  // Nothing unless the value is one bare word; anything else is reported.
  std::optional<Name> word(std::string_view name, std::string_view wanted) const;

 private:
  std::map<std::string_view, const Node*> lines_;
  CodeReport& report_;
};

}  // namespace cardlathe::goblin
