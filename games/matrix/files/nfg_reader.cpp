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

Names read_players(GambitTokens& tokens, const std::string& file) {
  tokens.expect("{", "the players' names in braces");
  Names names = tokens.strings("a player's name in quotes, or }");
  for (std::size_t index = 0; index < names.size(); ++index) {
    names[index] = clean_label(names[index]);
    if (names[index].empty()) names[index] = fmt::format("Player {}", index + 1);
  }
  if (names.size() >= 2) return names;
  throw InputError("{} has {}, but a game needs at least two", file,
                   names.empty() ? "no players" : "1 player (" + names.front() + ")");
}

std::vector<Names> read_actions(GambitTokens& tokens, std::size_t players,
                                const std::string& file) {
  tokens.expect("{", "the strategies in braces");
  std::vector<Names> labels(players);
  std::vector<std::size_t> counts;
  for (Names& own : labels) {
    if (tokens.accept("{")) {
      if (!tokens.is_at_string()) tokens.fail("at least one strategy's name in quotes");
      own = tokens.strings("a strategy's name in quotes, or }");
      counts.push_back(own.size());
    } else {
      counts.push_back(tokens.whole({1, std::numeric_limits<std::int64_t>::max()},
                                    "a number of strategies from 1 up, or their names in braces"));
    }
  }
  tokens.expect("}", fmt::format("}} after the {} players' strategies", players));
  if (players == 2)
    require_room(file, static_cast<double>(counts[0]), static_cast<double>(counts[1]));
  if (players > 2) require_room(file, counts);
  for (std::size_t player = 0; player < players; ++player)
    labels[player] = name_actions(labels[player], counts[player]);
  return labels;
}

/// The payoffs of all cells, in the file's order, which is also that of a normal_form::Game.
class NfgBody {
 public:
  NfgBody(GambitTokens& tokens, std::span<const Names> actions)
      : tokens_(tokens), players_(actions.size()) {
    // A short file that claims a large game must not cost that game's memory.
    constexpr std::size_t kCheapCells = 10'000;
    if (tokens.accept("{")) read_outcomes();
    for (const Names& names : actions) cells_ *= names.size();
    all_ = fmt::format("the {} {} of a {} game",
                       with_commas(cells_ * (outcomes_.empty() ? players_ : 1)),
                       outcomes_.empty() ? "payoffs" : "outcome numbers", shape_of(actions));
    if (cells_ <= std::max(kCheapCells, tokens.bytes_left())) return;
    tokens.skip_to_end();
    tokens.fail("the rest of " + all_);
  }

  /// `place(player, cell)` is where a payoff goes.
  void read(const Monitor& monitor, const auto& place) {
    constexpr std::size_t kBetweenCheckIns = 1000;
    const auto last = static_cast<std::int64_t>(outcomes_.size() / players_) - 1;
    const std::string outcome_number = fmt::format("an outcome's number from 0 to {}", last);
    for (std::size_t cell = 0; cell < cells_; ++cell) {
      if (cell % kBetweenCheckIns == 0) monitor.check_in();
      if (tokens_.next().empty()) tokens_.fail("the rest of " + all_);
      const std::size_t outcome = outcomes_.empty() ? 0 : tokens_.whole({0, last}, outcome_number);
      for (std::size_t player = 0; player < players_; ++player) {
        if (outcomes_.empty()) tokens_.number("a payoff", place(player, cell));
        if (!outcomes_.empty()) place(player, cell) = outcomes_[outcome * players_ + player];
      }
    }
    tokens_.expect("", "nothing after " + all_);
  }

 private:
  void read_outcomes() {
    constexpr std::size_t kMostOutcomes = 10'000'000;
    const std::string closing = fmt::format("}} after an outcome's {} payoffs", players_);
    // Outcome 0 pays nothing.
    outcomes_.resize(players_);
    while (!tokens_.accept("}")) {
      if (outcomes_.size() / players_ > kMostOutcomes)
        tokens_.fail("} within the limit of 10,000,000 outcomes");
      tokens_.expect("{", R"(an outcome such as { "name" 1, -1 }, or })");
      if (tokens_.is_at_string()) tokens_.string("");
      for (std::size_t player = 0; player < players_; ++player)
        tokens_.number("a payoff", outcomes_.emplace_back());
      tokens_.expect("}", closing);
    }
  }

  GambitTokens& tokens_;
  std::size_t players_;
  std::size_t cells_ = 1;
  /// Each outcome's payoffs, end to end. It is empty if the cells hold payoffs themselves.
  std::vector<mpq_class> outcomes_;
  std::string all_;
};

}  // namespace

AnyGame read_nfg(std::string_view text, const std::string& file, const Monitor& monitor) {
  GambitTokens tokens(text, file);
  read_signature(tokens, file);
  const std::string title = clean_label(tokens.string("the game's title in quotes"));
  const Names players = read_players(tokens, file);
  const std::vector<Names> actions = read_actions(tokens, players.size(), file);
  if (tokens.is_at_string()) tokens.string("");  // A comment.
  NfgBody body(tokens, actions);
  const std::string read_as = fmt::format("a Gambit game: {} actions", shape_of(actions));
  if (players.size() > 2) {
    std::vector<std::size_t> counts;
    for (const Names& names : actions) counts.push_back(names.size());
    normal_form::Game model(counts);
    body.read(monitor, [&](std::size_t player, std::size_t cell) -> mpq_class& {
      return model.payoff(player, cell);
    });
    return StrategicGame{std::move(model), actions, players, title, read_as};
  }
  const std::size_t rows = actions[0].size();
  Both<bimatrix::ExactMatrix> payoffs{{rows, actions[1].size()}, {rows, actions[1].size()}};
  body.read(monitor, [&](std::size_t player, std::size_t cell) -> mpq_class& {
    return payoffs[player_in(player)](cell % rows, cell / rows);
  });
  return MatrixGame{bimatrix::Game::general(std::move(payoffs.first), std::move(payoffs.second)),
                    {actions[0], actions[1]},
                    {players[0], players[1]},
                    title,
                    read_as};
}

}  // namespace standoff::matrix_game
