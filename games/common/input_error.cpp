#include "games/common/input_error.hpp"

#include "games/common/text.hpp"

namespace standoff {
namespace {

/// A message may quote a user's text of any length. Its ends hold the place and the fix.
std::string abridged(std::string message) {
  constexpr std::size_t kLongest = 1500;
  constexpr std::size_t kKeptAtEachEnd = 300;
  // what() would end at a zero byte.
  message = replace_all(message, std::string_view("\0", 1), "\\x00");
  if (message.size() <= kLongest) return message;
  const auto start_of_letter = [&](std::size_t at) {
    while (at > 0 && (static_cast<unsigned char>(message[at]) & 0xC0U) == 0x80U) --at;
    return at;
  };
  const std::size_t from = start_of_letter(kKeptAtEachEnd);
  const std::size_t tail = message.size() - kKeptAtEachEnd;
  // Bytes that are not UTF-8 may hold no start of a letter.
  const std::size_t to = tail - start_of_letter(tail) < 4 ? start_of_letter(tail) : tail;
  return message.replace(from, to - from, "[...]");
}

}  // namespace

InputError::InputError(const Text& text) : std::runtime_error(abridged(text.message)) {}

}  // namespace standoff
