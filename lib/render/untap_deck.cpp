#include "render/untap_deck.h"

#include "base/fold.h"
#include "base/strings.h"

namespace cardlathe::render {
namespace {

constexpr const char* kListName = "deck.txt";
constexpr std::string_view kScriptSuffix = ".untap";
constexpr std::string_view kUsualZone = "deck-1";

// `column` is in lower case, without spaces or underscores.
std::string_view cell(const ir::Card& card, std::string_view column) {
  for (std::size_t i = 0; i < std::min(card.fields.size(), card.deck->columns.size()); ++i) {
    std::string name = ascii_lower(card.deck->columns[i].name);
    std::erase_if(name, [](char c) { return c == '_' || c == ' ' || c == '-'; });
    if (name == column) return trim(card.fields[i]);
  }
  return {};
}

std::string on_one_line(std::string_view text) {
  std::string line;
  for (const char c : trim(text)) {
    const bool is_space = static_cast<unsigned char>(c) <= ' ';
    if (!is_space || !line.ends_with(' ')) line += is_space ? ' ' : c;
  }
  return line;
}

std::string title_of(const ir::Card& card) {
  for (const std::string_view title : {trim(card.name), cell(card, "title"), cell(card, "name")}) {
    if (!title.empty()) return on_one_line(title);
  }
  return {};
}

// As its line in the list has it.
std::string name_of(const ir::Card& card) {
  const std::string title = title_of(card);
  const std::string set = on_one_line(cell(card, "set"));
  return (title.empty() ? on_one_line(card.stem) : title) + (set.empty() ? "" : " (" + set + ")");
}

}  // namespace

void UntapDeckFiles::warn(const CardJob& job, const char* code, std::string_view message, std::string hint) {
  Diagnostic warning = about_card(job, code, message);
  warning.severity = Severity::warning;
  warning.hint = std::move(hint);
  context_.reporter.report(warning);
}

void UntapDeckFiles::see(const CardJob& job, const ir::Project& project) {
  partial_ = project.filtered;
  const ir::Card& card = job.card;
  if (title_of(card).empty() && !std::exchange(warned_of_titles_, true))
    warn(job, code::kNoTitle, "it has no title, so the deck list calls it by its file's name",
         "give the Card a `name:`");
  const std::string zone = on_one_line(cell(card, "untapzone"));
  Line line{zone.empty() ? std::string(kUsualZone) : zone, name_of(card)};
  if (face_of_.try_emplace(fold(line.name), Hash()).second) add_script(job, project);
  const auto [entry, added] = line_of_.try_emplace({line.zone, fold(line.name)}, lines_.size());
  if (added) lines_.push_back(std::move(line));
  ++lines_[entry->second].count;
}

void UntapDeckFiles::check_face(const CardJob& job) {
  const std::string name = name_of(job.card);
  std::optional<Hash>& face = face_of_[fold(name)];
  if (face == Hash()) face = job.front.hash;
  if (!face || face == job.front.hash) return;
  face.reset();
  warn(job, code::kTitleTwice,
       fmt::format("another face is called `{}` too, and a deck list cannot tell them apart",
                   abbreviate(name)),
       "give each its own `name:`, or its own `set` in a column of that name");
}

// As in the card database, one column may hold a script or its path.
void UntapDeckFiles::add_script(const CardJob& job, const ir::Project& project) {
  const std::string_view inline_script = cell(job.card, "script");
  const std::string_view written = inline_script.empty() ? cell(job.card, "scriptfile") : inline_script;
  if (written.empty()) return;
  const bool is_built = written.ends_with(".json");
  const bool is_path = inline_script.empty() || (written.find_first_of("{\n") == std::string_view::npos &&
                                                 (is_built || written.ends_with(kScriptSuffix)));
  const Result<std::string> text =
      !is_path   ? std::string(written)
      : is_built ? Result<std::string>(Failure{"the site takes a script's source, not a built program"})
                 : context_.files.read_named(project.folder, written);
  if (!text) {
    return context_.reporter.report(about_card(
        job, code::kNoScript,
        fmt::format("cannot read the script `{}`: {}", abbreviate(written), text.error().message)));
  }
  const std::string stem = folder::safe_file_stem(job.card.stem);
  std::string file = stem;
  for (int number = 2; !folded_files_.insert(fold(file)).second; ++number)
    file = fmt::format("{}-{}", stem, number);
  scripts_[file.append(kScriptSuffix)] = std::string(trim(without_byte_order_mark(*text))) + '\n';
}

std::string UntapDeckFiles::deck_list() const {
  std::map<std::pair<bool, std::string_view>, std::string> zones;  // The deck comes first.
  for (const Line& line : lines_)
    zones[{line.zone != kUsualZone, line.zone}] += fmt::format("{} {}\n", line.count, line.name);
  std::string list;
  for (const auto& [key, cards] : zones)
    list += fmt::format("{}//{}\n{}", list.empty() ? "" : "\n", key.second, cards);
  return list;
}

std::string UntapDeckFiles::write(folder::Folder& folder) {
  for (const auto& [file, text] : scripts_) succeeded(folder.write(file, text), context_.reporter);
  if (partial_) return fmt::format("; {} is written only from the whole deck", kListName);
  succeeded(folder.write(kListName, deck_list()), context_.reporter);
  return fmt::format("; also {} and {}", kListName,
                     scripts_.empty() ? "no script, as the cards have no column `script`"
                                      : counted(scripts_.size(), "script"));
}

bool UntapDeckFiles::keeps(std::string_view file) const {
  return partial_ && (file == kListName || file.ends_with(kScriptSuffix));
}

}  // namespace cardlathe::render
