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

Position read_position(std::string owner, std::string_view text,
                       std::span<const std::string> fields) {
  constexpr Range<int> kCount{0, std::numeric_limits<int>::max() / 2};
  std::vector<OptionHelp> known{{"turn"}};
  for (const std::string& field : fields) known.push_back({field});
  const Options options(owner, text, known);

  Position position{options.integer("turn", kCount), {}};
  for (const std::string& field : fields) {
    const std::optional<int> number = options.integer(field, kCount);
    if (!number) {
      throw InputError("{}: {} is missing; give {}", std::move(owner), field,
                       list_words(fields, "and"));
    }
    position.coordinates.push_back(*number);
  }
  return position;
}

std::string describe(const Position& position, std::span<const std::string> fields) {
  std::string text = position.turn ? fmt::format("turn={}", *position.turn) : "";
  for (std::size_t field = 0; field < fields.size(); ++field) {
    text +=
        fmt::format("{}{}={}", text.empty() ? "" : ",", fields[field], position.coordinates[field]);
  }
  return text;
}

}  // namespace standoff::tabular
