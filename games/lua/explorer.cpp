#include "games/lua/compile.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>

#include "games/common/text.hpp"
#include "games/lua/lookahead.hpp"
#include "games/tabular/explorer.hpp"

namespace standoff::lua {
namespace {

using stochastic::kEnd;
using stochastic::StateId;

constexpr std::size_t kMovesShown = 8;
/// So many steps are asked again even if the script seems to remember nothing.
constexpr std::size_t kLeastAskedAgain = 1000;
/// A game with fewer steps is not worth a second interpreter.
constexpr std::size_t kStepsAlone = 4096;
/// Nor is a script that builds larger tables than this as it loads.
constexpr std::size_t kMostBytesToCopy = 16U << 20U;
/// From this share of the limit on, random play looks for more states each time they have doubled.
constexpr std::int64_t kFirstCensusDivisor = 32;
constexpr std::int64_t kLeastCensus = 32'768;
constexpr int kCensusTurns = 2;

enum class Interpreters : bool { One, Many };

[[noreturn]] void refuse_second_answer(std::string_view function, int line) {
  throw ScriptError(
      fmt::format("{} answers differently when asked again; keep all that changes during a game "
                  "in the state, not in variables outside it",
                  function),
      line);
}

class ScriptExplorer final : public tabular::Explorer {
 public:
  ScriptExplorer(Script& script, const arena::Host& host, Interpreters interpreters)
      : Explorer(script.terms(), host.monitor),
        script_(script),
        host_(host),
        may_look_ahead_(interpreters == Interpreters::Many),
        next_census_(std::max(kLeastCensus, host.script_limits.states / kFirstCensusDivisor)),
        states_(script.fields().size()) {
    states_.add(script_.start());
    origins_.push_back({kEnd, {}});
  }

