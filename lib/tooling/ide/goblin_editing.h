// The parts of Goblin's language service.
#pragma once

#include "frontend/goblin/options.h"
#include "tooling/ide/goblin_project.h"
#include "tooling/ide/languages.h"

namespace cardlathe::ide {

// How `tmplc check` would see one deck, with the editor's unsaved text.
struct GoblinBuild {
  GoblinBuild(const Workspace& workspace, const Settings& settings, const Path& deck);

  Files files;
  goblin::Options options;
};

Index index_goblin(const Cursor& cursor, const Settings& settings);
Completions complete_goblin(const Cursor& cursor, const Settings& settings);
// What may start a line inside `chain`. `unit` is one level of indentation.
void complete_goblin_line(GoblinScopes& scopes, const Chain& chain, std::string_view unit, Completions& out);
// Keeps the sheets of a deck fitting its code.
Result<Edits> follow_goblin_rename(const Workspace& workspace, const Settings& settings,
                                   const Mention& declared, std::string_view name);

}  // namespace cardlathe::ide
