// Gambit's format for games in extensive form.
#include <cmath>
#include <map>
#include <numeric>

#include "games/common/gambit_tokens.hpp"
#include "games/hidden/game.hpp"
#include "games/matrix/matrix_game.hpp"
#include "solvers/bimatrix/rational.hpp"

namespace standoff::hidden {
namespace {

using extensive::Mover;
using Payoffs = std::array<mpq_class, 2>;

constexpr Range<std::int64_t> kNumbers{1, std::numeric_limits<std::int32_t>::max()};

/// As the file describes it at its first use.
struct DescribedSet {
  std::string name{};
  std::vector<std::string> actions{};
  /// Only chance has these.
  std::vector<mpq_class> chances{};
};

class EfgReader {
 public:
  EfgReader(std::string_view text, const std::string& file) : tokens_(text, file), file_(file) {}

  Game read(const Monitor& monitor) && {
    read_header();
    // The file is in preorder, so a stack holds the nodes to come, each with the payments before
    // it.
    for (waiting_.emplace_back(0, Payoffs{}); !waiting_.empty();) {
      monitor.check_in();
      auto [node, paid] = std::move(waiting_.back());
      waiting_.pop_back();
      read_node(node, std::move(paid));
    }
    // Gambit ignores whatever follows, but another node means that one of those above lacks an
    // action.
    if (const std::string_view next = tokens_.next(); next == "c" || next == "p" || next == "t")
      tokens_.fail("no more nodes, since the tree is complete");

    Game game{.tree = make_tree(),
              .names = std::move(names_),
              .menus = std::move(menus_),
              .title = title_,
              .players = players_};
    if (has_other_sum_) {
      game.second_payoffs = std::move(second_payoffs_);
    } else {
      game.constant_sum = sum_.value_or(0);
    }
    game.exact = std::move(exact_);
    game.set_names = std::move(labels_);
    return game;
  }

 private:
  void read_header() {
    if (tokens_.next() == "NFG")
      throw InputError("{} holds a matrix game; give it the extension .nfg", file_);
    tokens_.expect("EFG", "EFG at the start");
    tokens_.expect("2", "the version 2");
    if (!tokens_.accept("D")) tokens_.expect("R", "R or D");
    title_ = matrix_game::clean_label(tokens_.string("the title, in quotes"));
    tokens_.expect("{", "{ before the players");
    const std::vector<std::string> players = tokens_.strings("a player's name in quotes, or }");
    if (players.size() != 2)
      throw InputError("{} has {} player{}, but a game tree must have two", file_, players.size(),
                       players.size() == 1 ? "" : "s");
    for (std::size_t seat = 0; seat < 2; ++seat) {
      if (!trim(players[seat]).empty()) players_[seat] = matrix_game::clean_label(players[seat]);
    }
    if (tokens_.is_at_string()) tokens_.string("a comment");
  }

  void read_node(Index node, Payoffs paid) {
    const bool is_chance = tokens_.accept("c");
    const bool is_choice = !is_chance && tokens_.accept("p");
    if (!is_chance && !is_choice) tokens_.expect("t", "a node, which starts with c, p or t");
    tokens_.string("the node's name, in quotes");
    if (!is_chance && !is_choice) {
      read_outcome(paid);
      return end_play(node, paid);
    }
    const std::size_t mover = is_chance ? 2 : tokens_.whole({1, 2}, "the player 1 or 2") - 1;
    const std::size_t number =
        tokens_.whole({0, kNumbers.most}, "the number of an information set");
    const DescribedSet& set = read_set(mover, number);
    read_outcome(paid);

    const auto first = static_cast<Index>(nodes_.size());
    const auto count = static_cast<Index>(set.actions.size());
    // Each node takes some bytes of the file, so a set that is used again and again cannot exhaust
    // the memory.
    if (waiting_.size() + count > tokens_.bytes_left())
      tokens_.fail(fmt::format("{} more nodes", waiting_.size() + count));
    nodes_[node] = {.mover = static_cast<Mover>(mover),
                    .set = is_chance ? 0 : name_set(mover, number, set),
                    .first_child = first,
                    .children = count,
                    .chance = nodes_[node].chance};
    for (Index action = 0; action < count; ++action) {
      exact_.chances.push_back(is_chance ? set.chances[action] : 1);
      nodes_.push_back({.chance = bimatrix::nearest(exact_.chances.back())});
      waiting_.emplace_back(first + count - 1 - action, paid);
    }
    exact_.payoffs.resize(nodes_.size());
    second_payoffs_.resize(nodes_.size());
  }

