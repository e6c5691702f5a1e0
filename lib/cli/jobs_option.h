// `--jobs`, for every command that works on several cores.
#pragma once

#include "cli/command.h"

namespace cardlathe::cli {

constexpr int kMaxJobs = 256;

inline Option jobs_option(std::optional<int>& jobs) {
  return within(1, kMaxJobs, {"-j,--jobs", "N", "Threads to use (one for each core)", &jobs});
}

}  // namespace cardlathe::cli
