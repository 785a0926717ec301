#include "games/common/json.hpp"

#include <nlohmann/json.hpp>

#include "tests/support/property.hpp"

namespace standoff {
namespace {

using nlohmann::json;
using test::pick;

/// Of the letters that mean something outside a string.
std::string tricky_text() {
  constexpr std::string_view kLetters = ",]}/*\\\"` \n";
  std::string text(pick<std::size_t>(0, 5), ' ');
  for (char& letter : text) letter = kLetters[pick<std::size_t>(0, kLetters.size() - 1)];
  return text;
}

json random_json(int depth) {
  const int kind = pick(0, depth > 0 ? 6 : 3);
  if (kind < 4)
    return json::array({nullptr, pick(-9, 9), pick(0, 99) / 8.0, tricky_text()})
        .at(static_cast<std::size_t>(kind));
  json whole = kind == 4 ? json::object() : json::array();
  for (int left = pick(0, 4); left > 0; --left) {
    (whole.is_object() ? whole[tricky_text()] : whole.emplace_back()) = random_json(depth - 1);
  }
  return whole;
}

TEST_CASE("what the library writes as JSON is read back unchanged", "[json]") {
  test::check_property(300, [] {
    const json value = random_json(4);
    RC_ASSERT(parse_json(value.dump(pick(-1, 2)), "text").dump() == value.dump());
  });
}

TEST_CASE("JSON beyond its size or its count of values is refused", "[json]") {
  std::string text;
  text.resize(200'000'001, ' ');
  CHECK_THROWS_WITH(parse_json(text, "text"), Catch::Contains("limit of 200 MB"));
  text = "0,";
  while (text.size() < 2 * std::size_t{30'000'000}) text += text;
  CHECK_THROWS_WITH(parse_json('[' + text + ']', "text"),
                    Catch::Contains("limit of 30,000,000 values"));
}

}  // namespace
}  // namespace standoff
