// The order file beside the pictures for MakePlayingCards. It follows the manifest, so after a run of some
// cards it still lists all that the folder holds.
#pragma once

#include <set>

#include "base/reporter.h"
#include "output/folder/folder.h"
#include "render/card_job.h"

namespace cardlathe::render {

class ShopOrder {
 public:
  // A shard has only a share of the order.
  static bool is_wanted(const Plan& plan) {
    return plan.look.shop == print::Shop::mpc && !plan.selection.shard;
  }

  // Every card of the source, with the name of its front's file.
  void see(const CardJob& job, std::string front);
  void add_to_manifest(std::string_view records) { manifest_ += records; }
  // Writes nothing if no card has the size that can be ordered.
  Checked write(folder::Folder& folder, Reporter& reporter) const;

 private:
  std::set<std::string> other_sizes_;  // Fronts.
  std::string manifest_;
};

}  // namespace cardlathe::render
