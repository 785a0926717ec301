// Gives a document a format.
#pragma once

#include <cstddef>
#include <functional>
#include <limits>
#include <string>
#include <string_view>

#include "reports/document.hpp"

namespace standoff::reports {

struct TerminalStyle {
  bool colour = false;
  /// Paragraphs wrap here.
  std::size_t width = 100;
  /// The columns of a table that pass this are left out.
  std::size_t table_width = std::numeric_limits<std::size_t>::max();
};

/// With a decimal comma, cells are separated by semicolons.
enum class DecimalMark : bool { Point, Comma };

/// Receives the output piece by piece.
using Sink = std::function<void(std::string_view)>;

std::string render_terminal(const Document& document, const TerminalStyle& style);
/// What reproduces a document.
struct Origin {
  /// Empty if no command line can.
  std::string command;
  std::uint64_t seed = 1;
  std::string version;
  /// Whether the command has only the name of an outside bot where that bot's command stood.
  bool hides_bots = false;

  /// Leads up to the command.
  [[nodiscard]] std::string in_words() const {
    return "Made by standoff " + version + " with seed " + std::to_string(seed) +
           (command.empty() ? ", for a game or a bot in a program."
            : hides_bots ? ". To reproduce it, put each outside bot's command in place of its name:"
                         : ". To reproduce it:");
  }
};

/// Charts become tables.
std::string render_markdown(const Document& document, const Origin& origin);

std::string render_html(const Document& document, const Origin& origin);

/// Null if there is none.
const Chart* first_chart(const Document& document);
/// `subject` stands above the chart's own title.
std::string render_svg(const std::string& subject, const Chart& chart, const Origin& origin);

/// One object: `kind`, `format`, then the document's data.
std::string render_json(const Document& document);
/// On one line, without spaces.
std::string compact_json(const Data& data);
void render_csv(const Table& table, DecimalMark mark, const Sink& sink);
/// The same as one text.
std::string csv_text(const Table& table, DecimalMark mark);

}  // namespace standoff::reports
