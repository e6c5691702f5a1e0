// An HTTP server on 127.0.0.1. libmicrohttpd does the work, and is loaded only when one starts.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "base/result.h"

struct MHD_Daemon;

namespace cardlathe::preview {

constexpr std::size_t kMaxRequestBytes = 1 << 20;

struct Request {
  std::string method;
  std::string path;
  std::map<std::string, std::string, std::less<>> query;
  std::map<std::string, std::string, std::less<>> headers;  // Their names in lower case.
  std::string body;
};

enum class HttpStatus {
  ok = 200,
  see_other = 303,
  bad_request = 400,
  forbidden = 403,
  not_found = 404,
  conflict = 409,
  failed = 500
};

struct Response {
  HttpStatus status = HttpStatus::ok;
  std::string type = "text/plain; charset=utf-8";
  std::string body;
  std::vector<std::pair<std::string, std::string>> headers;
};

class HttpServer {
 public:
  // Each connection has a thread, so it may wait.
  using Handler = std::function<Response(const Request&)>;

  explicit HttpServer(Handler handler) : handler_(std::move(handler)) {}
  HttpServer(const HttpServer&) = delete;
  HttpServer& operator=(const HttpServer&) = delete;
  // Waits for the handlers that are running.
  ~HttpServer();

  // Gives the port, which the system picks if `port` is 0.
  Result<int> listen(int port);

 private:
  Handler handler_;
  MHD_Daemon* daemon_ = nullptr;
};

}  // namespace cardlathe::preview
