#include <catch2/catch.hpp>
#include <cmath>

#include "reports/render/plain_text.hpp"
#include "reports/render/render.hpp"
#include "reports/render/svg/guides.hpp"

namespace standoff::reports::svg {
namespace {

using Names = std::vector<std::string>;

std::string painted(const Shading& shading, double value) {
  Canvas canvas;
  shading.paint(canvas, {0, 0, 10, 10}, value);
  return std::move(canvas).finish(10, 10).markup;
}

Document document_with(Chart chart) {
  return {"sample", "Title", {{"", {std::move(chart)}}}};
}

TEST_CASE("a scale has ticks at round numbers", "[drawing]") {
  CHECK(Scale({}, {3, 97}, 5).tick_names() == Names{"0", "20", "40", "60", "80", "100"});
  CHECK(Scale({}, {-0.1, 0.1}, 2).tick_names() == Names{"-0.1", "0.0", "0.1"});
  CHECK(Scale({"", NumberFormat::percent(1), {0}}, {0.01}, 2).tick_names() ==
        Names{"0.0%", "0.5%", "1.0%"});

  const Scale scale({}, {0, 10, kInfinity}, 2);
  CHECK(scale.share_of(2.5) == 0.25);
  CHECK(scale.share_of(kInfinity) == 1);
  CHECK(scale.share_of(-kInfinity) == 0);
}

TEST_CASE("a scale has room for any numbers", "[drawing]") {
  const auto numbers = GENERATE(values<std::vector<double>>({{},
                                                             {0},
                                                             {-7},
                                                             {1e-310, 2e-310},
                                                             {1e15, 1e15 + 1},
                                                             {-1e300, 1e300},
                                                             {std::nan(""), kInfinity}}));
  CAPTURE(numbers);
  const Scale scale({}, numbers, 5);
  REQUIRE(scale.ticks().size() >= 2);
  CHECK(scale.ticks().size() <= 8);
  CHECK(scale.share_of(scale.ticks()[0]) < scale.share_of(scale.ticks()[1]));
  for (const std::string& name : scale.tick_names()) CHECK(name.size() <= 11);
}

TEST_CASE("a number and its negative have one notation", "[drawing]") {
  CHECK(brief(2.91e-5, NumberFormat::fixed(7)) == "0.0000291");
  CHECK(brief(-2.91e-5, NumberFormat::fixed(7)) == "-0.0000291");
  CHECK(brief(-1.25e12, NumberFormat::fixed(0)) == "-1.25e+12");
}

TEST_CASE("shades are alike on both sides of zero", "[drawing]") {
  using Catch::Contains;
  const std::vector<double> numbers{-1, 4};
  const Shading shading(Shading::around_zero(numbers), numbers);
  CHECK_THAT(painted(shading, -1), Contains("below") && Contains("\"0.25\""));
  CHECK_THAT(painted(shading, 1), !Contains("below") && Contains("\"0.25\""));
  CHECK_THAT(painted(shading, 9), Contains("\"1.00\""));
  CHECK_THAT(painted(Shading({2, 4}, numbers), 3), Contains("\"0.50\""));
  CHECK_THAT(painted(Shading({2, 4}, numbers), -1), Contains("\"0.00\""));
  CHECK_THAT(painted(Shading(Shading::around_zero({}), {}), 0), Contains("\"0.00\""));
}

TEST_CASE("shortened text fits, and is cut between characters", "[drawing]") {
  const std::string text =
      GENERATE("WWWWWWWWWWWW", "jokenpôôôôôôôôôô", "猜拳猜拳猜拳猜拳猜拳", "a\xff\x1b\xff\xff");
  for (int room = 15; room < 100; room += 3) {
    const std::string shown = shortened(text, room);
    CHECK(shown.ends_with("…"));
    CHECK(width_of(shown) <= room);
    CHECK(printable(shown) == shown);
  }
  CHECK(shortened(text, 1000) == printable(text));
}

TEST_CASE("wrapped text keeps to the height of its room", "[drawing]") {
  Canvas canvas;
  const double width = width_of("one two");
  CHECK(canvas.wrapped({0, 0, width}, "one two one two one") == 3 * kLineHeight);
  CHECK(canvas.wrapped({0, 0, width, 2 * kLineHeight}, "one two one two one") == 2 * kLineHeight);
}

TEST_CASE("each format has the part of a caption that suits it", "[drawing]") {
  using Catch::Contains;
  const Chart chart =
      Chart{"Gain", LinePlot{NameAxis::counting("round", 1, 1), {"points won"}, {{"Ann", {{2.0}}}}},
            "Exact."}
          .read_as("Dashed.");
  CHECK_THAT(render_markdown(document_with(chart), {}),
             Contains("**Gain** (points won)") && Contains("Exact.") && !Contains("Dashed"));
  CHECK_THAT(render_html(document_with(chart), {}), Contains("<p>Exact. Dashed.</p>"));
  CHECK_THAT(render_svg("", chart, {}), Contains("Exact. Dashed.</text>"));
}

TEST_CASE("a cell too small for its number still shows its sign", "[drawing]") {
  HeatMap map{{NameAxis::counting("y", 0, 1), NameAxis::counting("x", 0, 60)}};
  map.at(0, 0) = {123.0};
  CHECK_THAT(render_svg("", {"", map, ""}, {}), !Catch::Contains(">-</text>"));
  map.at(0, 1) = {-123.0};
  CHECK_THAT(render_svg("", {"", map, ""}, {}), Catch::Contains(">-</text>"));
}

}  // namespace
}  // namespace standoff::reports::svg
