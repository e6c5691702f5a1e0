#include "frontend/finished/finished.h"

#include <map>

#include "base/number.h"
#include "base/strings.h"
#include "frontend/finished/codes.h"
#include "frontend/finished/picture_face.h"
#include "frontend/finished/picture_names.h"
#include "ir/forecast.h"
#include "ir/usual_sizes.h"

namespace cardlathe::finished {
namespace {

constexpr double kMaxPictureCardSide = 2000;

Result<Size, Diagnostic> size_named(std::string_view written) {
  const std::string name = written.empty() ? "poker" : ascii_lower(written);
  if (name == "standard") return ir::kStandardSize;
  std::string names = "standard";
  for (const ir::CardSize& size : ir::kCardSizes) {
    if (size.name == name) return Size{size.width_mm, size.height_mm};
    names.append(", ").append(size.name);
  }
  const std::string lengths = replace_all(name, "mm", "");
  const std::vector<std::string_view> sides = split(lengths, "x");
  const Size size{parse_number(trim(sides.front())).value_or(0),
                  parse_number(trim(sides.back())).value_or(0)};
  if (sides.size() == 2 && std::min(size.width, size.height) >= 1 &&
      std::max(size.width, size.height) <= kMaxPictureCardSide)
    return size;
  return fatal(code::kUsage, fmt::format("--size: `{}` is not a card's size", abbreviate(written)),
               fmt::format("write one of {}, or WxH with sides from 1 to {} mm", names, kMaxPictureCardSide));
}

ir::Stock stock_of(Size size, double bleed) {
  return {.width_mm = size.width,
          .height_mm = size.height,
          .x_units = size.width,
          .y_units = size.height,
          .bleed_mm = bleed,
          .screen_radius_mm = 3};
}

class Generator {
 public:
  Generator(const Options& options, NamedDeck named, Files& files, ir::Sink& sink)
      : options_(options),
        named_(std::move(named)),
        folder_(real_path(options.folder)),
        files_(files),
        sink_(sink) {}

  void run(Size size) {
    const std::vector<ir::Column> columns = {
        {"@row", true}, {"@card_number", true}, {"@copy", true}, {"name"}};
    ir::Project project{.title = folder_.filename(), .folder = folder_, .source = ir::source_label(folder_)};
    for (const ir::Column& column : columns) project.columns.push_back(column.name);
    sink_.project(project);
    // The deck lies as its first card does.
    ir::Stock stock = stock_of(size, options_.bleed);
    if (const Result<FacePicture> first = open(named_.cards.front().front)) stock = stock_for(*first, stock);
    const bool shared_back =
        !named_.back.empty() &&
        std::ranges::all_of(named_.cards, [](const NamedCard& card) { return card.back.empty(); });
    deck_ = std::make_shared<const ir::Deck>(ir::Deck{project.title, stock, columns, shared_back});
    sink_.deck(deck_);
    for (std::size_t index = 0; index < named_.cards.size(); ++index) {
      if (sink_.closed()) return;
      if (named_.cards[index].count > 0) add(named_.cards[index], static_cast<int>(index) + 1);
      ir::forecast(sink_, end_.cards, index + 1, named_.cards.size());
    }
    for (auto& [shape, misfit] : misfits_) {
      if (misfit.count > 1) misfit.first.message += fmt::format(" this and {} more", misfit.count - 1);
      sink_.diagnostic(misfit.first);
    }
    sink_.end(end_);
  }

 private:
  struct Misfit {
    Diagnostic first;
    int count = 0;
  };

  static ir::Stock stock_for(const FacePicture& front, const ir::Stock& usual) {
    return front.lies_across(usual) ? stock_of({usual.height_mm, usual.width_mm}, usual.bleed_mm) : usual;
  }

  Result<FacePicture> open(const std::string& file) const {
    const Result<Path> path = files_.resolve(folder_, file);
    if (!path) return path.error();
    if (!files_.exists(*path)) return Failure{"it is not a file"};
    return FacePicture::open(ir::Resource::from_file(file, *path), options_.bleed, files_);
  }

  // Each file is opened, and reported, once.
  const FacePicture* picture_of(const std::string& file, ir::Card& card) {
    auto known = pictures_.find(file);
    if (known == pictures_.end()) {
      known = pictures_.emplace(file, open(file)).first;
      report(known->second, {Path(options_.folder) / file}, card.row);
    }
    if (known->second) return &*known->second;
    card.errors.push_back({code::kBadPicture, fmt::format("{}: {}", file, known->second.error().message)});
    return nullptr;
  }

  void report(const Result<FacePicture>& picture, const Place& place, int row) {
    if (!picture) {
      sink_.diagnostic({.code = code::kBadPicture,
                        .message = "cannot use this picture: " + picture.error().message,
                        .place = place,
                        .row = row});
    } else if (std::optional<Diagnostic> warning = picture->misfit(deck_->stock)) {
      warning->place = place;
      ++misfits_.try_emplace(warning->message, Misfit{*warning}).first->second.count;
    }
  }

  void add(const NamedCard& named, int row) {
    const std::size_t digits = std::max<std::size_t>(3, std::to_string(named_.cards.size()).size());
    ir::Card card{.deck = deck_,
                  .row = row,
                  .stem = fmt::format("{:0{}}-{}", row, digits, named.name),
                  .name = named.name};
    const std::string& back_file = named.back.empty() ? named_.back : named.back;
    const FacePicture* front = picture_of(named.front, card);
    const FacePicture* back = back_file.empty() ? nullptr : picture_of(back_file, card);
    if (front != nullptr && card.errors.empty()) {
      // A back that the whole deck shares is one file, so a card that lies across the deck is turned instead.
      const ir::Stock stock = deck_->shared_back ? deck_->stock : stock_for(*front, deck_->stock);
      if (stock != deck_->stock) card.stock = stock;
      card.front = front->face_on(stock);
      card.own_back = back != nullptr;
      if (back != nullptr) card.back = back->face_on(stock);
    }
    for (card.copy = 1; card.copy <= named.count; ++card.copy) {
      card.number = static_cast<int>(++end_.cards);
      end_.error_cards += card.errors.empty() ? 0 : 1;
      card.fields = {std::to_string(row), std::to_string(card.number), std::to_string(card.copy), card.name};
      sink_.card(card);
    }
  }

  const Options& options_;
  NamedDeck named_;
  Path folder_;
  Files& files_;
  ir::Sink& sink_;
  ir::DeckRef deck_;
  std::map<std::string, Result<FacePicture>> pictures_;
  std::map<std::string, Misfit> misfits_;  // By message, which tells the shapes apart.
  ir::End end_;
};

}  // namespace

void generate(const Options& options, Files& files, ir::Sink& sink) {
  const Result<Size, Diagnostic> size = size_named(options.size);
  if (!size) return sink.diagnostic(size.error());
  files.allow(options.folder);
  Diagnostics diagnostics;
  NamedDeck named = read_picture_names(options.folder, files, diagnostics);
  if (!options.takes_shared_back) named.back.clear();
  if (named.cards.empty() && !diagnostics.has_errors()) {
    diagnostics.add(
        fatal(code::kUsage, fmt::format("the folder `{}` has no pictures of cards", options.folder),
              "a source is a folder of finished pictures, a .goblin file, or card data with --pack"));
  }
  for (const Diagnostic& diagnostic : diagnostics.all()) sink.diagnostic(diagnostic);
  if (!diagnostics.has_errors()) Generator(options, std::move(named), files, sink).run(*size);
}

}  // namespace cardlathe::finished
