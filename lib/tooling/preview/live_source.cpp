#include "tooling/preview/live_source.h"

#include "base/file_watch.h"
#include "base/thread.h"

namespace cardlathe::preview {
namespace {

using namespace std::chrono_literals;

constexpr auto kPollInterval = 8ms;
// The cards in view have the cores to themselves for this long.
constexpr auto kSurveyDelay = 150ms;
constexpr auto kLongestWait = 20s;

}  // namespace

LiveSource::LiveSource(const Options& options, Streams streams)
    : options_(options), streams_(streams), edition_(std::make_shared<const Edition>()) {
  refresh(options.switches);
}

std::shared_ptr<const Edition> LiveSource::edition() const {
  const std::scoped_lock lock(mutex_);
  return edition_;
}

void LiveSource::refresh(const std::optional<Switches>& switches) {
  const std::scoped_lock compiling(compiling_);
  const std::shared_ptr<const Edition> last = edition();
  auto next = std::make_shared<const Edition>(
      compile_edition(options_.compile, switches.value_or(last->switches), *last, streams_));
  const std::scoped_lock lock(mutex_);
  edition_ = std::move(next);
  changed_.notify_all();
}

void LiveSource::follow_saves(const std::function<bool()>& should_stop) {
  const Thread surveyor([this] { survey_each_edition(); });
  while (!should_stop()) {
    const std::shared_ptr<const Edition> watched = edition();
    // The page may ask for an edition too, which may read other files.
    const auto is_over = [&] { return should_stop() || edition() != watched; };
    FileWatch(watched->inputs, options_.folders, kPollInterval).wait(watched->read_at, is_over);
    if (!is_over()) refresh();
  }
  const std::scoped_lock lock(mutex_);
  has_stopped_ = true;
  changed_.notify_all();
}

void LiveSource::survey_each_edition() {
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [&] { return has_stopped_ || survey_->edition != edition_->number; });
    if (has_stopped_) return;
    const std::shared_ptr<const Edition> surveyed = edition_;
    const auto is_outdated = [&] { return has_stopped_ || edition_ != surveyed; };
    if (changed_.wait_for(lock, kSurveyDelay, is_outdated)) continue;
    lock.unlock();
    std::optional<Survey> found = survey(*surveyed, [&] {
      const std::scoped_lock asking(mutex_);
      return is_outdated();
    });
    lock.lock();
    if (found) survey_ = std::make_shared<const Survey>(std::move(*found));
    changed_.notify_all();
  }
}

void LiveSource::wait_until(std::unique_lock<std::mutex>& lock, const std::function<bool()>& is_ready) const {
  changed_.wait_for(lock, kLongestWait, [&] { return has_stopped_ || is_ready(); });
}

std::shared_ptr<const Edition> LiveSource::edition_after(int number) const {
  std::unique_lock lock(mutex_);
  wait_until(lock, [&] { return edition_->number != number; });
  return edition_;
}

std::shared_ptr<const Survey> LiveSource::survey_of(int number) const {
  std::unique_lock lock(mutex_);
  wait_until(lock, [&] { return survey_->edition == number || edition_->number != number; });
  return survey_;
}

}  // namespace cardlathe::preview
