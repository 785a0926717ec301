// Users' text inside generated code, where it must stay text.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace standoff::reports {

enum class Dialect : std::uint8_t { Cpp, Python, JavaScript, TypeScript };

/// With its quotes.
std::string string_literal(std::string_view text, Dialect dialect);

/// Distinct names, each as near its original as every dialect allows, and none in `taken`.
std::vector<std::string> identifiers_for(std::span<const std::string> names,
                                         std::vector<std::string> taken);

}  // namespace standoff::reports
