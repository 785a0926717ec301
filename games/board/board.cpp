#include "games/board/board.hpp"

#include <algorithm>

#include "games/common/input_error.hpp"
#include "games/common/text.hpp"

namespace standoff::board {

std::optional<std::ptrdiff_t> Board::steps_of(const Card& card, std::size_t from) const {
  if (card.effect == Effect::MoveBy) return card.steps;
  if (card.effect == Effect::AdvanceTo) {
    return (card.square > from ? 0 : squares.size()) + card.square - from;
  }
  if (card.effect != Effect::AdvanceToNext) return std::nullopt;
  std::ptrdiff_t ahead = 1;
  while (squares[square_after(from, ahead)].kind != card.next) ++ahead;
  return ahead;
}

std::size_t Board::square_after(std::size_t from, std::ptrdiff_t steps_moved) const {
  const std::ptrdiff_t size = std::ssize(squares);
  std::ptrdiff_t square = static_cast<std::ptrdiff_t>(from) + steps_moved;
  while (square >= size) square -= size;
  while (square < 0) square += size;
  return static_cast<std::size_t>(square);
}

std::size_t Board::find_lot(std::string_view what, std::string_view name) const {
  auto square =
      static_cast<std::size_t>(std::ranges::find(squares, name, &Square::name) - squares.begin());
  if (square == squares.size()) square = static_cast<std::size_t>(to_integer(name).value_or(-1));
  if (square < squares.size() && is_lot(squares[square].kind)) return square;

  std::vector<std::string> lots;
  for (const Square& candidate : squares) {
    if (is_lot(candidate.kind)) lots.push_back(candidate.name);
  }
  throw InputError("{}: '{}' is no lot of this board; {}", what, name,
                   lots.empty() ? "it has none" : suggest(name, lots));
}

}  // namespace standoff::board
