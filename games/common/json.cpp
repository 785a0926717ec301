#include "games/common/json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <optional>
#include <vector>

#include "games/common/input_error.hpp"
#include "games/common/resources.hpp"
#include "games/common/stored_format.hpp"
#include "games/common/text.hpp"

namespace standoff {
namespace {

using nlohmann::json;

constexpr std::size_t kMostJsonBytes = 200'000'000;
constexpr std::size_t kMostJsonValues = 30'000'000;
constexpr std::size_t kDeepestNesting = 50;

/// The end of the string or comment that starts here, or else the next place.
std::size_t skip_token(std::string_view text, std::size_t at) {
  const auto after = [&](std::string_view closing) {
    return std::min(text.find(closing, at + 2), text.size()) + closing.size();
  };
  if (text[at] == '/' && text.substr(at, 2) == "//") return after("\n");
  if (text[at] == '/' && text.substr(at, 2) == "/*") return after("*/");
  if (text[at] != '"') return at + 1;
  for (++at; at < text.size() && text[at] != '"'; ++at) at += text[at] == '\\' ? 1U : 0U;
  return at + 1;
}

/// Strings stay as they are.
std::string with_plain_signs_outside_strings(std::string_view typed) {
  if (!has_typographic_signs(typed)) return std::string(typed);
  std::string text;
  for (std::size_t at = 0, end = 0; at < typed.size(); at = end) {
    const bool is_bare = typed[at] != '"' && typed[at] != '/';
    end = is_bare ? typed.find_first_of("\"/", at) : skip_token(typed, at);
    const std::string_view part = typed.substr(at, end - at);
    text += is_bare ? with_plain_signs(part) : std::string(part);
  }
  return text;
}

/// Trailing commas are blanked, so that the parser's line and column numbers stay right.
std::string as_strict_json(std::string_view typed) {
  std::string text = with_plain_signs_outside_strings(typed);
  std::optional<std::size_t> comma;
  for (std::size_t at = 0; at < text.size(); at = skip_token(text, at)) {
    const char letter = text[at];
    if (letter == ' ' || letter == '\t' || letter == '\n' || letter == '/') continue;
    if (comma && (letter == ']' || letter == '}')) text[*comma] = ' ';
    comma = letter == ',' ? std::optional(at) : std::nullopt;
  }
  return text;
}

/// Each value but the first in a list or an object follows one.
std::size_t count_commas(std::string_view text) {
  std::size_t commas = 0;
  for (std::size_t at = 0; at < text.size(); at = skip_token(text, at)) {
    commas += text[at] == ',' ? 1U : 0U;
  }
  return commas;
}

/// The library's own builder takes quadratic time over a list of objects once it has a callback.
class JsonBuilder final : public json::json_sax_t {
 public:
  JsonBuilder(json& root, std::string_view source, bool is_one_line)
      : next_(&root), source_(source), is_one_line_(is_one_line) {}

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(value); }
  bool number_unsigned(number_unsigned_t value) override { return add(value); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
  bool string(string_t& value) override { return add(std::move(value)); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(json::object()); }
  bool start_array(std::size_t /*size*/) override { return open(json::array()); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    const auto [member, is_new] = open_.back()->emplace(name, nullptr);
    if (!is_new) throw InputError("{}: one object has \"{}\" twice; keep one", source_, name);
    next_ = &*member;
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const json::exception& error) override {
    constexpr std::size_t kShown = 200;
    const std::string_view whole = error.what();
    std::string message(whole.substr(whole.find(' ') + 1, kShown));
    // One line of a file is already named by its own number.
    if (is_one_line_) message = replace_all(message, "line 1, ", "");
    throw InputError("{} is not valid JSON: {}", source_, message);
  }

 private:
  bool add(json value) {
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

  std::string_view source_;
  bool is_one_line_;
};

}  // namespace

json parse_json(std::string_view text, std::string_view source) {
  if (text.size() > kMostJsonBytes) {
    throw InputError("{} is larger than the limit of {} for JSON; leave some of it out", source,
                     describe_bytes(kMostJsonBytes));
  }
  if (text.size() > kMostJsonValues && count_commas(text) >= kMostJsonValues) {
    throw InputError("{} has more than the limit of {} values; leave some out", source,
                     with_commas(kMostJsonValues));
  }
  json root;
  JsonBuilder builder(root, source, text.find('\n') == std::string_view::npos);
  json::sax_parse(as_strict_json(text), &builder, json::input_format_t::json,
                  /*strict=*/true,
                  /*ignore_comments=*/true);
  return root;
}

bool is_json(std::string_view text) {
  return json::accept(as_strict_json(text), /*ignore_comments=*/true);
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

}  // namespace standoff
