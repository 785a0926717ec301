#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <string>
#include <utility>

namespace standoff {

/// Bad usage or input. The message is one line that names the cause, the place and the fix.
class InputError : public std::runtime_error {
 public:
  template <class... Arguments>
  explicit InputError(fmt::format_string<Arguments...> message, Arguments&&... arguments)
      : std::runtime_error(abridged(fmt::format(message, std::forward<Arguments>(arguments)...))) {}

  /// Lines that another program wrote, such as a compiler, to show below the message.
  [[nodiscard]] const std::string& details() const { return details_; }
  [[nodiscard]] InputError with_details(std::string details) && {
    details_ = std::move(details);
    return std::move(*this);
  }

 private:
  /// A message may quote a user's text of any length. Its ends hold the place and the fix.
  static std::string abridged(std::string message);

  std::string details_;
};

}  // namespace standoff
