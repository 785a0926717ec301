#include "games/common/on_off.hpp"

#include "games/common/input_error.hpp"
#include "games/common/text.hpp"

namespace standoff {

std::optional<bool> to_on_off(std::string_view text) {
  const std::string word = lower_case(text);
  if (word == "on" || word == "true" || word == "yes" || word == "1") return true;
  if (word == "off" || word == "false" || word == "no" || word == "0") return false;
  return std::nullopt;
}

bool read_on_off(std::string_view what, std::string_view text) {
  if (const std::optional<bool> is_on = to_on_off(text)) return *is_on;
  throw InputError("{} must be on or off, not '{}'", what, text);
}

}  // namespace standoff
