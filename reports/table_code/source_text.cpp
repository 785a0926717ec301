#include "reports/table_code/source_text.hpp"

#include <algorithm>
#include <cctype>

#include "games/common/text.hpp"
#include "reports/render/plain_text.hpp"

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

}  // namespace

std::string string_literal(std::string_view text, Dialect dialect) {
  const std::string escaped = printable(replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\""));
  std::string literal = "\"";
  for (std::size_t at = 0; at < escaped.size();) {
    const std::size_t length = escaped[at] != '\\' ? 1 : escaped[at + 1] == 'x' ? 4 : 2;
    const std::string piece = escaped.substr(at, length);
    at += length;
    if (dialect == Dialect::Cpp) {
      // No trigraph may form, and a hexadecimal escape must not run on.
      literal += piece == "?" ? "\\?" : length == 4 ? piece + "\"\"" : piece;
    } else {
      literal += piece == "<" ? "\\x3c" : piece;  // It could close a script tag.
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
