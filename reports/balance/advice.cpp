// A game's balance in words.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <tuple>

#include "games/common/text.hpp"
#include "reports/balance/parts.hpp"
#include "reports/matrix/parts.hpp"

namespace standoff::reports::balance_parts {
namespace {

using matrix_parts::some_names;
using Names = std::vector<std::string>;

/// From the strongest.
std::vector<Action> those(std::span<const Action> actions,
                          const std::function<bool(const Action&)>& is_wanted) {
  std::vector<Action> found;
  for (const std::size_t index : by_strength(actions)) {
    if (is_wanted(actions[index])) found.push_back(actions[index]);
  }
  return found;
}

/// Such as "Guy and Dan are".
std::string names_are(std::span<const Action> actions) {
  Names names;
  for (const Action& action : actions) names.push_back(action.name);
  return some_names(names) + (names.size() == 1 ? " is" : " are");
}

bool is_dead(const Action& action) {
  return action.verdict() == Verdict::Dead;
}

std::string picks_of(std::span<const Action> actions) {
  std::vector<std::pair<std::string, double>> shares;
  for (const Action& action : actions) shares.emplace_back(action.name, action.share);
  return matrix_parts::picks_in_words(std::move(shares));
}

/// `whose` is empty, or names the seat as in " for Player 2".
void add_unused(Names& sentences, const Balance& balance, Player seat, const std::string& whose) {
  const std::vector<Action>& actions = balance.actions[seat];
  const std::vector<Action> dead = those(actions, is_dead);
  const std::vector<Action> doubtful =
      those(actions, [](const Action& action) { return action.shortfall > 0 && !is_dead(action); });
  if (!doubtful.empty()) {
    const Action& best = *std::ranges::max_element(doubtful, {}, [](const Action& action) {
      return action.chances.value_or(balance::Chances()).used;
    });
    sentences.push_back(fmt::format(
        "{} is {} short of being worth a pick{}, but there are too few games to rule it out: {} of "
        "resampled charts use it.",
        best.name, amount_in_words(balance, best.shortfall), whose,
        format_number(best.chances.value_or(balance::Chances()).used,
                      NumberFormat::probability(0))));
    const std::vector<Action> rest =
        those(doubtful, [&](const Action& action) { return action.name != best.name; });
    if (!rest.empty()) sentences.push_back(names_are(rest) + " not ruled out either.");
  }
  const std::vector<Action> weak = those(actions, [](const Action& action) {
    return action.shortfall == 0 && !action.dominated_by.empty();
  });
  if (!weak.empty())
    sentences.push_back(fmt::format("{} dominated{}, and at best as good as another pick.",
                                    names_are(weak), whose));
  if (dead.empty()) return;
  std::string text = fmt::format("{} never worth a pick{}", names_are(dead), whose);
  if (doubtful.empty()) {
    const std::string amount = amount_in_words(balance, dead.front().shortfall);
    text += dead.size() == 1
                ? fmt::format(", and falls {} short", amount)
                : fmt::format("; {} comes nearest, and falls {} short", dead.front().name, amount);
  }
  sentences.push_back(text + '.');
}

/// A pick that many resampled charts leave out may owe its place to luck. One that ties with
/// another is left out by half of them, however many games there are.
void add_doubts(Names& sentences, std::span<const Action> actions, const std::string& whose) {
  constexpr double kSure = 0.9;
  const std::vector<Action> unsure = those(actions, [](const Action& action) {
    return action.min_share > 0 && action.chances && action.chances->used < kSure;
  });
  if (!unsure.empty())
    sentences.push_back(fmt::format("With so few games, {} not sure to be worth a pick{}.",
                                    names_are(unsure), whose));
}

Names matrix_advice(const Balance& balance) {
  const std::vector<Player> seats = seats_shown(balance);
  const auto& [first, second] = balance.actions;
  Names sentences{seats.size() == 1
                      ? fmt::format("Pick {}.", picks_of(first))
                      : fmt::format("{} should pick {}; {} should pick {}.", balance.players.first,
                                    picks_of(first), balance.players.second, picks_of(second))};
  for (const Player seat : seats) {
    const std::string whose = seats.size() == 1 ? "" : " for " + balance.players[seat];
    add_unused(sentences, balance, seat, whose);
    add_doubts(sentences, balance.actions[seat], whose);
  }
  if (sentences.size() == 1) sentences.emplace_back("Every action is worth a pick.");
  return sentences;
}

/// Names in a game with states are often in lower case, and so do not start a sentence.
std::string the_actions_are(std::span<const Action> actions) {
  return (actions.size() == 1 ? "The action " : "The actions ") + names_are(actions);
}

/// Each name once, as the seat has it for which it does best.
std::vector<Action> of_either_seat(const Balance& balance) {
  std::vector<Action> joint = balance.actions.first;
  std::map<std::string, std::size_t> places;
  for (const Action& action : joint) places.emplace(action.name, places.size());
  const auto merit = [](const Action& action) {
    return std::tuple(-action.shortfall, action.verdict() != Verdict::Spare,
                      action.verdict() == Verdict::Needed);
  };
  for (const Action& action : balance.actions.second) {
    const auto place = places.find(action.name);
    if (place == places.end()) {
      joint.push_back(action);
    } else if (merit(action) > merit(joint[place->second])) {
      joint[place->second] = action;
    }
  }
  return joint;
}

Names advice_with_states(const Balance& balance) {
  const bool has_keys = balance.kind == Balance::Kind::Keys;
  const std::vector<Action> all = of_either_seat(balance);
  const std::vector<Action> dead = those(all, is_dead);
  const auto with_verdict = [&](Verdict verdict) {
    return those(all, [&](const Action& action) { return action.verdict() == verdict; });
  };
  const std::vector<Action> spare = with_verdict(Verdict::Spare);
  const std::vector<Action> tied = with_verdict(Verdict::Optional);
  const std::vector<Action> unreached = with_verdict(Verdict::Unreached);
  const char* const where = has_keys ? "where best play leads" : "in any state";
  Names sentences;
  if (const std::size_t count = dead.size() + spare.size(); count > 0) {
    sentences.push_back(fmt::format("Best play never needs {} of the {} actions.",
                                    with_commas(count), with_commas(all.size())));
  } else {
    sentences.emplace_back(tied.empty() && unreached.empty()
                               ? "Best play uses every action somewhere."
                               : "No action is dead.");
  }
  if (!dead.empty()) {
    sentences.push_back(fmt::format("{} never worth playing {}.", the_actions_are(dead), where));
    const Action& best = dead.front();
    sentences.push_back(fmt::format(
        "{} falls {} short{}{}.", dead.size() == 1 ? "It" : "The nearest miss, " + best.name + ',',
        amount_in_words(balance, best.shortfall),
        best.nearest.empty() ? ""
        : has_keys           ? " at the key "
                             : " at ",
        best.nearest));
  }
  if (!spare.empty())
    sentences.push_back(the_actions_are(spare) +
                        " at best as good as others, so nothing is lost without " +
                        (spare.size() == 1 ? "it." : "them."));
  if (!tied.empty())
    sentences.push_back(
        the_actions_are(tied) +
        " tied with others; whether the game could do without them was not settled.");
  if (!unreached.empty())
    sentences.push_back(
        the_actions_are(unreached) +
        " open only where best play never leads, but may be what keeps it from going there.");
  for (const Player seat : balance::kPlayers) {
    const std::vector<Action> own = those(balance.actions[seat], [&](const Action& action) {
      return is_dead(action) && std::ranges::count(dead, action.name, &Action::name) == 0;
    });
    if (!own.empty())
      sentences.push_back(fmt::format("{} never worth playing for {}.", the_actions_are(own),
                                      balance.players[seat]));
  }
  return sentences;
}

}  // namespace

std::vector<Player> seats_shown(const Balance& balance) {
  if (balance.are_seats_alike()) return {Player::First};
  return {Player::First, Player::Second};
}

std::vector<std::size_t> by_strength(std::span<const Action> actions) {
  std::vector<std::size_t> order(actions.size());
  std::iota(order.begin(), order.end(), 0);
  // Shares that differ only by rounding keep their order.
  std::ranges::stable_sort(order, {}, [&](std::size_t index) {
    return std::tuple(actions[index].shortfall, actions[index].is_spare == true,
                      -std::round(actions[index].share * 1e6));
  });
  return order;
}

std::string amount_in_words(const Balance& balance, double amount) {
  if (!balance.sure_win) return fmt::format("{:.3g}", amount);
  const double points = 100 * amount / *balance.sure_win;
  constexpr double kLeastShown = 0.1;
  return points < kLeastShown ? fmt::format("{:.1g} points", points)
                              : fmt::format("{:.1f} points", points);
}

double shown_value(const Balance& balance, double value) {
  return value / balance.sure_win.value_or(1);
}

NumberFormat value_format(const Balance& balance) {
  return balance.sure_win ? NumberFormat::percent(1)
                          : NumberFormat::fixed(4).for_magnitude(balance.magnitude);
}

std::string advice(const Balance& balance) {
  const Names sentences =
      balance.kind == Balance::Kind::Matrix ? matrix_advice(balance) : advice_with_states(balance);
  return joined(sentences, " ");
}

}  // namespace standoff::reports::balance_parts
