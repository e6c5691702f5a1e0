#include "base/fetch.h"

#include <curl/curl.h>

#include <arpa/inet.h>
#include <fmt/format.h>
#include <netinet/in.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstdlib>
#include <thread>

#include "base/cannot_write.h"
#include "base/handle.h"
#include "base/on_demand.h"
#include "base/staged_file.h"
#include "base/strings.h"
#include "base/version.h"

namespace cardlathe::inline base {
namespace {

// Null if it is not installed.
void* libcurl() {
  static void* const kLibrary = load_library("curl");
  return kLibrary;
}

#define LIBCURL(name) ON_DEMAND(libcurl(), name)

void close_session(CURL* session) { LIBCURL(curl_easy_cleanup)(session); }
void free_headers(curl_slist* headers) { LIBCURL(curl_slist_free_all)(headers); }

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;
using Time = std::chrono::time_point<Clock, Seconds>;

enum class Reach { link, local, internet };

Reach reach_of_ipv4(const std::uint8_t* bytes) {
  const int first = bytes[0];
  const int second = bytes[1];
  if (first == 169 && second == 254) return Reach::link;
  const bool local = first == 0 || first == 10 || first == 127 || (first == 172 && second >> 4 == 1) ||
                     (first == 192 && second == 168) || (first == 100 && second >> 6 == 1);
  return local ? Reach::local : Reach::internet;
}

Reach reach_of(const sockaddr& address) {
  if (address.sa_family == AF_INET) {
    return reach_of_ipv4(
        reinterpret_cast<const std::uint8_t*>(&reinterpret_cast<const sockaddr_in&>(address).sin_addr));
  }
  const in6_addr& ip = reinterpret_cast<const sockaddr_in6&>(address).sin6_addr;
  if (IN6_IS_ADDR_V4MAPPED(&ip)) return reach_of_ipv4(ip.s6_addr + 12);
  if (IN6_IS_ADDR_LINKLOCAL(&ip)) return Reach::link;
  const bool global_unicast = ip.s6_addr[0] >> 5 == 1;
  return global_unicast ? Reach::internet : Reach::local;
}

constexpr std::string_view kWebPage = "the server sent a web page, not the file itself";

std::string status_message(long status) { return fmt::format("the server answered with status {}", status); }

bool is_web_page(const char* type, std::string_view body) {
  const std::string start = ascii_lower(trim(without_byte_order_mark(body.substr(0, 256))));
  return (type != nullptr && ascii_lower(type).starts_with("text/html")) ||
         start.starts_with("<!doctype html") || start.starts_with("<html");
}

struct Refusal {
  std::string message;
  bool may_pass = false;  // Whether another try could succeed.
  double retry_after = 0;
};

bool is_passing_fault(CURLcode code) {
  return code == CURLE_GOT_NOTHING || code == CURLE_RECV_ERROR || code == CURLE_SEND_ERROR ||
         code == CURLE_PARTIAL_FILE || code == CURLE_HTTP2_STREAM;
}

bool is_passing_status(long status) {
  return status == 408 || status == 429 || status == 500 || (status >= 502 && status <= 504);
}

// One try. The session keeps its connections for the next.
class Download {
 public:
  Download(CURL* session, const std::string& url, const FetchLimits& limits)
      : limits_(limits), session_(session) {
    if (configured_) LIBCURL(curl_easy_reset)(session_);
    set(CURLOPT_URL, replace_all(url, " ", "%20").c_str());
    set(CURLOPT_PROTOCOLS_STR, "http,https");
    set(CURLOPT_REDIR_PROTOCOLS_STR, "http,https");
    set(CURLOPT_FOLLOWLOCATION, 1L);
    set(CURLOPT_MAXREDIRS, limits.redirects);
    set(CURLOPT_MAXFILESIZE_LARGE, static_cast<curl_off_t>(limits.bytes));
    set(CURLOPT_TIMEOUT_MS, static_cast<long>(limits.seconds * 1000));
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_USERAGENT, fmt::format("Cardlathe/{}", version()).c_str());
    set(CURLOPT_HTTPHEADER, headers_.get());
    set(CURLOPT_WRITEFUNCTION, &receive);
    set(CURLOPT_WRITEDATA, this);
    set(CURLOPT_OPENSOCKETFUNCTION, &open_socket);
    set(CURLOPT_OPENSOCKETDATA, this);
    set(CURLOPT_PREREQFUNCTION, &vet_connection);
    set(CURLOPT_PREREQDATA, this);
    // The portable archive cannot know where every system keeps its certificates.
    if (const char* file = std::getenv("SSL_CERT_FILE"); file != nullptr && *file != '\0')
      set(CURLOPT_CAINFO, file);
  }

