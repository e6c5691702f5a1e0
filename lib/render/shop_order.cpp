#include "render/shop_order.h"

#include "base/strings.h"
#include "output/print/mpc_order.h"
#include "render/manifest_merge.h"

namespace cardlathe::render {

void ShopOrder::see(const CardJob& job, std::string front) {
  if (!print::suits_mpc_order(job.size())) other_sizes_.insert(std::move(front));
}

Checked ShopOrder::write(folder::Folder& folder, Reporter& reporter) const {
  std::vector<print::OrderSlot> slots;
  std::set<std::string> left_out;
  for (auto& [front, back] : files_of_manifest(manifest_)) {
    if (other_sizes_.contains(front)) {
      left_out.insert(front);
    } else {
      slots.push_back({std::move(front), std::move(back)});
    }
  }
  if (slots.empty()) return Done{};
  if (!left_out.empty()) {
    reporter.report({.code = code::kNotInOrder,
                     .severity = Severity::warning,
                     .message = fmt::format("{} is for cards of 63 by 88 mm, so it leaves out {}",
                                            print::kMpcOrderName, quoted_list(left_out, "and")),
                     .hint = "order cards of other sizes on the shop's own page"});
  }
  return folder.write(print::kMpcOrderName, print::mpc_order(slots));
}

}  // namespace cardlathe::render
