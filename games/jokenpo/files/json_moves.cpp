#include "games/jokenpo/files/json_moves.hpp"

#include "games/common/input_error.hpp"

namespace standoff::jokenpo {

Move move_in(const JsonField& field) {
  constexpr std::size_t kShown = 40;
  const std::string text = field.text();
  if (const std::optional<Move> move = to_move(text)) return *move;
  throw InputError("{} is \"{}\", which is no move; {}", field.place(), text.substr(0, kShown),
                   kHowToWriteMoves);
}

PerMove per_move_in(const JsonField& field, Range<double> range, std::optional<double> missing) {
  std::array<std::optional<double>, 3> given;
  for (const auto& [key, value] : field.members()) {
    const std::optional<Move> move = to_move(key);
    if (!move) throw InputError("{}: '{}' is no move; {}", field.place(), key, kHowToWriteMoves);
    if (given[index_of(*move)])
      throw InputError("{} has {} twice; keep one", field.place(), name_of(*move));
    given[index_of(*move)] = value.real(range);
  }
  PerMove numbers{};
  for (std::size_t move = 0; move < 3; ++move) {
    if (!given[move] && !missing) {
      throw InputError("{} lacks a number for {} ({}); add it", field.place(), kMoveNames[move],
                       kPortugueseNames[move]);
    }
    numbers[move] = given[move].value_or(missing.value_or(0));
  }
  return numbers;
}

}  // namespace standoff::jokenpo
