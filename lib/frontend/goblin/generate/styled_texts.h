// Follows the bold and italic runs of a workbook's cells through one card's expressions. Code sees plain
// text; only `markup` asks for the twin that has the runs as tags.
#pragma once

#include <map>
#include <string_view>

namespace cardlathe::goblin {

class StyledTexts {
 public:
  bool empty() const { return tagged_.empty(); }
  void clear() { tagged_.clear(); }
  // `plain` is known by where it lies, as equal words from elsewhere have no runs.
  void add(std::string_view plain, std::string_view tagged) {
    tagged_[{plain.data(), plain.size()}] = tagged;
  }
  // `plain` itself if it has no twin.
  std::string_view tagged(std::string_view plain) const {
    const auto found = tagged_.find({plain.data(), plain.size()});
    return found == tagged_.end() ? plain : found->second;
  }

 private:
  std::map<std::pair<const char*, std::size_t>, std::string_view> tagged_;
};

// Whether `tagged` is `plain` and pairs of tags, as it may not be once a function has cut or changed both.
bool is_twin(std::string_view plain, std::string_view tagged);

}  // namespace cardlathe::goblin
