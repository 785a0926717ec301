#include "games/common/options.hpp"

#include <catch2/catch.hpp>

#include "games/duel/rules.hpp"

namespace standoff {
namespace {

Options read(std::string_view text) {
  return {"game", text, std::vector<OptionHelp>{{"turns"}, {"file"}}};
}

TEST_CASE("options are read with spaces and quotes", "[options]") {
  CHECK(read(" turns = +7 , file=a=b").integer("turns", {0, 9}) == 7);
  CHECK(read("file=\"a,b\",turns=1").text("file") == "a,b");
  CHECK(read("file='say \"x\"'").text("file") == "say \"x\"");
  CHECK_FALSE(read("").text("file"));
}

TEST_CASE("a bad option is named", "[options]") {
  const auto [text, message] = GENERATE(table<const char*, const char*>({
      {"turn=3", "did you mean 'turns'?"},
      {"colour=3", "use turns or file"},
      {"turns=1,turns=2", "turns is given twice"},
      {"turns", "write name=value"},
      {"file=\"a", "closing quote"},
      {"turns=1.5", "whole number from 0 to 9, not '1.5'"},
      {"turns=10", "from 0 to 9"},
      {"turns=99999999999999999999", "from 0 to 9"},
  }));
  CHECK_THROWS_WITH(read(text).integer("turns", {0, 9}), Catch::Contains(message));
}

TEST_CASE("only finite numbers are numbers", "[options]") {
  CHECK_FALSE(to_real(GENERATE("nan", "inf", "1e999", "", "1x", "+-1")));
}

TEST_CASE("the duel's spec reads back as the same rules", "[options]") {
  const std::string options = GENERATE("turns=37,max-ammo=3", "turns=unlimited,draw-value=-0.25");
  CHECK(duel::Rules::read(options).spec() == "duel:" + options);
  CHECK(duel::Rules::read("turns=100,max-ammo=none,draw-value=0").spec() == "duel");
}

}  // namespace
}  // namespace standoff
