#include "tooling/ide/rename.h"

#include "base/strings.h"

namespace cardlathe::ide {
namespace {

Workspace edited(Workspace workspace, Edits edits) {
  std::ranges::sort(edits, {}, [](const Edit& edit) { return std::pair(edit.span.begin, edit.span.end); });
  std::map<Path, std::vector<const Edit*>> by_file;
  for (const Edit& edit : edits) by_file[edit.source->name()].push_back(&edit);
  for (const auto& [path, own] : by_file) {
    const Source& source = *own.front()->source;
    std::string text;
    std::uint32_t done = 0;
    for (const Edit* edit : own) {
      text.append(source.text({done, edit->span.begin})).append(edit->text);
      done = edit->span.end;
    }
    workspace.buffers[path].set_text(path, text.append(source.text().substr(done)));
  }
  return workspace;
}

Status same_meanings(const Index& before, const Index& after, std::string_view name) {
  if (after.has_syntax_errors || after.mentions.size() != before.mentions.size())
    return Failure{fmt::format("`{}` is a word of the language", name)};
  for (std::size_t i = 0; i < before.mentions.size(); ++i) {
    const Mention& mention = before.mentions[i];
    if (mention.targets == after.mentions[i].targets) continue;
    return Failure{fmt::format("`{}` is taken: the `{}` on line {} of {} would mean something else", name,
                               mention.text(), mention.source->line_of(mention.span.begin),
                               Path(mention.source->name()).filename().native())};
  }
  return Done();
}

std::vector<Diagnostic> errors_in(Language& language, const Workspace& workspace, const Edits& edits) {
  std::set<SourceRef> sources;
  for (const Edit& edit : edits) {
    const auto open = workspace.buffers.find(edit.source->name());
    sources.insert(open != workspace.buffers.end() ? open->second.source : edit.source);
  }
  std::vector<Diagnostic> found = language.check(workspace, {sources.begin(), sources.end()}, false);
  std::erase_if(found, [](const Diagnostic& one) { return one.severity == Severity::warning; });
  return found;
}

Status no_new_errors(const std::vector<Diagnostic>& before, const std::vector<Diagnostic>& after) {
  std::map<std::string_view, int> allowed;
  for (const Diagnostic& error : before) ++allowed[error.code];
  for (const Diagnostic& error : after) {
    if (--allowed[error.code] < 0) return Failure{"that name would cause an error: " + error.message};
  }
  return Done();
}

}  // namespace

Result<Edits> rename(Language& language, const Cursor& cursor, std::string_view name) {
  const Index index = language.index(cursor);
  const Mention* chosen = index.at(*cursor.source, cursor.offset);
  if (chosen == nullptr || chosen->targets.empty())
    return Failure{"only a name that the code declares can be renamed"};
  if (index.has_syntax_errors)
    return Failure{"fix the syntax errors first: they may hide a use of this name"};
  if (!language.is_name(name)) return Failure{fmt::format("`{}` is not a name", abbreviate(name))};
  if (name == chosen->text()) return Edits();

  const std::vector<const Mention*> mentions = index.namesakes(*chosen);
  Edits in_code;
  for (const Mention* mention : mentions)
    in_code.push_back({mention->source, mention->span, std::string(name)});
  const Workspace renamed = edited(cursor.workspace, in_code);
  const Index after = language.index({renamed, renamed.buffers.at(cursor.source->name()).source});
  if (const Status same = same_meanings(index, after, name); !same) return same.error();

  Edits all = in_code;
  for (const Mention* mention : mentions) {
    if (&index.mentions[mention->targets.front()] != mention) continue;
    const Result<Edits> more = language.follow_rename(cursor.workspace, *mention, name);
    if (!more) return more.error();
    all.insert(all.end(), more->begin(), more->end());
  }
  // Two decks may read one sheet.
  std::set<std::tuple<std::string_view, std::uint32_t, std::uint32_t>> seen;
  Edits distinct;
  for (const Edit& edit : all) {
    if (seen.emplace(edit.source->name(), edit.span.begin, edit.span.end).second) distinct.push_back(edit);
  }
  const Status sound = no_new_errors(errors_in(language, cursor.workspace, in_code),
                                     errors_in(language, edited(cursor.workspace, distinct), in_code));
  if (!sound) return sound.error();
  return distinct;
}

}  // namespace cardlathe::ide
