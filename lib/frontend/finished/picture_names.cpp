#include "frontend/finished/picture_names.h"

#include <map>
#include <set>

#include "base/fold.h"
#include "base/number.h"
#include "base/strings.h"
#include "base/words.h"
#include "frontend/finished/codes.h"
#include "ir/picture_files.h"

namespace cardlathe::finished {
namespace {

constexpr auto kUnreadablePictures = words(".bmp", ".psd", ".heic", ".jxl", ".jfif");
constexpr auto kSharedBackNames = words("back", "cardback", "card back", "card-back", "card_back");

// Each run of digits is led by its length, so that numbers sort by their value.
std::string natural_key(std::string_view name) {
  const std::string folded = fold(name);
  std::string key;
  for (std::string_view rest = folded; !rest.empty();) {
    std::string_view run = rest.substr(0, std::max<std::size_t>(rest.find_first_not_of("0123456789"), 1));
    rest.remove_prefix(run.size());
    if (is_digit(run.front())) {
      run.remove_prefix(std::min(run.find_first_not_of('0'), run.size()));
      key += fmt::format("{:03}", run.size());
    }
    key += run;
  }
  return key;
}

// Removes `-back` or `_back`, say.
bool take_side(std::string& name, std::string_view side) {
  const std::string lower = ascii_lower(name);
  if (!lower.ends_with(fmt::format("-{}", side)) && !lower.ends_with(fmt::format("_{}", side))) return false;
  name = std::string(trim(std::string_view(name).substr(0, name.size() - side.size() - 1)));
  return true;
}

// Removes `[x3]` or `[3x]`, and gives the number.
std::optional<double> take_count(std::string& name) {
  for (std::size_t open = name.find('['); open != std::string::npos; open = name.find('[', open + 1)) {
    const std::size_t close = name.find(']', open);
    if (close == std::string::npos) break;
    const std::string inside = replace_all(ascii_lower(name.substr(open + 1, close - open - 1)), "×", "x");
    if (!inside.starts_with('x') && !inside.ends_with('x')) continue;
    const std::optional<double> count = parse_number(trim(replace_all(inside, "x", "")));
    if (!count) continue;
    name = std::string(trim(std::string(trim(name.substr(0, open))) + name.substr(close + 1)));
    return count;
  }
  return std::nullopt;
}

bool is_render(const std::vector<std::string>& files) {
  return std::ranges::count(files, ".cardlathe-files") > 0;
}

class NameReader {
 public:
  NameReader(const Path& folder, const Files& files, Diagnostics& diagnostics)
      : folder_(folder), files_(files), diagnostics_(diagnostics) {}

  NamedDeck read() {
    const std::vector<std::string> files = files_.list(folder_);
    for (const std::string& file : files) {
      if (!file.starts_with('.')) add(file);
    }
    warn_of_spaced_backs();
    pair_backs(is_render(files));
    std::ranges::stable_sort(deck_.cards, {}, [](const NamedCard& card) { return natural_key(card.name); });
    return std::move(deck_);
  }

 private:
  Place place(const std::string& file) const { return {folder_ / file}; }

  void add(const std::string& file) {
    if (!ir::has_picture_extension(file)) return pass_over(file);
    NamedCard card{.name = Path(file).stem(), .front = file};
    const double count = take_count(card.name).value_or(1);
    if (count < 0 || count > kMaxPictureCopies || count != static_cast<int>(count)) {
      diagnostics_.error(code::kBadPicture, place(file),
                         "the count in its name must be a whole number from 0 to {}", kMaxPictureCopies);
      return;
    }
    card.count = static_cast<int>(count);
    // A render names the back that its cards share so.
    if (std::ranges::count(kSharedBackNames, ascii_lower(card.name)) > 0 ||
        card.name.ends_with("-default-back"))
      return set_back(deck_.back, file);
    if (take_side(card.name, "back")) return backs_.push_back(std::move(card));
    take_side(card.name, "front");
    deck_.cards.push_back(std::move(card));
  }

  void pass_over(const std::string& file) {
    const std::vector<std::string> inside = files_.list(folder_ / file);
    const std::string extension = ascii_lower(Path(file).extension().native());
    if (extension == ".goblin") {
      diagnostics_
          .warning(code::kPassedOver, place(file),
                   "this template is not read, since a folder stands for the pictures in it")
          .hint = "to draw its cards, give this file as the source";
    } else if (std::ranges::count(kUnreadablePictures, extension) > 0) {
      diagnostics_
          .warning(code::kPassedOver, place(file), "this kind of picture cannot be read, so it is no card")
          .hint = "save it as PNG, JPEG or WebP";
    } else if (!is_render(inside) && std::ranges::any_of(inside, ir::has_picture_extension)) {
      diagnostics_
          .warning(code::kPassedOver, place(file), "the pictures in this folder are no cards of the deck")
          .hint = "move them up, or give this folder as a source of its own";
    }
  }

  void set_back(std::string& back, const std::string& file) {
    if (!back.empty())
      diagnostics_.error(code::kBadPicture, place(file), "this and `{}` are named as the same back", back)
          .hint = "remove one of them";
    back = file;
  }

  // `Fight Back` may be a card beside `Fight`, so it stays one.
  void warn_of_spaced_backs() {
    std::set<std::string> names;
    for (const NamedCard& card : deck_.cards) names.insert(fold(card.name));
    for (const NamedCard& card : deck_.cards) {
      const std::string name = fold(card.name);
      if (!name.ends_with(" back")) continue;
      const std::string front = name.substr(0, name.rfind(' '));
      if (!names.contains(front) && !names.contains(front + " front")) continue;
      diagnostics_.warning(code::kPassedOver, place(card.front), "this is printed as a card, not as a back")
          .hint = "a card's own back ends in `-back`, and its front has the same name or ends in `-front`";
    }
  }

  // In a render, a back without a front is the one that the cards share.
  void pair_backs(bool in_render) {
    std::multimap<std::string, std::size_t> fronts;
    for (std::size_t i = 0; i < deck_.cards.size(); ++i) fronts.emplace(fold(deck_.cards[i].name), i);
    for (NamedCard& back : backs_) {
      const auto [first, last] = fronts.equal_range(fold(back.name));
      for (auto front = first; front != last; ++front) set_back(deck_.cards[front->second].back, back.front);
      if (first == last && in_render) set_back(deck_.back, back.front);
      if (first != last || in_render) continue;
      diagnostics_
          .warning(code::kPassedOver, place(back.front),
                   "no front is named `{}`, so this is printed as a card", back.name)
          .hint = "name the back of every card `back`";
      back.name += "-back";
      deck_.cards.push_back(std::move(back));
    }
  }

  const Path& folder_;
  const Files& files_;
  Diagnostics& diagnostics_;
  NamedDeck deck_;
  std::vector<NamedCard> backs_;
};

}  // namespace

NamedDeck read_picture_names(const Path& folder, const Files& files, Diagnostics& diagnostics) {
  return NameReader(folder, files, diagnostics).read();
}

}  // namespace cardlathe::finished
