#include "frontend/designer/input/card_file.h"

#include <set>
#include <unordered_set>

#include "base/hash.h"
#include "base/strings.h"
#include "frontend/designer/input/record_stream.h"
#include "frontend/designer/phrases.h"

namespace cardlathe::designer {
namespace {

// Of records that a look-up ranks alike it takes the first, so only that one is worth keeping.
class Shortlist {
 public:
  Shortlist(const std::vector<CardQuery>& queries, std::string language) : language_(std::move(language)) {
    for (const CardQuery& query : queries) {
      Printings& printings = wanted_[fold_name(query.name)];
      if (query.set.empty()) continue;
      printings.emplace(ascii_lower(query.set), "");
      printings.emplace(ascii_lower(query.set), comparable_number(query.number));
    }
  }

  bool takes(const SkimmedRecord& record) {
    // A saved design keeps its names deeper down.
    if (record.name.empty() && record.face_names.empty()) return true;
    bool taken = record.layout == "\"meld\"" && is_first(record, "", skimmed_text(record.set), "");
    const auto offer = [&](std::string_view name, const Printings* printings) {
      if (printings != nullptr && is_first_for(record, name, *printings)) taken = true;
    };
    const auto offer_each = [&](std::span<const std::string_view> written, auto look_up) {
      std::string whole;
      for (const std::string_view one : written) {
        const std::string name = skimmed_text(one);
        offer(name, look_up(name));
        whole += (whole.empty() ? "" : " // ") + name;
      }
      if (written.size() > 1) offer(whole, look_up(whole));
    };
    offer_each(record.face_names.empty() ? std::span(&record.name, 1) : std::span(record.face_names),
               [this](const std::string& name) { return remembered(name); });
    offer_each(record.printed_names, [this](const std::string& name) { return wanted(name); });
    return taken;
  }

  // Every English name in the file, in its order.
  std::vector<std::string> take_names() { return std::move(names_); }

 private:
  using Printings = std::set<std::pair<std::string, std::string>>;  // Sets, each with a number or none.

  const Printings* wanted(std::string_view name) const {
    const auto found = wanted_.find(fold_name(name));
    return found == wanted_.end() ? nullptr : &found->second;
  }

  const Printings* remembered(const std::string& name) {
    const auto [known, added] = known_.try_emplace(hash_bytes(name));
    if (added) {
      known->second = wanted(name);
      names_.push_back(name);
    }
    return known->second;
  }

  bool is_first_for(const SkimmedRecord& record, std::string_view name, const Printings& printings) {
    std::string set = ascii_lower(skimmed_text(record.set));
    std::string number = comparable_number(skimmed_text(record.number));
    if (!printings.contains({set, number})) number.clear();
    if (!printings.contains({set, ""})) set.clear();
    return is_first(record, name, set, number);
  }

  bool is_first(const SkimmedRecord& record, std::string_view name, std::string_view set,
                std::string_view number) {
    std::string language = record.lang.empty() ? "en" : skimmed_text(record.lang);
    if (language != "en" && language != language_) language.clear();
    return seen_
        .insert(hash_of(name, set, number, language, record.name, record.face_names.size(), record.layout,
                        record.type_line, record.oversized))
        .second;
  }

  std::string language_;
  std::unordered_map<std::string, Printings> wanted_;  // By folded name.
  std::unordered_map<Hash, const Printings*> known_;   // Folding is slow, and names come again and again.
  std::vector<std::string> names_;
  std::unordered_set<Hash> seen_;
};

}  // namespace

const CardIndex* CardFile::search(const std::vector<CardQuery>& queries, Diagnostics& diagnostics) {
  Shortlist shortlist(queries, options_.language);
  if (const std::optional<Format> format = format_of(options_.path); format && format != Format::json) {
    records_ = open_input(options_, diagnostics);
  } else {
    records_ = keep_records(options_, std::bind_front(&Shortlist::takes, &shortlist), diagnostics);
  }
  if (!records_) return nullptr;
  index_.emplace(*records_, options_.language, shortlist.take_names());
  if (index_->readable()) return index();
  diagnostics.add(index_->readable().error());
  return nullptr;
}

}  // namespace cardlathe::designer
