#include "games/duel/bots/bots.hpp"

#include <algorithm>
#include <vector>

#include "games/common/files.hpp"
#include "games/common/input_error.hpp"
#include "games/duel/model.hpp"
#include "games/tables/policy_table.hpp"
#include "games/tables/table_columns.hpp"

namespace standoff::duel {
namespace {

using tables::Beyond;

struct Table {
  std::string name;
  Beyond beyond;
  /// The only seat that it may take, if the game is uneven and the file says.
  std::optional<Player> seat;
  tables::PolicyTable policy;

  [[nodiscard]] std::span<const double> at(const View& view) const {
    const std::span<const double> row =
        policy.find(view.turn, std::array{view.ammo, view.opponent_ammo});
    if (!row.empty()) return row;
    const bool clamp_may_help =
        beyond.kind == Beyond::Kind::Error &&
        (std::max(view.ammo, view.opponent_ammo) > policy.top() || view.turn > policy.last_turn());
    throw InputError(
        "{0} has no row for ammo={1},opponent_ammo={2}, which play can reach on turn {3}; "
        "add it, or write {0}:beyond={4}",
        name, view.ammo, view.opponent_ammo, view.turn,
        clamp_may_help ? "clamp to use the nearest row"
                       : "metal (or another action; beyond=clamp only extends the edges)");
  }
};

class TableBot final : public PlaysAsStated<TableBot> {
 public:
  explicit TableBot(std::shared_ptr<const Table> table) : table_(std::move(table)) {}

  [[nodiscard]] Mix mix(Player seat, const View& view, Memory /*memory*/) const override {
    if (table_->seat.value_or(seat) != seat) {
      throw InputError(
          "{} is a table for seat {}, and this game is uneven; give it that seat, or add :seat=any",
          table_->name, seat == Player::First ? 2 : 1);
    }
    Mix mix{};
    std::ranges::copy(table_->at(view), mix.begin());
    return mix;
  }

  [[nodiscard]] arena::Basis basis() const override { return table_->policy.basis(); }

 private:
  std::shared_ptr<const Table> table_;
};

Beyond read_beyond(const Options& options, const tables::Legend& legend) {
  std::vector<std::string> choices{"error", "clamp", "shift"};
  const std::size_t kinds = choices.size();
  for (const tables::ActionName& action : legend.actions) choices.push_back(action.name);
  const std::size_t choice = options.choice("beyond", choices).value_or(0);
  if (choice < kinds) return {static_cast<Beyond::Kind>(choice)};
  return {Beyond::Kind::Action, choice - kinds};
}

/// Follows the table against every reply. A little past its edges, more ammo and later turns can
/// show nothing new, so the search stops there.
void require_all_reachable_rows(const Table& table, Rules rules) {
  constexpr int kPastTheEdge = 3;
  rules.max_ammo = std::min(most_ammo(rules), table.policy.top() + kPastTheEdge);
  std::vector<std::pair<int, int>> states{{0, 0}};
  std::vector<int> last_seen(Model::state_of(rules.max_ammo, rules.max_ammo) + 1, -1);
  bool found_new = true;
  for (int turn = 0; turn < rules.turns.value_or(kLongestGame) &&
                     (found_new || turn <= table.policy.last_turn() + 1);
       ++turn) {
    found_new = false;
    for (const auto& [a, b] : std::exchange(states, {})) {
      const std::span<const double> row = table.at({turn, a, b});
      for (std::size_t cell = 0; cell < kActionCount * kActionCount; ++cell) {
        if (row[cell / kActionCount] == 0 ||
            kVerdicts[ammo_class(a, b)][cell] != Verdict::Undecided)
          continue;
        const std::pair next(rules.ammo_after(a, kActions[cell / kActionCount]),
                             rules.ammo_after(b, kActions[cell % kActionCount]));
        const int seen = std::exchange(last_seen[Model::state_of(next.first, next.second)], turn);
        if (seen != turn) states.push_back(next);
        found_new = found_new || seen < 0;
      }
    }
  }
}

}  // namespace

arena::Entrant enter_table(const arena::AgentSpec& spec, const FileReader& reader,
                           const Rules& rules) {
  const Options options(spec.name, spec.rest, std::vector<OptionHelp>{{"beyond"}, {"seat"}});
  const tables::Legend legend = legend_of(rules);
  const Beyond beyond = read_beyond(options, legend);
  const bool takes_any_seat =
      options.choice("seat", std::vector<std::string>{"any"}) || rules.draw_value == 0;
  tables::TableFile file = tables::read_table(spec.name, reader, legend);
  const std::optional<Player> seat = takes_any_seat ? std::nullopt : file.seat;
  const auto table = std::make_shared<const Table>(
      Table{spec.name, beyond, seat, tables::PolicyTable(std::move(file), beyond)});
  if (beyond.kind != Beyond::Kind::Action) require_all_reachable_rows(*table, rules);
  return {.version = reader.version(spec.name),
          .create = [table](std::uint32_t) { return std::make_unique<TableBot>(table); }};
}

}  // namespace standoff::duel
