// Owners for the handles of C libraries.
#pragma once

#include <memory>

namespace cardlathe::inline base {

template <auto Destroy>
struct Release {
  void operator()(auto* handle) const { Destroy(handle); }
};

template <class T, auto Destroy>
using Handle = std::unique_ptr<T, Release<Destroy>>;

}  // namespace cardlathe::inline base
