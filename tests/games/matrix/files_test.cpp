#include <fmt/format.h>
#include <fmt/ranges.h>

#include "games/common/input_error.hpp"
#include "games/matrix/files/game_file.hpp"
#include "games/matrix/files/grid.hpp"
#include "reports/gambit.hpp"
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
  Choices hints{};
};

TEST_CASE("spreadsheets are read as they were meant") {
  const Choices commas{{"decimal", "comma"}};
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
      {"9,0,5\n7,1,-2\n8,.5,4", "7 8 | 0 5 | 1 -2 / 1/2 4", {{"labels", "both"}}},
      {"0,1\n1,-2\n.5,4", "1 2 | 0 1 | 1 -2 / 1/2 4", {{"labels", "columns"}}},
      {",x,x\né,1,-2\n,.5,4", "é 2 | x x#2 | 1 -2 / 1/2 4"},
      {"\"3,1\",\"0,0\"\n\"0,0\",\"1,3\"", pairs},
      {"3;1,0;0\n0;0,1;3", pairs},
      {"  U V\nA 3;1 0;0\nB 0;0 1;3", "A B | U V | 3:1 0:0 / 0:0 1:3"},
      {"Plan,3-0,2-1\n4-0,4,2\n3-1,1,3", "4-0 3-1 | 3-0 2-1 | 4 2 / 1 3"},
      {"id,p,q,win,loss,total\n1,a,b,3,1,4\n2,a,c,0,2,2\n3,b,c,1,1,2",
       "a b c | a b c | 1/2 3/4 0 / 1/4 1/2 1/2 / 1 1/2 1/2"},
      {"pair,rate\na vs b,75%\na vs c,0%\nb vs c,50%",
       "a b c | a b c | 1/2 3/4 0 / 1/4 1/2 1/2 / 1 1/2 1/2"},
      {",TV,Radio,Social media\nTV,0,2,1\nRadio,-2,0,-1\nSocial media,-1,1,0",
       "TV Radio Social media | TV Radio Social media | 0 2 1 / -2 0 -1 / -1 1 0"},
      {",x,y\na,3;1,0;0\nb,0;0,1;3", "a b | x y | 3:1 0:0 / 0:0 1:3"},
      {"3;1 0;0\n0;0 1;3", pairs},
      {"(3, 1),(0, 0)\n(0, 0),(1, 3)", pairs},
      {"(3, 1) (0, 0)\n(0, 0) (1, 3)", pairs},
      {"(3,1);(0,0)\n(0,0);(1,3)", pairs},
      {"3, 1;0, 0\n0, 0;1, 3", pairs},
      {"3,1;0,0\n0,0;1,3", pairs, {{"cells", "pairs"}}},
      {"3,1;0,0\n0,0;1,3", "1 2 | 1 2 | 31/10 0 / 0 13/10", commas},
      {"1,-1;2,-2", "1 | 1 2 | 1 2"},
      {"\"(0,5; 1)\";(2; 1,5)", "1 | 1 2 | 1/2:1 2:3/2"},
      {"\"1,200.5\",3", "1 | 1 2 | 2401/2 3"},
      {"1.200,5;1 000", "1 | 1 2 | 2401/2 1000"},
      {"Bot 1\t1\t2\nBot 2\t3\t4", "Bot 1 Bot 2 | 1 2 | 1 2 / 3 4"},
      {";x\na;R$ 1.200,00\nb;-3,50 €", "a b | x | 1200 / -7/2", commas},
      {",x,y,Total\na,1,2,9\nb,3,4,0", "a b | x y Total | 1 2 9 / 3 4 0"},
      {",a,b,c\na,,60%,\nb,,X,\nc,25%,n/a,mirror",
       "a b c | a b c | 1/2 3/5 3/4 / 2/5 1/2 1/2 / 1/4 1/2 1/2"},
      {",B,A\na,6-2-2,-\nb,-,2-2-6", "a b | B A | 7/10 1/2 / 1/2 3/10"},
      {",a,b\na,-,6-3-1\nb,3-6-1,-", "a b | a b | 1/2 13/20 / 7/20 1/2"},
      {"v,4-4-2,4-3-3\n4-4-2,0,1\n4-3-3,-1,0", "4-4-2 4-3-3 | 4-4-2 4-3-3 | 0 1 / -1 0"},
      {",a,b,c,Average\na,-,60,30,45\nb,40,-,60,50\nc,70,40,-,55",
       "a b c | a b c | 50 60 30 / 40 50 60 / 70 40 50"},
      {",a,b,c\na,,60,30\nb,,,60\nc,,,",
       "a b c | a b c | 50 60 30 / 40 50 60 / 70 40 50",
       {{"even", "50"}}},
      {"p,q,wins,losses\na,b,3,1\na,c,0,2\nb,c,1,1",
       "a b c | a b c | 1/2 3/4 0 / 1/4 1/2 1/2 / 1 1/2 1/2"},
      {",p,q,mean,n\n0,a,x,1,9\n1,a,y,-2,9\n2,b,x,.5,9\n3,b,y,4,9", labelled},
      {"Ann\n,1,2\n1,3,0\n2,0,1\nBob\n,1,2\n1,1,0\n2,0,3",
       "1 2 | 1 2 | 3:1 0:0 / 0:0 1:3",
       {{"labels", "both"}, {"layout", "two-grids"}}},
      {"é,é,0\nÉ,b,1\nb,e\u0301,-1\nb,B,0", "é b | é b | 0 1 / -1 0"},
      {",a,b\na,-,60% (12/20)\nb,40% (8/20),-", "a b | a b | 1/2 3/5 / 2/5 1/2"},
      {",a,b\na,-,60% ± 3%\nb,40% ± 3%,-", "a b | a b | 1/2 3/5 / 2/5 1/2"},
      {"1,2\n3,4\n\n5,6\n7,8\n\n9,0\n1,2",
       "1 2 3 4 5 6 | 1 2 | 1 2 / 3 4 / 5 6 / 7 8 / 9 0 / 1 2",
       {{"layout", "grid"}}},
      {",C_p1,C_p2,D_p1,D_p2\nC,3,1,0,0\nD,0,0,1,3",
       "C D | C D | 3:1 0:0 / 0:0 1:3",
       {{"layout", "split-cells"}}},
      {"7", "1 | 1 | 7"},
      {"1\n2\n3", "1 2 3 | 1 | 1 / 2 / 3"},
      {"0,5\n1,5", "1 2 | 1 | 1/2 / 3/2", commas},
  };
  for (const Sample& sample : samples) {
    INFO(sample.text);
    CHECK(outcome_of([&] { return read_sheet(sample.text, "f", sample.hints, {}); }) ==
          sample.expected);
  }
}

