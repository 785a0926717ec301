#include <fmt/format.h>

#include "games/arena/person.hpp"
#include "games/board/bots/agents.hpp"
#include "games/board/bots/chooser.hpp"
#include "games/common/text.hpp"

namespace standoff::board {
namespace {

/// The whole action, or the start of only one; y and n where there are two. Nothing means the
/// first.
std::optional<std::size_t> find_action(std::string_view typed,
                                       std::span<const std::string> actions) {
  const std::string word = lower_case(typed);
  if (word.empty()) return 0;
  std::vector<std::size_t> matches;
  for (std::size_t index = 0; index < actions.size(); ++index) {
    const std::string action = lower_case(actions[index]);
    if (action == word) return index;
    if (action.starts_with(word)) matches.push_back(index);
  }
  if (actions.size() == 2 && (word == "y" || word == "yes")) return 1;
  if (word == "n" || word == "no") return 0;
  return matches.size() == 1 ? std::optional(matches.front()) : std::nullopt;
}

class Person final : public Chooser {
 public:
  Person(std::string label, arena::Host host) : label_(std::move(label)), host_(std::move(host)) {}

  void observe(const State& state, const Event& event) override {
    if (std::exchange(round_, state.position().round) != state.position().round) {
      host_.tell(fmt::format("\nRound {}\n", round_));
    }
    host_.tell(fmt::format("  {}\n", describe(event, state.board(), names_)));
  }

  void end(arena::Result result, double /*payoff*/) override {
    constexpr std::array kWords{"You share the win", "You win", "You lose"};
    host_.tell(fmt::format("\n{}.\n\n", kWords[static_cast<std::size_t>(result)]));
  }

 private:
  void start(const State& state, const Opening& /*opening*/) override {
    names_ = seat_names(state.seats());
    names_[seat()] += " (you)";
    round_ = 0;
    host_.tell(fmt::format(
        "You are P{}. Type an action or its first letters. Enter alone takes the first action, and "
        "? shows the position.\n",
        seat() + 1));
  }

  std::size_t choose(const State& state, const Question& question) override {
    const std::string actions = joined(question.actions, " | ");
    while (true) {
      const std::string line = prompt(state, question, actions);
      if (const std::optional<std::size_t> index = find_action(line, question.actions))
        return *index;
      host_.tell("  Type one of the actions, or enough of it to tell which.\n");
    }
  }

  std::optional<Money> choose_amount(const State& state, Question question,
                                     AmountRange range) override {
    question.actions.emplace_back(range.verb);
    const std::string actions = fmt::format("{} | {} {} | any amount up to {}", question.actions[0],
                                            range.verb, range.least, range.most);
    while (true) {
      const std::string line = prompt(state, question, actions);
      if (const std::optional<std::size_t> index = find_action(line, question.actions)) {
        return *index == 0 ? std::nullopt : std::optional(range.least);
      }
      const std::optional<Money> amount = to_integer(trim(replace_all(line, range.verb, "")));
      if (amount && range.least <= *amount && *amount <= range.most) return amount;
      host_.tell(fmt::format("  Type a whole amount from {} to {}.\n", range.least, range.most));
    }
  }

  std::string prompt(const State& state, const Question& question, std::string_view actions) {
    while (true) {
      std::string line = ask_person(host_,
                                    fmt::format("{} You have {}. [{}]", ask_about(state, question),
                                                state.cash(seat()), actions),
                                    label_, fmt::format("in round {}", state.position().round));
      if (line != "?") return line;
      show(state);
    }
  }

  [[nodiscard]] std::string ask_about(const State& state, const Question& question) const {
    const Board& board = state.board();
    const Square& lot = board.squares[question.lot.value_or(0)];
    switch (question.decision) {
      case Decision::Buy:
        return fmt::format("Buy {} for {}?", lot.name, lot.price);
      case Decision::Bid:
        return fmt::format("Bid for {}, listed at {}?", lot.name, lot.price);
      case Decision::Jail:
        return state.token(seat()).release_cards > 0
                   ? "Leave jail with your card?"
                   : fmt::format("Leave jail for {}?", board.bail);
      case Decision::Jackpot:
        return fmt::format("Stake {} for a 1 in 6 chance of {}?", board.jackpot_stake,
                           state.position().pot + board.jackpot_stake);
      case Decision::Manage:
        return "Anything else this turn?";
      case Decision::Raise:
        return fmt::format("You owe {}.", question.debt.value_or(0));
      case Decision::Trade:
        return "Accept this offer?";
      case Decision::OfferWanted:
        return "Which lot do you want?";
      case Decision::OfferSpare:
        return "Which lot do you give for it?";
      case Decision::OfferCash:
        return "How much do you pay?";
    }
    return {};
  }

  void show(const State& state) const {
    for (std::size_t player = 0; player < state.seats(); ++player) {
      const Token& token = state.token(player);
      if (token.is_bankrupt) continue;
      host_.tell(fmt::format("  {}: {} in cash, {} {}. {}\n", names_[player], token.cash,
                             token.is_jailed ? "held in" : "on",
                             state.board().squares[token.square].name,
                             describe_holdings(state.board(), state.position(), player)));
    }
  }

  std::string label_;
  arena::Host host_;
  std::vector<std::string> names_;
  int round_ = 0;
};

}  // namespace

arena::Entrant enter_human(const std::string& label, const arena::Host& host) {
  return arena::enter_person<Person>(host, label);
}

}  // namespace standoff::board
