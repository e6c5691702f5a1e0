#include "render/unselected_cards.h"

#include <limits>

namespace cardlathe::render {
namespace {

bool is_shared(const CardJob& job, const FaceJob& face) {
  return &face != &job.front && (!job.card.own_back || job.card.deck->shared_back);
}

// A card's own files stay or go together.
Hash content_of(const CardJob& job, const FaceJob& face) {
  return is_shared(job, face) ? face.content : hash_bytes(job.content_key());
}

}  // namespace

void note_card(folder::Recipe& recipe, const CardJob& job, const FaceJob& face) {
  recipe.card = is_shared(job, face) ? ir::identity_of(*job.card.deck) : ir::identity_of(job.card);
  recipe.content = content_of(job, face);
}

void UnselectedCards::see(const CardJob& job, const ir::Project& project) {
  has_hidden_ = project.filtered;
  if (selection_.takes_all() && !has_hidden_) return;
  for (const FaceJob* face : job.faces()) {
    Face& known =
        faces_.try_emplace(hash_bytes(face->name), Face{true, content_of(job, *face)}).first->second;
    known.selected = known.selected && job.selected && !is_shared(job, *face);
  }
  if (has_hidden_) return;
  identities_.insert(ir::identity_of(*job.card.deck));
  count(ir::identity_of(job.card));
}

void UnselectedCards::see(const ir::End& end) {
  for (const std::string& identity : end.all_cards) count(Hash::from_hex(identity));
}

void UnselectedCards::count(const Hash& identity) {
  identities_.insert(identity);
  ++copies_[identity.high];
}

bool UnselectedCards::keeps(std::string_view file, const folder::Recipe& recipe) const {
  // The records of 0.2.0 say nothing of cards, nor does an IR of then say what its filter hid. Only the name
  // can tell.
  const bool by_name = recipe.card == Hash() || (has_hidden_ && identities_.empty());
  const auto face = faces_.find(hash_bytes(file.substr(0, file.rfind('.'))));
  if (face == faces_.end()) return has_hidden_ && (by_name || identities_.contains(recipe.card));
  if (face->second.selected) return false;
  // Another shard is bringing its own files up to date.
  return by_name || selection_.shard ||
         (identities_.contains(recipe.card) && recipe.content == face->second.content);
}

std::size_t UnselectedCards::copies_of(const folder::Recipe& recipe) const {
  const auto found = copies_.find(recipe.card.high);
  return found != copies_.end() ? found->second : std::numeric_limits<std::size_t>::max();
}

}  // namespace cardlathe::render
