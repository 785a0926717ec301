#include "cli/fail_above.hpp"

#include <fmt/format.h>

#include <cmath>

namespace standoff::cli {

Parameter FailAbove::parameter() {
  return {"--fail-above", "X", "exit with 1 unless proven within X, or if play shows more"};
}

FailAbove::FailAbove(const Arguments& arguments)
    : limit_(arguments.real("--fail-above", {0, kInfinity})) {}

ExitStatus FailAbove::check(const arena::Exploitability& exploitability,
                            reports::Document& document) const {
  if (!limit_) return ExitStatus::Done;
  const bool is_above = exploitability.bounds.lower > *limit_;
  // An exact 3/10 lies between two doubles, of which the limit 0.3 is the lower.
  const bool is_within = exploitability.bounds.upper <= std::nextafter(*limit_, kInfinity);
  const bool fails = exploitability.is_sampled ? is_above : !is_within;
  const char* const relation = is_above    ? "is above"
                               : is_within ? "is within"
                               : fails     ? "could not be proven to lie within"
                                           : "was not shown to exceed";
  document.sections.front().blocks.emplace_back(
      reports::Paragraph{fmt::format("The exploitability {} the limit of {}.", relation,
                                     reports::format_shortest(*limit_)),
                         fails});
  document.data.insert(document.data.end(), {{"fail_above", *limit_}, {"passed", !fails}});
  return fails ? ExitStatus::CheckFailed : ExitStatus::Done;
}

}  // namespace standoff::cli
