#include "reports/render/plain_text.hpp"

#include <fmt/format.h>
#include <unicode/uchar.h>

#include "games/common/text.hpp"

namespace standoff::reports {
namespace {

bool is_harmless(std::int32_t code) {
  const bool moves_text = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  const bool breaks_xml = code == 0xFFFE || code == 0xFFFF;
  return code >= 0 && u_charType(code) != U_CONTROL_CHAR && !moves_text && !breaks_xml;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const auto [code, bytes] = take_character(text);
    if (is_harmless(code)) {
      result += bytes;
    } else {
      for (const char byte : bytes)
        result += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
    }
  }
  return result;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const std::int32_t code = take_character(text).code;
    const std::int32_t kind = u_getIntPropertyValue(code, UCHAR_EAST_ASIAN_WIDTH);
    if ((U_GET_GC_MASK(code) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) != 0) continue;
    width += kind == U_EA_WIDE || kind == U_EA_FULLWIDTH ? 2 : 1;
  }
  return width;
}

}  // namespace standoff::reports
