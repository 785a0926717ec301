#include "games/custom/lua/explorer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "games/common/resources.hpp"
#include "games/tabular/answer_log.hpp"
#include "solvers/stochastic/builder.hpp"

namespace standoff::lua {
namespace {

using stochastic::kEnd;
using stochastic::StateId;
using stochastic::Transition;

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

class Explorer {
 public:
  Explorer(Script& script, const arena::Host& host)
      : script_(script), host_(host), states_(script.fields().size()), builder_(script.terms()) {}

  Explored run() && {
    const std::uint64_t memory = script_.fingerprint_of_memory();
    states_.add(script_.start());
    origins_.push_back({kEnd, {}});
    for (StateId end_of_turn = 1; current_ < states_.size(); ++current_) {
      if (current_ == end_of_turn) {
        end_of_turn = states_.size();
        ++turn_;
      }
      host_.monitor.report(static_cast<double>(current_) / (2.0 * states_.size()));
      with_whereabouts([this] { expand(); });
    }
    ask_again(script_.fingerprint_of_memory() == memory ? kLeastAskedAgain : answers_.size());
    builder_.look_for_symmetry();
    return {std::move(states_), std::move(builder_).build(), std::move(menus_),
            std::move(menu_of_)};
  }

 private:
  using Move = std::array<Atom, 2>;
  struct Origin {
    StateId state;
    Move move;
  };

  void with_whereabouts(const auto& work) {
    try {
      work();
    } catch (const ScriptError& error) {
      throw ScriptError(fmt::format("{} ({})", error.what(), whereabouts()), error.line);
    }
  }

  /// Asks for at least so many steps again. It goes backwards, so that each call follows other
  /// calls than it did the first time.
  void ask_again(std::size_t least) {
    script_.begin_asking_again();
    std::vector<const std::vector<Atom>*> lists(menus_.size());
    for (const auto& [list, number] : menus_) lists[number] = &list;
    std::vector<std::size_t> cells;
    for (std::size_t end = answers_.size(); current_ > 0;) {
      --current_;
      const std::array menus{lists[menu_of_[0][current_]], lists[menu_of_[1][current_]]};
      const std::size_t first = end - menus[0]->size() * menus[1]->size();
      cells.clear();
      while (end > first) {
        if (answers_.is_in_sample(--end, least)) cells.push_back(end - first);
      }
      if (cells.empty()) continue;
      with_whereabouts([&] {
        ask_for_actions_again(*menus[0], *menus[1]);
        for (const std::size_t cell : cells) ask_for_step_again(cell, first + cell);
      });
    }
  }

  void ask_for_actions_again(const std::vector<Atom>& rows, const std::vector<Atom>& columns) {
    rows_.clear();
    if (script_.actions(states_[current_], Player::First) != rows ||
        script_.actions(states_[current_], Player::Second) != columns) {
      refuse_second_answer("actions", script_.line_of_actions());
    }
    rows_ = rows;
    columns_ = columns;
  }

  void ask_for_step_again(std::size_t cell, std::size_t answer) {
    host_.monitor.check_in();
    cell_ = cell;
    const Move move = move_at_hand();
    script_.step(states_[current_], std::span(move).first(1), std::span(move).last(1),
                 [this, answer](const Outcomes& outcomes) {
                   if (answers_.matches(answer, fingerprint_of(outcomes, script_.fields().size())))
                     return;
                   refuse_second_answer("step", script_.line_of_step());
                 });
  }

  void expand() {
    const std::vector<Atom> state(states_[current_].begin(), states_[current_].end());
    rows_.clear();
    cells_.clear();
    cell_ = 0;
    std::vector<Atom> rows = script_.actions(state, Player::First);
    columns_ = script_.actions(state, Player::Second);
    rows_ = std::move(rows);
    for (std::size_t seat = 0; seat < 2; ++seat) {
      const auto number = static_cast<std::uint32_t>(menus_.size());
      menu_of_[seat].push_back(
          menus_.try_emplace(seat == 0 ? rows_ : columns_, number).first->second);
    }
    constexpr std::size_t kBytesPerCell = sizeof(Transition) + tabular::AnswerLog::kBytesPerAnswer;
    account_for(static_cast<double>(rows_.size() * columns_.size() * kBytesPerCell + 100 +
                                    16 * state.size()));
    script_.step(state, rows_, columns_, [this](const Outcomes& outcomes) { add_cell(outcomes); });
    builder_.add_state(rows_.size(), columns_.size(), cells_);
  }

  void add_cell(const Outcomes& outcomes) {
    lottery_.clear();
    for (const Outcomes::One& outcome : outcomes.list) {
      const StateId next =
          outcome.state
              ? number_of(
                    std::span(outcomes.states).subspan(*outcome.state, script_.fields().size()))
              : kEnd;
      lottery_.push_back({outcome.chance, outcome.reward, next});
    }
    cells_.push_back(transition_of_lottery());
    answers_.add(fingerprint_of(outcomes, script_.fields().size()));
    ++cell_;
  }

  Transition transition_of_lottery() {
    const auto add = [this] {
      account_for(static_cast<double>(lottery_.size() * sizeof(stochastic::Outcome) + 64));
      return builder_.add_lottery(lottery_);
    };
    if (lottery_.size() > 1) return add();
    const auto [chance, reward, next] = lottery_.front();
    if (reward == 0 && next != kEnd) return Transition::to_state(next);
    const auto [known, is_new] = sure_outcomes_.try_emplace({next, reward});
    if (is_new) known->second = add();
    return known->second;
  }

  StateId number_of(std::span<const Atom> state) {
    const StateId known = states_.find(state);
    // A state that first appears as the turns run out is never played.
    if (known != kEnd || turn_ + 1 == script_.terms().turns) return known;
    if (states_.size() >= host_.script_limits.states) {
      throw ScriptError(fmt::format(
          "the game has more than {} states; bound its fields, set turns, or raise --max-states",
          with_commas(states_.size())));
    }
    origins_.push_back({current_, move_at_hand()});
    return states_.add(state);
  }

  /// Checks each time the model has doubled that it can do so again, and then be solved.
  void account_for(double bytes) {
    bytes_ += bytes;
    if (bytes_ < next_check_) return;
    next_check_ = 2 * bytes_;
    require_memory(fmt::format("a game of {} states and more", with_commas(states_.size())),
                   3 * bytes_, "give it fewer states or actions");
  }

  [[nodiscard]] Move move_at_hand() const {
    return {rows_[cell_ / columns_.size()], columns_[cell_ % columns_.size()]};
  }

  [[nodiscard]] std::string spell(Atom atom) const {
    return tabular::spell(script_.atoms().value_of(atom));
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
  const arena::Host& host_;
  StateSet states_;
  /// How each state was first reached.
  std::vector<Origin> origins_;
  stochastic::GameBuilder builder_;
  std::map<std::pair<StateId, double>, Transition> sure_outcomes_;
  std::map<std::vector<Atom>, std::uint32_t> menus_;
  std::array<std::vector<std::uint32_t>, 2> menu_of_;
  tabular::AnswerLog answers_;
  double bytes_ = 0;
  double next_check_ = 1e7;

  // Of the state at hand.
  StateId current_ = 0;
  int turn_ = 0;
  std::vector<Atom> rows_;
  std::vector<Atom> columns_;
  std::size_t cell_ = 0;
  std::vector<Transition> cells_;
  std::vector<stochastic::Outcome> lottery_;
};

}  // namespace

Explored explore(Script& script, const arena::Host& host) {
  return Explorer(script, host).run();
}

}  // namespace standoff::lua
