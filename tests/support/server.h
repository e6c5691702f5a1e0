// A web server on this machine, for tests of downloads.
#pragma once

#include <doctest/doctest.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <map>
#include <thread>
#include <utility>

#include "base/strings.h"
#include "support/support.h"

namespace cardlathe::test {

// On a loopback port of its own. A path that it has no answer for is left waiting. A path with several
// answers gives them in turn, and then keeps to the last.
class Server {
 public:
  explicit Server(std::multimap<std::string, std::string> answers) : answers_(std::move(answers)) {
    setenv("no_proxy", "127.0.0.1", 1);
    fcntl(socket_, F_SETFD, FD_CLOEXEC);
    socklen_t size = sizeof address_;
    auto* any = reinterpret_cast<sockaddr*>(&address_);
    REQUIRE(
        (bind(socket_, any, size) == 0 && listen(socket_, 8) == 0 && getsockname(socket_, any, &size) == 0));
    thread_ = std::thread([this] { serve(); });
  }
  ~Server() {
    stopping_ = true;
    shutdown(client_, SHUT_RDWR);
    // On macOS, only a caller ends the wait in accept().
    const int caller = socket(AF_INET, SOCK_STREAM, 0);
    CHECK(connect(caller, reinterpret_cast<sockaddr*>(&address_), sizeof address_) == 0);
    close(caller);
    thread_.join();
    close(socket_);
  }

  std::string url(std::string_view path) const {
    return fmt::format("http://127.0.0.1:{}{}", ntohs(address_.sin_port), path);
  }
  int requests() const { return requests_; }
  int connections() const { return connections_; }

 private:
  void serve() {
    while (!stopping_ && (client_ = accept(socket_, nullptr, nullptr)) >= 0) {
      ++connections_;
      std::string request;
      std::array<char, 1024> buffer{};
      for (ssize_t size = 0; (size = read(client_, buffer.data(), buffer.size())) > 0;) {
        request.append(buffer.data(), size);
        if (request.ends_with("\r\n\r\n") && !answer(std::exchange(request, {}))) break;
      }
      close(client_.exchange(-1));
    }
  }

  // Whether the connection stays open.
  bool answer(const std::string& request) {
    ++requests_;
    const std::string path(split(request, " ").at(1));
    if (!answers_.contains(path)) return true;
    const auto next = answers_.lower_bound(path);
    const bool introduced = has(request, "User-Agent: Cardlathe/") && has(request, "Accept: ");
    const std::string response = "HTTP/1.0 " + (introduced ? next->second : "400 Bad Request\r\n\r\n");
    if (answers_.count(path) > 1) answers_.erase(next);
    send(client_, response.data(), response.size(), MSG_NOSIGNAL);
    return has(response, "keep-alive");
  }

  std::multimap<std::string, std::string> answers_;
  int socket_ = socket(AF_INET, SOCK_STREAM, 0);
  sockaddr_in address_{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  std::atomic<bool> stopping_ = false;
  std::atomic<int> client_ = -1;
  std::atomic<int> requests_ = 0;
  std::atomic<int> connections_ = 0;
  std::thread thread_;
};

}  // namespace cardlathe::test
