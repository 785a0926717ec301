#include "games/lua/arena_game.hpp"

#include <algorithm>
#include <map>

#include "games/common/files.hpp"
#include "games/common/input_error.hpp"
#include "games/tables/policy_table.hpp"
#include "games/tabular/exploit/unfolding.hpp"
#include "solvers/stochastic/builder.hpp"

namespace standoff::lua {
namespace {

using arena::Policy;
using tables::TableFile;

/// The choices of the option `beyond`.
enum class Gaps : std::uint8_t { Error, Clamp, Uniform, Nash };

/// A file is read before its seat is known, so with the actions of both.
tables::Legend both_seats(const Model& game) {
  tables::Legend legend = game.legend(Player::First);
  for (const tables::ActionName& action : game.legend(Player::Second).actions) {
    if (std::ranges::count(legend.actions, action.name, &tables::ActionName::name) == 0) {
      legend.actions.push_back(action);
    }
  }
  return legend;
}

class SeatedTable {
 public:
  SeatedTable(const TableFile& file, const ArenaGame& arena, Player seat, Gaps gaps)
      : game_(arena.model()),
        name_(file.name),
        seat_(seat),
        legend_(both_seats(game_)),
        policy_(index_rows(file, gaps)) {
    for (const tables::ActionName& action : game_.legend(seat).actions) {
      columns_.push_back(static_cast<std::size_t>(
          std::ranges::find(legend_.actions, action.name, &tables::ActionName::name) -
          legend_.actions.begin()));
    }
    if (gaps == Gaps::Uniform) fallback_ = uniform_play(game_.model(), seat);
    if (gaps == Gaps::Nash) fallback_ = play_of(arena.solved(), game_.model(), seat);
  }

  [[nodiscard]] arena::Basis basis() const {
    return std::max(policy_.basis(), fallback_.mix ? fallback_.basis : arena::Basis::State);
  }

  void mix(const arena::Moment& at, std::vector<double>& mix) const {
    const std::span<const double> row = policy_.find(at.turn, std::array{cell_of_[at.state]});
    const std::size_t actions = game_.model().stage(at.state).actions(seat_);
    if (row.empty() && fallback_.mix) return fallback_.mix(at, mix);
    if (row.empty() && actions == 1) return mix.assign(1, 1);
    if (row.empty()) {
      throw InputError(
          "{0} has no row for {1}, which play can reach{2}; add it, or write "
          "{0}:beyond=uniform (or nash, or clamp)",
          name_, game_.name_of(at.state), at.turn > 0 ? fmt::format(" on turn {}", at.turn) : "");
    }
    mix.resize(actions);
    for (std::size_t action = 0; action < actions; ++action) {
      mix[action] = row[columns_[game_.legend_index(at.state, seat_, action)]];
    }
    const auto is_used = [](double probability) { return probability > 0; };
    if (std::ranges::count_if(mix, is_used) == std::ranges::count_if(row, is_used)) return;
    throw InputError(
        "{}: the row for {} plays an action that player {} does not have there; correct it", name_,
        game_.name_of(at.state), seat_number(seat_));
  }

 private:
  /// Numbers the file's states, since their coordinates are too sparse for a grid.
  tables::PolicyTable index_rows(TableFile file, Gaps gaps) {
    tables::Coordinates tops(legend_.fields.size());
    std::map<tables::Coordinates, int> cells;
    for (TableFile::Row& row : file.rows) {
      std::ranges::transform(tops, row.coordinates, tops.begin(), std::ranges::max);
      row.coordinates = {cells.try_emplace(row.coordinates, cells.size() + 1).first->second};
    }
    for (std::size_t field = 0; field < tops.size(); ++field) {
      const bool is_capped =
          file.is_capped[field] || (gaps == Gaps::Clamp && legend_.holds_integers(field));
      if (!is_capped) tops[field] = std::numeric_limits<int>::max();
    }
    for (StateId state = 0; state < game_.model().state_count(); ++state) {
      const auto found = cells.find(tables::clamped(game_.coordinates(state, seat_), tops));
      cell_of_.push_back(found == cells.end() ? 0 : found->second);
    }
    file.is_capped = {false};
    return {std::move(file),
            {gaps == Gaps::Clamp ? tables::Beyond::Kind::Clamp : tables::Beyond::Kind::Error}};
  }