  Result<std::string, Refusal> run() {
    if (!configured_) return Refusal{"libcurl 7.85 or later is needed"};
    if (const CURLcode code = LIBCURL(curl_easy_perform)(session_); code != CURLE_OK)
      return Refusal{explain(code), is_passing_fault(code)};
    if (const auto status = info<long>(CURLINFO_RESPONSE_CODE); status != 200) {
      return Refusal{status_message(status), is_passing_status(status),
                     static_cast<double>(info<curl_off_t>(CURLINFO_RETRY_AFTER))};
    }
    // Saved, a sharing or log-in page would stand in for the file from then on.
    if (is_web_page(info<const char*>(CURLINFO_CONTENT_TYPE), body_)) return Refusal{std::string(kWebPage)};
    return std::move(body_);
  }

 private:
  void set(CURLoption option, auto value) {
    configured_ = configured_ && LIBCURL(curl_easy_setopt)(session_, option, value) == CURLE_OK;
  }

  template <class T>
  T info(CURLINFO what) const {
    T value{};
    LIBCURL(curl_easy_getinfo)(session_, what, &value);
    return value;
  }

  std::string explain(CURLcode code) const {
    if (code == CURLE_FILESIZE_EXCEEDED || code == CURLE_WRITE_ERROR)
      return fmt::format("it passes the download size limit of {:g} MiB",
                         static_cast<double>(limits_.bytes) / (1 << 20));
    if (code == CURLE_OPERATION_TIMEDOUT)
      return fmt::format("it passes the download time limit of {:g} seconds", limits_.seconds);
    if (code == CURLE_TOO_MANY_REDIRECTS)
      return fmt::format("it passes the limit of {} redirects", limits_.redirects);
    if (code == CURLE_SSL_CACERT_BADFILE)
      return "no trusted certificates were found; install `ca-certificates`, or name their file in "
             "SSL_CERT_FILE";
    if (code == CURLE_UNSUPPORTED_PROTOCOL) return "only http and https are followed";
    if ((code == CURLE_COULDNT_CONNECT || code == CURLE_ABORTED_BY_CALLBACK) && refused_address_)
      return "it leads to a link-local address, or from the internet to a private one";
    return ascii_lower(LIBCURL(curl_easy_strerror)(code));
  }

  // libcurl checks only the size that a server announces.
  static std::size_t receive(char* bytes, std::size_t /*one*/, std::size_t size, void* self) {
    auto& download = *static_cast<Download*>(self);
    if (download.body_.size() + size > download.limits_.bytes) return 0;
    download.body_.append(bytes, size);
    return size;
  }

  static curl_socket_t open_socket(void* self, curlsocktype /*purpose*/, curl_sockaddr* address) {
    auto& download = *static_cast<Download*>(self);
    if (download.policy_.admits(address->addr))
      return socket(address->family, address->socktype, address->protocol);
    download.refused_address_ = true;
    return CURL_SOCKET_BAD;
  }

  // A connection that is used again opens no socket, yet the policy must hear of it.
  static int vet_connection(void* self, char* peer, char* /*own*/, int /*peer_port*/, int /*own_port*/) {
    auto& download = *static_cast<Download*>(self);
    const std::string text = std::string_view(peer).find(':') == std::string_view::npos
                                 ? fmt::format("::ffff:{}", peer)
                                 : std::string(peer);
    sockaddr_in6 address{.sin6_family = AF_INET6};
    inet_pton(AF_INET6, text.c_str(), &address.sin6_addr);
    if (download.policy_.admits(reinterpret_cast<const sockaddr&>(address))) return CURL_PREREQFUNC_OK;
    download.refused_address_ = true;
    return CURL_PREREQFUNC_ABORT;
  }

