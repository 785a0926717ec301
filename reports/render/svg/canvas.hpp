// An SVG drawing under way. Colours and fonts come from the classes in assets/chart.css.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace standoff::reports::svg {

/// Any bytes as text of HTML or XML, also inside an attribute.
std::string escape(std::string_view text);

inline constexpr double kFontSize = 12;
inline constexpr double kLineHeight = 16;

/// Errs on the wide side, since the reader's fonts are not known.
double width_of(std::string_view text, double font_size = kFontSize);
double widest_of(std::span<const std::string> texts, double font_size = kFontSize);

/// Printable, and cut with an ellipsis where it is wider than `room`.
std::string shortened(std::string_view text, double room, double font_size = kFontSize);

struct Point {
  double x = 0;
  double y = 0;
};

struct Box {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  [[nodiscard]] double right() const { return x + width; }
  [[nodiscard]] double bottom() const { return y + height; }
  [[nodiscard]] Point centre() const { return {x + width / 2, y + height / 2}; }
};

enum class Anchor : std::uint8_t { Start, Middle, End };

struct TextStyle {
  Anchor anchor = Anchor::Start;
  std::string_view classes{};
  double size = kFontSize;
  /// It reads upwards.
  bool is_turned = false;
};

struct Drawing {
  double width = 0;
  double height = 0;
  std::string markup;
};

/// The class that gives a series its colour and its dashes.
std::string series_class(std::size_t series);

class Canvas {
 public:
  /// `at` is halfway up the letters.
  void text(Point at, std::string_view content, const TextStyle& style = {});
  /// Breaks lines at spaces, within the height of `room` if it has one. Returns the top of the next
  /// line.
  double wrapped(const Box& room, std::string_view content, const TextStyle& style = {});
  void rectangle(const Box& box, std::string_view classes, std::string_view attributes = {});
  void line(Point from, Point to, std::string_view classes);
  void polyline(std::span<const Point> points, std::string_view classes);
  /// Each series has a shape of its own.
  void marker(Point at, std::size_t series);

  /// `tip` shows under the pointer.
  void open_group(std::string_view attributes, std::string_view tip = {});
  void close_group() { markup_ += "</g>"; }
  void add_markup(std::string_view markup) { markup_ += markup; }

  Drawing finish(double width, double height) && { return {width, height, std::move(markup_)}; }

 private:
  std::string markup_;
};

}  // namespace standoff::reports::svg
