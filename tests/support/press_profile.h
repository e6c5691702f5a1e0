#pragma once

#include <string>

namespace cardlathe::test {

// The ICC profile of a press whose black is all four inks in full, and whose other colours have no K.
std::string press_profile(double version);

}  // namespace cardlathe::test
