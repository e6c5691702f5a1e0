// The codes of the diagnostics that a render itself gives; layout has those about a face.
#pragma once

#include "base/diagnostic.h"

namespace cardlathe::render::code {

using namespace base::code;
constexpr const char* kNameClash = "R010";
constexpr const char* kNoCards = "R011";
constexpr const char* kPaperTooSmall = "R012";
constexpr const char* kErrorCards = "R013";
constexpr const char* kNoSuchProduct = "R014";
constexpr const char* kCoarsePicture = "R015";
constexpr const char* kNotForPress = "R017";
constexpr const char* kNoRoomForLabels = "R018";
constexpr const char* kGoldenChanged = "R020";
constexpr const char* kGoldenNew = "R021";
constexpr const char* kGoldenMissing = "R022";
constexpr const char* kFileStays = "R023";
constexpr const char* kNotInOrder = "R060";
constexpr const char* kRenamedForTable = "R061";
constexpr const char* kNoTitle = "R065";
constexpr const char* kTitleTwice = "R066";
constexpr const char* kNoScript = "R067";

}  // namespace cardlathe::render::code
