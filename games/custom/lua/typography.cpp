#include "games/custom/lua/typography.hpp"

#include <algorithm>

#include "games/common/text.hpp"

namespace standoff::lua {
namespace {

/// The length of the long string, such as [==[this]==], that starts the text, or 0.
std::size_t long_string_at(std::string_view text) {
  const std::size_t second = text.find_first_not_of('=', 1);
  if (!text.starts_with('[') || second == text.npos || text[second] != '[') return 0;
  const std::string closing = ']' + std::string(second - 1, '=') + ']';
  return std::min(text.find(closing, second), text.size() - closing.size()) + closing.size();
}

/// The length of the string or comment that starts the text, or 0.
std::size_t literal_at(std::string_view text) {
  if (text.starts_with("--")) {
    const std::size_t block = long_string_at(text.substr(2));
    return block > 0 ? block + 2 : std::min(text.find('\n'), text.size());
  }
  if (!text.starts_with('"') && !text.starts_with('\'')) return long_string_at(text);
  std::size_t end = 1;
  while (end < text.size() && text[end] != text.front()) end += text[end] == '\\' ? 2U : 1U;
  return std::min(end + 1, text.size());
}

}  // namespace

std::string with_plain_signs_in_code(std::string_view source) {
  std::string plain;
  while (!source.empty()) {
    const std::size_t literal = literal_at(source);
    const std::string_view part =
        source.substr(0, literal > 0 ? literal : source.find_first_of("\"'[-", 1));
    plain += literal > 0 ? std::string(part) : with_plain_signs(part);
    source.remove_prefix(part.size());
  }
  return plain;
}

}  // namespace standoff::lua
