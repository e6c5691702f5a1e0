// Where drawn cards go. Each kind of output is one Target, and what they share is here.
#pragma once

#include <functional>
#include <memory>

#include "base/context.h"
#include "output/folder/folder.h"
#include "render/card_job.h"

namespace cardlathe::render {

enum class Completion {
  broken,    // The IR did not reach its end, or output failed.
  filtered,  // It did, but cards were left out.
  whole,
};

// What the pipeline must do for one face. Two paint nothing: `lay_out` finds what is wrong with it, and
// `verify` its damaged pictures too.
enum class Work { none, lay_out, verify, paint };

// A fatal diagnostic ends the run.
class Target {
 public:
  virtual ~Target() = default;

  // These run on one thread, in the order of the cards.

  // Every card of the source, selected or not, and so perhaps not hashed; then the end record, if there is
  // one.
  virtual void see(CardJob& /*job*/, const ir::Project& /*project*/) {}
  virtual void see(const ir::End& /*end*/) {}
  // Whether an earlier run may have left cards that must go, so that it is begun even if no card comes.
  virtual bool holds_earlier_cards() const { return false; }
  // Whether the earlier files of the cards that are not selected stay. If not, a selection of no card leaves
  // the output as it is.
  virtual bool keeps_unselected_cards() const { return false; }
  // Before the first card.
  virtual void begin(const ir::Project& /*project*/) {}
  // Whether to draw the card, or why the run cannot go on with it.
  virtual Result<bool, Diagnostic> admit(const CardJob& /*job*/) { return true; }
  // Each diagnostic of the run as it is reported. Those of a card come just before its write().
  virtual void notice(const Diagnostic& /*diagnostic*/) {}
  // It is not called for a card that is left out for its errors. The first card written with a face has it as
  // its first use.
  virtual void write(const CardJob& job) = 0;
  // Only after begin(). It returns what it made, for the summary.
  virtual std::string finish(Completion completion) = 0;

  // These run on any thread, between a card's admit() and its write().

  // A target that has the face already may set `face.painted` here.
  virtual Work work_for(CardJob& /*job*/, FaceJob& face) { return face.first_use ? Work::paint : Work::none; }
  // The result becomes `face.painted`. It is called again if it adds to `decode_errors`.
  // NOLINTNEXTLINE(performance-unnecessary-value-param): the targets that paint take the scene over.
  virtual Result<std::any> paint(const CardJob& /*job*/, const FaceJob& /*face*/, scene::Face /*scene*/,
                                 assets::DecodeErrors& /*decode_errors*/) {
    return std::any();
  }
  // After the last paint() of a face, even one that failed.
  virtual void finish_face(CardJob& /*job*/, FaceJob& /*face*/) {}
};

using TargetOrUsage = Result<std::unique_ptr<Target>, Diagnostic>;

// For Target::paint() to return.
template <class T>
Result<std::any> as_painted(Result<T> made) {
  if (!made) return made.error();
  return std::any(std::move(*made));
}

// What Target::paint() made of the face; null if it failed or was not called.
template <class T>
const T* painted_as(const FaceJob& face) {
  return std::any_cast<T>(&face.painted);
}

// The folder at `path`, as this project's. `role` is a word for what it writes there, unless that is faces.
std::unique_ptr<folder::Folder> folder_for(const ir::Project& project, const Path& path, std::string role,
                                           const Plan& plan, Context& context);
// Commits it, and reports a failure or the stale files that had to stay.
bool commit(folder::Folder& folder, Reporter& reporter, const folder::StaysFilter& stays = nullptr);

using ByteSink = std::function<Status(std::string_view)>;
// Writes all of a run's output where the plan says: on standard output, in a file, or as `name` in a
// folder. It returns where.
std::string write_output(const Plan& plan, const ir::Project& project, std::string_view name,
                         Context& context, const std::function<Status(const ByteSink&)>& produce);

// The project's title, else its source's name.
std::string title_of(const ir::Project& project);

}  // namespace cardlathe::render
