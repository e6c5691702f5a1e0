#include "frontend/simulator/play/playthrough.h"

#include "base/printable.h"
#include "base/strings.h"
#include "frontend/simulator/play/move_line.h"
#include "frontend/simulator/play/table_text.h"
#include "frontend/simulator/scenario/reports.h"
#include "frontend/simulator/scenario/scenario_writer.h"
#include "frontend/simulator/scenario/step_reader.h"
#include "frontend/simulator/scenario/verbs.h"
#include "frontend/untap/codes.h"

namespace cardlathe::simulator {
namespace {

using untap::Code;

constexpr std::string_view kMoveFile = "<move>";
constexpr std::array kCommands = {"help", "inspect", "quit", "save", "table", "undo"};

std::string help_text() {
  std::string verbs;
  std::size_t line = 0;
  for (const Verb& verb : simulator::verbs()) {
    const bool wraps = line == 0 || line + verb.name.size() > 90;
    verbs += fmt::format("{}{}", wraps ? "\n  " : " ", verb.name);
    line = (wraps ? 2 : line + 1) + verb.name.size();
  }
  return "A move is a scenario's step: its verb, its value, then its keys. Tab completes.\n"
         "  move Bolt to play-1    press Draw    draw 2 by South    expect me.life == 17\n"
         "The verbs:" +
         verbs +
         "\nBesides:\n"
         "  undo           takes the last move back\n"
         "  table          shows the table again\n"
         "  inspect WHAT   shows every read of a card's id, a box's title, me, turn, game or zones\n"
         "  save FILE      writes the game so far as a scenario; `save!` replaces a file\n"
         "  quit\n";
}

Diagnostic problem(Code code, std::string message) {
  return {.code = code_text(code), .message = std::move(message)};
}

Diagnostic failure_of(const Step& step, std::string message) {
  return problem(step.verb->kind == VerbKind::expectation ? Code::failed_expectation : Code::failed_step,
                 std::move(message));
}

}  // namespace

void Playthrough::watch_files() { watched_ = watch_.emplace(files_.inputs(), std::set<Path>()).state(); }

bool Playthrough::load(Diagnostics& problems) {
  auto loaded = std::make_unique<Loaded>();
  loaded->scenario = read_scenario(options_.scenario,
                                   loaded->library.emplace(files_, options_.database, loaded->diagnostics));
  watch_files();
  for (Diagnostic& diagnostic : loaded->diagnostics.take()) problems.add(std::move(diagnostic));
  if (!loaded->scenario) return false;
  Result<Test, Diagnostic> test = choose_test(*loaded->scenario, options_.test, false);
  if (!test) {
    problems.add(test.error());
    return false;
  }
  loaded->opening = std::move(*test);
  session_.reset();
  loaded_ = std::move(loaded);
  return true;
}

// Adds it to the test. What is wrong with it has no place, since the line was only typed.
const Step* Playthrough::read_move(const Json& json, Diagnostics& problems) {
  JsonFile& file = move_files_.emplace_back(Source(std::string(kMoveFile), json.dump()),
                                            code_text(Code::malformed_file), loaded_->diagnostics);
  Cast cast = test_.cast;
  std::vector<Step> steps;
  const bool read =
      read_steps({*loaded_->scenario, file, cast, *loaded_->library}, std::span(&file.root(), 1), steps);
  for (Diagnostic& diagnostic : loaded_->diagnostics.take()) {
    if (diagnostic.place.file.starts_with(kMoveFile)) diagnostic.place = {};
    if (diagnostic.severity == Severity::fatal) diagnostic.severity = Severity::error;
    std::erase_if(diagnostic.labels,
                  [](const Label& label) { return label.place.file.starts_with(kMoveFile); });
    problems.add(std::move(diagnostic));
  }
  if (!read) return nullptr;
  test_.cast = std::move(cast);
  return &test_.steps.emplace_back(std::move(steps.front()));
}

// A move that no longer works is kept, since mending the script may bring it back.
void Playthrough::replay(Diagnostics& problems) {
  test_ = loaded_->opening;
  move_files_.clear();
  const Observer write_log = [this](const Record& record) {
    // `untapc run --pretty` has these too. Here they would bury what happened.
    if (record.type == RecordType::run || record.text("code") == word_of(Note::skipped) ||
        record.text("code") == word_of(Note::throttled))
      return;
    if (const std::string line = pretty_line(record); !line.empty()) log_ += printable(line) + "\n";
  };
  session_.emplace(*loaded_->scenario, test_,
                   SessionOptions{.observer = write_log, .unexpected_refusals = Severity::warning});
  for (Diagnostic& failure : session_->play()) problems.add(std::move(failure));
  bool reported = false;
  for (const Json& json : moves_) {
    Diagnostics unreadable;
    const Step* step = read_move(json, unreadable);
    const Status status =
        step != nullptr
            ? session_->take(*step)
            : Failure{unreadable.all().empty() ? "it cannot be read" : unreadable.all().front().message};
    if (status || std::exchange(reported, true)) continue;
    problems
        .add(problem(Code::failed_step,
                     fmt::format("the move {} no longer works: {}", json.dump(), status.error().message)))
        .hint = "mend the script, or `undo` as far as this move";
  }
  log_.clear();
}

std::string Playthrough::shown_table() { return "\n" + table_text(session_->table()); }

std::optional<std::string> Playthrough::start(Diagnostics& problems) {
  if (!load(problems)) return std::nullopt;
  replay(problems);
  return table_text(session_->table());
}

std::string Playthrough::reload(Diagnostics& problems) {
  if (!load(problems))
    return "The files have changed but have errors, so the game goes on with the old ones.\n";
  replay(problems);
  return fmt::format("The files have changed: read them again, and replayed {}.\n",
                     counted(moves_.size(), "move"));
}

std::string Playthrough::move(std::string_view line, Diagnostics& problems) {
  const Result<Json> json = parse_move(line, session_->table());
  if (!json) problems.add(problem(Code::malformed_file, json.error().message));
  const Step* step = json ? read_move(*json, problems) : nullptr;
  if (step == nullptr) return {};
  const VerbKind kind = step->verb->kind;
  const Status status = session_->take(*step);
  std::string log = std::exchange(log_, {});
  if (status) {
    moves_.push_back(*json);
    return kind == VerbKind::expectation || kind == VerbKind::measure ? log : log + shown_table();
  }
  problems.add(failure_of(*step, status.error().message));
  // Even an impossible step leaves a record, which a later expectation would see and a saved game would lack.
  Diagnostics known;
  replay(known);
  return {};
}

std::string Playthrough::undo(Diagnostics& problems) {
  if (moves_.empty()) {
    problems.add(problem(Code::failed_step, "there is no move to take back"));
    return {};
  }
  const std::string undone = moves_.back().dump();
  moves_.pop_back();
  Diagnostics known;
  replay(known);
  return "Took back " + printable(undone) + "\n" + shown_table();
}

std::string Playthrough::save(std::string_view name, bool replacing, Diagnostics& problems) {
  if (name.empty() || name == "-") {
    problems.add(problem(Code::malformed_file, "`save` needs a file, as in `save first.scenario.json`"));
    return {};
  }
  const bool quoted =
      name.size() > 1 && name.front() == name.back() && (name.front() == '"' || name.front() == '\'');
  const Path file = quoted ? name.substr(1, name.size() - 2) : name;
  const WrittenScenario written =
      write_scenario(*loaded_->scenario, test_, file.parent_path(), Outside::linked, *loaded_->library);
  // A test that somebody wrote is of the same kind as this one, and only a slip away.
  const bool is_others = files_.exists(file) && !files_.is_input(file) && !saved_.contains(real_path(file));
  if (const Result<std::string> earlier = is_others && !replacing ? read_file(file) : Failure();
      earlier && *earlier != written.text) {
    problems.add(problem(Code::failed_step, fmt::format("`{}` exists already", file.string()))).hint =
        "name another file, or replace it with `save!`";
    return {};
  }
  if (const Checked saved = options_.save(file, written.text); !saved) {
    problems.add(saved.error());
    return {};
  }
  saved_.insert(real_path(file));
  watch_files();
  return fmt::format("Saved {} in {}.{}\n", counted(test_.steps.size(), "step"), printable(file.string()),
                     written.needs_root ? " It names files outside its folder, so run it with --root." : "");
}

std::optional<std::string> Playthrough::enter(std::string_view line, Diagnostics& problems) {
  line = trim(without_byte_order_mark(line));
  const std::string_view word = line.substr(0, line.find_first_of(" \t"));
  const std::string_view rest = trim(line.substr(word.size()));
  if (word == "quit" || word == "exit") return std::nullopt;
  const std::string notice = watch_ && watch_->state() != watched_ ? reload(problems) : "";
  if (line.empty() || line.starts_with('#') || line.starts_with("//"))
    return notice.empty() ? notice : notice + shown_table();
  if (word == "help" || word == "?") return notice + help_text();
  if (word == "table") return notice + table_text(session_->table());
  if (word == "undo" && rest.empty()) return notice + undo(problems);
  if (word == "save" || word == "save!")
    return notice + save(rest, word == "save!" || options_.force, problems);
  if (word != "inspect") return notice + move(line, problems);
  const Result<std::string> reads = inspect(session_->table(), nullptr, std::string(rest));
  if (!reads) problems.add(problem(Code::malformed_file, reads.error().message));
  return notice + (reads ? *reads : "");
}

LineEndings Playthrough::complete(std::string_view line) {
  if (line.find(' ') != std::string_view::npos) return complete_move(line, session_->table());
  LineEndings found;
  std::vector<std::string_view> words = untap::names_of(verbs());
  words.insert(words.end(), kCommands.begin(), kCommands.end());
  for (const std::string_view word : words) {
    if (ascii_lower(word).starts_with(ascii_lower(line))) found.endings.emplace_back(word);
  }
  return found;
}

std::string Playthrough::prompt() { return printable(session_->table().turn_seat->name) + "> "; }

}  // namespace cardlathe::simulator
