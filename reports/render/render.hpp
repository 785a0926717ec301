// Gives a document a format.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "reports/document.hpp"

namespace standoff::reports {

struct TerminalStyle {
  bool colour = false;
  /// Paragraphs wrap here; tables do not.
  std::size_t width = 100;
};

/// With a decimal comma, cells are parted by semicolons.
enum class DecimalMark : bool { Point, Comma };

/// Receives the output piece by piece.
using Sink = std::function<void(std::string_view)>;

std::string render_terminal(const Document& document, const TerminalStyle& style);
std::string render_markdown(const Document& document);
/// One object: `kind`, `format`, then the document's data.
std::string render_json(const Document& document);
void render_csv(const Table& table, DecimalMark mark, const Sink& sink);

}  // namespace standoff::reports
