// Users' text inside generated code, where it must stay text.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace standoff::reports {

enum class Dialect : std::uint8_t { Cpp, Python, JavaScript, TypeScript };

/// From .hpp, .py, .js or .ts.
Dialect dialect_of(std::string_view extension);

/// With its quotes. It is plain ASCII, so that no text can end it or hide anything. Outside C++,
/// a byte that is not UTF-8 keeps its number.
std::string string_literal(std::string_view text, Dialect dialect);

/// Distinct names, each as near its original as every dialect allows, and none in `taken`.
std::vector<std::string> identifiers_for(std::span<const std::string> names,
                                         std::vector<std::string> taken);

}  // namespace standoff::reports
