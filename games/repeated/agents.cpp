#include "games/repeated/agents.hpp"

#include <algorithm>

#include "games/tables/policy_table.hpp"

namespace standoff::repeated {
namespace {

/// Of the seats that `make` refuses, each is refused when it has to be played; all of them at once.
Policies by_seat(const std::function<arena::Policy(Player)>& make) {
  const arena::Entrant entrant =
      arena::enter_by_seat(2, [&](std::size_t seat) { return make(player_in(seat)); });
  return {policy_of(entrant, 0).value_or(arena::Policy()),
          policy_of(entrant, 1).value_or(arena::Policy())};
}

arena::Policy table_policy(const Game& game, Player seat, const std::string& path,
                           const FileReader& reader) {
  const tables::Legend legend = legend_of(game, seat);
  tables::TableFile file = read_table(path, reader, legend);
  if (file.seat == other(seat) && !game.stage().model.is_symmetric())
    throw InputError("{} is a table for seat {}; give it that seat", path,
                     seat_number(other(seat)));
  if (!file.passed_over.empty()) {
    const auto& [line, field, value] = file.passed_over.front();
    throw InputError("{}:{}: {} is '{}', which is no action; for the first round write {}", path,
                     line, legend.fields[field], value, name_of_start(game));
  }
  std::vector<tables::Coordinates> places;
  for (State state = 0; state < game.states(); ++state)
    places.push_back(coordinates_of(game, legend, seat, state));
  const auto table = std::make_shared<const tables::PolicyTable>(std::move(file), tables::Beyond());
  const auto mix_at = [&game, seat, table, places, path](const arena::Moment& at,
                                                         std::vector<double>& mix) {
    const std::span<const double> row = table->find(at.turn, places[at.state]);
    mix.assign(row.begin(), row.end());
    if (!mix.empty()) return;
    const std::array<std::string, 2> names = fields_of(game, seat, at.state);
    throw InputError(
        "{} has no row for last={},opponent_last={}, which play can reach on turn {}; add it", path,
        names[0], names[1], at.turn);
  };
  return {.mix = mix_at, .basis = table->basis()};
}

}  // namespace

std::span<const Classic> classics() {
  static constexpr std::array kClassics{
      Classic{"tit-for-tat", "with rounds: cooperates, and then defects if its opponent just did",
              [](bool, bool theirs, bool) { return theirs; }},
      Classic{"grim", "with rounds: cooperates until its opponent defects, and never again",
              [](bool, bool, bool ever) { return ever; }},
      Classic{"pavlov", "with rounds: cooperates first, and whenever both did alike last",
              [](bool own, bool theirs, bool) { return own != theirs; }},
      Classic{"cooperate", "with rounds: always takes the first action",
              [](bool, bool, bool) { return false; }},
      Classic{"defect", "with rounds: always takes the second action",
              [](bool, bool, bool) { return true; }, true}};
  return kClassics;
}

Policies policies_of(const Game& game, const Classic& classic) {
  return by_seat([&](Player seat) {
    const auto mix_at = [&game, &classic, seat](const arena::Moment& at, std::vector<double>& mix) {
      const bool defects =
          at.state == kStart
              ? classic.opens_by_defecting
              : classic.defects(game.last_action(at.state, seat) > 0,
                                game.last_action(at.state, other(seat)) > 0, at.memory != 0);
      mix.assign(game.actions(seat), 0);
      mix[defects && mix.size() > 1 ? 1 : 0] = 1;
    };
    const bool bears_grudges =
        classic.defects(false, false, true) != classic.defects(false, false, false);
    return arena::Policy{.mix = mix_at,
                         .basis = bears_grudges ? arena::Basis::History : arena::Basis::State,
                         .remember = [](const arena::Moment& at, std::size_t /*own*/,
                                        std::size_t theirs) { return theirs > 0 ? 1 : at.memory; }};
  });
}

Policies policies_of(const matrix_game::Mix& mix) {
  return by_seat([&](Player seat) {
    return arena::Policy{
        .mix = [chances = bimatrix::nearest(mix.in_seat(seat_of(seat)))](
                   const arena::Moment&, std::vector<double>& own) { own = chances; },
        .basis = arena::Basis::State};
  });
}

std::string name_of_start(const Game& game) {
  std::string name = "none";
  while (std::ranges::any_of(kPlayers, [&](Player seat) {
    return std::ranges::count(game.stage().actions[seat], name) > 0;
  }))
    name += '_';
  return name;
}

std::array<std::string, 2> fields_of(const Game& game, Player seat, State state) {
  if (state == kStart) return {name_of_start(game), name_of_start(game)};
  return {game.stage().actions[seat][game.last_action(state, seat)],
          game.stage().actions[other(seat)][game.last_action(state, other(seat))]};
}

tables::Coordinates coordinates_of(const Game& game, const tables::Legend& legend, Player seat,
                                   State state) {
  tables::Coordinates coordinates;
  for (const std::string& name : fields_of(game, seat, state))
    coordinates.push_back(
        legend.coordinate_of(coordinates.size(), tables::spell(name)).value_or(0));
  return coordinates;
}

tables::Legend legend_of(const Game& game, Player seat) {
  tables::Legend legend{.spec = game.stage().spec,
                        .title = game.stage().title,
                        .fields = {"last", "opponent_last"},
                        .actions = {}};
  for (const std::string& name : game.stage().actions[seat])
    legend.actions.push_back({tables::spell(name), name});
  for (const Player player : {seat, other(seat)}) {
    std::vector<tables::Scalar>& values = legend.values.emplace_back(
        game.stage().actions[player].begin(), game.stage().actions[player].end());
    values.emplace_back(name_of_start(game));
    std::ranges::sort(values);
  }
  return legend;
}

Policies read_policies(const Game& game, const std::string& path, const FileReader& reader) {
  const std::vector<tables::StatedChance> chances = matrix_game::find_stated_chances(path, reader);
  if (!chances.empty()) return policies_of(matrix_game::Mix(game.stage(), chances, path));
  return by_seat([&](Player seat) { return table_policy(game, seat, path, reader); });
}

}  // namespace standoff::repeated
