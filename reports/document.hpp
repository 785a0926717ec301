// What a command has to say, before it is given a format. Every string is plain text: renderers
// escape it, so text from users stays text.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "games/common/data.hpp"
#include "reports/chart.hpp"
#include "reports/table.hpp"

namespace standoff::reports {

struct Paragraph {
  std::string text;
  bool is_warning = false;
  /// What a page for sharing says instead. If that is empty, the page leaves the paragraph out.
  std::optional<std::string> on_pages{};

  /// Adds a sentence about flags. It is for whoever ran the command, so a page leaves it out.
  [[nodiscard]] Paragraph with_hint(std::string_view hint) &&;
};

/// Lines that keep their spacing and never wrap, such as a command.
struct Verbatim {
  std::string text;
  /// A page for sharing leaves it out.
  bool is_private = false;

  [[nodiscard]] std::vector<std::string> lines() const;
};

/// A number that the finding does not give, and what kind of number it is. See figures.hpp.
struct Figure {
  std::string label;
  std::string value;
  std::string basis{};
};
using Figures = std::vector<Figure>;

/// Something to try out, which only a page with JavaScript shows.
struct Widget {
  enum class Kind : std::uint8_t {
    /// Moves the maps of its section through the turns, and explains a state on a click.
    StateExplorer,
    /// A duel against a table.
    Duel,
  };
  Kind kind;
  /// As the script in render/assets describes it.
  Data data;
  /// Shown where scripts do not run.
  std::string fallback;
};

using Block = std::variant<Paragraph, Verbatim, Figures, Table, Chart, Widget>;

struct Section {
  /// May be empty.
  std::string heading;
  std::vector<Block> blocks;
  /// From 1 up, it belongs to the last section with a smaller depth.
  int depth = 0;
};

struct Document {
  /// The JSON key `kind`.
  std::string kind;
  std::string title;
  /// What people read.
  std::vector<Section> sections{};
  /// What JSON holds besides `kind` and `format`.
  Data::Object data{};
  /// What CSV holds.
  std::optional<Table> main_table{};
  /// The sentence or two that a page opens with, computed from the results. A page leaves out any
  /// paragraph that says just the same.
  std::string finding{};
  /// A shorter finding, if there is one. The terminal opens with it, and so does a report that has
  /// this as a chapter.
  std::string gist{};
  /// The results that its large tables read from, which it keeps alive.
  std::vector<std::shared_ptr<const void>> sources{};
};

/// The gist, or else the finding.
const std::string& gist_of(const Document& document);

/// For a document whose first block is a paragraph that states its finding.
Document with_opening_as_finding(Document document);

/// Whether a page has shown this block as the document's finding.
bool is_finding(const Block& block, const Document& document);

/// Adds a document as a chapter, under its title, and its data under the key. The chapter opens
/// with its finding, unless that of the whole has said it.
void add_chapter(Document& whole, std::string key, Document chapter);

}  // namespace standoff::reports
