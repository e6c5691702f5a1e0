// What scans of a sheet have given, so that a total is worked out once and not for each card.
#pragma once

#include "frontend/goblin/program.h"

namespace cardlathe::goblin {

class ScanResults {
 public:
  struct Fault {
    Diagnostic cause;
    std::string message;
  };
  struct Entry {
    Value value;
    std::unique_ptr<const Fault> fault;
  };

  const Entry* find(const Hash& key) const {
    const auto found = entries_.find(key);
    return found == entries_.end() ? nullptr : &found->second;
  }
  void add(const Hash& key, Entry entry) {
    bytes_ += sizeof key + sizeof entry + (entry.fault ? sizeof(Fault) : 0);
    entries_.emplace(key, std::move(entry));
  }
  // They stay in place until trim(), so their address can stand for them in a key.
  Value keep(std::vector<int> rows) {
    bytes_ += sizeof(std::vector<int>) + rows.capacity() * sizeof(int);
    return Value::of_rows(lists_.emplace_back(std::move(rows)));
  }
  // Call it only while no Value is in use.
  void trim() {
    constexpr std::size_t kCapacity = std::size_t{32} << 20;
    if (bytes_ > kCapacity) *this = ScanResults();
  }

 private:
  std::unordered_map<Hash, Entry> entries_;
  std::deque<std::vector<int>> lists_;
  std::size_t bytes_ = 0;
};

}  // namespace cardlathe::goblin
