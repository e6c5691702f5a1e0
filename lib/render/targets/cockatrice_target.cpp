#include <map>

#include "base/fold.h"
#include "base/strings.h"
#include "output/tabletop/cockatrice.h"
#include "render/face_images.h"
#include "render/targets/target.h"

namespace cardlathe::render {
namespace {

// With a number and an extension, a name of this many bytes fits any file system.
constexpr std::size_t kLongestNameBytes = 200;

// A template's sheet may have the same facts under plain headers.
ir::SideFacts front_facts(const ir::Card& card) {
  ir::SideFacts facts = ir::side_facts(card, ir::kFrontPrefix);
  if (!facts.name.empty()) return facts;
  facts = ir::side_facts(card, "");
  if (facts.rules.empty()) facts.rules = ir::field_of(card, "text");
  if (!card.name.empty()) facts.name = card.name;
  if (trim(facts.name).empty()) facts.name = card.stem;
  return facts;
}

// A set for Cockatrice, a deck with the copies, and a picture named after each card.
class CockatriceTarget : public Target {
 public:
  CockatriceTarget(const Plan& plan, Context& context) : plan_(plan), context_(context), faces_(plan.look) {}

  bool holds_earlier_cards() const override {
    return context_.files.exists(plan_.path / folder::kRecordName);
  }

  void begin(const ir::Project& project) override {
    title_ = title_of(project);
    folder_ = folder_for(project, plan_.path, "cockatrice", plan_, context_);
    succeeded(folder_->open(), context_.reporter);
  }

  // Cockatrice has one back for all cards.
  Work work_for(CardJob& job, FaceJob& face) override {
    return face.first_use && (&face == &job.front || ir::is_double_faced(job.card)) ? Work::paint
                                                                                    : Work::none;
  }

  Result<std::any> paint(const CardJob& job, const FaceJob& face, scene::Face scene,
                         assets::DecodeErrors& decode_errors) override {
    return as_painted(faces_.encode(face.hash, std::move(scene), job.card.effective_stock(), decode_errors));
  }

  void write(const CardJob& job) override {
    const ir::SideFacts facts = front_facts(job.card);
    // Another row of a list may name the same card.
    const auto [known, added] = places_.try_emplace(hash_of(facts.name, job.front.hash), cards_.size());
    if (added) add(job, job.front, facts);
    if (added && ir::is_double_faced(job.card)) {
      add(job, *job.back, ir::side_facts(job.card, ir::kBackPrefix));
      cards_.back().other_side = cards_[known->second].facts.name;
      cards_[known->second].other_side = cards_.back().facts.name;
    }
    ++cards_[known->second].copies;
  }

  std::string finish(Completion completion) override {
    Reporter& reporter = context_.reporter;
    if (completion == Completion::broken || reporter.exit_status() == kExitUsage) return {};
    const std::string stem = folder::safe_file_stem(title_);
    if (succeeded(folder_->write(stem + ".xml", tabletop::cockatrice_database(title_, cards_)), reporter) &&
        succeeded(folder_->write(stem + ".cod", tabletop::cockatrice_deck(title_, cards_)), reporter))
      commit(*folder_, reporter);
    return fmt::format("{0}.xml, {0}.cod and {1} in {2}", stem, counted(cards_.size(), "picture"),
                       plan_.path.native());
  }

 private:
  // Cockatrice knows a card, and finds its picture, by its name alone.
  std::string unique_name(const CardJob& job, const std::string& wanted) {
    std::string base = replace_all(trim(wanted), "\n", " ");
    if (base.size() > kLongestNameBytes) base = first_code_points(base, kLongestNameBytes / 4);
    // A picture must not be hidden, or nameless.
    if (const std::string stem = tabletop::cockatrice_picture_stem(base);
        stem.empty() || stem.starts_with('.'))
      base.insert(0, "_");
    std::string name = base;
    int& uses = uses_[fold(tabletop::cockatrice_picture_stem(base))];
    for (bool taken = ++uses > 1; taken; uses += taken ? 1 : 0) {
      name = fmt::format("{} ({})", base, uses);
      taken = !uses_.try_emplace(fold(tabletop::cockatrice_picture_stem(name)), 1).second;
    }
    if (name != replace_all(trim(wanted), "\n", " ")) {
      Diagnostic warning = about_card(job, code::kRenamedForTable,
                                      fmt::format("in Cockatrice it is called `{}`", abbreviate(name)));
      warning.severity = Severity::warning;
      warning.hint = "each card needs a name of its own, which its picture's file can have too";
      context_.reporter.report(warning);
    }
    return name;
  }

  void add(const CardJob& job, const FaceJob& face, ir::SideFacts facts) {
    facts.name = unique_name(job, facts.name);
    const std::string file =
        tabletop::cockatrice_picture_stem(facts.name).append(png::extension_of(plan_.look.encoding.format));
    if (const auto* picture = painted_as<FaceImages::File>(face))
      succeeded(folder_->write(file, **picture), context_.reporter);
    const auto field = [&](std::string_view column) { return std::string(ir::field_of(job.card, column)); };
    cards_.push_back({.facts = std::move(facts),
                      .layout = field("@layout"),
                      .set = field("set"),
                      .number = field("collector_number"),
                      .rarity = field("rarity"),
                      .is_back = &face != &job.front});
  }

  const Plan& plan_;
  Context& context_;
  FaceImages faces_;
  std::string title_;
  std::unique_ptr<folder::Folder> folder_;
  std::vector<tabletop::CockatriceCard> cards_;
  std::unordered_map<Hash, std::size_t> places_;  // In `cards_`.
  std::map<std::string, int> uses_;               // By the folded stem of a picture.
};

}  // namespace

TargetOrUsage cockatrice_target(const Plan& plan, Context& context) {
  return {std::make_unique<CockatriceTarget>(plan, context)};
}

}  // namespace cardlathe::render
