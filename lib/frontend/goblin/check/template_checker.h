// Checks the Templates that one Card reaches, and turns their nodes into steps.
#pragma once

#include "frontend/goblin/check/expression_checker.h"
#include "frontend/goblin/data/resources.h"
#include "frontend/goblin/properties.h"

namespace cardlathe::goblin {

// What every part of the checker works with.
struct Checking {
  Symbols& symbols;
  Resources& resources;
  CodeReport& report;
};

class TemplateChecker {
 public:
  TemplateChecker(Checking checking, ExpressionChecker& expressions, std::deque<Routine>& routines);

  // A face or a call. Its Template is checked by finish().
  Step call(const Name& name, const Node& node, Scope* scope);
  const Routine& routine_for(Template& drawing);
  // Gives every Template that was asked for.
  std::vector<Template*> finish(bool skip_reached = false);

 private:
  // Where a node stands.
  struct Enclosing {
    Scope* scope = nullptr;
    bool in_container = false;
  };

  void check_template(const Template& drawing, Routine& routine);
  Binding& declare(Scope& scope, const Name& name, std::string_view noun, Type type = {});
  // Only a container has a `mask` to fill.
  Block block(const Node& owner, Enclosing around, Block* mask = nullptr);
  void declare_lets(const Node& owner, Scope& scope, std::vector<Binding*>& lets,
                    std::deque<Binding>& repeats);
  void add_step(const Node& node, Enclosing around, Block& block);
  void loop(const Node& node, Enclosing around, Step& step);
  void element(const Node& node, Enclosing around, Step& step);

  Checking checking_;
  ExpressionChecker& expressions_;
  std::deque<Routine>& routines_;
  std::unordered_map<const Template*, Routine*> routine_of_;
  std::vector<Template*> wanted_;
  Routine* current_ = nullptr;
};

// Checks a shape's or a container's own properties.
void check_shape(const Node& node, Scope* scope, bool in_container, Checking checking,
                 ExpressionChecker& expressions, Step& step);

}  // namespace cardlathe::goblin
