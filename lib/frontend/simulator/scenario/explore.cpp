#include "frontend/simulator/scenario/explore.h"

#include "frontend/simulator/scenario/random_player.h"
#include "frontend/simulator/scenario/session.h"
#include "frontend/simulator/scenario/verbs.h"

namespace cardlathe::simulator {
namespace {

// A long game drifts into an empty deck and a full table, and is slow to shorten, so it starts again.
constexpr std::size_t kStepsPerGame = 100;
constexpr std::size_t kMaxDiscoveries = 50;

// Copies of a card share their script, so the script is told by its file.
std::string key_of(const Record& record) {
  if (record.type != RecordType::refused || record.text("code") == word_of(Refusal::step)) return {};
  return fmt::format("{} {} {}", record.text("code"), record.number("line"),
                     record.text(record.number("line") > 0 ? "file" : "script"));
}

class Explorer {
 public:
  Explorer(const Scenario& scenario, const Test& test, std::uint64_t seed)
      : scenario_(scenario), test_(test), random_(seed), expected_(test.allowed_refusals) {
    note_expected(test.steps);
    std::ranges::copy_if(test.steps, std::back_inserter(opening_), [](const Step& step) {
      return step.verb->acts() || step.verb->kind == VerbKind::group;
    });
  }

  std::vector<Discovery> run(std::size_t count, ProgressBar& progress) {
    std::size_t played = 0;
    do {
      const std::size_t length = std::min(count - played, kStepsPerGame);
      play_game(length);
      progress.show(played += length, count);
    } while (played < count && !done_);
    return std::move(discoveries_);
  }

 private:
  void note_expected(const std::vector<Step>& steps) {
    for (const Step& step : steps) {
      if (const std::string* code = step["expectRefusal"].string()) expected_.insert(*code);
      note_expected(step.steps);
    }
  }

  void play_game(std::size_t length) {
    std::vector<Record> news;
    Session session(
        scenario_, test_, {[&](const Record& record) {
          const std::string key = key_of(record);
          if (!key.empty() && !expected_.contains(record.text("code")) && seen_.insert(key).second)
            news.push_back(record);
        }});
    std::vector<Step> steps;
    invented_ = std::make_shared<std::deque<Json>>();
    session.start();
    for (;;) {
      for (Record& record : std::exchange(news, {})) discover(std::move(record), steps);
      if (done_ || steps.size() == opening_.size() + length) return;
      if (steps.size() < opening_.size()) {
        steps.push_back(opening_[steps.size()]);
      } else {
        const Json& json = invented_->emplace_back(random_step(session.table(), random_));
        steps.push_back({find_verb(json.object()->front().key), &json});
      }
      // One that is impossible changes nothing, and replay() drops it.
      static_cast<void>(session.take(steps.back()));
    }
  }

  // The steps that go through, up to the one that brings about the refusal; none if that never comes.
  std::optional<std::vector<Step>> replay(const std::vector<Step>& steps, const std::string& key) const {
    bool found = false;
    Session session(scenario_, test_,
                    {[&](const Record& record) { found = found || key_of(record) == key; }});
    session.start();
    std::vector<Step> taken;
    for (const Step& step : steps) {
      if (found) break;
      if (session.take(step)) taken.push_back(step);
    }
    return found ? std::optional(std::move(taken)) : std::nullopt;
  }

  // Drops ever smaller runs of steps, and then single ones until none can go.
  std::vector<Step> shorten(std::vector<Step> steps, const std::string& key) const {
    steps = replay(steps, key).value_or(steps);
    for (std::size_t size = std::max<std::size_t>(steps.size() / 2, 1); size > 0;) {
      const std::size_t before = steps.size();
      for (std::size_t at = 0; at + size <= steps.size();) {
        std::vector<Step> fewer = steps;
        fewer.erase(fewer.begin() + at, fewer.begin() + at + size);
        if (std::optional<std::vector<Step>> shorter = replay(fewer, key)) {
          steps = std::move(*shorter);
        } else {
          at += size > 2 ? size : 1;
        }
      }
      if (steps.size() == before) size = size > 2 ? std::max<std::size_t>(size / 2, 2) : size - 1;
    }
    return steps;
  }

  void discover(Record refusal, const std::vector<Step>& steps) {
    if (discoveries_.size() == kMaxDiscoveries) return;
    // Each step that runs out of work takes long, so one is enough.
    done_ = done_ || discoveries_.size() + 1 == kMaxDiscoveries ||
            refusal.text("code") == word_of(Refusal::work_cap);
    Test found{.seed = test_.seed, .steps = shorten(steps, key_of(refusal))};
    found.steps.push_back({find_verb("expectRefusal"),
                           &invented_->emplace_back(Json::Object{{"expectRefusal", refusal.text("code")}})});
    discoveries_.push_back({std::move(refusal), std::move(found), invented_});
  }

  const Scenario& scenario_;
  const Test& test_;
  Random random_;
  std::vector<Step> opening_;
  std::set<std::string> expected_;
  std::set<std::string> seen_;
  std::shared_ptr<std::deque<Json>> invented_;  // In this game.
  std::vector<Discovery> discoveries_;
  bool done_ = false;
};

}  // namespace

std::vector<Discovery> explore(const Scenario& scenario, const Test& test, std::uint64_t seed,
                               std::size_t count, ProgressBar& progress) {
  return Explorer(scenario, test, seed).run(count, progress);
}

}  // namespace cardlathe::simulator
