// The limits on nesting need more stack than a thread, or a shell after `ulimit -s`, may have.
#pragma once

#include <functional>

namespace cardlathe::inline base {

// Runs it on a new thread, and waits. What it throws is thrown here.
void run_with_large_stack(const std::function<void()>& work);
// For main(): every thread from now on gets such a stack. False if the main thread cannot have one.
bool enlarge_stacks();

}  // namespace cardlathe::inline base
