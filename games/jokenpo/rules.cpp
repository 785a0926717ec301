#include "games/jokenpo/rules.hpp"

#include <fmt/format.h>

#include "solvers/matrix/exact.hpp"

namespace standoff::jokenpo {
namespace {

struct ShortForm {
  std::string_view letters;
  Move move;
};

/// Longer forms come first, so that "pe" is not taken for "p".
constexpr std::array<ShortForm, 6> kShortForms{{{"pe", Move::Rock},
                                                {"pa", Move::Paper},
                                                {"r", Move::Rock},
                                                {"p", Move::Paper},
                                                {"s", Move::Scissors},
                                                {"t", Move::Scissors}}};

bool append_short_forms(std::string_view word, Moves& moves) {
  while (!word.empty()) {
    const auto* const form = std::ranges::find_if(
        kShortForms, [word](const ShortForm& known) { return word.starts_with(known.letters); });
    if (form == kShortForms.end()) return false;
    moves.push_back(form->move);
    word.remove_prefix(form->letters.size());
  }
  return true;
}

}  // namespace

std::optional<Move> to_move(std::string_view word) {
  const std::string lower = lower_case(trim(word));
  for (const Move move : kMoves) {
    if (lower == name_of(move) || lower == kPortugueseNames[index_of(move)]) return move;
  }
  const auto* const form = std::ranges::find(kShortForms, lower, &ShortForm::letters);
  return form == kShortForms.end() ? std::nullopt : std::optional(form->move);
}

std::optional<Moves> to_moves(std::string_view text) {
  Moves moves;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find_first_of(" \t\r,;/+-"));
    if (const std::optional<Move> move = to_move(word)) {
      moves.push_back(*move);
    } else if (!append_short_forms(lower_case(word), moves)) {
      return std::nullopt;
    }
    text.remove_prefix(std::min(word.size() + 1, text.size()));
  }
  return moves.empty() ? std::nullopt : std::optional(moves);
}

std::string spell(std::span<const Move> moves) {
  std::string letters;
  for (const Move move : moves) letters += name_of(move).front();
  return letters;
}

std::span<const OptionHelp> option_help() {
  static const std::vector<OptionHelp> kHelp{
      {"rounds", "50", "rounds in a game; the payoff is wins minus losses"}};
  return kHelp;
}

Rules Rules::read(std::string_view text) {
  const Options options("jokenpo", text, option_help());
  return {options.integer("rounds", {1, kMostRounds}).value_or(kUsualRounds)};
}

std::string Rules::spec() const {
  return rounds == kUsualRounds ? "jokenpo" : fmt::format("jokenpo:rounds={}", rounds);
}

std::string Rules::title() const {
  return fmt::format("Jokenpô, {} round{}", rounds, rounds == 1 ? "" : "s");
}

Solution solve(const Rules& rules, std::string_view state) {
  const Options position("--state", state, std::array{OptionHelp{"round"}});
  matrix::ExactMatrix payoffs(3, 3);
  for (const Move own : kMoves) {
    for (const Move theirs : kMoves) {
      payoffs(index_of(own), index_of(theirs)) = payoff_of(result_of(own, theirs));
    }
  }
  const matrix::ExactEquilibrium equilibrium = solve_exact(payoffs);
  Solution solution{rules, position.integer("round", {1, rules.rounds}).value_or(1),
                    equilibrium.value.get_d()};
  for (std::size_t move = 0; move < 3; ++move) {
    solution.strategy[move] = equilibrium.row[move].get_d();
    solution.opponent_strategy[move] = equilibrium.column[move].get_d();
  }
  return solution;
}

}  // namespace standoff::jokenpo
