#include "games/lua/unfold.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>
#include <unordered_map>

#include "games/common/input_error.hpp"
#include "games/common/resources.hpp"
#include "games/common/text.hpp"
#include "solvers/bimatrix/rational.hpp"

namespace standoff::lua {
namespace {

using extensive::Index;
using extensive::Mover;

/// Numbers words, and the keys that are made of them. The empty key and "no word" are 0.
class Keys {
 public:
  Index word(const std::optional<std::string>& text) {
    if (!text) return 0;
    const auto [known, is_new] = numbers_.try_emplace(*text, words_.size());
    if (is_new) words_.push_back(*text);
    return known->second;
  }

  Index extend(Index key, Index word) {
    if (word == 0) return key;
    const auto [known, is_new] =
        longer_.try_emplace(std::uint64_t{key} << 32U | word, links_.size());
    if (is_new) links_.push_back({.shorter = key, .word = word});
    return known->second;
  }

  [[nodiscard]] std::string text_of(Index key) const {
    std::vector<std::string_view> parts;
    for (; key != 0; key = links_[key].shorter) parts.push_back(words_[links_[key].word]);
    std::ranges::reverse(parts);
    return joined(parts, " ");
  }

 private:
  struct Link {
    Index shorter = 0;
    Index word = 0;
  };
  std::vector<std::string> words_{""};
  std::unordered_map<std::string, Index> numbers_;
  std::vector<Link> links_{Link{}};
  std::unordered_map<std::uint64_t, Index> longer_;
};

void for_each_cell(const stochastic::Game& game, StateId state, const auto& visit) {
  const stochastic::Stage stage = game.stage(state);
  for (std::size_t row = 0; row < stage.actions(Player::First); ++row) {
    for (std::size_t column = 0; column < stage.actions(Player::Second); ++column)
      visit(Step{.state = state, .actions = {row, column}}, stage.at(row, column));
  }
}

/// Takes away the states that nothing leads to, until only those on or after a cycle are left.
void refuse_cycle(const Model& model) {
  const stochastic::Game& game = model.model();
  const auto for_each_next = [&](StateId state, const auto& visit) {
    for_each_cell(game, state, [&](const Step&, stochastic::Transition cell) {
      game.for_each_outcome(cell, [&](const stochastic::Outcome& outcome) {
        if (stochastic::is_state(outcome.next)) visit(outcome.next);
      });
    });
  };
  std::vector<std::size_t> arrivals(game.state_count());
  for (StateId state = 0; state < game.state_count(); ++state)
    for_each_next(state, [&](StateId next) { ++arrivals[next]; });
  std::vector<StateId> free;
  if (arrivals[0] == 0) free.push_back(0);
  while (!free.empty()) {
    const StateId state = free.back();
    free.pop_back();
    for_each_next(state, [&](StateId next) {
      if (--arrivals[next] == 0) free.push_back(next);
    });
  }
  // Going backwards among those that are left must come round a cycle.
  std::vector<StateId> earlier(game.state_count());
  std::optional<StateId> left;
  for (StateId state = 0; state < game.state_count(); ++state) {
    if (arrivals[state] > 0)
      for_each_next(left.emplace(state), [&](StateId next) { earlier[next] = state; });
  }
  if (!left) return;
  for (StateId step = 0; step < game.state_count(); ++step) left = earlier[*left];
  throw InputError(
      "{}: play can return to the state {{{}}} for ever, so the game has no finite tree; set turns",
      model.legend().spec, model.name_of(*left));
}

/// Counts the plays that reach each state, turn by turn. A step without a choice counts as a node,
/// since it takes as long.
double count_nodes(const stochastic::Game& game, const Monitor& monitor) {
  constexpr double kBeyondCounting = 1e300;
  std::map<StateId, double> plays{{game.terms().start, 1}};
  double nodes = 1;
  for (int turn = 0; !plays.empty() && turn != game.terms().turns && nodes < kBeyondCounting;
       ++turn) {
    for (const auto& [state, count] : std::exchange(plays, {})) {
      monitor.check_in();
      const std::size_t rows = game.stage(state).actions(Player::First);
      if (rows > 1 && game.stage(state).actions(Player::Second) > 1)
        nodes += count * static_cast<double>(rows);
      for_each_cell(
          game, state,
          [&, &reaching = count, &at = state](const Step&, stochastic::Transition cell) {
            int outcomes = 0;
            game.for_each_outcome(cell, [&](const stochastic::Outcome& outcome) {
              ++outcomes;
              if (stochastic::is_state(outcome.next)) plays[outcome.next] += reaching;
            });
            nodes += reaching *
                     (outcomes + (outcomes > 1 && game.stage(at).transitions().size() > 1 ? 1 : 0));
          });
    }
  }
  return std::min(nodes, kBeyondCounting);
}

/// Numbers the totals of plays. They are summed as fractions, so that 0.1 + 0.2 - 0.3 is a draw.
class Totals {
 public:
  explicit Totals(double discount) : discount_(extensive::simplest_fraction(discount)) {}

