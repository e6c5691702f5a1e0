#include "tooling/preview/routes.h"

#include "base/embedded.h"
#include "base/json.h"
#include "base/number.h"
#include "base/strings.h"
#include "output/print/bleed.h"
#include "tooling/preview/page_data.h"

extern "C" const cardlathe::EmbeddedFile cardlathe_embedded_page[];

namespace cardlathe::preview {
namespace {

// Of a picture's longer side.
constexpr double kMostPixels = 4000;
constexpr double kMostDpi = 1200;

Response json(std::string body) { return {.type = "application/json", .body = std::move(body)}; }
Response refusal(HttpStatus status, std::string why) { return {.status = status, .body = std::move(why)}; }
Response outdated() { return refusal(HttpStatus::conflict, "the source has been saved since"); }

std::string_view text_of(const Request& request, std::string_view name) {
  const auto found = request.query.find(name);
  return found == request.query.end() ? std::string_view() : found->second;
}

int index_from(std::string_view text) {
  return static_cast<int>(std::clamp(parse_number(text).value_or(-1), -1.0, 1e9));
}
int index_of(const Request& request, std::string_view name) { return index_from(text_of(request, name)); }

const ShownCard* card_at(const Edition& edition, int index) {
  return index >= 0 && index < std::ssize(edition.cards) ? &edition.cards[index] : nullptr;
}

const ShownCard* find_card(const Edition& edition, const Request& request, int index) {
  return edition.number == index_of(request, "edition") ? card_at(edition, index) : nullptr;
}

render::Look look_of(const Request& request, const ir::Stock& stock) {
  const std::vector<std::string_view> shown = split(text_of(request, "show"), ",");
  const auto shows = [&](std::string_view name) { return std::ranges::count(shown, name) > 0; };
  render::Look look;
  look.bleed = std::clamp(parse_number(text_of(request, "bleed")).value_or(0), 0.0, print::kMaxBleed);
  const double side = std::max(stock.width_mm, stock.height_mm) + 2 * look.bleed;
  look.dpi = std::min(std::clamp(parse_number(text_of(request, "dpi")).value_or(look.dpi), 1.0, kMostDpi),
                      kMostPixels * kMmPerInch / side);
  look.guides = shows("trim") || shows("safe");
  if (!shows("safe")) look.safe = 0;
  look.overlays = {shows("boxes"), shows("grid")};
  return look;
}

std::vector<layout::NodeBox> boxes_of(const ShownCard& shown, const Request& request) {
  const ir::Card& card = shown.card;
  const bool is_back = text_of(request, "side") == "back";
  const ir::Face& face = is_back ? card.back : card.front;
  if (!face) return {};
  const layout::LaidOut laid_out =
      layout::lay_out(*face, card.effective_stock(), {}, is_back, layout::Boxes::keep);
  // In a template, a node that nobody wrote is a part of another shape, as its ground is of a CardFace.
  std::vector<layout::NodeBox> boxes;
  for (const layout::NodeBox& box : laid_out.boxes) {
    if (box.node.origin || shown.notes->nodes.empty()) boxes.push_back(box);
  }
  return boxes;
}

Response page_file(std::string_view name) {
  constexpr std::pair<std::string_view, const char*> kTypes[] = {{".html", "text/html; charset=utf-8"},
                                                                 {".css", "text/css; charset=utf-8"},
                                                                 {".js", "text/javascript; charset=utf-8"},
                                                                 {".svg", "image/svg+xml"}};
  const std::optional<std::string_view> bytes = find_embedded(cardlathe_embedded_page, name);
  for (const auto& [extension, type] : kTypes) {
    if (bytes && name.ends_with(extension)) return {.type = type, .body = std::string(*bytes)};
  }
  return refusal(HttpStatus::not_found, "there is no such page");
}

}  // namespace

Response Routes::answer(const Request& request) {
  static constexpr struct {
    std::string_view method;
    std::string_view path;
    Response (Routes::*answer)(const Request&);
    bool writes = false;
  } kRoutes[] = {
      {"GET", "edition", &Routes::edition},  {"GET", "survey", &Routes::survey},
      {"GET", "keys", &Routes::keys},        {"GET", "picture", &Routes::picture},
      {"GET", "shapes", &Routes::shapes},    {"POST", "switches", &Routes::set_switches},
      {"POST", "edit", &Routes::edit, true}, {"POST", "undo", &Routes::undo, true},
  };
  for (const auto& route : kRoutes) {
    if (route.method != request.method || route.path != request.path) continue;
    if (route.writes && !may_edit_)
      return refusal(HttpStatus::forbidden, "start the preview with --edit to change the source from here");
    return (this->*route.answer)(request);
  }
  return page_file(request.path.empty() ? "index.html" : request.path);
}

Response Routes::edition(const Request& request) {
  return json(edition_json(*source_.edition_after(index_of(request, "after")), may_edit_));
}

Response Routes::survey(const Request& request) {
  return json(survey_json(*source_.survey_of(index_of(request, "edition"))));
}

// For each card, what stands for the look of its front and its back. The page fetches only what has changed.
Response Routes::keys(const Request& request) {
  const std::shared_ptr<const Edition> edition = source_.edition();
  Json::Array keys;
  for (const std::string_view index : split(text_of(request, "cards"), ",")) {
    const ShownCard* shown = find_card(*edition, request, index_from(index));
    if (shown == nullptr) return outdated();
    const render::CardJob job =
        job_for(shown->card, {.look = look_of(request, shown->card.effective_stock())});
    keys.emplace_back(Json::Array{job.front.hash.hex(), job.back ? job.back->hash.hex() : ""});
  }
  return json(Json(std::move(keys)).dump());
}

Response Routes::picture(const Request& request) {
  const std::shared_ptr<const Edition> edition = source_.edition();
  const ShownCard* shown = find_card(*edition, request, index_of(request, "card"));
  if (shown == nullptr) return outdated();
  const Result<render::FaceImages::File> file = painter_.paint(
      shown->card, text_of(request, "side") == "back", look_of(request, shown->card.effective_stock()));
  if (!file) return refusal(HttpStatus::failed, file.error().message);
  return {.type = "image/png", .body = **file};
}

Response Routes::shapes(const Request& request) {
  const std::shared_ptr<const Edition> edition = source_.edition();
  const ShownCard* shown = find_card(*edition, request, index_of(request, "card"));
  return shown != nullptr ? json(shapes_json(boxes_of(*shown, request), *shown->notes)) : outdated();
}

Response Routes::set_switches(const Request& request) {
  const Result<Json, JsonError> given = parse_json(request.body);
  if (!given || (*given)["language"].string() == nullptr || (*given)["settings"].object() == nullptr)
    return refusal(HttpStatus::bad_request, "switches are a `language` and `settings`");
  Switches switches{*(*given)["language"].string()};
  for (const auto& [name, value] : *(*given)["settings"].object()) {
    if (value.string() != nullptr) switches.settings[name] = *value.string();
  }
  source_.refresh(switches);
  return {};
}

Response Routes::edit(const Request& request) {
  const std::scoped_lock lock(editing_);
  const std::shared_ptr<const Edition> edition = source_.edition();
  // The page may be an edition behind, as after its own last edit. The shape's line shows that it means this
  // one.
  const ShownCard* shown = card_at(*edition, index_of(request, "card"));
  if (shown == nullptr) return outdated();
  const std::vector<layout::NodeBox> boxes = boxes_of(*shown, request);
  const int shape = index_of(request, "shape");
  const Result<Json, JsonError> given = parse_json(request.body);
  if (shape < 0 || shape >= std::ssize(boxes) || !given || given->object() == nullptr)
    return refusal(HttpStatus::bad_request, "an edit is a shape, and what to add to its properties");
  const auto note = shown->notes->nodes.find(boxes[shape].node.origin);
  if (note == shown->notes->nodes.end())
    return edited(Failure{"only a Goblin source can be changed from here"});
  if (note->first->line != index_of(request, "line")) return outdated();
  std::vector<Change> changes;
  for (const auto& [property, by] : *given->object()) {
    if (by.number() != nullptr && std::abs(*by.number()) < 1e9) changes.push_back({property, *by.number()});
  }
  return edited(editor_.apply(boxes[shape], note->second, changes));
}

Response Routes::undo(const Request& /*request*/) {
  const std::scoped_lock lock(editing_);
  return edited(editor_.undo());
}

// The answer waits for the new edition, which the page's next edit must start from.
Response Routes::edited(const Status& status) {
  if (!status) return refusal(HttpStatus::conflict, status.error().message);
  source_.refresh();
  return json(Json(Json::Object{{"canUndo", editor_.can_undo()}}).dump());
}

}  // namespace cardlathe::preview
