#include "frontend/goblin/check/checker.h"

#include "base/read_input.h"
#include "base/suggest.h"
#include "frontend/goblin/check/call_graph.h"
#include "frontend/goblin/check/card_checker.h"
#include "frontend/goblin/check/declared_files.h"
#include "frontend/goblin/data/cells.h"
#include "frontend/goblin/functions.h"
#include "frontend/goblin/limits.h"
#include "frontend/goblin/syntax/parser.h"

namespace cardlathe::goblin {
namespace {

Path file_of(const Script& script) { return real_path(script.source.name()); }

// Gathers the declarations of a script, with those of each import in its place.
class Loader {
 public:
  Loader(Program& program, Files& files, Diagnostics& diagnostics)
      : program_(program), files_(files), diagnostics_(diagnostics) {}

  void load(Script script, int depth = 0) {
    loaded_.insert(file_of(script));
    for (const Node& node :
         program_.scripts.emplace_back(parse(std::move(script), diagnostics_)).declarations) {
      if (node.kind != Node::Kind::import) {
        declarations.push_back(&node);
      } else if (node.value->kind == Expr::Kind::text) {
        check_entries(node);
        import(node, depth + 1);
      }
    }
  }

  // Those that the source reaches by imports that do not say `cards: false`.
  std::set<Path> files_that_make_cards() const {
    std::set<Path> found;
    for (std::vector<Path> waiting = {file_of(*program_.scripts.front().script)}; !waiting.empty();) {
      const auto [file, added] = found.insert(waiting.back());
      waiting.pop_back();
      const auto imports = imports_with_cards_.find(*file);
      if (added && imports != imports_with_cards_.end())
        std::ranges::copy(imports->second, std::back_inserter(waiting));
    }
    return found;
  }

  std::vector<const Node*> declarations;

 private:
  void check_entries(const Node& import) {
    CodeReport report(diagnostics_);
    const Expr* cards = Entries(import, {kCardsWord}, "entry", report).value(kCardsWord);
    if (cards != nullptr && cards->kind != Expr::Kind::error && !cards->is_word("true") &&
        !cards->is_word("false"))
      report.add(kBadProperty, cards->site, "`cards` takes `true` or `false`");
  }

  void import(const Node& node, int depth) {
    const Expr& written = *node.value;
    const Path& folder = written.site.script->folder;
    const Result<Path> path = files_.resolve(folder, written.text);
    if (path && makes_cards(node)) imports_with_cards_[file_of(*written.site.script)].push_back(*path);
    if (path && loaded_.contains(*path)) return;
    if (depth > kMaxImportDepth) {
      diagnostics_.add(diagnose(kTooLarge, written.site.place(),
                                fmt::format("imports are nested more than {} deep", kMaxImportDepth)));
      return;
    }
    Result<std::string> text = files_.read_named(folder, written.text);
    if (!text) {
      diagnostics_.add(cannot_read(written.text, text.error().message, written.site.place()));
      return;
    }
    const Path shown = *files_.find(folder, written.text);
    load({Source(shown, std::move(*text)), shown.parent_path(), true}, depth);
  }

