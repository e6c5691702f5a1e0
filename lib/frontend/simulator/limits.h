// The limits of a running script. docs/reference/untap-runtime.md lists them.
#pragma once

#include <cstddef>
#include <cstdint>

namespace cardlathe::simulator {

// The game's own.
constexpr int kMaxEffects = 8;
constexpr int kMaxSteps = 2000;
constexpr std::size_t kMaxHelpers = 3;
constexpr std::size_t kMaxHelperButtons = 24;
constexpr std::size_t kMaxCardButtons = 6;
constexpr std::size_t kMaxStateBytes = 8192;
constexpr std::size_t kMaxLabel = 40;
constexpr std::size_t kMaxChat = 255;
constexpr double kMaxStat = 9999;
constexpr double kMaxTokensAtOnce = 20;

constexpr std::int64_t kSecond = 1000;
constexpr std::int64_t kMinute = 60 * kSecond;
constexpr std::int64_t kBurst = 5;
constexpr std::size_t kMaxPerMinute = 60;
constexpr std::size_t kMaxPerSecond = 20;

// Ours, so that no script can use up time or memory.
constexpr std::size_t kMaxTextBytes = 65'536;
constexpr std::size_t kMaxNameBytes = 1000;
constexpr std::size_t kMaxWeight = 250'000;
constexpr int kMaxNesting = 100;
constexpr std::size_t kMaxCards = 100'000;
constexpr std::size_t kMaxPlayers = 64;
// Of a seat's boxes, prompts and offers, a box's counters and a card's tags.
constexpr std::size_t kMaxOfAKind = 1000;
// What all the runs that one step sets off may do together. An instruction or a list item is one unit.
constexpr std::int64_t kMaxWork = 50'000'000;
// For an event, a record, or a change to a card.
constexpr std::int64_t kBookkeepingWork = 100;

}  // namespace cardlathe::simulator
