#include <fmt/format.h>
#include <fmt/ranges.h>

#include "games/common/input_error.hpp"
#include "games/custom/matrix/files/csv_reader.hpp"
#include "games/custom/matrix/files/nfg_reader.hpp"
#include "reports/matrix/nfg.hpp"
#include "tests/support/property.hpp"

namespace standoff::matrix_game {
namespace {

/// Such as "a b | x y | 1 2 / 3 4", with both payoffs unless the game is zero-sum.
std::string summary_of(const MatrixGame& game) {
  std::string text = fmt::format("{} | {} |", fmt::join(game.actions.first, " "),
                                 fmt::join(game.actions.second, " "));
  const auto& [first, second] = game.model.payoffs;
  for (std::size_t row = 0; row < first.actions(); ++row) {
    if (row > 0) text += " /";
    for (std::size_t column = 0; column < second.actions(); ++column) {
      text += ' ' + first(row, column).get_str();
      if (game.model.constant_sum != 0) text += ':' + second(column, row).get_str();
    }
  }
  return text;
}

/// The summary, or the message of the refusal.
std::string outcome_of(auto read) {
  try {
    return summary_of(read());
  } catch (const InputError& error) {
    return error.what();
  }
}

struct Sample {
  std::string text;
  /// The whole summary, or part of the refusal.
  std::string expected;
  CsvHints hints{};
};

TEST_CASE("spreadsheets are read as they were meant") {
  const CsvHints commas{.decimal_comma = true};
  const std::string plain = "1 2 | 1 2 | 1 -2 / 1/2 4";
  const std::string labelled = "a b | x y | 1 -2 / 1/2 4";
  const std::string pairs = "1 2 | 1 2 | 3:1 0:0 / 0:0 1:3";
  const std::vector<Sample> samples{
      {"1,-2\n0.5,4", plain},
      {"1;-2\n0,5;4\n", plain},
      {"1\t-2\t\n\n1/2\t+4.0\t\n", plain},
      {"  1  -2\n5e-1   4", plain},
      {"sep=;\n# Remark\n;1;-2\n;50%;4", plain},
      {"$1.00,($2.00)\n$0.50,'4", plain},
      {"1,-2\n\"0,5\",4", plain, commas},
      {"1,-2\n0.5,4", plain, commas},
      {",x,y\na,1,-2\nb,.5,4", labelled},
      {"x,y\na,1,-2\nb,.5,4", labelled},
      {"Title,2024\n\nme,x,y\na,1,-2\nb,.5,4\n\nSource: us", labelled},
      {",,Bob\n,,x,y\nAnn,a,1,-2\n,b,.5,4", labelled},
      {",x,y,Total\na,1,-2,-1\nb,.5,4,4.5\nTotal,1.5,2,3.5", labelled},
      {",x,y,remark\na,1,-2,good\nb,.5,4", labelled},
      {"| | x | y |\n|--|--|--|\n| a | 1 | -2 |\n| b | .5 | 4 |", labelled},
      {"x,y\n1,-2\n.5,4", "1 2 | x y | 1 -2 / 1/2 4"},
      {"a,1,-2\nb,.5,4", "a b | 1 2 | 1 -2 / 1/2 4"},
      {",0,5\n0,1,-2\n5,.5,4", "0 5 | 0 5 | 1 -2 / 1/2 4"},
      {"bid,0,5\n0,1,-2\n5,.5,4", "0 5 | 0 5 | 1 -2 / 1/2 4"},
      {"me\\you,0,5\na,1,-2\nb,.5,4", "a b | 0 5 | 1 -2 / 1/2 4"},
      {"9,0,5\n7,1,-2\n8,.5,4", "7 8 | 0 5 | 1 -2 / 1/2 4", {.labels = Labels::Both}},
      {"0,1\n1,-2\n.5,4", "1 2 | 0 1 | 1 -2 / 1/2 4", {.labels = Labels::Columns}},
      {",x,x\n\xE9,1,-2\n,.5,4", "é 2 | x x#2 | 1 -2 / 1/2 4"},
      {"\"3,1\",\"0,0\"\n\"0,0\",\"1,3\"", pairs},
      {"3;1,0;0\n0;0,1;3", pairs},
      {"(3, 1),(0, 0)\n(0, 0),(1, 3)", pairs},
      {"(3, 1) (0, 0)\n(0, 0) (1, 3)", pairs},
      {"(3,1);(0,0)\n(0,0);(1,3)", pairs},
      {"3, 1;0, 0\n0, 0;1, 3", pairs},
      {"3,1;0,0\n0,0;1,3", pairs, {.cells = Cells::Pairs}},
      {"3,1;0,0\n0,0;1,3", "1 2 | 1 2 | 31/10 0 / 0 13/10", commas},
      {"1,-1;2,-2", "1 | 1 2 | 1 2"},
      {"\"(0,5; 1)\";(2; 1,5)", "1 | 1 2 | 1/2:1 2:3/2"},
      {"\"1,200.5\",3", "1 | 1 2 | 2401/2 3"},
      {"1.200,5;1 000", "1 | 1 2 | 2401/2 1000"},
      {"7", "1 | 1 | 7"},
      {"1\n2\n3", "1 2 3 | 1 | 1 / 2 / 3"},
      {"0,5\n1,5", "1 2 | 1 | 1/2 / 3/2", commas},
  };
  for (const Sample& sample : samples) {
    INFO(sample.text);
    CHECK(outcome_of([&] { return read_csv(sample.text, "f", sample.hints, {}); }) ==
          sample.expected);
  }
}

TEST_CASE("a faulty or ambiguous spreadsheet is refused with the place") {
  const std::vector<Sample> samples{
      {"3,1;0,0\n0,0;1,3", "f, line 1, column 1: '3,1' is ambiguous; add --decimal-comma"},
      {"1,\"0,5\"", "column 2: '0,5' is ambiguous; add --decimal-comma"},
      {"1;1,200", "cells=numbers if it groups thousands"},
      {"1,2\n3", "line 2 has 1 cell, but line 1 has 2"},
      {"1,2,3\n4,,6", "line 2, column 2 is empty"},
      {",2\n3,4", "line 1, column 1 is empty"},
      {"1,x\n3,4", "line 1, column 2: 'x' is no payoff"},
      {"x,2\n3,4", "line 1, column 1: 'x' is no payoff"},
      {"NaN,2", "'NaN' is no payoff"},
      {"#DIV/0!,2", "'#DIV/0!' is no payoff"},
      {"1,1/0", "'1/0' is no payoff"},
      {"1e999999999,2", "at most 1e100"},
      {"1,\"(2, 3)\"", "is not written like the other cells"},
      {",x,y,z\na,1,2\nb,3,4", "line 1 has 4 cells of labels, but line 2 has 3"},
      {",x\na,1\nb", "line 3 has 1 cell"},
      {"a,b", "holds no payoffs"},
      {"", "holds no payoffs"},
  };
  for (const Sample& sample : samples) {
    INFO(sample.text);
    CHECK_THAT(outcome_of([&] { return read_csv(sample.text, "f", sample.hints, {}); }),
               Catch::Contains(sample.expected));
  }
}

TEST_CASE("both bodies of a Gambit file are read, and each fault is named") {
  const std::string head = R"(NFG 1 R "T" { "A" "B" } )";
  const std::vector<Sample> samples{
      {head + "{ 3 1 } 1 2 1/2 -.5 1e2 +3E-1", "1 2 3 | 1 | 1:2 / 1/2:-1/2 / 100:3/10"},
      {R"(NFG 1 D""{"""B"}{{"a\"b" ""}{"x" "x"}}"two)"
       "\n"
       R"(lines"{{"w"1,-1}{"" 2 -2}}1 0 2 1)",
       "a\"b 2 | x x#2 | 1 2 / 0 1"},
      {head + "{ 1 1 } { } 0", "1 | 1 | 0"},
      {R"(NFG 1 R "T" { "A" "B" "C" } { 1 1 1 } 0 0 0)", "3 players (A, B and C)"},
      {head + "{ 2 1 }\n1 2 3 4 5", "line 2: expected nothing after the 4 payoffs of a 2 × 1 game"},
      {head + "{ 2 1 } 1 2", "the rest of the 4 payoffs"},
      {head + "{ 1 1 } 1 nan", "found 'nan'"},
      {head + "{ 0 1 }", "a number of strategies from 1 up"},
      {head + R"({ 1 1 } { { "" 1 2 } } 2)", "an outcome's number from 0 to 1"},
      {head + R"({ 1 1 } { { "" 1 2 3 } } 1)", "after an outcome's two payoffs"},
      {head + "{ 99999 99999 }", "10,000,000 cells"},
      {"NFG 1 R \"T", "a quote is never closed"},
      {"EFG 2 R", "a game tree"},
  };
  for (const Sample& sample : samples) {
    INFO(sample.text);
    CHECK_THAT(outcome_of([&] { return read_nfg(sample.text, "f", {}); }),
               Catch::Contains(sample.expected));
  }
}

