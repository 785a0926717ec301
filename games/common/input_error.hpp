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
      : InputError(Text{fmt::format(message, std::forward<Arguments>(arguments)...)}) {}

  /// Lines that another program wrote, such as a compiler, to show below the message.
  [[nodiscard]] const std::string& details() const { return details_; }
  [[nodiscard]] InputError with_details(std::string details) && {
    details_ = std::move(details);
    return std::move(*this);
  }

 private:
  struct Text {
    std::string message;
  };
  /// All that does not depend on the arguments' types, so that it is compiled only once.
  explicit InputError(const Text& text);

  std::string details_;
};

}  // namespace standoff