  const Model& game_;
  std::string name_;
  Player seat_;
  tables::Legend legend_;
  /// By state; cell 0 has no rows.
  std::vector<int> cell_of_;
  tables::PolicyTable policy_;
  /// For each action of the seat's legend, its place in a row.
  std::vector<std::size_t> columns_;
  Policy fallback_;
};

Policy play_from(const TableFile& file, const ArenaGame& game, Player seat, Gaps gaps) {
  const auto table = std::make_shared<const SeatedTable>(file, game, seat, gaps);
  return {[table](const arena::Moment& at, std::vector<double>& mix) { table->mix(at, mix); },
          table->basis()};
}

/// Whether the seats are alike but for the order of their actions, and see some state differently.
bool has_hidden_mirror(const Model& game) {
  const std::vector<StateId> mirrors = guess_mirrors(
      game.model(),
      [&](StateId state, std::size_t action, StateId twin,
          Player seat) -> std::optional<std::size_t> {
        for (std::size_t place = 0; place < game.model().stage(twin).actions(seat); ++place) {
          if (game.action(twin, seat, place).name == game.action(state, other(seat), action).name)
            return place;
        }
        return std::nullopt;
      });
  return !std::ranges::is_sorted(mirrors);
}

Policy ask_whose(const std::string& name) {
  return {[name](const arena::Moment&, std::vector<double>&) {
    throw InputError(
        "{0} names no seat, and would be another bot in seat 2; write {0}:seat=1, {0}:seat=2 or "
        "{0}:seat=any",
        name);
  }};
}

/// For the seat that a table was not made for.
Policy swap_seat(const Policy& play, const stochastic::Game& game, const TableFile& file) {
  if (game.is_symmetric()) {
    return {[play, &game](const arena::Moment& at, std::vector<double>& mix) {
              play.mix({at.turn, game.mirror(at.state)}, mix);
            },
            play.basis};
  }
  return {[name = file.name, seat = seat_number(file.seat.value_or(Player::Second))](
              const arena::Moment&, std::vector<double>&) {
    throw InputError(
        "{0} is a table for seat {1}, and this game is uneven; give it that seat, or write "
        "{0}:other-seat=FILE",
        name, seat);
  }};
}

}  // namespace

arena::Entrant enter_table(const arena::AgentSpec& spec, const FileReader& reader,
                           const ArenaGame& game) {
  const Options options(spec.name, spec.rest,
                        std::vector<OptionHelp>{{"beyond"}, {"other-seat"}, {"seat"}});
  const auto gaps = static_cast<Gaps>(
      options.choice("beyond", std::vector<std::string>{"error", "clamp", "uniform", "nash"})
          .value_or(0));
  const stochastic::Game& model = game.model().model();
  std::vector<std::filesystem::path> paths{spec.name};
  TableFile file = tables::read_table(spec.name, reader, both_seats(game.model()));
  if (const auto seat = options.choice("seat", std::vector<std::string>{"1", "2", "any"})) {
    file.seat = *seat < 2 ? std::optional(player_in(*seat)) : std::nullopt;
  }

  // A table that names no seat is checked as it plays. Where the seats are alike it is one bot in
  // both, written from the first seat's side; elsewhere it is read for whichever seat it is given.
  const bool swaps = file.seat || (model.is_symmetric() && !options.text("seat"));
  const Player seat = file.seat.value_or(Player::First);
  const Policy own = play_from(file, game, seat, gaps);
  if (file.seat) tabular::require_reachable_rows(model, own, seat);
  Policy second = swaps ? swap_seat(own, model, file) : play_from(file, game, other(seat), gaps);
  if (!swaps && !options.text("seat") && has_hidden_mirror(game.model()))
    second = ask_whose(file.name);
  if (const std::optional<std::string> path = options.text("other-seat")) {
    const TableFile more =
        tables::read_table(paths.emplace_back(*path), reader, both_seats(game.model()));
    if (more.seat == seat) throw InputError("{} and {} are for the same seat", spec.name, *path);
    second = play_from(more, game, other(seat), gaps);
    tabular::require_reachable_rows(model, second, other(seat));
  }

  arena::Entrant entrant = arena::enter_policies(seat == Player::First ? std::vector{own, second}
                                                                       : std::vector{second, own});
  for (const std::filesystem::path& path : paths) entrant.version += reader.version(path);

  return entrant;
}

}  // namespace standoff::lua