TEST_CASE("a stage game written for Gambit reads back the same") {
  const Names rows{"say \"hi\"", "back\\slash"};
  const Names columns{"{", "a, b", "é"};
  const matrix::Matrix payoffs{{0.1, -1e-30, 0}, {1.0 / 3, 1e22, -7}};
  const MatrixGame game = read_nfg(reports::render_nfg("\"T\"", rows, columns, payoffs), "f", {});
  CHECK(game.title == "\"T\"");
  CHECK((game.actions == Both<Names>{rows, columns}));
  CHECK((game.model.constant_sum == 0));
  for (std::size_t cell = 0; cell < 6; ++cell) {
    CHECK(bimatrix::nearest(game.model.payoffs.first(cell / 3, cell % 3)) ==
          payoffs.entries()[cell]);
  }
}

// pygambit 17 refuses or misreads each of these labels as it stands, and reads the expected ones.
TEST_CASE("labels are written as Gambit accepts them, and stay distinct") {
  const Names rows{"a  b",   "a b",      "\u2003wide\u3000", "end\\",  "\\\\x",
                   "q\\\"x", "bell\x7F", "one\u2028two",     "caf\xE9"};
  const std::string text = reports::render_nfg("C:\\", rows, Names{"c"}, matrix::Matrix(9, 1));
  CHECK_THAT(text, Catch::Contains("NFG 1 R \"C:＼\" "));
  CHECK_THAT(text, Catch::Contains(R"({ "a b#2" "a b" "wide" "end＼" "＼\x" "q＼\"x" "bell" )"
                                   R"("one two" "café" })"));
}