TEST_CASE("a faulty or ambiguous spreadsheet is refused with the place") {
  const std::vector<Sample> samples{
      {"3,1;0,0\n0,0;1,3",
       "f is ambiguous: it may hold 2 × 2 actions starting (3, 1) (0, 0) (name it f:cells=pairs), "
       "or 2 × 2 actions starting 3.1 0 (add --decimal-comma)"},
      {"Deck;Gegner;Quote\nA;B;0,6\nA;C;0,3\nB;C;0,6", "such as even=50"},
      {",Fox,Owl,Grand Total\nFox,50%,70%,62%\nOwl,30%,50%,38%\nGrand Total,38%,62%,50%",
       "f:margins=drop"},
      {"Deck,FO,OW,EL,Picks\nFox,50,60,30,20\nOwl,40,50,60,45\nElk,70,40,50,35", "f:margins=drop"},
      {",Low,Mid,High\nLow,0,-1,-1\nMid,1,0,1", "f:margins=keep"},
      {",L,R\nU,3,-1\nU,-2,4\nD,1,1\nD,0,2", "f:layout=grid"},
      {"1,\"0,5\"", "is ambiguous; add --decimal-comma"},
      {"1;1,200", "starting 1 1200 (name it f:cells=numbers)"},
      {"1;1.200", "starting 1 1200 (add --decimal-comma)"},
      {"3,0\n5,1\n\n3,5\n2,1", "f:layout=two-grids"},
      {",C,D\nC,3/3,0/5\nD,5/2,1/1", "f:cells=pairs"},
      {"Price,10,20\nA1,3,-1\nA2,-2,4", "f:labels=both"},
      {",Fox,Owl,Games\nFox,50%,60%,12\nOwl,40%,50%,30", "f:margins=drop"},
      {",Fox,Owl,Games\nFox,,60%,12\nOwl,40%,,30", "add the option margins=drop"},
      {",a,b,c\na,0,60,30\nb,40,0,60\nc,70,40,0", "f:diagonal=even"},
      {",a,b,c\na,,60,30\nb,,,60\nc,,,", "such as even=50"},
      {",a,b\na,,6-3-1\nb,,", "f:cells=w-d-l"},
      {"a,x,1\na,y,2\nb,x,3\na,x,4", "line 4 has the same pair as line 1"},
      {"a,x,1\na,y,2\nb,x,3", "has no line for b against y"},
      {"a,x,1,5\na,y,2,5\nb,x,3,5\nb,y,3,5", "f:payoffs=3+4"},
      {",x,y\na,3 (1),0 (2)\nb,1 (1),2 (5)", "may count games or be a second payoff"},
      {"Price,30,20,10\nA1,3,-1,0\nA2,-2,4,7", "f:labels=both"},
      {"Year,Left,Right\n2021,3,-1\n2022,-2,4", "f:labels=both"},
      {"0,1,2\n1.5,2.25,-3.1\n4.5,-5.2,6.75", "f:labels=columns"},
      {",Left,Right,Σ\nUp,3,-1,2\nDown,-2,4,2", "f:margins=drop"},
      {"bid,rival,payoff\n1,1,0\n0,0,1\n0,1,2\n1,0,3", "f:layout=list"},
      {",a,b,c\na,50,60%,30%\nb,40%,50,60%\nc,70%,40%,50", "f:diagonal=even"},
      {",a,b\na,-,6-4-0 (90%)\nb,4-6-0 (10%),-", "is no payoff"},
      {"Bot 1 50 60\nBot 2 40 50", "part its cells by commas"},
      {",C,D\nC,3 3,0 5\nD,5 2,1 1", "holds no payoffs"},
      {"a,b,1\na,c,2\nb,a,-1\nb,c,3\nc,a,-2\nc.,b,-3", "'c.' stands on one line only"},
      {",x,y\na,1,12 kr\nb,2,7 kr", "'12 kr' is no payoff"},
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
      {",Links,Rechts,Zeilenminimum\nOben,3,-1,-1\nUnten,-2,4,-2", "f:margins=drop"},
      {",Fox,Owl,Elk,Games\nFox,0,6,3,25\nOwl,14,0,8,31\nElk,2,3,0,16", "f:margins=drop"},
      {",C_p1,C_p2,D_p1,D_p2\nC,3,3,0,5\nD,5,0,1,1", "f:layout=split-cells"},
      {"1,2\n3,4\n\n5,6\n7,8\n\n9,0\n1,2", "holds 3 blocks of the same size"},
      {",Left,Right\nUp,3,-1\nDown,-2,4\n\nUpdated,12,2024", "f:margins=drop"},
      {"0,1,2\n3,-5,0\n-2,4,7\n1,1,-6", "f:labels=columns"},
      {"a,b", "holds no payoffs"},
      {"", "holds no payoffs"},
  };
  for (const Sample& sample : samples) {
    INFO(sample.text);
    CHECK_THAT(outcome_of([&] { return read_sheet(sample.text, "f", sample.hints, {}); }),
               Catch::Contains(sample.expected));
  }
}

