// Moves in a user's JSON, named in either language. Every fault throws an InputError.
#pragma once

#include <optional>

#include "games/common/json_field.hpp"
#include "games/jokenpo/rules.hpp"

namespace standoff::jokenpo {

Move move_in(const JsonField& field);

/// An object with a number for each move. Given `missing`, a move may be left out.
PerMove per_move_in(const JsonField& field, Range<double> range,
                    std::optional<double> missing = {});

}  // namespace standoff::jokenpo
