#include "reports/render/render.hpp"

#include <catch2/catch.hpp>

#include "reports/figures.hpp"

namespace standoff::reports {
namespace {

using Catch::Contains;

Table sample_table(const std::string& name) {
  return {{{"name"}, {"n"}, {"share", NumberFormat::probability(1)}},
          {{name, 12, 0.125}, {"β", 3, 0.0}}};
}

Document sample(const std::string& name) {
  return {"sample",
          "Title",
          {{"", {Figures{proven("Value", 0.5, {0.49, 0.51})}}},
           {"Part", {Paragraph{"one two three"}, sample_table(name)}}},
          {{"name", name}, {"bound", kInfinity}, {"list", Data::Array{1, 0.1}}}};
}

std::string csv(const Table& table, DecimalMark mark) {
  std::string text;
  render_csv(table, mark, [&](std::string_view piece) { text += piece; });
  return text;
}

TEST_CASE("one document is shown in every format", "[reports]") {
  CHECK(render_terminal(sample("a"), {.width = 12}) == R"(Title

  Value  0.5000  proven to lie in [0.4899, 0.5101]

Part

  one two
  three

  name   n  share
  a     12  12.5%
  β      3      ·
)");
  CHECK_THAT(render_markdown(sample("a"), {}),
             Contains("## Part\n") && Contains("| name |  n | share |\n| ---- | -: | ----: |\n"));
  CHECK(render_json(sample("a")) == R"({
  "kind": "sample",
  "format": 1,
  "name": "a",
  "bound": null,
  "list": [1, 0.1]
}
)");
  CHECK(csv(sample_table("a"), DecimalMark::Point) == "name,n,share\na,12,0.125\nβ,3,0\n");
  CHECK(csv(sample_table("a"), DecimalMark::Comma) == "name;n;share\na;12;0,125\nβ;3;0\n");
}

TEST_CASE("users' text stays text", "[reports]") {
  const std::string text = "=<b>|*\x1b[2J\n\xff\",";
  CHECK_THAT(render_terminal(sample(text), {}), Contains(R"(=<b>|*\x1b[2J\x0a\xff",)"));
  CHECK_THAT(render_markdown(sample(text), {}), Contains(R"(=\<b\>\|\*\\x1b\[2J\\x0a\\xff",)"));
  CHECK_THAT(render_json(sample(text)), Contains(R"("=<b>|*\u001b[2J\n�\",")"));
  CHECK_THAT(csv(sample_table(text), DecimalMark::Point),
             Contains(R"("'=<b>|*\x1b[2J\x0a\xff"",",12)"));
}

TEST_CASE("bounds are rounded outwards", "[reports]") {
  CHECK(format_at_most(1.01e-12) == "1.1e-12");
  CHECK(format_at_most(9.95e-9) == "1e-8");
  CHECK(format_bounds({-1.26e-6, 1.21e-6}) == "[-0.0000013, 0.0000013]");
  CHECK(format_bounds({-kInfinity, 0.25}) == "[unknown, 0.2500]");
}

TEST_CASE("tiny numbers are neither lost nor long", "[reports]") {
  CHECK(format_number(-2e-17, NumberFormat::fixed(4)) == "0.0000");
  CHECK(format_number(1e-6, NumberFormat::probability(1)) == "<0.1%");
}

}  // namespace
}  // namespace standoff::reports
