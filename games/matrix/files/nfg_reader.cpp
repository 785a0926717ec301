#include "games/matrix/files/game_file.hpp"

#include <algorithm>

#include "games/common/input_error.hpp"
#include "games/common/numbers.hpp"
#include "games/common/text.hpp"

namespace standoff::matrix_game {
namespace {

/// Words, braces and quoted strings. Commas count as spaces.
class NfgTokens {
 public:
  NfgTokens(std::string_view text, const std::string& file) : text_(text), file_(file) {
    advance();
  }

  /// Empty at the end of the file.
  [[nodiscard]] std::string_view next() const { return text_.substr(start_, end_ - start_); }
  [[nodiscard]] bool is_at_string() const { return next().starts_with('"'); }

  [[nodiscard]] std::size_t bytes_left() const { return text_.size() - start_; }
  void skip_to_end() { start_ = end_ = text_.size(); }

  bool accept(std::string_view token) {
    if (next() != token) return false;
    advance();
    return true;
  }
  void expect(std::string_view token, std::string_view what) {
    if (!accept(token)) fail(what);
  }

  std::string string(std::string_view what) {
    if (!is_at_string()) fail(what);
    std::string content;
    for (std::size_t at = start_ + 1; at + 1 < end_; ++at) {
      if (is_escape(at)) ++at;
      content += text_[at];
    }
    advance();
    return content;
  }

  /// The strings up to a closing brace.
  Names strings(std::string_view what) {
    Names names;
    constexpr std::size_t kMostNames = 1'000'000;
    while (!accept("}")) {
      if (names.size() == kMostNames) fail("} within the limit of 1,000,000 names");
      names.push_back(string(what));
    }
    return names;
  }

  std::size_t whole(Range<std::int64_t> range, std::string_view what) {
    const std::optional<std::int64_t> number = to_integer(next());
    if (!number || *number < range.least || *number > range.most) fail(what);
    advance();
    return static_cast<std::size_t>(*number);
  }

  void payoff(mpq_class& number) {
    if (!read_plain_number(next(), number))
      fail(fmt::format("a payoff, {}", number_wanted(next())));
    advance();
  }

  [[noreturn]] void fail(std::string_view what) const {
    throw InputError("{}, line {}: expected {}, but {}", file_, line(), what,
                     next().empty() ? "the file ends" : "found " + excerpt(next()));
  }

 private:
  [[nodiscard]] std::ptrdiff_t line() const {
    const std::size_t place = next().empty() ? text_.find_last_not_of(" \t\n") + 1 : start_;
    return 1 + std::ranges::count(text_.substr(0, place), '\n');
  }
  [[nodiscard]] bool is_escape(std::size_t at) const {
    return text_.substr(at).starts_with("\\\"") || text_.substr(at).starts_with("\\\\");
  }
  /// The bytes of the space at that place, or 0.
  [[nodiscard]] std::size_t space_at(std::size_t at) const {
    const char letter = text_[at];
    if (letter == ',' || (letter > 0 && letter <= ' ')) return 1;
    return unusual_space_at(text_.substr(at));
  }
  static bool is_brace(char letter) { return letter == '{' || letter == '}'; }

  void advance() {
    for (start_ = end_; start_ < text_.size() && space_at(start_) > 0;) start_ += space_at(start_);
    end_ = std::min(start_ + 1, text_.size());
    if (is_at_string()) {
      while (end_ < text_.size() && text_[end_] != '"') end_ += is_escape(end_) ? 2U : 1U;
      if (end_++ == text_.size()) {
        throw InputError("{}, line {}: a quote is never closed; write \\\" for one inside a name",
                         file_, line());
      }
    } else if (start_ < text_.size() && !is_brace(text_[start_])) {
      const auto ends_word = [&](char c) { return space_at(end_) > 0 || is_brace(c) || c == '"'; };
      while (end_ < text_.size() && !ends_word(text_[end_])) ++end_;
    }
  }

  std::string_view text_;
  const std::string& file_;
  std::size_t start_ = 0;
  std::size_t end_ = 0;
};

void read_signature(NfgTokens& tokens, const std::string& file) {
  if (tokens.next() == "EFG") {
    throw InputError("{} holds a game tree; save its strategic form from Gambit as .nfg", file);
  }
  tokens.expect("NFG", "a Gambit file, which starts with NFG 1 R");
  tokens.expect("1", "version 1 of the format");
  if (!tokens.accept("D")) tokens.expect("R", "R or D after NFG 1");
}

Both<std::string> read_players(NfgTokens& tokens, const std::string& file) {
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

Both<Names> read_actions(NfgTokens& tokens, const std::string& file) {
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
std::vector<Both<mpq_class>> read_outcomes(NfgTokens& tokens) {
  constexpr std::size_t kMostOutcomes = 10'000'000;
  std::vector<Both<mpq_class>> outcomes(1);
  while (!tokens.accept("}")) {
    if (outcomes.size() > kMostOutcomes) tokens.fail("} within the limit of 10,000,000 outcomes");
    tokens.expect("{", R"(an outcome such as { "name" 1, -1 }, or })");
    if (tokens.is_at_string()) tokens.string("");
    Both<mpq_class>& outcome = outcomes.emplace_back();
    for (const Player player : kPlayers) tokens.payoff(outcome[player]);
    tokens.expect("}", "} after an outcome's two payoffs");
  }
  return outcomes;
}

bimatrix::Game read_body(NfgTokens& tokens, std::size_t rows, std::size_t columns,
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
        for (const Player player : kPlayers) tokens.payoff(payoffs[player](row, column));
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
  NfgTokens tokens(text, file);
  read_signature(tokens, file);
  std::string title = clean_label(tokens.string("the game's title in quotes"));
  Both<std::string> players = read_players(tokens, file);
  Both<Names> actions = read_actions(tokens, file);
  if (tokens.is_at_string()) tokens.string("");  // A comment.
  return {read_body(tokens, actions.first.size(), actions.second.size(), monitor),
          std::move(actions), std::move(players), std::move(title)};
}

}  // namespace standoff::matrix_game
