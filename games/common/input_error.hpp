#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace standoff {

/// Bad usage or input. The message is one line that names the cause, the place and the fix.
class InputError : public std::runtime_error {
 public:
  template <class... Arguments>
  explicit InputError(fmt::format_string<Arguments...> message, Arguments&&... arguments)
      : std::runtime_error(fmt::format(message, std::forward<Arguments>(arguments)...)) {}
};

}  // namespace standoff
