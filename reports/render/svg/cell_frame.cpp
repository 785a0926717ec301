#include "reports/render/svg/plots.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "reports/render/svg/guides.hpp"

namespace standoff::reports::svg {
namespace {

constexpr double kNameGap = 6;
/// A key needs this much.
constexpr double kLeastWidth = 300;

double length_of(const NameAxis& axis) {
  return static_cast<double>(axis.names.size());
}

/// Names that must all be shown shrink to their room.
double font_for(double room) {
  return std::min(kFontSize, room / 1.2);
}

}  // namespace

CellFrame::CellFrame(Canvas& canvas, const NameAxis& rows, const NameAxis& columns, Box cell,
                     double width)
    : rows_(rows), columns_(columns), cell_(cell) {
  const double names = std::min(widest_of(rows.names), 0.27 * width);
  const double margin = kLineHeight + kNameGap + names + kNameGap;
  cell_.width = std::min(cell.width, (width - margin - kNameGap) / length_of(columns));
  cell_.height = std::min(cell.height, std::max(cell_.width, kLineHeight));
  area_.width = cell_.width * length_of(columns);
  area_.height = cell_.height * length_of(rows);
  width_ = std::max(margin + area_.width + kNameGap, kLeastWidth);
  area_.x = margin + (width_ - margin - area_.width - kNameGap) / 2;
  area_.y = draw_columns(canvas);
  draw_rows(canvas, names);
}

double CellFrame::draw_columns(Canvas& canvas) const {
  const double middle = area_.centre().x;
  canvas.text({middle, kLineHeight / 2}, shortened(columns_.label, 2 * (width_ - middle)),
              {Anchor::Middle, "faint"});
  constexpr double kLongestName = 90;
  const double widest = widest_of(columns_.names);
  const bool fits = widest + 2 <= cell_.width;
  const bool may_skip = columns_.is_ordered && widest <= 40;
  const bool is_turned = !fits && !may_skip && cell_.width < kLongestName;
  const double size = is_turned ? font_for(cell_.width) : kFontSize;
  const double room = std::min(widest_of(columns_.names, size), kLongestName);
  const double bottom = kLineHeight + (is_turned ? room + 2 * kNameGap : kLineHeight + 2);
  const std::size_t stride = !fits && may_skip ? stride_for(columns_, cell_.width) : 1;
  for (std::size_t index = 0; index < columns_.names.size(); index += stride) {
    const double x = box_of(index).centre().x;
    const std::string& name = columns_.names[index];
    if (is_turned) {
      canvas.text({x, bottom - kNameGap}, shortened(name, room, size),
                  {.size = size, .is_turned = true});
    } else if (!may_skip || x + width_of(name) / 2 <= width_) {
      canvas.text({x, bottom - kLineHeight / 2 - 1},
                  may_skip ? name : shortened(name, cell_.width - 2), {Anchor::Middle});
    }
  }
  return bottom;
}

void CellFrame::draw_rows(Canvas& canvas, double room) const {
  const double label_x = area_.x - room - 2 * kNameGap - kLineHeight / 2;
  const double label_room = area_.height + 2 * kNameGap;
  const bool fits = width_of(rows_.label) <= label_room;
  // A long label of a low map may reach up beside the columns' names.
  canvas.text({label_x, fits ? area_.centre().y : area_.bottom() + kNameGap},
              shortened(rows_.label, area_.bottom() + kNameGap),
              {fits ? Anchor::Middle : Anchor::Start, "faint", kFontSize, true});
  for (std::size_t index = 0; index < rows_.names.size(); ++index) {
    canvas.text({area_.x - kNameGap, box_of(index * columns_.names.size()).centre().y},
                shortened(rows_.names[index], room), {Anchor::End});
  }
}

Box CellFrame::box_of(std::size_t cell) const {
  const std::size_t row = cell / columns_.names.size();
  const std::size_t column = cell % columns_.names.size();
  return {area_.x + cell_.width * static_cast<double>(column),
          area_.y + cell_.height * static_cast<double>(row), cell_.width, cell_.height};
}

std::string CellFrame::name_of(std::size_t cell) const {
  return fmt::format("{} {}, {} {}", rows_.label, rows_.names[cell / columns_.names.size()],
                     columns_.label, columns_.names[cell % columns_.names.size()]);
}

void CellFrame::open_cell(Canvas& canvas, std::size_t cell, bool is_empty,
                          std::string_view tip) const {
  canvas.open_group(fmt::format(R"(data-cell="{}"{})", cell, is_empty ? R"( class="empty")" : ""),
                    is_empty ? "" : fmt::format("{}: {}", name_of(cell), tip));
}

}  // namespace standoff::reports::svg
