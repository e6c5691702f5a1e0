// A thread-safe cache, capped in bytes, that forgets what was used longest ago.
#pragma once

#include <array>
#include <atomic>
#include <list>
#include <memory>
#include <mutex>
#include <unordered_map>

#include "base/hash.h"

namespace cardlathe::inline base {

// Raising it makes every cache forget all that it holds or is making.
inline std::atomic<std::uint64_t> cache_generation = 0;

template <class Value>
class Cache {
 public:
  using Measure = std::size_t (*)(const Value&);

  Cache(std::size_t max_bytes, Measure measure) : Cache(max_bytes, max_bytes, measure) {}
  // It keeps to `first_bytes` until it is asked for something that it dropped, since fresh memory is slow.
  Cache(std::size_t first_bytes, std::size_t max_bytes, Measure measure)
      : room_(first_bytes), max_bytes_(max_bytes), measure_(measure) {}

  // Threads that ask for one key at once share one call of `make`, which runs outside the lock.
  template <class Make>
  std::shared_ptr<const Value> get(const Hash& key, Make&& make) {
    const std::shared_ptr<Entry> entry = find_or_add(key);
    const std::scoped_lock making(entry->making);
    if (!entry->value) {
      entry->value = std::make_shared<const Value>(make());
      account(*entry, measure_(*entry->value) + kEntryOverhead);
    }
    return entry->value;
  }

  // Null unless get() has made the value and it is still kept. After null, call get(), which accounts for the
  // entry.
  std::shared_ptr<const Value> find(const Hash& key) {
    const std::shared_ptr<Entry> entry = find_or_add(key);
    const std::scoped_lock making(entry->making);
    return entry->value;
  }

  // Gives the cached or newly made value, but keeps it only from the second time that it is asked for.
  template <class Make>
  std::shared_ptr<const Value> get_if_repeated(const Hash& key, Make&& make) {
    const bool repeated = asked_[key.low % asked_.size()].exchange(key.high) == key.high;
    return repeated || has(key) ? get(key, make) : std::make_shared<const Value>(make());
  }

 private:
  static constexpr std::size_t kEntryOverhead = 256;

  struct Entry {
    Hash key;
    std::mutex making;
    std::shared_ptr<const Value> value;
    std::size_t bytes = 0;
    bool evicted = false;
  };
  using Entries = std::list<std::shared_ptr<Entry>>;

  static Hash current(Hash key) {
    key.low += cache_generation;
    return key;
  }

  bool has(const Hash& key) {
    const std::scoped_lock lock(mutex_);
    return index_.contains(current(key));
  }

  std::shared_ptr<Entry> find_or_add(const Hash& key) {
    const std::scoped_lock lock(mutex_);
    const auto [slot, added] = index_.try_emplace(current(key));
    if (added) {
      slot->second = recent_.insert(recent_.begin(), std::make_shared<Entry>());
      recent_.front()->key = slot->first;
      if (dropped_[slot->first.low % dropped_.size()] == key.high) room_ = max_bytes_;
    } else {
      recent_.splice(recent_.begin(), recent_, slot->second);
    }
    return recent_.front();
  }

  void account(Entry& entry, std::size_t bytes) {
    Entries freed;  // Outlives the lock: freeing a large value is slow.
    const std::scoped_lock lock(mutex_);
    if (entry.evicted) return;
    entry.bytes = bytes;
    bytes_ += bytes;
    // The newest entry stays even if it alone is over the cap: it is in use.
    while (bytes_ > room_ && recent_.size() > 1) {
      Entry& oldest = *recent_.back();
      oldest.evicted = true;
      bytes_ -= oldest.bytes;
      index_.erase(oldest.key);
      dropped_[oldest.key.low % dropped_.size()] = oldest.key.high;
      freed.splice(freed.begin(), recent_, std::prev(recent_.end()));
    }
  }

  std::size_t room_;
  std::size_t max_bytes_;
  Measure measure_;
  std::mutex mutex_;
  Entries recent_;
  std::unordered_map<Hash, typename Entries::iterator> index_;
  std::size_t bytes_ = 0;
  std::array<std::atomic<std::uint64_t>, 1024> asked_{};
  std::array<std::uint64_t, 256> dropped_{};
};

}  // namespace cardlathe::inline base
