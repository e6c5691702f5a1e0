#include "render/targets/cut_files.h"

#include "base/strings.h"
#include "output/folder/commit.h"

namespace cardlathe::render {
namespace {

constexpr std::string_view kSheetInfix = "-sheet";

// Such as "1-3, 5".
std::string ranges_of(const std::vector<int>& numbers) {
  std::vector<std::string> ranges;
  for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
    while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) ++last;
    ranges.push_back(first == last ? std::to_string(numbers[first])
                                   : fmt::format("{}-{}", numbers[first], numbers[last]));
  }
  return join(ranges, ", ");
}

}  // namespace

std::optional<print::CutFormat> cut_format_of(const Path& path) {
  return from_word<print::CutFormat>(ascii_lower(path.extension().native()));
}

std::string CutFiles::add(print::CutSheet sheet) {
  if (path_.empty()) return {};
  const Hash hash = sheet.hash();
  auto layout = std::ranges::find(layouts_, hash, &Layout::hash);
  if (layout == layouts_.end()) layout = layouts_.insert(layout, {hash, std::move(sheet)});
  layout->numbers.push_back(++sheets_);
  return layout == layouts_.begin() ? "" : path_of(*layout).filename();
}

Path CutFiles::path_of(const Layout& layout) const {
  if (layout.numbers.front() == 1) return path_;
  return path_.parent_path() / fmt::format("{}{}{}{}", path_.stem().native(), kSheetInfix,
                                           layout.numbers.front(), path_.extension().native());
}

bool CutFiles::is_ours(const Path& path) const {
  if (!context_.files.exists(path) || context_.files.is_input(path)) return false;
  Result<std::string> bytes = read_file(path);
  return bytes && print::is_untouched_cut_file(std::move(*bytes));
}

Checked CutFiles::prepare() {
  for (const Layout& layout : layouts_) {
    const Path path = path_of(layout);
    // Nobody named the others, so being of the same kind is not enough.
    if (path != path_ && !force_ && context_.files.exists(path) && !is_ours(path)) {
      return fatal(
          folder::code::kInTheWay,
          fmt::format("`{}` is in the way of the cuts of sheet {}", path.native(), layout.numbers.front()),
          "name another --cut-file, move that one away, or add --force to replace it");
    }
    folder::SingleFile& file = files_.emplace_back(folder::followed(path), context_.files, force_);
    if (Checked prepared = file.prepare(file.append(print::cut_file(layout.sheet, *cut_format_of(path_))));
        !prepared)
      return prepared;
  }
  return Done{};
}

Checked CutFiles::commit() {
  if (files_.empty()) return Done{};
  for (folder::SingleFile& file : files_) {
    if (Checked committed = file.commit(); !committed) return committed;
  }
  delete_stale();
  return Done{};
}

void CutFiles::delete_stale() const {
  const std::string prefix = path_.stem().native() + std::string(kSheetInfix);
  for (const std::string& name : context_.files.list(path_.has_parent_path() ? path_.parent_path() : ".")) {
    const Path path = path_.parent_path() / name;
    const std::string stem = path.stem();
    const bool is_numbered = stem.starts_with(prefix) && path.extension() == path_.extension() &&
                             stem.find_first_not_of("0123456789", prefix.size()) == std::string::npos;
    const auto is_for = [&](const Layout& layout) { return path_of(layout) == path; };
    if (std::error_code error; is_numbered && std::ranges::none_of(layouts_, is_for) && is_ours(path))
      std::filesystem::remove(path, error);
  }
}

std::string CutFiles::summary() const {
  std::string text;
  for (const Layout& layout : layouts_) {
    text += fmt::format(", {} for {} {}", path_of(layout).native(),
                        layout.numbers.size() == 1 ? "sheet" : "sheets", ranges_of(layout.numbers));
  }
  return text;
}

}  // namespace cardlathe::render
