// An Iconify file.
#include "frontend/goblin/data/icon_set.h"
#include "drawing/pictures/pictures.h"
#include "fuzz/harness/target.h"

namespace cardlathe::fuzz {
namespace {

void run(std::string_view input) {
  Result<goblin::IconSet> set = goblin::IconSet::from_iconify("set", input);
  if (!set) return;
  for (const std::string_view name : set->names()) {
    if (const ir::ResourceRef icon = set->find(name)) static_cast<void>(pictures::inspect(*icon->read()));
  }
}

Inputs seeds() { return texts_under("tests/frontend/goblin/pictures", "flags.json"); }

const Registration kTarget({"icon_set", run, seeds, {}, {"vFlip", "hidden"}});

}  // namespace
}  // namespace cardlathe::fuzz