  Index add(Index total, double reward, int turn) {
    if (reward == 0) return total;
    const auto [known, is_new] =
        sums_.try_emplace({total, reward, discount_ == 1 ? 0 : turn}, exact_.size());
    if (!is_new) return known->second;
    mpq_class weight;
    mpz_pow_ui(weight.get_num_mpz_t(), discount_.get_num_mpz_t(), static_cast<unsigned long>(turn));
    mpz_pow_ui(weight.get_den_mpz_t(), discount_.get_den_mpz_t(), static_cast<unsigned long>(turn));
    mpq_class sum = exact_[total] + weight * extensive::simplest_fraction(reward);
    exact_.push_back(std::move(sum));
    rounded_.push_back(bimatrix::nearest(exact_.back()));
    return known->second;
  }

  [[nodiscard]] double rounded(Index total) const { return rounded_[total]; }
  std::vector<mpq_class> exact() && { return std::move(exact_); }

 private:
  mpq_class discount_;
  std::map<std::tuple<Index, double, int>, Index> sums_;
  std::vector<mpq_class> exact_{0};
  std::vector<double> rounded_{0};
};

class Unfolder {
 public:
  Unfolder(const Model& model, const Observe& observe, const Monitor& monitor)
      : model_(model), game_(model.model()), observe_(observe), monitor_(monitor) {}

  hidden::Game run(std::size_t nodes) && {
    for (StateId state = 0; state < game_.state_count(); ++state) list_edges(state);
    ask_again();
    nodes_.reserve(nodes);
    nodes_.emplace_back();
    const StateId start = game_.terms().start;
    waiting_.push_back({.state = start,
                        .keys = {keys_.extend(0, word_for(start, 0, {})),
                                 keys_.extend(0, word_for(start, 1, {}))}});
    for (std::size_t step = 0; !waiting_.empty(); ++step) {
      if (step % 4096 == 0)
        monitor_.report(0.5 +
                        0.5 * static_cast<double>(nodes_.size()) / static_cast<double>(nodes));
      const Play play = waiting_.back();
      waiting_.pop_back();
      const auto known = std::ssize(waiting_);
      expand(play);
      std::reverse(waiting_.begin() + known, waiting_.end());
    }
    return {.tree = extensive::Tree(std::move(nodes_), payoff_error_),
            .names = std::move(names_),
            .menus = std::move(menus_),
            .spec = model_.legend().spec,
            .title = model_.legend().title,
            .totals = std::move(totals_).exact()};
  }

 private:
  /// An outcome of a pair of actions, with the word that each seat learns from it.
  struct Edge {
    stochastic::Outcome outcome;
    std::array<Index, 2> words{};
  };

  /// A play that has got as far as a node which is still to be filled in.
  struct Play {
    Index node = 0;
    StateId state = 0;
    int turn = 0;
    std::array<Index, 2> keys{};
    double weight = 1;
    Index total = 0;
    /// The sum of the sizes of the payments so far.
    double turnover = 0;
  };

  /// Where a set was first met.
  struct FirstVisit {
    Index node = 0;
    StateId state = 0;
  };

  Index word_for(StateId next, std::size_t seat, const std::optional<Step>& step) {
    return stochastic::is_state(next) ? keys_.word(observe_(next, player_in(seat), step)) : 0;
  }

