#include "reports/table_code/source_text.hpp"

#include <fmt/format.h>
#include <unicode/utf16.h>

#include <algorithm>
#include <cctype>

#include "games/common/text.hpp"

namespace standoff::reports {
namespace {

/// The keywords of all dialects, and what compilers and their headers commonly define.
constexpr std::string_view kReserved =
    " False None True alignas alignof and and_eq arguments as asm assert async auto await bitand "
    "bitor bool break case catch char char16_t char32_t char8_t class co_await co_return co_yield "
    "compl concept const const_cast consteval constexpr constinit continue debugger decltype def "
    "default del delete do double dynamic_cast elif else enum errno eval except explicit export "
    "extends extern false finally float for friend from function global goto if implements import "
    "in inline instanceof int interface is lambda let linux long mutable namespace new noexcept "
    "nonlocal not not_eq null nullptr operator or or_eq package pass private protected public "
    "raise register reinterpret_cast requires return short signed sizeof static static_assert "
    "static_cast std stderr stdin stdout struct super switch template this thread_local throw true "
    "try typedef typeid typename typeof union unix unsigned using var virtual void volatile "
    "wchar_t while with xor xor_eq yield EOF NULL ";

/// In the units that the dialect's escapes count: bytes, code points, or those of UTF-16.
std::u32string code_units_of(std::string_view text, Dialect dialect) {
  std::u32string units;
  while (!text.empty()) {
    const auto [code, bytes] = take_character(text);
    if (dialect == Dialect::Cpp || code < 0) {
      for (const char byte : bytes) units += static_cast<unsigned char>(byte);
    } else if (dialect == Dialect::Python || U_IS_BMP(code)) {
      units += static_cast<char32_t>(code);
    } else {
      units += {U16_LEAD(code), U16_TRAIL(code)};
    }
  }
  return units;
}

}  // namespace

Dialect dialect_of(std::string_view extension) {
  if (extension == ".hpp") return Dialect::Cpp;
  if (extension == ".py") return Dialect::Python;
  return extension == ".js" ? Dialect::JavaScript : Dialect::TypeScript;
}

std::string string_literal(std::string_view text, Dialect dialect) {
  // One could form a trigraph, and the other close a script tag.
  const char32_t risky = dialect == Dialect::Cpp ? U'?' : U'<';
  std::string literal = "\"";
  for (const std::uint32_t unit : code_units_of(text, dialect)) {
    if (unit >= ' ' && unit <= '~' && unit != risky) {
      if (unit == '"' || unit == '\\') literal += '\\';
      literal += static_cast<char>(unit);
    } else if (dialect == Dialect::Cpp) {
      literal += fmt::format("\\{:03o}", unit);
    } else {
      literal += unit > 0xFFFF ? fmt::format("\\U{:08x}", unit) : fmt::format("\\u{:04x}", unit);
    }
  }
  return literal + '"';
}

std::vector<std::string> identifiers_for(std::span<const std::string> names,
                                         std::vector<std::string> taken) {
  const auto first = std::ssize(taken);
  for (std::string name : names) {
    std::ranges::replace_if(
        name, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
    if (std::isalpha(static_cast<unsigned char>(name[0])) == 0) name.insert(0, "field");
    while (kReserved.find(' ' + name + ' ') != std::string_view::npos ||
           std::ranges::count(taken, name) > 0) {
      name += '_';
    }
    taken.push_back(std::move(name));
  }
  return {taken.begin() + first, taken.end()};
}

}  // namespace standoff::reports
