#include "games/lua/compile.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "games/tabular/explorer.hpp"

namespace standoff::lua {
namespace {

using stochastic::kEnd;
using stochastic::StateId;

constexpr std::size_t kMovesShown = 8;
/// So many steps are asked again even if the script seems to remember nothing.
constexpr std::size_t kLeastAskedAgain = 1000;

tabular::Fingerprint fingerprint_of(const Outcomes& outcomes, std::size_t fields) {
  tabular::Fingerprint hash;
  for (const Outcomes::One& outcome : outcomes.list) {
    hash.add_real(outcome.chance).add_real(outcome.reward).add(outcome.state ? 1 : 0);
    if (!outcome.state) continue;
    for (const Atom atom : std::span(outcomes.states).subspan(*outcome.state, fields)) {
      hash.add(static_cast<std::uint64_t>(atom));
    }
  }
  return hash;
}

[[noreturn]] void refuse_second_answer(std::string_view function, int line) {
  throw ScriptError(
      fmt::format("{} answers differently when asked again; keep all that changes during a game "
                  "in the state, not in variables outside it",
                  function),
      line);
}

class ScriptExplorer final : public tabular::Explorer {
 public:
  ScriptExplorer(Script& script, const arena::Host& host)
      : Explorer(script.terms(), host.monitor),
        script_(script),
        most_states_(host.script_limits.states),
        memory_(script.fingerprint_of_memory()),
        states_(script.fields().size()) {
    states_.add(script_.start());
    origins_.push_back({kEnd, {}});
  }

  Explored run() && {
    try {
      stochastic::Game game = explore();
      return {std::move(states_), std::move(game), std::move(menus_), std::move(menu_of_)};
    } catch (const ScriptError& error) {
      throw ScriptError(fmt::format("{} ({})", error.what(), whereabouts()), error.line);
    }
  }

 private:
  using Move = std::array<Atom, 2>;
  struct Origin {
    StateId state;
    Move move;
  };

  [[nodiscard]] std::size_t count_states() const override { return states_.size(); }

  std::optional<Shape> list_actions(StateId state) override {
    ask_for_actions(state);
    for (std::size_t seat = 0; seat < 2; ++seat) {
      const auto number = static_cast<std::uint32_t>(menus_.size());
      menu_of_[seat].push_back(
          menus_.try_emplace(seat == 0 ? rows_ : columns_, number).first->second);
    }
    return Shape{.rows = rows_.size(), .columns = columns_.size()};
  }

  void step_all(StateId state) override {
    // Adding states may move this one.
    const std::vector<Atom> fields(states_[state].begin(), states_[state].end());
    script_.step(fields, rows_, columns_, [&](const Outcomes& outcomes) {
      lottery_.clear();
      for (const auto& [chance, reward, start] : outcomes.list)
        lottery_.push_back(
            {chance, reward,
             start ? number_of(std::span(outcomes.states).subspan(*start, fields.size())) : kEnd});
      add_cell(lottery_, fingerprint_of(outcomes, fields.size()));
      ++cell_;
    });
  }

  std::size_t begin_asking_again() override {
    const bool has_changed = script_.fingerprint_of_memory() != memory_;
    script_.begin_asking_again();
    return has_changed ? SIZE_MAX : kLeastAskedAgain;
  }

  void list_actions_again(StateId state, Shape /*shape*/) override {
    ask_for_actions(state);
    for (std::size_t seat = 0; seat < 2; ++seat) {
      const auto menu = menus_.find(seat == 0 ? rows_ : columns_);
      if (menu != menus_.end() && menu->second == menu_of_[seat][state]) continue;
      rows_.clear();
      refuse_second_answer("actions", script_.line_of_actions());
    }
  }

  tabular::Fingerprint step_again(StateId state, std::size_t cell) override {
    cell_ = cell;
    const Move move = move_at_hand();
    tabular::Fingerprint answer;
    script_.step(states_[state], std::span(move).first(1), std::span(move).last(1),
                 [&](const Outcomes& outcomes) {
                   answer = fingerprint_of(outcomes, script_.fields().size());
                 });
    return answer;
  }

  void refuse_changed_step(StateId /*state*/, std::size_t /*cell*/) override {
    refuse_second_answer("step", script_.line_of_step());
  }

  /// Until both lists are known there are no rows, so that a message names no actions.
  void ask_for_actions(StateId state) {
    current_ = state;
    cell_ = 0;
    rows_.clear();
    std::vector<Atom> rows = script_.actions(states_[state], Player::First);
    columns_ = script_.actions(states_[state], Player::Second);
    rows_ = std::move(rows);
  }

  StateId number_of(std::span<const Atom> state) {
    const StateId known = states_.find(state);
    // A state that first appears as the turns run out is never played.
    if (known != kEnd || turn() + 1 == script_.terms().turns) return known;
    if (states_.size() >= most_states_) {
      throw ScriptError(fmt::format(
          "the game has more than {} states; bound its fields, set turns, or raise --max-states",
          with_commas(states_.size())));
    }
    origins_.push_back({current_, move_at_hand()});
    return states_.add(state);
  }

  [[nodiscard]] Move move_at_hand() const {
    return {rows_[cell_ / columns_.size()], columns_[cell_ % columns_.size()]};
  }

  [[nodiscard]] std::string spell(Atom atom) const {
    return tables::spell(script_.atoms().value_of(atom));
  }
  [[nodiscard]] std::string spell(const Move& move) const {
    return fmt::format("{}/{}", spell(move[0]), spell(move[1]));
  }

  [[nodiscard]] std::string whereabouts() const {
    std::vector<std::string> fields;
    for (const Atom atom : states_[current_]) {
      fields.push_back(script_.fields()[fields.size()] + '=' + spell(atom));
    }
    std::string text = fmt::format("in the state {{{}}}", fmt::join(fields, ","));
    if (!rows_.empty()) {
      text += fmt::format(" with the actions {} and {}", spell(move_at_hand()[0]),
                          spell(move_at_hand()[1]));
    }
    if (current_ == 0) return text + ", at the start";

    std::vector<std::string> moves;
    std::size_t turn = 0;
    for (StateId state = current_; state != 0; state = origins_[state].state, ++turn) {
      if (turn < kMovesShown) moves.insert(moves.begin(), spell(origins_[state].move));
    }
    return fmt::format("{}, reached on turn {} by {}{}", text, turn,
                       turn > kMovesShown ? "... " : "", fmt::join(moves, ", "));
  }

  Script& script_;
  std::int64_t most_states_;
  /// Of all that the script could remember, before it was asked anything.
  std::uint64_t memory_;
  StateSet states_;
  /// How each state was first reached.
  std::vector<Origin> origins_;

  std::map<std::vector<Atom>, std::uint32_t> menus_;
  std::array<std::vector<std::uint32_t>, 2> menu_of_;

  // Of the state at hand.
  StateId current_ = 0;

  std::vector<Atom> rows_;
  std::vector<Atom> columns_;
  std::size_t cell_ = 0;

  std::vector<stochastic::Outcome> lottery_;
};

}  // namespace

Explored explore(Script& script, const arena::Host& host) {
  return ScriptExplorer(script, host).run();
}

}  // namespace standoff::lua