  void list_edges(StateId state) {
    monitor_.check_in();
    first_cells_.push_back(first_edges_.size() - 1);
    for_each_cell(game_, state, [&](const Step& step, stochastic::Transition cell) {
      game_.for_each_outcome(cell, [&](const stochastic::Outcome& outcome) {
        edges_.push_back(
            {.outcome = outcome,
             .words = {word_for(outcome.next, 0, step), word_for(outcome.next, 1, step)}});
      });
      first_edges_.push_back(edges_.size());
    });
    for (const Player seat : hidden::kSeats) {
      std::vector<std::string> names;
      hidden::Menu menu;
      while (menu.size() < game_.stage(state).actions(seat))
        names.push_back(menu.emplace_back(model_.action(state, seat, menu.size())).name);
      const auto [known, is_new] = menu_numbers_.try_emplace(std::move(names), menus_.size());
      menu_of_[seat_of(seat)].push_back(known->second);
      if (!is_new) continue;
      choice_words_.emplace_back();
      for (const tables::ActionName& action : menu)
        choice_words_.back().push_back(
            menu.size() > 1 ? keys_.word('>' + tables::text_of(action.symbol)) : 0);
      menus_.push_back(std::move(menu));
    }
  }

  [[nodiscard]] std::span<const Edge> edges_of(const Step& step) const {
    const std::size_t cell = first_cells_[step.state] +
                             step.actions[0] * game_.stage(step.state).actions(Player::Second) +
                             step.actions[1];
    return std::span(edges_).subspan(first_edges_[cell],
                                     first_edges_[cell + 1] - first_edges_[cell]);
  }

  /// A sample of states is asked again, backwards, so that each call follows other calls than it
  /// did.
  void ask_again() {
    const std::size_t stride = std::clamp<std::size_t>(edges_.size() / 500, 1, 31);
    for (StateId state = game_.state_count(); state-- > 0;) {
      if (state % stride != 0) continue;
      monitor_.check_in();
      for_each_cell(game_, state, [&](const Step& step, stochastic::Transition) {
        for (const auto& [outcome, words] : edges_of(step)) {
          if (word_for(outcome.next, 1, step) == words[1] &&
              word_for(outcome.next, 0, step) == words[0])
            continue;
          throw InputError(
              "{}: observe answers differently when asked again in the state {{{}}}; keep all that "
              "changes during a game in the state",
              model_.legend().spec, model_.name_of(outcome.next));
        }
      });
    }
  }

  Index add_children(Index node, Mover mover, std::size_t count) {
    nodes_[node].mover = mover;
    nodes_[node].children = static_cast<Index>(count);
    nodes_[node].first_child = static_cast<Index>(nodes_.size());
    nodes_.resize(nodes_.size() + count);
    return nodes_[node].first_child;
  }

  /// Lets a seat choose at the node, if it has a choice. `visit` gets each action, and the play
  /// after it.
  void choose(const Play& play, std::size_t seat, const auto& visit) {
    const Index menu = menu_of_[seat][play.state];
    const std::vector<Index>& words = choice_words_[menu];
    if (words.size() == 1) return visit(0, play);
    const Index set = nodes_[play.node].set = find_set(play, seat);
    // The children follow the set's first list, which another state may give in another order.
    const std::vector<Index>& order = choice_words_[names_[seat][set].menu];
    if (&order != &words && !std::ranges::is_permutation(order, words))
      refuse_two_menus(play, seat, set);
    const Index first = add_children(play.node, static_cast<Mover>(seat), words.size());
    for (Index action = 0; action < words.size(); ++action) {
      Play next = play;
      next.node =
          first + (&order == &words ? action
                                    : static_cast<Index>(std::ranges::find(order, words[action]) -
                                                         order.begin()));
      next.keys[seat] = keys_.extend(play.keys[seat], words[action]);
      visit(action, next);
    }
  }

  Index find_set(const Play& play, std::size_t seat) {
    const auto [known, is_new] =
        set_of_key_[seat].try_emplace(play.keys[seat], names_[seat].size());
    if (!is_new) return known->second;
    names_[seat].push_back(
        {.key = keys_.text_of(play.keys[seat]), .menu = menu_of_[seat][play.state]});
    first_visits_[seat].push_back({.node = play.node, .state = play.state});
    // In a very long game the keys can outgrow the tree.
    key_bytes_ += static_cast<double>(names_[seat].back().key.size());
    if (key_bytes_ > next_check_)
      require_memory(model_.legend().spec + ": its keys", next_check_ *= 2,
                     "give the game fewer turns");
    return known->second;
  }

  void expand(const Play& play) {
    choose(play, 0, [&](std::size_t row, const Play& halfway) {
      choose(halfway, 1, [&](std::size_t column, const Play& chosen) {
        const std::span<const Edge> edges =
            edges_of({.state = play.state, .actions = {row, column}});
        Index node =
            edges.size() > 1 ? add_children(chosen.node, Mover::Chance, edges.size()) : chosen.node;
        for (const Edge& edge : edges) {
          if (edges.size() > 1) nodes_[node].chance = edge.outcome.chance;
          follow(chosen, edge, node++);
        }
      });
    });
  }

