#include "games/tabular/slice.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include "games/common/input_error.hpp"
#include "games/common/text.hpp"

namespace standoff::tabular {
namespace {

using FieldList = std::vector<std::size_t>;

/// States are numbered outwards from the start, and so many are enough to choose by.
constexpr StateId kStatesToCompare = 20'000;
constexpr std::size_t kFieldsToCompare = 8;

Coordinates without(Coordinates coordinates, const FieldList& fields) {
  for (const std::size_t field : fields) coordinates[field] = 0;
  return coordinates;
}

std::vector<FieldList> candidate_fields(const Legend& legend) {
  const std::size_t count = std::min(legend.fields.size(), kFieldsToCompare);
  if (count < 2) return {FieldList(count, 0)};
  std::vector<FieldList> pairs;
  for (std::size_t first = 0; first < count; ++first) {
    for (std::size_t second = first + 1; second < count; ++second) pairs.push_back({first, second});
  }
  return pairs;
}

/// The fields of the slice with most states, and its first state. Of equals, the nearest the start.
std::pair<FieldList, StateId> fullest_slice(const TabularGame& game, Player seat,
                                            const SliceRequest& request) {
  const std::vector<FieldList> candidates =
      request.fields.empty() ? candidate_fields(game.legend(seat)) : std::vector(1, request.fields);
  std::pair<FieldList, StateId> best{candidates.front(), request.through.value_or(0)};
  std::size_t most = 0;
  for (const FieldList& fields : candidates) {
    const auto key_of = [&](StateId state) {
      return without(game.coordinates(state, seat), fields);
    };
    const StateId states = std::min(game.model().state_count(), kStatesToCompare);
    std::map<Coordinates, std::size_t> sizes;
    for (StateId state = 0; state < states; ++state) ++sizes[key_of(state)];
    for (StateId state = 0; state < (request.through ? 1 : states); ++state) {
      const StateId member = request.through.value_or(state);
      const std::size_t size = sizes[key_of(member)];
      if (size > most) std::tie(most, best) = std::pair(size, std::pair(fields, member));
    }
  }
  return best;
}

/// At most `length` of the values, around `centre`.
std::vector<int> window_of(const std::set<int>& values, int centre, std::ptrdiff_t length) {
  const std::vector<int> all(values.begin(), values.end());
  length = std::min(length, std::ssize(all));
  const std::ptrdiff_t place = std::ranges::lower_bound(all, centre) - all.begin();
  const auto first =
      all.begin() + std::clamp<std::ptrdiff_t>(place - length / 2, 0, std::ssize(all) - length);
  return {first, first + length};
}

}  // namespace

std::size_t Slice::size() const {
  std::size_t cells = 1;
  for (const Side& side : sides) cells *= side.coordinates.size();
  return cells;
}

Coordinates Slice::coordinates_of(std::size_t cell) const {
  Coordinates coordinates = held;
  for (const Side& side : std::views::reverse(sides)) {
    coordinates[side.field] = side.coordinates[cell % side.coordinates.size()];
    cell /= side.coordinates.size();
  }
  return coordinates;
}

Slice choose_slice(const TabularGame& game, Player seat, const SliceRequest& request) {
  const auto [fields, member] = fullest_slice(game, seat, request);
  Slice slice{{}, game.coordinates(member, seat)};
  const Coordinates key = without(slice.held, fields);
  std::vector<std::set<int>> values(fields.size());
  for (StateId state = 0; state < game.model().state_count(); ++state) {
    const Coordinates coordinates = game.coordinates(state, seat);
    const bool is_beyond = request.up_to && largest(coordinates) > *request.up_to;
    if (state != member && (is_beyond || without(coordinates, fields) != key)) continue;
    for (std::size_t side = 0; side < fields.size(); ++side) {
      values[side].insert(coordinates[fields[side]]);
    }
  }
  // What can still be read on a phone. A grid goes on alike beyond its corner.
  const std::ptrdiff_t length = fields.size() == 1 ? 41 : game.legend().is_grid() ? 7 : 11;
  for (std::size_t side = 0; side < fields.size(); ++side) {
    slice.sides.push_back(
        {fields[side], window_of(values[side], slice.held[fields[side]], length)});
    slice.is_cut = slice.is_cut || std::ssize(values[side]) > length;
  }
  return slice;
}

std::vector<std::size_t> choose_fields(const TabularGame& game, Player seat) {
  const std::vector<FieldList> candidates = candidate_fields(game.legend(seat));
  return candidates.size() == 1 ? candidates.front() : fullest_slice(game, seat, {}).first;
}

std::vector<std::size_t> read_fields(std::string_view what, std::string_view text,
                                     const Legend& legend) {
  const std::size_t comma = text.find(',');
  FieldList fields{read_choice(what, trim(text.substr(0, comma)), legend.fields)};
  if (comma == std::string_view::npos) return fields;
  const std::string_view second = trim(text.substr(comma + 1));
  if (second.find(',') != std::string_view::npos || second == legend.fields[fields.front()]) {
    throw InputError("{} takes one field, or two different ones, not '{}'", what, text);
  }
  fields.push_back(read_choice(what, second, legend.fields));
  return fields;
}

}  // namespace standoff::tabular
