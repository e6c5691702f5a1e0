// The language server's core: JSON-RPC, its life cycle, and the open files. It writes no file.
#pragma once

#include <iosfwd>

#include "tooling/ide/publisher.h"

namespace cardlathe::ide {

class Server {
 public:
  // Takes the body of a message. It is called from two threads, but never at once.
  using Send = std::function<void(const std::string&)>;

  Server(Language& language, Send send);

  void receive(const Result<std::string>& message);
  // Waits for the diagnostics of what has been received.
  void wait_until_published() { publisher_.wait_until_published(); }
  bool has_exited() const { return exited_; }
  bool was_shut_down() const { return stage_ == Stage::shut_down; }

 private:
  enum class Stage { waiting, running, shut_down };
  struct Refusal {
    int code;
    std::string message;
  };
  using Reply = Result<std::string, Refusal>;

  Reply answer(const std::string& method, const Json& params);
  Reply answer_about_document(const std::string& method, const Json& params);
  Reply initialize(const Json& params);
  Status note(const std::string& method, const Json& params);
  Status synchronize(const std::string& method, const Json& params);
  void watch_files();
  void reply(const Json& id, const Reply& reply);
  void notify(const char* method, Json params);
  void send(const std::string& body);

  Language& language_;
  Send send_;
  std::mutex sending_;
  Workspace workspace_;
  Json client_;  // Its capabilities.
  Stage stage_ = Stage::waiting;
  bool exited_ = false;
  Publisher publisher_;
};

// Until `exit` or the end of the input. Gives the exit status: 1 unless `shutdown` came first.
int serve(Language& language, std::istream& in, std::ostream& out);

}  // namespace cardlathe::ide
