// Knows the cards that a source makes but a run does not draw, so that their files stay in a folder and no
// others do. A file stays only while it shows its card as the source makes it now.
#pragma once

#include <unordered_map>
#include <unordered_set>

#include "output/folder/folder_record.h"
#include "render/card_job.h"

namespace cardlathe::render {

// Adds to a file's recipe what a later run needs to tell whether the file is stale.
void note_card(folder::Recipe& recipe, const CardJob& job, const FaceJob& face);

class UnselectedCards {
 public:
  UnselectedCards(const Plan& plan, const Files& files);

  // Every card that reaches the renderer, and then the end record, which tells of those that a filter hid.
  void see(CardJob& job, const ir::Project& project);
  void see(const ir::End& end);

  bool keeps(std::string_view file, const folder::Recipe& recipe) const;
  // How many physical cards share the file of this recipe.
  std::size_t copies_of(const folder::Recipe& recipe) const;

 private:
  struct Face {
    bool selected = false;
    std::optional<Hash> content;  // Left unread if the folder had no such file.
  };

  std::optional<Hash> content_if_needed(CardJob& job, FaceJob& face) const;
  void count(const Hash& identity);
  bool is_made_but_hidden(const folder::Recipe& recipe) const;

  const Plan& plan_;
  bool has_hidden_ = false;
  std::unordered_set<Hash> in_folder_;    // The names of faces, under a selection that names cards.
  std::unordered_map<Hash, Face> faces_;  // By name.
  std::unordered_set<Hash> identities_;
  // Of each identity with its content, if a filter hides cards.
  std::unordered_set<Hash> hidden_;
  // By the half of an identity that stands for the stem.
  std::unordered_map<std::uint64_t, std::size_t> copies_;
};

}  // namespace cardlathe::render
