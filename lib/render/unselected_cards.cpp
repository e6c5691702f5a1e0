#include "render/unselected_cards.h"

#include <algorithm>
#include <limits>

namespace cardlathe::render {
namespace {

bool is_shared(const CardJob& job, const FaceJob& face) {
  return &face != &job.front && (!job.card.own_back || job.card.deck->shared_back);
}

// A card's own files stay or go together.
Hash content_of(const CardJob& job, const FaceJob& face) {
  return is_shared(job, face) ? face.content : Hash::from_hex(job.content_key());
}

Hash face_name_of(std::string_view file) { return hash_bytes(file.substr(0, file.rfind('.'))); }

}  // namespace

void note_card(folder::Recipe& recipe, const CardJob& job, const FaceJob& face) {
  recipe.card = is_shared(job, face) ? ir::identity_of(*job.card.deck) : ir::identity_of(job.card);
  recipe.content = content_of(job, face);
  const auto has_errors = [](const FaceJob* any) { return any->facts.has_errors; };
  recipe.has_errors = is_shared(job, face) ? face.facts.has_errors
                                           : job.has_source_error || job.diagnostics.has_errors() ||
                                                 std::ranges::any_of(job.faces(), has_errors);
}

UnselectedCards::UnselectedCards(const Plan& plan, const Files& files) : plan_(plan) {
  if (!plan.selection.names_cards()) return;
  for (const std::string& file : files.list(plan.path)) in_folder_.insert(face_name_of(file));
}

std::optional<Hash> UnselectedCards::content_if_needed(CardJob& job, FaceJob& face) const {
  if (plan_.selection.names_cards() && !in_folder_.contains(hash_bytes(face.name))) return std::nullopt;
  for (FaceJob* part : is_shared(job, face) ? std::vector{&face} : job.faces()) part->hash_now();
  return content_of(job, face);
}

void UnselectedCards::see(CardJob& job, const ir::Project& project) {
  has_hidden_ = project.filtered;
  if (plan_.selection.takes_all() && !has_hidden_) return;
  for (FaceJob* face : job.faces()) {
    const auto [entry, is_new] = faces_.try_emplace(hash_bytes(face->name), Face{true});
    Face& known = entry->second;
    if (is_new) known.content = content_if_needed(job, *face);
    known.selected = known.selected && job.selected && !is_shared(job, *face);
  }
  if (has_hidden_) return;
  identities_.insert(ir::identity_of(*job.card.deck));
  count(ir::identity_of(job.card));
}

void UnselectedCards::see(const ir::End& end) {
  for (const std::string_view entry : end.all_cards) {
    const Hash identity = Hash::from_hex(entry.substr(0, entry.size() / 2));
    count(identity);
    hidden_.insert(hash_of(identity, Hash::from_hex(entry.substr(entry.size() / 2))));
  }
}

void UnselectedCards::count(const Hash& identity) {
  identities_.insert(identity);
  ++copies_[identity.high];
}

bool UnselectedCards::is_made_but_hidden(const folder::Recipe& recipe) const {
  // The front end hashed the cards before they were stretched, so only their cells can be compared.
  if (plan_.look.size == CardSize::poker) return identities_.contains(recipe.card);
  return hidden_.contains(hash_of(recipe.card, recipe.content));
}

bool UnselectedCards::keeps(std::string_view file, const folder::Recipe& recipe) const {
  if (plan_.omit_errors && recipe.has_errors) return false;
  // The records of 0.2.0 say nothing of cards, nor does an IR of then say what its filter hid. Only the name
  // can tell.
  const bool by_name = recipe.card == Hash() || (has_hidden_ && identities_.empty());
  const auto face = faces_.find(face_name_of(file));
  if (face == faces_.end()) return has_hidden_ && (by_name || is_made_but_hidden(recipe));
  if (face->second.selected) return false;
  // Another shard is bringing its own files up to date.
  return by_name || plan_.selection.shard ||
         (identities_.contains(recipe.card) &&
          recipe.content == face->second.content.value_or(recipe.content));
}

std::size_t UnselectedCards::copies_of(const folder::Recipe& recipe) const {
  const auto found = copies_.find(recipe.card.high);
  return found != copies_.end() ? found->second : std::numeric_limits<std::size_t>::max();
}

}  // namespace cardlathe::render
