#include "frontend/goblin/syntax/parser.h"
#include "tooling/ide/goblin_editing.h"
#include "tooling/ide/goblin_project.h"

namespace cardlathe::ide {

GoblinFiles::GoblinFiles(const Workspace& workspace, const std::string& root) : workspace_(workspace) {
  workspace.overlay(files_);
  if (root.empty()) return;
  files_.allow(root);
  std::error_code error;
  using Walk = std::filesystem::recursive_directory_iterator;
  for (Walk it(root, std::filesystem::directory_options::skip_permission_denied, error); it != Walk();
       it.increment(error)) {
    if (it->path().filename().native().starts_with('.')) it.disable_recursion_pending();
    if (it->path().native().ends_with(".goblin")) under_root_.insert(real_path(it->path()));
  }
}

const GoblinFile* GoblinFiles::get(const Path& real) {
  const auto [entry, added] = parsed_.try_emplace(real);
  std::optional<GoblinFile>& file = entry->second;
  if (!added) return file ? &*file : nullptr;
  const auto open = workspace_.buffers.find(real);
  const SourceRef source = open != workspace_.buffers.end() ? open->second.source : read_source(real, files_);
  if (!source) return nullptr;
  Diagnostics mistakes;
  file = GoblinFile{source, goblin::parse({*source, real.parent_path()}, mistakes), mistakes.has_errors()};
  for (const goblin::Node& node : file->syntax.declarations) {
    if (node.kind != goblin::Node::Kind::import || node.value->kind != goblin::Expr::Kind::text) continue;
    file->imports.push_back(real_path(real.parent_path() / node.value->text));
    if (goblin::makes_cards(node)) file->imports_with_cards.insert(file->imports.back());
  }
  return &*file;
}

std::set<Path> GoblinFiles::importers_of(const Path& real) {
  std::set<Path> found = under_root_;
  for (const auto& [path, buffer] : workspace_.buffers) {
    if (buffer.is_code) found.insert(path);
  }
  for (const Path& folder : workspace_.folders_around(real)) {
    for (const std::string& name : files_.list(folder)) {
      if (name.ends_with(".goblin")) found.insert(real_path(folder / name));
    }
  }
  found.erase(real);
  std::erase_if(found, [&](const Path& path) {
    // Searching a neighbour is much quicker than parsing it.
    const Result<std::string> text = files_.exists(path) ? files_.read(path) : Failure();
    if (!text || text->find(real.filename().native()) == std::string::npos) return true;
    const GoblinFile* file = get(path);
    return file == nullptr || std::ranges::count(file->imports, real) == 0;
  });
  return found;
}

std::set<Path> GoblinFiles::decks_of(const Path& real) {
  std::set<Path> decks;
  std::set<Path> seen = {real};
  for (std::deque<Path> waiting = {real}; !waiting.empty(); waiting.pop_front()) {
    const std::set<Path> importers = importers_of(waiting.front());
    const auto makes_its_cards = [&](const Path& importer) {
      return get(importer)->imports_with_cards.contains(waiting.front());
    };
    if (std::ranges::none_of(importers, makes_its_cards)) decks.insert(waiting.front());
    for (const Path& importer : importers) {
      if (seen.insert(importer).second) waiting.push_back(importer);
    }
  }
  return decks.empty() ? std::set{real} : decks;
}

std::vector<const GoblinFile*> GoblinFiles::closure(const Path& real) {
  std::vector<const GoblinFile*> all;
  const auto add = [&](const Path& path) {
    if (!is_inside(path, real.parent_path()) && !files_.allows(path)) return;
    const GoblinFile* file = get(path);
    if (file != nullptr && std::ranges::count(all, file) == 0) all.push_back(file);
  };
  add(real);
  for (std::size_t done = 0; done < all.size();) std::ranges::for_each(all[done++]->imports, add);
  return all;
}

GoblinBuild::GoblinBuild(const Workspace& workspace, const Settings& settings, const Path& deck)
    : options{.encoding = settings.encoding, .assets = settings.assets} {
  workspace.overlay(files);
  files.allow(deck.parent_path());
  if (!settings.root.empty()) files.allow(settings.root);
  if (!settings.assets.empty()) files.allow(settings.assets);
}

}  // namespace cardlathe::ide
