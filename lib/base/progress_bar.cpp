#include "base/progress_bar.h"

#include <fmt/format.h>

#include <cmath>
#include <cstdlib>
#include <optional>
#include <ostream>
#include <utility>

#include "base/strings.h"

namespace cardlathe::inline base {
namespace {

constexpr std::chrono::milliseconds kShortWork(500);
constexpr std::chrono::milliseconds kInterval(100);
constexpr std::size_t kCells = 24;

bool can_redraw() {
  const char* terminal = std::getenv("TERM");
  return terminal == nullptr || std::string_view(terminal) != "dumb";
}

std::string duration_text(double seconds) {
  const long whole = std::lround(std::ceil(seconds));
  if (whole < 60) return fmt::format("{} s", whole);
  if (whole < 3600) return fmt::format("{} min {} s", whole / 60, whole % 60);
  return fmt::format("{} h {} min", whole / 3600, whole / 60 % 60);
}

std::string bar_text(std::size_t done, std::size_t total, std::string_view noun, double seconds) {
  if (total == 0) return counted(done, noun) + "...";
  total = std::max(total, done);
  std::string text = fmt::format("[{:-<{}}] {:3}%, {} of {}", std::string(kCells * done / total, '#'), kCells,
                                 100 * done / total, done, counted(total, noun));
  if (done > 0 && done < total)
    text += fmt::format(", {} left", duration_text(seconds * (total - done) / done));
  return text;
}

// Stands between a stream and its buffer for as long as it lives, and tells of each write before it is made.
class Tap : public std::streambuf {
 public:
  Tap(std::ostream& stream, std::function<void(std::string_view)> hear)
      : stream_(stream), buffer_(stream.rdbuf()), hear_(std::move(hear)) {
    attach(this);
  }
  ~Tap() override { attach(buffer_); }

  void put_unheard(std::string_view text) {
    buffer_->sputn(text.data(), static_cast<std::streamsize>(text.size()));
    buffer_->pubsync();
  }

 protected:
  std::streamsize xsputn(const char* text, std::streamsize size) override {
    if (size > 0) hear_({text, static_cast<std::size_t>(size)});
    return buffer_->sputn(text, size);
  }
  int_type overflow(int_type c) override {
    const char letter = traits_type::to_char_type(c);
    return c == traits_type::eof() || xsputn(&letter, 1) == 1 ? traits_type::not_eof(c) : traits_type::eof();
  }
  int sync() override { return buffer_->pubsync(); }

 private:
  // A new buffer would clear the stream's failure.
  void attach(std::streambuf* buffer) {
    const std::ios::iostate state = stream_.rdstate();
    stream_.rdbuf(buffer);
    stream_.setstate(state);
  }

  std::ostream& stream_;
  std::streambuf* buffer_;
  std::function<void(std::string_view)> hear_;
};

}  // namespace

class ProgressBar::Line {
 public:
  explicit Line(const Streams& streams) : err_(streams.err, std::bind_front(&Line::make_way, this)) {
    if (streams.out_is_terminal) out_.emplace(streams.out, std::bind_front(&Line::make_way, this));
  }
  ~Line() { wipe(); }

  // Wrapping is off meanwhile, so a narrow window cuts the text. The cursor rests at the start, where a
  // message from another program of the pipe covers it.
  void draw(std::string_view text) {
    if (in_message_) return;
    if (out_) out_->pubsync();
    err_.put_unheard(fmt::format("\r\x1B[?7l{}\x1B[K\x1B[?7h\r", text));
    is_drawn_ = true;
  }

 private:
  void make_way(std::string_view text) {
    wipe();
    in_message_ = !text.ends_with('\n');
  }
  void wipe() {
    if (std::exchange(is_drawn_, false)) err_.put_unheard("\r\x1B[K");
  }

  Tap err_;
  std::optional<Tap> out_;
  bool is_drawn_ = false;
  bool in_message_ = false;
};

ProgressBar::ProgressBar(const Context& context, std::string noun, Clock clock)
    : noun_(std::move(noun)),
      clock_(std::move(clock)),
      start_(clock_()),
      next_(start_ + kShortWork),
      line_(context.interactive() && can_redraw() ? std::make_unique<Line>(context.streams) : nullptr) {}

ProgressBar::~ProgressBar() = default;

void ProgressBar::show(std::size_t done, std::size_t total) {
  if (!line_) return;
  const auto now = clock_();
  if (now < next_) return;
  next_ = now + kInterval;
  line_->draw(bar_text(done, total, noun_, std::chrono::duration<double>(now - start_).count()));
}

}  // namespace cardlathe::inline base
