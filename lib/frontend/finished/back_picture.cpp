#include <utility>

#include "base/read_input.h"
#include "frontend/finished/codes.h"
#include "frontend/finished/finished.h"
#include "frontend/finished/picture_face.h"
#include "ir/forwarding_sink.h"

namespace cardlathe::finished {
namespace {

class BackReplacer : public ir::ForwardingSink {
 public:
  BackReplacer(ir::Sink& next, FacePicture picture, std::string name)
      : ForwardingSink(next), picture_(std::move(picture)), name_(std::move(name)) {}

  void card(ir::Card card) override {
    if (card.errors.empty() && (!card.own_back || card.deck->shared_back))
      card.back = back_for(card.effective_stock());
    ForwardingSink::card(std::move(card));
  }

  void end(const ir::End& end) override {
    if (!back_ && end.cards > end.error_cards) {
      diagnostic({.code = code::kPassedOver,
                  .severity = Severity::warning,
                  .message = "every card has a back of its own, so this picture is not used",
                  .place = {name_}});
    }
    ForwardingSink::end(end);
  }

 private:
  ir::Face back_for(const ir::Stock& stock) {
    if (back_ && stock == stock_) return back_;
    if (std::optional<Diagnostic> warning = picture_.misfit(stock);
        warning && !std::exchange(warned_, true)) {
      warning->place = {name_};
      diagnostic(*warning);
    }
    stock_ = stock;
    return back_ = picture_.face_on(stock);
  }

  FacePicture picture_;
  std::string name_;
  ir::Stock stock_;  // That `back_` is for.
  ir::Face back_;
  bool warned_ = false;
};

}  // namespace

void with_back_picture(const std::string& picture, double bleed, Files& files, ir::Sink& sink,
                       const std::function<void(ir::Sink&)>& produce) {
  if (picture.empty()) return produce(sink);
  // Its bytes travel in the IR, since it may lie outside the project.
  Result<std::string> bytes = files.read(picture);
  if (!bytes) return sink.diagnostic(cannot_read(picture, bytes.error().message));
  const std::string id =
      fmt::format("back:{}:{}", hash_bytes(*bytes).hex().substr(0, 8), Path(picture).filename().native());
  Result<FacePicture> opened =
      FacePicture::open(ir::Resource::from_bytes(id, Bytes(std::move(*bytes))), bleed, files);
  if (!opened) return sink.diagnostic(cannot_read(picture, opened.error().message));
  BackReplacer replacer(sink, std::move(*opened), picture);
  produce(replacer);
}

}  // namespace cardlathe::finished
