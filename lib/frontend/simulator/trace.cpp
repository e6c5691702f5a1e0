#include "frontend/simulator/trace.h"

#include "base/json_writer.h"

namespace cardlathe::simulator {

const std::string& Record::text(std::string_view key) const {
  static const std::string kEmpty;
  const std::string* found = fields[key].string();
  return found != nullptr ? *found : kEmpty;
}

int Record::number(std::string_view key) const {
  const double* found = fields[key].number();
  return found != nullptr ? static_cast<int>(*found) : 0;
}

void append_record(std::string& out, const Record& record) {
  JsonWriter json(out);
  json.begin_object().plain_key("type").string(word_of(record.type)).plain_key("t").value(record.t);
  for (const auto& [key, value] : *record.fields.object()) value.write(json.plain_key(key));
  json.end_object();
  out += '\n';
}

}  // namespace cardlathe::simulator
