// The files that standoff writes in order to read them again.
#pragma once

#include <string>

#include "games/jokenpo/ensemble/model.hpp"
#include "games/jokenpo/exploit/response.hpp"
#include "reports/render/render.hpp"

namespace standoff::reports {

/// For `read_saved_model`.
std::string model_file(const jokenpo::Ensemble& model, jokenpo::Preset preset);

/// For `read_response`.
std::string response_file(const jokenpo::Response& response, const jokenpo::Rules& rules);

/// As CSV, for `enter_table`.
std::string table_file(const Table& table, const jokenpo::Rules& rules, DecimalMark mark);

}  // namespace standoff::reports
