// The one engine of exported code. It fills the files in templates/, and keeps users' text as text.
//
// In a template, @name@ is a blank. @#name@ ... @/name@ repeats for each object of a list, or
// stands if the value is neither null, false nor empty; @^name@ ... @/name@ stands otherwise. In a
// list, @,@ is a comma except in the last item. A script's template serves both JavaScript and
// TypeScript: what is between /*< and >*/ is for TypeScript alone.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/common/data.hpp"

namespace standoff::reports {

enum class Language : std::uint8_t { Cpp, Python, JavaScript, TypeScript };

/// From .hpp, .cpp, .py, .js or .ts.
Language language_from(std::string_view extension);

/// With its quotes. It is plain ASCII, so that no text can end it or hide anything. Outside C++,
/// a byte that is not UTF-8 keeps its number.
std::string string_literal(std::string_view text, Language language);

/// Distinct names, each as near its original as every language allows, and none in `taken`.
std::vector<std::string> identifiers_for(std::span<const std::string> names,
                                         std::vector<std::string> taken);

/// `name` is a template's, without its extensions. Values go in as they are, and are never searched
/// for blanks.
std::string fill_template(std::string_view name, Language language, const Data::Object& blanks);

/// One comment for each line. Python's form also serves CSV.
std::string comment_lines(std::span<const std::string> lines, Language language);

/// Ends a JavaScript file in a form that serves require(), import and a plain script tag. It is
/// empty in other languages.
std::string script_exports(std::string_view names, Language language);

inline constexpr std::string_view kLicenceNote =
    "This file is yours. The licence of standoff does not apply to it.";

}  // namespace standoff::reports
