#include "drawing/svg/draw/librsvg.h"

#include <fmt/core.h>
#include <pthread.h>
#include <sched.h>
#include <future>
#include <thread>

namespace cardlathe::svg {

void start_loading_librsvg() {
  static const std::jthread kLoader = [] {
    // The thread must still be running when it is moved.
    std::promise<void> moved;
    std::jthread loader([wait = moved.get_future()] {
      wait.wait();
      librsvg();
    });
    // Linux often queues a new thread behind its parent, for longer than this one lives.
    cpu_set_t others;
    if (const int own = sched_getcpu(); own >= 0 && sched_getaffinity(0, sizeof others, &others) == 0) {
      CPU_CLR(own, &others);
      pthread_setaffinity_np(loader.native_handle(), sizeof others, &others);
    }
    moved.set_value();
    return loader;
  }();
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
