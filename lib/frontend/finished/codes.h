// The codes of the diagnostics about finished pictures. docs/reference/diagnostics.md explains them.
#pragma once

#include "base/diagnostic.h"

namespace cardlathe::finished::code {

using namespace base::code;
constexpr const char* kBadPicture = "C211";
constexpr const char* kPassedOver = "C212";
constexpr const char* kOtherShape = "C213";

}  // namespace cardlathe::finished::code
