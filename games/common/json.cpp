#include "games/common/json.hpp"

// RapidJSON 1.1 adds to a null pointer to find that its empty stack must grow. It never follows it.
#ifdef __clang__
#pragma clang attribute push(__attribute__((no_sanitize("pointer-overflow"))), apply_to = function)
#endif
#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>
#ifdef __clang__
#pragma clang attribute pop
#endif

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <optional>
#include <vector>

#include "games/common/files.hpp"
#include "games/common/input_error.hpp"
#include "games/common/resources.hpp"
#include "games/common/text.hpp"

namespace standoff {
namespace {

using nlohmann::json;

constexpr std::size_t kMostJsonBytes = 200'000'000;
constexpr std::size_t kMostJsonValues = 30'000'000;
constexpr std::size_t kDeepestNesting = 50;

/// RapidJSON parses, since it accepts comments and trailing commas. This stores what it finds.
// NOLINTBEGIN(readability-identifier-naming,bugprone-derived-method-shadowing-base-method):
// RapidJSON names the members.
class JsonBuilder final : public rapidjson::BaseReaderHandler<> {
 public:
  JsonBuilder(json& root, std::string_view source) : next_(&root), source_(source) {}

  bool Null() { return add(nullptr); }
  bool Bool(bool value) { return add(value); }
  bool String(const char* text, std::size_t size, bool /*copy*/) {
    return add(std::string(text, size));
  }
  bool StartObject() { return open(json::object()); }
  bool StartArray() { return open(json::array()); }
  bool EndObject(std::size_t /*size*/) { return close(); }
  bool EndArray(std::size_t /*size*/) { return close(); }

  /// RapidJSON's own conversion does not always give the nearest double.
  bool RawNumber(const char* text, std::size_t size, bool /*copy*/) {
    if (const std::optional<std::int64_t> whole = to_integer({text, size})) return add(*whole);
    const double real = std::strtod(std::string(text, size).c_str(), nullptr);
    return std::isfinite(real) && add(real);
  }

  bool Key(const char* text, std::size_t size, bool /*copy*/) {
    const std::string name(text, size);
    const auto [member, is_new] = open_.back()->emplace(name, nullptr);
    if (!is_new) throw InputError("{}: one object has \"{}\" twice; keep one", source_, name);
    next_ = &*member;
    return true;
  }

 private:
  bool add(json value) {
    if (++values_ > kMostJsonValues) {
      throw InputError("{} has more than the limit of {} values; leave some out", source_,
                       with_commas(kMostJsonValues));
    }
    if (!open_.empty() && open_.back()->is_array()) next_ = &open_.back()->emplace_back();
    *next_ = std::move(value);
    return true;
  }

  bool open(json empty) {
    if (open_.size() == kDeepestNesting) {
      throw InputError("{} nests deeper than the limit of {}; look for unclosed brackets", source_,
                       kDeepestNesting);
    }
    add(std::move(empty));
    open_.push_back(next_);
    return true;
  }

  bool close() {
    open_.pop_back();
    return true;
  }

  /// Where the latest value went, or after a key where the next one goes.
  json* next_;
  std::vector<json*> open_;
  std::size_t values_ = 0;
  std::string_view source_;
};
// NOLINTEND(readability-identifier-naming,bugprone-derived-method-shadowing-base-method)

}  // namespace

json parse_json(std::string_view text, std::string_view source) {
  if (text.size() > kMostJsonBytes) {
    throw InputError("{} is larger than the limit of {} for JSON; leave some of it out", source,
                     describe_bytes(kMostJsonBytes));
  }
  constexpr unsigned kFlags = rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag |
                              rapidjson::kParseNumbersAsStringsFlag |
                              rapidjson::kParseValidateEncodingFlag;
  json root;
  JsonBuilder builder(root, source);
  rapidjson::MemoryStream stream(text.data(), text.size());
  const rapidjson::ParseResult result = rapidjson::Reader().Parse<kFlags>(stream, builder);
  if (!result.IsError()) return root;
  const std::string_view before = text.substr(0, result.Offset());
  // One line of a file is already named by its own number.
  const std::string line = text.find('\n') == text.npos
                               ? ""
                               : fmt::format("line {}, ", std::ranges::count(before, '\n') + 1);
  throw InputError("{} is not valid JSON at {}column {}: {}", source, line,
                   before.size() - before.rfind('\n'), rapidjson::GetParseError_En(result.Code()));
}

bool is_json(std::string_view text) {
  try {
    parse_json(text, "");
    return true;
  } catch (const InputError&) {
    return false;
  }
}

std::string json_text(const json& value) {
  if (value.is_string()) return value.get<std::string>();
  if (value.is_structured()) return value.is_array() ? "[...]" : "{...}";
  return value.is_null() ? "" : value.dump();
}

void require_known_json_format(const json& root, std::string_view source) {
  const auto format = root.find("format");
  if (format != root.end() && !format->is_null()) require_known_format(source, json_text(*format));
}

void refuse_other_kind(const json& root, std::string_view source, std::string_view wanted) {
  const auto kind = root.find("kind");
  if (kind == root.end() || !kind->is_string()) return;
  throw InputError("{} is of the kind '{}', not {}; name another file", source, json_text(*kind),
                   wanted);
}

std::string one_line(const nlohmann::json& value) {
  return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace standoff