  const DescribedSet& read_set(std::size_t mover, std::size_t number) {
    const auto known = sets_[mover].find(number);
    if (!tokens_.is_at_string()) {
      if (known == sets_[mover].end())
        tokens_.fail(fmt::format("the name and the actions of set {}, since this is its first node",
                                 number));
      return known->second;
    }
    DescribedSet set{.name = matrix_game::clean_label(tokens_.string("the set's name"))};
    tokens_.expect("{", "{ before the actions");
    do {
      set.actions.push_back(tokens_.string("an action's name in quotes"));
      if (mover == 2) tokens_.number("the action's probability", set.chances.emplace_back());
    } while (tokens_.next() != "}");
    const mpq_class sum = std::accumulate(set.chances.begin(), set.chances.end(), mpq_class(0));
    if (mover == 2 && std::ranges::min(set.chances) < 0)
      refuse("a probability of chance is negative");
    if (mover == 2 && sum != 1)
      refuse(fmt::format("the probabilities sum to {}, not 1; write them as fractions, such as 1/3",
                         excerpt(sum.get_str())));
    if (known != sets_[mover].end() &&
        (known->second.actions != set.actions || known->second.chances != set.chances))
      refuse(fmt::format("set {} has other actions than at its first node", number));
    tokens_.accept("}");
    return sets_[mover].try_emplace(number, std::move(set)).first->second;
  }

  Index name_set(std::size_t seat, std::size_t number, const DescribedSet& set) {
    const auto [known, is_new] = set_names_[seat].try_emplace(number, names_[seat].size());
    if (!is_new) return known->second;
    names_[seat].push_back(
        {.key = std::to_string(number), .menu = static_cast<Index>(menus_.size())});
    labels_.push_back(set.name);
    Menu& menu = menus_.emplace_back();
    for (const std::string& name : matrix_game::name_actions(set.actions, set.actions.size()))
      menu.push_back({.name = tables::spell(name), .symbol = name});
    return known->second;
  }

  /// Adds its payoffs to `paid`.
  void read_outcome(Payoffs& paid) {
    const std::size_t number =
        tokens_.whole({0, kNumbers.most}, "the number of an outcome, or 0 for none");
    if (tokens_.is_at_string()) {
      if (number == 0) refuse("outcome 0 pays nothing, so it takes no name or payoffs");
      tokens_.string("the outcome's name");
      tokens_.expect("{", "{ before the payoffs");
      Payoffs payoffs;
      for (mpq_class& payoff : payoffs) tokens_.number("a payoff", payoff);
      if (outcomes_.try_emplace(number, payoffs).first->second != payoffs)
        refuse(fmt::format("outcome {} has other payoffs than at its first use", number));
      tokens_.expect("}", "} after an outcome's two payoffs");
    }
    if (number == 0) return;
    if (!outcomes_.contains(number))
      tokens_.fail(fmt::format(
          "the name and the payoffs of outcome {}, since this is its first use", number));
    for (std::size_t seat = 0; seat < 2; ++seat) paid[seat] += outcomes_[number][seat];
  }

  void end_play(Index node, const Payoffs& paid) {
    exact_.payoffs[node] = paid[0];
    nodes_[node].payoff = bimatrix::nearest(paid[0]);
    constexpr double kLeastPayoff = 1e-200;
    if (paid[0] != 0 && std::abs(nodes_[node].payoff) < kLeastPayoff)
      refuse("a payoff other than 0 is below the limit of 1e-200 in size; scale the payoffs up");
    const mpq_class sum = paid[0] + paid[1];
    if (!sum_) sum_ = sum;
    has_other_sum_ |= sum != *sum_;
    second_payoffs_[node] = paid[1];
  }

  extensive::Tree make_tree() {
    try {
      return extensive::Tree(std::move(nodes_));
    } catch (const extensive::ImperfectRecall& fault) {
      throw InputError(
          "{} lacks perfect recall: in information set {} of player {}, that player has forgotten "
          "an earlier choice or observation",
          file_, names_[seat_of(fault.player)][fault.name].key, seat_number(fault.player));
    }
  }

  [[noreturn]] void refuse(std::string_view fault) const {
    throw InputError("{}, line {}: {}", file_, tokens_.line(), fault);
  }

  GambitTokens tokens_;
  const std::string& file_;
  std::string title_;
  std::array<std::string, 2> players_{"Player 1", "Player 2"};
  /// By their numbers, for each seat and then for chance.
  std::array<std::map<std::size_t, DescribedSet>, 3> sets_;
  std::array<std::map<std::size_t, Index>, 2> set_names_;
  std::map<std::size_t, Payoffs> outcomes_;

  std::vector<std::pair<Index, Payoffs>> waiting_;
  std::vector<extensive::Node> nodes_{extensive::Node{}};
  extensive::ExactNumbers exact_{.chances = {1}, .payoffs = {0}};
  std::array<std::vector<SetName>, 2> names_;
  std::vector<Menu> menus_;
  std::vector<std::string> labels_;
  std::vector<mpq_class> second_payoffs_{0};
  /// Of the first leaf.
  std::optional<mpq_class> sum_;
  bool has_other_sum_ = false;
};

}  // namespace

Game read_efg(std::string_view text, const std::string& file, const Monitor& monitor) {
  // A leaf takes at least seven bytes of the file, but seldom fewer than twenty.
  constexpr double kBytesPerNode = 10;
  require_room_for_tree(static_cast<double>(text.size()) / kBytesPerNode, file);
  return EfgReader(text, file).read(monitor);
}

}  // namespace standoff::hidden
