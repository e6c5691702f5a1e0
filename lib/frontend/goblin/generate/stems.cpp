#include "frontend/goblin/generate/stems.h"

#include "base/file_name.h"
#include "base/fold.h"
#include "base/strings.h"
#include "ir/writer.h"

namespace cardlathe::goblin {
namespace {

constexpr std::size_t kMaxStemBytes = 180;

Hash key_of(std::string_view stem) { return hash_bytes(fold_file_name(stem)); }

}  // namespace

std::string numbered_stem(const Deck& deck, const Position& position, std::size_t rows, bool copies_differ) {
  const std::string row = std::to_string(position.row + 1);
  std::string stem(deck.name.text);
  stem.append(1, '-')
      .append(std::max<std::size_t>(std::to_string(rows).size(), 3) - row.size(), '0')
      .append(row);
  for (std::size_t i = 0; i < deck.loops.size(); ++i) {
    stem.append(1, '-').append(deck.loops[i].type.enumeration->cases[position.cases[i]]);
  }
  return copies_differ ? fmt::format("{}-c{}", stem, position.copy) : stem;
}

std::string named_stem(std::string_view name) {
  name = trim(name);
  std::string stem;
  for (std::size_t offset = 0; offset < name.size() && stem.size() < kMaxStemBytes;) {
    append_to_file_name(stem, next_code_point(name, offset));
  }
  return stem;
}

void StemRegistry::announce(std::string_view stem) { ++entries_[key_of(stem)].wanted; }

bool StemRegistry::is_named(std::string_view numbered) const {
  const auto found = entries_.find(key_of(numbered));
  return found != entries_.end() && found->second.wanted > 1;
}

std::optional<StemRegistry::Owner> StemRegistry::claim(const ir::Card& card, Owner owner) {
  if (entries_.empty()) return std::nullopt;
  const auto found = entries_.find(key_of(card.stem));
  if (found == entries_.end() || found->second.wanted < 2) return std::nullopt;
  Entry& entry = found->second;
  const Hash faces = hash_faces(card.front, card.back, card.deck->stock);
  if (entry.owner.deck == nullptr) entry = {entry.wanted, owner, faces};
  return entry.faces == faces ? std::nullopt : std::optional(entry.owner);
}

Hash hash_faces(const ir::Face& front, const ir::Face& back, const ir::Stock& stock) {
  return hash_of(ir::face_hash(*front, stock), ir::face_hash(*back, stock));
}

}  // namespace cardlathe::goblin
