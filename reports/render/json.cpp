#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "games/common/text.hpp"
#include "reports/render/render.hpp"

namespace standoff::reports {
namespace {

/// The version of every JSON object that is written.
constexpr int kFormat = 1;

std::string quoted(const std::string& text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

bool is_scalar(const Data& data) {
  return !std::holds_alternative<Data::Array>(data.value()) &&
         !std::holds_alternative<Data::Object>(data.value());
}

/// Unlike the library's printer, this keeps a list of numbers on one line.
struct Printer {
  std::size_t depth = 0;
  bool is_compact = false;

  [[nodiscard]] std::string nested(const Data& data) const {
    return std::visit(Printer{depth + 1, is_compact}, data.value());
  }
  [[nodiscard]] std::string one_to_a_line(const std::vector<std::string>& parts) const {
    if (is_compact) return joined(parts, ",");
    const std::string outer = '\n' + std::string(2 * depth, ' ');
    return fmt::format("{0}  {1}{0}", outer, joined(parts, ',' + outer + "  "));
  }

  std::string operator()(std::nullptr_t) const { return "null"; }
  std::string operator()(bool flag) const { return flag ? "true" : "false"; }
  std::string operator()(std::int64_t count) const { return std::to_string(count); }
  std::string operator()(double number) const {
    return std::isfinite(number) ? format_shortest(number) : "null";
  }
  std::string operator()(const std::string& text) const { return quoted(text); }
  std::string operator()(const Data::Array& items) const {
    std::vector<std::string> parts;
    for (const Data& item : items) parts.push_back(nested(item));
    if (!is_compact && std::ranges::all_of(items, is_scalar))
      return fmt::format("[{}]", joined(parts, ", "));
    return '[' + one_to_a_line(parts) + ']';
  }
  std::string operator()(const Data::Object& members) const {
    std::vector<std::string> parts;
    for (const auto& [key, value] : members) parts.push_back(quoted(key) + ": " + nested(value));
    return members.empty() ? "{}" : '{' + one_to_a_line(parts) + '}';
  }
};

}  // namespace

std::string compact_json(const Data& data) {
  return Printer{.is_compact = true}.nested(data);
}

std::string render_json(const Document& document) {
  Data::Object root{{"kind", document.kind}, {"format", kFormat}};
  root.insert(root.end(), document.data.begin(), document.data.end());
  return Printer{}(root) + '\n';
}

}  // namespace standoff::reports
