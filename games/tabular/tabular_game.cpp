#include "games/tabular/tabular_game.hpp"

#include <limits>

#include "games/common/input_error.hpp"
#include "games/common/options.hpp"

namespace standoff::tabular {

std::vector<double> TabularGame::by_legend(StateId state, Player seat,
                                           std::span<const double> numbers) const {
  std::vector<double> spread(legend(seat).actions.size());
  for (std::size_t action = 0; action < numbers.size(); ++action) {
    spread[legend_index(state, seat, action)] = numbers[action];
  }
  return spread;
}

std::vector<double> TabularGame::by_state(StateId state, Player seat,
                                          std::span<const double> numbers) const {
  std::vector<double> picked(model_.stage(state).actions(seat));
  for (std::size_t action = 0; action < picked.size(); ++action) {
    picked[action] = numbers[legend_index(state, seat, action)];
  }
  return picked;
}

Position read_position(std::string owner, std::string_view text, const Legend& legend) {
  constexpr Range<int> kCount{0, std::numeric_limits<int>::max() / 2};
  const std::string clock = legend.own_column("turn");
  std::vector<OptionHelp> known{{clock}};
  for (const std::string& field : legend.fields) known.push_back({field});
  const Options options(owner, text, known);

  Position position{options.integer(clock, kCount), {}};
  for (const std::string& field : legend.fields) {
    const std::optional<std::string> value = options.text(field);
    if (!value) {
      throw InputError("{}: {} is missing; give {}", std::move(owner), field,
                       list_words(legend.fields, "and"));
    }
    const std::optional<int> coordinate =
        legend.is_grid() ? options.integer(field, kCount)
                         : legend.coordinate_of(position.coordinates.size(), *value);
    if (!coordinate) {
      throw InputError("{}: {} is never {} in {}; pick a state that play can reach",
                       std::move(owner), field, *value, legend.spec);
    }
    position.coordinates.push_back(*coordinate);
  }
  return position;
}

std::string describe(const Position& position, const Legend& legend) {
  std::string text =
      position.turn ? fmt::format("{}={}", legend.own_column("turn"), *position.turn) : "";
  for (std::size_t field = 0; field < legend.fields.size(); ++field) {
    const std::string value = tables::spell(legend.value_of(field, position.coordinates[field]));
    text += fmt::format("{}{}={}", text.empty() ? "" : ",", legend.fields[field],
                        value.find(',') == std::string::npos ? value : '"' + value + '"');
  }
  return text;
}

}  // namespace standoff::tabular