TEST_CASE("a chart keeps its counts of games, and reports its unplayed pairs") {
  const MatrixGame game =
      read_sheet(",a,b,c\na,,53.5% (200),\nb,,,60% (n=10)\nc,,40% (12),", "f", {}, {});
  const std::vector<std::optional<double>> games{{}, 200, {}, 200, {}, 10, {}, 12, {}};
  CHECK(game.cells.games_played == games);
  CHECK(game.notes == Names{"Unplayed, and so counted as even: a against c."});
  CHECK_THAT(game.read_as, Catch::Matchers::StartsWith("a matchup chart"));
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
      {head + "{ 2 1 }\n1 2 3 4 5", "line 2: expected nothing after the 4 payoffs of a 2 × 1 game"},
      {head + "{ 2 1 } 1 2", "the rest of the 4 payoffs"},
      {head + "{ 1 1 } 1 nan", "found 'nan'"},
      {head + "{ 0 1 }", "a number of strategies from 1 up"},
      {head + R"({ 1 1 } { { "" 1 2 } } 2)", "an outcome's number from 0 to 1"},
      {head + R"({ 1 1 } { { "" 1 2 3 } } 1)", "after an outcome's 2 payoffs"},
      {head + "{ 99999 99999 }", "10,000,000 cells"},
      {"NFG 1 R \"T", "a quote is never closed"},
      {"EFG 2 R", "a game tree"},
  };
  for (const Sample& sample : samples) {
    INFO(sample.text);
    CHECK_THAT(outcome_of([&] { return std::get<MatrixGame>(read_nfg(sample.text, "f", {})); }),
               Catch::Contains(sample.expected));
  }
}

TEST_CASE("a stage game written for Gambit reads back the same") {
  const Names rows{"say \"hi\"", "back\\slash"};
  const Names columns{"{", "a, b", "é"};
  const matrix::Matrix payoffs{{0.1, -1e-30, 0}, {1.0 / 3, 1e22, -7}};
  const MatrixGame game =
      std::get<MatrixGame>(read_nfg(reports::render_nfg("\"T\"", rows, columns, payoffs), "f", {}));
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
  const Names rows{"a  b",   "a b",      "\u2003wide\u3000", "end\\", "\\\\x",
                   "q\\\"x", "bell\x7F", "one\u2028two",     "café"};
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
    Choices hints;
    if (test::pick(0, 1) == 0) hints["decimal"] = "comma";
    if (test::pick(0, 1) == 0)
      hints["labels"] = Names{"none", "rows", "columns", "both"}[test::pick(0U, 3U)];
    const std::string outcome = outcome_of([&] {
      return is_csv ? read_sheet(text, "file", hints, {})
                    : std::get<MatrixGame>(read_nfg(text, "file", {}));
    });
    RC_ASSERT(outcome.starts_with("file") || outcome.find(" | ") != std::string::npos);
  });
}

}  // namespace
}  // namespace standoff::matrix_game
