#include "games/matrix/files/game_file.hpp"

#include <algorithm>

#include "games/common/gambit_tokens.hpp"
#include "games/common/input_error.hpp"
#include "games/common/numbers.hpp"
#include "games/common/text.hpp"

namespace standoff::matrix_game {
namespace {

void read_signature(GambitTokens& tokens, const std::string& file) {
  if (tokens.next() == "EFG") {
    throw InputError("{} holds a game tree; give it the extension .efg", file);
  }
  tokens.expect("NFG", "a Gambit file, which starts with NFG 1 R");
  tokens.expect("1", "version 1 of the format");
  if (!tokens.accept("D")) tokens.expect("R", "R or D after NFG 1");
}

Both<std::string> read_players(GambitTokens& tokens, const std::string& file) {
  tokens.expect("{", "the players' names in braces");
  Names names = tokens.strings("a player's name in quotes, or }");
  for (std::size_t index = 0; index < names.size(); ++index) {
    names[index] = clean_label(names[index]);
    if (names[index].empty()) names[index] = fmt::format("Player {}", index + 1);
  }
  if (names.size() == 2) return {names[0], names[1]};
  constexpr std::size_t kMostNamed = 8;
  const std::size_t count = names.size();
  if (count > kMostNamed) {
    names.resize(kMostNamed);
    names.back() = "others";
  }
  throw InputError("{} has {} player{}{}, but standoff takes games of two players only; use Gambit",
                   file, count, count == 1 ? "" : "s",
                   count == 0 ? "" : " (" + list_words(names, "and") + ")");
}

Both<Names> read_actions(GambitTokens& tokens, const std::string& file) {
  tokens.expect("{", "the strategies in braces");
  Both<Names> labels;
  Both<std::size_t> counts{};
  for (const Player player : kPlayers) {
    if (tokens.accept("{")) {
      if (!tokens.is_at_string()) tokens.fail("at least one strategy's name in quotes");
      labels[player] = tokens.strings("a strategy's name in quotes, or }");
      counts[player] = labels[player].size();
    } else {
      counts[player] = tokens.whole({1, std::numeric_limits<std::int64_t>::max()},
                                    "a number of strategies from 1 up, or their names in braces");
    }
  }
  tokens.expect("}", "} after the two players' strategies");
  require_room(file, static_cast<double>(counts.first), static_cast<double>(counts.second));
  return {name_actions(labels.first, counts.first), name_actions(labels.second, counts.second)};
}

/// Outcome 0 pays nothing.
std::vector<Both<mpq_class>> read_outcomes(GambitTokens& tokens) {
  constexpr std::size_t kMostOutcomes = 10'000'000;
  std::vector<Both<mpq_class>> outcomes(1);
  while (!tokens.accept("}")) {
    if (outcomes.size() > kMostOutcomes) tokens.fail("} within the limit of 10,000,000 outcomes");
    tokens.expect("{", R"(an outcome such as { "name" 1, -1 }, or })");
    if (tokens.is_at_string()) tokens.string("");
    Both<mpq_class>& outcome = outcomes.emplace_back();
    for (const Player player : kPlayers) tokens.number("a payoff", outcome[player]);
    tokens.expect("}", "} after an outcome's two payoffs");
  }
  return outcomes;
}

bimatrix::Game read_body(GambitTokens& tokens, std::size_t rows, std::size_t columns,
                         const Monitor& monitor) {
  const auto outcomes = tokens.accept("{") ? read_outcomes(tokens) : std::vector<Both<mpq_class>>();
  const auto last = static_cast<std::int64_t>(outcomes.size()) - 1;
  const std::string outcome_number = fmt::format("an outcome's number from 0 to {}", last);
  const std::string all = fmt::format(
      "the {} {} of a {} × {} game", with_commas(rows * columns * (outcomes.empty() ? 2 : 1)),
      outcomes.empty() ? "payoffs" : "outcome numbers", rows, columns);
  // A short file that claims a large game must not cost that game's memory.
  constexpr std::size_t kCheapCells = 10'000;
  if (rows * columns > std::max(kCheapCells, tokens.bytes_left())) {
    tokens.skip_to_end();
    tokens.fail("the rest of " + all);
  }
  Both<bimatrix::ExactMatrix> payoffs{{rows, columns}, {rows, columns}};
  for (std::size_t column = 0; column < columns; ++column) {
    monitor.check_in();
    for (std::size_t row = 0; row < rows; ++row) {
      if (tokens.next().empty()) tokens.fail("the rest of " + all);
      if (outcomes.empty()) {
        for (const Player player : kPlayers)
          tokens.number("a payoff", payoffs[player](row, column));
      } else {
        const Both<mpq_class>& outcome = outcomes[tokens.whole({0, last}, outcome_number)];
        for (const Player player : kPlayers) payoffs[player](row, column) = outcome[player];
      }
    }
  }
  tokens.expect("", "nothing after " + all);
  return bimatrix::Game::general(std::move(payoffs.first), std::move(payoffs.second));
}

}  // namespace

MatrixGame read_nfg(std::string_view text, const std::string& file, const Monitor& monitor) {
  GambitTokens tokens(text, file);
  read_signature(tokens, file);
  std::string title = clean_label(tokens.string("the game's title in quotes"));
  Both<std::string> players = read_players(tokens, file);
  Both<Names> actions = read_actions(tokens, file);
  if (tokens.is_at_string()) tokens.string("");  // A comment.
  return {read_body(tokens, actions.first.size(), actions.second.size(), monitor),
          std::move(actions), std::move(players), std::move(title)};
}

}  // namespace standoff::matrix_game
