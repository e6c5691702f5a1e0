#include "frontend/goblin/check/template_checker.h"

namespace cardlathe::goblin {

using Kind = Node::Kind;

TemplateChecker::TemplateChecker(Checking checking, ExpressionChecker& expressions,
                                 std::deque<Routine>& routines)
    : checking_(checking), expressions_(expressions), routines_(routines) {}

const Routine& TemplateChecker::routine_for(Template& drawing) {
  Routine*& routine = routine_of_[&drawing];
  if (routine == nullptr) {
    routine = &routines_.emplace_back(Routine{drawing.node->name.text});
    wanted_.push_back(&drawing);
  }
  return *routine;
}

std::vector<Template*> TemplateChecker::finish(bool skip_reached) {
  // Checking one adds those that it calls, so a long chain of calls needs no recursion.
  for (std::size_t done = 0; done < wanted_.size();) {
    const Template& drawing = *wanted_[done++];
    if (!skip_reached || !drawing.reached) check_template(drawing, *routine_of_[&drawing]);
  }
  return wanted_;
}

void TemplateChecker::check_template(const Template& drawing, Routine& routine) {
  current_ = &routine;
  Scope none;
  Scope parameters{&none};
  for (const Parameter& parameter : drawing.parameters)
    declare(parameters, parameter.name, "parameter", parameter.type);
  routine.body = block(*drawing.node, {&parameters});
}

Binding& TemplateChecker::declare(Scope& scope, const Name& name, std::string_view noun, Type type) {
  expressions_.warn_if_hiding(name, scope.parent);
  return scope.names[name.text] = {
             .name = name, .noun = noun, .slot = current_->slots++, .term = {.type = type}, .scope = &scope};
}

// A let that repeats a name is still checked, but nothing finds it.
void TemplateChecker::declare_lets(const Node& owner, Scope& scope, std::vector<Binding*>& lets,
                                   std::deque<Binding>& repeats) {
  for (const Node& node : owner.children) {
    if (node.kind != Kind::let) continue;
    const Scope& rival =
        owner.kind == Kind::drawing && scope.parent->names.contains(node.name.text) ? *scope.parent : scope;
    const auto first = rival.names.find(node.name.text);
    const bool repeated = first != rival.names.end();
    if (repeated)
      checking_.report.duplicate(fmt::format("the name `{}`", node.name.text), node.name.site,
                                 first->second.name.site);
    Binding& let = repeated ? repeats.emplace_back(Binding{.name = node.name, .scope = &scope, .used = true})
                            : declare(scope, node.name, "let");
    let.state = Binding::State::waiting;
    let.value = &*node.value;
    lets.push_back(&let);
  }
}

Block TemplateChecker::block(const Node& owner, Enclosing around, Block* mask) {
  Scope scope{around.scope};
  std::vector<Binding*> lets;
  std::deque<Binding> repeats;
  declare_lets(owner, scope, lets, repeats);
  for (Binding* let : lets) expressions_.check_let(*let);

  Block block;
  const Node* first_mask = nullptr;
  for (const Node& node : owner.children) {
    if (mask == nullptr || node.kind != Kind::element || node.name.text != kMaskWord) {
      add_step(node, {&scope, around.in_container}, block);
    } else if (const Node* first = std::exchange(first_mask, &node)) {
      checking_.report.duplicate("`Mask:`", node.header, first->header);
    } else {
      *mask = this->block(node, {&scope, true});
    }
  }
  for (Binding* let : lets) {
    if (!let->used && !let->name.site.script->imported) {
      checking_.report.add(kUnused, let->name.site, "the let `{}` is never used", let->name.text);
    }
    block.lets.push_back({let->slot, std::move(let->term)});
  }
  return block;
}

void TemplateChecker::add_step(const Node& node, Enclosing around, Block& into) {
  const auto start = [&](Step::Kind kind) -> Step& {
    return into.steps.emplace_back(Step{kind, node.header});
  };
  if (node.kind == Kind::element) {
    element(node, around, start(Step::Kind::shape));
  } else if (node.kind == Kind::repeat || node.kind == Kind::for_each) {
    loop(node, around, start(node.kind == Kind::repeat ? Step::Kind::repeat : Step::Kind::for_each));
  } else if (node.kind == Kind::branch) {
    Step& step = start(Step::Kind::branch);
    step.arguments.push_back(expressions_.require(*node.value, kBool, "`If:`", {around.scope}));
    step.body = block(node, around);
  } else if (node.kind == Kind::otherwise && !into.steps.empty()) {
    into.steps.back().other = block(node, around);
  }
}

void TemplateChecker::loop(const Node& node, Enclosing around, Step& step) {
  Scope variables{around.scope};
  step.slot = current_->slots;
  if (node.kind == Kind::repeat) {
    step.arguments.push_back(expressions_.require(*node.value, kNumber, "`Repeat:`", {around.scope}));
  } else {
    const Type type =
        step.arguments.emplace_back(expressions_.infer(*node.value, std::nullopt, {around.scope})).type;
    const bool listed = type.is_collection() || type.is_rows();
    if (!listed && !type.is_unknown()) {
      checking_.report
          .add(kWrongType, node.value->site, "`ForEach:` takes a Set, a List or rows, but this is {}",
               type.name())
          .hint = type == kNumber ? "`Repeat:` counts" : "";
    }
    declare(variables, node.variables[0], "variable", listed ? type.element() : Type());
  }
  const Name& index = node.variables.back();
  const bool repeated = variables.names.contains(index.text);
  if (repeated)
    checking_.report.duplicate(fmt::format("the variable `{}`", index.text), index.site,
                               node.variables[0].site);
  declare(variables, index, "variable", repeated ? Type() : kNumber);
  step.body = block(node, {&variables, around.in_container});
}

void TemplateChecker::element(const Node& node, Enclosing around, Step& step) {
  step.shape = checking_.symbols.is(node.name.text, Kind::drawing) ? nullptr : find_shape(node.name.text);
  if (step.shape == nullptr) {
    step = call(node.name, node, around.scope);
    return;
  }
  step.origin = std::make_shared<const Place>(node.header.place());
  step.extent = node.extent;
  check_shape(node, around.scope, around.in_container, checking_, expressions_, step);
  if (step.shape->is(kContainers)) step.body = block(node, {around.scope, true}, &step.other);
}

Step TemplateChecker::call(const Name& name, const Node& node, Scope* scope) {
  CodeReport& report = checking_.report;
  Step step{Step::Kind::call, node.header};
  Template* drawing = checking_.symbols.need_template(
      name, node.kind == Kind::face ? std::vector<std::string_view>() : shape_names());
  if (drawing == nullptr) return step;
  step.callee = &routine_for(*drawing);
  const auto stray =
      std::ranges::find_if(node.children, [](const Node& child) { return child.kind != Kind::property; });
  if (node.label || stray != node.children.end()) {
    report.add(kSyntax, node.label ? node.header : stray->header,
               "`{}` is your own Template, so it takes only arguments", name.text);
  }
  std::vector<std::string_view> names;
  names.reserve(drawing->parameters.size());
  for (const Parameter& parameter : drawing->parameters) names.push_back(parameter.name.text);
  const Entries arguments(node, names, "parameter", report);
  std::vector<std::string_view> missing;
  for (const Parameter& parameter : drawing->parameters) {
    if (const Expr* value = arguments.value(parameter.name.text)) {
      step.arguments.push_back(
          expressions_.require(*value, parameter.type, fmt::format("`{}`", parameter.name.text), {scope}));
    } else if (parameter.fallback) {
      step.arguments.push_back(*parameter.fallback);
    } else {
      missing.push_back(parameter.name.text);
    }
  }
  if (!missing.empty())
    report.add(kBadProperty, node.header, "`{}` needs {}", name.text, quoted_list(missing, "and"));
  return step;
}

}  // namespace cardlathe::goblin
