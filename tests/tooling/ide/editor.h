// An editor for tests: it talks to a server in this process, about files in a scratch folder.
#pragma once

#include "support/support.h"
#include "tooling/ide/languages.h"
#include "tooling/ide/server.h"

namespace cardlathe::test {

class Editor {
 public:
  explicit Editor(std::unique_ptr<ide::Language> language);

  std::string uri(const std::string& file) const { return ide::file_uri(real_path(folder / file)); }
  // A `§` in the text is the cursor.
  void open(const std::string& file, std::string text);
  void notify(const std::string& method, const Json& params);
  // The whole reply, to a request at the cursor.
  Json ask(const std::string& method, Json::Object params = {});
  // What is on the screen now.
  Json::Array diagnostics(const std::string& file);

  // The text that each completion inserts, by label.
  std::map<std::string, std::string> complete(const std::string& file, const std::string& text);
  // The files that change, by name; or `refused` and the reason.
  std::map<std::string, std::string> rename(const std::string& file, const std::string& text,
                                            const std::string& name);

  Scratch folder;

 private:
  std::unique_ptr<ide::Language> language_;
  std::map<std::string, std::string> texts_;
  std::map<std::string, Json> shown_;
  std::string current_;
  Json cursor_;
  Json reply_;
  ide::Server server_;
};

Json position(int line, int character);
Json range(int line, int from, int to);

}  // namespace cardlathe::test