  Program& program_;
  Files& files_;
  Diagnostics& diagnostics_;
  std::set<Path> loaded_;
  std::map<Path, std::vector<Path>> imports_with_cards_;
};

ir::Parameter describe_parameter(const Global& global) {
  const Node& node = *global.node;
  ir::Parameter parameter{std::string(node.name.text),
                          std::string(node.value ? node.value->site.text() : "")};
  if (*global.declared == kBool) parameter.choices = {"true", "false"};
  if (global.declared->is_enum())
    parameter.choices.assign(global.declared->enumeration->cases.begin(),
                             global.declared->enumeration->cases.end());
  return parameter;
}

void apply_settings(const Options& options, Program& program, Checking checking) {
  std::vector<std::string_view> names;
  for (const Global& global : checking.symbols.globals) {
    if (!global.declared) continue;
    names.push_back(global.node->name.text);
    if (options.notes != nullptr) options.notes->parameters.push_back(describe_parameter(global));
  }
  for (const auto& [name, text] : options.settings) {
    if (!is_one_of(name, names)) {
      checking.report.add(
          fatal(code::kUsage, fmt::format("--set: no top-level param `{}`", name), choice_hint(name, names)));
      continue;
    }
    Global& global = checking.symbols.globals[*checking.symbols.find_global(name)];
    const Result<Value, CellFault> value = parse_cell(program.constants.keep(text), *global.declared);
    if (value) {
      global.given = *value;
    } else {
      checking.report.add(
          fatal(code::kUsage, fmt::format("--set {}: {}", name, value.error().message), value.error().hint));
    }
  }
}

void check_defaults(Program& program, Checking checking) {
  ExpressionChecker expressions(checking.symbols, checking.report, {});
  const auto check_default = [&](auto& declared) {
    if (declared.written == nullptr) return;
    declared.fallback =
        expressions.require(*declared.written, declared.type, fmt::format("`{}`", declared.name.text),
                            {.kind = Setting::Kind::constant});
  };
  for (Sheet& sheet : program.sheets) std::ranges::for_each(sheet.columns, check_default);
  for (Template& drawing : checking.symbols.templates)
    std::ranges::for_each(drawing.parameters, check_default);
}

void check_unreached(Program& program, Checking checking) {
  ExpressionChecker expressions(checking.symbols, checking.report, {.reached = false});
  Deck scratch;
  TemplateChecker templates(checking, expressions, scratch.routines);
  std::vector<const Routine*> routines;
  for (Template& drawing : checking.symbols.templates) {
    if (!drawing.reached) routines.push_back(&templates.routine_for(drawing));
  }
  templates.finish(true);
  for (const Routine* routine : routines) check_for_cycles(*routine, checking.report);
  if (program.decks.empty()) expressions.finish_globals(scratch);

  for (const Sheet& sheet : program.sheets) {
    if (sheet.virtual_columns.empty() || std::ranges::count(program.decks, &sheet, &Deck::sheet) > 0)
      continue;
    ExpressionChecker in_sheet(checking.symbols, checking.report, {.sheet = &sheet, .reached = false});
    check_virtual_columns(sheet, in_sheet);
  }
}

void warn_of_hiding_columns(const Program& program, Checking checking) {
  for (const Sheet& sheet : program.sheets) {
    for (const Column& column : sheet.columns) {
      const Name& name = column.name;
      if (const BuiltInRef* built_in = find_built_in(name.text); built_in != nullptr && built_in->base) {
        checking.report.add(kHidden, name.site, "the column `{0}` hides the built-in `[{0}]`", name.text);
      }
      if (const std::optional<int> global = checking.symbols.find_global(name.text)) {
        checking.report
            .add(kHidden, checking.symbols.globals[*global].node->name.site,
                 "`[{}]` means a column of `{}` everywhere but in global lets", name.text, sheet.name.text)
            .labels.push_back({name.site.place(), "the column is declared here"});
      }
    }
  }
}

void mark_used(Usage& root) {
  for (std::vector<Usage*> waiting = {&root}; !waiting.empty();) {
    Usage& usage = *waiting.back();
    waiting.pop_back();
    if (!std::exchange(usage.used, true))
      waiting.insert(waiting.end(), usage.needs.begin(), usage.needs.end());
  }
}

void warn_of_unused(const Program& program, Checking checking) {
  const auto warn = [&](bool used, std::string_view noun, const Name& name) {
    if (!used && !name.site.script->imported)
      checking.report.add(kUnused, name.site, "no Card uses the {} `{}`", noun, name.text);
  };
  for (const Enum& enumeration : program.enums) warn(enumeration.usage.used, "Enum", enumeration.name);
  for (const Sheet& sheet : program.sheets) warn(sheet.usage.used, "Sheet", sheet.name);
  for (const Template& drawing : checking.symbols.templates)
    warn(drawing.reached, "Template", drawing.node->name);
  for (const Global& global : checking.symbols.globals)
    warn(global.usage.used, global.declared ? "param" : "let", global.node->name);
  for (const auto& [name, style] : checking.symbols.styles) {
    warn(style.used, "Style", style.node->name);
    for (const auto& [property, line] : style.lines) {
      if (style.used && !style.fitting.contains(property) && !line->header.script->imported)
        checking.report.add(kUnused, line->name.site, "no shape that uses `{}` takes `{}`", name, property);
    }
  }
}

const Expr* parse_filter(const Options& options, Program& program, Diagnostics& diagnostics) {
  if (!options.where) return nullptr;
  const Syntax& syntax =
      program.scripts.emplace_back(parse_expression({Source("--where", *options.where)}, diagnostics));
  return syntax.declarations.empty() ? nullptr : &*syntax.declarations[0].value;
}

}  // namespace

void check(Script script, const Options& options, Resources& resources, Program& program,
           Diagnostics& diagnostics) {
  Loader loader(program, resources.files(), diagnostics);
  loader.load(std::move(script));
  const Expr* filter = parse_filter(options, program, diagnostics);
  if (diagnostics.has_errors()) return;

  CodeReport report(diagnostics);
  Symbols symbols(loader.declarations, program, report);
  const Checking checking{symbols, resources, report};
  declare_fonts(checking);
  declare_icon_sets(checking);
  apply_settings(options, program, checking);
  check_defaults(program, checking);
  const std::set<Path> making = loader.files_that_make_cards();
  for (const Node* card : symbols.cards) {
    Deck& deck = program.decks.emplace_back();
    deck.made = making.contains(file_of(*card->header.script));
    const bool selected = options.decks.empty() || is_one_of(card->name.text, options.decks);
    check_card(*card, deck.made && selected ? filter : nullptr, checking, deck);
  }
  check_unreached(program, checking);
  warn_of_hiding_columns(program, checking);
  mark_used(symbols.root);
  // A mistake often hides a use.
  if (!diagnostics.has_errors()) warn_of_unused(program, checking);
}

}  // namespace cardlathe::goblin
