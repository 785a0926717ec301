// What `balance` says.
#pragma once

#include "games/balance/sweep.hpp"
#include "reports/document.hpp"

namespace standoff::reports {

Document report_balance(const balance::Balance& balance, const std::optional<balance::Sweep>& sweep,
                        std::uint64_t seed);

}  // namespace standoff::reports