TEST_CASE("a damaged matrix file gives a game or an InputError, and nothing worse") {
  test::check_property(3000, [] {
    const bool is_csv = test::pick(0, 1) == 0;
    std::string text = is_csv ? "T\n,x,y\na,\"(1, 2)\",3;4\nb,\"5,6\",(7,8)\n"
                              : R"(NFG 1 R "" {"" ""} {{"a"} 2} "" {{"" 1, 2/3}} 1 0)";
    constexpr std::string_view kDamage = "\"\\{}(),;|\n\t #-/e019x";
    for (int edits = test::pick(1, 6); edits > 0; --edits) {
      text.replace(test::pick<std::size_t>(0, text.size()), test::pick<std::size_t>(0, 6),
                   test::pick<std::size_t>(0, 1),
                   kDamage[test::pick<std::size_t>(0, kDamage.size() - 1)]);
    }
    CsvHints hints{.decimal_comma = test::pick(0, 1) == 0};
    if (test::pick(0, 1) == 0) hints.labels = static_cast<Labels>(test::pick(0, 3));
    const std::string outcome = outcome_of(
        [&] { return is_csv ? read_csv(text, "file", hints, {}) : read_nfg(text, "file", {}); });
    RC_ASSERT(outcome.starts_with("file") || outcome.find(" | ") != std::string::npos);
  });
}

}  // namespace
}  // namespace standoff::matrix_game
