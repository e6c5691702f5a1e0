#include "drawing/svg/draw/librsvg.h"

#include <fmt/format.h>

#include <mutex>
#include <semaphore>

#include "base/thread.h"
#include "drawing/svg/svg.h"

namespace cardlathe::svg {

void start_loading_librsvg() {
  static std::binary_semaphore running(0);
  static const Thread kLoader([] {
    running.release();
    librsvg();
  });
  // A new thread is often queued behind its parent. A parent that has slept wakes on an idle core.
  static std::once_flag waited;
  std::call_once(waited, [] { running.acquire(); });
}

const std::string& librsvg_version() {
  static const std::string kVersion = []() -> std::string {
    if (librsvg() == nullptr) return "none";
    const auto part = [](const char* name) { return *static_cast<const unsigned*>(dlsym(librsvg(), name)); };
    const auto pango_version = reinterpret_cast<int (*)()>(dlsym(librsvg(), "pango_version"));
    return fmt::format("{}.{}.{} {}", part("rsvg_major_version"), part("rsvg_minor_version"),
                       part("rsvg_micro_version"), pango_version());
  }();
  return kVersion;
}

}  // namespace cardlathe::svg
