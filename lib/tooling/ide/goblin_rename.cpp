// Sheets spell some of the code's names: in their file names, their headers and their cells.
#include "base/strings.h"
#include "frontend/goblin/check/checker.h"
#include "frontend/goblin/data/sheet_files.h"
#include "frontend/goblin/data/sheet_loader.h"
#include "frontend/sheet/names.h"
#include "frontend/sheet/workbook/workbook.h"
#include "tooling/ide/goblin_editing.h"
#include "tooling/ide/positions.h"

namespace cardlathe::ide {
namespace {

using goblin::Node;
using Kind = Node::Kind;
using Parts = std::vector<std::string_view>;

bool same_header(std::string_view a, std::string_view b) {
  return sheet::name_key(a, sheet::Matching::without_spacing) ==
         sheet::name_key(b, sheet::Matching::without_spacing);
}

class DeckRenamer {
 public:
  DeckRenamer(GoblinBuild& build, const Mention& declared, std::string_view name, Edits& edits)
      : build_(build), declared_(declared), old_(declared.text()), name_(name), edits_(edits) {}

  Status run(const SourceRef& deck) {
    const Path folder = Path(deck->name()).parent_path();
    resources_.emplace(build_.files, folder, build_.options, nullptr);
    Diagnostics mistakes;
    goblin::check({*deck, folder}, build_.options, *resources_, program_, mistakes);
    if (!find_declaration()) return Done();
    if (mistakes.has_errors())
      return Failure{"fix the errors in the code first: the sheets may spell this name too"};
    if (node_->kind == Kind::sheet) {
      const auto own = std::ranges::find_if(
          program_.sheets, [&](const goblin::Sheet& sheet) { return is_declared(sheet.name); });
      return own == program_.sheets.end() ? Done() : keep_file(*own);
    }
    if (node_->kind == Kind::column && !node_->label)
      insert(declared_.span.end, fmt::format(" \"{}\"", old_));
    Diagnostics diagnostics;
    const std::optional<goblin::RowsBySheet> sheets =
        goblin::load_sheets(program_, build_.options, nullptr, build_.files, diagnostics);
    if (!sheets)
      return Failure{"a sheet that may spell this name cannot be read: " + diagnostics.all().back().message};
    for (const goblin::Sheet& sheet : program_.sheets) {
      const auto rows = sheets->find(&sheet);
      if (rows == sheets->end() || sheet.columns.empty()) continue;
      const std::optional<sheet::Sheet>& file = rows->second.file();
      if (Status followed = file ? follow(sheet, *file) : Done(); !followed) return followed;
    }
    return Done();
  }

 private:
  bool is_declared(const goblin::Name& name) const {
    return name.site.span == declared_.span &&
           real_path(name.site.script->source.name()) == declared_.source->name();
  }

  // False unless it is of a kind that sheets can spell.
  bool find_declaration() {
    for (const goblin::Syntax& syntax : program_.scripts) {
      for (const Node& top : syntax.declarations) {
        const bool spelled = top.kind != Kind::drawing && top.kind != Kind::card &&
                             top.kind != Kind::enumeration && top.kind != Kind::style;
        if (spelled && is_declared(top.name)) node_ = owner_ = &top;
        for (const Node& line : top.children) {
          if ((line.kind != Kind::column && line.kind != Kind::enum_case) || !is_declared(line.name))
            continue;
          node_ = &line;
          owner_ = &top;
        }
      }
    }
    return node_ != nullptr;
  }

  void insert(std::uint32_t offset, std::string text) {
    edits_.push_back({declared_.source, {offset, offset}, std::move(text)});
  }

  Status follow(const goblin::Sheet& sheet, const sheet::Sheet& base) {
    const Path path = base.file();
    std::vector<Path> paths = goblin::translations_of(sheet, path, build_.files);
    paths.push_back(path);
    for (const Path& file : paths) {
      sheet::Request request{
          .other_columns = true, .name = std::string(sheet.name.text), .encoding = build_.options.encoding};
      if (file == path) request.tab = sheet.tab;
      for (const goblin::Column& column : sheet.columns) {
        const bool needed = file == path && !column.fallback;
        request.columns.push_back({column.header, needed ? sheet::Need::required : sheet::Need::optional});
      }
      Result<std::string> bytes = build_.files.exists(file) ? build_.files.read(file) : Failure();
      Diagnostics ignored;
      const auto data = bytes ? sheet::read_sheet(file, std::move(*bytes), request, ignored) : std::nullopt;
      if (!data)
        return Failure{fmt::format("{} may spell this name, but cannot be read", file.filename().native())};
      if (Status followed = follow_columns(sheet, *data); !followed) return followed;
    }
    return Done();
  }

