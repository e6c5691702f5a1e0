// Answers the page's requests. None of them names a file on the disk.
#pragma once

#include "tooling/preview/faces.h"
#include "tooling/preview/http_server.h"
#include "tooling/preview/live_source.h"
#include "tooling/preview/source_editor.h"

namespace cardlathe::preview {

class Routes {
 public:
  Routes(LiveSource& source, bool may_edit) : source_(source), may_edit_(may_edit) {}

  // Its path is what follows the token. Threads may call it at once.
  Response answer(const Request& request);

 private:
  Response edition(const Request& request);
  Response survey(const Request& request);
  Response keys(const Request& request);
  Response picture(const Request& request);
  Response shapes(const Request& request);
  Response set_switches(const Request& request);
  Response edit(const Request& request);
  Response undo(const Request& request);
  Response edited(const Status& status);

  LiveSource& source_;
  bool may_edit_;
  Painter painter_;
  std::mutex editing_;
  SourceEditor editor_;
};

}  // namespace cardlathe::preview
