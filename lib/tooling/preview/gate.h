// Lets in only the owner of a preview: a request must hold the secret token in its path, and come from the
// page itself. Other users of the machine can reach the port, and so can any site that the browser shows.
#pragma once

#include <atomic>

#include "tooling/preview/http_server.h"

namespace cardlathe::preview {

class Gate {
 public:
  Gate();

  // Until then, nobody gets in.
  void open(int port) { port_ = port; }
  std::string address() const;
  // Leads to address(), but only once: a browser's command line can be read by other users.
  std::string one_time_address() const;

  // `serve` gets the request, with the token taken off its path, if it may come in.
  Response pass(Request request, const HttpServer::Handler& serve);

 private:
  bool is_from_page(const Request& request) const;

  std::string token_;
  std::string one_time_token_;
  std::atomic<bool> one_time_token_is_spent_ = false;
  std::atomic<int> port_ = 0;
};

}  // namespace cardlathe::preview
