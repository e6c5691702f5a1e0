#include "base/line_editor.h"

#include <histedit.h>

#include <algorithm>
#include <cerrno>
#include <clocale>
#include <csignal>
#include <cstdio>

#include "base/on_demand.h"
#include "base/printable.h"
#include "base/strings.h"

namespace cardlathe::inline base {
namespace {

constexpr int kHistoryLines = 1000;
constexpr std::size_t kMostEndingsListed = 60;

void* libedit() {
  static void* const kLibrary = load_library("edit");
  return kLibrary;
}

#define LIBEDIT(name) ON_DEMAND(libedit(), name)

// In whole characters.
std::string common_start(const std::vector<std::string>& texts) {
  std::string common = texts.front();
  for (const std::string& text : texts) common.erase(std::ranges::mismatch(common, text).in1, common.end());
  common.resize(find_invalid_utf8(common).value_or(common.size()));
  return common;
}

class EditlineEditor : public LineEditor {
 public:
  EditlineEditor(const std::string& program, Completer completer)
      : completer_(std::move(completer)),
        editor_(LIBEDIT(el_init)(program.c_str(), stdin, stdout, stderr), LIBEDIT(el_end)),
        history_(LIBEDIT(history_init)(), LIBEDIT(history_end)) {
    HistEvent event{};
    LIBEDIT(history)(history_.get(), &event, H_SETSIZE, kHistoryLines);
    LIBEDIT(history)(history_.get(), &event, H_SETUNIQUE, 1);
    const auto set = LIBEDIT(el_set);
    set(editor_.get(), EL_CLIENTDATA, this);
    set(editor_.get(), EL_EDITOR, "emacs");
    set(editor_.get(), EL_SIGNAL, 1);
    set(editor_.get(), EL_HIST, LIBEDIT(history), history_.get());
    set(editor_.get(), EL_PROMPT, +[](EditLine* editor) { return owner_of(editor).prompt_.data(); });
    set(
        editor_.get(), EL_ADDFN, "complete", "Complete the line",
        +[](EditLine* editor, int) { return owner_of(editor).complete(); });
    set(editor_.get(), EL_BIND, "^I", "complete", nullptr);
    set(editor_.get(), EL_BIND, "^R", "em-inc-search-prev", nullptr);
    set(editor_.get(), EL_BIND, "^W", "ed-delete-prev-word", nullptr);
    set(editor_.get(), EL_BIND, "\\e[3~", "ed-delete-next-char", nullptr);
  }

  std::optional<std::string> read(std::string prompt) override {
    prompt_ = std::move(prompt);
    struct sigaction interrupt{};
    struct sigaction before{};
    interrupt.sa_handler = [](int) {};
    sigaction(SIGINT, &interrupt, &before);
    int length = 0;
    const char* text = LIBEDIT(el_gets)(editor_.get(), &length);
    const bool interrupted = length < 0 && errno == EINTR;
    sigaction(SIGINT, &before, nullptr);
    if (text == nullptr) {
      print("\n");
      return interrupted ? std::optional<std::string>("") : std::nullopt;
    }
    std::string line(trim(text));
    if (HistEvent event{}; !line.empty()) LIBEDIT(history)(history_.get(), &event, H_ENTER, line.c_str());
    return line;
  }

 private:
  static EditlineEditor& owner_of(EditLine* editor) {
    void* owner = nullptr;
    LIBEDIT(el_get)(editor, EL_CLIENTDATA, &owner);
    return *static_cast<EditlineEditor*>(owner);
  }

  static void print(const std::string& text) {
    static_cast<void>(std::fputs(text.c_str(), stdout));
    static_cast<void>(std::fflush(stdout));
  }

  // Types as much as is certain, or else lists the choices.
  unsigned char complete() {
    const LineInfo& info = *LIBEDIT(el_line)(editor_.get());
    const std::string line(info.buffer, info.cursor);
    auto [from, endings] = completer_(line);
    if (endings.empty()) return CC_ERROR;
    const std::string typed = line.substr(from);
    const std::string certain = endings.size() == 1 ? endings.front() + " " : common_start(endings);
    if (certain.size() > typed.size()) {
      LIBEDIT(el_deletestr)(editor_.get(), static_cast<int>(count_code_points(typed)));
      LIBEDIT(el_insertstr)(editor_.get(), printable(certain).c_str());
      return CC_REFRESH;
    }
    const bool more = endings.size() > kMostEndingsListed;
    if (more) endings.resize(kMostEndingsListed);
    print("\n" + printable(join(endings, ", ")) + (more ? ", …\n" : "\n"));
    return CC_REDISPLAY;
  }

  Completer completer_;
  std::string prompt_;
  std::unique_ptr<EditLine, void (*)(EditLine*)> editor_;
  std::unique_ptr<History, void (*)(History*)> history_;
};

}  // namespace

std::unique_ptr<LineEditor> LineEditor::open(const std::string& program, Completer completer) {
  if (libedit() == nullptr) return nullptr;
  // libedit decodes keys by the locale, and all text here is UTF-8. Some releases of macOS lack the first.
  for (const char* locale : {"C.UTF-8", "en_US.UTF-8"}) {
    if (std::setlocale(LC_CTYPE, locale) != nullptr) break;
  }
  return std::make_unique<EditlineEditor>(program, std::move(completer));
}

}  // namespace cardlathe::inline base
