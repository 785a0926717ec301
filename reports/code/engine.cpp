#include "reports/code/engine.hpp"

#include <fmt/format.h>
#include <unicode/utf16.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <stdexcept>

#include "games/common/text.hpp"
#include "reports/render/plain_text.hpp"

namespace standoff::reports {
namespace {

/// The keywords of all languages, and what compilers and their headers commonly define.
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

/// In the units that the language's escapes count: bytes, code points, or those of UTF-16.
std::u32string code_units_of(std::string_view text, Language language) {
  std::u32string units;
  while (!text.empty()) {
    const auto [code, bytes] = take_character(text);
    if (language == Language::Cpp || code < 0) {
      for (const char byte : bytes) units += static_cast<unsigned char>(byte);
    } else if (language == Language::Python || U_IS_BMP(code)) {
      units += static_cast<char32_t>(code);
    } else {
      units += {U16_LEAD(code), U16_TRAIL(code)};
    }
  }
  return units;
}

struct Template {
  std::string_view file;
  std::string_view text;
};

// The build turns the folder into this list.
constexpr auto kTemplates = std::to_array<Template>({
#include "templates.text"
});

/// The innermost comes last.
using Scopes = std::vector<const Data::Object*>;

const Data& look_up(std::string_view name, const Scopes& scopes) {
  for (std::size_t depth = scopes.size(); depth-- > 0;) {
    for (const auto& [key, value] : *scopes[depth]) {
      if (key == name) return value;
    }
  }
  throw std::logic_error(fmt::format("a template has no value for its blank '{}'", name));
}

/// Null and false have no text.
std::string text_of_blank(const Data& blank) {
  if (const auto* const text = std::get_if<std::string>(&blank.value())) return *text;
  if (const auto* const count = std::get_if<std::int64_t>(&blank.value()))
    return std::to_string(*count);
  const bool* const flag = std::get_if<bool>(&blank.value());
  return flag != nullptr && *flag ? "true" : "";
}

void expand(std::string_view text, Scopes& scopes, bool is_last, std::string& code) {
  for (std::size_t open = text.find('@'); open != text.npos; open = text.find('@')) {
    code += text.substr(0, open);
    const std::string_view tag = text.substr(open + 1, text.find('@', open + 1) - open - 1);
    text.remove_prefix(open + tag.size() + 2);
    if (tag[0] != '#' && tag[0] != '^') {
      code += tag != "," ? text_of_blank(look_up(tag, scopes)) : is_last ? "" : ",";
      continue;
    }
    const std::string_view body = text.substr(0, text.find(fmt::format("@/{}@", tag.substr(1))));
    text.remove_prefix(body.size() + tag.size() + 2);
    const Data& value = look_up(tag.substr(1), scopes);
    if (const auto* const items = std::get_if<Data::Array>(&value.value())) {
      for (const Data& item : *items) {
        scopes.push_back(&std::get<Data::Object>(item.value()));
        expand(body, scopes, &item == &items->back(), code);
        scopes.pop_back();
      }
    } else if (text_of_blank(value).empty() == (tag[0] == '^')) {
      expand(body, scopes, is_last, code);
    }
  }
  code += text;
}

std::string with_types(std::string text, Language language) {
  for (std::size_t open = text.find("/*<"); open != text.npos; open = text.find("/*<", open)) {
    const std::size_t close = text.find(">*/", open);
    text.replace(open, close + 3 - open,
                 language == Language::TypeScript ? text.substr(open + 3, close - open - 3) : "");
  }
  return text;
}

}  // namespace

std::string fill_template(std::string_view name, Language language, const Data::Object& blanks) {
  const std::string_view ending = language == Language::Cpp      ? "pp.in"
                                  : language == Language::Python ? ".py.in"
                                                                 : ".js.in";
  const auto* const found = std::ranges::find_if(kTemplates, [&](const Template& known) {
    return known.file.starts_with(fmt::format("{}.", name)) && known.file.ends_with(ending);
  });
  if (found == kTemplates.end())
    throw std::logic_error(fmt::format("there is no template '{}'", name));
  Scopes scopes{&blanks};
  std::string code;
  expand(with_types(std::string(found->text), language), scopes, true, code);
  return code;
}

std::string comment_lines(std::span<const std::string> lines, Language language) {
  std::string text;
  for (const std::string& line : lines)
    text += fmt::format("{} {}\n", language == Language::Python ? "#" : "//", printable(line));
  return text;
}

std::string script_exports(std::string_view names, Language language) {
  if (language != Language::JavaScript) return "";
  return fmt::format("\nif (typeof module !== \"undefined\") module.exports = {{ {} }};\n", names);
}

Language language_from(std::string_view extension) {
  if (extension.ends_with("pp")) return Language::Cpp;
  if (extension == ".py") return Language::Python;
  return extension == ".js" ? Language::JavaScript : Language::TypeScript;
}

std::string string_literal(std::string_view text, Language language) {
  // One could form a trigraph, and the other close a script tag.
  const char32_t risky = language == Language::Cpp ? U'?' : U'<';
  std::string literal = "\"";
  for (const std::uint32_t unit : code_units_of(text, language)) {
    if (unit >= ' ' && unit <= '~' && unit != risky) {
      if (unit == '"' || unit == '\\') literal += '\\';
      literal += static_cast<char>(unit);
    } else if (language == Language::Cpp) {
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
