#include "games/common/stored_format.hpp"

#include "games/common/input_error.hpp"
#include "games/common/text.hpp"

namespace standoff {

void require_known_format(std::string_view file, std::string_view format) {
  constexpr int kNewest = 1;
  const double number = to_real(format).value_or(0);
  if (number > kNewest) {
    throw InputError("{} has format {}, so it is from a later version and needs a newer standoff",
                     file, format);
  }
  if (number != kNewest) throw InputError("{}: format must be {}, not '{}'", file, kNewest, format);
}

std::optional<std::string_view> read_table_stamp(std::string_view text, std::string_view file) {
  constexpr std::string_view kStart = "standoff table (format ";
  // People put titles above it, and spreadsheets put quotes around it.
  const std::size_t start = text.find(kStart);
  if (start == std::string_view::npos) return std::nullopt;
  text.remove_prefix(start + kStart.size());
  text = text.substr(0, text.find('\n'));
  const std::string_view format = text.substr(0, text.find(')'));
  require_known_format(file, format);
  return text.substr(format.size());
}

}  // namespace standoff