  void follow(Play play, const Edge& edge, Index node) {
    play.total = totals_.add(play.total, edge.outcome.reward, play.turn);
    play.turnover += play.weight * std::abs(edge.outcome.reward);
    if (!stochastic::is_state(edge.outcome.next) || ++play.turn == game_.terms().turns) {
      nodes_[node].set = play.total;
      nodes_[node].payoff = totals_.rounded(play.total);
      // The bounds hold for the script's doubles too, from which each fraction may differ a little.
      payoff_error_ = std::max(payoff_error_, 10 * kRoundoff * play.turnover * (1 + play.turn));
      return;
    }
    play.node = node;
    play.state = edge.outcome.next;
    play.weight *= game_.terms().discount;
    for (std::size_t seat = 0; seat < 2; ++seat)
      play.keys[seat] = keys_.extend(play.keys[seat], edge.words[seat]);
    waiting_.push_back(play);
  }

  [[nodiscard]] std::string describe_choice(Index node, StateId state, std::size_t seat) const {
    std::vector<std::string> actions;
    for (const tables::ActionName& action : menus_[menu_of_[seat][state]])
      actions.push_back(action.name);
    std::vector<std::string> history;
    for (Index parent = node; parent-- > 0;) {
      const extensive::Node& above = nodes_[parent];
      const Index action = node - above.first_child;
      if (node < above.first_child || action >= above.children) continue;
      const std::size_t mover = above.is_choice() ? seat_of(above.player()) : 0;
      history.insert(history.begin(),
                     above.is_choice()
                         ? fmt::format("{} plays {}", mover + 1,
                                       menus_[names_[mover][above.set].menu][action].name)
                         : fmt::format("outcome {}", action + 1));
      node = parent;
    }
    return fmt::format("{} in the state {{{}}}, {}{}", joined(actions, "|"), model_.name_of(state),
                       history.empty() ? "before any choice" : "after: ", joined(history, ", "));
  }

  [[noreturn]] void refuse_two_menus(const Play& play, std::size_t seat, Index set) const {
    const auto [node, state] = first_visits_[seat][set];
    throw InputError(
        "{}: player {} has the key {} with the actions {}; but with {}; let observe tell these "
        "apart, or give both the same actions",
        model_.legend().spec, seat + 1, excerpt(names_[seat][set].key),
        describe_choice(node, state, seat), describe_choice(play.node, play.state, seat));
  }

  const Model& model_;
  const stochastic::Game& game_;
  const Observe& observe_;
  const Monitor& monitor_;
  Keys keys_;
  Totals totals_{game_.terms().discount};
  double key_bytes_ = 0;
  double next_check_ = 1e8;

  // These describe the states: their cells, their edges, and each seat's menus with their words.
  std::vector<std::size_t> first_cells_;
  std::vector<std::size_t> first_edges_{0};
  std::vector<Edge> edges_;
  std::array<std::vector<Index>, 2> menu_of_;
  std::map<std::vector<std::string>, Index> menu_numbers_;
  std::vector<hidden::Menu> menus_;
  std::vector<std::vector<Index>> choice_words_;

  // These describe the tree.
  std::vector<Play> waiting_;
  std::vector<extensive::Node> nodes_;
  std::array<std::unordered_map<Index, Index>, 2> set_of_key_;
  std::array<std::vector<hidden::SetName>, 2> names_;
  std::array<std::vector<FirstVisit>, 2> first_visits_;
  double payoff_error_ = 0;
};

}  // namespace

hidden::Game unfold(const Model& model, const Observe& observe, const Monitor& monitor) {
  if (!model.model().terms().turns) refuse_cycle(model);
  const double nodes = count_nodes(model.model(), monitor);
  hidden::require_room_for_tree(nodes, model.legend().spec);
  return Unfolder(model, observe, monitor).run(static_cast<std::size_t>(nodes));
}

hidden::Game unfold_open(const Model& model, const Monitor& monitor) {
  const Observe all = [&](StateId next, Player seat, const std::optional<Step>& step) {
    const Player rival = other(seat);
    return fmt::format(
        "{}{{{}}}",
        step ? model.action(step->state, rival, step->actions[seat_of(rival)]).name : "",
        model.name_of(next));
  };
  return unfold(model, all, monitor);
}

}  // namespace standoff::lua