  Explored run() && {
    try {
      stochastic::Game game = explore();
      return {std::move(states_), std::move(game), std::move(menus_), std::move(menu_of_), repeat_};
    } catch (const ScriptError& error) {
      stop_looking_ahead();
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
    if (!lookahead_ || !take_actions(state)) ask_for_actions(state);
    for (std::size_t seat = 0; seat < 2; ++seat) {
      const auto number = static_cast<std::uint32_t>(menus_.size());
      menu_of_[seat].push_back(
          menus_.try_emplace(seat == 0 ? rows_ : columns_, number).first->second);
    }
    steps_ += rows_.size() * columns_.size();
    if (may_look_ahead_ && steps_ > kStepsAlone) start_looking_ahead(state);
    if (lookahead_ && states_.size() >= next_census_) take_census();
    return Shape{.rows = rows_.size(), .columns = columns_.size()};
  }

  void step_all(StateId state) override {
    const std::size_t cells = rows_.size() * columns_.size();
    while (lookahead_ && cell_ < cells && take_step()) ++cell_;
    if (cell_ == cells) return;
    // Adding states may move this one.
    const std::vector<Atom> fields(states_[state].begin(), states_[state].end());
    script_.step(fields, rows_, columns_, {cell_, cells}, [&](const Outcomes& outcomes) {
      if (cell_ % kStepsAlone == kStepsAlone - 1) host_.monitor.check_in();
      lottery_.clear();
      for (const auto& [chance, reward, start] : outcomes.list)
        lottery_.push_back(
            {chance, reward,
             start ? number_of(std::span(outcomes.states).subspan(*start, fields.size())) : kEnd});
      add_cell(lottery_, outcomes.fingerprint());
      if (!repeat_) repeat_ = outcomes.repeat;
      ++cell_;
    });
  }

  void start_looking_ahead(StateId state) {
    may_look_ahead_ = false;
    if (script_.bytes() > kMostBytesToCopy || script_.has_printed() || script_.remembers()) return;
    lookahead_ = std::make_unique<Lookahead>(script_, states_, host_);
    if (lookahead_->actions(state) == nullptr) stop_looking_ahead();
  }

  bool take_actions(StateId state) {
    const Lookahead::Menus* const menus = lookahead_->actions(state);
    if (menus == nullptr) {
      stop_looking_ahead();
      return false;
    }
    current_ = state;
    cell_ = 0;
    rows_ = menus->front();
    columns_ = menus->back();
    return true;
  }

  bool take_step() {
    std::optional<Lookahead::Answer> answer = lookahead_->next_step();
    if (!answer) {
      stop_looking_ahead();
      return false;
    }
    const std::size_t fields = script_.fields().size();
    for (stochastic::Outcome& outcome : answer->outcomes) {
      if (outcome.next != Lookahead::kUnnumbered) continue;
      outcome.next = number_of(answer->unnumbered.first(fields));
      answer->unnumbered = answer->unnumbered.subspan(fields);
    }
    add_cell(answer->outcomes, answer->fingerprint);
    if (!repeat_) repeat_ = answer->repeat;
    return true;
  }

  /// It may throw ScriptRemembers, which outranks any error that stale answers have caused.
  void stop_looking_ahead() {
    if (lookahead_) lookahead_->require_no_memory();
    lookahead_.reset();
  }

  void take_census() {
    next_census_ *= 2;
    // The states that wait are at most one turn further on, and the last turn adds none.
    const int turns_left = script_.terms().turns.value_or(INT_MAX) - turn() - 2;
    const std::int64_t limit = host_.script_limits.states;
    if (turns_left > 0 &&
        lookahead_->has_more_states_than(limit, std::min(turns_left, kCensusTurns)))
      refuse_more_states();
  }

  [[noreturn]] void refuse_more_states() const {
    throw ScriptError(fmt::format(
        "the game has more than {} states; bound its fields, set turns, or raise --max-states",
        with_commas(static_cast<std::uint64_t>(host_.script_limits.states))));
  }

  std::size_t begin_asking_again() override {
    stop_looking_ahead();
    script_.set_printing(Printing::Off);
    return script_.remembers() ? SIZE_MAX : kLeastAskedAgain;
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

  std::uint32_t step_again(StateId state, std::size_t cell) override {
    cell_ = cell;
    std::uint32_t answer = 0;
    script_.step(states_[state], rows_, columns_, {cell, cell + 1},
                 [&](const Outcomes& outcomes) { answer = outcomes.fingerprint(); });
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
    std::vector<Atom> rows;
    script_.actions(states_[state], Player::First, rows);
    script_.actions(states_[state], Player::Second, columns_);
    rows_ = std::move(rows);
  }

  StateId number_of(std::span<const Atom> state) {
    const std::optional<StateId> known = states_.find(state);
    // A state that first appears as the turns run out is never played.
    if (known || turn() + 1 == script_.terms().turns) return known.value_or(kEnd);
    if (states_.size() >= host_.script_limits.states) refuse_more_states();
    origins_.push_back({current_, move_at_hand()});
    return states_.add(state);
  }

  [[nodiscard]] Move move_at_hand() const {
    return {rows_[cell_ / columns_.size()], columns_[cell_ % columns_.size()]};
  }

  static std::string spell(Atom atom) { return tables::spell(value_of(atom)); }
  static std::string spell(const Move& move) {
    return fmt::format("{}/{}", spell(move[0]), spell(move[1]));
  }

  [[nodiscard]] std::string whereabouts() const {
    std::vector<std::string> fields;
    for (const Atom atom : states_[current_]) {
      fields.push_back(script_.fields()[fields.size()] + '=' + spell(atom));
    }
    std::string text = fmt::format("in the state {{{}}}", joined(fields, ","));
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
                       turn > kMovesShown ? "... " : "", joined(moves, ", "));
  }

  Script& script_;
  const arena::Host& host_;
  bool may_look_ahead_;
  std::int64_t next_census_;
  std::size_t steps_ = 0;
  std::optional<SharedTable> repeat_;
  StateSet states_;
  std::unique_ptr<Lookahead> lookahead_;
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

Explored explore(std::unique_ptr<Script>& script, const arena::Host& host) {
  script->note_memory();
  try {
    return ScriptExplorer(*script, host,
                          script->is_guest() ? Interpreters::One : Interpreters::Many)
        .run();
  } catch (const ScriptRemembers&) {
    script = script->load_again();
    return ScriptExplorer(*script, host, Interpreters::One).run();
  }
}

}  // namespace standoff::lua
