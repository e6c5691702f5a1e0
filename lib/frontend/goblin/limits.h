// The Goblin compiler's limits: everything that recurses or repeats stops at one of them.
#pragma once

#include <cstddef>

namespace cardlathe::goblin {

constexpr int kMaxNesting = 500;  // Of blocks, and of one expression.
constexpr int kMaxSyntaxErrors = 100;
constexpr int kMaxPadding = 64;
constexpr int kMaxLetDepth = 5000;  // Of an expression together with the lets and arguments that it reads.
constexpr int kMaxImportDepth = 64;
constexpr int kMaxCallDepth = 64;
constexpr int kMaxContainerDepth = 64;
constexpr int kMaxNodes = 10'000;     // In the Templates that one face calls.
constexpr int kMaxIterations = 500;   // For both faces of a card together.
constexpr int kMaxRepeats = 100'000;  // What `max_repeats` may raise that to.
// What kMaxNodes grows to with it. Also of the faces that a face draws.
constexpr int kMaxRaisedNodes = 500'000;
constexpr int kMaxFaceChain = 16;                    // Of CardFaces inside CardFaces.
constexpr std::size_t kMaxRowsScanned = 10'000'000;  // By one face.
constexpr int kMaxCards = 1'000'000;
constexpr std::size_t kMaxCombinations = 20'000'000;          // Rows times loop cases, with or without cards.
constexpr std::size_t kMaxTextBytes = std::size_t{16} << 20;  // All that one face computes.

}  // namespace cardlathe::goblin
