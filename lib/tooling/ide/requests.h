// The requests about a document, each from its parameters to its result as JSON text.
#pragma once

#include "base/json.h"
#include "tooling/ide/language.h"

namespace cardlathe::ide {

struct Request {
  Language& language;
  Cursor cursor;
  const Json& params;
  bool takes_snippets = false;
};

struct RequestRow {
  std::string_view method;
  Result<std::string> (*answer)(const Request&);
  bool has_position = true;
};

const RequestRow* find_request(std::string_view method);
Json capabilities();

}  // namespace cardlathe::ide