  // The Sheet's name finds its file, a workbook's tab and its translations.
  Status keep_file(const goblin::Sheet& sheet) {
    const std::optional<Path> file = goblin::file_of(sheet, build_.files);
    if (!file) return Done();
    const Result<std::string> bytes = build_.files.read_named({}, file->native());
    if (bytes && sheet::is_workbook(*bytes) && sheet.tab.empty())
      return Failure{"the Sheet's name chooses the workbook's tab: give it a `tab:` first"};
    const std::vector<std::string> stems = goblin::translation_stems(sheet, *file);
    for (const Path& translation : goblin::translations_of(sheet, *file, build_.files)) {
      if (std::count(stems.begin() + 1, stems.end(), translation.stem().stem().native()) == 0)
        return Failure{"the Sheet's translations are named for it"};
    }
    if (sheet.file == nullptr) add_line(fmt::format("file: \"{}\"", file->filename().native()));
    return Done();
  }

  // As the first beneath the declaration.
  void add_line(std::string_view line) {
    const Source& source = *declared_.source;
    const std::uint32_t line_end = source.line_span(source.line_of(declared_.span.end)).end;
    const std::uint32_t first = node_->children.empty() ? 0 : node_->children.front().header.span.begin;
    const std::string_view indent =
        first == 0 ? "  " : source.text({source.line_span(source.line_of(first)).begin, first});
    const bool crlf = source.text().substr(source.line_span(1).end).starts_with("\r\n");
    insert(line_end, fmt::format("{}{}{}", crlf ? "\r\n" : "\n", indent, line));
  }

  Status follow_columns(const goblin::Sheet& sheet, const sheet::Sheet& data) {
    const SourceRef source = read_source(data.file(), build_.files);
    // The next --fetch would undo an edit of a saved copy.
    const bool fetched = Path(data.file()).parent_path().filename() == "fetched";
    const bool editable =
        source && !fetched && !sheet::is_workbook(source->text()) && !find_invalid_utf8(source->text());
    for (std::size_t index = 0; index < data.column_count(); ++index) {
      const std::string_view header = split(data.header(index), "@").front();
      const auto column = std::ranges::find_if(sheet.columns, [&](const goblin::Column& c) {
        return same_header(c.header, header) ||
               (header != data.header(index) && same_header(c.name.text, header));
      });
      if (column == sheet.columns.end()) continue;
      if (is_declared(column->name) && !same_header(column->header, header))
        return Failure{fmt::format("the header `{}` is named for this column", data.header(index))};
      for (std::size_t row = 0; row < data.row_count(); ++row) {
        const std::string_view cell = data.cell(row, index);
        const Parts parts = spellings(cell, column->type);
        if (parts.empty()) continue;
        if (editable && edit_cell(source, span_of(data.place(row, index), *source), cell, parts)) continue;
        return Failure{fmt::format("row {} of {} spells this name, and an editor cannot change that file",
                                   data.place(row, index).line, Path(data.file()).filename().native())};
      }
    }
    return Done();
  }

  Parts spellings(std::string_view cell, goblin::Type type) {
    Parts parts;
    if (type == goblin::kText) {
      const Kind kind = node_->kind == Kind::param ? Kind::let : node_->kind;
      for (const MarkedName& marked : marked_names(cell)) {
        // Outside braces, `note:hello` may be mere text.
        const bool is_text = marked.name.data() == cell.data() && !resources_->has_icon(cell);
        if (marked.kind == kind && marked.name == old_ && !is_text) parts.push_back(marked.name);
      }
    } else if (node_->kind == Kind::enum_case && type.enumeration != nullptr &&
               type.enumeration->name.text == owner_->name.text) {
      for (const std::string_view part : split(cell, ",")) {
        const auto value = goblin::parse_cell(part, type.element());
        if (value && value->text == old_) parts.push_back(trim(part));
      }
    }
    return parts;
  }

  // `written` has the cell's quotes and line ends as the file does, so a part is found by counting.
  bool edit_cell(const SourceRef& source, Span written, std::string_view cell, const Parts& parts) {
    const std::string_view text = source->text(written);
    std::size_t in_cell = 0;
    std::size_t at = 0;
    for (const std::string_view part : parts) {
      for (;; ++in_cell, ++at) {
        in_cell = cell.find(part, in_cell);
        at = text.find(part, at);
        if (at == std::string_view::npos) return false;
        if (cell.data() + in_cell == part.data()) break;
      }
      const auto begin = static_cast<std::uint32_t>(written.begin + at);
      edits_.push_back(
          {source, {begin, begin + static_cast<std::uint32_t>(part.size())}, std::string(name_)});
    }
    return true;
  }

  GoblinBuild& build_;
  const Mention& declared_;
  std::string_view old_;
  std::string_view name_;
  Edits& edits_;
  std::optional<goblin::Resources> resources_;
  goblin::Program program_;
  const Node* node_ = nullptr;
  const Node* owner_ = nullptr;
};

}  // namespace

Result<Edits> follow_goblin_rename(const Workspace& workspace, const Settings& settings,
                                   const Mention& declared, std::string_view name) {
  Edits edits;
  GoblinFiles files(workspace, settings.root);
  for (const Path& deck : files.decks_of(declared.source->name())) {
    GoblinBuild build(workspace, settings, deck);
    const GoblinFile* file = files.get(deck);
    if (file == nullptr) continue;
    if (const Status done = DeckRenamer(build, declared, name, edits).run(file->source); !done)
      return done.error();
  }
  return edits;
}

}  // namespace cardlathe::ide
