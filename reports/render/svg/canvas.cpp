#include "reports/render/svg/canvas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "reports/render/plain_text.hpp"

namespace standoff::reports::svg {
namespace {

constexpr std::size_t kSeriesStyles = 8;

/// In ems. A character's first byte bears all of its width.
double width_of_byte(char byte) {
  const auto code = static_cast<unsigned char>(byte);
  if (code >= 0xF0) return 1.3;
  if (code >= 0xE0) return 1.02;
  if (code >= 0x80) return code >= 0xC0 ? 0.75 : 0;
  const auto is_among = [byte](std::string_view letters) {
    return letters.find(byte) != std::string_view::npos;
  };
  if (is_among(" iljI.,:;'|")) return 0.33;
  if (is_among("frt-()[]!/\\")) return 0.41;
  if (is_among("mwMW%@")) return 1;
  return (byte >= 'A' && byte <= 'Z') || is_among("+<=>#&~^") ? 0.82 : 0.64;
}

}  // namespace

std::string escape(std::string_view text) {
  std::string escaped;
  for (const char letter : printable(text)) {
    constexpr std::string_view kSpecial = "&<>\"'";
    constexpr std::array kEntities{"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
    const std::size_t special = kSpecial.find(letter);
    if (special == std::string_view::npos) {
      escaped += letter;
    } else {
      escaped += kEntities[special];
    }
  }
  return escaped;
}

double width_of(std::string_view text, double font_size) {
  double ems = 0;
  for (const char byte : printable(text)) ems += width_of_byte(byte);
  return ems * font_size;
}

double widest_of(std::span<const std::string> texts, double font_size) {
  double widest = 0;
  for (const std::string& text : texts) widest = std::max(widest, width_of(text, font_size));
  return widest;
}

std::string shortened(std::string_view text, double room, double font_size) {
  std::string shown = printable(text);
  if (width_of(shown, font_size) <= room + 1e-6) return shown;
  double used = width_of("…", font_size);
  const auto cut = std::ranges::find_if(shown, [&](char byte) {
    used += width_of_byte(byte) * font_size;
    return used > room;
  });
  return std::string(shown.begin(), cut) + "…";
}

std::string series_class(std::size_t series) {
  return fmt::format("s{}", series % kSeriesStyles);
}

void Canvas::text(Point at, std::string_view content, const TextStyle& style) {
  constexpr std::array kAnchors{"", "mid ", "end "};
  constexpr double kBaseline = 0.35;
  const std::string classes =
      fmt::format("{}{}", kAnchors[static_cast<std::size_t>(style.anchor)], style.classes);
  const double drop = kBaseline * style.size;
  markup_ += style.is_turned
                 ? fmt::format(R"x(<text transform="translate({:.1f} {:.1f})rotate(-90)")x",
                               at.x + drop, at.y)
                 : fmt::format(R"(<text x="{:.1f}" y="{:.1f}")", at.x, at.y + drop);
  if (!classes.empty()) markup_ += fmt::format(R"( class="{}")", classes);
  if (style.size != kFontSize) markup_ += fmt::format(R"( font-size="{:.1f}")", style.size);
  markup_ += '>' + escape(content) + "</text>";
}

double Canvas::wrapped(const Box& room, std::string_view content, const TextStyle& style) {
  const double x = style.anchor == Anchor::Middle ? room.centre().x : room.x;
  const double step = style.size * kLineHeight / kFontSize;
  double top = room.y;
  while (!content.empty()) {
    std::size_t length = std::min(content.find(' ', 1), content.size());
    while (length < content.size()) {
      const std::size_t longer = std::min(content.find(' ', length + 1), content.size());
      if (width_of(content.substr(0, longer), style.size) > room.width) break;
      length = longer;
    }
    if (room.height > 0 && top + 2 * step > room.bottom()) length = content.size();
    text({x, top + step / 2}, shortened(content.substr(0, length), room.width, style.size), style);
    content.remove_prefix(std::min(length + 1, content.size()));
    top += step;
  }
  return top;
}

void Canvas::rectangle(const Box& box, std::string_view classes, std::string_view attributes) {
  markup_ +=
      fmt::format(R"(<rect class="{}" x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}"{}/>)",
                  classes, box.x, box.y, box.width, box.height, attributes);
}

void Canvas::line(Point from, Point to, std::string_view classes) {
  polyline(std::array{from, to}, classes);
}

void Canvas::polyline(std::span<const Point> points, std::string_view classes) {
  if (points.empty()) return;
  markup_ += fmt::format(R"(<path class="{}" d="M)", classes);
  for (const auto [x, y] : points) markup_ += fmt::format("{:.1f} {:.1f} ", x, y);
  markup_.back() = '"';
  markup_ += "/>";
}

void Canvas::marker(Point at, std::size_t series) {
  constexpr std::array<std::string_view, kSeriesStyles> kShapes{
      "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
      "m-3.5-3.5h7v7h-7",
      "m0-5l4.5 8h-9",
      "m0-5l5 5l-5 5l-5-5",
      "m0 5l4.5-8h-9",
      "m-1.5-5h3v3.5h3.5v3h-3.5v3.5h-3v-3.5h-3.5v-3h3.5",
      "m5 0l-8 4.5v-9",
      "m-5 0l8 4.5v-9"};
  markup_ += fmt::format(R"(<path class="dot {}" d="M{:.1f} {:.1f}{}z"/>)", series_class(series),
                         at.x, at.y, kShapes[series % kSeriesStyles]);
}

void Canvas::open_group(std::string_view attributes, std::string_view tip) {
  markup_ += fmt::format("<g{}{}>", attributes.empty() ? "" : " ", attributes);
  if (!tip.empty()) markup_ += "<title>" + escape(tip) + "</title>";
}

}  // namespace standoff::reports::svg
