// The limits that a script can be held to before it runs. simulator/limits.h has the others.
#pragma once

#include <cstddef>

namespace cardlathe::untap {

constexpr int kNewestGrammar = 3;
constexpr int kPieceGrammar = 2;
constexpr int kStateGrammar = 3;

constexpr std::size_t kMaxScriptBytes = std::size_t{1} << 20;
constexpr int kMaxBracketDepth = 100;
// Chains such as `a.b.c` and `!!x` nest without brackets.
constexpr int kMaxTreeHeight = 1000;
// Errors and warnings are counted apart, so that no flood of warnings hides an error.
constexpr std::size_t kMaxDiagnostics = 200;

constexpr int kMaxDepth = 4;
constexpr std::size_t kMaxPieces = 32;
constexpr std::size_t kMaxStates = 16;
constexpr std::size_t kMaxStateText = 200;
constexpr int kMaxOfferEffects = 3;
constexpr std::size_t kMaxOfferText = 400;
constexpr double kMaxOfferAmount = 999;

}  // namespace cardlathe::untap