  FetchLimits limits_;
  CURL* session_;
  Handle<curl_slist, free_headers> headers_{LIBCURL(curl_slist_append)(nullptr, "Accept: */*")};
  bool configured_ = session_ != nullptr;
  AddressPolicy policy_;
  bool refused_address_ = false;
  std::string body_;
};

// Downloads from one host take turns.
class Host {
 public:
  Result<std::string> download(const std::string& url, const FetchLimits& limits) {
    const std::scoped_lock lock(mutex_);
    // A host that is down would otherwise cost every card all of the waits.
    const int tries = is_down_ ? 1 : limits.tries;
    for (int tried = 1;; ++tried) {
      if (const double wait = Seconds(next_turn_ - Clock::now()).count(); wait > limits.seconds)
        return Failure{fmt::format("the server is busy, and asks for a wait of {:.0f} seconds", wait)};
      std::this_thread::sleep_until(next_turn_);
      next_turn_ = Clock::now() + Seconds(limits.pace);
      Result<std::string, Refusal> body = Download(session_.get(), url, limits).run();
      is_down_ = !body && body.error().may_pass;
      if (body) return std::move(*body);
      if (!is_down_) return Failure{body.error().message};
      const double pause = tried < tries ? limits.pace * std::pow(3, tried) : 0;
      next_turn_ =
          std::max<Time>(next_turn_, Clock::now() + Seconds(std::max(pause, body.error().retry_after)));
      if (tried >= tries) return Failure{body.error().message};
    }
  }

 private:
  std::mutex mutex_;
  Handle<CURL, close_session> session_{LIBCURL(curl_easy_init)()};
  Time next_turn_;
  bool is_down_ = false;
};

// Shared by the whole process, as a host sees it. Only the latest few keep their connections.
std::shared_ptr<Host> host_of(std::string_view url) {
  constexpr std::size_t kHostsKept = 32;
  using Hosts = std::vector<std::pair<std::string, std::shared_ptr<Host>>>;
  static std::mutex mutex;
  static Hosts& hosts = *new Hosts;  // Never closed: at exit, libcurl's TLS library may be gone already.
  const std::string name = ascii_lower(url.substr(0, url.find_first_of("/?#", url.find("//") + 2)));
  const std::scoped_lock lock(mutex);
  if (const auto found = std::ranges::find(hosts, name, &Hosts::value_type::first); found != hosts.end()) {
    std::rotate(found, found + 1, hosts.end());
  } else {
    if (hosts.size() == kHostsKept) hosts.erase(hosts.begin());
    hosts.emplace_back(name, std::make_shared<Host>());
  }
  return hosts.back().second;
}

}  // namespace

bool AddressPolicy::admits(const sockaddr& address) {
  const Reach reach = reach_of(address);
  reached_public_ = reached_public_ || reach == Reach::internet;
  return reach == Reach::internet || (reach == Reach::local && !reached_public_);
}

Result<std::string> download(const std::string& url, const FetchLimits& limits) {
  if (libcurl() == nullptr) return Failure{"libcurl is not installed"};
  return host_of(url)->download(url, limits);
}

Status fetch(const std::string& url, const Path& file, const FetchLimits& limits) {
  const Result<std::string> body = download(url, limits);
  if (!body) return body.error();
  std::error_code error;
  std::filesystem::create_directories(file.parent_path(), error);
  const Status written = write_file(file, *body);
  return written ? written : Failure{cannot_write(file, written.error()).message};
}

bool may_be_private(const Failure& failure) {
  return failure.message == kWebPage || std::ranges::any_of(std::array{401, 403, 404}, [&](long status) {
           return failure.message == status_message(status);
         });
}

Status Downloads::fetch_once(const std::string& url, const Path& file) {
  if (std::error_code error; fresh_.contains(file) && std::filesystem::exists(file, error)) return Done{};
  Status fetched = fetch(url, file);
  if (fetched) fresh_.insert(file);
  return fetched;
}

}  // namespace cardlathe::inline base
