#include "tooling/preview/http_server.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <microhttpd.h>
#include <unistd.h>

#include "base/files.h"
#include "base/on_demand.h"
#include "base/strings.h"

namespace cardlathe::preview {
namespace {

constexpr unsigned kMostConnections = 64;
constexpr unsigned kIdleSeconds = 120;
// Faces nest as deeply here as on any other thread.
constexpr std::size_t kStackBytes = 64 << 20;

void* library() {
  static void* const kLibrary = load_library("microhttpd");
  return kLibrary;
}
#define MHD(name) ON_DEMAND(library(), MHD_##name)

MHD_Result add_value(void* request, MHD_ValueKind kind, const char* name, const char* value) {
  auto& into = *static_cast<Request*>(request);
  (kind == MHD_HEADER_KIND ? into.headers[ascii_lower(name)] : into.query[name]) =
      value != nullptr ? value : "";
  return MHD_YES;
}

MHD_Result send(MHD_Connection* connection, Response response) {
  MHD_Response* reply =
      MHD(create_response_from_buffer)(response.body.size(), response.body.data(), MHD_RESPMEM_MUST_COPY);
  if (reply == nullptr) return MHD_NO;
  response.headers.emplace_back("Content-Type", response.type);
  for (const auto& [name, value] : response.headers)
    MHD(add_response_header)(reply, name.c_str(), value.c_str());
  const MHD_Result queued = MHD(queue_response)(connection, static_cast<unsigned>(response.status), reply);
  MHD(destroy_response)(reply);
  return queued;
}

// It is called for the head of a request, for each piece of its body, and once more at the end.
MHD_Result receive(void* handler, MHD_Connection* connection, const char* path, const char* method,
                   const char* /*version*/, const char* piece, std::size_t* piece_size, void** state) {
  if (*state == nullptr) {
    *state = std::make_unique<Request>(Request{method, path}).release();
    return MHD_YES;
  }
  Request& request = *static_cast<Request*>(*state);
  if (*piece_size > 0) {
    request.body.append(piece, std::exchange(*piece_size, 0));
    return request.body.size() <= kMaxRequestBytes ? MHD_YES : MHD_NO;
  }
  for (const MHD_ValueKind kind : {MHD_HEADER_KIND, MHD_GET_ARGUMENT_KIND})
    MHD(get_connection_values)(connection, kind, add_value, &request);
  try {
    return send(connection, (*static_cast<HttpServer::Handler*>(handler))(request));
  } catch (const std::exception& error) {
    return send(connection, {.status = HttpStatus::failed, .body = error.what()});
  }
}

void forget(void* /*unused*/, MHD_Connection* /*connection*/, void** state,
            MHD_RequestTerminationCode /*why*/) {
  const std::unique_ptr<Request> request(static_cast<Request*>(std::exchange(*state, nullptr)));
}

// libmicrohttpd could open the socket, but would not tell why it failed.
Result<int> listen_on_loopback(int port) {
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_port = htons(static_cast<std::uint16_t>(port));
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  const int listener = socket(AF_INET, SOCK_STREAM, 0);
  if (listener < 0) return system_failure();
  const int yes = 1;
  if (fcntl(listener, F_SETFD, FD_CLOEXEC) == 0 &&
      setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) == 0 &&
      bind(listener, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0 &&
      listen(listener, SOMAXCONN) == 0)
    return listener;
  const Failure cause = system_failure();
  close(listener);
  return cause;
}

}  // namespace

HttpServer::~HttpServer() {
  if (daemon_ != nullptr) MHD(stop_daemon)(daemon_);
}

Result<int> HttpServer::listen(int port) {
  if (library() == nullptr) return Failure{"libmicrohttpd is not installed"};
  const Result<int> listener = listen_on_loopback(port);
  if (!listener) return listener.error();
  daemon_ = MHD(start_daemon)(MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, 0,
                              nullptr, nullptr, receive, &handler_, MHD_OPTION_LISTEN_SOCKET, *listener,
                              MHD_OPTION_NOTIFY_COMPLETED, forget, nullptr, MHD_OPTION_CONNECTION_LIMIT,
                              kMostConnections, MHD_OPTION_CONNECTION_TIMEOUT, kIdleSeconds,
                              MHD_OPTION_THREAD_STACK_SIZE, kStackBytes, MHD_OPTION_END);
  if (daemon_ == nullptr) return Failure{"libmicrohttpd could not start"};
  return static_cast<int>(MHD(get_daemon_info)(daemon_, MHD_DAEMON_INFO_BIND_PORT)->port);
}

}  // namespace cardlathe::preview
