#include "base/strings.h"
#include "drawing/scene/wording.h"
#include "output/pages/gallery.h"
#include "render/face_images.h"
#include "render/targets/target.h"

namespace cardlathe::render {
namespace {

// One web page of all cards. Copies are shown once.
class GalleryTarget : public Target {
 public:
  GalleryTarget(const Plan& plan, Context& context)
      : plan_(plan), context_(context), with_cells_(std::get<Gallery>(plan.output).cells), faces_(plan.look) {
    gallery_.format = plan.look.encoding.format;
  }

  void begin(const ir::Project& project) override {
    project_ = project;
    gallery_.title = title_of(project);
  }
  void notice(const Diagnostic& diagnostic) override { recent_.push_back(diagnostic); }

  Result<std::any> paint(const CardJob& job, const FaceJob& face, scene::Face scene,
                         assets::DecodeErrors& decode_errors) override {
    std::string words = scene::wording_of(scene);
    const Result<FaceImages::File> file =
        faces_.encode(face.hash, std::move(scene), job.card.effective_stock(), decode_errors);
    if (!file) return file.error();
    return std::any(PaintedFace{*file, std::move(words)});
  }

  void write(const CardJob& job) override {
    std::vector<pages::GalleryFace> faces;
    std::string words;
    for (const FaceJob* face : job.faces()) {
      // A face's name may come from a cell, so the page knows it by a number.
      KnownFace& known =
          known_faces_.try_emplace(face->name, KnownFace{std::to_string(known_faces_.size())}).first->second;
      faces.push_back({known.number});
      if (const auto* painted = painted_as<PaintedFace>(*face)) {
        faces.back().file = gallery_.files.add(*painted->file);
        known.words = painted->words;
      }
      words += known.words;
    }
    add(job, faces, words);
  }

  std::string finish(Completion completion) override {
    if (completion == Completion::broken) return {};
    gallery_.diagnostics.insert(gallery_.diagnostics.end(), recent_.begin(), recent_.end());
    hand_out_by_row();
    if (!with_cells_) {
      hide_quotes(gallery_.diagnostics, "");
      for (pages::GalleryCard& card : gallery_.cards) hide_quotes(card.diagnostics, card.words);
    }
    return write_output(plan_, project_, "index.html", context_,
                        [this](const ByteSink& out) { return pages::write_gallery(gallery_, out); });
  }

 private:
  struct PaintedFace {
    FaceImages::File file;
    std::string words;
  };
  struct KnownFace {
    std::string number;
    std::string words;
  };

  static bool is_among(std::string_view text, std::string_view words) {
    return to_lower(words).find(to_lower(text)) != std::string::npos;
  }

  // False if a quoted cell has backticks of its own, so that its end cannot be found.
  static bool are_quotes_plain(const std::vector<std::string_view>& pieces) {
    for (std::size_t i = 2; i < pieces.size(); i += 2) {
      if (!pieces[i].empty() && pieces[i].find_first_of(" ,.:;?)") != 0) return false;
    }
    return pieces.size() % 2 == 1;
  }

  // A message quotes cells between backticks.
  static void hide_quotes(std::vector<Diagnostic>& diagnostics, std::string_view words) {
    for (Diagnostic& diagnostic : diagnostics) {
      std::vector<std::string_view> pieces = split(diagnostic.message, "`");
      if (!are_quotes_plain(pieces)) pieces = {pieces.front(), "…", pieces.size() > 2 ? pieces.back() : ""};
      std::vector<std::string> parts;
      parts.reserve(pieces.size());
      for (const std::string_view part : pieces)
        parts.emplace_back(parts.size() % 2 == 0 || is_among(part, words) ? part : "…");
      diagnostic.message = join(parts, "`");
    }
  }

  std::string title_for(const ir::Card& card, std::string_view words) const {
    if (!card.title.empty()) return card.title;
    if (with_cells_) return card.name.empty() ? card.stem : card.name;
    return !card.name.empty() && is_among(card.name, words) ? card.name : fmt::format("Card {}", card.number);
  }

  void add(const CardJob& job, const std::vector<pages::GalleryFace>& faces, const std::string& words) {
    const ir::Card& card = job.card;
    const bool copy = !gallery_.cards.empty() && gallery_.cards.back().row == card.row &&
                      std::ranges::equal(gallery_.cards.back().faces, faces, {}, &pages::GalleryFace::name,
                                         &pages::GalleryFace::name);
    if (copy) {
      ++gallery_.cards.back().copies;
    } else {
      gallery_.cards.push_back(
          {card.deck->name, title_for(card, words), card.row, 1, *size_with_bleed(job.size(), plan_.look),
           with_cells_ ? words + " " + own_cells(card) : words, faces, card.description});
    }
    std::vector<Diagnostic>& own = gallery_.cards.back().diagnostics;
    for (Diagnostic& diagnostic : std::exchange(recent_, {}))
      (diagnostic.row == card.row ? own : gallery_.diagnostics).push_back(std::move(diagnostic));
    if (!card.errors.empty() && !copy) errors_.emplace_back(gallery_.cards.size() - 1, card.errors);
  }

  // The columns that the renderer adds, such as numbers of cards, would match any search for a number.
  static std::string own_cells(const ir::Card& card) {
    std::string cells;
    for (std::size_t i = 0; i < std::min(card.fields.size(), card.deck->columns.size()); ++i) {
      if (!card.deck->columns[i].name.starts_with('@')) cells += card.fields[i] + ' ';
    }
    return cells;
  }

  // A sheet is checked before any card is made. What it says of a row is shown with that row's cards, unless
  // several decks have such a row.
  void hand_out_by_row() {
    std::unordered_map<int, std::vector<pages::GalleryCard*>> by_row;
    for (pages::GalleryCard& card : gallery_.cards) by_row[card.row].push_back(&card);
    std::erase_if(gallery_.diagnostics, [&](const Diagnostic& diagnostic) {
      const std::vector<pages::GalleryCard*>& cards = by_row[diagnostic.row];
      if (cards.empty() || cards.front()->deck != cards.back()->deck) return false;
      for (pages::GalleryCard* card : cards) card->diagnostics.push_back(diagnostic);
      return true;
    });
    for (const auto& [index, errors] : errors_) {
      std::vector<Diagnostic>& shown = gallery_.cards[index].diagnostics;
      for (const ir::CardError& error : errors) {
        if (std::ranges::count(shown, error.code, &Diagnostic::code) == 0)
          shown.push_back({.code = error.code, .message = error.message});
      }
    }
  }

  const Plan& plan_;
  Context& context_;
  bool with_cells_;
  ir::Project project_;
  std::unordered_map<std::string, KnownFace> known_faces_;  // By name.
  FaceImages faces_;
  pages::Gallery gallery_;
  std::vector<Diagnostic> recent_;                                          // Since the last card.
  std::vector<std::pair<std::size_t, std::vector<ir::CardError>>> errors_;  // Of error cards, by their place.
};

}  // namespace

TargetOrUsage gallery_target(const Plan& plan, Context& context) {
  return {std::make_unique<GalleryTarget>(plan, context)};
}

}  // namespace cardlathe::render
