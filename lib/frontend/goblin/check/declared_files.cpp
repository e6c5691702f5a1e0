#include "frontend/goblin/check/declared_files.h"

#include <cmath>

#include "base/read_input.h"
#include "base/strings.h"
#include "frontend/goblin/limits.h"
#include "frontend/goblin/syntax/markers.h"

namespace cardlathe::goblin {
namespace {

class FontDeclarer {
 public:
  explicit FontDeclarer(Checking checking) : checking_(checking), report_(checking.report) {}

  ir::FontRef declare(const Node& node) {
    if (const auto found = done_.find(&node); found != done_.end()) return found->second;
    const Entries written(node, {std::begin(kFontEntries), std::end(kFontEntries)}, "property", report_);
    if (written.find("regular") == nullptr)
      report_.add(kBadProperty, node.header, "this Font needs `regular`");
    ir::FontFamily font{std::string(node.name.text)};
    for (std::size_t style = 0; style < 4; ++style) {
      if (const Expr* path = written.string(kFontEntries[style]))
        font.files.push_back(file(*path, style % 2 == 1 ? 700 : 400, style >= 2));
    }
    if (const Expr* weight = written.value("weight")) font.weight = checked_weight(*weight);
    if (const Expr* features = written.string("features")) font.features = checked_features(*features);
    open_.push_back(&node);
    if (const std::optional<Name> name = written.word("fallback", "the name of a font"))
      font.fallback = fallback(*name);
    open_.pop_back();
    const ir::FontRef& declared = done_[&node] = std::make_shared<const ir::FontFamily>(std::move(font));
    checking_.resources.add_font(declared);
    return declared;
  }

 private:
  // As in CSS, `#` after a collection's name chooses one of its faces.
  ir::FontFile file(const Expr& path, int weight, bool italic) {
    const std::string lower = ascii_lower(path.text);
    const std::size_t extension = std::min(lower.find(".ttc#"), lower.find(".otc#"));
    const std::size_t mark = lower.find('#', extension);
    ir::ResourceRef resource = checking_.resources.file(path.text.substr(0, mark), *path.site.script);
    if (resource->kind() == ir::Resource::Kind::missing)
      report_.add(cannot_read(path.text, resource->detail(), path.site.place()));
    return {std::move(resource), weight, italic, mark == std::string::npos ? "" : path.text.substr(mark + 1)};
  }

  std::optional<int> checked_weight(const Expr& weight) {
    if (weight.kind == Expr::Kind::number && weight.number >= 1 && weight.number <= 1000)
      return static_cast<int>(std::lround(weight.number));
    report_.add(kBadProperty, weight.site, "`weight` takes a number from 1 to 1000").hint =
        "400 is regular and 700 is bold";
    return std::nullopt;
  }

  std::string checked_features(const Expr& features) {
    const std::string spaced = replace_all(features.text, ",", " ");
    for (std::string_view tag : split(spaced, " ")) {
      if (tag.starts_with('-') || tag.starts_with('+')) tag.remove_prefix(1);
      if (tag.empty() || tag.substr(0, tag.find('=')).size() == 4) continue;
      report_.add(kBadProperty, features.site, "`{}` is no OpenType feature tag", abbreviate(tag)).hint =
          "tags have four characters, as in \"lnum smcp -liga\"";
    }
    return features.text;
  }

  ir::FontRef fallback(const Name& name) {
    if (!checking_.symbols.is(name.text, Node::Kind::font)) {
      if (ir::FontRef bundled = ir::bundled_font(name.text)) return bundled;
    }
    const Node* node = checking_.symbols.need(name, Node::Kind::font);
    if (node == nullptr) return nullptr;
    if (std::ranges::count(open_, node) > 0) {
      report_.add(kCycle, name.site, "the font `{}` falls back on itself", name.text);
    } else if (open_.size() >= kMaxCallDepth) {
      report_.add(kTooLarge, name.site, "more than {} fonts fall back on each other", kMaxCallDepth);
    } else {
      return declare(*node);
    }
    return nullptr;
  }

  Checking checking_;
  CodeReport& report_;
  std::map<const Node*, ir::FontRef> done_;
  std::vector<const Node*> open_;
};

std::optional<IconSet> load_icon_set(std::string_view name, const Expr& from, Checking checking) {
  Files& files = checking.resources.files();
  const auto unreadable = [&](const std::string& why) {
    checking.report.add(cannot_read(from.text, why, from.site.place()));
    return std::nullopt;
  };
  const Result<Path> path = files.resolve(from.site.script->folder, from.text);
  if (!path) return unreadable(path.error().message);
  if (!files.exists(*path)) {
    IconSet set = IconSet::from_folder(std::string(name), *path, files);
    if (set.names().empty()) return unreadable("it is neither a file nor a folder with SVG files");
    return set;
  }
  const Result<std::string> json = files.read(*path);
  if (!json) return unreadable(json.error().message);
  Result<IconSet> set = IconSet::from_iconify(std::string(name), *json);
  if (set) return std::move(*set);
  checking.report.add(kBadFile, from.site, "`{}` is no Iconify file: {}", from.text, set.error().message);
  return std::nullopt;
}

}  // namespace

void declare_fonts(Checking checking) {
  FontDeclarer declarer(checking);
  for (const Node* node : checking.symbols.fonts) declarer.declare(*node);
}

void declare_icon_sets(Checking checking) {
  CodeReport& report = checking.report;
  for (const Node* node : checking.symbols.icon_sets) {
    const Entries written(*node, {std::begin(kIconsEntries), std::end(kIconsEntries)}, "property", report);
    if (written.find("from") == nullptr) report.add(kBadProperty, node->header, "this icon set needs `from`");
    if (is_one_of(node->name.text, kMarkerWords)) {
      report.add(kBadProperty, node->name.site,
                 "`{{{}:...}}` is a marker already, so an icon set needs another name", node->name.text);
    }
    const Expr* tint = written.value("tint");
    if (tint != nullptr && !tint->is_word("true") && !tint->is_word("false"))
      report.add(kBadProperty, tint->site, "`tint` takes `true` or `false`");
    const Expr* from = written.string("from");
    std::optional<IconSet> set =
        from != nullptr ? load_icon_set(node->name.text, *from, checking) : std::nullopt;
    if (!set) continue;
    if (tint != nullptr && tint->is_word("true")) set->tint = ir::TintMode::solid;
    checking.resources.add_icon_set(node->name.text, std::move(*set));
  }
}

}  // namespace cardlathe::goblin
